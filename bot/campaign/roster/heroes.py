"""Adding, editing and removing heroes by hand. Every edit is shown to the club."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.campaign import limits, lookups
from bot.campaign.changes import BY_PLAYER, changing, enlist
from bot.campaign.club import Club, Refusal
from bot.campaign.importing.corrections import corrected
from bot.campaign.roster import (
    _recruits,
    advice,
    availability,
    edits,
    hired_swords,
    leaders,
    spells,
    whole,
)
from bot.rosters.entries import fact, split_items
from bot.rosters.lines import (
    group_line,
    hero_line,
    read_stats,
    read_steps,
    read_warriors,
)
from bot.rosters.roster import MOST_GROUPS, MOST_HEROES, MOST_XP, checked_hero
from bot.store.posts import Post
from bot.store.records import Cause
from bot.store.roster import Warband, Warrior
from bot.telling.duel_words import STATUS_WORDS, differences
from bot.telling.record import fingerprint
from rules.command import may_lead, takes_command
from rules.hero import Hero
from rules.injuries import Status
from rules.items import GEAR, identify
from rules.lists import Catalogue
from rules.names import key, unused

_MOST_ASKED_ABOUT = 3  # each is a button, in a row that has Undo too
_NOTED = {
    "count": "number of warriors",
    "raised": "characteristics raised",
    "skill_lists": "skill lists",
    "upkeep": "upkeep",
    "advances_owed": "advances owed",
    "misses": "games to miss",
}
"""What a hero line can say that is kept on the warrior's row, and how a change to it is told."""


@dataclass(frozen=True)
class Edit:
    """Only what is given changes."""

    line: str | None = None
    name: str | None = None
    stats: str | None = None
    xp: int | None = None
    add: str | None = None
    drop: str | None = None
    cost: int | None = None
    leader: bool | None = None
    misses: int | None = None
    status: Status | None = None


def add(club: Club, unit: str | None, name: str | None, lines: str | None) -> Post:
    """Add a hero of a class, or whoever is in these hero lines. No gold moves."""
    warband = club.mine()
    if lines and (unit or name):
        raise Refusal("Give either a class and a name, or a hero line, but not both.")
    doubts: Sequence[str] = ()
    if lines:
        read = read_warriors(lines)
        joining = whole.warriors_in(read, warband.id)
        doubts = read.warnings
    else:
        joining = [Warrior(warband.id, _recruit(club, warband, unit or "", name))]
    names = ", ".join(map(str, joining))
    with edits.editing(club, by_hand=True, what=f"adding {names}") as edit:
        for warrior in joining:
            take_on(club, warrior, edit.cause)
        listed = "; ".join(f"{warrior} ({warrior.hero.profile})" for warrior in joining)
        edit.text = f"{warband} adds {listed}."
        for warrior in joining[:_MOST_ASKED_ABOUT]:
            hired_swords.ask_about(edit, warrior)
        if not lines:
            spells.teach(club, edit, joining[0])
        for doubt in doubts:
            edit.text += f" ⚠️ {doubt}."
    return edits.line_of(club, edit)


def take_on(club: Club, warrior: Warrior, cause: Cause) -> Warrior:
    """Enlist a warrior. A hero leads if he is marked so, if nobody does, or if his class must."""
    warband = club.warband(warrior.warband_id)
    hero = warrior.hero
    need_unused_name(club, warband, hero.name)
    living = [w for w in club.books.heroes.with_henchmen(warband.id) if not w.status.gone]
    of_his_kind = [each for each in living if each.is_group == warrior.is_group]
    most = MOST_GROUPS if warrior.is_group else MOST_HEROES
    if len(of_his_kind) >= most:
        what = "groups" if warrior.is_group else "heroes"
        raise Refusal(f"A warband can have at most {most} {what}. Dismiss one to make room.")
    leader = next((w.hero for w in lookups.living(club, warband.id) if w.hero.leader), None)
    if leader:
        leads = takes_command(hero, leader, warband.type, club.catalogue)
    else:
        leads = may_lead(hero, warband.type, club.catalogue)
    warrior.hero = replace(hero, leader=False)
    enlist(club, warrior, cause)
    if hero.leader or (leads and not warrior.is_group):
        _make_leader(club, warband, warrior, cause)
    return warrior


def _recruit(club: Club, warband: Warband, unit_name: str, name: str | None) -> Hero:
    kind = club.catalogue.list_named(warband.type)
    if kind is None:
        raise Refusal(f"I know no classes for {warband.type}. Use /hero add with a hero line.")
    if not unit_name:
        known = ", ".join(each.name for each in kind.classes if each.gains_xp)
        raise Refusal(f"Give a class too ({known}), or a whole hero line.")
    his_class = _recruits.class_meant(club, unit_name)
    if not (his_class.hero or his_class.gains_xp):
        raise Refusal(f"{his_class.plural} are never heroes. Hire, on /warband show, adds a group.")
    if name is None:
        name = unused([his_class.name], map(str, club.books.heroes.of(warband.id)))
    return Hero(limits.checked_text(name, "name"), his_class.profile, his_class.name, his_class.xp)


def need_unused_name(club: Club, warband: Warband, name: str, but: Warrior | None = None) -> None:
    """Refuse a name that one of its living warriors has, other than `but`."""
    for warrior in club.books.heroes.with_henchmen(warband.id):
        if key(str(warrior)) == key(name) and warrior is not but and not warrior.status.gone:
            raise Refusal(f"{warband} already has a {warrior}. Use another name, or /hero edit.")


def _make_leader(club: Club, warband: Warband, warrior: Warrior, cause: Cause) -> None:
    if warrior.is_group or not may_lead(warrior.hero, warband.type, club.catalogue):
        raise Refusal(f"{warrior} may not lead a warband. Choose another hero.")
    for other in lookups.living(club, warband.id):
        if other.hero.leader:
            availability.need_free(club, other)
    leaders.crown(club, warrior, cause)


def editable(club: Club, name: str) -> Warrior:
    """The visitor's hero or group of this name, if he is alive and free to be changed."""
    groups = [w for w in whole.warriors(club, club.mine().id) if w.is_group]
    warrior = next((group for group in groups if key(str(group)) == key(name)), None)
    warrior = warrior or lookups.find_hero(club, club.mine(), name)
    if warrior.status.gone:
        raise Refusal(f"{warrior} {STATUS_WORDS[warrior.status]}. Only an organiser can undo that.")
    availability.need_free(club, warrior)
    return warrior


def edit(club: Club, name: str, wish: Edit) -> Post:
    """Change one of the visitor's warriors by hand. No gold moves."""
    return _edit(club, editable(club, name), wish)


def _edit(club: Club, warrior: Warrior, wish: Edit) -> Post:
    old = replace(warrior)
    with edits.editing(club, by_hand=True, what=f"editing {warrior}") as edit:
        edit.text = rewrite(club, warrior, wish, edit.cause)
        xp_stated = wish.xp is not None
        for words, steps in advice.on_an_edit(club, old, warrior, edit.cause, xp_stated=xp_stated):
            edit.text += f" {words}"
            edit.steps = (*edit.steps, *steps)[:3]
    return edits.line_of(club, edit)


def line_of(warrior: Warrior) -> str:
    """His hero line, as the form for editing him shows it."""
    notes = whole.notes_on(warrior)
    if warrior.is_group:
        return group_line(whole.as_group(warrior), notes)
    return hero_line(warrior.hero, notes)


def stamp(warrior: Warrior) -> str:
    """Changes with his hero line, so that a form which was open meanwhile can be refused."""
    return fingerprint(line_of(warrior))[:10]


def edit_line(club: Club, hero_id: int, was: str, line: str) -> Post:
    """From the form, which may have stood open through a duel."""
    warrior = club.books.heroes.get(hero_id)
    if editable(club, str(warrior)) is not warrior or stamp(warrior) != was:
        raise Refusal(f"{warrior} changed while the form was open. Use /hero edit again.")
    return _edit(club, warrior, Edit(line=line))


def rewrite(club: Club, warrior: Warrior, wish: Edit, cause: Cause = BY_PLAYER) -> str:
    """Make the edit, and say what it changed."""
    availability.need_free(club, warrior)
    warband = club.warband(warrior.warband_id)
    old = warrior.hero
    typed = _as_typed(warrior, wish.line)
    new, stated = _edited(typed.hero, wish, club.catalogue)
    _keep_a_captives_gear(warrior, new, club.catalogue)
    news = _news(warrior, replace(typed, hero=new))
    if not (wish.status or warrior.status).gone and (new.name != old.name or wish.status):
        need_unused_name(club, warband, new.name, but=warrior)
    with changing(club, warrior, cause, stated=stated):
        for field in _NOTED:
            setattr(warrior, field, getattr(typed, field))
        if wish.misses is not None and wish.misses != warrior.misses:
            warrior.misses = wish.misses
            news.append(f"games to miss now {wish.misses}")
        if wish.status is not None and wish.status is not warrior.status:
            warrior.status = wish.status
            warrior.captor_id = warrior.taken_in = warrior.taken_after = None
            news.append(STATUS_WORDS[wish.status])
        if new.name != old.name:
            warrior.former_names = (*warrior.former_names, old.name)[-5:]
        # A line without "Leader" does not depose him: leadership passes by naming another.
        warrior.hero = replace(new, leader=old.leader)
        warrior.corrections = corrected(club, warrior, old)
    if new.leader and not old.leader:
        _make_leader(club, warband, warrior, cause)
        news.append("now leads")
    elif old.leader and (wish.leader is False or new.hired_sword):
        raise Refusal(
            "Somebody must lead. First use /hero edit on the new leader, with leader: True."
        )
    if not news:
        raise Refusal(f"That changes nothing about {warrior}.")
    succession = leaders.succeed(club, warband, cause) or ""
    return f"{old.name} of {warband} is edited: {', '.join(news)}. {succession}".strip()


def _news(old: Warrior, new: Warrior) -> list[str]:
    news = differences(old.hero, new.hero)
    for field, words in _NOTED.items():
        if (value := getattr(new, field)) != getattr(old, field):
            news.append(f"{words} now {', '.join(value) if isinstance(value, tuple) else value}")
    for field, words in (("name", "renamed"), ("unit", "now a"), ("cost", "cost now")):
        if (value := getattr(new.hero, field)) != getattr(old.hero, field):
            news.append(f"{words} {value or 'not given'}")
    if new.hero.hired_sword != old.hero.hired_sword:
        news.append("now a hired sword" if new.hero.hired_sword else "no longer a hired sword")
    return news


def _as_typed(warrior: Warrior, line: str | None) -> Warrior:
    if line is None:
        return warrior
    typed, *others = whole.warriors_in(read_warriors(line, henchmen=warrior.is_group))
    if others:
        raise Refusal("That is several warriors, where one is wanted. Nothing was saved.")
    if typed.is_group != warrior.is_group:
        raise Refusal(f"{warrior} is one hero, and that line is a group's. Nothing was saved.")
    # A line that is silent on these leaves them as they are.
    unsaid = ("misses", "skill_lists", "advances_owed")
    return replace(
        typed, **{name: getattr(typed, name) or getattr(warrior, name) for name in unsaid}
    )


def _edited(hero: Hero, wish: Edit, catalogue: Catalogue) -> tuple[Hero, bool]:
    """Also whether its numbers were given outright, and not as `+1 WS` or `+2 XP`."""
    for text in split_items(wish.drop or ""):
        named = [
            (name, item)
            for item in hero.items
            for name in (identify(item, catalogue=catalogue).name, item)
        ]
        hero = hero.losing([lookups.pick(text, named, f"{hero.name} has nothing")])
    # Either option may hold steps, such as "+1 WS". The rest of it is entries or characteristics.
    steps, added = read_steps(wish.add or "")
    more_steps, stats = read_steps(wish.stats or "")
    steps.update(more_steps)
    gear = split_items(added)
    if len(gear) > 1:  # beside gear, a sum is its price and not his whole cost
        gear = [text for text in gear if not _is_a_cost(text)]
    profile = hero.profile
    if re.search(r"\w", stats):
        profile = replace(profile, **read_stats(stats))
    xp = hero.xp if wish.xp is None else wish.xp
    xp += steps.pop("xp", 0)
    if xp < 0:
        raise Refusal(f"{hero.name} has {hero.xp} XP. Give a change that leaves 0 or more.")
    edited = replace(
        hero,
        name=hero.name if wish.name is None else limits.checked_text(wish.name, "name"),
        profile=replace(profile, **{stat: getattr(profile, stat) + n for stat, n in steps.items()}),
        xp=xp,
        cost=hero.cost if wish.cost is None else wish.cost,
        leader=hero.leader or bool(wish.leader),
        items=(*hero.items, *gear),
    )
    stated = added == (wish.add or "") and stats == (wish.stats or "")
    return _checked(hero, edited), stated


def _is_a_cost(text: str) -> bool:
    found = fact(text)
    return found is not None and found[0] == "cost"


def _checked(was: Hero, edited: Hero) -> Hero:
    """Play can take a hero past a limit, and that must not bar an edit to something else."""
    standing: dict[str, Any] = {}
    if was.xp >= edited.xp > MOST_XP:
        standing["xp"] = 0
    if not Counter(edited.items) - Counter(was.items):
        standing["items"] = ()
    checked = checked_hero(replace(edited, **standing))
    return replace(checked, **{name: getattr(edited, name) for name in standing})


def _keep_a_captives_gear(warrior: Warrior, new: Hero, catalogue: Catalogue) -> None:
    dropped = Counter(warrior.hero.items) - Counter(new.items)
    drops_gear = any(identify(text, catalogue=catalogue).kind in GEAR for text in dropped)
    if warrior.status is Status.CAPTIVE and drops_gear:
        raise Refusal(f"{warrior} is a captive, and the captor has the gear. Try /captive ransom.")


def remove(club: Club, name: str, died: bool) -> Post:
    """Strike a warrior from the visitor's roster, with his gear. His history stays."""
    warrior = editable(club, name)
    with edits.editing(club, by_hand=True, what=f"removing {warrior}") as edit:
        edit.text = strike_off(club, warrior, Status.DEAD if died else Status.RETIRED, edit.cause)
    return edits.line_of(club, edit)


def strike_off(club: Club, warrior: Warrior, status: Status, cause: Cause) -> str:
    """Returns the news, with any succession."""
    availability.need_free(club, warrior)
    if warrior.status is Status.CAPTIVE:
        raise Refusal(f"{warrior} is a captive. The captor decides. Try /captive ransom.")
    warband = club.warband(warrior.warband_id)
    with changing(club, warrior, cause):
        warrior.status = status
    news = leaders.succeed(club, warband, cause) or ""
    return f"{warrior} of {warband} {STATUS_WORDS[status]}. {news}".strip()

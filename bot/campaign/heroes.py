"""Adding, editing and removing heroes by hand. Every edit is shown to the club."""

from collections import Counter
from dataclasses import dataclass, replace

from bot.campaign import limits, muster
from bot.campaign.changes import BY_PLAYER, changing, enlist
from bot.campaign.club import Club, Refusal
from bot.rosters.entries import split_items
from bot.rosters.lines import read_hero_line, read_hero_lines, read_stats
from bot.rosters.roster import MOST_HEROES, checked_hero
from bot.store.records import Cause, Corrections, Post, Warband, Warrior
from bot.telling.aftermath import STATUS_WORDS, differences
from bot.telling.record import fingerprint
from rules.catalogue import find_type
from rules.command import may_lead, takes_command
from rules.hero import Hero
from rules.injuries import Status
from rules.items import identify
from rules.names import key, unused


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
    warband = club.mine()
    if lines and (unit or name):
        raise Refusal("Give either a class and a name, or a hero line, but not both.")
    heroes = read_hero_lines(lines) if lines else [_recruit(club, warband, unit or "", name)]
    if len(muster.living(club, warband.id)) + len(heroes) > MOST_HEROES:
        raise Refusal(f"A warband holds {MOST_HEROES} heroes. Use /hero remove to make room.")
    for hero in heroes:
        _need_unused_name(club, warband, hero.name)
        take_on(club, Warrior(warband.id, hero), BY_PLAYER)
    listed = "; ".join(f"{hero.name} ({hero.profile})" for hero in heroes)
    return club.announce(f"{warband} takes on {listed}.")


def take_on(club: Club, warrior: Warrior, cause: Cause) -> Warrior:
    """Enlist a hero, who leads if he is marked so, if nobody does, or if his class must."""
    warband, hero = club.warband(warrior.warband_id), warrior.hero
    leader = next((w.hero for w in muster.living(club, warband.id) if w.hero.leader), None)
    leads = takes_command(hero, leader, warband.type) if leader else may_lead(hero, warband.type)
    warrior.hero = replace(hero, leader=False)
    enlist(club, warrior, cause)
    if hero.leader or leads:
        _make_leader(club, warband, warrior, cause)
    return warrior


def _recruit(club: Club, warband: Warband, unit_name: str, name: str | None) -> Hero:
    kind = find_type(warband.type)
    if kind is None:
        raise Refusal(f"I know no classes for {warband.type}. Use /hero add with a hero line.")
    classes = [(unit.name, unit) for unit in kind.units if unit.race != "-"]
    if not unit_name:
        known = ", ".join(name for name, _ in classes)
        raise Refusal(f"Give a class too ({known}), or a whole hero line.")
    unit = muster.pick(unit_name, classes, f"{warband.type} have no class")
    if name is None:
        name = unused([unit.name], map(str, club.books.heroes.of(warband.id)))
    return unit.recruit(limits.checked_text(name, "name"))


def _need_unused_name(club: Club, warband: Warband, name: str, but: Warrior | None = None) -> None:
    for warrior in muster.living(club, warband.id):
        if key(str(warrior)) == key(name) and warrior is not but:
            raise Refusal(f"{warband} already has a {warrior}. Use another name, or /hero edit.")


def _make_leader(club: Club, warband: Warband, warrior: Warrior, cause: Cause) -> None:
    if not may_lead(warrior.hero, warband.type):
        raise Refusal(f"{warrior} may not lead a warband. Choose another hero.")
    for other in muster.living(club, warband.id):
        if other.hero.leader:
            muster.need_free(club, other)
    muster.crown(club, warrior, cause)


def editable(club: Club, name: str) -> Warrior:
    warrior = muster.find_hero(club, club.mine(), name)
    if warrior.status.gone:
        raise Refusal(f"{warrior} {STATUS_WORDS[warrior.status]}. Only an organiser can undo that.")
    muster.need_free(club, warrior)
    return warrior


def edit(club: Club, name: str, wish: Edit) -> Post:
    return club.announce(rewrite(club, editable(club, name), wish))


def stamp(warrior: Warrior) -> str:
    return fingerprint(warrior.hero)[:10]


def edit_line(club: Club, hero_id: int, was: str, line: str) -> Post:
    """From the form, which may have stood open through a duel."""
    warrior = club.books.heroes.get(hero_id)
    if editable(club, str(warrior)) is not warrior or stamp(warrior) != was:
        raise Refusal(f"{warrior} changed while the form was open. Use /hero edit again.")
    return club.announce(rewrite(club, warrior, Edit(line=line)))


def rewrite(club: Club, warrior: Warrior, wish: Edit, cause: Cause = BY_PLAYER) -> str:
    """Make the edit, and say what it changed."""
    muster.need_free(club, warrior)
    warband, old = club.warband(warrior.warband_id), warrior.hero
    new = _edited(old, wish)
    news = differences(old, new)
    for field, words in (("name", "renamed"), ("unit", "now a"), ("cost", "cost now")):
        if getattr(new, field) != getattr(old, field):
            news.append(f"{words} {getattr(new, field) or 'unstated'}")
    if new.hired_sword != old.hired_sword:
        news.append("now a hired sword" if new.hired_sword else "no longer a hired sword")
    if not (wish.status or warrior.status).gone and (new.name != old.name or wish.status):
        _need_unused_name(club, warband, new.name, but=warrior)
    with changing(club, warrior, cause, stated=True):
        if wish.misses is not None and wish.misses != warrior.misses:
            warrior.misses = wish.misses
            news.append(f"games to miss now {wish.misses}")
        if wish.status is not None and wish.status is not warrior.status:
            warrior.status, warrior.captor_id, warrior.taken_in = wish.status, None, None
            news.append(STATUS_WORDS[wish.status])
        if new.name != old.name:
            warrior.former_names = (*warrior.former_names, old.name)[-5:]
        warrior.corrections = _corrected(warrior.corrections, old, new)
        # A line without "Leader" does not depose him: leadership passes by naming another.
        warrior.hero = replace(new, leader=old.leader)
    if new.leader and not old.leader:
        _make_leader(club, warband, warrior, cause)
        news.append("now leads")
    elif old.leader and (wish.leader is False or new.hired_sword):
        raise Refusal(f"Somebody must lead. Edit {old.name}'s successor with leader: True first.")
    if not news:
        raise Refusal(f"That changes nothing about {warrior}.")
    succession = muster.succeed(club, warband, "an edit") or ""
    return f"{old.name} of {warband} is edited: {', '.join(news)}. {succession}".strip()


def _edited(old: Hero, wish: Edit) -> Hero:
    hero = read_hero_line(wish.line) if wish.line is not None else old
    for text in split_items(wish.drop or ""):
        named = [(name, item) for item in hero.items for name in (identify(item).name, item)]
        hero = hero.losing([muster.pick(text, named, f"{old.name} has nothing")])
    return checked_hero(
        replace(
            hero,
            name=hero.name if wish.name is None else limits.checked_text(wish.name, "name"),
            profile=replace(hero.profile, **read_stats(wish.stats)) if wish.stats else hero.profile,
            xp=hero.xp if wish.xp is None else wish.xp,
            cost=hero.cost if wish.cost is None else wish.cost,
            leader=hero.leader or bool(wish.leader),
            items=(*hero.items, *split_items(wish.add or "")),
        )
    )


def roster_fields(hero: Hero) -> dict[str, object]:
    """What a correction can pin against a later import."""
    return {"class": hero.unit, "XP": hero.xp, "cost": hero.cost, **dict(hero.profile.items())}


def _corrected(so_far: Corrections, old: Hero, new: Hero) -> Corrections:
    was = roster_fields(old)
    fields = [name for name, value in roster_fields(new).items() if value != was[name]]
    net = Counter((*so_far.gained, *new.items))
    net.subtract((*so_far.lost, *old.items))
    return Corrections(
        tuple(dict.fromkeys((*so_far.fields, *fields))),
        tuple((+net).elements()),
        tuple((-net).elements()),
    )


def remove(club: Club, name: str, died: bool) -> Post:
    warrior = editable(club, name)
    if warrior.status is Status.CAPTIVE:
        raise Refusal(f"{warrior} is a captive. That is for the captor to decide, with /captive.")
    warband = club.warband(warrior.warband_id)
    with changing(club, warrior, BY_PLAYER):
        warrior.status = Status.DEAD if died else Status.RETIRED
    news = muster.succeed(club, warband, "an edit") or ""
    return club.announce(f"{warrior} of {warband} {STATUS_WORDS[warrior.status]}. {news}".strip())

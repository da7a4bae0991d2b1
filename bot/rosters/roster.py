"""What every reader produces, and the checks that they share."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from bot.rosters.cells import blank, tidy, whole_number
from bot.rosters.entries import (
    LONGEST_LIST,
    MOST_ITEMS,
    MOST_STASHED,
    XP,
    fact,
    split_items,
    split_stash,
)
from bot.rosters.notes import Notes, taken_from
from rules.hero import STATS, Hero, Malformed, Profile
from rules.items import Kind, identify, with_advice
from rules.names import key
from rules.roster.henchmen import Group
from rules.roster.rating import rating

MOST_HEROES = 50
LONGEST_NAME = 64
MOST_GROUPS, MOST_IN_A_GROUP, MOST_SHARDS = 30, 99, 999
MOST_XP = 9999
MOST_GOLD = 1_000_000

EXAMPLE = (
    "Orczy (Mercenary Captain): M4 WS4 BS4 S3 T3 W1 I4 A1 Ld8, 20 XP, Leader, Step Aside, Helmet"
)


_DICE = re.compile(r'([1-3]?)d([36])"?', re.I)


class Unreadable(Malformed):
    """A file that is no roster. `template` is hero lines that the player could fill in."""

    def __init__(self, why: str, template: str = EXAMPLE) -> None:
        super().__init__(why)
        self.template = template


@dataclass(frozen=True)
class Roster:
    name: str | None
    type: str | None
    gold: int | None
    heroes: tuple[Hero, ...]
    warnings: tuple[str, ...] = ()
    henchmen: tuple[Group, ...] = ()
    shards: int | None = None
    stash: tuple[str, ...] | None = None
    """Both are None where the file does not say."""
    notes: dict[str, Notes] = field(default_factory=dict, hash=False)
    """By the warrior's name, for those who have any."""
    unread: tuple[str, ...] = field(default=(), compare=False)
    """The name, or else the line, of each warrior who could not be read."""
    no_henchmen: bool = field(default=False, compare=False)
    """It has a heading for them with nobody under it, as against saying nothing of them."""

    @property
    def rating(self) -> int:
        return rating(self.heroes, self.henchmen, self.type or "")

    def unrecognised(self) -> list[str]:
        """A note on the entries that are kept but will do nothing in a duel, if there are any."""
        items = dict.fromkeys(item for hero in self.heroes for item in hero.items)
        unknown = [item for item in items if identify(item).kind is Kind.UNKNOWN]
        named = ", ".join(map(with_advice, unknown[:20])) + (", and more" if unknown[20:] else "")
        return [f"Kept, but with no effect in duels: {named}"] if unknown else []


def checked_hero(hero: Hero) -> Hero:
    """Within limits, with `20 XP`, `60 gc`, `Leader` and `Hired sword` taken out of his lists."""
    name = re.sub(r'"(?=(?: \([^()]*\))?: )', "'", tidy(hero.name))  # it would end a quoted name
    parts = [part.strip() for part in tidy(re.sub(r"[():*]", " ", hero.unit)).split(",")]
    unit = ", ".join(part for part in parts if not blank(part) and not fact(part))
    if XP.search(unit):
        raise Malformed(f"the class “{unit[:40]}” needs a comma before the experience")
    if not name:
        raise Malformed("a hero has no name")
    for what, text in (("name", name), ("class", unit)):
        if len(text) > LONGEST_NAME:
            raise Malformed(f"the {what} “{text[:20]}…” is over {LONGEST_NAME} characters")
    items: list[str] = []
    facts: dict[str, int] = {}
    for item in (*filter(fact, parts), *hero.items):
        if found := fact(item):
            what, value = found
            number = whole_number(value, f"{name}'s {what}", MOST_XP if what == "xp" else MOST_GOLD)
            if facts.setdefault(what, number) != number:
                raise Malformed(f"{name}'s {what} is given twice")
        elif key(item) in ("xp", "exp", "experience"):
            raise Malformed(f"“{item}” needs its number, as in 9 XP")
        elif XP.search(re.sub(r"\(.*", "", item)):
            raise Malformed(f"“{item[:40]}” needs a comma between the experience and the rest")
        else:
            items.append(item)
    if len(items) > MOST_ITEMS or sum(map(len, items)) > LONGEST_LIST:
        raise Malformed(f"{name} has more skills and gear than fit ({MOST_ITEMS} short entries)")
    return replace(
        hero,
        name=name,
        unit=unit,
        xp=whole_number(facts.get("xp", hero.xp), f"{name}'s experience", MOST_XP),
        cost=facts.get("cost", hero.cost) or None,  # nobody is free: 0 means unknown
        leader=hero.leader or "leader" in facts,
        hired_sword=hero.hired_sword or "hiredsword" in facts,
        items=tuple(items),
    )


@dataclass
class Reading:
    """A roster being read."""

    name: str | None = None
    type: str | None = None
    gold: int | None = None
    heroes: list[Hero] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    henchmen: list[Group] = field(default_factory=list)
    shards: int | None = None
    stash: list[str] | None = None
    unread: list[str] = field(default_factory=list)
    sections: set[str] = field(default_factory=set)

    def state(self, what: str, value: object, where: str) -> None:
        """Take the warband's `name`, `type`, `gold` or `shards`, or more of its `stash`."""
        if what == "stash":
            self.stash = [*(self.stash or ()), *split_stash("" if blank(value) else str(value))]
            if len(self.stash) > MOST_STASHED:
                raise Malformed(f"{where}: a stash holds {MOST_STASHED} things, and this has more")
            return
        if blank(value):
            return
        stated: str | int = tidy(str(value))
        if what == "gold":
            stated = whole_number(value, f"{where}: the gold", MOST_GOLD)
        elif what == "shards":
            number = re.sub(r"(?i) ?(shards?|wyrdstones?|pieces?)\b.*", "", tidy(str(value)))
            if not re.match(r"[-+]?\d", number):
                self.warnings.append(f"{where}: “{tidy(str(value))[:30]}” is no number of shards")
                return
            stated = whole_number(number, f"{where}: the wyrdstone", MOST_SHARDS)
        elif len(str(stated)) > LONGEST_NAME:
            raise Malformed(f"{where}: the warband's {what} is over {LONGEST_NAME} characters")
        if getattr(self, what) not in (None, stated):
            raise Malformed(f"{where}: the warband's {what} is given twice, differently")
        setattr(self, what, stated)

    def add(
        self,
        where: str,
        name: object,
        stats: Mapping[str, object],
        unit: object = "",
        xp: object = None,
        items: Iterable[str] = (),
        cost: object = None,
        leader: bool = False,
        hired_sword: bool = False,
    ) -> None:
        if len(self.heroes) == MOST_HEROES:
            raise Malformed(f"{where}: a roster may hold {MOST_HEROES} heroes, and this has more")
        if rolled := [s for s in STATS[1:] if _DICE.fullmatch(tidy(str(stats.get(s, ""))))]:
            who = tidy(str(name or unit))[:LONGEST_NAME]
            self.leave_out(
                f"{who} ({where})", f"{', '.join(rolled)} must be a number, not dice", who
            )
            return
        self.heroes.append(
            self._read(where, name, stats, unit, xp, items, cost, leader, hired_sword)
        )

    def add_group(
        self,
        where: str,
        name: object,
        stats: Mapping[str, object],
        count: object,
        unit: object = "",
        xp: object = None,
        items: Iterable[str] = (),
        cost: object = None,
        cost_is_for_all: bool = False,
    ) -> None:
        """Henchmen that cannot be read are left out with a warning, and block no roster."""
        if len(self.henchmen) == MOST_GROUPS:
            raise Malformed(f"{where}: a roster may hold {MOST_GROUPS} groups, and this has more")
        try:
            models = 1 if blank(count) else whole_number(count, "their number", MOST_IN_A_GROUP)
            model = self._read(where, unit if blank(name) else name, stats, unit, xp, items, cost)
        except Malformed as error:
            why, called = str(error).removeprefix(f"{where}: "), unit if blank(name) else name
            self.leave_out(f"The group at {where}", why, str(called))
            return
        unit = re.sub(r"(?i)^(?:[x\u00d7] +)+", "", model.unit)  # what is left of `3 x Warriors`
        model = replace(model, unit=unit, name="Henchmen" if blank(model.name) else model.name)
        # Hired swords are often listed last, with no heading of their own.
        if model.hired_sword and models == 1 and len(self.heroes) < MOST_HEROES:
            self.heroes.append(model)
            return
        if blank(count):
            self.warnings.append(f"The henchmen at {where} have no number, so I count one")
        if model.leader or model.hired_sword:
            rank = "the leader" if model.leader else "a hired sword"
            raise Malformed(f"{where}: {model.name} is among the henchmen, but marked as {rank}")
        if models:
            each = model.cost and (model.cost // models or None) if cost_is_for_all else model.cost
            self.henchmen.append(Group(replace(model, cost=each), models))

    def leave_out(self, who: str, why: str, written: str = "") -> None:
        self.unread += [written[:200]] * bool(written)
        self.warnings.insert(0, f"{who} is left out: {why}")  # first, so that it is never cut off

    def _read(
        self,
        where: str,
        name: object,
        stats: Mapping[str, object],
        unit: object,
        xp: object,
        items: Iterable[str],
        cost: object,
        leader: bool = False,
        hired_sword: bool = False,
    ) -> Hero:
        unit = "" if blank(unit) else str(unit)
        who = "" if name is None else tidy(str(name))
        if not who and (who := tidy(unit)):
            self.warnings.append(
                f"The hero at {where} has no name, and so is called {who[:LONGEST_NAME]}"
            )
        try:
            entries = [entry for text in items for entry in split_items(text)]
            hero = Hero(
                who,
                Profile(*(self._stat(who, stat, stats.get(stat)) for stat in STATS)),
                unit,
                0 if blank(xp) else whole_number(xp, f"{who}'s experience", MOST_XP),
                leader,
                hired_sword,
                tuple(entry for entry in entries if entry.casefold() != "hero"),  # a rank, not gear
                None if blank(cost) else whole_number(cost, f"{who}'s cost", MOST_GOLD),
            )
            return checked_hero(hero)
        except Malformed as error:
            raise Malformed(f"{where}: {error}") from None

    def _stat(self, who: str, stat: str, value: object) -> int:
        text = tidy("" if value is None else str(value))
        if not text:
            raise Malformed(f"{who[:LONGEST_NAME] or 'a hero'} has no {stat}")
        if plain := re.fullmatch(r"(\d{1,2}) ?(\(.*\)|\*+|\+\d|/ ?\d{1,2})", text):
            read = int(plain[1])
        elif dice := _DICE.fullmatch(text):
            read = (int(dice[2]) + 1) * int(dice[1] or 1) // 2
        elif stat == "BS" and text == "-":
            read = 0
        else:
            return whole_number(text.removesuffix('"'), f"{who[:LONGEST_NAME]}'s {stat}", 10)
        self.warnings.append(f"{who}'s {stat} of {text[:20]} is read as {read}")
        return read

    def finish(self, needs_a_hero: bool = True) -> Roster:
        if not self.heroes and (needs_a_hero or not self.henchmen):
            left_out = "".join(f". {line}" for line in self.warnings[:1] if "left out" in line)
            raise Unreadable(f"I found no heroes in it{left_out}")
        leaders = [hero.name for hero in self.heroes if hero.leader]
        if len(leaders) > 1:
            raise Malformed(f"both {leaders[0]} and {leaders[1]} are marked as the leader")
        everyone = self._told_apart([*self.heroes, *(group.model for group in self.henchmen)])
        read = [taken_from(warrior) for warrior in everyone]
        groups = zip(self.henchmen, read[len(self.heroes) :], strict=True)
        return Roster(
            self.name,
            self.type,
            self.gold,
            tuple(hero for hero, _ in read[: len(self.heroes)]),
            tuple(self.warnings),
            tuple(Group(model, group.count, notes.raised) for group, (model, notes) in groups),
            self.shards,
            None if self.stash is None else tuple(self.stash),
            {
                warrior.name: kept
                for warrior, notes in read
                if (kept := replace(notes, raised=())) != Notes()
            },
            tuple(self.unread[: MOST_HEROES + MOST_GROUPS]),
            "henchmen" in self.sections and not (self.henchmen or self.unread),
        )

    def _told_apart(self, warriors: list[Hero]) -> list[Hero]:
        taken = {key(warrior.name) for warrior in warriors}
        named: dict[str, Hero] = {}
        for warrior in warriors:
            if key(warrior.name) in named:
                names = (f"{warrior.name[: LONGEST_NAME - 4].strip()} {n}" for n in range(2, 200))
                name = next(name for name in names if key(name) not in taken)
                self.warnings.append(f"A second {warrior.name} is called {name}")
                warrior = replace(warrior, name=name)
                taken.add(key(name))
            named[key(warrior.name)] = warrior
        return list(named.values())


def as_json(hero: Hero) -> dict[str, Any]:
    return {
        "name": hero.name,
        "unit": hero.unit,
        "xp": hero.xp,
        "leader": hero.leader,
        "hired_sword": hero.hired_sword,
        **dict(hero.profile.items()),
        "items": list(hero.items),
        "cost": hero.cost,
    }


def group_as_json(group: Group) -> dict[str, Any]:
    model = {k: v for k, v in as_json(group.model).items() if k not in ("leader", "hired_sword")}
    return {**model, "count": group.count, "raised": list(group.raised)}


def roster_as_json(roster: Roster) -> dict[str, Any]:
    def noted(name: str) -> dict[str, Any]:
        notes = roster.notes.get(name, Notes())
        return {"misses": notes.misses, "skill_lists": notes.skill_lists, "upkeep": notes.upkeep}

    return {
        "name": roster.name,
        "type": roster.type,
        "gold": roster.gold,
        "shards": roster.shards or 0,
        "stash": roster.stash or (),
        "rating": roster.rating,
        "heroes": [as_json(hero) | noted(hero.name) for hero in roster.heroes],
        "henchmen": list(map(group_as_json, roster.henchmen)),
        "warnings": roster.warnings,
    }

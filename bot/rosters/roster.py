"""`Reading`, which gathers and checks what a reader finds, and makes a `Roster` of it.

Code outside this package takes the roster's types and limits from here.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from bot.rosters._as_json import as_json, group_as_json, roster_as_json
from bot.rosters._errors import EXAMPLE, Unreadable, at
from bot.rosters._gone import check_not_gone
from bot.rosters._limits import (
    LONGEST_NAME,
    MOST_GOLD,
    MOST_GROUPS,
    MOST_HEROES,
    MOST_IN_A_GROUP,
    MOST_SHARDS,
    MOST_XP,
)
from bot.rosters._result import Roster
from bot.rosters._warrior import Written, checked_hero, read_warrior, rolled_stats
from bot.rosters.cells import blank, sum_of_gold, tidy, whole_number
from bot.rosters.entries import MOST_STASHED, fact, split_stash
from bot.rosters.notes import MOST_ADVANCES_OWED, Notes, taken_from
from rules.hero import Hero, Malformed
from rules.lists import BUNDLED, Catalogue
from rules.names import key
from rules.roster.henchmen import Group

__all__ = [
    "EXAMPLE",
    "LONGEST_NAME",
    "MOST_GOLD",
    "MOST_GROUPS",
    "MOST_HEROES",
    "MOST_IN_A_GROUP",
    "MOST_SHARDS",
    "MOST_XP",
    "Reading",
    "Roster",
    "Unreadable",
    "as_json",
    "checked_hero",
    "group_as_json",
    "roster_as_json",
]

_MOST_RESPELT = 20
_SHARDS_WORD = re.compile(r"(?i) ?(shards?|wyrdstones?|pieces?)\b.*")
_SOME_SHARDS = re.compile(r"(?i)\d+ (?:wyrdstones?|shards?)(?: shards?| of wyrdstone)?")
_STRAY_TIMES = re.compile(r"(?i)^(?:[x\u00d7] +)+")  # what is left of `3 x Warriors`


@dataclass
class Reading:
    """A roster being read. Each method's `where`, such as `line 4`, goes into its messages."""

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
    """The headings that the file has, such as `henchmen`."""
    catalogue: Catalogue = BUNDLED
    """The lists from which a warrior with no profile is filled in."""
    respellings_left: int = field(default=_MOST_RESPELT, init=False)
    """How many more unknown items may be searched for, which is slow."""
    _likely_leader: int | None = field(default=None, init=False)
    _left_out: list[tuple[str, str]] = field(default_factory=list, init=False)

    @property
    def left_out(self) -> tuple[str, str] | None:
        """Who was last left out, and why."""
        return self._left_out[-1] if self._left_out else None

    def state(self, what: str, value: object, where: str) -> None:
        """Take the warband's `name`, `type`, `gold` or `shards`, or more of its `stash`."""
        if what == "stash":
            self._add_to_stash(value, where)
            return
        if blank(value):
            return
        text = tidy(str(value))
        stated: str | int = text
        if what == "gold":
            stated = sum_of_gold(text, f"{where}: the gold", MOST_GOLD)
        elif what == "shards":
            number = _SHARDS_WORD.sub("", text)
            if not re.match(r"[-+]?\d", number):
                self.warnings.append(f"{where}: “{text[:30]}” is no number of shards")
                return
            stated = whole_number(number, f"{where}: the wyrdstone", MOST_SHARDS)
        elif len(text) > LONGEST_NAME:
            raise Malformed(f"{where}: the warband's {what} is over {LONGEST_NAME} characters")
        if getattr(self, what) not in (None, stated):
            raise Malformed(
                f"{where}: the warband's {what} is given twice, differently:"
                f" “{getattr(self, what)}”, then “{stated}”"
            )
        setattr(self, what, stated)

    def _add_to_stash(self, value: object, where: str) -> None:
        if self.stash is None:
            self.stash = []
        if not blank(value):
            things = split_stash(str(value))
            self.stash += things
            self.warnings += [
                f"{where}: “{thing}” in the stash is not counted. Give it a line of its own, such"
                " as “Gold: 37” or “Shards: 2”"
                for thing in things
                if fact(thing) or _SOME_SHARDS.fullmatch(thing)
            ]
        if len(self.stash) > MOST_STASHED:
            raise Malformed(f"{where}: a stash holds {MOST_STASHED} things, and this has more")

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
        """Take a hero or a hired sword. One whose profile has dice is left out with a warning."""
        if len(self.heroes) == MOST_HEROES:
            raise Malformed(f"{where}: a roster may hold {MOST_HEROES} heroes, and this has more")
        if rolled := rolled_stats(stats):
            who = tidy(str(name or unit))[:LONGEST_NAME]
            why = f"{', '.join(rolled)} must be a number, not dice"
            self.leave_out(f"{who} ({where})", why, written=who)
            return
        written = Written(
            name,
            stats,
            unit=unit,
            xp=xp,
            items=items,
            cost=cost,
            leader=leader,
            hired_sword=hired_sword,
        )
        with at(where):
            hero = read_warrior(written, where, self.warnings)
            check_not_gone([hero.unit, *hero.items])
        self.heroes.append(hero)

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
        """Take a group of henchmen. One that cannot be read is left out with a warning."""
        if len(self.henchmen) == MOST_GROUPS:
            raise Malformed(f"{where}: a roster may hold {MOST_GROUPS} groups, and this has more")
        if blank(name):
            name = unit
        written = Written(name, stats, unit=unit, xp=xp, items=items, cost=cost)
        try:
            models = 1 if blank(count) else whole_number(count, "their number", MOST_IN_A_GROUP)
            model = read_warrior(written, where, self.warnings)
        except Malformed as error:
            self.leave_out(f"The group at {where}", str(error), written=str(name))
            return
        with at(where):
            check_not_gone([model.unit, *model.items])
        model = replace(model, unit=_STRAY_TIMES.sub("", model.unit))
        if blank(model.name):
            model = replace(model, name="Henchmen")
        # Hired swords are often listed last, with no heading of their own.
        if model.hired_sword and models == 1 and len(self.heroes) < MOST_HEROES:
            self.heroes.append(model)
            return
        if blank(count):
            self.warnings.append(f"The henchmen at {where} have no number, so I count one")
        if model.leader or model.hired_sword:
            rank = "the leader" if model.leader else "a hired sword"
            raise Malformed(f"{where}: {model.name} is among the henchmen, but marked as {rank}")
        if models == 0:
            return
        if cost_is_for_all and model.cost:
            model = replace(model, cost=model.cost // models or None)
        self.henchmen.append(Group(model, models))

    def note_likely_leader(self) -> None:
        """The hero who was added last leads, unless an earlier or a marked one does."""
        if self._likely_leader is None and self.heroes:
            self._likely_leader = len(self.heroes) - 1

    def leave_out(self, who: str, why: str, written: str = "") -> None:
        """Warn that a warrior is not read. `written` is his name or line, to know him by."""
        self._left_out.append((who, why))
        if written:
            self.unread.append(written[:200])
        self.warnings.insert(0, f"{who} is left out: {why}")  # first, so that it is never cut off

    def finish(self, needs_a_hero: bool = True) -> Roster:
        """The roster, with twins numbered and each warrior's notes set apart from his gear."""
        self._check_heroes(needs_a_hero)
        if self._likely_leader is not None and not any(hero.leader for hero in self.heroes):
            self.heroes[self._likely_leader] = replace(
                self.heroes[self._likely_leader], leader=True
            )
        warriors = []
        all_notes = {}
        for listed in self._told_apart([*self.heroes, *(group.model for group in self.henchmen)]):
            warrior, all_notes[listed.name] = taken_from(listed)
            warriors.append(warrior)
            if all_notes[listed.name].advances_owed > MOST_ADVANCES_OWED:
                most = MOST_ADVANCES_OWED
                all_notes[listed.name] = replace(all_notes[listed.name], advances_owed=most)
                self.warnings.append(f"{warrior.name} can be owed only {most} advances")
        hero_count = len(self.heroes)
        henchmen = [
            Group(model, group.count, all_notes[model.name].raised)
            for group, model in zip(self.henchmen, warriors[hero_count:], strict=True)
        ]
        other_notes = {name: replace(notes, raised=()) for name, notes in all_notes.items()}
        return Roster(
            name=self.name,
            type=self.type,
            gold=self.gold,
            heroes=tuple(warriors[:hero_count]),
            warnings=tuple(self.warnings),
            henchmen=tuple(henchmen),
            shards=self.shards,
            stash=None if self.stash is None else tuple(self.stash),
            notes={name: notes for name, notes in other_notes.items() if notes != Notes()},
            unread=tuple(self.unread[: MOST_HEROES + MOST_GROUPS]),
            no_henchmen="henchmen" in self.sections and not (self.henchmen or self.unread),
        )

    def _check_heroes(self, needs_a_hero: bool) -> None:
        if not self.heroes and (needs_a_hero or not self.henchmen):
            if self.left_out:
                who, why = self.left_out
                raise Unreadable(f"I found no heroes in it. {who} is left out: {why}")
            raise Unreadable("I found no heroes in it")
        leaders = [hero.name for hero in self.heroes if hero.leader]
        if len(leaders) > 1:
            raise Malformed(f"both {leaders[0]} and {leaders[1]} are marked as the leader")

    def _told_apart(self, warriors: list[Hero]) -> list[Hero]:
        """The warriors, with a number after each name that an earlier one has too."""
        taken = {key(warrior.name) for warrior in warriors}
        named: dict[str, Hero] = {}
        for warrior in warriors:
            if key(warrior.name) in named:
                shortened = warrior.name[: LONGEST_NAME - 4].strip()
                numbered = (f"{shortened} {number}" for number in range(2, 200))
                name = next(name for name in numbered if key(name) not in taken)
                self.warnings.append(f"A second {warrior.name} is called {name}")
                warrior = replace(warrior, name=name)
                taken.add(key(name))
            named[key(warrior.name)] = warrior
        return list(named.values())

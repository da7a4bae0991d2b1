"""What every reader produces, and the checks that they share."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from bot.rosters.cells import blank, tidy, whole_number
from bot.rosters.entries import LONGEST_LIST, MOST_ITEMS, XP, fact, split_items
from rules.hero import STATS, Hero, Malformed, Profile
from rules.items import Kind, identify, with_advice
from rules.names import key

MOST_HEROES = 50
LONGEST_NAME = 64
MOST_XP = 9999
MOST_GOLD = 1_000_000

EXAMPLE = (
    "Orczy (Mercenary Captain): M4 WS4 BS4 S3 T3 W1 I4 A1 Ld8, 20 XP, Leader, Step Aside, Helmet"
)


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

    def unrecognised(self) -> list[str]:
        """A note on the entries that are kept but will do nothing in a duel, if there are any."""
        items = dict.fromkeys(item for hero in self.heroes for item in hero.items)
        unknown = [item for item in items if identify(item).kind is Kind.UNKNOWN]
        named = ", ".join(map(with_advice, unknown[:20])) + (", and more" if unknown[20:] else "")
        return [f"Kept, but with no effect in duels: {named}"] if unknown else []


def checked_hero(hero: Hero) -> Hero:
    """Within limits, with `20 XP`, `60 gc`, `Leader` and `Hired sword` taken out of his lists."""
    name = tidy(hero.name)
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

    def state(self, what: str, value: object, where: str) -> None:
        """Take the warband's `name`, `type` or `gold`."""
        if blank(value):
            return
        stated: str | int = tidy(str(value))
        if what == "gold":
            stated = whole_number(value, f"{where}: the gold", MOST_GOLD)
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
        unit = "" if blank(unit) else str(unit)
        who = "" if name is None else tidy(str(name))
        if not who and (who := tidy(unit)):
            self.warnings.append(
                f"The hero at {where} has no name, and so is called {who[:LONGEST_NAME]}"
            )
        try:
            hero = Hero(
                who,
                Profile(*(self._stat(who, stat, stats.get(stat)) for stat in STATS)),
                unit,
                0 if blank(xp) else whole_number(xp, f"{who}'s experience", MOST_XP),
                leader,
                hired_sword,
                tuple(item for text in items for item in split_items(text)),
                None if blank(cost) else whole_number(cost, f"{who}'s cost", MOST_GOLD),
            )
            self.heroes.append(checked_hero(hero))
        except Malformed as error:
            raise Malformed(f"{where}: {error}") from None

    def _stat(self, who: str, stat: str, value: object) -> int:
        text = tidy("" if value is None else str(value))
        if not text:
            raise Malformed(f"{who[:LONGEST_NAME] or 'a hero'} has no {stat}")
        if plain := re.fullmatch(r"(\d{1,2}) ?(\(.*\)|\*+|\+\d)", text):
            read = int(plain[1])
        elif stat == "M" and (dice := re.fullmatch(r"(?i)([1-3]?)d6", text)):
            read = int(3.5 * int(dice[1] or 1))
        elif stat == "BS" and text == "-":
            read = 0
        else:
            return whole_number(text.removesuffix('"'), f"{who[:LONGEST_NAME]}'s {stat}", 10)
        self.warnings.append(f"{who}'s {stat} of {text[:20]} is read as {read}")
        return read

    def finish(self) -> Roster:
        if not self.heroes:
            raise Unreadable("I found no heroes in it")
        leaders = [hero.name for hero in self.heroes if hero.leader]
        if len(leaders) > 1:
            raise Malformed(f"both {leaders[0]} and {leaders[1]} are marked as the leader")
        return Roster(self.name, self.type, self.gold, self._told_apart(), tuple(self.warnings))

    def _told_apart(self) -> tuple[Hero, ...]:
        taken = {key(hero.name) for hero in self.heroes}
        heroes: dict[str, Hero] = {}
        for hero in self.heroes:
            if key(hero.name) in heroes:
                names = (f"{hero.name[: LONGEST_NAME - 4].strip()} {n}" for n in range(2, 200))
                name = next(name for name in names if key(name) not in taken)
                self.warnings.append(f"A second {hero.name} is called {name}")
                hero = replace(hero, name=name)
                taken.add(key(name))
            heroes[key(hero.name)] = hero
        return tuple(heroes.values())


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

"""Turning the values that a file gives for one warrior into a checked `Hero`."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from bot.rosters._limits import LONGEST_NAME, MOST_GOLD, MOST_XP
from bot.rosters.cells import blank, sum_of_gold, tidy, whole_number
from bot.rosters.entries import LONGEST_LIST, MOST_ITEMS, XP, fact, split_items
from rules.hero import BEST_STAT, STATS, Hero, Malformed, Profile
from rules.names import key

_DICE = re.compile(r'(?P<count>[1-3]?)d(?P<sides>[36])"?', re.I)
# His own figure, then what gear makes of it: 3(4), 3*, 1+1, 1/2
_MODIFIED = re.compile(r"(?P<own>\d{1,2}) ?(\(.*\)|\*+|\+\d|/ ?\d{1,2})")
# In a hero line, a quotation mark in this place would end a quoted name.
_CLOSING_QUOTE = re.compile(r'"(?=(?: \([^()]*\))?: )')


@dataclass(frozen=True)
class Written:
    """A warrior as his file gives him. Any value may be blank, or of the wrong type."""

    name: object
    stats: Mapping[str, object]
    unit: object = ""
    xp: object = None
    items: Iterable[str] = ()
    cost: object = None
    leader: bool = False
    hired_sword: bool = False


def rolled_stats(stats: Mapping[str, object]) -> list[str]:
    """The characteristics that are given as dice. Movement may be, as no duel uses it."""
    return [
        stat for stat in STATS if stat != "M" and _DICE.fullmatch(tidy(str(stats.get(stat, ""))))
    ]


def read_warrior(written: Written, where: str, warnings: list[str]) -> Hero:
    """The warrior, checked. Whatever had to be assumed is added to `warnings`."""
    unit = "" if blank(written.unit) else str(written.unit)
    name = "" if written.name is None else tidy(str(written.name))
    if not name and unit:
        name = tidy(unit)
        warnings.append(f"The hero at {where} has no name, and so is called {name[:LONGEST_NAME]}")
    entries = [entry for text in written.items for entry in split_items(text)]
    if all(blank(written.stats.get(stat)) for stat in STATS):
        raise Malformed(f"{name[:LONGEST_NAME] or 'a hero'} has no characteristics that I can find")
    stats = [_read_stat(name, stat, written.stats.get(stat), warnings) for stat in STATS]
    xp = 0
    if not blank(written.xp):
        xp = whole_number(written.xp, f"{name}'s experience", MOST_XP)
    cost = None
    if not blank(written.cost):
        cost = sum_of_gold(written.cost, f"{name}'s cost", MOST_GOLD)
    hero = Hero(
        name=name,
        profile=Profile(*stats),
        unit=unit,
        xp=xp,
        leader=written.leader,
        hired_sword=written.hired_sword,
        items=tuple(entry for entry in entries if entry.casefold() != "hero"),  # a rank, not gear
        cost=cost,
    )
    return checked_hero(hero)


def _read_stat(who: str, stat: str, value: object, warnings: list[str]) -> int:
    text = "" if value is None else tidy(str(value))
    if not text:
        raise Malformed(f"{who[:LONGEST_NAME] or 'a hero'} has no {stat}")
    if modified := _MODIFIED.fullmatch(text):
        number = int(modified["own"])
    elif dice := _DICE.fullmatch(text):
        number = int(dice["count"] or 1) * (int(dice["sides"]) + 1) // 2  # the average throw
    elif stat == "BS" and text == "-":
        number = 0
    else:
        return whole_number(text.removesuffix('"'), f"{who[:LONGEST_NAME]}'s {stat}", BEST_STAT)
    warnings.append(f"{who}'s {stat} of {text[:20]} is read as {number}")
    return number


def checked_hero(hero: Hero) -> Hero:
    """The hero with a tidy name and class, or `Malformed` if he is past a limit.

    The entries `20 XP`, `60 gc`, `Leader` and `Hired sword` leave his lists, and set those fields.
    """
    name = _CLOSING_QUOTE.sub("'", tidy(hero.name))
    unit, stated_in_class = _split_class(hero.unit)
    if not name:
        raise Malformed("a hero has no name")
    for what, text in (("name", name), ("class", unit)):
        if len(text) > LONGEST_NAME:
            raise Malformed(f"the {what} “{text[:20]}…” is over {LONGEST_NAME} characters")
    items, facts = _split_facts(name, [*stated_in_class, *hero.items])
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


def _split_class(written: str) -> tuple[str, list[str]]:
    """The class in `Captain, Leader, 20 XP`, and the facts that stand beside it."""
    parts = [part.strip() for part in tidy(re.sub(r"[():*]", " ", written)).split(",")]
    unit = ", ".join(part for part in parts if not blank(part) and not fact(part))
    if XP.search(unit):
        raise Malformed(f"the class “{unit[:40]}” needs a comma before the experience")
    return unit, list(filter(fact, parts))


def _split_facts(name: str, entries: list[str]) -> tuple[list[str], dict[str, int]]:
    """The entries that are skills and gear, and what the others say."""
    items = []
    facts: dict[str, int] = {}
    for entry in entries:
        if found := fact(entry):
            what, value = found
            number = whole_number(value, f"{name}'s {what}", MOST_XP if what == "xp" else MOST_GOLD)
            if facts.get(what, number) != number:
                raise Malformed(f"{name}'s {what} is given twice")
            facts[what] = number
        elif key(entry) in ("xp", "exp", "experience"):
            raise Malformed(f"“{entry}” needs its number, as in 9 XP")
        elif XP.search(entry.partition("(")[0]):
            raise Malformed(f"“{entry[:40]}” needs a comma between the experience and the rest")
        else:
            items.append(entry)
    return items, facts

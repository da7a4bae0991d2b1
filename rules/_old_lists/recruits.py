"""KEPT FOR COMPATIBILITY: a new warrior, and whether the warband has room for him."""

from collections.abc import Sequence
from dataclasses import replace

from rules._old_lists import classes
from rules._old_lists.hired_swords import terms_of
from rules._old_lists.names import plural_of
from rules._shapes import Unit
from rules.hero import Hero
from rules.names import stem
from rules.roster.henchmen import Group


def recruit(unit: Unit, name: str) -> Hero:
    """With his free dagger, if he can hold one. A group's class is written in the plural."""
    armed = unit.race != "-" and "No Weapons" not in unit.innate
    hero = replace(unit.recruit(name), items=("Dagger",) if armed else ())
    return hero if unit.hero else replace(hero, unit=plural_of(unit.name))


def size(heroes: Sequence[Hero], groups: Sequence[Group]) -> int:
    """Hired swords do not count."""
    return sum(not hero.hired_sword for hero in heroes) + sum(group.count for group in groups)


def room(heroes: Sequence[Hero], groups: Sequence[Group], warband_type: str) -> int | None:
    """How many more warriors its list allows; below 0 if it has too many, None if unknown."""
    largest = classes.largest_size(warband_type)
    if largest is None:
        return None
    cooks = classes.type_key(warband_type) not in ("undead", "carnival")
    gear = {stem(item) for hero in heroes for item in hero.items}
    if cooks and stem("Halfling cookbook") in gear:
        largest += 1
    if any(kind.name == "Halfling Scout" for kind in filter(None, map(terms_of, heroes))):
        largest += 1
    if any(stem(group.model.unit) == stem("Plague Cart") for group in groups):
        largest += 2
    return largest - size(heroes, groups)

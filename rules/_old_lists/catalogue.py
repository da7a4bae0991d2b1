"""KEPT FOR COMPATIBILITY: warband types and their classes."""

import re
from collections import Counter
from functools import cache, lru_cache

from rules._old_lists import LAST_VERSION
from rules._old_lists.items import identify
from rules._old_lists.names import singular
from rules._shapes import Kind, Unit, WarbandType
from rules.hero import Hero, Profile
from rules.names import key, stem, words
from rules.traits import Trait
from rules.warband_table import WARBAND_TABLE


@cache
def warband_types() -> tuple[WarbandType, ...]:
    types = []
    for section in WARBAND_TABLE.split("# ")[1:]:
        heading, *rows = ([c.strip() for c in line.split("|")] for line in section.splitlines())
        units = tuple(
            Unit(
                name,
                Profile(*map(int, profile.split())),
                int(cost),
                int(xp),
                race,
                tuple(filter(None, innate.split(", "))),
                leader=rank == "L",
                hero=rank != "h",
            )
            for rank, name, profile, cost, xp, race, innate in rows
        )
        types.append(WarbandType(heading[0], heading[1], tuple(heading[2].split(", ")), units))
    return tuple(types)


@lru_cache(maxsize=512)
def find_type(name: str) -> WarbandType | None:
    for kind in warband_types():
        if stem(name) in map(stem, (kind.name, *kind.aliases)):
            return kind
    return None


@lru_cache(maxsize=2048)
def find_unit(name: str, warband_type: str = "") -> tuple[WarbandType, Unit] | None:
    """A class by name: from his own warband's list if it is there, else from any.

    Leading words may be dropped, so that a Dwarf Troll Slayer is a Troll Slayer.
    """
    own = find_type(warband_type)
    parts = words(name)
    for start in range(len(parts)):
        for kind in ((own,) if own else ()) + warband_types():
            unit = (kind.own_unit if kind is own else kind.unit)(" ".join(parts[start:]))
            if unit and (unit.hero or kind is own or start == 0):
                return kind, unit
    return None


@lru_cache(maxsize=1024)
def entries(hero: Hero, warband_type: str = "", version: int = LAST_VERSION) -> tuple[str, ...]:
    """His roster's entries, and whatever his class gives that they leave out."""
    found = find_unit(hero.unit, warband_type)
    listed = {identify(text, version) for text in hero.items}
    own_type = "" if hero.hired_sword else warband_type
    kind = find_type(own_type)
    if version > 1 and kind is None and "dwarf" in map(stem, words(f"{own_type} {hero.unit}")):
        kind = find_type("Dwarfs")
    innate = dict.fromkeys((*(found[1].innate if found else ()), *(kind.inborn if kind else ())))
    return (*hero.items, *(text for text in innate if identify(text, version) not in listed))


_SPELL = re.compile(
    r"\bspells?\b|tome of magic|lesser magic|u'?zhul|zimmeran|aramar|arha\b|shemtek|rezhebel", re.I
)


def traits_of(hero: Hero, warband_type: str = "", version: int = LAST_VERSION) -> Counter[Trait]:
    return _traits(hero, warband_type, version).copy()


@lru_cache(maxsize=1024)
def _traits(hero: Hero, warband_type: str, version: int) -> Counter[Trait]:
    items = (identify(text, version) for text in entries(hero, warband_type, version))
    traits = Counter(item.trait for item in items if item.trait)
    if Trait.ARCANE_LORE in traits and any(map(_SPELL.search, hero.items)):
        traits[Trait.WIZARD] = 1
    return traits


def total_cost(hero: Hero, warband_type: str) -> int | None:
    """Hire fee, gear and mutations. None where neither his roster nor his type's list says."""
    if hero.cost is not None:
        return hero.cost
    kind = find_type(warband_type)
    unit = (kind.own_unit(hero.unit) or kind.own_unit(singular(hero.unit))) if kind else None
    if unit is None or unit.cost is None:
        return None
    items = [identify(text) for text in hero.items]
    # The dearest is taken as bought first; each later mutation costs double.
    mutations = sorted((i.price for i in items if i.kind is Kind.MUTATION), reverse=True)
    free_dagger = next((i.price for i in items if key(i.name) == "dagger"), 0)
    return unit.cost + sum(i.price for i in items) + sum(mutations[1:]) - free_dagger

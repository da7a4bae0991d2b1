"""How many warriors a warband has, may have, and can lose before it must test for a rout."""

from collections.abc import Iterator, Sequence
from math import ceil

from rules.hero import Hero
from rules.lists import BUNDLED, Catalogue, Gear, Word, effects_of, goods_of, hireling_of, rules_of
from rules.roster.henchmen import Group, everyone


def size(heroes: Sequence[Hero], groups: Sequence[Group]) -> int:
    """Hired swords do not count."""
    return sum(not hero.hired_sword for hero in heroes) + sum(group.count for group in groups)


def takes_a_heros_place(warrior: Hero) -> bool:
    """Of hired swords, only a few priests do."""
    hireling = hireling_of(warrior)
    return hireling.takes_a_place if hireling else not warrior.hired_sword


def places_taken(
    heroes: Sequence[Hero],
    groups: Sequence[Group],
    warband_type: str,
    catalogue: Catalogue = BUNDLED,
) -> int:
    """What counts against the list's largest size: wardogs do, and a mob of Snotlings is one."""
    taken = 0
    for warrior, count, henchman in everyone(heroes, groups):
        if not takes_a_heros_place(warrior):
            continue
        effects = effects_of(warrior, warband_type, Word.SIZE_COUNTS, catalogue, henchman)
        own = next((effect for effect in effects if not effect.items), None)
        if own is None:
            taken += count
        else:
            taken += own.n if "per_group" in own.options else own.n * count
        animals = list(_animals(warrior, warband_type, catalogue))
        for effect in effects:
            befriended = [animal for animal in animals if animal.name in effect.items]
            for animal in befriended[: effect.most]:
                animals.remove(animal)
        taken += count * len(animals)
    return taken


def _gear(warrior: Hero, warband_type: str, catalogue: Catalogue) -> Iterator[Gear]:
    for text in warrior.items:
        if goods := goods_of(text, warband_type, catalogue):
            yield goods.gear


def _animals(warrior: Hero, warband_type: str, catalogue: Catalogue) -> Iterator[Gear]:
    """Those that are bought as gear, but take a place."""
    for gear in _gear(warrior, warband_type, catalogue):
        if any(effect.word is Word.SIZE_COUNTS for effect in gear.effects):
            yield gear


def room(
    heroes: Sequence[Hero],
    groups: Sequence[Group],
    warband_type: str,
    catalogue: Catalogue = BUNDLED,
) -> int | None:
    """How many more warriors its list allows; below 0 if it has too many, None if unknown."""
    kind = catalogue.list_named(warband_type)
    if kind is None:
        return None
    more: dict[str, int] = {}  # by name, since two cookbooks are no better than one
    for warrior, _, henchman in everyone(heroes, groups):
        rules = rules_of(warrior, warband_type, catalogue, henchman)
        gear = _gear(warrior, warband_type, catalogue)
        sources = [(rule.name, rule.effects) for rule in rules]
        sources += [(each.name, each.effects) for each in gear if each.name not in kind.never_sold]
        for name, effects in sources:
            more[name] = sum(effect.n for effect in effects if effect.word is Word.SIZE)
    taken = places_taken(heroes, groups, warband_type, catalogue)
    return kind.max_size + sum(more.values()) - taken


def rout_number(
    heroes: Sequence[Hero],
    groups: Sequence[Group],
    warband_type: str,
    catalogue: Catalogue = BUNDLED,
) -> int:
    """How many must be out of action before it tests: a quarter, with hired swords and wardogs."""
    models = 0
    for warrior, count, henchman in everyone(heroes, groups):
        effects = effects_of(warrior, warband_type, Word.SIZE_COUNTS, catalogue, henchman)
        a_mob = any("per_group" in effect.options for effect in effects)
        models += 1 if a_mob else count
        models += count * len(list(_animals(warrior, warband_type, catalogue)))
    return ceil(models / 4)

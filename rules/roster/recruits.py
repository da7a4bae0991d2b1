"""A new warrior as he is hired, and what gear adds to him."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from rules.catalogue import Unit
from rules.hero import Hero
from rules.items import identify
from rules.lists import (
    BUNDLED,
    Catalogue,
    Hireling,
    ItemKind,
    Mutation,
    Rank,
    WarriorClass,
    goods_of,
)
from rules.names import plural_of
from rules.roster.equipment import mutation_price, starting_gear
from rules.roster.hired_swords import gear_of
from rules.roster.market import Market
from rules.roster.profiles import changes_by

FOR_EACH_XP = 2
"""What a veteran asks on top, to join a group with experience."""


def recruit_of(
    kind: WarriorClass, name: str, warband_type: str, catalogue: Catalogue = BUNDLED
) -> Hero:
    """With his class's gear, and a free dagger if he may have one. A group's class is plural."""
    unit = kind.name if kind.hero else kind.plural
    gear = starting_gear(kind, warband_type, catalogue)
    return Hero(name, kind.profile, unit, kind.xp, items=gear)


def hired_sword_of(hireling: Hireling, name: str, catalogue: Catalogue = BUNDLED) -> Hero:
    """With his gear. Not for the Dramatis Personae, who have no profile here."""
    if hireling.profile is None:
        raise ValueError(f"{hireling.name} has no profile in the lists")
    return Hero(
        name,
        hireling.profile,
        hireling.name,
        hireling.xp,
        hired_sword=True,
        items=gear_of(hireling),
        cost=catalogue.fee_of(hireling),
    )


def filled_in(
    kind: WarriorClass | Hireling,
    name: str,
    entries: Sequence[str],
    warband_type: str,
    catalogue: Catalogue = BUNDLED,
) -> Hero:
    """A warrior of whom a roster gives only his class and his entries.

    He gets the list's profile with his mutations in it, and whatever gear comes with him that the
    entries leave out. A kit is written out as what it holds.
    """
    entries = [part for text in entries for part in _unpacked(text, warband_type, catalogue)]
    if isinstance(kind, Hireling):
        warrior = hired_sword_of(kind, name, catalogue)
        sets = [(*chosen, *kind.gear) for chosen in kind.gear_choice or [()]]
    else:
        warrior = recruit_of(kind, name, warband_type, catalogue)
        warrior = replace(warrior, leader=kind.rank is Rank.LEADER)
        sets = [warrior.items]
    written: Counter[str] = Counter()
    for text in entries:
        if goods := goods_of(text, warband_type, catalogue):
            written[replace(goods, count=1).name] += goods.count
    comes_with = max(map(Counter, sets), key=lambda each: (each & written).total())
    changes = changes_by(entries, warrior, warband_type, catalogue)
    return replace(
        warrior,
        items=(*(comes_with - written).elements(), *entries),
        profile=warrior.profile.shifted(changes),
    )


def _unpacked(text: str, warband_type: str, catalogue: Catalogue) -> Sequence[str]:
    """A kit that has choices stays as it is, since its name does not say what was chosen."""
    goods = goods_of(text, warband_type, catalogue)
    if goods and goods.gear.kind is ItemKind.KIT and not goods.gear.choices:
        return goods.gear.contains
    return (text,)


def given_names(
    unit: str, warband_type: str, catalogue: Catalogue = BUNDLED, race: str = ""
) -> tuple[str, ...]:
    """Names that suit a class or a hired sword: its own, or its list's, or its race's.

    `race` is for one whose class is not known.
    """
    kind = catalogue.list_named(warband_type)
    his = catalogue.class_named(unit, warband_type)
    if his and his.given_names:
        return his.given_names
    known = his or catalogue.hireling(unit)
    race = known.race if known else race
    # An Ogre among men is not given a man's name.
    of_its_people = kind and (his or not known) and race in ("", kind.classes[0].race)
    if kind and kind.given_names and of_its_people:
        return kind.given_names
    for each in (catalogue.race(race, warband_type), *catalogue.races()):
        if each and each.given_names:
            return each.given_names
    return (unit,)


def recruit(unit: Unit, name: str) -> Hero:
    """As `recruit_of`, for a class that is given as a `Unit`."""
    warrior = unit.recruit(name)
    if unit.comes_with is not None:
        warrior = replace(warrior, items=unit.comes_with)
    elif unit.race != "-" and "No Weapons" not in unit.innate:
        warrior = replace(warrior, items=("Dagger",))
    return warrior if unit.hero else replace(warrior, unit=unit.plural or plural_of(unit.name))


def price_of(
    gear: list[str],
    owner: Hero | None = None,
    warband_type: str = "",
    catalogue: Catalogue = BUNDLED,
) -> int:
    """At the market, without dice, for one model. Every mutation after his first costs double."""
    market = Market(warband_type, catalogue, owner)
    owned = owner.items if owner else ()
    mutant = any(isinstance(catalogue.entry(text), Mutation) for text in owned)
    total = 0
    for text in gear:
        entry = catalogue.entry(text, warband_type)
        if isinstance(entry, Mutation):
            price = mutation_price(entry, catalogue)
            total += 2 * price if mutant else price
            mutant = True
        elif ware := market.ware(text):
            total += ware.price
        else:
            total += identify(text, catalogue=catalogue).price
    return total


def with_gear(
    warrior: Hero, gear: list[str], warband_type: str = "", catalogue: Catalogue = BUNDLED
) -> Hero:
    """A mutation changes his profile. A stated cost covers his gear, so it rises by the price."""
    cost = warrior.cost
    if cost:
        cost += price_of(gear, warrior, warband_type, catalogue)
    profile = warrior.profile.shifted(changes_by(gear, warrior, warband_type, catalogue))
    return replace(warrior, items=(*warrior.items, *gear), cost=cost, profile=profile)

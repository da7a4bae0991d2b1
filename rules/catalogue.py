"""Warband types and their classes: what a hero is born with, and what he is worth.

These are short answers from `rules.lists`, which has all that a list says.
"""

from collections import Counter
from dataclasses import replace
from functools import lru_cache

from rules import RULES_VERSION
from rules._old_lists import LAST_VERSION
from rules._old_lists import catalogue as _old
from rules._shapes import PLAIN_CAPTAIN as PLAIN_CAPTAIN
from rules._shapes import Unit as Unit
from rules._shapes import WarbandType as WarbandType
from rules.hero import Hero
from rules.items import Kind, identify
from rules.lists import (
    BUNDLED,
    DUEL_WORDS,
    Catalogue,
    Rank,
    Rule,
    Skill,
    WarbandList,
    WarriorClass,
    Word,
    born_with,
    rules_of,
)
from rules.roster.equipment import starting_gear
from rules.roster.founding import cost_of
from rules.roster.magic import is_wizard
from rules.traits import Trait

# What an effect is called as a trait, under whatever name a list gives it.
_TRAITS = {
    (Word.FEAR, ""): Trait.CAUSES_FEAR,
    (Word.IMMUNE, "fear"): Trait.IMMUNE_TO_FEAR,
    (Word.IMMUNE, "psychology"): Trait.IMMUNE_TO_PSYCHOLOGY,
    (Word.UNLIVING, ""): Trait.DRUGS_NO_EFFECT,
    (Word.BARS, "missiles"): Trait.NO_MISSILES,
    (Word.BARS, "weapons"): Trait.NO_WEAPONS,
    (Word.INJURY_REROLL, ""): Trait.EXTRA_TOUGH,
    (Word.PRIEST, ""): Trait.PRIEST,
}


def warband_types(catalogue: Catalogue = BUNDLED) -> tuple[WarbandType, ...]:
    """The official ones first."""
    return tuple(_as_a_type(kind, catalogue) for kind in catalogue.lists())


def find_type(name: str, catalogue: Catalogue = BUNDLED) -> WarbandType | None:
    """None for a type that has no list, or a name that several lists share."""
    kind = catalogue.list_named(name)
    return _as_a_type(kind, catalogue) if kind else None


def type_name(typed: str, catalogue: Catalogue = BUNDLED) -> str:
    """A listed type's proper name; a custom one stays as it was typed."""
    kind = catalogue.list_named(typed)
    return kind.name if kind else typed


def leader_of(warband_type: str, catalogue: Catalogue = BUNDLED) -> Unit:
    """Its leader's class; a plain captain for a type that has no list."""
    kind = find_type(warband_type, catalogue)
    return next(unit for unit in kind.units if unit.leader) if kind else PLAIN_CAPTAIN


def find_unit(
    name: str, warband_type: str = "", catalogue: Catalogue = BUNDLED
) -> tuple[WarbandType, Unit] | None:
    """A class by name: from his own warband's list if it is there, else from any.

    Leading words may be dropped, so that a Dwarf Troll Slayer is a Troll Slayer.
    """
    found = catalogue.find_class(name, warband_type)
    if found is None:
        return None
    kind = _as_a_type(found[0], catalogue)
    return kind, next(unit for unit in kind.units if unit.name == found[1].name)


@lru_cache(maxsize=256)
def _as_a_type(kind: WarbandList, catalogue: Catalogue) -> WarbandType:
    # Where the player may name any hero, the first is the one to suggest.
    leader = kind.leader or next(each for each in kind.classes if each.hero)
    units = tuple(
        replace(_as_a_unit(each, kind, catalogue), leader=each is leader) for each in kind.classes
    )
    return WarbandType(kind.key, kind.name, kind.aliases, units)


def _as_a_unit(his: WarriorClass, kind: WarbandList, catalogue: Catalogue) -> Unit:
    rules = kind.rules_for(his, hero=his.hero, leader=his.rank is Rank.LEADER)
    return Unit(
        name=his.name,
        profile=his.profile,
        cost=catalogue.fee_of(his),
        xp=his.xp,
        race=his.race if his.gains_xp else "-",
        innate=(*(rule.name for rule in rules if _is_an_entry(rule)), *his.starts_with),
        hero=his.hero,
        plural=his.plural,
        comes_with=starting_gear(his, kind.name, catalogue),
    )


def _is_an_entry(rule: Rule) -> bool:
    """Whether a roster would write it beside a warrior. Most of a warband's rules it would not."""
    if isinstance(rule, Skill) or identify(rule.name, LAST_VERSION).kind is Kind.SKILL:
        return True
    return any(
        effect.word in DUEL_WORDS and "in_profile" not in effect.options for effect in rule.effects
    )


@lru_cache(maxsize=256)
def entries(
    hero: Hero,
    warband_type: str = "",
    version: int = RULES_VERSION,
    catalogue: Catalogue = BUNDLED,
) -> tuple[str, ...]:
    """His roster's entries, and whatever his class gives that they leave out."""
    if version <= LAST_VERSION:
        return _old.entries(hero, warband_type, version)
    found = (catalogue.entry(text, warband_type, hero.unit) for text in hero.items)
    written = {entry.name for entry in found if entry}
    born = filter(_is_an_entry, born_with(hero, warband_type, catalogue))
    return (*hero.items, *(rule.name for rule in born if rule.name not in written))


def traits_of(
    hero: Hero,
    warband_type: str = "",
    version: int = RULES_VERSION,
    catalogue: Catalogue = BUNDLED,
) -> Counter[Trait]:
    """The `Trait`s among his entries. `rules.lists.rules_of` has all of his rules."""
    if version <= LAST_VERSION:
        return _old.traits_of(hero, warband_type, version)
    return Counter(_traits(hero, warband_type, version, catalogue))


@lru_cache(maxsize=256)
def _traits(hero: Hero, warband_type: str, version: int, catalogue: Catalogue) -> dict[Trait, int]:
    texts = entries(hero, warband_type, version, catalogue)
    items = (identify(text, version, catalogue) for text in texts)
    traits = Counter(item.trait for item in items if item.trait)
    del traits[Trait.WIZARD]  # a mark can take a class's magic away
    for rule in rules_of(hero, warband_type, catalogue):
        for effect in (each for each in rule.effects if not each.vs):
            for what in effect.what or ("",):
                if trait := _TRAITS.get((effect.word, what)):
                    traits.setdefault(trait, 1)
    if is_wizard(hero, warband_type, catalogue):
        traits[Trait.WIZARD] = 1
    return dict(traits)


def total_cost(hero: Hero, warband_type: str, catalogue: Catalogue = BUNDLED) -> int | None:
    """Hire fee, gear and mutations. None where neither his roster nor his type's list says."""
    return cost_of(hero, warband_type, catalogue) if hero.cost is None else hero.cost


def bounty_price(hero: Hero, warband_type: str, catalogue: Catalogue = BUNDLED) -> int | None:
    """His total cost, but never below the list price, whatever his owner has stated."""
    return max(filter(None, (hero.cost, cost_of(hero, warband_type, catalogue))), default=None)


def unpriced(hero: Hero, catalogue: Catalogue = BUNDLED) -> tuple[str, ...]:
    """The entries that may be gear, but that no list prices and no stated cost covers."""
    if hero.cost:
        return ()
    kinds = ((text, identify(text, catalogue=catalogue).kind) for text in hero.items)
    return tuple(text for text, kind in kinds if kind is Kind.UNKNOWN)

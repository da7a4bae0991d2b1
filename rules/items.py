"""What an entry on a roster is: a skill, a weapon, a drug, or something the rules do not know."""

import difflib
from functools import lru_cache

from rules import RULES_VERSION
from rules._old_lists import LAST_VERSION
from rules._old_lists import items as _old
from rules._shapes import GEAR as GEAR
from rules._shapes import Item as Item
from rules._shapes import Kind as Kind
from rules.lists import BUNDLED, Catalogue, Gear, ItemKind, Mutation, Price, Rule, goods_of
from rules.names import stem
from rules.traits import Trait

_CLOSE_ENOUGH = 0.8


@lru_cache(maxsize=4096)
def identify(text: str, version: int = RULES_VERSION, catalogue: Catalogue = BUNDLED) -> Item:
    """What this entry is under a rules version. One that it does not know is `Kind.UNKNOWN`."""
    # The old reading still gives the `Trait`, and what an entry spells out, as in `Save 5+`.
    old = _old.identify(text, min(version, LAST_VERSION))
    if version <= LAST_VERSION or old.figure or old.trait is Trait.HATRED:
        return old
    if goods := goods_of(text, "", catalogue):
        price = goods.cost(lambda gear: _price(gear, catalogue))
        return Item(goods.name, _kind_of(goods.gear), price or 0, old.trait)
    entry = catalogue.entry(text)
    if isinstance(entry, Mutation):
        club = catalogue.club_price(entry.name)
        return Item(entry.name, Kind.MUTATION, entry.price if club is None else club, old.trait)
    if entry is None or old.kind is not Kind.UNKNOWN:
        return old
    return Item(entry.name, Kind.SKILL)


def _price(gear: Gear, catalogue: Catalogue) -> Price | None:
    club = catalogue.club_price(gear.name)
    return gear.price if club is None else Price(club)


def _kind_of(gear: Gear) -> Kind:
    if gear.kind in (ItemKind.MELEE, ItemKind.MISSILE):
        return Kind.WEAPON
    if gear.kind is ItemKind.ARMOUR:
        return Kind.ARMOUR
    return Kind.UNFAIR_GEAR if gear.unfair else Kind.OTHER_GEAR


@lru_cache(maxsize=1024)
def nearest(text: str, catalogue: Catalogue = BUNDLED) -> str | None:
    """The known name that an unknown one most resembles, if any is close."""
    alike = {
        stem(name): name
        for name in (*catalogue.names_of_entries(), *Trait)
        if name.lstrip("'")[:1].casefold() == stem(text)[:1]
    }
    for close in difflib.get_close_matches(stem(text), alike, cutoff=_CLOSE_ENOUGH):
        name = alike[close]
        if _is_often_written(name, catalogue):
            return identify(name, catalogue=catalogue).name
    return None


def _is_often_written(name: str, catalogue: Catalogue) -> bool:
    """A rule that only one list has is seldom on a roster, so it is a poor guess."""
    entry = catalogue.entry(name)
    if type(entry) is Rule and entry not in catalogue.common_rules():
        return isinstance(name, Trait)
    return entry is not None or isinstance(name, Trait)


def with_advice(text: str, catalogue: Catalogue = BUNDLED) -> str:
    """An entry that does nothing as it is written, with what would mend it."""
    item = identify(text, catalogue=catalogue)
    if item.kind is Kind.UNKNOWN and (near := nearest(text, catalogue)):
        return f"{text} (did you mean {near}?)"
    if item.trait is Trait.HATRED and not item.hated:
        return f"{text} (say of whom, as in Hates Skaven)"
    return text

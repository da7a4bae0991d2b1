"""Who hates whom, and who cannot be frightened."""

import re
from collections.abc import Iterable
from functools import lru_cache

from rules import RULES_VERSION
from rules.catalogue import entries, find_type, find_unit, traits_of, warband_types
from rules.items import identify
from rules.names import stem, words
from rules.terms import Duellist
from rules.traits import Trait

_PEOPLES = {
    "orcs": ("orcs", "goblins", "greenskins"),
    "skaven": ("skaven",),
    "undead": ("undead",),
    "dwarfs": ("dwarfs",),
    "possessed": ("possessed", "chaos"),
    "carnival": ("chaos",),
    "beastmen": ("beastmen", "chaos"),
}
# What a word in a custom type or class gives away: "Black Orcs", "Night Goblin Boss".
_TELLS = {"orc": "orcs", "goblin": "orcs", "dwarf": "dwarfs", "chao": "carnival"} | {
    stem(people): people for people in ("skaven", "undead", "possessed", "beastmen")
}
_KINDS = {
    stem(word)
    for words_for_it in (
        *_PEOPLES.values(),
        ("humans", "men", "mercenaries", "spellcasters", "wizards"),
    )
    for word in words_for_it
} | {stem(name) for kind in warband_types() for name in (kind.name, *kind.aliases)}
_HATES = {
    Trait.BURN_THE_WITCH: "spellcasters",
    Trait.RIGHTEOUS_FURY: "skaven, undead, chaos, greenskins",
    Trait.MANHATER: "humans",
}


@lru_cache(maxsize=256)
def _answers_to(foe: Duellist) -> frozenset[str]:
    """Every description that fits him."""
    kind = find_type(foe.warband_type)
    found = find_unit(foe.hero.unit, foe.warband_type)
    if not foe.warband_type and found:
        kind = found[0]
    tags = [foe.warband_type, foe.hero.unit, foe.hero.name, *foe.former_names]
    for warband in filter(None, (foe.warband, *foe.former_warband_names)):
        tags += [warband, *(f"{name} of {warband}" for name in (foe.hero.name, *foe.former_names))]
        if foe.captain:
            tags.append(f"the leader of {warband}")
    if kind:
        tags += [kind.name, *kind.aliases, *_PEOPLES.get(kind.key, ("humans", "men"))]
        tags += ["mercenaries"] if "Mercenaries" in kind.name else []
    else:
        told = [_TELLS.get(stem(w)) for w in words(f"{foe.warband_type} {foe.hero.unit}")]
        tags += [tag for people in filter(None, told) for tag in _PEOPLES[people]]
        if not any(told) and found and found[1].race == "human":
            tags += ["humans", "men"]
    if Trait.WIZARD in traits_of(foe.hero, foe.warband_type, foe.rules_version):
        tags += ["spellcasters", "wizards", "casters"]
    return frozenset(stem(tag) for tag in tags if tag)


def is_hatred(text: str, version: int = RULES_VERSION) -> bool:
    return identify(text, version).trait in (Trait.HATRED, *_HATES)


@lru_cache(maxsize=4096)
def _targets(text: str, version: int) -> frozenset[str] | None:
    """The descriptions that an entry hates; None for a bare Hatred, which names nobody."""
    item = identify(text, version)
    hated = _HATES.get(item.trait, item.hated) if item.trait else ""
    if not hated:
        return None if item.trait is Trait.HATRED else frozenset()
    # A name may hold an "and" of its own, so only a list of peoples is split there.
    named = {stem(part.strip().removeprefix("all ")) for part in (hated, *hated.split(","))}
    listed = {
        stem(part.strip().removeprefix("all ")) for part in re.split(r",|/|&| and | or ", hated)
    }
    return frozenset(named | (listed & _KINDS))


def hatred_applies(text: str, hater: Duellist, foe: Duellist) -> bool:
    targets = _targets(text, hater.rules_version)
    return hater.hates_anyone if targets is None else not targets.isdisjoint(_answers_to(foe))


def hated_among(hater: Duellist, foes: Iterable[Duellist]) -> list[bool]:
    """For each foe. His hatreds are read once, however many foes there are."""
    about = hater.hero, hater.warband_type, hater.rules_version
    each = [_targets(text, hater.rules_version) for text in entries(*about) if is_hatred(text)]
    if not each or Trait.IMMUNE_TO_PSYCHOLOGY in traits_of(*about):
        return [False for _ in foes]
    anyone, targets = hater.hates_anyone and None in each, frozenset().union(*filter(None, each))
    return [anyone or not targets.isdisjoint(_answers_to(foe)) for foe in foes]


def hates(hater: Duellist, foe: Duellist) -> bool:
    return hated_among(hater, [foe])[0]


def fearless(duellist: Duellist) -> bool:
    immunities = (Trait.IMMUNE_TO_PSYCHOLOGY, Trait.IMMUNE_TO_FEAR, Trait.CAUSES_FEAR)
    traits = traits_of(duellist.hero, duellist.warband_type, duellist.rules_version)
    return any(trait in traits for trait in immunities)


def unliving(duellist: Duellist) -> bool:
    """Undead or Possessed himself. Their living servants, such as Dregs, are not."""
    return Trait.DRUGS_NO_EFFECT in traits_of(
        duellist.hero, duellist.warband_type, duellist.rules_version
    )

"""Who hates whom, who cannot be frightened, and whom an effect is aimed at."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from rules import RULES_VERSION, _old_rules
from rules._old_lists.items import identify
from rules._reading import DuelEffect
from rules.lists import Word
from rules.names import stem
from rules.readings import reading_of
from rules.terms import Duellist


def unliving(duellist: Duellist) -> bool:
    """Whether he is Undead or Possessed himself. Their living servants, such as Dregs, are not."""
    return reading_of(duellist).has(Word.UNLIVING)


def fearless(duellist: Duellist, foe: Duellist | None = None) -> bool:
    """Whether he is immune to Fear. One who causes it is: of `foe`, if he causes it in him."""
    reading = reading_of(duellist)
    if reading.has(Word.IMMUNE, "psychology") or reading.has(Word.IMMUNE, "fear"):
        return True
    return _frightens(duellist, foe)


def _frightens(duellist: Duellist, foe: Duellist | None) -> bool:
    """With no foe, whether he frightens everybody."""
    fears = list(reading_of(duellist).effects(Word.FEAR))
    if foe is None:
        return any(not fear.vs and not fear.not_vs for fear in fears)
    return any(_fits(fear, _kinds(foe)) for fear in fears)


def _kinds(duellist: Duellist) -> set[str]:
    return {*reading_of(duellist).counts_as, "unliving" if unliving(duellist) else "living"}


def _fits(effect: DuelEffect, kinds: set[str]) -> bool:
    if effect.vs and kinds.isdisjoint(effect.vs):
        return False
    return kinds.isdisjoint(effect.not_vs)


def _is_aimed_at(effect: DuelEffect, owner: Duellist, foe: Duellist) -> bool:
    """Whether this foe is one that the effect acts against. Most act against anybody."""
    if effect.vs or effect.not_vs:
        kinds = _kinds(foe)
        if _frightens(foe, owner):
            kinds.add("fearsome")
        if not _fits(effect, kinds):
            return False
    if effect.word is not Word.HATES or "all" in effect.options:
        return True
    if not effect.what:  # a bare Hatred, which names nobody
        return owner.hates_anyone
    return not _answers_to(foe).isdisjoint(map(stem, effect.what))


@lru_cache(maxsize=256)
def _answers_to(foe: Duellist) -> frozenset[str]:
    """The stem of every name and description by which somebody could hate him."""
    own_names = [foe.hero.name, *foe.former_names]
    names = [*own_names, foe.hero.unit, foe.warband_type, *reading_of(foe).counts_as]
    for warband in filter(None, (foe.warband, *foe.former_warband_names)):
        names.append(warband)
        names += [f"{name} of {warband}" for name in own_names]
        if foe.captain:
            names.append(f"the leader of {warband}")
    return frozenset(stem(name) for name in names if name)


def hated_among(hater: Duellist, foes: Iterable[Duellist]) -> list[bool]:
    """Whether he hates each of these foes."""
    reading = reading_of(hater)
    hatreds = [] if reading.has(Word.IMMUNE, "psychology") else list(reading.effects(Word.HATES))
    return [any(_is_aimed_at(hatred, hater, foe) for hatred in hatreds) for foe in foes]


def hates(hater: Duellist, foe: Duellist) -> bool:
    """Whether he hates this foe."""
    return hated_among(hater, [foe])[0]


# Kept for compatibility: the engine asks about effects, and not about a roster's text.


def is_hatred(text: str, version: int = RULES_VERSION) -> bool:
    """Whether this entry is a hatred, or a skill that `Trait` knows to give one."""
    return _old_rules.is_hatred(identify(text, version).trait)


def hatred_applies(text: str, hater: Duellist, foe: Duellist) -> bool:
    """Whether this one entry would make him hate the foe."""
    with_it_alone = replace(hater, hero=replace(hater.hero, items=(text,)), reading=None)
    entry = reading_of(with_it_alone).entries[0]
    hatreds = (effect for effect in entry.effects if effect.word is Word.HATES)
    return any(_is_aimed_at(hatred, hater, foe) for hatred in hatreds)

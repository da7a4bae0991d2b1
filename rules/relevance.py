"""Which of a hero's entries really change the odds of one duel."""

from math import isclose

from rules.catalogue import traits_of
from rules.chances import TooHeavy, chances
from rules.code import inspect, unsettling
from rules.duel import rule_for
from rules.fighter import fighters
from rules.terms import Injuries, Result, Terms
from rules.traits import Trait

_EFFORT = 150_000  # for each entry; a pair too heavy for that keeps its whole list


def idle_entries(terms: Terms) -> set[tuple[int, str]]:
    """Each entry that the judge allows but that changes nothing, with its owner's side."""
    idle: set[tuple[int, str]] = set()
    try:
        results = _results(terms, idle)
        for side in (0, 1):
            kit = inspect(terms, side)
            for trait, text in zip(kit.traits, kit.counted, strict=True):
                if _acts_outside_the_fight(terms, side, trait, results):
                    continue
                # It stays out, so that of two entries with one effect the last is kept.
                if _same(results, _results(terms, {*idle, (side, text)})):
                    idle.add((side, text))
    except TooHeavy:
        pass
    return idle


def _results(terms: Terms, without: set[tuple[int, str]]) -> dict[Result, float]:
    return chances(rule_for(terms.weapon), *fighters(terms, without), effort=_EFFORT)


def _same(one: dict[Result, float], other: dict[Result, float]) -> bool:
    return all(isclose(one.get(end, 0), other.get(end, 0), abs_tol=1e-9) for end in {*one, *other})


def _acts_outside_the_fight(
    terms: Terms, side: int, trait: Trait, results: dict[Result, float]
) -> bool:
    me = terms.side(side)
    if trait is Trait.EXTRA_TOUGH:
        return terms.injuries is Injuries.FULL and any(end.out_of_action[side] for end in results)
    owned = traits_of(me.hero, me.warband_type, me.rules_version)
    return trait is Trait.IMMUNE_TO_PSYCHOLOGY and any(map(unsettling, owned))

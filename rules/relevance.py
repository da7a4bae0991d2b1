"""Which of a hero's entries really change the odds of one duel."""

from contextlib import suppress
from math import isclose

from rules._reading import Entry
from rules.chances import TooHeavy, chances
from rules.code import _PSYCHOLOGY, inspect
from rules.duel import rule_for
from rules.fighter import fighters
from rules.lists import Word
from rules.readings import reading_of
from rules.terms import Injuries, Result, Terms

_EFFORT = 150_000  # for each entry; a pair too heavy for that keeps its whole list


def idle_entries(terms: Terms) -> set[tuple[int, str]]:
    """Each entry that the judge allows but that changes nothing, with its owner's side."""
    idle: set[tuple[int, str]] = set()
    with suppress(TooHeavy):
        results = _results(terms, without=idle)
        for side in (0, 1):
            for entry in inspect(terms, side).in_force:
                if _acts_outside_the_fight(terms, side, entry, results):
                    continue
                # It stays out, so that of two entries with one effect the last is kept.
                if _same(results, _results(terms, without={*idle, (side, entry.text)})):
                    idle.add((side, entry.text))
    return idle


def _results(terms: Terms, without: set[tuple[int, str]]) -> dict[Result, float]:
    return chances(rule_for(terms.weapon), *fighters(terms, without), effort=_EFFORT)


def _same(one: dict[Result, float], other: dict[Result, float]) -> bool:
    return all(isclose(one.get(end, 0), other.get(end, 0), abs_tol=1e-9) for end in {*one, *other})


def _acts_outside_the_fight(
    terms: Terms, side: int, entry: Entry, results: dict[Result, float]
) -> bool:
    """Whether it matters in a way that leaving it out of the fight would not show."""
    for effect in entry.effects:
        if effect.word is Word.INJURY_REROLL:
            can_fall = any(end.out_of_action[side] for end in results)
            if can_fall and terms.injuries_risked is Injuries.FULL:
                return True
        if effect.word is Word.IMMUNE and "psychology" in effect.what:
            owned = reading_of(terms.side(side)).entries
            if any(other.word in _PSYCHOLOGY for each in owned for other in each.effects):
                return True
    return False

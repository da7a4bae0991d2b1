"""Finds a thing by its name: as it is written, or nearly."""

import difflib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from rules.lists._model import WarriorClass
from rules.names import singular, stem, words

_FILLERS = {"a", "and", "in", "of", "the", "warband"}
_A_MISSPELLING = 0.88
_WORTH_ASKING = 0.72
_MOST_CANDIDATES = 5
_LONGEST_NAME = 100


class Named(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def aliases(self) -> tuple[str, ...]: ...


_Thing = TypeVar("_Thing", bound=Named)


@dataclass(frozen=True)
class Match(Generic[_Thing]):
    """What a name means; or else the candidates to ask about, best first; or neither."""

    found: _Thing | None = None
    candidates: tuple[_Thing, ...] = ()


def names_of(thing: Named) -> tuple[str, ...]:
    """Its name, any plural, and its aliases."""
    if isinstance(thing, WarriorClass):
        return (thing.name, thing.plural, *thing.aliases)
    return (thing.name, *thing.aliases)


def is_called(thing: Named, name: str) -> bool:
    """Whatever the case, the punctuation or a plural s."""
    return stem(name) in map(stem, names_of(thing))


def first_called(name: str, things: Iterable[_Thing]) -> _Thing | None:
    """It takes no more of `things` than it must, so they may be read lazily."""
    return next((thing for thing in things if is_called(thing, name)), None)


def match(name: str, things: Sequence[_Thing]) -> Match[_Thing]:
    """The same name, the same words in another order, or a small misspelling is a match."""
    typed = _telling_words(name)
    if not typed or len(name) > _LONGEST_NAME:
        return Match()
    same = [thing for thing in things if is_called(thing, name)]
    if not same:
        same = [thing for thing in things if typed in map(_telling_words, names_of(thing))]
    if same:
        return Match(same[0]) if len(same) == 1 else Match(None, tuple(same))

    scored = [(_likeness(name, thing), thing) for thing in things]
    scored.sort(key=lambda pair: pair[0], reverse=True)
    misspelt = [thing for likeness, thing in scored if likeness >= _A_MISSPELLING]
    if len(misspelt) == 1:
        return Match(misspelt[0])
    near = misspelt or [
        thing
        for likeness, thing in scored
        if likeness >= _WORTH_ASKING or _one_holds_the_other(typed, thing)
    ]
    return Match(None, tuple(near[:_MOST_CANDIDATES]))


def _telling_words(name: str) -> frozenset[str]:
    return frozenset(stem(singular(word)) for word in words(name) if word not in _FILLERS)


def _likeness(name: str, thing: Named) -> float:
    best = 0.0
    matcher = difflib.SequenceMatcher(b=stem(name))
    for known in names_of(thing):
        matcher.set_seq1(stem(known))
        if matcher.real_quick_ratio() >= _WORTH_ASKING and matcher.quick_ratio() >= _WORTH_ASKING:
            best = max(best, matcher.ratio())
    return best


def _one_holds_the_other(typed: frozenset[str], thing: Named) -> bool:
    each = filter(None, map(_telling_words, names_of(thing)))
    return any(known <= typed or typed <= known for known in each)

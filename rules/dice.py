"""Dice as an argument. Rules written against `Dice` can be played, or solved for exact odds."""

import hashlib
import hmac
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from enum import Enum
from functools import cache
from itertools import count, product
from math import ceil
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

T = TypeVar("T")
Step = tuple[Callable[..., Any], tuple[Hashable, ...]]
"""A rule and its last arguments. It is called as `rule(dice, state, *arguments)`."""


class Table(Generic[T]):
    """What each throw of some dice means.

    `what` names the throw in the log, `meaning` turns the faces into a result, and `needs` is the
    figure that a reader is shown beside it.
    """

    def __init__(
        self, what: str, meaning: Callable[..., T], *, needs: int = 0, dice: int = 1
    ) -> None:
        self.what = what
        self.needs = needs
        self.dice = dice
        self.meanings = {throw: meaning(*throw) for throw in product(range(1, 7), repeat=dice)}
        ways = Counter(self.meanings.values())
        self.chances = tuple((result, n / 6**dice) for result, n in ways.items())


class Event(NamedTuple):
    """A throw, or with no dice a thing that happened. Side 0 is the challenger."""

    side: int
    what: str
    dice: tuple[int, ...] = ()
    needs: int = 0
    result: str = ""


class Dice(Protocol):
    """Every rule takes the dice first. Its other arguments and its result must be hashable."""

    def roll(self, side: int, table: Table[T]) -> T:
        """Throw, and return what the throw means."""

    def note(self, side: int, what: str, result: object = "") -> None:
        """Record something for the story."""

    def do(self, rule: Callable[..., T], *args: Hashable) -> T:
        """Call `rule(dice, *args)` as a stage, which the odds work out only once."""

    def fold(self, state: T, steps: tuple[Step, ...]) -> T:
        """Pass the state through each `rule(dice, state, *args)` in turn."""

    def end_with(self, state: Hashable, steps: tuple[Step, ...]) -> Any:
        """As `fold`, for a stage that returns the result untouched: the odds need not replay it."""

    def until(self, ending: type[T], limit: int, state: Hashable, step: Step) -> T | None:
        """Repeat a step until it returns an `ending`; None if `limit` repeats do not."""


class Cup:
    """`Dice` for play: faces come from any source, and every throw is logged."""

    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = iter(faces)
        self.log: list[Event] = []

    def roll(self, side: int, table: Table[T]) -> T:
        throw = tuple(next(self._faces) for _ in range(table.dice))
        result = table.meanings[throw]
        self.log.append(Event(side, table.what, throw, table.needs, _word(result)))
        return result

    def note(self, side: int, what: str, result: object = "") -> None:
        self.log.append(Event(side, what, result=_word(result)))

    def do(self, rule: Callable[..., T], *args: Hashable) -> T:
        return rule(self, *args)

    def fold(self, state: T, steps: tuple[Step, ...]) -> T:
        for rule, args in steps:
            state = rule(self, state, *args)
        return state

    def end_with(self, state: Hashable, steps: tuple[Step, ...]) -> Any:
        return self.fold(state, steps)

    def until(self, ending: type[T], limit: int, state: Hashable, step: Step) -> T | None:
        rule, args = step
        for _ in range(limit):
            state = rule(self, state, *args)
            if isinstance(state, ending):
                return state
        return None


def _word(result: object) -> str:
    """A result as the log keeps it. Records hold these words, so they never change."""
    if isinstance(result, bool):
        return "yes" if result else "no"
    if isinstance(result, Enum):
        return result.name.lower()
    return str(result)


@cache
def at_least(what: str, needs: int) -> Table[bool]:
    """One die, which succeeds on `needs` or more."""
    return Table(what, lambda die: die >= needs, needs=needs)


@cache
def d6(what: str) -> Table[int]:
    """One die, read as it falls."""
    return Table(what, lambda die: die)


@cache
def d3(what: str) -> Table[int]:
    """One die, halved and rounded up."""
    return Table(what, lambda die: ceil(die / 2))


@cache
def two_d6(what: str) -> Table[int]:
    """The sum of two dice."""
    return Table(what, lambda first, second: first + second, dice=2)


def passes(dice: Dice, side: int, what: str, needs: int) -> bool:
    """Whether a die shows `needs` or more. None is thrown for what cannot fail or succeed."""
    if 1 < needs <= 6:
        return dice.roll(side, at_least(what, needs))
    return needs <= 1


def seal(seed: str) -> str:
    """The hash that commits the bot to a seed without showing it."""
    return hashlib.sha256(seed.encode()).hexdigest()


def stream(seed: str, context: str = "") -> Iterator[int]:
    """Endless fair faces from HMAC-SHA256(seed, "context:block")."""
    for block in count():
        for byte in hmac.digest(seed.encode(), f"{context}:{block}".encode(), "sha256"):
            if byte < 252:  # 252 is 42 sixes; the last four values would favour low faces
                yield byte % 6 + 1

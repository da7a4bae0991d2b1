"""Exact chances of any rule, found by replaying it down every branch of its dice.

A rule is written once, against `Dice`. Here it is given dice that try every result in turn; see
`_solver.py`. Where that would take too long, the rule is played many times and counted.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from typing import Any, TypeVar, cast

from rules._solver import Branches as Branches
from rules._solver import Solver
from rules._solver import TooHeavy as TooHeavy
from rules.dice import Cup, Dice, Step, Table

T = TypeVar("T")
Rows = dict[Hashable, dict[Hashable, float]]  # kept for compatibility; nothing here uses it

# Counted in steps, not seconds, so that a pair gets the same answer on every machine.
EFFORT = 5_000_000
# An estimate stops at whichever of these it reaches first.
_MOST_THROWS = 100_000
_MOST_PLAYS = 10_000


def chances(rule: Callable[..., T], *args: Hashable, effort: int = EFFORT) -> dict[T, float]:
    """The chance of each result of `rule(dice, *args)`. Raises `TooHeavy` past the effort."""
    return dict(Solver(effort).stage(rule, args))


def chances_of_each(
    rule: Callable[..., T], cases: Iterable[tuple[Hashable, ...]], effort: int = EFFORT
) -> list[dict[T, float]]:
    """As `chances`, for several sets of arguments, which share their stages and the effort."""
    solver = Solver(effort)
    return [dict(solver.stage(rule, args)) for args in cases]


def chances_or_sample(
    rule: Callable[..., T], *args: Hashable, effort: int = EFFORT
) -> tuple[dict[T, float], int]:
    """As `chances`, but past the effort it gives each result's share of some seeded plays.

    Also returns the number of plays, which is 0 where the chances are exact.
    """
    solver = Solver(effort)
    with suppress(TooHeavy):
        return dict(solver.stage(rule, args)), 0

    solver.allow(effort // 4)
    dice = _Sampler(solver)
    ends: Counter[T] = Counter()
    while dice.throws < _MOST_THROWS and ends.total() < _MOST_PLAYS:
        ends[rule(dice, *args)] += 1
    plays = ends.total()
    return {end: count / plays for end, count in ends.items()}, plays


class _Sampler(Cup):
    """Dice that play with no log, and take in one draw each stage that can still be solved."""

    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self._state = 1
        self.throws = 0

    def _random(self) -> float:
        """From 0 up to 1, by Knuth's linear congruential generator: the same on every Python."""
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) % 2**64
        return self._state / 2**64

    def _draw(self, branches: Branches) -> Any:
        self.throws += 1
        left = self._random()
        for result, chance in branches:
            left -= chance
            if left < 0:
                return result
        last_result, _ = branches[-1]  # rounding left the chances just short of 1
        return last_result

    def roll(self, side: int, table: Table[T]) -> T:
        return cast("T", self._draw(table.chances))

    def note(self, side: int, what: str, result: object = "") -> None:
        """Odds tell no story."""

    def do(self, rule: Callable[..., T], *args: Hashable) -> T:
        self.throws += 1
        if (rule, args) in self._solver.known or self._solver.has_effort_left:
            with suppress(TooHeavy):
                return cast("T", self._draw(self._solver.stage(rule, args)))
        return rule(self, *args)


def chances_along(
    rule: Callable[..., T], *args: Hashable, faces: Iterable[int], effort: int = EFFORT
) -> list[dict[T, float]]:
    """The rule's chances at the start, and after each repeat of its `until` as these dice play it.

    The rule must end in that `until`. Raises `TooHeavy`, as `chances` does.
    """
    solver = Solver(effort)
    at_the_start = dict(solver.stage(rule, args))
    trail = _Trail(faces)
    result = rule(trail, *args)
    # The first repeat begins from the start, whose chances are known already.
    _, *between = solver.ends_from(trail.states, trail.step)
    return [at_the_start, *cast("list[dict[T, float]]", between), {result: 1.0}]


class _Trail(Cup):
    """Dice for play that note the state in which each repeat of an `until` began."""

    def until(self, ending: type[T], limit: int, state: Hashable, step: Step) -> T | None:
        self.states: list[Hashable] = []
        self.step = step
        rule, args = step

        def noted(dice: Dice, before: Hashable) -> object:
            self.states.append(before)
            return rule(dice, before, *args)

        return super().until(ending, limit, state, (noted, ()))

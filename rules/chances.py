"""Exact chances of any rule, found by replaying it down every branch of its dice."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar, cast

from rules.dice import Cup, Dice, Step, Table

T = TypeVar("T")
Branches = tuple[tuple[Any, float], ...]
Rows = dict[Hashable, dict[Hashable, float]]

# Counted in steps, not seconds, so that a pair gets the same answer on every machine.
EFFORT = 5_000_000
_REPLAY_COST = 20


class TooHeavy(Exception):
    """The chances cannot be worked out within the effort allowed."""


def chances(rule: Callable[..., T], *args: Hashable, effort: int = EFFORT) -> dict[T, float]:
    return dict(_Solver(effort).stage(rule, args))


def chances_along(
    rule: Callable[..., T], *args: Hashable, faces: Iterable[int], effort: int = EFFORT
) -> list[dict[T, float]]:
    """The rule's chances at the start, and after each repeat of its `until` as these dice play it.

    The rule must end in that `until`. Raises `TooHeavy`, as `chances` does.
    """
    solver, trail = _Solver(effort), _Trail(faces)
    start = dict(solver.stage(rule, args))
    last = rule(trail, *args)
    between = solver.ends_from(trail.states, trail.step)
    return [start, *cast("list[dict[T, float]]", between[1:]), {last: 1.0}]


class _Trail(Cup):
    """Notes the state in which each repeat of an `until` began."""

    def until(self, ending: type[T], limit: int, state: Hashable, step: Step) -> T | None:
        self.states: list[Hashable] = []
        self.step = step

        def noted(dice: Dice, before: Hashable) -> object:
            self.states.append(before)
            return step[0](dice, before, *step[1])

        return super().until(ending, limit, state, (noted, ()))


class _Solver:
    def __init__(self, effort: int) -> None:
        self._left = effort
        self._known: dict[Hashable, Branches] = {}
        self._reduced: dict[Hashable, Rows | None] = {}

    def _spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            raise TooHeavy

    def stage(self, rule: Callable[..., Any], args: tuple[Hashable, ...]) -> Branches:
        key = rule, args
        known = self._known.get(key)
        if known is None:
            results: dict[Hashable, float] = defaultdict(float)
            replay = _Replay(self)
            while True:
                self._spend(_REPLAY_COST)
                result = rule(replay, *args)
                results[result] += replay.chance
                if not replay.next_branch():
                    break
            known = self._known[key] = tuple(results.items())
        return known

    def fold(self, state: Hashable, steps: tuple[Step, ...]) -> Branches:
        if not steps:
            return ((state, 1.0),)
        key = state, steps
        known = self._known.get(key)
        if known is None:
            rule, args = steps[-1]
            results: dict[Hashable, float] = defaultdict(float)
            for before, chance in self.fold(state, steps[:-1]):
                branches = self.stage(rule, (before, *args))
                self._spend(len(branches) + 2)
                for after, onward in branches:
                    results[after] += chance * onward
            known = self._known[key] = tuple(results.items())
        return known

    def until(self, ending: type, limit: int, start: Hashable, step: Step) -> Branches:
        """Solve the absorbing Markov chain that repeating a step makes."""
        rows = self._explore(ending, start, step)
        reduced = self._eliminate({state: dict(row) for state, row in rows.items()}, limit)
        self._reduced[start, step] = reduced
        ends = reduced[start] if reduced else self._step_through(rows, start, limit)
        return tuple(ends.items())

    def ends_from(self, states: list[Hashable], step: Step) -> list[dict[Hashable, float]]:
        """How a chain that `until` has solved from the first of these ends from each of them."""
        reduced = self._reduced[states[0], step]
        if reduced is None:
            raise TooHeavy
        ends: Rows = {}
        for state, row in reversed(reduced.items()):
            found = ends[state] = defaultdict[Hashable, float](float)
            for after, chance in row.items():
                for end, onward in (ends.get(after) or {after: 1.0}).items():
                    found[end] += chance * onward
        return [dict(ends[state]) for state in states]

    def _explore(self, ending: type, start: Hashable, step: Step) -> Rows:
        """Every state's onward chances, latest states first, which keeps elimination sparse."""
        rule, args = step
        rows: Rows = {}
        opened = {start: dict(self.stage(rule, (start, *args)))}
        stack = [(start, iter(opened[start]))]
        while stack:
            state, onward = stack[-1]
            for after in onward:
                if after not in opened and not isinstance(after, ending):
                    opened[after] = dict(self.stage(rule, (after, *args)))
                    stack.append((after, iter(opened[after])))
                    break
            else:
                rows[state] = opened[state]
                stack.pop()
        return rows

    def _eliminate(self, rows: Rows, limit: int) -> Rows | None:
        """Remove states one by one, so that each row leads only to later ones and to ends.

        None if the chain is slow enough for its limit to matter.
        """
        reduced: Rows = {}
        sources: dict[Hashable, dict[Hashable, None]] = defaultdict(dict)
        for state, row in rows.items():
            for after in row:
                sources[after][state] = None
        repeats = dict.fromkeys(rows, 1.0)
        for state in list(rows):
            row = rows.pop(state)
            row.pop(state, None)
            # Summing the exits, not taking 1 - loop, keeps tiny chances accurate.
            leaves = sum(row.values())
            # Averaging under limit/25 repeats, a chain outlasts the limit about once in e^25.
            if repeats[state] >= leaves * limit / 25:
                return None
            reduced[state] = {after: chance / leaves for after, chance in row.items()}
            for source in sources.pop(state, ()):
                if source in rows:
                    self._spend(len(row) + 1)
                    into = rows[source]
                    share = into.pop(state) / leaves
                    repeats[source] += share * repeats[state]
                    for after, chance in row.items():
                        into[after] = into.get(after, 0.0) + share * chance
                        sources[after][source] = None
        return reduced

    def _step_through(self, rows: Rows, start: Hashable, limit: int) -> dict[Hashable, float]:
        ends: dict[Hashable, float] = defaultdict(float)
        going = {start: 1.0}
        for _ in range(limit):
            following: dict[Hashable, float] = defaultdict(float)
            for state, chance in going.items():
                self._spend(len(rows[state]))
                for after, onward in rows[state].items():
                    (following if after in rows else ends)[after] += chance * onward
            going = following
            if sum(going.values()) < 1e-13:
                return ends
        ends[None] = sum(going.values())
        return ends


class _Replay:
    """Dice that follow one path of branches; `next_branch` turns the path like an odometer."""

    def __init__(self, solver: _Solver) -> None:
        self._solver = solver
        self._forks: list[Branches] = []
        self._taken: list[int] = []
        self._depth = 0
        self.chance = 1.0

    def next_branch(self) -> bool:
        self._depth, self.chance = 0, 1.0
        while self._forks:
            self._taken[-1] += 1
            if self._taken[-1] < len(self._forks[-1]):
                return True
            self._forks.pop()
            self._taken.pop()
        return False

    def _take(self, find: Callable[..., Branches], *args: Any) -> Any:
        depth = self._depth
        if depth == len(self._forks):
            self._forks.append(find(*args))
            self._taken.append(0)
        result, chance = self._forks[depth][self._taken[depth]]
        self._depth = depth + 1
        self.chance *= chance
        return result

    def roll(self, side: int, table: Table[T]) -> T:
        return cast("T", self._take(getattr, table, "chances"))

    def note(self, side: int, what: str, result: object = "") -> None:
        """Odds tell no story."""

    def do(self, rule: Callable[..., T], *args: Hashable) -> T:
        return cast("T", self._take(self._solver.stage, rule, args))

    def fold(self, state: T, steps: tuple[Step, ...]) -> T:
        return cast("T", self._take(self._solver.fold, state, steps))

    def until(self, ending: type[T], limit: int, state: Hashable, step: Step) -> T | None:
        return cast("T | None", self._take(self._solver.until, ending, limit, state, step))

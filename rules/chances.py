"""Exact chances of any rule, found by replaying it down every branch of its dice."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from heapq import heapify, heappop, heappush
from typing import Any, TypeVar, cast

from rules.dice import Cup, Dice, Step, Table

T = TypeVar("T")
Branches = tuple[tuple[Any, float], ...]
Rows = dict[Hashable, dict[Hashable, float]]
_Chain = dict[int, dict[int, float]]
_Numbered = tuple[tuple[int, float], ...]
_Run = tuple[_Numbered, dict[Step, "_Run"]]
"""Where some steps have led, and the runs that go one step further."""
_ENDED = object()

# Counted in steps, not seconds, so that a pair gets the same answer on every machine.
EFFORT = 5_000_000
_REPLAY_COST = 20
_SAMPLING, _MOST_PLAYS = 100_000, 10_000


class TooHeavy(Exception):
    """The chances cannot be worked out within the effort allowed."""


def chances(rule: Callable[..., T], *args: Hashable, effort: int = EFFORT) -> dict[T, float]:
    return dict(_Solver(effort).stage(rule, args))


def chances_or_sample(
    rule: Callable[..., T], *args: Hashable, effort: int = EFFORT
) -> tuple[dict[T, float], int]:
    """The exact chances and 0; or, past the effort allowed, shares of this many seeded plays."""
    solver = _Solver(effort)
    try:
        return dict(solver.stage(rule, args)), 0
    except TooHeavy:
        solver.allow(effort // 4)
        dice, ends = _Sampler(solver), Counter[T]()
    while dice.throws < _SAMPLING and ends.total() < _MOST_PLAYS:
        ends[rule(dice, *args)] += 1
    return {end: count / ends.total() for end, count in ends.items()}, ends.total()


class _Sampler(Cup):
    """Plays with no log, and takes each stage that it can still solve in one draw."""

    def __init__(self, solver: "_Solver") -> None:
        self._solver, self._luck, self.throws = solver, 1, 0

    def _draw(self, branches: Branches) -> Any:
        self.throws += 1
        self._luck = (self._luck * 6364136223846793005 + 1442695040888963407) % 2**64  # Knuth's
        left = self._luck / 2**64
        for result, chance in branches:
            if (left := left - chance) < 0:
                return result
        return branches[-1][0]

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
        self.known: dict[Hashable, Branches] = {}
        self._numbers: dict[Hashable, int] = {}
        self._results: list[Hashable] = []
        self._runs: dict[int, _Run] = {}
        self._steps: dict[Step, dict[int, _Numbered]] = defaultdict(dict)
        self._reduced: dict[Hashable, _Chain | None] = {}

    def allow(self, effort: int) -> None:
        self._left = effort

    @property
    def has_effort_left(self) -> bool:
        return self._left > 0

    def _spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            raise TooHeavy

    def _number(self, result: Hashable) -> int:
        """Numbers are far quicker to hash than the states that they stand for."""
        number = self._numbers.setdefault((type(result), result), len(self._results))
        if number == len(self._results):
            self._results.append(result)
        return number

    def spelt_out(self, numbered: _Numbered) -> Branches:
        return tuple([(self._results[number], chance) for number, chance in numbered])

    def stage(self, rule: Callable[..., Any], args: tuple[Hashable, ...]) -> Branches:
        key = rule, args
        known = self.known.get(key)
        if known is None:
            known = self.known[key] = self.spelt_out(self._work_out(rule, args))
        return known

    def _work_out(self, rule: Callable[..., Any], args: tuple[Hashable, ...]) -> _Numbered:
        results: dict[int, float] = defaultdict(float)
        replay, steps = _Replay(self), 0
        while True:
            result = rule(replay, *args)
            if result is not _ENDED:
                results[self._number(result)] += replay.chance
            elif replay.chance == 1:  # it has no other branch
                self._spend(_REPLAY_COST)
                return replay.ending
            else:
                chance = replay.chance
                for number, onward in replay.ending:
                    results[number] += chance * onward
                steps += len(replay.ending)
            steps += _REPLAY_COST
            if not replay.next_branch() or steps > self._left:
                break
        self._spend(steps)
        return tuple(results.items())

    def fold(self, state: Hashable, steps: tuple[Step, ...]) -> Branches:
        return self.spelt_out(self.run(state, steps))

    def run(self, state: Hashable, steps: tuple[Step, ...]) -> _Numbered:
        """Each run of steps from a state is kept, since many folds begin alike."""
        start = self._number(state)
        run = self._runs.get(start) or self._runs.setdefault(start, (((start, 1.0),), {}))
        for step in steps:
            longer = run[1].get(step)
            if longer is None:
                longer = run[1][step] = self._one_step_on(run[0], step), {}
            run = longer
        return run[0]

    def _one_step_on(self, branches: _Numbered, step: Step) -> _Numbered:
        (rule, args), known = step, self._steps[step]
        results: dict[int, float] = {}
        so_far, spent = results.get, 0
        for before, chance in branches:
            onwards = known.get(before)
            if onwards is None:
                onwards = known[before] = self._work_out(rule, (self._results[before], *args))
            spent += len(onwards)
            for after, onward in onwards:
                results[after] = so_far(after, 0.0) + chance * onward
        self._spend(spent + 2 * len(branches))
        return tuple(results.items())

    def until(self, ending: type, limit: int, start: Hashable, step: Step) -> Branches:
        """Solve the absorbing Markov chain that repeating a step makes."""
        first = self._number(start)
        rows = self._explore(ending, first, step)
        reduced = self._reduced[start, step] = self._eliminate(rows, limit)
        ends = reduced[first] if reduced else self._step_through(rows, first, limit)
        return self.spelt_out(tuple(ends.items()))

    def ends_from(self, states: list[Hashable], step: Step) -> list[dict[Hashable, float]]:
        """How a chain that `until` has solved from the first of these ends from each of them."""
        reduced = self._reduced[states[0], step]
        if reduced is None:
            raise TooHeavy
        ends: _Chain = {}
        for state, row in reversed(reduced.items()):
            found = ends[state] = defaultdict[int, float](float)
            for after, chance in row.items():
                for end, onward in (ends.get(after) or {after: 1.0}).items():
                    found[end] += chance * onward
        return [dict(self.spelt_out(tuple(ends[self._number(each)].items()))) for each in states]

    def _explore(self, ending: type, start: int, step: Step) -> _Chain:
        """Every state's onward chances, latest states first, which keeps elimination sparse."""
        (rule, args), states = step, self._results
        rows: _Chain = {}
        opened = {start: dict(self._work_out(rule, (states[start], *args)))}
        stack = [(start, iter(opened[start]))]
        while stack:
            state, onward = stack[-1]
            for after in onward:
                if after not in opened and not isinstance(states[after], ending):
                    opened[after] = dict(self._work_out(rule, (states[after], *args)))
                    stack.append((after, iter(opened[after])))
                    break
            else:
                rows[state] = opened[state]
                stack.pop()
        return rows

    def _eliminate(self, rows: _Chain, limit: int) -> _Chain | None:
        """Take states one by one, so that each row leads only to later ones and to ends.

        None if the chain is slow enough for its limit to matter.
        """
        place = {state: n for n, state in enumerate(rows)}
        order, reduced, repeats = list(rows), _Chain(), dict.fromkeys(rows, 1.0)
        for state in order:
            row, mine, spent = dict(rows[state]), place[state], 0
            earlier = [place[after] for after in row if place.get(after, mine) < mine]
            heapify(earlier)
            while earlier:
                gone = order[heappop(earlier)]
                share = row.pop(gone)
                repeats[state] += share * repeats[gone]
                for after, chance in reduced[gone].items():
                    if after in row:
                        row[after] += share * chance
                    else:
                        row[after] = share * chance
                        if place.get(after, mine) < mine:
                            heappush(earlier, place[after])
                spent += len(reduced[gone]) + 1
            self._spend(spent)
            row.pop(state, None)
            # Summing the exits, not taking 1 - loop, keeps tiny chances accurate.
            leaves = sum(row.values())
            # Averaging under limit/25 repeats, a chain outlasts the limit about once in e^25.
            if repeats[state] >= leaves * limit / 25:
                return None
            repeats[state] /= leaves
            reduced[state] = {after: chance / leaves for after, chance in row.items()}
        return reduced

    def _step_through(self, rows: _Chain, start: int, limit: int) -> dict[int, float]:
        ends: dict[int, float] = defaultdict(float)
        going = {start: 1.0}
        for _ in range(limit):
            following: dict[int, float] = defaultdict(float)
            for state, chance in going.items():
                self._spend(len(rows[state]))
                for after, onward in rows[state].items():
                    (following if after in rows else ends)[after] += chance * onward
            going = following
            if sum(going.values()) < 1e-13:
                return ends
        ends[self._number(None)] = sum(going.values())
        return ends


class _Replay:
    """Dice that follow one path of branches; `next_branch` turns the path like an odometer."""

    def __init__(self, solver: _Solver) -> None:
        self._solver = solver
        self._forks: list[Branches] = []
        self._taken: list[int] = []
        self._depth = 0
        self.chance = 1.0
        self.ending: _Numbered = ()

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

    def end_with(self, state: Hashable, steps: tuple[Step, ...]) -> Any:
        self.ending = self._solver.run(state, steps)
        return _ENDED

    def until(self, ending: type[T], limit: int, state: Hashable, step: Step) -> T | None:
        return cast("T | None", self._take(self._solver.until, ending, limit, state, step))

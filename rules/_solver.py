"""The machinery behind `chances.py`.

A rule is run again and again with `_Replay` for its dice, which takes another path through the
throws each time. Whatever the rule hands to `do` or `fold` is a stage, worked out once and then
treated as a single throw. Whatever it hands to `until` is solved as an absorbing Markov chain.

Results are numbered as they are met, because a number is far quicker to hash than a state.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable
from heapq import heapify, heappop, heappush
from typing import Any, NamedTuple, TypeVar, cast

from rules.dice import Step, Table

T = TypeVar("T")
Branches = tuple[tuple[Any, float], ...]
"""Each possible result, with its chance."""
_Numbered = tuple[tuple[int, float], ...]
"""The same, with each result's number in its place."""
_Chain = dict[int, dict[int, float]]
"""For each state, the chance of each state or ending that comes next."""

_REPLAY_COST = 20  # running a rule once takes about as long as this many additions
_NEGLIGIBLE = 1e-13
# A chain that averages under a 25th of its limit outlasts the limit about once in e^25.
_SAFE_SHARE_OF_LIMIT = 25


class TooHeavy(Exception):
    """The chances cannot be worked out within the effort allowed."""


class _Run(NamedTuple):
    """Where some steps have led from one state, and the known runs that go one step further."""

    branches: _Numbered
    longer: dict[Step, "_Run"]


class Solver:
    """Works out chances, remembers every stage, and raises `TooHeavy` when its effort is spent."""

    def __init__(self, effort: int) -> None:
        self._effort_left = effort
        self.known: dict[Hashable, Branches] = {}
        self._numbers: dict[Hashable, int] = {}
        self._results: list[Hashable] = []
        self._runs: dict[int, _Run] = {}
        self._steps: dict[Step, dict[int, _Numbered]] = defaultdict(dict)
        self._reduced: dict[Hashable, _Chain | None] = {}

    def allow(self, effort: int) -> None:
        """Start a new allowance of effort, keeping all that is known."""
        self._effort_left = effort

    @property
    def has_effort_left(self) -> bool:
        return self._effort_left > 0

    def _spend(self, steps: int) -> None:
        self._effort_left -= steps
        if self._effort_left < 0:
            raise TooHeavy

    def _number(self, result: Hashable) -> int:
        # With its type, since 1 equals True, and named tuples of two kinds can be equal.
        number = self._numbers.setdefault((type(result), result), len(self._results))
        if number == len(self._results):
            self._results.append(result)
        return number

    def _spelt_out(self, numbered: _Numbered) -> Branches:
        return tuple([(self._results[number], chance) for number, chance in numbered])

    def stage(self, rule: Callable[..., Any], args: tuple[Hashable, ...]) -> Branches:
        """The results of `rule(dice, *args)`."""
        branches = self.known.get((rule, args))
        if branches is None:
            branches = self._spelt_out(self._work_out(rule, args))
            self.known[rule, args] = branches
        return branches

    def _work_out(self, rule: Callable[..., Any], args: tuple[Hashable, ...]) -> _Numbered:
        """Run the rule down every path of its dice, and add up the chance of each result."""
        results: dict[int, float] = defaultdict(float)
        replay = _Replay(self)
        steps = 0
        while True:
            result = rule(replay, *args)
            if replay.ending is None:
                results[self._number(result)] += replay.chance
            elif replay.chance == 1:  # there is no other path, so the ending is the whole answer
                self._spend(_REPLAY_COST)
                return replay.ending
            else:
                chance = replay.chance
                for number, onward in replay.ending:
                    results[number] += chance * onward
                steps += len(replay.ending)
            steps += _REPLAY_COST
            if not replay.next_path() or steps > self._effort_left:
                break
        self._spend(steps)
        return tuple(results.items())

    def fold(self, state: Hashable, steps: tuple[Step, ...]) -> Branches:
        """The results of passing a state through these steps."""
        return self._spelt_out(self.run(state, steps))

    def run(self, state: Hashable, steps: tuple[Step, ...]) -> _Numbered:
        """As `fold`, by number. Each run of steps is kept, since many folds begin alike."""
        start = self._number(state)
        run = self._runs.get(start)
        if run is None:
            run = self._runs[start] = _Run(branches=((start, 1.0),), longer={})
        for step in steps:
            longer = run.longer.get(step)
            if longer is None:
                longer = run.longer[step] = _Run(self._one_step_on(run.branches, step), longer={})
            run = longer
        return run.branches

    def _one_step_on(self, branches: _Numbered, step: Step) -> _Numbered:
        rule, args = step
        known = self._steps[step]
        results: dict[int, float] = defaultdict(float)
        spent = 2 * len(branches)
        for before, chance in branches:
            onwards = known.get(before)
            if onwards is None:
                onwards = known[before] = self._work_out(rule, (self._results[before], *args))
            spent += len(onwards)
            for after, onward in onwards:
                results[after] += chance * onward
        self._spend(spent)
        return tuple(results.items())

    def until(self, ending: type, limit: int, start: Hashable, step: Step) -> Branches:
        """The endings that repeating a step leads to; None among them, for reaching the limit."""
        first = self._number(start)
        chain = self._explore(ending, first, step)
        reduced = self._eliminate(chain, limit)
        self._reduced[start, step] = reduced
        ends = reduced[first] if reduced else self._step_through(chain, first, limit)
        return self._spelt_out(tuple(ends.items()))

    def ends_from(self, states: list[Hashable], step: Step) -> list[dict[Hashable, float]]:
        """The chance of each ending from each of these states.

        `until` must have solved the chain from the first of them.
        """
        reduced = self._reduced[states[0], step]
        if reduced is None:
            raise TooHeavy
        ends: _Chain = {}
        for state, row in reversed(reduced.items()):
            found: dict[int, float] = defaultdict(float)
            for after, chance in row.items():
                if after in ends:
                    for end, onward in ends[after].items():
                        found[end] += chance * onward
                else:  # it is an ending itself
                    found[after] += chance
            ends[state] = found
        rows = (ends[self._number(state)] for state in states)
        return [dict(self._spelt_out(tuple(row.items()))) for row in rows]

    def _explore(self, ending: type, start: int, step: Step) -> _Chain:
        """Every state that can be reached, the latest first, which keeps elimination sparse."""
        rule, args = step

        def row_of(state: int) -> dict[int, float]:
            return dict(self._work_out(rule, (self._results[state], *args)))

        chain: _Chain = {}
        seen = {start: row_of(start)}
        stack = [(start, iter(seen[start]))]
        while stack:
            state, onward = stack[-1]
            for after in onward:
                if after not in seen and not isinstance(self._results[after], ending):
                    seen[after] = row_of(after)
                    stack.append((after, iter(seen[after])))
                    break
            else:
                chain[state] = seen[state]
                stack.pop()
        return chain

    def _eliminate(self, chain: _Chain, limit: int) -> _Chain | None:
        """Rewrite each row, by Gaussian elimination, to lead only to later rows and to endings.

        The last row is the start's, and so leads only to endings. Returns None if the chain is
        slow enough for its limit to matter.
        """
        order = list(chain)
        place = {state: index for index, state in enumerate(order)}
        reduced: _Chain = {}
        # How many repeats it takes, on average, to get from each state to what its row leads to.
        repeats = dict.fromkeys(chain, 1.0)
        for state in order:
            row = dict(chain[state])
            spent = 0
            to_remove = [place[after] for after in row if after in reduced]
            heapify(to_remove)
            while to_remove:
                earlier = order[heappop(to_remove)]
                share = row.pop(earlier)
                repeats[state] += share * repeats[earlier]
                for after, chance in reduced[earlier].items():
                    if after in row:
                        row[after] += share * chance
                    else:
                        row[after] = share * chance
                        if after in reduced:
                            heappush(to_remove, place[after])
                spent += len(reduced[earlier]) + 1
            self._spend(spent)

            row.pop(state, None)
            # Summing the ways out, not taking the way back from 1, keeps tiny chances accurate.
            leaves = sum(row.values())
            if repeats[state] >= leaves * limit / _SAFE_SHARE_OF_LIMIT:
                return None
            repeats[state] /= leaves
            reduced[state] = {after: chance / leaves for after, chance in row.items()}
        return reduced

    def _step_through(self, chain: _Chain, start: int, limit: int) -> dict[int, float]:
        """The endings of a slow chain, found by taking its repeats one at a time."""
        ends: dict[int, float] = defaultdict(float)
        going = {start: 1.0}
        for _ in range(limit):
            following: dict[int, float] = defaultdict(float)
            for state, chance in going.items():
                self._spend(len(chain[state]))
                for after, onward in chain[state].items():
                    if after in chain:
                        following[after] += chance * onward
                    else:
                        ends[after] += chance * onward
            going = following
            if sum(going.values()) < _NEGLIGIBLE:
                return ends
        ends[self._number(None)] = sum(going.values())
        return ends


class _Replay:
    """Dice that follow one path through a rule's throws. Each throw or stage is a fork in it."""

    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self._forks: list[Branches] = []
        self._taken: list[int] = []
        self._depth = 0
        self.chance = 1.0
        """Of the path so far."""
        self.ending: _Numbered | None = None
        """The results, if the rule left them to `end_with`."""

    def next_path(self) -> bool:
        """Move to the next path, as an odometer turns. False when all have been taken."""
        self._depth = 0
        self.chance = 1.0
        self.ending = None
        while self._forks:
            self._taken[-1] += 1
            if self._taken[-1] < len(self._forks[-1]):
                return True
            self._forks.pop()
            self._taken.pop()
        return False

    def _take(self, find_branches: Callable[..., Branches], *args: Any) -> Any:
        """This path's result at the next fork, whose branches are found when it is first met."""
        depth = self._depth
        if depth == len(self._forks):
            self._forks.append(find_branches(*args))
            self._taken.append(0)
        result, chance = self._forks[depth][self._taken[depth]]
        self._depth = depth + 1
        self.chance *= chance
        return result

    def roll(self, side: int, table: Table[T]) -> T:
        return cast("T", self._take(lambda: table.chances))

    def note(self, side: int, what: str, result: object = "") -> None:
        """Odds tell no story."""

    def do(self, rule: Callable[..., T], *args: Hashable) -> T:
        return cast("T", self._take(self._solver.stage, rule, args))

    def fold(self, state: T, steps: tuple[Step, ...]) -> T:
        return cast("T", self._take(self._solver.fold, state, steps))

    def end_with(self, state: Hashable, steps: tuple[Step, ...]) -> Any:
        self.ending = self._solver.run(state, steps)

    def until(self, ending: type[T], limit: int, state: Hashable, step: Step) -> T | None:
        return cast("T | None", self._take(self._solver.until, ending, limit, state, step))

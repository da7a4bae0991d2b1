"""How a fought duel swung: each hero's exact chance of winning after every turn."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.chances import EFFORT, chances_along
from rules.dice import Event
from rules.duel import line_up, rule_for
from rules.terms import Result, Terms

_ROUNDING = 1e-9  # two chances that are this close are the same


@dataclass(frozen=True)
class Fortunes:
    """Both heroes' chances of winning, all through one duel."""

    chances: tuple[tuple[float, float], ...]
    """The challenger's and the other's: before the first turn, and then after each."""
    winner: int | None

    def of(self, side: int) -> list[float]:
        """One hero's chances, from the start to the end."""
        return [pair[side] for pair in self.chances]

    def _of_the_winner(self) -> list[float]:
        """After a draw, the challenger's."""
        return self.of(0 if self.winner is None else self.winner)

    @property
    def low_point(self) -> int:
        """The last turn after which the winner stood worst; 0 is the start."""
        before_the_end = self._of_the_winner()[:-1]
        worst = min(before_the_end)
        return max(
            turn for turn, chance in enumerate(before_the_end) if chance <= worst + _ROUNDING
        )

    @property
    def turning_point(self) -> int:
        """The turn that did the most for the winner, from his low point on."""
        his = self._of_the_winner()
        return max(range(self.low_point + 1, len(his)), key=lambda turn: his[turn] - his[turn - 1])


def fortunes(terms: Terms, log: Iterable[Event], effort: int = EFFORT) -> Fortunes:
    """The fortunes of a duel that the judge rolled. Raises `TooHeavy` if it has no exact odds."""
    faces = [face for event in log for face in event.dice]
    along = chances_along(rule_for(terms.weapon), *line_up(terms), faces=faces, effort=effort)
    (result,) = along[-1]
    chances = tuple((_to_win(ends, side=0), _to_win(ends, side=1)) for ends in along)
    return Fortunes(chances, result.winner)


def _to_win(ends: dict[Result, float], side: int) -> float:
    return min(1.0, sum(chance for end, chance in ends.items() if end.winner == side))

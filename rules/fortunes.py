"""How a fought duel swung: each hero's exact chance of winning after every turn."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.chances import EFFORT, chances_along
from rules.dice import Event
from rules.duel import rule_for
from rules.fighter import fighters
from rules.terms import Terms


@dataclass(frozen=True)
class Fortunes:
    chances: tuple[tuple[float, float], ...]
    """The challenger's and the other's: before the first turn, and then after each."""
    winner: int | None

    def of(self, side: int) -> list[float]:
        return [pair[side] for pair in self.chances]

    @property
    def low_point(self) -> int:
        """The last turn after which the winner stood worst; 0 is the start."""
        his = self.of(self.winner or 0)[:-1]
        return max(turn for turn, chance in enumerate(his) if chance <= min(his) + 1e-9)

    @property
    def turning_point(self) -> int:
        """The turn that did the most for the winner, from his low point on."""
        his = self.of(self.winner or 0)
        return max(range(self.low_point + 1, len(his)), key=lambda turn: his[turn] - his[turn - 1])


def fortunes(terms: Terms, log: Iterable[Event], effort: int = EFFORT) -> Fortunes:
    """From a duel that the judge rolled. Raises `TooHeavy` where there are no exact odds."""
    faces = [face for event in log for face in event.dice]
    along = chances_along(rule_for(terms.weapon), *fighters(terms), faces=faces, effort=effort)
    a, b = (
        [min(1.0, sum(p for end, p in ends.items() if end.winner == side)) for ends in along]
        for side in (0, 1)
    )
    (result,) = along[-1]
    return Fortunes(tuple(zip(a, b, strict=True)), result.winner)

"""Each hero's exact chance to win and to die, from the code that plays the duel."""

from dataclasses import dataclass

from rules.chances import EFFORT, chances
from rules.code import inspect
from rules.duel import fight
from rules.injuries import Injury, first_roll
from rules.terms import Terms
from rules.traits import Trait


@dataclass(frozen=True)
class Odds:
    a_wins: float
    b_wins: float
    draw: float
    a_dies: float
    b_dies: float


def odds(terms: Terms, effort: int = EFFORT) -> Odds:
    """Raises `Illegal` for a weapon not on offer, and `TooHeavy` past the effort allowed."""
    results = chances(fight, terms, effort=effort).items()

    def wins(winner: int | None) -> float:
        return min(1.0, sum((p for result, p in results if result.winner == winner), 0.0))

    def dies(side: int) -> float:
        tough = Trait.EXTRA_TOUGH in inspect(terms, side).traits
        fatal = chances(first_roll, side, tough, terms.injuries).get(Injury.DEAD, 0.0)
        return fatal * sum(p for result, p in results if result.out_of_action[side])

    return Odds(wins(0), wins(1), wins(None), dies(0), dies(1))

"""Each hero's exact chance to win and to die, from the code that plays the duel."""

from dataclasses import asdict, dataclass
from math import sqrt

from rules.chances import EFFORT, chances, chances_or_sample
from rules.code import inspect
from rules.duel import fight, objection, rule_for
from rules.fighter import fighters
from rules.injuries import Injury, first_roll
from rules.terms import Result, Terms
from rules.traits import Trait

_WITHIN_A_SECOND = 3_000_000  # steps, on the machine of docs/performance.md, with the estimate


@dataclass(frozen=True)
class Odds:
    a_wins: float
    b_wins: float
    draw: float
    a_dies: float
    b_dies: float

    @property
    def margin(self) -> float:
        """0, since they are exact."""
        return 0


@dataclass(frozen=True)
class Estimate(Odds):
    played: int

    @property
    def margin(self) -> float:
        """Each figure is within this much, 19 times in 20."""
        return min(1.0, 0.98 / sqrt(self.played))


def odds(terms: Terms, effort: int = EFFORT) -> Odds:
    """Raises `Illegal` for a weapon not on offer, and `TooHeavy` past the effort allowed."""
    return _summed(terms, chances(fight, terms, effort=effort))


def odds_or_estimate(terms: Terms, effort: int = _WITHIN_A_SECOND) -> Odds:
    """As `odds`, but a pair that is too heavy gets an estimate from played duels."""
    if objection(terms):
        return odds(terms)
    ends, played = chances_or_sample(rule_for(terms.weapon), *fighters(terms), effort=effort)
    found = _summed(terms, ends)
    return Estimate(**asdict(found), played=played) if played else found


def _summed(terms: Terms, ends: dict[Result, float]) -> Odds:
    results = ends.items()

    def wins(winner: int | None) -> float:
        return min(1.0, sum((p for result, p in results if result.winner == winner), 0.0))

    def dies(side: int) -> float:
        tough = Trait.EXTRA_TOUGH in inspect(terms, side).traits
        fatal = chances(first_roll, side, tough, terms.injuries).get(Injury.DEAD, 0.0)
        return fatal * sum(p for result, p in results if result.out_of_action[side])

    return Odds(wins(0), wins(1), wins(None), dies(0), dies(1))

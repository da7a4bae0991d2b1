"""Each hero's exact chance to win and to die, from the code that plays the duel."""

from dataclasses import asdict, dataclass
from math import sqrt

from rules.chances import EFFORT, chances, chances_or_sample
from rules.duel import fight, line_up, need_offered, rule_for
from rules.injuries import Injury, first_roll
from rules.lists import Word
from rules.readings import reading_of
from rules.terms import Result, Terms

_WITHIN_A_SECOND = 3_000_000  # steps, on the machine of docs/performance.md, with the estimate


@dataclass(frozen=True)
class Odds:
    """The chance of each end to a duel. `a` is the challenger."""

    a_wins: float
    b_wins: float
    draw: float
    a_dies: float
    b_dies: float

    @property
    def margin(self) -> float:
        """0, since they are exact."""
        return 0

    @property
    def exact(self) -> bool:
        """Whether they are sure enough to price a bet from."""
        return not self.margin


@dataclass(frozen=True)
class Estimate(Odds):
    """Odds that were counted from this many played duels."""

    played: int

    @property
    def margin(self) -> float:
        """Each figure is within this much, 19 times in 20."""
        return min(1.0, 0.98 / sqrt(self.played))


def odds(terms: Terms, effort: int = EFFORT) -> Odds:
    """The exact odds. Raises `Illegal` for a weapon not on offer, or `TooHeavy`."""
    return _summed(terms, chances(fight, terms, effort=effort))


def odds_or_estimate(terms: Terms, effort: int = _WITHIN_A_SECOND) -> Odds:
    """As `odds`, but a pair that is too heavy gets an estimate from played duels."""
    need_offered(terms)
    ends, played = chances_or_sample(rule_for(terms.weapon), *line_up(terms), effort=effort)
    found = _summed(terms, ends)
    return Estimate(**asdict(found), played=played) if played else found


def _summed(terms: Terms, ends: dict[Result, float]) -> Odds:
    def wins(winner: int | None) -> float:
        return min(1.0, sum((chance for end, chance in ends.items() if end.winner == winner), 0.0))

    def dies(side: int) -> float:
        tough = reading_of(terms.side(side)).has(Word.INJURY_REROLL)
        fatal = chances(first_roll, side, tough, terms.injuries_risked).get(Injury.DEAD, 0.0)
        return fatal * sum(chance for end, chance in ends.items() if end.out_of_action[side])

    return Odds(a_wins=wins(0), b_wins=wins(1), draw=wins(None), a_dies=dies(0), b_dies=dies(1))

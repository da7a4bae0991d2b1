"""The game of stances, solved: how often each hero should take each one, and the odds if both do.

The nine pairings are a zero-sum game, scored as the chance to win plus half the chance to draw.
"""

from bisect import bisect
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from itertools import accumulate, combinations, islice, product

from rules.chances import EFFORT, TooHeavy, chances_of_each
from rules.duel import need_offered, rule_for
from rules.fighter import fighters
from rules.odds import Odds, _summed, odds_or_estimate
from rules.stances import Pairing, Stance, edges_of
from rules.terms import Terms

Mix = Mapping[Stance, float]
"""How often to take each stance."""
_Three = Sequence[float]

# The judge may need a duel's game while he holds the database, so all of it gets only this much.
_JUDGES_EFFORT = 800_000
_ROUNDING = 1e-12
_EVEN = (1 / 3, 1 / 3, 1 / 3)
_DICE_FOR_A_DRAW = 8


@dataclass(frozen=True)
class BestPlay(Odds):
    """The odds when both heroes mix their stances as well as they can."""

    a_mix: Mix
    b_mix: Mix
    pairings: Mapping[Pairing, Odds]

    def mix(self, side: int) -> Mix:
        """The challenger's for 0, and the challenged hero's for 1."""
        return self.a_mix if side == 0 else self.b_mix


@dataclass(frozen=True)
class WithoutStances(Odds):
    """The plain duel's odds, given for a pair whose game is too heavy to solve."""

    @property
    def exact(self) -> bool:
        return False


def best_play(terms: Terms, effort: int = EFFORT) -> BestPlay:
    """Solve the game. Raises `Illegal` for a weapon not on offer, or `TooHeavy`."""
    need_offered(terms)
    stances = terms.weapon.stances
    every = list(product(stances, stances))
    duels = [(*fighters(terms), edges_of(pairing)) for pairing in every]
    ends = chances_of_each(rule_for(terms.weapon), duels, effort=effort)
    pairings = {pairing: _summed(terms, each) for pairing, each in zip(every, ends, strict=True)}

    a_scores = [[_score(pairings[a, b]) for b in stances] for a in stances]
    b_scores = [[1 - _score(pairings[a, b]) for a in stances] for b in stances]
    a_mix = dict(zip(stances, _safest_mix(a_scores), strict=True))
    b_mix = dict(zip(stances, _safest_mix(b_scores), strict=True))
    averages = {
        field.name: sum(a_mix[a] * b_mix[b] * getattr(pairings[a, b], field.name) for a, b in every)
        for field in fields(Odds)
    }
    return BestPlay(**averages, a_mix=a_mix, b_mix=b_mix, pairings=pairings)


def _score(odds: Odds) -> float:
    """What a pairing is worth to the challenger."""
    return odds.a_wins + odds.draw / 2


def _safest_mix(scores: Sequence[_Three]) -> _Three:
    """The mix of the three rows whose worst column is best. Of equals, it is the first found."""
    columns = list(zip(*scores, strict=True))

    def worst(mix: _Three) -> float:
        return min(sum(p * score for p, score in zip(mix, each, strict=True)) for each in columns)

    mixes = [_EVEN, *_corners(columns)]
    best = max(map(worst, mixes))
    return next(mix for mix in mixes if worst(mix) >= best - _ROUNDING)


def _corners(columns: Sequence[_Three]) -> Iterator[_Three]:
    """The mixes among which the best one lies: those that meet two conditions at once.

    A condition is that one stance is never taken, or that two replies are equally good. Each says
    that the mix is at right angles to a vector, so the cross product of two meets both.
    """
    conditions: list[_Three] = [(1, 0, 0), (0, 1, 0), (0, 0, 1)]
    for one, other in combinations(columns, 2):
        conditions.append([x - y for x, y in zip(one, other, strict=True)])
    for (a, b, c), (d, e, f) in combinations(conditions, 2):
        crossed = (b * f - c * e, c * d - a * f, a * e - b * d)
        total = sum(crossed)
        if total and all(part / total >= 0 for part in crossed):
            yield [abs(part / total) for part in crossed]  # abs, or a share could be -0.0


@lru_cache(maxsize=1024)
def _as_the_judge_solves_it(terms: Terms) -> BestPlay | None:
    """Remembered, so that the work done for a duel's card need not be done again for its dice."""
    try:
        return best_play(terms, _JUDGES_EFFORT)
    except TooHeavy:
        return None


def judges_odds(terms: Terms) -> Odds:
    """The odds that a card shows, and that bets are priced from. They never raise `TooHeavy`."""
    if not terms.with_stances or terms.stances:
        return odds_or_estimate(terms)
    if solved := _as_the_judge_solves_it(terms):
        return solved
    plain = odds_or_estimate(replace(terms, with_stances=False))
    return WithoutStances(**vars(plain)) if plain.exact else plain


def draw_stance(terms: Terms, side: int, faces: Iterator[int]) -> Stance:
    """A stance for one who picked none: by best play, or evenly if the pair is too heavy."""
    solved = _as_the_judge_solves_it(terms)
    mix = solved.mix(side) if solved else dict(zip(terms.weapon.stances, _EVEN, strict=True))
    # The dice are the digits, in base six, of a number from 0 up to 1.
    digits = enumerate(islice(faces, _DICE_FOR_A_DRAW), start=1)
    drawn = sum((face - 1) / 6**place for place, face in digits)
    return list(mix)[bisect(list(accumulate(mix.values())), drawn)]

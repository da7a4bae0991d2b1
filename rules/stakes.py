"""How the judge divides the pot and the side bets, and the prices that he lays."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.duel import Outcome
from rules.injuries import Status
from rules.odds import Odds


class Pot(NamedTuple):
    fee: int
    prize: int


class Pool(NamedTuple):
    fee: int
    paid: tuple[int, ...]


def split_pot(stake: int, players: int = 2) -> Pot:
    fee = players * stake // 10
    return Pot(fee, players * stake - fee)


def split_pool(on_winner: Sequence[int], on_loser: Sequence[int]) -> Pool:
    """What each winning bet is paid, earliest bet first. The caller refunds an empty side."""
    backed, lost = sum(on_winner), sum(on_loser)
    if not backed:
        return Pool(0, ())
    fee = min((backed + lost) // 10, lost)
    shares = [divmod((backed + lost - fee) * bet, backed) for bet in on_winner]
    spare = backed + lost - fee - sum(whole for whole, _ in shares)
    lucky = sorted(range(len(shares)), key=lambda n: -shares[n][1])[:spare]
    return Pool(fee, tuple(whole + (n in lucky) for n, (whole, _) in enumerate(shares)))


_SHORTEST, _LONGEST = 101, 5000


def price_of(chance: float) -> int | None:
    """What a crown returns at the judge's price, in hundredths. None if he lays none."""
    if chance <= 0:
        return None
    price = min(_LONGEST, int(90 / chance + 0.5))
    return price if price >= _SHORTEST else None


class Prices(NamedTuple):
    wins: tuple[int | None, int | None]
    dies: tuple[int | None, int | None]


def prices(odds: Odds) -> Prices:
    """None on an estimate. A draw refunds a bet on a winner, so it is left out of his chance."""
    if odds.margin:
        return Prices((None, None), (None, None))
    decided = odds.a_wins + odds.b_wins or 1
    wins = price_of(odds.a_wins / decided), price_of(odds.b_wins / decided)
    return Prices(wins, (price_of(odds.a_dies), price_of(odds.b_dies)))


def returns(amount: int, price: int) -> int:
    """Stake included."""
    return amount * price // 100


def paid_at_price(amount: int, price: int, side: int, dies: bool, outcome: Outcome) -> int:
    if dies:
        return returns(amount, price) * (outcome.fates[side].status is Status.DEAD)
    if outcome.result.winner is None:
        return amount
    return returns(amount, price) * (outcome.result.winner == side)

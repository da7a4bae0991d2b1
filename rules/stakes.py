"""How the judge divides the pot and the side bets, and the prices that he lays."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from rules.duel import Outcome
from rules.injuries import Status
from rules.odds import Odds

_FEE_PERCENT = 10
# Prices are in hundredths: what a crown returns, stake included.
_SHORTEST = 101
_LONGEST = 5000


class Pot(NamedTuple):
    """The players' stakes, divided between the judge and the winner."""

    fee: int
    prize: int


class Pool(NamedTuple):
    """The side bets, divided between the judge and each winning bet."""

    fee: int
    paid: tuple[int, ...]


class Prices(NamedTuple):
    """The judge's prices on each hero, the challenger first. None where he lays none."""

    wins: tuple[int | None, int | None]
    dies: tuple[int | None, int | None]


def _fee_on(gold: int) -> int:
    return gold * _FEE_PERCENT // 100


def split_pot(stake: int, players: int = 2) -> Pot:
    """Divide a pot into which each player has put `stake`."""
    pot = players * stake
    fee = _fee_on(pot)
    return Pot(fee, prize=pot - fee)


def split_pool(on_winner: Sequence[int], on_loser: Sequence[int]) -> Pool:
    """What each winning bet is paid, earliest bet first. The caller refunds an empty side."""
    backed = sum(on_winner)
    lost = sum(on_loser)
    if not backed:
        return Pool(fee=0, paid=())
    fee = min(_fee_on(backed + lost), lost)  # so that no winning bet loses money
    to_share = backed + lost - fee

    paid = [to_share * bet // backed for bet in on_winner]
    # The crowns left over go one each to the largest remainders, and on a tie to the earliest.
    remainders = [to_share * bet % backed for bet in on_winner]
    in_line = sorted(range(len(paid)), key=lambda index: -remainders[index])
    for index in in_line[: to_share - sum(paid)]:
        paid[index] += 1
    return Pool(fee, tuple(paid))


def price_of(chance: float) -> int | None:
    """What a crown returns at the judge's price, in hundredths. None if he lays none."""
    if chance <= 0:
        return None
    nearest = int((100 - _FEE_PERCENT) / chance + 0.5)  # a half goes up, unlike with `round`
    if nearest < _SHORTEST:
        return None
    return min(_LONGEST, nearest)


def prices(odds: Odds) -> Prices:
    """The judge's prices on a duel. He lays none on an estimate."""
    no_prices = (None, None)
    if not odds.exact:
        return Prices(wins=no_prices, dies=no_prices)
    dies = price_of(odds.a_dies), price_of(odds.b_dies)
    # A draw refunds a bet on a winner, so draws are left out of his chance.
    decided = odds.a_wins + odds.b_wins
    if not decided:
        return Prices(wins=no_prices, dies=dies)
    return Prices(
        wins=(price_of(odds.a_wins / decided), price_of(odds.b_wins / decided)), dies=dies
    )


def returns(amount: int, price: int) -> int:
    """What a winning bet is paid, stake included."""
    return amount * price // 100


def least_bet(price: int) -> int:
    """The smallest bet that wins a crown at this price."""
    return ceil(100 / (price - 100))


def largest_bet(price: int, profit: int) -> int:
    """The largest bet that wins no more than `profit` at this price."""
    first_too_large = ceil((profit + 1) * 100 / (price - 100))
    return max(0, first_too_large - 1)


def paid_at_price(amount: int, price: int, side: int, dies: bool, outcome: Outcome) -> int:
    """What is paid on a priced bet that the hero on `side` wins or, with `dies`, that he dies."""
    if dies:
        came_true = outcome.fates[side].status is Status.DEAD
    elif outcome.result.winner is None:
        return amount
    else:
        came_true = outcome.result.winner == side
    return returns(amount, price) if came_true else 0

"""How the judge divides the pot and the side bets."""

from collections.abc import Sequence
from typing import NamedTuple


class Pot(NamedTuple):
    fee: int
    prize: int


class Pool(NamedTuple):
    fee: int
    paid: tuple[int, ...]


def split_pot(stake: int) -> Pot:
    fee = 2 * stake // 10
    return Pot(fee, 2 * stake - fee)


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

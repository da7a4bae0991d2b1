"""Paying out the gold that the judge holds: the players' pot, and the punters' pool.

Duels, fixtures and wagers all pay through here, so that they divide and score alike.
"""

from collections.abc import Mapping, Sequence

from bot.campaign import gold
from bot.campaign.betting import punters
from bot.campaign.club import Club
from bot.store.betting import Payout
from bot.store.records import Cause
from rules.stakes import split_pool, split_pot

Pool = Mapping[int, tuple[int, int]]
"""By punter, the earliest first: what he backs, and with how much."""


def pot_shares(players: Sequence[int], stake: int, winner: int | None) -> Payout:
    """What each player's stake comes to. With no winner, each has his own back."""
    if winner is None:
        return Payout(winner, paid=dict.fromkeys(players, stake), fee=0)
    pot = split_pot(stake, len(players))
    return Payout(winner, paid=dict.fromkeys(players, 0) | {winner: pot.prize}, fee=pot.fee)


def pool_shares(pool: Pool, winner: int | None) -> Payout:
    """What each bet comes to. Unless somebody won and somebody lost, each has his own back."""
    won = {id: amount for id, (backed, amount) in pool.items() if backed == winner}
    lost = {id: amount for id, (backed, amount) in pool.items() if backed != winner}
    if not won or not lost:
        return Payout(winner, paid=won | lost, fee=0)
    split = split_pool(list(won.values()), list(lost.values()))
    paid = dict(zip(won, split.paid, strict=True)) | dict.fromkeys(lost, 0)
    return Payout(winner, paid, split.fee)


def pay_pot(
    club: Club, cause: Cause, players: Sequence[int], stake: int, winner: int | None
) -> Payout:
    """Pay the players' stakes to the winner, less the judge's fee."""
    shares = pot_shares(players, stake, winner)
    staked = dict.fromkeys(players, stake)
    _pay(club, cause, staked, shares, what="stake", prize="the pot", fee="fee on the pot")
    return shares


def pay_pool(club: Club, cause: Cause, pool: Pool, winner: int | None) -> Payout:
    """Share the pool among those who backed the winner, and put each bet on its punter's record."""
    shares = pool_shares(pool, winner)
    staked = {id: amount for id, (_, amount) in pool.items()}
    _pay(club, cause, staked, shares, what="bet", prize="bet won", fee="fee on the bets")
    for id, amount in staked.items():
        punters.score(club, id, cause, amount, shares.paid[id])
    return shares


def _pay(
    club: Club,
    cause: Cause,
    staked: dict[int, int],
    shares: Payout,
    *,
    what: str,
    prize: str,
    fee: str,
) -> None:
    """The three texts are memos. A fixture pays again if its result is amended."""
    for id, amount in staked.items():
        memo = f"{what} returned" if shares.paid[id] == amount else prize
        gold.move(club, gold.escrow(id), gold.POT, amount, cause, what, again=True)
        gold.move(club, gold.POT, gold.treasury(id), shares.paid[id], cause, memo, again=True)
    gold.move(club, gold.POT, gold.JUDGE, shares.fee, cause, fee, again=True)

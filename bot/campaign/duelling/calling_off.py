"""Ending a duel unfought."""

from collections.abc import Iterable

from bot.campaign import gold
from bot.campaign.club import Club
from bot.campaign.duelling._side_bets import return_bets, settle_at_price
from bot.campaign.duelling.duel_state import revise, show_who_waits
from bot.store.duelling import UNACCEPTED, Duel, DuelState
from bot.store.posts import Post
from bot.store.records import Kind
from bot.store.roster import Warband


def close(club: Club, duel: Duel, state: DuelState, remark: str, tell: Iterable[int]) -> Post:
    """End a duel unfought, with every stake and bet returned."""
    for warband_id, stake in duel.held().items():
        gold.release(club, warband_id, stake, duel.cause, "stake returned")
    return_bets(club, duel)
    for bet in club.books.price_bets.on(duel.id):
        settle_at_price(club, duel, bet, bet.amount)
    if duel.accepted_at:
        show_who_waits(club, duel)
    duel.state, duel.remark = state, remark
    club.books.clear_deadline(Kind.DUEL, duel.id)
    card = revise(club, duel)
    if not duel.practice:
        club.log(f"Duel {duel.id} ({state}): {remark}")
        if tell := tuple(tell):
            club.nudge(card, remark, tell)
    return card


def call_off_all(club: Club, warband: Warband, why: str) -> None:
    for duel in club.books.duels.open():
        if duel.state in UNACCEPTED and warband.id in duel.warbands:
            close(club, duel, DuelState.CALLED_OFF, f"{why}.", duel.warbands)

"""Ending a duel unfought."""

from collections.abc import Iterable

from bot.campaign import gold
from bot.campaign.club import Club
from bot.campaign.duelling import _side_bets, duel_state
from bot.campaign.events import requests
from bot.store.duelling import UNACCEPTED, Duel, DuelState
from bot.store.posts import Post
from bot.store.records import Kind
from bot.store.roster import Warband


def close(club: Club, duel: Duel, state: DuelState, remark: str, tell: Iterable[int]) -> Post:
    """End a duel unfought, with every stake and bet returned. `tell` is the warbands to ping."""
    for warband_id, stake in duel.held().items():
        gold.release(club, warband_id, stake, duel.cause, "stake returned")
    _side_bets.return_bets(club, duel)
    for bet in club.books.price_bets.on(duel.id):
        _side_bets.settle_at_price(club, duel, bet, paid=bet.amount)
    if duel.accepted_at:
        duel_state.show_who_waits(club, duel)
    duel.state = state
    duel.remark = remark
    club.books.clear_deadline(Kind.DUEL, duel.id)
    requests.overtake(club, Kind.DUEL, duel.id, remark)
    card = duel_state.revise(club, duel)
    if not duel.practice:
        club.log(f"Duel {duel.id} ({state}): {remark}")
        bettors = [bet.warband_id for bet in club.books.bets.on(duel.id)]
        bettors += [bet.warband_id for bet in club.books.price_bets.on(duel.id)]
        if told := dict.fromkeys((*tell, *bettors)):
            club.nudge(card, f"{remark} Every bet goes back." if bettors else remark, told)
    return card


def call_off_all(club: Club, warband: Warband, why: str) -> None:
    """Call off each duel of this warband's that is not yet accepted or confirmed."""
    for duel in club.books.duels.open():
        if duel.state in UNACCEPTED and warband.id in duel.warbands:
            close(club, duel, DuelState.CALLED_OFF, f"{why}.", tell=duel.warbands)

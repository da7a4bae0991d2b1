"""Bets on duels, and wagers."""

from bot.campaign.betting import pool_bets, price_bets, punters, wagers
from bot.campaign.events import agreement
from bot.store.records import Kind
from rules.odds import odds
from tests.bot.campaign.season.model.figures import gold
from tests.bot.campaign.season.table import ONLOOKER, PLAYERS, act, refused

_PURSE = 50


def onlooker(season):
    """His user id, once he has a purse."""
    if season.books(lambda books: books.warbands.purse_of(ONLOOKER)) is None:
        purse = season.do(ONLOOKER, punters.take_purse)
        season.model.by_hand[gold(purse.id)] = _PURSE
    return ONLOOKER


def punter(season):
    player = season.one_of((*PLAYERS, ONLOOKER))
    return onlooker(season) if player == ONLOOKER else player


@act(2)
def bet_on_a_duel(season):
    player = punter(season)
    runner = season.one_of(season.look(player, pool_bets.runners))
    if runner is None:
        return
    duel_id, side = runner[1]
    if season.chance():
        season.attempt(player, pool_bets.place, duel_id, side, season.crowns())
        return
    chances = odds(season.books(lambda books: books.duels.get(duel_id)).terms)
    dies = season.chance()
    amount = season.crowns() // 10 if dies else season.crowns()
    season.attempt(player, price_bets.place, duel_id, side, dies, amount, chances)


@act()
def wager(season):
    other = season.player()
    card = season.attempt(punter(season), wagers.offer, other, season.crowns(), "rain")
    if not refused(card) and season.chance(0.8):
        season.attempt(other, wagers.accept, card.ref)


@act()
def answer_a_wager(season):
    wager = season.one_of(season.books(lambda books: books.wagers.open()))
    if wager is None:
        return
    presses = [
        (wagers.claim, wager.id),
        (wagers.concede, wager.id),
        (wagers.call_off, wager.id),
        (agreement.confirm, Kind.WAGER, wager.id, None),
        (agreement.withdraw, Kind.WAGER, wager.id),
    ]
    for _ in range(season.random.randint(1, 3)):
        season.attempt(season.owner(season.one_of(wager.parties)), *season.one_of(presses))

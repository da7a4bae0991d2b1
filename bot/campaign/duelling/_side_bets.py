"""Paying or returning the bets on a duel."""

from bot.campaign import gold
from bot.campaign.club import Club
from bot.store.betting import PriceBet
from bot.store.duelling import Duel


def return_bets(club: Club, duel: Duel) -> None:
    """Give every bet in the duel's pool back to whoever placed it."""
    for bet in club.books.bets.on(duel.id):
        gold.release(club, bet.warband_id, bet.amount, duel.cause, "bet returned")
        bet.paid = bet.amount
        club.books.bets.save(bet)


def settle_at_price(club: Club, duel: Duel, bet: PriceBet, paid: int) -> None:
    """The judge takes a bet that was placed at his price, and pays this much back."""
    escrow = gold.escrow(bet.warband_id)
    purse = gold.treasury(bet.warband_id)
    memo = "bet returned" if paid == bet.amount else "bet won at a price"
    gold.move(club, escrow, gold.BOOK, bet.amount, duel.cause, memo="bet at a price", again=True)
    gold.move(club, gold.BOOK, purse, paid, duel.cause, memo=memo, again=True)
    bet.paid = paid
    club.books.price_bets.save(bet)

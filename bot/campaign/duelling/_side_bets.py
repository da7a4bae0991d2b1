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
    gold.pay_at_a_price(club, duel.cause, bet.warband_id, bet.amount, paid)
    bet.paid = paid
    club.books.price_bets.save(bet)

"""Bets at the judge's fixed prices. The cog brings the odds, which take too long here."""

from bot.campaign import gold, limits
from bot.campaign.betting import pool_bets
from bot.campaign.club import Club, Refusal
from bot.campaign.duelling import challenges
from bot.store.betting import PriceBet
from bot.store.duelling import Duel
from bot.store.records import Kind
from bot.telling.duel_words import names
from rules.odds import Odds
from rules.stakes import prices, returns


def in_words(duel: Duel, bet: PriceBet) -> str:
    hero = names(duel.terms)[bet.side]
    return (
        f"{bet.amount} gc on {hero} {'dying' if bet.dies else 'winning'} at {bet.price / 100:.2f}"
    )


def _most_to_win(placed: list[PriceBet]) -> int:
    def profit(*won: tuple[int, bool]) -> int:
        return sum(returns(b.amount, b.price) - b.amount for b in placed if (b.side, b.dies) in won)

    both_die = profit((0, True), (1, True))
    return max(profit((0, False), (1, True)), profit((1, False), (0, True)), both_die)


def place(club: Club, duel_id: int, side: int, dies: bool, amount: int, odds: Odds | None) -> str:
    duel, mine = pool_bets.open_to_me(club, duel_id)
    price = (prices(odds).dies if dies else prices(odds).wins)[side] if odds else None
    if price is None:
        raise Refusal(
            "The judge lays no price on that: it is too sure, or cannot be. Try the pool."
        )
    bet = PriceBet(duel.id, mine.id, side, dies, limits.checked_gold(amount, "bet", 1), price)
    placed = [each for each in club.books.price_bets.on(duel.id) if each.warband_id == mine.id]
    challenges.need_modest(
        duel.settings.largest_stake, amount + pool_bets.riding_on(club, duel, mine)
    )
    if (most := _most_to_win([*placed, bet])) > (cap := duel.settings.most_from_the_judge):
        raise Refusal(
            f"You could then win {most} gc from the judge on this duel, and he risks {cap} at most."
            " Bet less, or use the pool."
        )
    gold.hold(club, mine, amount, duel.cause, "bet at a price", "Bet less.")
    club.books.price_bets.add(bet)
    club.card(Kind.DUEL, duel.id)
    club.log(f"Duel {duel.id}: {mine} puts {in_words(duel, bet)}.")
    left = gold.purse(club.books, mine.id).gold
    return (
        f"The judge takes {in_words(duel, bet)}, to return {returns(amount, price)} gc. You have"
        f" {left} gc left."
    )


def lone_pool_bet(club: Club, duel_id: int) -> tuple[int, int] | None:
    """The side and amount of his pool bet, if nobody has taken the other side."""
    _, mine = pool_bets.open_to_me(club, duel_id)
    pool = club.books.bets.on(duel_id)
    own = next((bet for bet in pool if bet.warband_id == mine.id), None)
    return (own.side, own.amount) if own and all(bet.side == own.side for bet in pool) else None


def take_the_price(club: Club, duel_id: int, odds: Odds | None) -> str:
    duel, mine = pool_bets.open_to_me(club, duel_id)
    if not (lone := lone_pool_bet(club, duel_id)):
        raise Refusal("You have no unmatched bet in that pool now. /bets shows what is riding.")
    (own,) = (bet for bet in club.books.bets.on(duel.id) if bet.warband_id == mine.id)
    club.books.bets.delete(own)
    purse = gold.treasury(mine.id)
    gold.move(club, gold.escrow(mine.id), purse, own.amount, duel.cause, "bet moved", again=True)
    return place(club, duel.id, lone[0], False, own.amount, odds)

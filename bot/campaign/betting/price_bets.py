"""Bets at the judge's fixed prices. The cog brings the odds, which take too long here."""

from bot.campaign import gold, limits
from bot.campaign.betting import pool_bets
from bot.campaign.betting._judges_limits import need_a_fair_size
from bot.campaign.club import Club, Refusal
from bot.campaign.duelling import challenges
from bot.store.betting import PriceBet
from bot.store.duelling import Duel
from bot.store.records import Kind
from bot.telling.duel_words import names
from rules.odds import Odds
from rules.stakes import prices, returns

# The bets, as (side, dies), that come true together: one hero kills the other, or both die.
_BEST_ENDINGS = ({(0, False), (1, True)}, {(1, False), (0, True)}, {(0, True), (1, True)})


def in_words(duel: Duel, bet: PriceBet) -> str:
    """Such as `10 gc on Ulf winning at 1.80`."""
    hero = names(duel.terms)[bet.side]
    doing = "dying" if bet.dies else "winning"
    return f"{bet.amount} gc on {hero} {doing} at {bet.price / 100:.2f}"


def _most_to_win_with(bet: PriceBet, placed: list[PriceBet]) -> int:
    """The most that these earlier bets can win in a duel that this one wins too."""

    def profit(ending: set[tuple[int, bool]]) -> int:
        won = (each for each in placed if (each.side, each.dies) in ending)
        return sum(returns(each.amount, each.price) - each.amount for each in won)

    return max(profit(ending) for ending in _BEST_ENDINGS if (bet.side, bet.dies) in ending)


def _price(odds: Odds | None, side: int, dies: bool) -> int | None:
    if odds is None:
        return None
    laid = prices(odds)
    return laid.dies[side] if dies else laid.wins[side]


def place(club: Club, duel_id: int, side: int, dies: bool, amount: int, odds: Odds | None) -> str:
    """Bet that the hero on this side wins or, with `dies`, that he dies."""
    duel, mine = pool_bets.open_to_me(club, duel_id)
    if duel.pool_only:
        raise Refusal(
            "The judge takes no bets on this duel, because a hero has already duelled since the"
            " last battle. Try the pool."
        )
    price = _price(odds, side, dies)
    if price is None:
        raise Refusal(
            "The judge takes no bets on that: it is almost certain, impossible, or too hard to"
            " work out. Try the pool."
        )
    limits.checked_gold(amount, "bet", least=1)
    bet = PriceBet(duel.id, mine.id, side=side, dies=dies, amount=amount, price=price)
    placed = [each for each in club.books.price_bets.on(duel.id) if each.warband_id == mine.id]
    challenges.need_modest(
        duel.settings.largest_stake, amount + pool_bets.riding_on(club, duel, mine)
    )
    cap = duel.settings.most_from_the_judge
    need_a_fair_size(amount, price, cap=cap, to_win_already=_most_to_win_with(bet, placed))
    gold.hold(club, mine, amount, duel.cause, "bet at a price", "Bet less.")
    club.books.price_bets.add(bet)
    club.card(Kind.DUEL, duel.id)
    club.log(f"Duel {duel.id}: {mine} puts {in_words(duel, bet)}.")
    left = gold.purse(club.books, mine.id).gold
    return (
        f"You bet {in_words(duel, bet)}. If you win, the judge pays {returns(amount, price)} gc."
        f" You have {left} gc left."
    )


def lone_pool_bet(club: Club, duel_id: int) -> tuple[int, int] | None:
    """The side and amount of his pool bet, if nobody has taken the other side."""
    _, mine = pool_bets.open_to_me(club, duel_id)
    pool = club.books.bets.on(duel_id)
    own = next((bet for bet in pool if bet.warband_id == mine.id), None)
    if own is None or any(bet.side != own.side for bet in pool):
        return None
    return own.side, own.amount


def take_the_price(club: Club, duel_id: int, odds: Odds | None) -> str:
    """Move his unmatched bet out of the pool, and place it at the judge's price."""
    duel, mine = pool_bets.open_to_me(club, duel_id)
    if not lone_pool_bet(club, duel_id):
        raise Refusal(
            "Only a pool bet that nobody has bet against can be moved. /bets shows your bets."
        )
    (own,) = (bet for bet in club.books.bets.on(duel.id) if bet.warband_id == mine.id)
    club.books.bets.delete(own)
    purse = gold.treasury(mine.id)
    gold.move(club, gold.escrow(mine.id), purse, own.amount, duel.cause, "bet moved", again=True)
    return place(club, duel.id, own.side, dies=False, amount=own.amount, odds=odds)

"""The sizes of bet that the judge takes at a price, on a duel or a fixture alike."""

from bot.campaign.club import Refusal
from rules.stakes import largest_bet, least_bet


def need_a_fair_size(amount: int, price: int, *, cap: int, to_win_already: int) -> None:
    """Refuse a bet that can win nothing, or that could take its punter's profit past the cap.

    `to_win_already` is the most that his earlier bets on the same event can win along with it.
    """
    least = least_bet(price)
    largest = largest_bet(price, cap - to_win_already)
    limit = f"You can win at most {cap} gc from the judge on one duel or game."
    if largest < least:
        raise Refusal(f"{limit} He takes no more from you at this price. Use the pool.")
    if amount > largest:
        raise Refusal(f"{limit} At {price / 100:.2f} you can bet up to {largest} gc.")
    if amount < least:
        raise Refusal(
            f"At {price / 100:.2f}, {amount} gc would win nothing, since winnings are rounded down."
            f" Bet at least {least} gc."
        )

"""Who is betting: a warband, or an onlooker with a punter's purse."""

from collections.abc import Iterable

from bot.campaign import gold, limits
from bot.campaign.changes import changing
from bot.campaign.club import Club, Refusal
from bot.campaign.roster import warbands
from bot.store.records import Cause, Step
from bot.store.roster import Warband


class NoPurse(Refusal):
    def __init__(self, club: Club, steps: Iterable[Step] = ()) -> None:
        crowns = club.settings.punters_purse
        offer = f" Or bet from a punter's purse of {crowns} gc." if crowns else ""
        text = f"You have no warband here yet: /goat musters one.{offer}"
        super().__init__(
            text, steps=(list(steps) or [Step("Take a purse", "purse")]) * bool(crowns)
        )


def mine_if_any(club: Club) -> Warband | None:
    return club.my_warband() or club.books.warbands.purse_of(club.visit.user_id)


def mine(club: Club) -> Warband:
    if punter := mine_if_any(club):
        return punter
    raise NoPurse(club)


def take_purse(club: Club) -> Warband:
    """Once a season, and only with no warband. It goes by a number: no name is stored."""
    if punter := mine_if_any(club):
        return punter
    onlookers, crowns = club.books.warbands.onlookers(), club.settings.punters_purse
    if not crowns:
        raise NoPurse(club)
    if any(each.leaver_mark == warbands.leaver_mark(club) for each in onlookers):
        raise Refusal("You seem to have had a purse this season. /goat musters a warband.")
    if club.books.warbands.next_id() > limits.MOST_FOUNDED:
        raise Refusal(f"A season holds {limits.MOST_FOUNDED} foundings. Ask for a new season.")
    purse = Warband(f"Punter {len(onlookers) + 1}", "", club.visit.user_id, True, onlooker=True)
    club.books.warbands.add(purse)
    gold.move(club, gold.OUTSIDE, gold.treasury(purse.id), crowns, "a punter's purse", "taken")
    club.log(f"{purse} takes a purse of {crowns} gc.")
    return purse


def score(club: Club, punter_id: int, cause: Cause, staked: int, paid: int, times: int = 1) -> None:
    """Put a settled bet on his record or, with `times` -1, take it off. A refund is no result."""
    with changing(club, punter := club.warband(punter_id), cause):
        punter.bets_won += times * (paid > staked)
        punter.bets_lost += times * (paid < staked)
        punter.bets_net += times * (paid - staked)

"""Who is betting: a warband, or an onlooker with a punter's purse."""

from collections.abc import Iterable

from bot.campaign import gold, limits
from bot.campaign.changes import changing
from bot.campaign.club import Club, Refusal
from bot.campaign.roster import warbands
from bot.store.records import Cause, Step
from bot.store.roster import Warband


class NoPurse(Refusal):
    """The visitor has nothing to bet with. `steps` replace its offer of a purse."""

    def __init__(self, club: Club, steps: Iterable[Step] = ()) -> None:
        text = "You have no warband here yet: /goat musters one."
        offers = []
        if crowns := club.settings.punters_purse:
            text += f" Or bet from a punter's purse of {crowns} gc."
            offers = list(steps) or [Step("Take a purse", "purse")]
        super().__init__(text, steps=offers)


def mine_if_any(club: Club) -> Warband | None:
    """What the visitor bets from: his warband, or else his punter's purse."""
    return club.my_warband() or club.books.warbands.purse_of(club.visit.user_id)


def mine(club: Club) -> Warband:
    """As `mine_if_any`, but raises `NoPurse` if he has neither."""
    if punter := mine_if_any(club):
        return punter
    raise NoPurse(club)


def all_mine(club: Club) -> list[Warband]:
    """The visitor's warband, and any purse that he took before it and that may still have bets."""
    found = club.my_warband(), club.books.warbands.purse_of(club.visit.user_id)
    return list({each.id: each for each in found if each}.values())


def take_purse(club: Club) -> Warband:
    """Once a season, and only with no warband. It goes by a number: no name is stored."""
    if punter := mine_if_any(club):
        return punter
    onlookers = club.books.warbands.onlookers()
    crowns = club.settings.punters_purse
    if not crowns:
        raise NoPurse(club)
    if any(each.leaver_mark == warbands.leaver_mark(club) for each in onlookers):
        raise Refusal("You seem to have had a purse this season. /goat musters a warband.")
    if club.books.warbands.next_id() > limits.MOST_FOUNDED:
        raise Refusal(f"A season holds {limits.MOST_FOUNDED} foundings. Ask for a new season.")
    name = f"Punter {len(onlookers) + 1}"
    purse = Warband(name, type="", owner_id=club.visit.user_id, retired=True, onlooker=True)
    club.books.warbands.add(purse)
    gold.move(club, gold.OUTSIDE, gold.treasury(purse.id), crowns, "a punter's purse", "taken")
    club.log(f"{purse} takes a purse of {crowns} gc.")
    return purse


def score(club: Club, punter_id: int, cause: Cause, staked: int, paid: int, times: int = 1) -> None:
    """Put a settled bet on his record or, with `times` -1, take it off. A refund is no result."""
    punter = club.warband(punter_id)
    with changing(club, punter, cause):
        if paid > staked:
            punter.bets_won += times
        elif paid < staked:
            punter.bets_lost += times
        punter.bets_net += times * (paid - staked)

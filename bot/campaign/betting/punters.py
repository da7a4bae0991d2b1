"""Who is betting: a warband, or an onlooker with a punter's purse."""

from collections.abc import Iterable
from dataclasses import replace

from bot.campaign import gold, limits
from bot.campaign.betting import _onlookers_names
from bot.campaign.changes import changing
from bot.campaign.club import Club, Refusal
from bot.campaign.roster import warbands
from bot.store.records import Cause, Step
from bot.store.roster import Warband

_CHOOSE_A_NAME = Step("Choose another name", "purse-name")


class NoPurse(Refusal):
    """The visitor has nothing to bet with.

    `steps` replace its offer of a purse under his own name, and `naming` that under another.
    """

    def __init__(
        self, club: Club, steps: Iterable[Step] = (), naming: Step = _CHOOSE_A_NAME
    ) -> None:
        text = "You have no warband here yet. You can muster one from /goat."
        offers = []
        if crowns := club.settings.punters_purse:
            text += f" Or bet as an onlooker, from a betting purse of {crowns} gc."
            offers = list(steps) or [Step("Take a purse", "purse")]
            if name := _onlookers_names.suggested(club):
                offers = [replace(step, label=f"{step.label} · as {name}") for step in offers]
            offers.append(naming)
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


def take_purse(club: Club, name: str = "") -> Warband:
    """Once a season, and only with no warband. With no `name`, it goes by a number."""
    if punter := mine_if_any(club):
        return punter
    onlookers = club.books.warbands.onlookers()
    crowns = club.settings.punters_purse
    if not crowns:
        raise NoPurse(club)
    if any(each.leaver_mark == warbands.leaver_mark(club) for each in onlookers):
        raise Refusal(
            "You seem to have had a betting purse this season already. You can muster a warband"
            " from /goat."
        )
    if club.books.warbands.next_id() > limits.MOST_FOUNDED:
        raise Refusal(
            f"A season has room for {limits.MOST_FOUNDED} warbands and betting purses. Ask an"
            " organiser for a new season."
        )
    name = _onlookers_names.free(club, name) if name else _onlookers_names.numbered(club.books)
    purse = Warband(name, type="", owner_id=club.visit.user_id, retired=True, onlooker=True)
    club.books.warbands.add(purse)
    gold.move(club, gold.OUTSIDE, gold.treasury(purse.id), crowns, "a punter's purse", "taken")
    club.log(f"{purse} takes a betting purse of {crowns} gc.")
    return purse


def suggested_name(club: Club) -> str:
    """The name of the visitor's purse or, before he has one, his display name."""
    purse = club.books.warbands.purse_of(club.visit.user_id)
    return purse.name if purse else _onlookers_names.suggested(club)


def go_by(club: Club, name: str) -> Warband:
    """Take a purse under this name, or rename the one that he has."""
    purse = club.books.warbands.purse_of(club.visit.user_id)
    if purse is None and club.my_warband():
        raise Refusal("You lead a warband now, and bet under its name.")
    if purse is None:
        return take_purse(club, name)
    if name:
        _onlookers_names.change(club.books, purse, _onlookers_names.free(club, name, purse))
    else:
        _onlookers_names.erase(club.books, club.visit.user_id)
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

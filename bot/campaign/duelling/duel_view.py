"""All that a duel's card shows."""

from dataclasses import dataclass, field

from bot.campaign.club import Club, Refusal
from bot.campaign.duelling import _fear, champion, duels, one_paid_duel
from bot.campaign.roster import new_captains
from bot.campaign.views import Waiting, Warbands, named, waiting
from bot.store.betting import Bet, PriceBet
from bot.store.duelling import OFFERS, Bout, Duel
from bot.store.records import Kind
from bot.store.roster import Warband, Warrior


@dataclass(frozen=True)
class DuelView:
    duel: Duel
    warbands: Warbands
    bets: list[Bet]
    bout: Bout | None
    takes_bets: bool
    spared_fear: str | None
    leaderless: list[int]
    waiting: Waiting | None = None
    price_bets: list[PriceBet] = field(default_factory=list)
    heroes: list[Warrior] = field(default_factory=list)
    """As they are now."""
    champion: int | None = None
    """The side that holds the title."""
    beats_left: int = 0
    """How much of its result is still to be told."""
    honour: tuple[int, ...] = ()
    """The sides that earn nothing from it but the stakes."""
    watchmen: list[Warband] = field(default_factory=list)
    """Those who may yet volunteer for a trial."""


def duel(club: Club, duel_id: int) -> DuelView:
    row, bets = club.books.duels.get(duel_id), club.books.bets.on(duel_id)
    bout = club.books.bouts.of(duel_id)
    leaderless = [
        id
        for id, fate in zip(row.warbands, bout.outcome.fates if bout else (), strict=False)
        if fate.status.gone and new_captains.wanted_by(club, club.warband(id))
    ]
    laid = club.books.price_bets.on(duel_id)
    backers = [bet.warband_id for bet in bets] + [bet.warband_id for bet in laid]
    warbands = named(club, [*row.warbands, *backers])
    heroes = [club.books.heroes.get(id) for id in row.heroes]
    holder = None if bout or row.practice else champion.holder(club)
    return DuelView(
        row,
        warbands,
        bets,
        bout,
        duels.takes_bets(row),
        _fear.spared_fear(club, row) if row.state in OFFERS else None,
        leaderless,
        waiting(club, Kind.DUEL, duel_id) if row.report else None,
        laid,
        heroes,
        next((side for side, hero in enumerate(heroes) if hero is holder), None),
        honour=row.honour if bout else one_paid_duel.unpaid_sides(club, row),
    )


def fought(club: Club, duel_id: int) -> DuelView:
    view = duel(club, duel_id)
    if view.bout is None:
        raise Refusal(f"Duel {duel_id} has not been fought, so its dice are still sealed.")
    return view

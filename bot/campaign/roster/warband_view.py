"""All that a warband's card shows."""

from dataclasses import dataclass, field, replace

from bot.campaign import gold, lookups
from bot.campaign.club import Club
from bot.campaign.events.kinds import Card
from bot.campaign.roster import edits, leaders, whole
from bot.campaign.views import Warbands, named
from bot.store.edits import RosterEdit
from bot.store.records import Kind
from bot.store.roster import Warband, Warrior
from rules.roster.rating import warnings


@dataclass(frozen=True)
class WarbandView:
    """A warband and its warriors, and what the one who is looking may do with them."""

    warband: Warband
    purse: gold.Purse
    heroes: list[Warrior]
    captain: Warrior | None
    captors: Warbands
    has_slip: bool
    now: float
    captives: list[tuple[Warrior, Warband]] = field(default_factory=list)
    """Those whom it holds."""
    groups: list[Warrior] = field(default_factory=list)
    rating: int = 0
    warnings: list[str] = field(default_factory=list)
    editable: bool = False
    """Whether it is shown privately to its own player, in the running season."""
    undo: RosterEdit | None = None
    market: bool = False
    """Whether it has fought, and so must roll for rare items."""


def warband(club: Club, warband_id: int) -> WarbandView:
    """As anybody may see it."""
    row = club.warband(warband_id)
    heroes = club.books.heroes.of(warband_id)
    roster = whole.roster_of(club, row)
    held = club.books.heroes.held_by(row.id)
    return WarbandView(
        warband=row,
        purse=gold.purse(club.books, row.id),
        heroes=heroes,
        captain=leaders.captain(club, row),
        captors=named(club, (hero.captor_id for hero in heroes if hero.captor_id)),
        has_slip=bool(club.books.changes.slip(row.id, 1)),
        now=club.now,
        captives=[(captive, club.warband(captive.warband_id)) for captive in held],
        groups=[each for each in club.books.heroes.with_henchmen(row.id) if each.is_group],
        rating=roster.rating,
        warnings=warnings(roster.heroes, roster.henchmen, row.type),
    )


def warband_named(club: Club, name: str | None) -> WarbandView:
    """By name, or the visitor's own."""
    return warband_for_visitor(club, lookups.find_warband(club, name).id)


def warband_for_visitor(club: Club, warband_id: int) -> WarbandView:
    """With what its own player may do, if that is who is looking."""
    view = warband(club, warband_id)
    if club.campaign.ended_at or not club.acts_for(warband_id):
        return view
    fought = bool(club.books.sides.fought_by(warband_id, 1))
    return replace(view, editable=True, undo=edits.undoable(club, warband_id), market=fought)


class WarbandCard(Card):
    kind = Kind.WARBAND

    def view(self, club: Club, ref: int) -> WarbandView:
        return warband(club, ref)

"""All that a warband's card shows."""

from dataclasses import dataclass, field, replace

from bot.campaign import gold, lookups
from bot.campaign.club import Club
from bot.campaign.events.kinds import Card
from bot.campaign.roster import edits, hired_swords, leaders, new_captains, spells, whole
from bot.campaign.views import Warbands, named
from bot.store.edits import RosterEdit
from bot.store.records import Kind, Step
from bot.store.roster import Warband, Warrior
from rules.catalogue import entries
from rules.roster.classes import counted_as
from rules.roster.rating import rating, warnings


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
    entries: dict[int, tuple[str, ...]] = field(default_factory=dict)
    """By a warrior's id: his gear and skills, with those that his class gives."""
    classes: dict[int, str] = field(default_factory=dict)
    """By a group's id: its number and class, such as `1 Rat Ogre`."""
    captain_fee: int | None = None
    questions: list[Step] = field(default_factory=list)
    """For its own player: a caster's missing spells, or an unknown hired sword's upkeep."""


def warband(club: Club, warband_id: int) -> WarbandView:
    """As anybody may see it."""
    row = club.warband(warband_id)
    catalogue = club.catalogue
    everyone = club.books.heroes.with_henchmen(warband_id)
    heroes = [each for each in everyone if not each.is_group]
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
        groups=[each for each in everyone if each.is_group],
        rating=rating(roster.heroes, roster.henchmen, row.type, catalogue),
        warnings=warnings(roster.heroes, roster.henchmen, row.type, catalogue),
        entries={
            each.id: entries(each.hero, row.type, catalogue=catalogue)
            for each in everyone
            if not each.status.gone
        },
        classes={
            each.id: counted_as(each.count, each.hero.unit, row.type, catalogue)
            for each in everyone
            if each.count
        },
        captain_fee=new_captains.fee(row, catalogue),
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
    return replace(
        view,
        editable=True,
        undo=edits.undoable(club, warband_id),
        market=fought,
        questions=questions(club, warband_id),
    )


def questions(club: Club, warband_id: int) -> list[Step]:
    """A button for each thing that its roster lacks and only its player can give."""
    steps = []
    for warrior in whole.warriors(club, warband_id):
        if question := hired_swords.question_about(warrior):
            steps.append(question)
        elif not warrior.is_group and spells.lacking(club, warrior):
            steps.append(Step(f"Roll the spells of {warrior}", "spells", (warrior.id,)))
    return steps


class WarbandCard(Card):
    """The public card that a founding posts."""

    kind = Kind.WARBAND

    def view(self, club: Club, ref: int) -> WarbandView:
        return warband(club, ref)

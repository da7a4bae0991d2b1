"""A player's home card: his warband at a glance, and all that waits on him."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass

from bot.campaign import gold
from bot.campaign.betting import punters
from bot.campaign.club import Club, Refusal
from bot.campaign.duelling import champion
from bot.campaign.events import kinds
from bot.campaign.events.agreement import Agreed
from bot.campaign.events.kinds import Chore
from bot.campaign.games import fixture_links
from bot.campaign.organising import recommended
from bot.campaign.outlaws import way_back
from bot.campaign.roster import carrying_over, leaders, mustering, new_captains, whole
from bot.store.betting import Fixture
from bot.store.campaigns import Settings
from bot.store.records import Step
from bot.store.roster import Warband, Warrior
from rules.injuries import Status
from rules.roster.rating import rating, size


@dataclass(frozen=True)
class Glance:
    """A warband in the few figures that head the home card."""

    warband: Warband
    purse: gold.Purse
    rating: int
    warriors: int
    captain: Warrior | None
    champion: Warrior | None
    """If he is one of its own."""
    next_game: Fixture | None = None
    next_opponents: tuple[Warband, ...] = ()


@dataclass(frozen=True)
class SetUp:
    """All that an organiser's set-up page shows."""

    settings: Settings
    channels: list[int]
    """Those lately used."""


def set_up(club: Club) -> SetUp:
    """What an organiser's set-up page needs, to check the bot's place in his server."""
    club.need_organiser()
    return SetUp(club.settings, [club.here, *club.books.posts.channels_lately()])


@dataclass(frozen=True)
class Home:
    """All that the home card shows."""

    glance: Glance | None
    """None with no warband and no punter's purse."""
    chores: list[Chore]
    left_behind: Warband | None
    is_organiser: bool
    offers_house_rules: bool
    set_up: SetUp | None = None
    house_rules: Sequence[recommended.HouseRule] = ()
    """Those that it offers."""
    mustering: bool = False
    """Whether he has a half-built muster."""


def home(club: Club) -> Home:
    """All that `/goat` shows to this visitor."""
    mine = punters.mine_if_any(club)
    has_warband = mine is not None and not mine.onlooker
    chores: list[Chore] = []
    for punter in punters.all_mine(club):
        for event in kinds.events():
            chores += event.chores(club, punter.id)
    if mine and has_warband:
        chores += _housekeeping(club, mine)
    if club.is_organiser:
        for event in kinds.events():
            if isinstance(event, Agreed):
                chores += event.referrals(club)
    # An organiser may be a party to what is referred to him, and needs its card only once.
    once = {(chore.step.action, chore.step.keys): chore for chore in chores}
    house_rules = recommended.on_offer(club) if club.is_organiser else []
    return Home(
        glance=_glance(club, mine) if mine else None,
        chores=list(once.values()),
        left_behind=None if has_warband else carrying_over.left_behind(club),
        mustering=not has_warband and mustering.half_built(club) is not None,
        is_organiser=club.is_organiser,
        offers_house_rules=bool(house_rules),
        house_rules=house_rules,
        set_up=set_up(club) if club.is_organiser else None,
    )


def _glance(club: Club, warband: Warband) -> Glance:
    heroes, groups = whole.split(whole.warriors(club, warband.id))
    holder = champion.holder(club)
    next_game = next(iter(fixture_links.ahead_of(club, warband.id)), None)
    players = next_game.warbands if next_game else ()
    return Glance(
        warband=warband,
        purse=gold.purse(club.books, warband.id),
        rating=rating(heroes, groups, warband.type, club.catalogue),
        warriors=size(heroes, groups),
        captain=leaders.captain(club, warband),
        champion=holder if holder and holder.warband_id == warband.id else None,
        next_game=next_game,
        next_opponents=tuple(club.warband(id) for id in players if id != warband.id),
    )


def _housekeeping(club: Club, warband: Warband) -> list[Chore]:
    """What waits on a warband's player, and belongs to no event."""
    warriors = whole.warriors(club, warband.id)
    chores = []
    if new_captains.wanted_by(club, warband):
        fee = new_captains.fee(warband, club.catalogue)
        hire = Step(f"Hire a new captain · {fee} gc", "captain", (warband.id,))
        chores.append(Chore("Nobody leads your warband.", hire))
    if owed := [str(warrior) for warrior in warriors if warrior.advances_owed > 0]:
        chores.append(Chore(f"An advance is due: {', '.join(owed)}.", Step("Advances", "advances")))
    chores += [
        Chore(
            f"{warrior} must fight in the pits, at the table.",
            Step(f"The pits · {warrior}", "pits", (warrior.id,)),
        )
        for warrior in warriors
        if warrior.status is Status.PITS
    ]
    with contextlib.suppress(Refusal):
        way_back.case_of(club, warband)  # refuses a warband that has no plea to make
        chores.append(
            Chore("You can ask the Watch for a pardon.", Step("Fine or trial", "way-back"))
        )
    if club.books.changes.slip(warband.id, 1):
        chores.append(Chore("There are changes to copy to your roster.", Step("To copy", "slip")))
    return chores

"""What the home card's forms offer: whom to challenge or report, and what to bet on."""

from dataclasses import dataclass

from bot.campaign import gold, lookups
from bot.campaign.betting import punters
from bot.campaign.club import Club, Refusal
from bot.campaign.duelling import challenges, duels
from bot.campaign.games import battles
from bot.campaign.roster import availability, leaders
from bot.store.betting import Fixture
from bot.store.duelling import Duel
from bot.store.roster import Warband, Warrior


def of_mine(club: Club, to_duel: bool) -> list[Warband]:
    """The other players' warbands. One that is away cannot be challenged."""
    mine = club.mine()
    others = (w for w in club.books.warbands.playing() if w.owner_id and w is not mine)
    return [warband for warband in others if not (to_duel and warband.away)]


@dataclass(frozen=True)
class Duellists:
    """Whom the challenge form offers on each side."""

    mine: list[Warrior]
    theirs: list[Warrior]
    """The captain first, in each."""
    gold: int
    led_by_the_captain: bool = False
    """Whether the first of `mine` is the captain, who may be unfit."""


def duellists(club: Club, rival_id: int) -> Duellists:
    """The heroes of each side who are fit to duel. A `rival_id` of 0 asks for practice."""

    def fit(warband: Warband) -> list[Warrior]:
        living = lookups.living(club, warband.id)
        heroes = [w for w in living if not availability.unfit(club, w, practice=not rival_id)]
        if not heroes:
            raise Refusal(f"{warband} has no hero who is fit to duel now. /goat shows what waits.")
        leader = leaders.captain(club, warband)
        return sorted(heroes, key=lambda hero: hero is not leader)

    mine = club.mine()
    theirs = fit(club.warband(rival_id)) if rival_id else []
    heroes = fit(mine)
    return Duellists(
        mine=heroes,
        theirs=theirs,
        gold=gold.purse(club.books, mine.id).gold,
        led_by_the_captain=heroes[0] is leaders.captain(club, mine),
    )


@dataclass(frozen=True)
class Game:
    """Whom the report form offers as opponents."""

    mine: Warband
    rivals: list[Warband]
    lawmen: set[int]
    """Those of them that are the authorities."""


def game(club: Club, rival_ids: list[int]) -> Game:
    """The sides of a game that the visitor is about to report."""
    mine = club.mine()
    rivals = [club.warband(id) for id in rival_ids if id != mine.id]
    for rival in rivals:
        challenges.player_of(club, rival.id)  # refuses a warband that has no player
    lawmen = {
        w.id for w in (mine, *rivals) if battles.is_authority(w, club.settings, club.catalogue)
    }
    return Game(mine, rivals, lawmen)


def open_books(club: Club) -> tuple[list[Duel], list[tuple[Fixture, list[Warband]]]]:
    """The duels and fixtures that this player can bet on."""
    mine = punters.mine_if_any(club)
    my_id = mine.id if mine else None
    open_duels = [
        duel
        for duel in club.books.duels.open()
        if duels.takes_bets(duel) and my_id not in duel.warbands
    ]
    if not club.settings.side_bets:
        return open_duels, []
    open_fixtures = [
        (fixture, [club.warband(id) for id in fixture.warbands])
        for fixture in club.books.fixtures.open()
        if fixture.takes_bets and my_id not in fixture.warbands
    ]
    return open_duels, open_fixtures

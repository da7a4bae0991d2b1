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
    mine = club.mine()
    others = (w for w in club.books.warbands.playing() if w.owner_id and w is not mine)
    return [warband for warband in others if not (to_duel and warband.away)]


@dataclass(frozen=True)
class Duellists:
    mine: list[Warrior]
    theirs: list[Warrior]
    """The captain first, in each."""
    gold: int


def duellists(club: Club, rival_id: int) -> Duellists:
    """0 is the house champion, for practice."""

    def fit(warband: Warband) -> list[Warrior]:
        heroes = [
            w
            for w in lookups.living(club, warband.id)
            if not availability.unfit(club, w, not rival_id)
        ]
        if not heroes:
            raise Refusal(f"{warband} has no hero who is fit to duel now. /goat shows what waits.")
        leader = leaders.captain(club, warband)
        return sorted(heroes, key=lambda hero: hero is not leader)

    mine = club.mine()
    theirs = fit(club.warband(rival_id)) if rival_id else []
    return Duellists(fit(mine), theirs, gold.purse(club.books, mine.id).gold)


@dataclass(frozen=True)
class Game:
    mine: Warband
    rivals: list[Warband]
    lawmen: set[int]
    """Those of them that are the authorities."""


def game(club: Club, rival_ids: list[int]) -> Game:
    mine = club.mine()
    rivals = [club.warband(id) for id in rival_ids if id != mine.id]
    for rival in rivals:
        challenges.player_of(club, rival.id)
    lawmen = {w.id for w in (mine, *rivals) if battles.is_authority(w, club.settings)}
    return Game(mine, rivals, lawmen)


def open_books(club: Club) -> tuple[list[Duel], list[tuple[Fixture, list[Warband]]]]:
    """The duels and fixtures that this player can bet on."""
    mine = punters.mine_if_any(club)
    me = mine.id if mine else 0
    fixtures = club.books.fixtures.open() if club.settings.side_bets else []
    return (
        [
            duel
            for duel in club.books.duels.open()
            if duels.takes_bets(duel) and me not in duel.warbands
        ],
        [
            (f, list(map(club.warband, f.warbands)))
            for f in fixtures
            if f.takes_bets and me not in f.warbands
        ],
    )

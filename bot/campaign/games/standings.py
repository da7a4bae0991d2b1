"""The standings: the league table, and the best duellists, purses and punters."""

from dataclasses import dataclass, field

from bot.campaign import gold
from bot.campaign.club import Club
from bot.campaign.duelling import champion
from bot.campaign.events.kinds import Card
from bot.campaign.games import league
from bot.campaign.tavern import awards
from bot.campaign.views import Warbands
from bot.store.records import Kind
from bot.store.roster import Warband, Warrior
from bot.telling.page import Page

_RANKED = 10


@dataclass(frozen=True)
class StandingsView:
    """All that the standings show."""

    season: int
    final: bool
    duellists: list[Warrior]
    purses: list[tuple[Warband, int]]
    punters: list[Warband]
    warbands: Warbands
    table: list[league.Line] = field(default_factory=list)
    champion: Warrior | None = None
    awards: Page | None = None
    """Once the season has ended."""


def standings(club: Club) -> StandingsView:
    """The standings as they are now, or as the season ended."""
    books = club.books
    warbands = books.warbands.all()
    balances = books.journal.balances()

    def worth(id: int) -> int:
        return sum(balances.get(name(id), 0) for name in (gold.treasury, gold.escrow, gold.debt))

    purses = [(warband, worth(warband.id)) for warband in warbands if not warband.retired]
    punters = [warband for warband in warbands if warband.bets_won or warband.bets_lost]
    table = league.table(club)
    return StandingsView(
        season=books.campaign.season,
        final=books.campaign.ended_at is not None,
        duellists=books.heroes.best(_RANKED),
        purses=sorted(purses, key=lambda purse: -purse[1])[:_RANKED],
        punters=sorted(punters, key=lambda warband: -warband.bets_net)[:_RANKED],
        warbands={warband.id: warband for warband in warbands},
        table=table,
        champion=champion.holder(club),
        awards=awards.page(club, table) if books.campaign.ended_at else None,
    )


class FinalStandings(Card):
    """The card that is posted when a season ends."""

    kind = Kind.SEASON

    def view(self, club: Club, ref: int) -> StandingsView:
        return standings(club)

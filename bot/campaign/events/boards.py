"""Cards that show how things stand, and are no event."""

from bot.campaign import views
from bot.campaign.club import Club
from bot.campaign.events.kinds import Card
from bot.store.records import Kind


class WarbandCard(Card):
    kind = Kind.WARBAND

    def view(self, club: Club, ref: int) -> views.WarbandView:
        return views.warband(club, ref)


class FinalStandings(Card):
    kind = Kind.SEASON

    def view(self, club: Club, ref: int) -> views.StandingsView:
        return views.standings(club)

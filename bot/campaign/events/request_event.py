"""The request as a kind of event."""

from bot.campaign import views
from bot.campaign.club import Club
from bot.campaign.events import requests
from bot.campaign.events.kinds import Chore, Event
from bot.store.agreements import Request
from bot.store.records import Kind


class RequestEvent(Event[Request]):
    """A request waits for a second player, until the club's expiry time has passed."""

    kind = Kind.REQUEST

    def find(self, club: Club, ref: int) -> Request:
        return club.books.requests.get(ref)

    def view(self, club: Club, ref: int) -> views.RequestView:
        return views.request(club, self.find(club, ref))

    def parties(self, club: Club, row: Request) -> list[int]:
        return [row.asker_id, *row.seconders]

    def open(self, club: Club) -> list[Request]:
        return club.books.requests.open()

    def line(self, club: Club, row: Request) -> str:
        return f"{club.warband(row.asker_id)} asks to {row.words}"

    def chores(self, club: Club, warband_id: int) -> list[Chore]:
        return [
            Chore.on_card(f"{self.line(club, row)}.", f"Answer · {row.words}", self.kind, row.id)
            for row in self.open(club)
            if warband_id in row.seconders
        ]

    def unfinished(self, club: Club, warband_id: int) -> list[str]:
        """A request keeps nobody from retiring, though its event may."""
        return []

    def time_is_up(self, club: Club, row: Request) -> None:
        if row.state.open:
            requests.close(club, row, "Nobody agreed in time.")

    def call_off(self, club: Club, row: Request, why: str) -> None:
        requests.close(club, row, why)

"""A hero's captivity, and an offer of ransom for him, as kinds of event."""

from bot.campaign import views
from bot.campaign.captivity import captives
from bot.campaign.captivity.captive_views import CaptiveView
from bot.campaign.club import Club
from bot.campaign.events.kinds import Chore, Event
from bot.campaign.outlaws import handing_in
from bot.store.records import Kind
from bot.store.roster import Warrior


class CaptiveEvent(Event[Warrior]):
    """It goes by the hero's own number, and its reminder by that number's negative."""

    kind = Kind.CAPTIVE

    def find(self, club: Club, ref: int) -> Warrior:
        return club.books.heroes.get(ref)

    def view(self, club: Club, ref: int) -> CaptiveView:
        row = self.find(club, ref)
        warbands = views.named(club, self.parties(club, row))
        free_at, wanted = (
            club.books.deadline(self.kind, ref),
            handing_in.is_worth_handing_in(club, row),
        )
        return CaptiveView(row, warbands, free_at, wanted)

    def comes_due(self, club: Club, ref: int) -> None:
        if ref < 0:
            captives.remind(club, -ref)
        else:
            super().comes_due(club, ref)

    def parties(self, club: Club, row: Warrior) -> list[int]:
        return [row.warband_id, *filter(None, [row.captor_id])]

    def open(self, club: Club) -> list[Warrior]:
        return club.books.heroes.captives()

    def line(self, club: Club, row: Warrior) -> str:
        owner, captor = map(club.warband, self.parties(club, row))
        return f"Captive {row.id}: {row} of {owner}, held by {captor}"

    def time_is_up(self, club: Club, row: Warrior) -> None:
        captives.walk_free(club, row.id)

    def call_off(self, club: Club, row: Warrior, why: str) -> None:
        captives.set_free(club, row)

    def review(self, club: Club, warband_ids: set[int]) -> None:
        for warrior in list(club.books.heroes.saved.values()):
            captives.keep_time(club, warrior)

    def chores(self, club: Club, warband_id: int) -> list[Chore]:
        return [
            Chore.on_card(
                f"You hold {row} captive."
                if row.captor_id == warband_id
                else f"{row} is a captive, and can be ransomed.",
                f"Captive {row}",
                self.kind,
                row.id,
            )
            for row in self.open(club)
            if warband_id in self.parties(club, row)
        ]

    def unfinished(self, club: Club, warband_id: int) -> list[str]:
        """Its captives walk free."""
        return []

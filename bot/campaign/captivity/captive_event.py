"""A hero's captivity as a kind of event."""

from bot.campaign import views
from bot.campaign.captivity import captives
from bot.campaign.captivity.captive_views import CaptiveView
from bot.campaign.club import Club
from bot.campaign.events.kinds import Chore, Event
from bot.campaign.outlaws import handing_in
from bot.store.records import Kind
from bot.store.roster import Warrior


class CaptiveEvent(Event[Warrior]):
    """A captivity goes by the hero's own number, and its reminder by that number's negative."""

    kind = Kind.CAPTIVE

    def find(self, club: Club, ref: int) -> Warrior:
        return club.books.heroes.get(ref)

    def view(self, club: Club, ref: int) -> CaptiveView:
        row = self.find(club, ref)
        claims = [claim.id for claim in club.books.bounties.open() if claim.hero_id == ref]
        return CaptiveView(
            captive=row,
            warbands=views.named(club, self.parties(club, row)),
            free_at=club.books.deadline(self.kind, ref),
            wanted=handing_in.is_worth_handing_in(club, row),
            captors_rules=captives.captors_rules(club, row),
            claim_id=claims[0] if claims else None,
        )

    def comes_due(self, club: Club, ref: int) -> None:
        if ref < 0:
            captives.remind(club, -ref)
        else:
            super().comes_due(club, ref)

    def parties(self, club: Club, row: Warrior) -> list[int]:
        if row.captor_id is None:
            return [row.warband_id]
        return [row.warband_id, row.captor_id]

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
        chores = []
        for captive in self.open(club):
            if captive.captor_id == warband_id:
                text = f"You hold {captive} captive."
            elif captive.warband_id == warband_id:
                text = f"{captive} is a captive, and can be ransomed."
            else:
                continue
            chores.append(Chore.on_card(text, f"Captive {captive}", self.kind, captive.id))
        return chores

    def unfinished(self, club: Club, warband_id: int) -> list[str]:
        """None, since its captives simply walk free."""
        return []

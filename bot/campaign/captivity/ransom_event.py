"""An offer of ransom as a kind of event."""

from bot.campaign import views
from bot.campaign.captivity import ransoms
from bot.campaign.captivity.captive_views import RansomView
from bot.campaign.club import Club
from bot.campaign.events.agreement import Agreed
from bot.store.agreements import Agreement
from bot.store.captivity import Ransom
from bot.store.posts import Post
from bot.store.records import Kind, Stage


class RansomEvent(Agreed[Ransom]):
    """An offer, which is paid if the other player agrees, and otherwise lapses."""

    kind = Kind.RANSOM
    is_offer = True
    whose_turn = "That is for the player of {} to answer."

    def find(self, club: Club, ref: int) -> Ransom:
        return club.books.ransoms.get(ref)

    def view(self, club: Club, ref: int) -> RansomView:
        row = self.find(club, ref)
        warbands = views.named(club, self.parties(club, row))
        return RansomView(row, warbands, club.books.heroes.get(row.hero_id))

    def parties(self, club: Club, row: Ransom) -> list[int]:
        return [club.books.heroes.get(row.hero_id).warband_id, row.captor_id]

    def open(self, club: Club) -> list[Ransom]:
        return club.books.ransoms.open()

    def line(self, club: Club, row: Ransom) -> str:
        return f"Ransom {row.id}: {row.price} gc for {club.books.heroes.get(row.hero_id)}"

    def title(self, club: Club, row: Ransom) -> str:
        return f"the ransom of {row.price} gc for {club.books.heroes.get(row.hero_id)}"

    def stage(self, row: Ransom) -> Stage:
        return row.state

    def move_to(self, club: Club, row: Ransom, stage: Stage, agreement: Agreement) -> Post:
        return ransoms.close_ransom(club, row, stage)

    def settle(self, club: Club, row: Ransom) -> Post:
        return ransoms.pay_ransom(club, row)

    def review(self, club: Club, warband_ids: set[int]) -> None:
        ransoms.drop_stale_ransoms(club)

    def unfinished(self, club: Club, warband_id: int) -> list[str]:
        """None, since an offer ends when its captive walks free."""
        return []

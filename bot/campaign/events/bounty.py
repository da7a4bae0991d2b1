"""The bounty as a kind of event."""

from bot.campaign import bounties, views
from bot.campaign.club import Club
from bot.campaign.events.kinds import Voidable
from bot.store.records import Bounty, Kind, Stage


class BountyEvent(Voidable[Bounty]):
    kind, plural = Kind.BOUNTY, "bounty claims"

    def find(self, club: Club, ref: int) -> Bounty:
        return club.books.bounties.get(ref)

    def view(self, club: Club, ref: int) -> views.BountyView:
        row = self.find(club, ref)
        return views.BountyView(row, views.named(club, self.parties(club, row)))

    def parties(self, club: Club, row: Bounty) -> list[int]:
        return [row.hunter_id, row.outlaw_id]

    def open(self, club: Club) -> list[Bounty]:
        return club.books.bounties.open()

    def line(self, club: Club, row: Bounty) -> str:
        return f"Bounty {row.id}: {row.victim}, {row.state}"

    def time_is_up(self, club: Club, row: Bounty) -> None:
        bounties.time_is_up(club, row.id)

    def call_off(self, club: Club, row: Bounty, why: str) -> None:
        bounties.move_to(club, row, Stage.DROPPED)

    def stands(self, row: Bounty) -> bool:
        return row.state.stands

    def void(self, club: Club, row: Bounty, effects: list[str]) -> None:
        bounties.move_to(club, row, Stage.VOID)

"""The bounty as a kind of event."""

from bot.campaign import views
from bot.campaign.club import Club
from bot.campaign.events.agreement import Agreed
from bot.campaign.events.kinds import Voidable
from bot.campaign.listing import state_words
from bot.campaign.outlaws import _bounty_payment, bounty_victims, casualties
from bot.campaign.outlaws.watch_views import BountyView
from bot.store.agreements import Agreement
from bot.store.outlaws import Bounty
from bot.store.posts import Post
from bot.store.records import Kind, Stage


class BountyEvent(Agreed[Bounty], Voidable[Bounty]):
    """A claim, which is paid once the other player or an organiser confirms it."""

    kind = Kind.BOUNTY
    organiser_may_vouch = True
    whose_turn = "The player of {} or an organiser confirms it."

    def find(self, club: Club, ref: int) -> Bounty:
        return club.books.bounties.get(ref)

    def view(self, club: Club, ref: int) -> BountyView:
        row = self.find(club, ref)
        aftermath = None
        if row.battle_id:
            aftermath = casualties.finished_aftermath(club, row.battle_id, row.outlaw_id)
        return BountyView(
            bounty=row,
            warbands=views.named(club, self.parties(club, row)),
            waiting=views.waiting(club, self.kind, ref),
            aftermath_id=aftermath.id if aftermath else None,
        )

    def parties(self, club: Club, row: Bounty) -> list[int]:
        return [row.hunter_id, row.outlaw_id]

    def open(self, club: Club) -> list[Bounty]:
        return club.books.bounties.open()

    def line(self, club: Club, row: Bounty) -> str:
        return f"Bounty {row.id}: {row.victim}, {state_words(row.state)}"

    def title(self, club: Club, row: Bounty) -> str:
        return f"bounty {row.id}"

    def stage(self, row: Bounty) -> Stage:
        return row.state

    def move_to(self, club: Club, row: Bounty, stage: Stage, agreement: Agreement) -> Post:
        row.priced_by_outlaw = row.outlaw_id not in agreement.awaited
        return _bounty_payment.move_to(club, row, stage)

    def moot(self, club: Club, row: Bounty) -> str | None:
        return bounty_victims.why_moot(club, row)

    def settle(self, club: Club, row: Bounty) -> Post:
        return _bounty_payment.pay_and_tell(club, row)

    def stands(self, row: Bounty) -> bool:
        return row.state.stands

    def void(self, club: Club, row: Bounty, effects: list[str]) -> None:
        _bounty_payment.move_to(club, row, Stage.VOID)

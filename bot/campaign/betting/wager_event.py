"""The wager as a kind of event."""

from collections import Counter
from dataclasses import dataclass

from bot.campaign import views
from bot.campaign.betting import pools
from bot.campaign.betting.wagers import _close, _close_and_tell, _pay, _remind_later, _save
from bot.campaign.club import Club
from bot.campaign.events.agreement import Agreed
from bot.campaign.events.kinds import Chore, Voidable
from bot.campaign.listing import state_words
from bot.store.agreements import Agreement, Ask
from bot.store.betting import Deal, Wager
from bot.store.books import Books
from bot.store.posts import Post
from bot.store.records import Kind, Stage
from bot.telling.words import gain_words


@dataclass(frozen=True)
class WagerView:
    """All that a wager's card shows."""

    wager: Wager
    warbands: views.Warbands
    waiting: views.Waiting | None
    due_at: float | None
    request: views.RequestView | None = None
    """To call it off."""


class WagerEvent(Agreed[Wager], Voidable[Wager]):
    """What is agreed is the claim to have won it."""

    kind = Kind.WAGER
    organiser_may_vouch = True

    def find(self, club: Club, ref: int) -> Wager:
        return club.books.wagers.get(ref)

    def view(self, club: Club, ref: int) -> WagerView:
        row = self.find(club, ref)
        return WagerView(
            wager=row,
            warbands=views.named(club, row.parties),
            waiting=views.waiting(club, self.kind, ref),
            due_at=club.books.deadline(self.kind, ref),
            request=views.request_on(club, self.kind, ref),
        )

    def parties(self, club: Club, row: Wager) -> list[int]:
        return list(row.parties)

    def open(self, club: Club) -> list[Wager]:
        return club.books.wagers.open()

    def line(self, club: Club, row: Wager) -> str:
        return f"{self._named(club, row)}, {state_words(row.state)}"

    def _named(self, club: Club, row: Wager) -> str:
        names = " v ".join(str(club.warband(id)) for id in row.parties)
        return f"Wager {row.id}: {row.amount} gc, {names}, “{row.words}”"

    def ridden(self, club: Club, warband_id: int, most: int) -> list[str]:
        lines = []
        for row in club.books.wagers.ended_for(warband_id, most):
            ending = "called off"
            if row.state is Deal.SETTLED:
                paid = pools.pot_shares(row.parties, row.amount, row.winner_id).paid
                ending = gain_words(paid[warband_id] - row.amount)
            lines.append(f"{self._named(club, row)}, {ending}")
        return lines

    def riding(self, club: Club, warband_id: int) -> list[str]:
        return [self.line(club, row) for row in self.open(club) if warband_id in row.parties]

    def unfinished(self, club: Club, warband_id: int) -> list[str]:
        """An offer that it has not taken up is simply dropped."""
        return [row.cause for row in self.open(club) if warband_id in row.held()]

    def review(self, club: Club, warband_ids: set[int]) -> None:
        if not any(club.warband(id).retired for id in warband_ids):
            return
        for row in self.open(club):
            if any(w.retired and not w.onlooker for w in map(club.warband, row.parties)):
                _close_and_tell(club, row, "One of its warbands has retired.")

    def chores(self, club: Club, warband_id: int) -> list[Chore]:
        offers = [
            Chore.on_card(
                f"{club.warband(row.proposer_id)} offers you a wager of {row.amount} gc.",
                f"Answer {row.cause}",
                self.kind,
                row.id,
            )
            for row in self.open(club)
            if row.state is Deal.OFFERED and row.opponent_id == warband_id
        ]
        return [*offers, *super().chores(club, warband_id)]

    def held(self, books: Books) -> Counter[int]:
        return sum((Counter(row.held()) for row in books.wagers.open()), Counter())

    def title(self, club: Club, row: Wager) -> str:
        if row.contested:
            return f"the dispute over wager {row.id}"
        return f"the result of wager {row.id}"

    def rivals(self, club: Club, row: Wager) -> list[int]:
        return list(row.parties) if row.contested else []

    def favour(self, club: Club, row: Wager, warband_id: int) -> None:
        row.winner_id = warband_id

    def stage(self, row: Wager) -> Stage:
        if row.claim:
            return row.claim
        return Stage.SETTLED if row.state is Deal.SETTLED else Stage.DROPPED

    def move_to(self, club: Club, row: Wager, stage: Stage, agreement: Agreement) -> Post:
        if stage.open:
            row.claim = stage
            return _save(club, row)
        row.claim = None
        row.contested = False
        return _remind_later(club, row)

    def grant(self, club: Club, row: Wager, ask: Ask) -> None:
        if ask is Ask.CALL_OFF:
            _close_and_tell(club, row, "Both called it off.")
        else:
            super().grant(club, row, ask)

    def settle(self, club: Club, row: Wager) -> Post:
        return _pay(club, row)

    def time_is_up(self, club: Club, row: Wager) -> None:
        if row.claim:
            super().time_is_up(club, row)
        elif row.state is Deal.OFFERED:
            _close_and_tell(club, row, "Nobody took it.")
        elif row.state is Deal.ON:
            club.nudge(
                _remind_later(club, row), f"Wager {row.id} is still open. Who won?", row.parties
            )

    def call_off(self, club: Club, row: Wager, why: str) -> None:
        _close(club, row, why)

    def stands(self, row: Wager) -> bool:
        return row.state not in (Deal.OFF, Deal.VOID)

    def void(self, club: Club, row: Wager, effects: list[str]) -> None:
        row.state = Deal.VOID
        row.claim = None
        row.remark = "Cancelled by an organiser."
        _save(club, row)

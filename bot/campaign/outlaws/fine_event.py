"""The fine as a kind of event."""

from dataclasses import dataclass

from bot.campaign.club import Club
from bot.campaign.events.kinds import Voidable
from bot.store.fines import Fine, Fines
from bot.store.records import Kind, Stage
from bot.store.roster import Warband


@dataclass(frozen=True)
class FineView:
    """All that a fine's card shows."""

    fine: Fine
    warband: Warband


class FineEvent(Voidable[Fine]):
    """A fine is paid in one press, and so is never open."""

    kind = Kind.FINE

    def find(self, club: Club, ref: int) -> Fine:
        return club.books.table(Fines).get(ref)

    def view(self, club: Club, ref: int) -> FineView:
        row = self.find(club, ref)
        return FineView(row, club.warband(row.warband_id))

    def parties(self, club: Club, row: Fine) -> list[int]:
        return [row.warband_id]

    def open(self, club: Club) -> list[Fine]:
        return []

    def line(self, club: Club, row: Fine) -> str:
        return f"Fine {row.id}: {row.amount} gc from {club.warband(row.warband_id)}"

    def time_is_up(self, club: Club, row: Fine) -> None:
        """It sets no deadline."""

    def call_off(self, club: Club, row: Fine, why: str) -> None:
        """None is ever open."""

    def stands(self, row: Fine) -> bool:
        return row.state.stands

    def void(self, club: Club, row: Fine, effects: list[str]) -> None:
        row.state = Stage.VOID
        club.books.table(Fines).save(row)
        club.card(self.kind, row.id)

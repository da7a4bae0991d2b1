"""The catch-up as a kind of event."""

from dataclasses import dataclass

from bot.campaign.club import Club
from bot.campaign.events.kinds import Voidable
from bot.campaign.games import catch_ups
from bot.campaign.roster import whole
from bot.store.league import CatchUp, CatchUps
from bot.store.organising import LogLine
from bot.store.records import Kind, Stage
from bot.store.roster import Warband


@dataclass(frozen=True)
class CatchUpView:
    """All that a catch-up's card shows."""

    catch_up: CatchUp
    warband: Warband
    decree: LogLine
    advances_due: bool


class CatchUpEvent(Voidable[CatchUp]):
    """A catch-up is given in one act, and so is never open."""

    kind = Kind.CATCH_UP

    def find(self, club: Club, ref: int) -> CatchUp:
        return club.books.table(CatchUps).get(ref)

    def view(self, club: Club, ref: int) -> CatchUpView:
        row = self.find(club, ref)
        return CatchUpView(
            catch_up=row,
            warband=club.warband(row.warband_id),
            decree=club.books.log.get(row.log_id),
            advances_due=any(w.advances_owed > 0 for w in whole.warriors(club, row.warband_id)),
        )

    def parties(self, club: Club, row: CatchUp) -> list[int]:
        return [row.warband_id]

    def open(self, club: Club) -> list[CatchUp]:
        return []

    def line(self, club: Club, row: CatchUp) -> str:
        return f"Catch-up {row.id}: {club.warband(row.warband_id)}, {catch_ups.in_words(row)}"

    def time_is_up(self, club: Club, row: CatchUp) -> None:
        """It sets no deadline."""

    def call_off(self, club: Club, row: CatchUp, why: str) -> None:
        """None is ever open."""

    def stands(self, row: CatchUp) -> bool:
        return row.state.stands

    def void(self, club: Club, row: CatchUp, effects: list[str]) -> None:
        row.state = Stage.VOID
        club.books.table(CatchUps).save(row)
        club.card(self.kind, row.id)

"""Paying the fine, and the fine as a kind of event."""

from dataclasses import dataclass

from bot.campaign import gold
from bot.campaign.club import Club, Refusal
from bot.campaign.events.kinds import Voidable
from bot.campaign.outlaws import way_back
from bot.store.fines import Fine, Fines
from bot.store.posts import Post
from bot.store.records import Kind, Stage, Step
from bot.store.roster import Warband


def pay(club: Club, amount: int) -> Post:
    """`amount` is what its player was shown."""
    case = way_back.case_of(club, club.mine())
    if case.fine != amount:
        again = Step("Look again", "way-back")
        raise Refusal("The fine has changed since you read that.", steps=[again])
    gold.need(club, case.warband, amount, "Earn more, or demand trial by combat.")
    fine = club.books.table(Fines).add(Fine(case.warband.id, amount))
    gold.move(club, gold.treasury(fine.warband_id), gold.OUTSIDE, amount, fine.cause, "a fine")
    way_back.note_grounds(club, case.warband, fine.cause)
    way_back.pardon(club, case.warband, fine.cause)
    club.log(f"Fine {fine.id}: {case.warband} pays {amount} gc, and is pardoned.")
    return club.card(Kind.FINE, fine.id, club.noticeboard)


@dataclass(frozen=True)
class FineView:
    fine: Fine
    warband: Warband


class FineEvent(Voidable[Fine]):
    """It is paid in one press, and so is never open."""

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
        club.card(self.kind, club.books.table(Fines).save(row).id)

"""The Watch's verdict as a kind of event."""

from bot.campaign import battles, verdicts, views
from bot.campaign.club import Club
from bot.campaign.events.kinds import Voidable
from bot.store.records import Kind, Stage, Verdict
from rules.watch import Finding, Standing


class VerdictEvent(Voidable[Verdict]):
    kind, plural = Kind.VERDICT, "rolls and badges"

    def find(self, club: Club, ref: int) -> Verdict:
        return club.books.verdicts.get(ref)

    def view(self, club: Club, ref: int) -> views.VerdictView:
        return views.verdict(club, ref)

    def parties(self, club: Club, row: Verdict) -> list[int]:
        return [row.accused_id, row.accuser_id]

    def open(self, club: Club) -> list[Verdict]:
        return club.books.verdicts.open()

    def line(self, club: Club, row: Verdict) -> str:
        return f"Verdict {row.id}: the roll of {club.warband(row.accused_id)}, {row.state}"

    def time_is_up(self, club: Club, row: Verdict) -> None:
        verdicts.time_is_up(club, row.id)

    def call_off(self, club: Club, row: Verdict, why: str) -> None:
        verdicts.move_to(club, row, Stage.DROPPED)

    def stands(self, row: Verdict) -> bool:
        return row.state.stands

    def void(self, club: Club, row: Verdict, effects: list[str]) -> None:
        accused = club.warband(row.accused_id)
        if row.finding is Finding.OUTLAWED and accused.standing is not Standing.OUTLAW:
            _lift_prices(club, accused.id)
        verdicts.move_to(club, row, Stage.VOID)
        verdicts.reckon_income(club, row)
        battle = club.books.battles.get(row.battle_id)
        side = battles.side_of(club, battle, accused.id)
        side.seed = club.new_seed()  # the old one has been shown
        club.books.sides.save(side)
        if club.now < battle.due_at:
            effects.append("The accusation can be made again.")


def _lift_prices(club: Club, warband_id: int) -> None:
    """Duels that began while it was outlawed must not pay a bounty on it now."""
    held = [w.taken_in for w in club.books.heroes.of(warband_id) if w.taken_in]
    for duel in (*club.books.duels.open(), *map(club.books.duels.get, held)):
        duel.outlaws = tuple(side for side in duel.outlaws if duel.warbands[side] != warband_id)
        club.books.duels.save(duel)

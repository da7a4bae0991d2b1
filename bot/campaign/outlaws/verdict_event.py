"""The Watch's verdict as a kind of event."""

from bot.campaign.club import Club
from bot.campaign.events.agreement import Agreed
from bot.campaign.events.kinds import Chore, Voidable
from bot.campaign.games import battles
from bot.campaign.listing import state_words
from bot.campaign.outlaws import _cases, accusations, table_rolls, verdicts, watch_views
from bot.campaign.outlaws.watch_views import VerdictView
from bot.store.agreements import Agreement
from bot.store.outlaws import Verdict
from bot.store.posts import Post
from bot.store.records import Kind, Stage
from rules.watch import Finding, Standing


class VerdictEvent(Agreed[Verdict], Voidable[Verdict]):
    """A verdict is open while its table roll awaits a word, or its badge an answer."""

    kind = Kind.VERDICT
    whose_turn = "The player of {} must answer that."

    def find(self, club: Club, ref: int) -> Verdict:
        return club.books.verdicts.get(ref)

    def view(self, club: Club, ref: int) -> VerdictView:
        return watch_views.verdict(club, ref)

    def parties(self, club: Club, row: Verdict) -> list[int]:
        return [row.accused_id, row.accuser_id]

    def open(self, club: Club) -> list[Verdict]:
        return [*club.books.verdicts.open(), *club.books.verdicts.badges_on_offer()]

    def line(self, club: Club, row: Verdict) -> str:
        accused = club.warband(row.accused_id)
        if row.state.open:
            return f"Verdict {row.id}: the roll of {accused}, {state_words(row.state)}"
        return f"Verdict {row.id}: a badge on offer to {accused}"

    def title(self, club: Club, row: Verdict) -> str:
        return f"the roll entered as verdict {row.id}"

    def stage(self, row: Verdict) -> Stage:
        return row.state

    def move_to(self, club: Club, row: Verdict, stage: Stage, agreement: Agreement) -> Post:
        if stage is Stage.DROPPED and not agreement.due_at:  # a lapse gives no more time
            table_rolls.reopen_accusations(club, row)
        return verdicts.move_to(club, row, stage)

    def moot(self, club: Club, row: Verdict) -> str | None:
        return _cases.why_moot(club, row)

    def binds(self, club: Club, row: Verdict) -> bool:
        """The accused needs his accuser's word, or he could take back a bad throw."""
        return club.acts_for(row.accused_id)

    def settle(self, club: Club, row: Verdict) -> Post:
        return verdicts.give_as_rolled(club, row)

    def time_is_up(self, club: Club, row: Verdict) -> None:
        verdicts.time_is_up(club, row.id)

    def put_off(self, club: Club, ref: int, seconds: float) -> bool:
        row = self.find(club, ref)
        if row.badge_until:
            row.badge_until += seconds
        club.books.verdicts.save(row)
        return super().put_off(club, ref, seconds)

    def call_off(self, club: Club, row: Verdict, why: str) -> None:
        if row.state.open:
            super().call_off(club, row, why)
        else:
            verdicts.take_badge_back(club, row)

    def review(self, club: Club, warband_ids: set[int]) -> None:
        super().review(club, warband_ids)
        for row in club.books.verdicts.badges_on_offer():
            if club.warband(row.accused_id).standing is not Standing.CLEAN:
                verdicts.take_badge_back(club, row)
        for change in club.books.changes.saved.values():
            if "standing" in change.delta.swaps:
                accusations.redraw_chances(club, change.warband_id)

    def unfinished(self, club: Club, warband_id: int) -> list[str]:
        rolls = club.books.verdicts.open()
        return [row.cause for row in rolls if warband_id in self.parties(club, row)]

    def chores(self, club: Club, warband_id: int) -> list[Chore]:
        badges = [
            Chore.on_card("The Watch offers you a badge.", "The badge", self.kind, row.id)
            for row in club.books.verdicts.badges_on_offer()
            if row.accused_id == warband_id
        ]
        return [*super().chores(club, warband_id), *badges]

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
    """Keep the duels that began while it was outlawed from paying a bounty on it."""
    duels = club.books.duels.open()
    for hero in club.books.heroes.of(warband_id):
        if hero.taken_in:  # he could still be handed in
            duels.append(club.books.duels.get(hero.taken_in))
    for duel in duels:
        duel.outlaws = tuple(side for side in duel.outlaws if duel.warbands[side] != warband_id)
        club.books.duels.save(duel)

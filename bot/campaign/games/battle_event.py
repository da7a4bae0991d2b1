"""The battle as a kind of event."""

from bot.campaign.club import Club
from bot.campaign.events import kinds
from bot.campaign.events.agreement import Agreed
from bot.campaign.events.kinds import Chore, Voidable
from bot.campaign.games import _counting, battle_view, battles
from bot.campaign.games.battle_view import BattleView
from bot.campaign.listing import state_words
from bot.campaign.outlaws import accusations
from bot.store.agreements import Agreement
from bot.store.games import Battle
from bot.store.posts import Post
from bot.store.records import Kind, Stage, Step
from bot.telling.watch import chance_words


class BattleEvent(Agreed[Battle], Voidable[Battle]):
    """A game at the table. What its players must agree to is the report."""

    kind = Kind.BATTLE

    def find(self, club: Club, ref: int) -> Battle:
        return club.books.battles.get(ref)

    def view(self, club: Club, ref: int) -> BattleView:
        return battle_view.battle(club, ref)

    def parties(self, club: Club, row: Battle) -> list[int]:
        return battles.parties(club, row)

    def open(self, club: Club) -> list[Battle]:
        return club.books.battles.open()

    def line(self, club: Club, row: Battle) -> str:
        names = ", ".join(str(club.warband(id)) for id in self.parties(club, row))
        return f"Battle {row.id}: {names}, {state_words(row.state)}"

    def time_is_up(self, club: Club, row: Battle) -> None:
        battles.time_is_up(club, row.id)

    def put_off(self, club: Club, ref: int, seconds: float) -> bool:
        row = self.find(club, ref)
        if row.due_at:
            row.due_at += seconds
        club.books.battles.save(row)
        return super().put_off(club, ref, seconds)

    def title(self, club: Club, row: Battle) -> str:
        return f"the report of battle {row.id}"

    def outsider(self, row: Battle) -> str:
        return f"You did not fight in battle {row.id}."

    def stage(self, row: Battle) -> Stage:
        return row.state

    def move_to(self, club: Club, row: Battle, stage: Stage, agreement: Agreement) -> Post:
        row.due_at = agreement.due_at
        for side in club.books.sides.of(row.id):
            side.agreed = side.warband_id not in agreement.awaited
            club.books.sides.save(side)
        return battles.move_to(club, row, stage)

    def settle(self, club: Club, row: Battle) -> Post:
        return battles.count(club, row)

    def unfinished(self, club: Club, warband_id: int) -> list[str]:
        found = super().unfinished(club, warband_id)
        if risk := accusations.at_risk(club, club.warband(warband_id)):
            found.append(f"accusations over {risk.cause}")
        return found

    def chores(self, club: Club, warband_id: int) -> list[Chore]:
        reports = []
        for id, foes in accusations.worth_accusing(club, warband_id).items():
            chances = accusations.chances(club, self.find(club, id))
            each = [f"{foe} to the Watch ({chance_words(chances[foe.id])})" for foe in foes]
            step = Step(f"Report to the Watch · battle {id}", "accuse", (id,))
            reports.append(Chore(f"You may report {', or '.join(each)}.", step))
        return [*super().chores(club, warband_id), *reports]

    def follow(self, club: Club, battle: Battle) -> None:
        if not battle.state.open:
            accusations.show_new_chances(club, battle)
        if not battle.state.stands:
            self._clear_its_duplicates(club, battle)

    def _clear_its_duplicates(self, club: Club, gone: Battle) -> None:
        """Or their cards would still ask for the game's only report to be withdrawn."""
        for other in self.open(club):
            if other.duplicate_of == gone.id:
                other.duplicate_of = None
                club.books.battles.save(other)
                club.refresh(self.kind, other.id)

    def stands(self, row: Battle) -> bool:
        return row.state.stands

    def void(self, club: Club, row: Battle, effects: list[str]) -> None:
        effects += _counting.uncount(club, row)
        for verdict in club.books.verdicts.on(row.id):
            if verdict.state.open:
                kinds.event(Kind.VERDICT).call_off(club, verdict, "Its battle was cancelled.")
        if row.state is Stage.SETTLED and row.walkover:
            effects.append("It no longer counts in the league.")
        elif row.state is Stage.SETTLED:
            effects.append("It no longer counts as a game played.")
        battles.move_to(club, row, Stage.VOID)

"""The battle as a kind of event."""

from bot.campaign import battles, verdicts, views
from bot.campaign.club import Club
from bot.campaign.events.kinds import Voidable
from bot.store.records import Battle, Kind, Stage


class BattleEvent(Voidable[Battle]):
    kind, plural = Kind.BATTLE, "battle reports"

    def find(self, club: Club, ref: int) -> Battle:
        return club.books.battles.get(ref)

    def view(self, club: Club, ref: int) -> views.BattleView:
        return views.battle(club, ref)

    def parties(self, club: Club, row: Battle) -> list[int]:
        return battles.parties(club, row)

    def open(self, club: Club) -> list[Battle]:
        return club.books.battles.open()

    def line(self, club: Club, row: Battle) -> str:
        names = ", ".join(str(club.warband(id)) for id in self.parties(club, row))
        return f"Battle {row.id}: {names}, {row.state}"

    def time_is_up(self, club: Club, row: Battle) -> None:
        battles.time_is_up(club, row.id)

    def call_off(self, club: Club, row: Battle, why: str) -> None:
        battles.move_to(club, row, Stage.DROPPED)

    def unfinished(self, club: Club, warband_id: int) -> list[str]:
        risk = verdicts.at_risk(club, club.warband(warband_id))
        accusations = [f"accusations over {risk.cause}"] if risk else []
        return [*super().unfinished(club, warband_id), *accusations]

    def stands(self, row: Battle) -> bool:
        return row.state.stands

    def void(self, club: Club, row: Battle, effects: list[str]) -> None:
        for side in club.books.sides.of(row.id):
            side.counts = False
            club.books.sides.save(side)
            verdicts.weigh_again(club, side)
        for verdict in club.books.verdicts.on(row.id):
            if verdict.state.open:
                verdicts.move_to(club, verdict, Stage.DROPPED)
        for fear in club.books.fears.spent_in(row.id):
            fear.spent_in = None
            club.books.fears.save(fear)
            effects.append(f"{club.books.heroes.get(fear.hero_id)} is afraid again.")
        if row.state is Stage.SETTLED:
            effects.append("It no longer counts as a scenario.")
        battles.move_to(club, row, Stage.VOID)

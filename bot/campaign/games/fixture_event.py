"""The fixture as a kind of event: how it follows its battle, and pays out."""

from collections import Counter
from dataclasses import dataclass

from bot.campaign import gold, views
from bot.campaign.betting import punters
from bot.campaign.club import DAY, Club
from bot.campaign.events import reliance
from bot.campaign.events.kinds import Chore, Voidable
from bot.campaign.games import battles, briefings, fixtures
from bot.campaign.roster import whole
from bot.store.betting import Deal, Fixture, Payout
from bot.store.books import Books
from bot.store.games import Battle
from bot.store.records import Kind, Stage, Step
from rules.stakes import split_pool, split_pot


@dataclass(frozen=True)
class FixtureView:
    """All that a fixture's card shows."""

    fixture: Fixture
    warbands: views.Warbands
    ratings: dict[int, int]
    briefing: list[str]
    takes_bets: bool


def _payout(fixture: Fixture, winner_id: int | None) -> Payout:
    paid = fixture.staked()
    fee = 0
    if winner_id and fixture.stake:
        pot = split_pot(fixture.stake, len(fixture.warbands))
        paid |= dict.fromkeys(fixture.warbands, 0)
        paid[winner_id] = pot.prize
        fee += pot.fee
    won = {id: amount for id, (backed, amount) in fixture.bets.items() if backed == winner_id}
    lost = {id: amount for id, (_, amount) in fixture.bets.items() if id not in won}
    if won and lost:
        pool = split_pool(list(won.values()), list(lost.values()))
        paid |= dict(zip(won, pool.paid, strict=True)) | dict.fromkeys(lost, 0)
        fee += pool.fee
    return Payout(winner_id, paid, fee)


def _settle(club: Club, fixture: Fixture, battle: Battle) -> None:
    """For an amended winner, only the difference moves."""
    old = fixture.payout
    new = _payout(fixture, battle.winner_id)
    cause = fixture.cause
    if old == new:
        return
    for id, amount in fixture.staked().items():
        gold.move(club, gold.escrow(id), gold.POT, 0 if old else amount, cause, "stake")
        due = new.paid[id] - (old.paid[id] if old else 0)
        memo = "paid again" if old else "paid"
        gold.move(club, gold.POT, gold.treasury(id), due, cause, memo, again=True)
        if id in fixture.bets and old:
            punters.score(club, id, cause, amount, old.paid[id], times=-1)
        if id in fixture.bets:
            punters.score(club, id, cause, amount, new.paid[id])
    gold.move(
        club, gold.POT, gold.JUDGE, new.fee - (old.fee if old else 0), cause, "fee", again=True
    )
    if not old:
        reliance.part_of(club, cause, battle.cause)
    fixture.state = Deal.SETTLED
    fixture.payout = new
    club.books.clear_deadline(Kind.FIXTURE, fixture.id)
    fixtures.save(club, fixture)


class FixtureEvent(Voidable[Fixture]):
    """A game that is fixed ahead. The report of its battle settles it."""

    kind = Kind.FIXTURE

    def find(self, club: Club, ref: int) -> Fixture:
        return club.books.fixtures.get(ref)

    def view(self, club: Club, ref: int) -> FixtureView:
        row = self.find(club, ref)
        players = [club.warband(id) for id in row.warbands]
        ahead = row.state in (Deal.OFFERED, Deal.ON)
        return FixtureView(
            row,
            views.named(club, [*row.warbands, *row.bets]),
            {warband.id: whole.rating_of(club, warband) for warband in players},
            briefings.between(club, players) if ahead else [],
            row.takes_bets and club.settings.side_bets,
        )

    def parties(self, club: Club, row: Fixture) -> list[int]:
        return list(row.warbands)

    def open(self, club: Club) -> list[Fixture]:
        return club.books.fixtures.open()

    def line(self, club: Club, row: Fixture) -> str:
        return f"Fixture {row.id}: {' v '.join(str(club.warband(id)) for id in row.warbands)}"

    def riding(self, club: Club, warband_id: int) -> list[str]:
        return [
            f"{self.line(club, row)}, {amount} gc"
            + (
                f" on {club.warband(row.bets[warband_id][0])}"
                if warband_id in row.bets
                else " staked"
            )
            for row in self.open(club)
            if (amount := row.staked().get(warband_id))
        ]

    def chores(self, club: Club, warband_id: int) -> list[Chore]:
        chores = []
        for row in (each for each in self.open(club) if warband_id in each.warbands):
            foes = [club.warband(id) for id in row.warbands if id != warband_id]
            game = f"Your game with {' and '.join(map(str, foes))}"
            if row.state is Deal.OFFERED and warband_id not in row.accepted:
                text = f"{game} needs your stake of {row.stake} gc."
                chores.append(Chore.on_card(text, f"Answer {row.cause}", self.kind, row.id))
            elif row.started and not row.battle_id:
                report = Step(f"Report {row.cause}", "goat-report-fixture", (row.id,))
                chores.append(Chore(f"{game} is not reported yet.", report))
        return chores

    def held(self, books: Books) -> Counter[int]:
        return sum((Counter(row.staked()) for row in books.fixtures.open()), Counter())

    def unfinished(self, club: Club, warband_id: int) -> list[str]:
        """One with none of its gold in it is simply cancelled."""
        return [row.cause for row in self.open(club) if row.staked().get(warband_id)]

    def review(self, club: Club, warband_ids: set[int]) -> None:
        for row in self.open(club):
            if not row.battle_id and any(club.warband(id).retired for id in row.warbands):
                fixtures.close(club, row, "One of its warbands has retired.")
            elif not row.started and warband_ids & set(row.warbands):
                club.refresh(self.kind, row.id)

    def follow(self, club: Club, battle: Battle) -> None:
        linked = club.books.fixtures.of_battle(battle.id)
        if not linked and battle.state.open and battle.reported_at == club.now:
            players = set(battles.parties(club, battle))
            due = (f for f in self.open(club) if f.started or (f.at or 0) < club.now + 2 * DAY)
            matching = [f for f in due if set(f.warbands) == players and not f.battle_id]
            for row in sorted(matching, key=lambda f: (not f.started, f.at or 0))[:1]:
                if row.state is Deal.OFFERED:
                    fixtures.close(club, row, "It was played before everyone put up the stake.")
                else:
                    row.battle_id = battle.id
                    row.started = True
                    fixtures.wait(club, row)
        for row in filter(self.stands, linked):
            if battle.state is Stage.SETTLED:
                _settle(club, row, battle)
            elif not battle.state.stands:
                row.battle_id = None
                fixtures.wait(club, row)

    def time_is_up(self, club: Club, row: Fixture) -> None:
        if row.state is Deal.OFFERED:
            fixtures.close(club, row, "Not everyone put up the stake.")
        elif row.state is Deal.ON and (row.battle_id or (row.at and not row.started)):
            row.started = True
            fixtures.wait(club, row)
        elif row.state is Deal.ON:
            fixtures.close(club, row, "It was never reported.")

    def put_off(self, club: Club, ref: int, seconds: float) -> bool:
        """The game is played on its date, whether the bot is up or not."""
        row = self.find(club, ref)
        return (
            row.started
            or not row.at
            or (club.books.deadline(self.kind, ref) or 0) + seconds < row.at
        )

    def call_off(self, club: Club, row: Fixture, why: str) -> None:
        fixtures.close(club, row, why)

    def stands(self, row: Fixture) -> bool:
        return row.state not in (Deal.OFF, Deal.VOID)

    def void(self, club: Club, row: Fixture, effects: list[str]) -> None:
        row.state = Deal.VOID
        row.remark = "Voided by an organiser."
        fixtures.save(club, row)

"""The fixture as a kind of event."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bot.campaign import views
from bot.campaign.betting import fixture_bets
from bot.campaign.club import HOUR, Club
from bot.campaign.events.kinds import Chore, Voidable
from bot.campaign.games import (
    _fixture_gold,
    battles,
    briefings,
    fixture_changes,
    fixture_links,
    fixtures,
)
from bot.campaign.roster import whole
from bot.store.agreements import Ask
from bot.store.betting import Deal, Fixture
from bot.store.books import Books
from bot.store.games import Battle
from bot.store.records import Kind, Stage, Step
from bot.telling.words import gain_words


@dataclass(frozen=True)
class FixtureView:
    """All that a fixture's card shows."""

    fixture: Fixture
    warbands: views.Warbands
    ratings: dict[int, int]
    briefing: list[str]
    takes_bets: bool
    request: views.RequestView | None = None
    """To cancel it."""
    prices: Sequence[int | None] = ()
    """The judge's on each warband, while it takes bets."""
    late: Collection[int] = ()
    """The punters who placed a bet within an hour of its report."""


def _late(club: Club, fixture: Fixture) -> set[int]:
    if not fixture.battle_id:
        return set()
    since = club.books.battles.get(fixture.battle_id).reported_at - HOUR
    placed = [*fixture.bet_times.items(), *((bet.punter_id, bet.at) for bet in fixture.priced)]
    return {punter_id for punter_id, at in placed if at >= since}


class FixtureEvent(Voidable[Fixture]):
    """A game that is fixed ahead. The report of its battle settles it."""

    kind = Kind.FIXTURE

    def find(self, club: Club, ref: int) -> Fixture:
        return club.books.fixtures.get(ref)

    def view(self, club: Club, ref: int) -> FixtureView:
        row = self.find(club, ref)
        players = [club.warband(id) for id in row.warbands]
        return FixtureView(
            fixture=row,
            warbands=views.named(club, [*row.warbands, *row.staked()]),
            ratings={warband.id: whole.rating_of(club, warband) for warband in players},
            briefing=briefings.between(club, players) if row.state.open else [],
            takes_bets=row.takes_bets and club.settings.side_bets,
            request=views.request_on(club, self.kind, ref),
            prices=fixture_bets.prices(club, row) if row.takes_bets else (),
            late=_late(club, row),
        )

    def parties(self, club: Club, row: Fixture) -> list[int]:
        return list(row.warbands)

    def open(self, club: Club) -> list[Fixture]:
        return club.books.fixtures.open()

    def line(self, club: Club, row: Fixture) -> str:
        return f"Fixture {row.id}: {fixtures.players_in_words(club, row)}"

    def riding(self, club: Club, warband_id: int) -> list[str]:
        staked = [row for row in self.open(club) if warband_id in row.staked()]
        return [self._bet_line(club, row, warband_id) for row in staked]

    def ridden(self, club: Club, warband_id: int, most: int) -> list[str]:
        lines = []
        for row in club.books.fixtures.ended_for(warband_id, most):
            gain = 0
            if row.state is Deal.SETTLED and row.payout:
                gain = row.payout.paid[warband_id] - row.staked()[warband_id]
            lines.append(f"{self._bet_line(club, row, warband_id)}, {gain_words(gain)}")
        return lines

    def _bet_line(self, club: Club, row: Fixture, warband_id: int) -> str:
        bets = [
            fixture_bets.in_words(club, bet) for bet in row.priced if bet.punter_id == warband_id
        ]
        if warband_id in row.bets:
            backed, amount = row.bets[warband_id]
            bets.append(f"{amount} gc on {club.warband(backed)}")
        return f"{self.line(club, row)}, {' and '.join(bets) or f'{row.stake} gc staked'}"

    def chores(self, club: Club, warband_id: int) -> list[Chore]:
        chores = []
        for row in self.open(club):
            if warband_id not in row.warbands or row.battle_id:
                continue
            foes = [club.warband(id) for id in row.warbands if id != warband_id]
            game = f"Your game with {' and '.join(map(str, foes))}"
            if row.state is Deal.OFFERED and warband_id not in row.accepted:
                text = f"{game} needs your stake of {row.stake} gc."
                chores.append(Chore.on_card(text, f"Answer {row.cause}", self.kind, row.id))
            elif row.started:
                report = Step(f"Report {row.cause}", "goat-report-fixture", (row.id,))
                chores.append(Chore(f"{game} is not reported yet.", report))
        return chores

    def held(self, books: Books) -> Counter[int]:
        held: Counter[int] = Counter()
        for row in books.fixtures.open():
            held.update(row.staked())
        return held

    def unfinished(self, club: Club, warband_id: int) -> list[str]:
        """One with none of its gold in it is simply cancelled."""
        return [row.cause for row in self.open(club) if row.staked().get(warband_id)]

    def review(self, club: Club, warband_ids: set[int]) -> None:
        for row in self.open(club):
            if warband_ids & set(row.warbands) and not row.battle_id:
                club.refresh(self.kind, row.id)  # its briefing may have changed
                fixture_changes.follow_dropouts(club, row)

    def follow(self, club: Club, battle: Battle) -> None:
        if not battle.state.open:  # the judge's prices on its warbands have changed
            players = set(battles.parties(club, battle))
            for other in self.open(club):
                if other.takes_bets and players & set(other.warbands):
                    club.refresh(self.kind, other.id)
        row = fixture_links.of(club, battle.id)
        if row is None or battle.state.open:
            return
        if battle.state is not Stage.SETTLED:
            row.battle_id = None
            if row.state is Deal.ON:
                row.started = True  # a result has been seen, so the betting stays shut
            fixtures.wait(club, row)
            fixture_links.offer_to_other_reports(club, row)
            fixture_changes.follow_dropouts(club, row)
        elif row.state is Deal.OFFERED:
            fixtures.close(club, row, "It was played before everyone accepted the stake.")
        else:
            _fixture_gold.settle(club, row, battle)

    def time_is_up(self, club: Club, row: Fixture) -> None:
        if row.state is Deal.OFFERED:
            fixtures.close_and_tell(club, row, "Not everyone accepted the stake.")
        elif row.state is Deal.ON and (row.battle_id or (row.at and not row.started)):
            fixtures.begin(club, row)
        elif row.state is Deal.ON:
            fixtures.close_and_tell(club, row, "It was never reported.")

    def put_off(self, club: Club, ref: int, seconds: float) -> bool:
        """The game is played on its date, whether the bot is up or not."""
        row = self.find(club, ref)
        if row.started or not row.at:
            return True
        return (club.books.deadline(self.kind, ref) or 0) + seconds < row.at

    def call_off(self, club: Club, row: Fixture, why: str) -> None:
        fixtures.close(club, row, why)

    def grant(self, club: Club, row: Fixture, ask: Ask) -> None:
        fixtures.close_and_tell(club, row, "Cancelled by agreement.")

    def stands(self, row: Fixture) -> bool:
        return row.state.stands

    def void(self, club: Club, row: Fixture, effects: list[str]) -> None:
        if row.is_a_bye:  # it has no card
            row.state = Deal.VOID
            club.books.fixtures.save(row)
            effects.append(f"{club.warband(row.warbands[0])} no longer has that bye.")
        else:
            fixtures.end(club, row, Deal.VOID, "Cancelled by an organiser.")

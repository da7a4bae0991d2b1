"""The duel as a kind of event."""

from collections import Counter
from dataclasses import replace

from bot.campaign.club import Club
from bot.campaign.duelling import (
    _table_settlement,
    calling_off,
    changed_heroes,
    duel_state,
    duel_view,
    duels,
    table_waiting,
)
from bot.campaign.duelling.duel_view import DuelView
from bot.campaign.events.agreement import Agreed
from bot.campaign.events.kinds import Card, Chore, Voidable
from bot.campaign.outlaws import trials
from bot.campaign.tavern import histories, ledgers
from bot.store.agreements import Agreement
from bot.store.betting import Bet, PriceBet
from bot.store.books import Books
from bot.store.duelling import Duel, DuelState
from bot.store.posts import Post
from bot.store.records import Kind, Stage, Step
from bot.telling.duel_words import names


def _open_bets(books: Books) -> list[Bet | PriceBet]:
    return [*books.bets.open(), *books.price_bets.open()]


def _chore(club: Club, duel: Duel, warband_id: int) -> Chore | None:
    a, b = names(duel.terms)
    side = duel.warbands.index(warband_id) if warband_id in duel.warbands else None
    foe = names(duel.terms, longest=24)[side == 0]
    if duel.state is DuelState.OFFERED and duel.trial:
        if all(each.id != warband_id for each in trials.watchmen(club, duel.trial.passed)):
            return None
        text, label = f"{a} demands trial by combat, and you may fight for the Watch.", "The trial"
    elif duel.state is DuelState.OFFERED and warband_id == duel.warbands[-1]:
        text, label = f"{a} challenges {b}.", f"Answer {foe}"
    elif duel.state in (DuelState.RETURNED, DuelState.ASKED) and side == 0:
        text, label = f"Your challenge to {b} is back with you.", f"Answer duel {duel.id}"
    elif (
        duel.state is DuelState.BETTING
        and side is not None
        and side not in (*duel.ready, *duel.real_dice)
    ):
        if not duel.real_dice:
            return Chore(f"{a} and {b} are to duel.", Step(f"Ready · {foe}", "ready", (duel.id,)))
        text, label = f"{foe} asks for real dice.", f"Answer {foe}"
    elif duel.state is DuelState.TABLE and side is not None and not duel.report:
        enter = Step(f"Enter result · {foe}", "table-amend", (duel.id, duel.revision))
        return Chore(f"{a} and {b} are duelling at the table.", enter)
    else:
        return None
    return Chore.on_card(text, label, Kind.DUEL, duel.id)


class DuelEvent(Agreed[Duel], Voidable[Duel]):
    kind = Kind.DUEL

    def find(self, club: Club, ref: int) -> Duel:
        return club.books.duels.get(ref)

    def view(self, club: Club, ref: int) -> DuelView:
        view = duel_view.duel(club, ref)
        if view.duel.trial and view.duel.state is DuelState.OFFERED:
            return replace(view, watchmen=trials.watchmen(club, view.duel.trial.passed))
        return view

    def parties(self, club: Club, row: Duel) -> list[int]:
        return list(row.warbands)

    def open(self, club: Club) -> list[Duel]:
        return club.books.duels.open()

    def line(self, club: Club, row: Duel) -> str:
        return histories.duel_line(row)

    def time_is_up(self, club: Club, row: Duel) -> None:
        if row.trial and row.state is DuelState.OFFERED:
            trials.house_fights(club, row)
        else:
            duels.time_is_up(club, row.id)

    def put_off(self, club: Club, ref: int, seconds: float) -> bool:
        row = self.find(club, ref)
        if row.state is DuelState.BETTING and not duels.waits_for_an_answer(row):
            return False  # both have agreed to fight, and the judge does the rest
        row.due_at += seconds * bool(row.due_at)
        club.books.duels.save(row)
        return super().put_off(club, ref, seconds)

    def title(self, club: Club, row: Duel) -> str:
        return f"the result of duel {row.id}"

    def stage(self, row: Duel) -> Stage:
        """Of its result from the table."""
        if row.report and row.state in (DuelState.RECORDED, DuelState.TABLE):
            return Stage.REFERRED if row.report.referred else Stage.PENDING
        return Stage.SETTLED if row.state is DuelState.FOUGHT else Stage.DROPPED

    def move_to(self, club: Club, row: Duel, stage: Stage, agreement: Agreement) -> Post:
        return table_waiting.move_to(club, row, stage, agreement.due_at, agreement.withdrawn)

    def binds(self, club: Club, row: Duel) -> bool:
        return table_waiting.too_late_to_withdraw(club, row)

    def settle(self, club: Club, row: Duel) -> Post:
        return _table_settlement.settle(club, row)

    def call_off(self, club: Club, row: Duel, why: str) -> None:
        calling_off.close(club, row, DuelState.CALLED_OFF, why, ())

    def review(self, club: Club, warband_ids: set[int]) -> None:
        changed_heroes.review(club, warband_ids)

    def unfinished(self, club: Club, warband_id: int) -> list[str]:
        """Its offers simply lapse."""
        bets = (bet for bet in _open_bets(club.books) if bet.warband_id == warband_id)
        played = (d for d in self.open(club) if d.report and warband_id in d.warbands)
        return [*(f"a bet on duel {bet.duel_id}" for bet in bets), *(d.cause for d in played)]

    def chores(self, club: Club, warband_id: int) -> list[Chore]:
        own = (_chore(club, row, warband_id) for row in self.open(club))
        return [*filter(None, own), *super().chores(club, warband_id)]

    def held(self, books: Books) -> Counter[int]:
        wagered: Counter[int] = Counter()
        for duel in books.duels.open():
            wagered.update(duel.held())
        for bet in _open_bets(books):
            wagered[bet.warband_id] += bet.amount
        return wagered

    def riding(self, club: Club, warband_id: int) -> list[str]:
        stakes = ((duel, duel.held().get(warband_id)) for duel in self.open(club))
        bets = (bet for bet in _open_bets(club.books) if bet.warband_id == warband_id)
        own = [f"Duel {duel.id}: your stake of {stake} gc" for duel, stake in stakes if stake]
        return own + [ledgers.bet_line(club, bet) for bet in bets]

    def stands(self, row: Duel) -> bool:
        return row.state not in (DuelState.VOID, DuelState.CALLED_OFF)

    def void(self, club: Club, row: Duel, effects: list[str]) -> None:
        for bet in club.books.bets.on(row.id):
            bet.paid = bet.amount
            club.books.bets.save(bet)
        for laid in club.books.price_bets.on(row.id):
            laid.paid = laid.amount
            club.books.price_bets.save(laid)
        for fear in club.books.fears.from_duel(row.id):
            fear.lifted = True
            club.books.fears.save(fear)
            effects.append(f"The Fear in {row.terms.b.hero.name} is lifted.")
        if row.state is DuelState.FOUGHT:
            club.card(Kind.RESULT, row.id)
        row.remark = "An organiser called it off." if row.held() else "An organiser has undone it."
        row.state = DuelState.VOID
        duel_state.revise(club, row)
        duel_state.show_who_waits(club, row)


class ResultCard(Card):
    kind, on_request = Kind.RESULT, True

    def view(self, club: Club, ref: int) -> DuelView:
        return duel_view.duel(club, ref)

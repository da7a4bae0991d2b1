"""The duel as a kind of event."""

from collections import Counter
from dataclasses import replace

from bot.campaign.club import Club
from bot.campaign.duelling import (
    _held_up,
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
from bot.store.agreements import Agreement, Ask
from bot.store.betting import Bet, PriceBet
from bot.store.books import Books
from bot.store.duelling import CHALLENGED, CHALLENGER, Duel, DuelState
from bot.store.posts import Post
from bot.store.records import Kind, Stage, Step
from bot.telling.duel_words import names

_MOST_LINES_SHOWN = 100


def _open_bets(books: Books) -> list[Bet | PriceBet]:
    return [*books.bets.open(), *books.price_bets.open()]


def _open_bets_of(club: Club, warband_id: int) -> list[Bet | PriceBet]:
    return [bet for bet in _open_bets(club.books) if bet.warband_id == warband_id]


def _chore(club: Club, duel: Duel, warband_id: int) -> Chore | None:
    """What an open duel asks of this warband's player, short of confirming a result."""
    if duel.state is DuelState.OFFERED and duel.trial:
        watchmen = trials.watchmen(club, duel.trial.passed)
        if warband_id not in [warband.id for warband in watchmen]:
            return None
        outlaw = names(duel.terms)[CHALLENGER]
        text = f"{outlaw} demands trial by combat, and you may fight for the Watch."
        return Chore.on_card(text, "The trial", Kind.DUEL, duel.id)
    if warband_id not in duel.warbands:
        return None
    return _duellists_chore(duel, duel.warbands.index(warband_id))


def _duellists_chore(duel: Duel, side: int) -> Chore | None:
    a, b = names(duel.terms)
    foe = names(duel.terms, longest=24)[1 - side]
    chooses_the_weapon = side == CHALLENGED or duel.b_warband is None
    if duel.state is DuelState.OFFERED and chooses_the_weapon:
        return Chore.on_card(f"{a} challenges {b}.", f"Answer {foe}", Kind.DUEL, duel.id)
    if duel.state in (DuelState.RETURNED, DuelState.ASKED) and side == CHALLENGER:
        text = f"Your challenge to {b} needs your answer."
        return Chore.on_card(text, f"Answer duel {duel.id}", Kind.DUEL, duel.id)
    if duels.asked_for_real_dice(duel):
        if side in duel.real_dice:
            return None
        return Chore.on_card(f"{foe} asks for real dice.", f"Answer {foe}", Kind.DUEL, duel.id)
    if duel.state is DuelState.BETTING and side not in duel.ready:
        text = f"{a} and {b} are about to duel."
        if duel.terms.with_stances:
            return Chore.on_card(text, f"Stance · {foe}", Kind.DUEL, duel.id)
        return Chore(text, Step(f"Ready · {foe}", "ready", (duel.id,)))
    if duel.state is DuelState.TABLE and not duel.report:
        enter = Step(f"Enter result · {foe}", "table-amend", (duel.id, duel.revision))
        return Chore(f"{a} and {b} are duelling at the table.", enter)
    return None


class DuelEvent(Agreed[Duel], Voidable[Duel]):
    """A duel from its challenge on. What its players must agree to is a result from the table."""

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

    def open_lines(self, club: Club) -> list[str]:
        """Those past what a card could show are given by number, which saves reading them."""
        lines = [self.line(club, row) for row in self.first_open(club, _MOST_LINES_SHOWN)]
        return lines + [f"Duel {id}" for id in club.books.duels.open_ids()[len(lines) :]]

    def first_open(self, club: Club, most: int) -> list[Duel]:
        return club.books.duels.open(most)

    def line(self, club: Club, row: Duel) -> str:
        return histories.duel_line(row)

    def meets_a_hold(self, club: Club, ref: int) -> None:
        _held_up.tell_once(club, self.find(club, ref))

    def time_is_up(self, club: Club, row: Duel) -> None:
        if row.trial and row.state is DuelState.OFFERED:
            trials.house_fights(club, row)
        else:
            duels.time_is_up(club, row.id)

    def put_off(self, club: Club, ref: int, seconds: float) -> bool:
        row = self.find(club, ref)
        if row.state is DuelState.BETTING and not duels.waits_for_an_answer(row):
            return False  # both have agreed to fight, and the judge does the rest
        if row.due_at:
            row.due_at += seconds
        club.books.duels.save(row)
        return super().put_off(club, ref, seconds)

    def title(self, club: Club, row: Duel) -> str:
        return f"the result of duel {row.id}"

    def stage(self, row: Duel) -> Stage:
        """How far its result from the table has come."""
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
        calling_off.close(club, row, DuelState.CALLED_OFF, why, tell=())

    def grant(self, club: Club, row: Duel, ask: Ask) -> None:
        if ask is Ask.CALL_OFF:
            asker = [id for id in row.warbands if not club.acts_for(id)]
            calling_off.close(club, row, DuelState.CALLED_OFF, "Both called it off.", tell=asker)
        else:
            super().grant(club, row, ask)

    def review(self, club: Club, warband_ids: set[int]) -> None:
        changed_heroes.review(club, warband_ids)

    def unfinished(self, club: Club, warband_id: int) -> list[str]:
        """Its bets, and its results that wait. An offer does not count, since it simply lapses."""
        found = [f"a bet on duel {bet.duel_id}" for bet in _open_bets_of(club, warband_id)]
        for duel in self.open(club):
            if duel.report and warband_id in duel.warbands:
                found.append(duel.cause)
        return found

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
        lines = []
        for duel in self.open(club):
            if stake := duel.held().get(warband_id):
                lines.append(f"Duel {duel.id}: your stake of {stake} gc")
        return lines + [ledgers.bet_line(club, bet) for bet in _open_bets_of(club, warband_id)]

    def ridden(self, club: Club, warband_id: int, most: int) -> list[str]:
        ended: list[Bet | PriceBet] = [
            *club.books.bets.latest(warband_id, most),
            *club.books.price_bets.latest(warband_id, most),
        ]
        ended.sort(key=lambda bet: -bet.duel_id)
        return [ledgers.bet_line(club, bet) for bet in ended[:most]]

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
            effects.append(f"{row.terms.b.hero.name} no longer Fears the challenger.")
        if row.title_to and club.books.duels.last_title_bout() is row:
            effects.append(f"The champion's title goes back to {row.terms.b.hero.name}.")
        if row.state is DuelState.FOUGHT:
            club.card(Kind.RESULT, row.id)
        row.remark = "Cancelled by an organiser."
        row.state = DuelState.VOID
        duel_state.revise(club, row)
        duel_state.show_who_waits(club, row)


class ResultCard(Card):
    """The second card of a fought duel, which tells how it went."""

    kind = Kind.RESULT
    on_request = True

    def view(self, club: Club, ref: int) -> DuelView:
        return duel_view.duel(club, ref)

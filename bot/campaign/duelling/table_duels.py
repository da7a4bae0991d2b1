"""Duels fought with real dice: one player enters the result, and the other confirms it."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from itertools import chain
from typing import TypeVar

from bot.campaign import limits, lookups
from bot.campaign.changes import changing
from bot.campaign.club import DAY, Club, Refusal
from bot.campaign.duelling import challenges, offers, settlement
from bot.campaign.events import agreement, reliance
from bot.campaign.roster import mends
from bot.campaign.typed_dice import read_dice
from bot.store.changes import Change
from bot.store.duelling import ACCEPTED, Duel, DuelState, Offer, TableReport
from bot.store.posts import Post
from bot.store.records import Cause, Kind, Origin, Stage, Step
from bot.store.roster import Warrior
from bot.telling.duel_words import STATUS_WORDS
from bot.telling.record import dice_for
from rules.catalogue import traits_of
from rules.code import inspect
from rules.dice import Cup, Table
from rules.duel import aftermath, objection
from rules.injuries import Injury, Status, injury_at
from rules.terms import Result, Weapon
from rules.traits import Trait

T = TypeVar("T")
_LONGEST_KEY = 15  # that a button can carry


@dataclass(frozen=True)
class TableDuel:
    """As its reporter tells it: in every pair he comes first."""

    opponent_id: int
    winner: int | None
    out_of_action: tuple[bool, bool] | None = None
    """None means the loser, if the weapon or an injury implies it."""
    injury: str = ""
    their_injury: str = ""
    broke_code: tuple[bool, bool] = (False, False)
    crowd_die: int | None = None
    hero: str | None = None
    target: str | None = None
    weapon: Weapon | None = None
    stake: int | None = None


def record(club: Club, told: TableDuel) -> Post:
    """Enter a result. If these heroes have one open already, ask whether this corrects it."""
    duel = _at_the_table(club, told) or _without_a_challenge(club, told)
    first = duel.warbands.index(club.mine().id)
    if duel.report:
        raise _correction_or_rematch(club, duel, told, first)
    return _enter(club, duel, told, first)


def _correction_or_rematch(club: Club, duel: Duel, told: TableDuel, first: int) -> Refusal:
    meant = _terms_told(club, duel, told)
    report = _report_of(club, meant, told, first)
    if meant is duel:
        _need_a_change(duel, report)
    winner, out = report.result.winner, report.result.out_of_action
    flags = "".join(str(int(flag)) for flag in (*out, *report.broke_code))
    dice = ["".join(map(str, thrown)) or "-" for thrown in report.injury_dice]
    keys: tuple[int | str, ...] = (
        duel.id,
        duel.revision,
        "-" if winner is None else winner,
        flags,
        int(report.fall_unsaid),
        *dice,
        report.crowd_die or 0,
        meant.stake,
        list(Weapon).index(meant.terms.weapon),
    )
    step = Step(f"Correct duel {duel.id}", "table-correct", keys)
    if max(map(len, dice)) > _LONGEST_KEY:
        step = Step(step.label, "table-amend", keys[:2])
    return Refusal(
        f"These two have a result waiting already, as duel {duel.id}, and nothing was changed. If"
        f" yours corrects it, press {step.label}. If it is another duel, record it once duel"
        f" {duel.id} is settled.",
        club.link_to(Kind.DUEL, duel.id),
        [step],
    )


def correct(club: Club, duel_id: int, revision: int, told: TableDuel) -> Post:
    """What was typed into /duel record, with the challenger first in every pair."""
    return _enter(club, result_form(club, duel_id, revision), told, 0)


def result_form(club: Club, duel_id: int, revision: int) -> Duel:
    duel = offers.load(club, duel_id, [DuelState.RECORDED, DuelState.TABLE], None, revision)
    if duel.report:
        agreement.to_amend(club, Kind.DUEL, duel.id)
    elif not club.acts_for(*duel.warbands):
        raise Refusal("Only the two duellists' players can enter its result.")
    return duel


def enter_result(club: Club, duel_id: int, revision: int, told: TableDuel) -> Post:
    """From the card's form, where the challenger comes first in every pair."""
    duel = result_form(club, duel_id, revision)
    if duel.report:  # the form does not ask
        told = replace(told, broke_code=duel.report.broke_code)
    return _enter(club, duel, told, 0)


def loser_fell(club: Club, duel_id: int, revision: int) -> Post:
    duel = result_form(club, duel_id, revision)
    assert duel.report
    winner = duel.report.result.winner
    told = TableDuel(0, winner, (winner == 1, winner == 0), crowd_die=duel.report.crowd_die)
    return enter_result(club, duel_id, revision, told)


def _report_of(club: Club, duel: Duel, told: TableDuel, first: int) -> TableReport:
    winner, out = told.winner, _who_fell(told, duel.terms.weapon)
    dice = _injury_dice(told, out)
    for thrown, hero_id in zip(dice, (duel.heroes[first], duel.heroes[1 - first]), strict=True):
        _need_second_roll(club, club.books.heroes.get(hero_id), thrown)

    def in_order(pair: tuple[T, T]) -> tuple[T, T]:
        return pair[first], pair[1 - first]

    side = int(club.acts_for(duel.b_warband))
    result = Result(None if winner is None else winner ^ first, in_order(out))
    unsaid = told.out_of_action is None and not any(out)
    return TableReport(
        side, result, in_order(told.broke_code), in_order(dice), told.crowd_die, fall_unsaid=unsaid
    )


def _need_a_change(duel: Duel, report: TableReport) -> None:
    older = duel.report
    assert older
    if replace(report, side=older.side, referred=older.referred, marks=older.marks) == older:
        confirm = Step("Confirm", "agree", (Kind.DUEL.value, duel.id, duel.revision))
        raise Refusal(f"That is the result entered as duel {duel.id}.", steps=[confirm])


def _enter(club: Club, duel: Duel, told: TableDuel, first: int) -> Post:
    meant = _terms_told(club, duel, told)
    report = _report_of(club, meant, told, first)
    if older := duel.report:
        if meant is duel:
            _need_a_change(duel, report)
        what = f", with a stake of {meant.stake} gc" if meant.stake != duel.stake else ""
        duel.stake, duel.terms = meant.stake, meant.terms
        duel.report = replace(report, referred=older.referred, marks=older.marks)
        return agreement.amended(club, Kind.DUEL, duel.id, what)
    marks = club.books.changes.next_id(), club.books.journal.next_id()
    duel.report, side = replace(report, marks=marks), report.side
    club.log(f"Duel {duel.id}: {club.mine()} enters the result from the table.")
    card = agreement.propose(club, Kind.DUEL, duel.id, club.mine().id)
    if duel.state is DuelState.TABLE:
        club.nudge(card, f"The result of duel {duel.id} awaits you.", [duel.warbands[1 - side]])
    return card


def _who_fell(told: TableDuel, weapon: Weapon) -> tuple[bool, bool]:
    loser = told.winner == 1, told.winner == 0
    implied = weapon is Weapon.SWORD or told.injury or told.their_injury
    out = told.out_of_action or (loser if implied else (False, False))
    if told.winner is not None and out[told.winner]:
        raise Refusal("The winner cannot be out of action. If both fell, it was a draw.")
    if weapon is Weapon.SWORD and out != loser:
        raise Refusal(
            "A sword duel ends with the loser out of action, and nobody else."
            " If it was fought with pistols, give the weapon."
        )
    return out


def _injury_dice(
    told: TableDuel, out: tuple[bool, bool]
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    dice = read_dice(told.injury), read_dice(told.their_injury)
    if out == (False, True) and not dice[1]:
        dice = (), dice[0]
    if any(thrown and not fell for thrown, fell in zip(dice, out, strict=True)):
        raise Refusal("Only a hero who went out of action rolls for injury. Say who did.")
    return dice


def _need_second_roll(club: Club, warrior: Warrior, dice: tuple[int, ...]) -> None:
    tough = Trait.EXTRA_TOUGH in traits_of(warrior.hero, club.warband(warrior.warband_id).type)
    if tough and 0 < len(dice) < 4 and injury_at(10 * dice[0] + dice[1]) is Injury.DEAD:
        raise Refusal(f"{warrior} is Extra Tough, and re-rolls Dead. Give both rolls: 11 41.")


def _at_the_table(club: Club, told: TableDuel) -> Duel | None:
    """The open duel that he means, if there is one."""
    mine, theirs = club.mine(), club.theirs(told.opponent_id)
    named = {
        lookups.find_hero(club, warband, name).id
        for warband, name in ((mine, told.hero), (theirs, told.target))
        if name
    }
    found = [
        duel
        for duel in club.books.duels.open()
        if (duel.state in ACCEPTED or _entered_already(club, duel, told))
        and not duel.practice
        and set(duel.warbands) == {mine.id, theirs.id}
        and named <= set(duel.heroes)
    ]
    if found and all(duel.state is DuelState.BETTING for duel in found):
        raise Refusal(
            f"Duel {found[0].id} is still for the judge's dice. Both press Real dice on its card"
            " first; or, for another duel, name its heroes."
        )
    found = [duel for duel in found if duel.state is not DuelState.BETTING]
    if len(found) > 1:
        raise Refusal("You have several duels at the table with them. Name your hero.")
    if found and found[0].state is DuelState.TABLE and _changes_terms(found[0], told):
        raise Refusal(
            f"The weapon and stake of duel {found[0].id} are fixed. Leave them out.",
            club.link_to(Kind.DUEL, found[0].id),
        )
    return found[0] if found else None


def _changes_terms(duel: Duel, told: TableDuel) -> bool:
    return told.stake not in (None, duel.stake) or told.weapon not in (None, duel.terms.weapon)


def _terms_told(club: Club, duel: Duel, told: TableDuel) -> Duel:
    """A copy with the stake and weapon that he gives. No gold moves until both agree to it."""
    if duel.state is not DuelState.RECORDED or not _changes_terms(duel, told):
        return duel
    stake = duel.stake if told.stake is None else limits.checked_gold(told.stake, "stake")
    if stake != duel.stake:
        challenges.need_modest(club.settings.largest_stake, stake)
    terms = replace(duel.terms, weapon=told.weapon or duel.terms.weapon)
    if why := objection(terms):
        raise Refusal(f"That weapon cannot have been used: {why}. Check the weapon option.")
    return replace(duel, stake=stake, terms=terms)


def _entered_already(club: Club, duel: Duel, told: TableDuel) -> bool:
    if duel.state is not DuelState.RECORDED:
        return False
    pair = (club.mine(), told.hero), (club.theirs(told.opponent_id), told.target)
    return {lookups.find_hero(club, warband, name).id for warband, name in pair} == set(duel.heroes)


def _without_a_challenge(club: Club, told: TableDuel) -> Duel:
    wish = challenges.Challenge(told.opponent_id, told.hero, told.target, Offer(told.stake or 0))
    duel = challenges.draw_up(club, wish, DuelState.RECORDED)
    duel.terms = replace(duel.terms, weapon=told.weapon or Weapon.SWORD)
    if why := objection(duel.terms):
        raise Refusal(f"That weapon cannot have been used: {why}. Check the weapon option.")
    offers.note_outlaws(club, duel)
    return duel


def confirm(club: Club, duel_id: int, revision: int) -> Post:
    return agreement.confirm(club, Kind.DUEL, duel_id, revision)


def dispute(club: Club, duel_id: int, revision: int) -> Post:
    return agreement.dispute(club, Kind.DUEL, duel_id, revision)


def refer(club: Club, duel: Duel, why: str) -> Post:
    return agreement.refer(club, Kind.DUEL, duel.id, why)


def rule(club: Club, duel_id: int, uphold: bool, reason: str) -> Post:
    return agreement.decide(club, Kind.DUEL, duel_id, uphold, reason)


def move_to(club: Club, duel: Duel, stage: Stage, due_at: float, withdrawn: bool = False) -> Post:
    """Store how far its result has come. Without one, an accepted duel waits for another."""
    assert duel.report
    if stage.open:
        duel.report = replace(duel.report, referred=stage is Stage.REFERRED)
        if duel.state is DuelState.RECORDED:  # an accepted duel keeps its own deadline
            duel.due_at = due_at
        return offers.revise(club, duel)
    lapsed = duel.report.referred and club.now >= due_at > 0
    out_of_time = withdrawn and club.now >= duel.due_at > 0
    if duel.state is DuelState.RECORDED or lapsed or out_of_time:
        return offers.close(club, duel, DuelState.CALLED_OFF, "Its result does not stand.", ())
    duel.report = None
    if not withdrawn:
        return await_result(club, duel)
    card = await_result(club, duel, duel.due_at)
    left = agreement.time_left(club, duel.due_at)
    text = f"Duel {duel.id} has no result now, and without one is called off in {left}."
    club.nudge(card, text, [id for id in duel.warbands if not club.acts_for(id)])
    return card


def too_late_to_withdraw(club: Club, duel: Duel) -> bool:
    """With no time left to enter another result, withdrawing one would call the duel off."""
    return duel.state is DuelState.TABLE and 0 < duel.due_at < club.now + DAY


def await_result(club: Club, duel: Duel, until: float = 0) -> Post:
    duel.state = DuelState.TABLE
    duel.due_at = until or club.now + agreement.LAPSES_AFTER_DAYS * DAY
    club.books.set_deadline(Kind.DUEL, duel.id, agreement.reminder_before(club, duel.due_at))
    return offers.revise(club, duel)


def still_unplayed(club: Club, duel: Duel) -> None:
    """Its deadline has come with no result entered."""
    if not duel.due_at:
        await_result(club, duel)
    elif club.now < duel.due_at:
        club.books.set_deadline(Kind.DUEL, duel.id, duel.due_at)
        left = agreement.time_left(club, duel.due_at)
        text = f"Duel {duel.id} still has no result, and is called off in {left}."
        club.nudge(club.card_of(Kind.DUEL, duel.id), text, duel.warbands)
    else:
        offers.close(club, duel, DuelState.CALLED_OFF, "It was never played.", duel.warbands)


def call_off(club: Club, duel_id: int) -> Post:
    """It takes both players, or one could walk out of a duel that he had lost."""
    duel = offers.load(club, duel_id, [DuelState.TABLE], None, None)
    if not club.acts_for(*duel.warbands):
        raise Refusal("Only the two duellists' players can call it off.")
    side = duel.warbands.index(club.mine().id)
    if side in duel.quitting:
        raise Refusal("You have asked already. Your opponent must press it too.")
    duel.quitting = (*duel.quitting, side)
    if len(duel.quitting) == 2:
        return offers.close(club, duel, DuelState.CALLED_OFF, "Both think better of it.", ())
    card = offers.revise(club, duel)
    text = f"{club.mine()} would call duel {duel.id} off. Agreed?"
    club.nudge(card, text, [duel.warbands[1 - side]])
    return card


class _TableCup(Cup):
    """Uses the dice that were thrown at the table, and rolls any that were not."""

    def __init__(self, duel: Duel, report: TableReport, nonce: str) -> None:
        self._rest = dice_for(duel.seed, duel.terms, nonce)
        super().__init__(self._rest)
        self._injuries = [chain(dice, self._rest) for dice in report.injury_dice]
        self._crowd = chain([report.crowd_die] if report.crowd_die else [], self._rest)

    def roll(self, side: int, table: Table[T]) -> T:
        self._faces = self._crowd if table.what == "crowd" else self._injuries[side]
        return super().roll(side, table)


def settle(club: Club, duel: Duel) -> Post:
    report = duel.report
    assert report
    warriors = [club.books.heroes.get(hero_id) for hero_id in duel.heroes]
    if duel.state is DuelState.RECORDED:
        for warrior in warriors:
            if warrior.status is not Status.ACTIVE and not _strike_off(club, warrior):
                raise Refusal(
                    f"{warrior} {STATUS_WORDS[warrior.status]}, so the result cannot be applied."
                    " An organiser can undo that first, with /organiser hero."
                )
        duel.terms = offers.terms_today(club, duel)
        way_out = "Correct the gold with /warband gold, or the stake with /duel record."
        settlement.pledge(club, duel, way_out)
    cup = _TableCup(duel, report, club.visit.nonce)
    broke_a, broke_b = (
        report.broke_code[side] or bool(inspect(duel.terms, side).breaches) for side in (0, 1)
    )
    outcome = aftermath(cup, duel.terms, report.result, (broke_a, broke_b))
    with ExitStack() as stack:
        for warrior, fate in zip(warriors, outcome.fates, strict=True):
            if struck := _strike_off(club, warrior):
                stack.enter_context(_as_he_fought(club, duel, struck, fate.status))
        card = settlement.settle(club, duel, outcome)
    if report.marks:
        mends.ask_if_written_in(club, duel, report.marks)
    return card


def _strike_off(club: Club, warrior: Warrior) -> Change | None:
    """By his own player. A duel is entered only for a fit hero, so that was since."""
    if warrior.status is Status.ACTIVE:
        return None
    moves = [c for c in club.books.changes.notable(warrior.warband_id, warrior.id) if not c.undone]
    last = next((c for c in reversed(moves) if "status" in c.delta.swaps), None)
    return last if last and last.origin in (Origin.PLAYER, Origin.FILE) else None


@contextmanager
def _as_he_fought(club: Club, duel: Duel, struck: Change, fate: Status) -> Iterator[None]:
    """A fate that the duel dealt replaces the strike-off. Otherwise he stays struck off."""
    warrior = club.books.heroes.get(struck.hero_id or 0)
    # Under the strike-off's own cause, so that its Undo takes these back with it.
    cause = Cause(struck.cause, struck.origin, struck.event_kind, struck.event_id or 0)
    struck_as = warrior.status
    with changing(club, warrior, cause):
        warrior.status = Status.ACTIVE
    yield
    if fate is Status.ACTIVE:
        with changing(club, warrior, cause):
            warrior.status = struck_as
    else:
        reliance.on(club, duel.cause, struck.event)
        lookups.make_room_for(club, warrior, cause)

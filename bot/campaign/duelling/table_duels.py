"""Duels fought with real dice: one player enters the result, and the other confirms it."""

from dataclasses import dataclass, replace
from typing import TypeVar

from bot.campaign import limits, lookups
from bot.campaign.club import Club, Refusal
from bot.campaign.duelling import challenges, duel_state
from bot.campaign.events import agreement
from bot.campaign.outlaws import bounty_prices
from bot.campaign.typed_dice import read_dice
from bot.store.duelling import ACCEPTED, Duel, DuelState, Offer, TableReport
from bot.store.posts import Post
from bot.store.records import Kind, Step
from bot.store.roster import Warrior
from rules.duel import objection
from rules.injuries import Injury, injury_at
from rules.lists import Word
from rules.readings import reading_of
from rules.terms import Result, Weapon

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
    duel = duel_state.load(club, duel_id, [DuelState.RECORDED, DuelState.TABLE], None, revision)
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
    tough = reading_of(lookups.duellist(club, warrior)).has(Word.INJURY_REROLL)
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
    bounty_prices.note_outlaws(club, duel)
    return duel

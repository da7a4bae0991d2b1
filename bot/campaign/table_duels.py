"""Duels fought with real dice: one player enters the result, and the other confirms it."""

import re
from dataclasses import dataclass, replace
from itertools import chain
from typing import TypeVar

from bot.campaign import challenges, muster, offers, settlement
from bot.campaign.club import Club, Refusal
from bot.store.records import Duel, DuelState, Kind, Offer, Post, TableReport
from bot.telling.record import dice_for
from rules.code import inspect
from rules.dice import Cup, Table
from rules.duel import aftermath, objection
from rules.terms import Result, Weapon

T = TypeVar("T")


@dataclass(frozen=True)
class TableDuel:
    """As its reporter tells it: in every pair he comes first."""

    opponent_id: int
    result: Result
    broke_code: tuple[bool, bool] = (False, False)
    injury_dice: tuple[str, str] = ("", "")
    crowd_die: int | None = None
    hero: str | None = None
    target: str | None = None
    weapon: Weapon | None = None
    stake: int | None = None


def read_dice(typed: str) -> tuple[int, ...]:
    if typed and not re.fullmatch(r"[1-6]{2}[1-6 ,]{0,60}", typed.strip()):
        raise Refusal(
            f"“{typed[:40]}” is no D66 roll. Type its two dice, such as 41, then any further"
            " dice in order, such as 23 4."
        )
    return tuple(int(die) for die in re.findall(r"\d", typed))


def record(club: Club, told: TableDuel) -> Post:
    duel = _at_the_table(club, told) or _without_a_challenge(club, told)
    side = duel.warbands.index(club.mine().id)
    winner, out = told.result
    if winner is not None and out[winner]:
        raise Refusal("The winner cannot be out of action. If both fell, it was a draw.")
    dice = read_dice(told.injury_dice[0]), read_dice(told.injury_dice[1])
    if any(thrown and not fell for thrown, fell in zip(dice, out, strict=True)):
        raise Refusal("Only a hero who went out of action rolls for injury. Say who did.")

    def in_order(pair: tuple[T, T]) -> tuple[T, T]:
        return pair[side], pair[1 - side]

    result = Result(None if winner is None else winner ^ side, in_order(out))
    duel.report = TableReport(
        side, result, in_order(told.broke_code), in_order(dice), told.crowd_die
    )
    club.log(f"Duel {duel.id}: {club.mine()} enters the result from the table.")
    card = offers.restart_clock(club, duel, duel.state)
    if duel.state is DuelState.TABLE:
        club.nudge(card, f"The result of duel {duel.id} awaits you.", [duel.warbands[1 - side]])
    return card


def _at_the_table(club: Club, told: TableDuel) -> Duel | None:
    """The accepted duel that he means, if there is one."""
    mine, theirs = club.mine(), club.theirs(told.opponent_id)
    named = {
        muster.find_hero(club, warband, name).id
        for warband, name in ((mine, told.hero), (theirs, told.target))
        if name
    }
    found = [
        duel
        for duel in club.books.duels.open()
        if duel.state is DuelState.TABLE
        and set(duel.warbands) == {mine.id, theirs.id}
        and named <= set(duel.heroes)
    ]
    if len(found) > 1:
        raise Refusal("You have several duels at the table with them. Name your hero.")
    if found and (
        told.stake not in (None, found[0].stake) or told.weapon not in (None, found[0].terms.weapon)
    ):
        raise Refusal(f"The weapon and stake of duel {found[0].id} are agreed. Leave them out.")
    return found[0] if found else None


def _without_a_challenge(club: Club, told: TableDuel) -> Duel:
    wish = challenges.Challenge(told.opponent_id, told.hero, told.target, Offer(told.stake or 0))
    duel = challenges.draw_up(club, wish, DuelState.RECORDED)
    duel.terms = replace(duel.terms, weapon=told.weapon or Weapon.SWORD)
    if why := objection(duel.terms):
        raise Refusal(f"That weapon cannot have been used: {why}. Check the weapon option.")
    return duel


def _reported(club: Club, duel_id: int, revision: int | None) -> tuple[Duel, TableReport]:
    duel = offers.load(club, duel_id, [DuelState.RECORDED, DuelState.TABLE], None, revision)
    if duel.report is None:
        raise Refusal(f"Duel {duel.id} has no result yet. Enter one with /duel record.")
    return duel, duel.report


def confirm(club: Club, duel_id: int, revision: int) -> Post:
    duel, report = _reported(club, duel_id, revision)
    other = club.warband(duel.warbands[1 - report.side])
    if not club.acts_for(other.id):
        if not (report.referred and club.is_organiser):
            raise Refusal(f"The player of {other} must confirm this result, or dispute it.")
        return rule(club, duel_id, True, "it was referred to the organisers")
    return _settle(club, duel, report)


def dispute(club: Club, duel_id: int, revision: int) -> Post:
    duel, report = _reported(club, duel_id, revision)
    other = club.warband(duel.warbands[1 - report.side])
    if not club.acts_for(other.id):
        raise Refusal(f"Only the player of {other} can dispute this result.")
    return refer(club, duel, f"is disputed by {other}")


def refer(club: Club, duel: Duel, why: str) -> Post:
    assert duel.report
    duel.report = replace(duel.report, referred=True)
    club.books.clear_deadline(Kind.DUEL, duel.id)
    card = offers.revise(club, duel)
    club.refer(card, f"The result of duel {duel.id} {why}.", duel.warbands)
    return card


def rule(club: Club, duel_id: int, uphold: bool, reason: str) -> Post:
    duel, report = _reported(club, duel_id, None)
    word = "stands" if uphold else "is thrown out"
    club.decree(f"The result entered for duel {duel.id} {word}.", reason, duel.warbands)
    if uphold:
        return _settle(club, duel, report)
    if duel.state is DuelState.RECORDED:
        return offers.close(club, duel, DuelState.CALLED_OFF, "An organiser threw it out.", ())
    duel.report = None
    club.books.clear_deadline(Kind.DUEL, duel.id)
    return offers.revise(club, duel)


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


def _settle(club: Club, duel: Duel, report: TableReport) -> Post:
    if duel.state is DuelState.RECORDED:
        settlement.pledge(club, duel, "Correct the gold with /warband gold, or dispute the stake.")
    cup = _TableCup(duel, report, club.visit.nonce)
    broke_a, broke_b = (
        report.broke_code[side] or bool(inspect(duel.terms, side).breaches) for side in (0, 1)
    )
    outcome = aftermath(cup, duel.terms, report.result, (broke_a, broke_b))
    return settlement.settle(club, duel, outcome)

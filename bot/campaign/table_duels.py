"""Duels fought with real dice: one player enters the result, and the other confirms it."""

import re
from dataclasses import dataclass, replace
from itertools import chain
from typing import TypeVar

from bot.campaign import challenges, muster, offers, settlement
from bot.campaign.club import Club, Refusal
from bot.store.records import ACCEPTED, Duel, DuelState, Kind, Offer, Post, TableReport, Warrior
from bot.telling.aftermath import STATUS_WORDS
from bot.telling.record import dice_for
from rules.catalogue import traits_of
from rules.code import inspect
from rules.dice import Cup, Table
from rules.duel import aftermath, objection
from rules.injuries import Injury, Status, injury_at
from rules.terms import Result, Weapon
from rules.traits import Trait

T = TypeVar("T")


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
    if duel.report and duel.report.referred:
        raise Refusal(f"The result of duel {duel.id} is with the organisers. Wait for their word.")
    winner, out = told.winner, _who_fell(told, duel.terms.weapon)
    dice = _injury_dice(told, out)
    for thrown, hero_id in zip(dice, (duel.heroes[side], duel.heroes[1 - side]), strict=True):
        _need_second_roll(club, club.books.heroes.get(hero_id), thrown)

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
        if duel.state in ACCEPTED
        and not duel.practice
        and set(duel.warbands) == {mine.id, theirs.id}
        and named <= set(duel.heroes)
    ]
    if found and all(duel.state is DuelState.BETTING for duel in found):
        raise Refusal(
            f"Duel {found[0].id} is still for the judge's dice. Both press Real dice on its card"
            " first; or, for another duel, name its heroes."
        )
    found = [duel for duel in found if duel.state is DuelState.TABLE]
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
        if not (report.referred and club.judges(*duel.warbands)):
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
    winner = report.result.winner
    claimed = "a draw" if winner is None else f"a win for {duel.terms.side(winner).hero.name}"
    club.decree(f"The result of duel {duel.id}, {claimed}, {word}.", reason, duel.warbands)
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
        for warrior in map(club.books.heroes.get, duel.heroes):
            if warrior.status is not Status.ACTIVE:
                raise Refusal(
                    f"{warrior} {STATUS_WORDS[warrior.status]}, so the result cannot be applied."
                    " An organiser can bring him back first, with /organiser hero."
                )
        duel.terms = offers.terms_today(club, duel)
        settlement.pledge(club, duel, "Correct the gold with /warband gold, or dispute the stake.")
    cup = _TableCup(duel, report, club.visit.nonce)
    broke_a, broke_b = (
        report.broke_code[side] or bool(inspect(duel.terms, side).breaches) for side in (0, 1)
    )
    outcome = aftermath(cup, duel.terms, report.result, (broke_a, broke_b))
    return settlement.settle(club, duel, outcome)

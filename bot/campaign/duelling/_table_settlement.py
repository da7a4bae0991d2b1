"""Applying a table duel's result once both players agree to it."""

from itertools import chain
from typing import TypeVar

from bot.campaign.changes import changing
from bot.campaign.club import Club
from bot.campaign.duelling import duellists, settlement
from bot.campaign.events import reliance
from bot.campaign.roster import leaders, mends
from bot.store.duelling import SIDES, Duel, DuelState, TableReport
from bot.store.posts import Post
from bot.store.records import Cause, Origin
from bot.store.roster import Warrior
from bot.telling.record import dice_for
from rules.code import inspect
from rules.dice import Cup, Table
from rules.duel import aftermath
from rules.injuries import Status

T = TypeVar("T")


class _TableCup(Cup):
    """Uses the dice that were thrown at the table, and rolls any that were not."""

    def __init__(self, duel: Duel, report: TableReport, nonce: str) -> None:
        judges_dice = dice_for(duel.seed, duel.terms, nonce)
        super().__init__(judges_dice)
        self._injuries = [chain(dice, judges_dice) for dice in report.injury_dice]
        self._crowd = chain([report.crowd_die] if report.crowd_die else [], judges_dice)

    def roll(self, side: int, table: Table[T]) -> T:
        self._faces = self._crowd if table.what == "crowd" else self._injuries[side]
        return super().roll(side, table)


def settle(club: Club, duel: Duel) -> Post:
    """Apply the result on its card, whatever has become of its heroes since it was fought."""
    report = duel.report
    assert report
    if duel.state is DuelState.RECORDED:  # it had no challenge, so no stakes are pledged yet
        duel.terms = duellists.terms_today(club, duel)
        way_out = "Correct the gold with /warband gold, or the stake with /duel record."
        settlement.pledge(club, duel, if_short=way_out)
    cup = _TableCup(duel, report, club.visit.nonce)
    broke_a, broke_b = (
        report.broke_code[side] or bool(inspect(duel.terms, side).breaches) for side in SIDES
    )
    outcome = aftermath(cup, duel.terms, report.result, (broke_a, broke_b))
    for hero_id, fate in zip(duel.heroes, outcome.fates, strict=True):
        if fate.status is not Status.ACTIVE:
            _take_back_strike_off(club, duel, club.books.heroes.get(hero_id))
    card = settlement.settle(club, duel, outcome)
    if report.marks:
        mends.ask_if_written_in(club, duel, report.marks)
    return card


def _take_back_strike_off(club: Club, duel: Duel, warrior: Warrior) -> None:
    """A player who struck his hero off was writing this result in, so the duel's fate replaces it.

    A duel is entered only for a fit hero, so any strike-off came after it.
    """
    if warrior.status is Status.ACTIVE:
        return
    history = club.books.changes.notable(warrior.warband_id, warrior.id)
    moves = [change for change in history if "status" in change.delta.swaps and not change.undone]
    if not moves or moves[-1].origin not in (Origin.PLAYER, Origin.FILE):
        return
    struck = moves[-1]
    # Under the strike-off's own cause, so that its Undo takes this back with it.
    cause = Cause(struck.cause, struck.origin, struck.event_kind, struck.event_id or 0)
    with changing(club, warrior, cause):
        warrior.status = Status.ACTIVE
    leaders.make_room_for(club, warrior, cause)
    reliance.on(club, duel.cause, struck.event)

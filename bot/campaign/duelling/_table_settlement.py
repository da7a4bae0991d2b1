"""Applying a table duel's result once both players agree to it."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain
from typing import TypeVar

from bot.campaign.changes import changing
from bot.campaign.club import Club, Refusal
from bot.campaign.duelling import duellists, settlement
from bot.campaign.events import reliance
from bot.campaign.roster import leaders, mends
from bot.store.changes import Change
from bot.store.duelling import Duel, DuelState, TableReport
from bot.store.posts import Post
from bot.store.records import Cause, Origin
from bot.store.roster import Warrior
from bot.telling.duel_words import STATUS_WORDS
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
    """Apply the result on its card. A duel that had no challenge is pledged first."""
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
        duel.terms = duellists.terms_today(club, duel)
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
    """The change by which his own player took him off the roster after the duel, if one did."""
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
        leaders.make_room_for(club, warrior, cause)

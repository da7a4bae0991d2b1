"""Applying an aftermath to the books, the first time or as a correction."""

from collections import Counter
from copy import copy
from dataclasses import replace

from bot.campaign import flavour, gold
from bot.campaign.club import Club, Refusal
from bot.campaign.games import income
from bot.campaign.postbattle import _applying, bands, bounty_claims, holds
from bot.campaign.postbattle.replay import EVERYTHING, NOTHING, WRITTEN_IN, Replay
from bot.campaign.roster import availability, edits, leaders, whole
from bot.store.aftermaths import Aftermath, Result
from bot.store.games import Side
from bot.store.posts import Post
from bot.store.records import Cause, Kind, Stage, Step
from bot.store.roster import Warrior
from bot.telling.duel_words import STATUS_WORDS
from bot.telling.fates import epitaph
from rules.injuries import Status
from rules.postbattle.band import Band, Report

_ASK = "An organiser can cancel what happened later, or change the roster by hand."
_REMARKS_KEPT = 3


def finish(
    club: Club, row: Aftermath, replay: Replay, remark: str = "", strict: bool = True
) -> Post | None:
    """Make a replay count. Returns the summary, unless its player had written it all in himself.

    A find that it no longer makes may have left the stash. With `strict` that is refused, and
    without it the find is taken back from wherever it has gone.
    """
    if replay.counts == NOTHING:
        _close_as_written_in(club, row)
        return None
    report = replay.report
    if why := obstacle(club, row, report.band):
        raise Refusal(why, steps=[_way_out(club, row)])
    club.books.clear_deadline(Kind.AFTERMATH, row.id)

    warband = club.warband(row.warband_id)
    side = replay.side
    old = row.result
    before = old.report.band if old else replay.start
    result = _corrected(old, row, replay) if old else _first_result(club, row, replay)
    joined, taken_back = _applying.change_the_warband(club, row, before, report.band, strict)
    remark = " ".join([remark, *taken_back]).strip()
    remarks = result.remarks
    if remark:
        remarks = (*(each for each in remarks if each != remark), remark)
    if side and result.pays:
        _pay(club, row, side, report, upkeep_paid=old.report.upkeep if old else 0)
    row.result = replace(result, joined=joined, remarks=remarks[-_REMARKS_KEPT:])
    if not old:
        last = club.books.aftermaths.last_finished(row.warband_id, advances_too=True)
        row.finish_order = last.finish_order + 1 if last else 1
        if last and not side:
            _join_the_summary(club, row, last)
    row.state = Stage.SETTLED
    row.correcting = False
    row.artefacts = tuple(report.artefacts)
    _choose_epitaphs(club, row)
    leaders.succeed(club, warband, row.cause)

    card = whole.take_stock(club, row)
    club.log(f"Aftermath {row.id} of {warband}: {remark or 'finished.'}")
    if side:
        club.refresh(Kind.BATTLE, side.battle_id)
        bounty_claims.bring_into_line(club, row, side, before, report.band)
    return card


def _way_out(club: Club, correction: Aftermath) -> Step:
    """Of one that cannot be applied. If new dice are thrown, he must change it instead."""
    if holds.has_new_dice(club, correction):
        return Step("Change my answers", "after-correct", (correction.id,))
    return Step("Cancel the correction", "after-cancel", (correction.id,))


def _join_the_summary(club: Club, advances: Aftermath, last: Aftermath) -> None:
    """Advances taken later make no post of their own, if the warband has a summary."""
    assert advances.result
    assert last.result
    host = club.books.aftermaths.get(last.result.told_in or last.id)
    if host.result and host.state is Stage.SETTLED:
        advances.result = replace(advances.result, told_in=host.id)
        later = (*host.result.later_advances, advances.id)
        host.result = replace(host.result, later_advances=later)
        club.books.aftermaths.save(host)


def _close_as_written_in(club: Club, row: Aftermath) -> None:
    """The club is told of any dice of the judge's, or this would be a way round them."""
    drop(club, row)
    row.answers[WRITTEN_IN] = (NOTHING,)  # he may have taken it as the suggestion
    club.books.aftermaths.save(row)
    judged = [
        f"{throw.what} {' '.join(map(str, throw.faces))}" for throw in row.throws if throw.nonce
    ]
    if judged:
        club.announce(
            f"{club.warband(row.warband_id)} had written battle {row.battle_id} in by hand,"
            f" and sets the judge's dice aside: {'; '.join(judged)[:900]}."
        )


def _first_result(club: Club, row: Aftermath, replay: Replay) -> Result:
    side = replay.side
    purse = gold.purse(club.books, row.warband_id)
    purse_before = purse.total - purse.owes
    if side:
        rating = bands.rating_before(club, side)
        purse_before -= side.pay
        if replay.counts == EVERYTHING:
            purse_before -= side.kept  # an Income that he entered, which this replaces
    else:
        rating = whole.rating_of(club, club.warband(row.warband_id))
    return Result(
        start=replay.start,
        game=replay.game,
        answers=dict(row.answers),
        report=replay.report,
        used=replay.used,
        joined={},
        at=club.now,
        rules_version=row.rules_version,
        pays=replay.counts == EVERYTHING,
        replaced_income=side.earned if side else None,
        rating_before=rating,
        purse_before=purse_before,
    )


def _corrected(old: Result, row: Aftermath, replay: Replay) -> Result:
    return replace(
        old, game=replay.game, answers=dict(row.answers), report=replay.report, used=replay.used
    )


def _pay(club: Club, row: Aftermath, side: Side, report: Report, upkeep_paid: int) -> None:
    side.earned = report.income
    income.pay_income(club, side)
    purse = gold.treasury(row.warband_id)
    upkeep = report.upkeep - upkeep_paid
    gold.move(club, purse, gold.OUTSIDE, upkeep, row.cause, "upkeep", again=True)
    edits.withdraw_mends(club, row.warband_id, Cause.of(Kind.BATTLE, side.battle_id))


def _choose_epitaphs(club: Club, row: Aftermath) -> None:
    """For those of its dead who have none yet."""
    warband_type = club.warband(row.warband_id).type
    if without := dead_of(club, row)[len(row.flavour) :]:
        row.flavour += flavour.choose(
            club, row.id, lambda voice: [epitaph(warband_type, "", voice) for _ in without]
        )


def dead_of(club: Club, row: Aftermath) -> list[Warrior]:
    """The heroes whom it killed."""
    members = row.result.report.band.members if row.result else []
    ids = [int(m.key) for m in members if m.status is Status.DEAD and m.key.isdigit()]
    return [warrior for warrior in map(club.books.heroes.get, ids) if not warrior.is_group]


def obstacle(club: Club, row: Aftermath, after: Band) -> str | None:
    """What has happened since it was finished that a correction cannot undo."""
    if row.result is None:
        return None
    corrected = {member.key: member for member in after.members}
    side = bands.side_of(club, row)
    for old in row.result.report.band.members:
        warrior = club.books.heroes.get(row.result.joined.get(old.key) or int(old.key))
        new = corrected.get(old.key)
        if new is None:
            if duel := availability.engagement(club, warrior.id):
                return f"{warrior} is in duel {duel.id}, which must be fought first."
        elif old.status is not new.status and warrior.status is not old.status:
            return f"After aftermath {row.id}, {warrior} {STATUS_WORDS[warrior.status]}. {_ASK}"
        elif Counter(old.advance_dice) - Counter(new.advance_dice) - Counter(warrior.advance_dice):
            return f"{warrior} has since taken that advance. Press Back, and leave it for later."
        elif side and (paid := bounty_claims.paid_against(club, side, warrior, new)):
            return f"Bounty {paid.id} is paid for {warrior}. An organiser can cancel it."
    return None


def drop(club: Club, row: Aftermath) -> None:
    """Put it aside. Its dice stay, for whenever it is opened again."""
    row.state = Stage.DROPPED
    row.passed = ()
    row.answers.pop(WRITTEN_IN, None)  # that answer closes it only by Finish
    club.books.clear_deadline(Kind.AFTERMATH, row.id)
    club.books.aftermaths.save(row)


def cancel_correction(club: Club, row: Aftermath) -> None:
    """Leave a finished aftermath as it was."""
    assert row.result
    row.correcting = False
    row.answers = dict(row.result.answers)
    club.books.clear_deadline(Kind.AFTERMATH, row.id)
    club.books.aftermaths.save(row)


def work_out_again(club: Club, row: Aftermath, won: bool, remark: str) -> str | None:
    """After its battle is amended: the same answers and dice, and one die more or fewer.

    If that cannot be done, it stays as it is and this returns why. An open correction stays open.
    """
    assert row.result
    game = replace(row.result.game, won=won)
    if row.battle_id and not row.result.start.is_old:
        game = bands.as_amended(game, club.books.battles.get(row.battle_id))
    if game == row.result.game:
        return None
    amended = replace(row.result, game=game)
    trial = replace(row, result=amended, answers=dict(amended.answers))
    # Another warband's result matters only to a scenario's rewards.
    may_differ = won != row.result.game.won or game.scenario or row.result.report.scenario
    replay = Replay(club, trial, to_the_end=True).run() if may_differ else None
    if replay is None or replay.report == row.result.report:
        row.result = amended
        club.refresh(Kind.AFTERMATH, club.books.aftermaths.save(row).id)
        return None
    if why := obstacle(club, row, replay.report.band):
        return why

    correction = copy(row) if row.correcting else None
    due_at = club.books.deadline(Kind.AFTERMATH, row.id)
    row.answers = trial.answers
    row.throws = trial.throws
    finish(club, row, replay, remark, strict=False)
    if correction:
        row.correcting = True
        row.answers = correction.answers
        club.books.aftermaths.save(row)
        if due_at:
            club.books.set_deadline(Kind.AFTERMATH, row.id, due_at)
    return None

"""Applying an aftermath to the books, the first time or as a correction."""

from collections import Counter
from dataclasses import replace

from bot.campaign import changes, flavour, gold
from bot.campaign.club import Club, Refusal
from bot.campaign.events import kinds, reliance
from bot.campaign.games import income
from bot.campaign.postbattle import bands, bounty_claims
from bot.campaign.postbattle.replay import EVERYTHING, NOTHING, Replay
from bot.campaign.roster import availability, edits, leaders, whole
from bot.store.aftermaths import Aftermath, Result
from bot.store.posts import Post
from bot.store.records import Cause, Kind, Stage
from bot.store.roster import Warrior
from bot.telling.duel_words import STATUS_WORDS
from bot.telling.fates import epitaph
from rules.injuries import Status
from rules.postbattle.band import Band, Member

_ASK = "An organiser can void what followed, or adjust it by hand."


def finish(
    club: Club, row: Aftermath, replay: Replay, remark: str = "", strict: bool = True
) -> Post | None:
    """Returns the summary, unless its player had written it all in himself.

    Unless `strict`, whatever it would take back from the stash and cannot is let go.
    """
    club.books.clear_deadline(Kind.AFTERMATH, row.id)
    if replay.counts == NOTHING:
        drop(club, row)
        if judged := [f"{t.what} {' '.join(map(str, t.faces))}" for t in row.throws if t.nonce]:
            closes = f"{club.warband(row.warband_id)} had written battle {row.battle_id} in by hand"
            club.announce(f"{closes}, and sets the judge's dice aside: {'; '.join(judged)[:900]}.")
        return None
    if why := obstacle(club, row, replay.report.band):
        raise Refusal(why)
    old, warband, report = row.result, club.warband(row.warband_id), replay.report
    side, pays = replay.side, replay.counts == EVERYTHING
    rating = bands.rating_before(club, side) if side else whole.rating_of(club, warband)
    before = old.report.band if old else replay.start
    joined = _change_the_warband(club, row, before, report.band, strict)
    row.result = Result(
        replay.start,
        replay.game,
        dict(row.answers),
        report,
        replay.used,
        joined,
        old.at if old else club.now,
        row.rules_version,
        pays,
        old.replaced_income if old else side.earned if side else None,
        old.rating_before if old else rating,
        remarks=(*(old.remarks if old else ()), *filter(None, [remark]))[-3:],
    )
    if side and pays:
        side.earned = report.income
        income.pay_income(club, side)
        upkeep = report.upkeep - (old.report.upkeep if old else 0)
        purse = gold.treasury(warband.id)
        gold.move(club, purse, gold.OUTSIDE, upkeep, row.cause, "upkeep", again=True)
        edits.withdraw_mends(club, warband.id, Cause.of(Kind.BATTLE, side.battle_id))
    if not old:
        last = club.books.aftermaths.last_finished(row.warband_id, advances_too=True)
        row.finish_order = last.finish_order + 1 if last else 1
    row.state, row.correcting, row.artefacts = Stage.SETTLED, False, tuple(report.artefacts)
    if unsung := dead_of(club, row)[len(row.flavour) :]:
        row.flavour += flavour.choose(
            club, row.id, lambda voice: [epitaph(warband.type, "", voice) for _ in unsung]
        )
    leaders.succeed(club, warband, row.cause)
    card = whole.take_stock(club, row)
    club.log(f"Aftermath {row.id} of {warband}: {remark or 'finished.'}")
    if side:
        club.refresh(Kind.BATTLE, side.battle_id)
        bounty_claims.bring_into_line(club, row, side, before, report.band)
    return card


def dead_of(club: Club, row: Aftermath) -> list[Warrior]:
    """The heroes whom it killed."""
    members = row.result.report.band.members if row.result else []
    ids = [int(m.key) for m in members if m.status is Status.DEAD and m.key.isdigit()]
    return [warrior for warrior in map(club.books.heroes.get, ids) if not warrior.is_group]


def obstacle(club: Club, row: Aftermath, after: Band) -> str | None:
    """What has happened since it was finished that a correction cannot undo."""
    if row.result is None:
        return None
    now, side = {member.key: member for member in after.members}, bands.side_of(club, row)
    for old in row.result.report.band.members:
        warrior = club.books.heroes.get(row.result.joined.get(old.key) or int(old.key))
        if (new := now.get(old.key)) is None:
            if duel := availability.engagement(club, warrior.id):
                return f"{warrior} is pledged to duel {duel.id}."
        elif old.status is not new.status and warrior.status is not old.status:
            return f"{warrior} {STATUS_WORDS[warrior.status]} since aftermath {row.id}. {_ASK}"
        elif Counter(old.advance_dice) - Counter(new.advance_dice) - Counter(warrior.advance_dice):
            return f"{warrior} has taken that advance since. Leave it owed here."
        elif side and (paid := bounty_claims.paid_against(club, side, warrior, new)):
            return f"Bounty {paid.id} is paid for {warrior}. An organiser can void it."
    return None


def drop(club: Club, row: Aftermath) -> None:
    """Its dice stay, for whenever it is opened again."""
    row.state, row.passed = Stage.DROPPED, ()
    club.books.clear_deadline(Kind.AFTERMATH, row.id)
    club.books.aftermaths.save(row)


def _change_the_warband(
    club: Club, row: Aftermath, before: Band, after: Band, strict: bool
) -> dict[str, int]:
    """Returns the ids of those who joined it."""
    joined = dict(row.result.joined) if row.result else {}
    was = {member.key: member for member in before.members}
    for key in was.keys() - {member.key for member in after.members}:
        warrior = club.books.heroes.get(joined.pop(key))
        with changes.changing(club, warrior, row.cause):
            warrior.enlisted, warrior.status = False, Status.RETIRED
    for member in after.members:
        if member.key in was:
            warrior = club.books.heroes.get(joined.get(member.key) or int(member.key))
            _change(club, row, warrior, was[member.key], member)
        else:
            newcomer = bands.as_warrior(member, row.warband_id)
            joined[member.key] = changes.enlist(club, newcomer, row.cause).id
    warband = club.warband(row.warband_id)
    old, new = (
        replace(warband, shards=band.shards, stash=band.stash, lingering=band.lingering)
        for band in (before, after)
    )
    delta = changes.difference(old, new)
    spent = list(Counter(delta.lost) - Counter(warband.stash))
    spent += ["The wyrdstone"] * (warband.shards + delta.counts.get("shards", 0) < 0)
    if spent and strict:
        raise Refusal(f"{spent[0]} of aftermath {row.id} has left the stash. Put it back first.")
    if old != new:
        _rely_on_earlier_aftermaths(club, row, None)
    with changes.changing(club, warband, row.cause):
        changes.apply(warband, delta)
    return joined


def _rely_on_earlier_aftermaths(club: Club, row: Aftermath, hero_id: int | None) -> None:
    """It may have sold their wyrdstone, or taken an advance that they earned."""
    if earlier := club.books.changes.last_aftermath(row.warband_id, hero_id, before=row.id):
        reliance.on(club, row.cause, earlier.event)


def _change(club: Club, row: Aftermath, warrior: Warrior, old: Member, new: Member) -> None:
    delta = changes.difference(*(bands.as_warrior(each, row.warband_id) for each in (old, new)))
    moves = old.status is not new.status
    if not row.result and (new.advances_owed < old.advances_owed or old.fought):
        _rely_on_earlier_aftermaths(club, row, warrior.id)
    with changes.changing(club, warrior, row.cause, count_advances=False):
        changes.apply(warrior, delta)
        if moves and warrior.count and new.count == 0:
            warrior.status = old.status  # recruits have joined since
        taken = new.status in (Status.CAPTIVE, Status.PITS)
        if moves or (warrior.taken_after == row.id and old.felled_by != new.felled_by):
            warrior.captor_id = new.felled_by if new.status is Status.CAPTIVE else None
            warrior.taken_in, warrior.taken_after = None, row.id if taken else None
    if moves:
        leaders.make_room_for(club, warrior, row.cause)
    duel = availability.engagement(club, warrior.id)
    if duel and not duel.report and (why := availability.unfit(club, warrior)):
        kinds.event(Kind.DUEL).call_off(club, duel, f"{why}.")


def work_out_again(club: Club, row: Aftermath, won: bool, remark: str) -> None:
    """After its battle is amended: the same answers and dice, and one die more or fewer."""
    assert row.result
    if row.result.game.won != won:
        row.result = replace(row.result, game=replace(row.result.game, won=won))
        row.answers = dict(row.result.answers)
        finish(club, row, Replay(club, row, to_the_end=True).run(), remark, strict=False)

"""Making the stored roster what an aftermath's report says, by the difference between two bands."""

from collections import Counter
from dataclasses import replace

from bot.campaign import changes, gold
from bot.campaign.club import Club, Refusal
from bot.campaign.events import kinds, reliance
from bot.campaign.postbattle import bands, loot
from bot.campaign.roster import availability, leaders
from bot.store.aftermaths import Aftermath
from bot.store.records import Kind
from bot.store.roster import Warband, Warrior
from bot.telling.words import plural
from rules.injuries import Status
from rules.postbattle.band import Band, Member
from rules.watch import income_kept


def change_the_warband(
    club: Club, row: Aftermath, before: Band, after: Band, strict: bool
) -> tuple[dict[str, int], list[str]]:
    """Returns the ids of those who joined it, by their keys, and news of treasure taken back."""
    if not row.result:
        _rely_on_earlier_aftermaths(club, row, before, after)
    joined = dict(row.result.joined) if row.result else {}
    was = {member.key: member for member in before.members}
    news = []
    for key in was.keys() - {member.key for member in after.members}:
        never_joined = club.books.heroes.get(joined.pop(key))
        with changes.changing(club, never_joined, row.cause):
            never_joined.enlisted = False
            never_joined.status = Status.RETIRED
        news += loot.of_one_who_never_joined(club, never_joined)
    for member in after.members:
        if member.key in was:
            warrior = club.books.heroes.get(joined.get(member.key) or int(member.key))
            _change_warrior(club, row, warrior, was[member.key], member)
        else:
            newcomer = bands.as_warrior(member, row.warband_id)
            joined[member.key] = changes.enlist(club, newcomer, row.cause).id
    return joined, news + _change_treasure(club, row, before, after, strict)


def _change_treasure(
    club: Club, row: Aftermath, before: Band, after: Band, strict: bool
) -> list[str]:
    """Returns news of whatever had to be taken back from elsewhere than the stash."""
    warband = club.warband(row.warband_id)
    old = replace(warband, shards=before.shards, stash=before.stash, lingering=before.lingering)
    new = replace(warband, shards=after.shards, stash=after.stash, lingering=after.lingering)
    delta = changes.difference(old, new)
    gone = list((Counter(delta.lost) - Counter(warband.stash)).elements())
    shards_short = -(warband.shards + delta.counts.get("shards", 0))
    if strict and (gone or shards_short > 0):
        what = gone[0] if gone else "The wyrdstone"
        raise Refusal(f"{what} of aftermath {row.id} has left the stash. Put it back first.")

    news = []
    if gone:
        own = club.books.changes.caused_by(row.cause)
        news += loot.take_back(club, warband, gone, own[0].id if own else 0, row.cause)
    if shards_short > 0:
        news.append(_charge_for_shards(club, row, warband, shards_short))
    with changes.changing(club, warband, row.cause):
        changes.apply(warband, delta)
    return news


def _charge_for_shards(club: Club, row: Aftermath, warband: Warband, count: int) -> str:
    """For wyrdstone that it no longer finds, at the price for which a later one sold it."""
    shards = plural(count, "shard")
    last = club.books.aftermaths.last_finished(warband.id)
    if last is None or last is row or not (last.result and last.result.report.shards_sold):
        return f"{warband} no longer has {shards} to give back."
    sold = last.result.report
    price = income_kept(count * sold.sale // sold.shards_sold, last.result.game.outlawed)
    purse = gold.treasury(warband.id)
    gold.move(club, purse, gold.OUTSIDE, price, row.cause, "in place of wyrdstone", again=True)
    return f"{warband} had already sold {shards} too many, and pays back {price} gc."


def _rely_on_earlier_aftermaths(club: Club, row: Aftermath, before: Band, after: Band) -> None:
    """It may have sold their wyrdstone, or taken an advance that they earned.

    Earlier means finished earlier, whatever the order of their numbers or of their battles.
    """
    touched: list[int | None] = [None] if row.battle_id else []  # None is the warband's treasure
    owed = {member.key: member.advances_owed for member in after.members}
    for member in before.members:
        if member.fought or owed[member.key] < member.advances_owed:
            touched.append(int(member.key))
    latest = (club.books.changes.last_aftermath(row.warband_id, hero_id) for hero_id in touched)
    earlier = [change.event for change in latest if change]
    if row.battle_id and (last := club.books.aftermaths.last_finished(row.warband_id)):
        earlier.append(last.cause)
    for cause in dict.fromkeys(earlier):
        reliance.on(club, row.cause, cause)


def _change_warrior(club: Club, row: Aftermath, warrior: Warrior, old: Member, new: Member) -> None:
    delta = changes.difference(
        bands.as_warrior(old, row.warband_id), bands.as_warrior(new, row.warband_id)
    )
    status_changes = old.status is not new.status
    captor_changes = warrior.taken_after == row.id and old.felled_by != new.felled_by
    with changes.changing(club, warrior, row.cause, count_advances=False):
        xp_before = warrior.hero.xp
        changes.apply(warrior, delta)
        # The report counted the boxes at the experience that he had then, and he may have more now.
        if xp_before != old.hero.xp:
            counted = changes.boxes_between(club, warrior, old.hero.xp, new.hero.xp)
            crossed = changes.boxes_between(club, warrior, xp_before, warrior.hero.xp)
            warrior.advances_owed += crossed - counted
        if status_changes and warrior.count and new.count == 0:
            warrior.status = old.status  # the group lives on in recruits who have joined since
        if status_changes or captor_changes:
            _note_who_holds_him(row, warrior, new)
    if status_changes:
        leaders.make_room_for(club, warrior, row.cause)
    _call_off_his_duel_if_unfit(club, warrior)


def _note_who_holds_him(row: Aftermath, warrior: Warrior, fate: Member) -> None:
    warrior.captor_id = fate.felled_by if fate.status is Status.CAPTIVE else None
    warrior.taken_in = None
    warrior.taken_after = row.id if fate.status in (Status.CAPTIVE, Status.PITS) else None


def _call_off_his_duel_if_unfit(club: Club, warrior: Warrior) -> None:
    """One that was fought at the table, and only waits to be confirmed, stands."""
    why = availability.unfit(club, warrior)
    duel = availability.engagement(club, warrior.id) if why else None
    if duel and not duel.report:
        kinds.event(Kind.DUEL).call_off(club, duel, f"{why}.")

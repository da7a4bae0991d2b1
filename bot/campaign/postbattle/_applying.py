"""Making the stored roster what an aftermath's report says, by the difference between two bands."""

from collections import Counter
from dataclasses import replace

from bot.campaign import changes
from bot.campaign.club import Club, Refusal
from bot.campaign.events import kinds, reliance
from bot.campaign.postbattle import bands
from bot.campaign.roster import availability, leaders
from bot.store.aftermaths import Aftermath
from bot.store.records import Kind
from bot.store.roster import Warrior
from rules.injuries import Status
from rules.postbattle.band import Band, Member


def change_the_warband(
    club: Club, row: Aftermath, before: Band, after: Band, strict: bool
) -> dict[str, int]:
    """Returns the ids of those who joined it, by their keys in the report."""
    joined = dict(row.result.joined) if row.result else {}
    was = {member.key: member for member in before.members}
    for key in was.keys() - {member.key for member in after.members}:
        never_joined = club.books.heroes.get(joined.pop(key))
        with changes.changing(club, never_joined, row.cause):
            never_joined.enlisted = False
            never_joined.status = Status.RETIRED
    for member in after.members:
        if member.key in was:
            warrior = club.books.heroes.get(joined.get(member.key) or int(member.key))
            _change_warrior(club, row, warrior, was[member.key], member)
        else:
            newcomer = bands.as_warrior(member, row.warband_id)
            joined[member.key] = changes.enlist(club, newcomer, row.cause).id
    _change_treasure(club, row, before, after, strict)
    return joined


def _change_treasure(club: Club, row: Aftermath, before: Band, after: Band, strict: bool) -> None:
    warband = club.warband(row.warband_id)
    old = replace(warband, shards=before.shards, stash=before.stash, lingering=before.lingering)
    new = replace(warband, shards=after.shards, stash=after.stash, lingering=after.lingering)
    delta = changes.difference(old, new)
    spent = list(Counter(delta.lost) - Counter(warband.stash))
    if warband.shards + delta.counts.get("shards", 0) < 0:
        spent.append("The wyrdstone")
    if spent and strict:
        raise Refusal(f"{spent[0]} of aftermath {row.id} has left the stash. Put it back first.")
    if old != new:
        _rely_on_earlier_aftermaths(club, row, hero_id=None)
    with changes.changing(club, warband, row.cause):
        changes.apply(warband, delta)


def _rely_on_earlier_aftermaths(club: Club, row: Aftermath, hero_id: int | None) -> None:
    """It may have sold their wyrdstone, or taken an advance that they earned."""
    if earlier := club.books.changes.last_aftermath(row.warband_id, hero_id, before=row.id):
        reliance.on(club, row.cause, earlier.event)


def _change_warrior(club: Club, row: Aftermath, warrior: Warrior, old: Member, new: Member) -> None:
    delta = changes.difference(
        bands.as_warrior(old, row.warband_id), bands.as_warrior(new, row.warband_id)
    )
    status_changes = old.status is not new.status
    captor_changes = warrior.taken_after == row.id and old.felled_by != new.felled_by
    if not row.result and (new.advances_owed < old.advances_owed or old.fought):
        _rely_on_earlier_aftermaths(club, row, warrior.id)
    with changes.changing(club, warrior, row.cause, count_advances=False):
        xp_before = warrior.hero.xp
        changes.apply(warrior, delta)
        # The report counted the boxes at the experience that he had then, and he may have more now.
        warrior.advances_owed -= changes.boxes_between(club, warrior, old.hero.xp, new.hero.xp)
        warrior.advances_owed += changes.boxes_between(club, warrior, xp_before, warrior.hero.xp)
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
    duel = availability.engagement(club, warrior.id)
    if duel and not duel.report and (why := availability.unfit(club, warrior)):
        kinds.event(Kind.DUEL).call_off(club, duel, f"{why}.")

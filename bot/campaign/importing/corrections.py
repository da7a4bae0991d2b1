"""An edit by hand holds against a re-import for as long as the file repeats what it corrected."""

from collections import Counter

from bot.campaign.club import Club
from bot.store.roster import Corrections, Warrior
from rules.hero import Hero

Value = int | str | None
LEADER = "leader"
"""Marks a hero who was deposed by hand, and whom the file still calls the leader."""
_COUNT_NAMES = {"XP": "xp"}


def fields_of(hero: Hero) -> dict[str, Value]:
    """What a correction can hold, under the names that the player is shown."""
    return {
        "name": hero.name,
        "class": hero.unit,
        "XP": hero.xp,
        "cost": hero.cost,
        **dict(hero.profile.items()),
    }


def corrected(club: Club, warrior: Warrior, old: Hero) -> Corrections:
    """His corrections, with the edit that has just changed him from `old`."""
    if club.warband(warrior.warband_id).lives_here:
        return Corrections()
    so_far = warrior.corrections
    uncopied: Counter[str] = Counter()
    for line in club.books.changes.slip(warrior.warband_id):
        if line.hero_id == warrior.id:
            uncopied.update(line.delta.counts)

    before = fields_of(old)
    moved = {name: now for name, now in fields_of(warrior.hero).items() if now != before[name]}
    was = dict(so_far.was)
    by = dict(so_far.by)
    for name, value in moved.items():
        had = before[name]
        if name not in so_far.fields:
            filed = had - uncopied[_COUNT_NAMES.get(name, name)] if isinstance(had, int) else had
            was[name] = had, filed
        if isinstance(had, int) and isinstance(value, int):
            by[name] = by.get(name, 0) + value - had

    added = Counter((*so_far.gained, *warrior.hero.items))
    removed = Counter((*so_far.lost, *old.items))
    return Corrections(
        fields=tuple(dict.fromkeys((*so_far.fields, *moved))),
        gained=tuple((added - removed).elements()),
        lost=tuple((removed - added).elements()),
        was=was,
        by=by,
    )


def holds(corrections: Corrections, name: str, ours: Value, in_file: Value) -> bool:
    """Whether the file still gives the value that was corrected, so that the correction stands."""
    if name in corrections.was:
        return in_file in corrections.was[name]
    # Format 1 did not note what was corrected, so only a higher number shows a file moving on.
    return not (isinstance(ours, int) and isinstance(in_file, int) and in_file > ours)

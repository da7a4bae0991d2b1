"""The one path by which a warrior or a warband changes, so that it can be copied or undone."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from enum import Enum
from typing import Any

from bot.campaign.club import Club
from bot.campaign.roster.change_words import slip_line, treasure_words
from bot.rosters.roster import MOST_XP
from bot.store.changes import Change, Delta
from bot.store.records import Cause, Kind, Origin
from bot.store.roster import Warband, Warrior
from rules.hero import STATS, Hero
from rules.injuries import Status
from rules.items import Kind as ItemKind
from rules.items import identify
from rules.roster.experience import advances_earned

BY_PLAYER = Cause("an edit", Origin.PLAYER)
BY_FILE = Cause("an import", Origin.FILE)
BY_ORGANISER = Cause("the organiser", Origin.ORGANISER)

Changeable = Warrior | Warband
_COUNTS = {
    Warrior: ("misses", "wins", "losses", "draws", "kills", "count", "advances_owed"),
    Warband: ("bets_won", "bets_lost", "bets_net", "shards"),
}
_SWAPS = {
    Warrior: (
        "status",
        "rest_until",
        "captor_id",
        "taken_in",
        "taken_after",
        "enlisted",
        "upkeep",
        "earned_after",
    ),
    Warband: ("standing", "name"),
}
_LISTS = {Warrior: ("raised", "skill_lists", "advance_dice"), Warband: ("lingering",)}
_SWAPS_ON_HIS_SHEET = ("name", "unit", "leader", "hired_sword")

_NO_CHANGE = Delta()


def _counts(row: Changeable) -> dict[str, int]:
    counts = {name: getattr(row, name) or 0 for name in _COUNTS[type(row)]}
    if not isinstance(row, Warband):
        counts |= dict(row.hero.profile.items(), xp=row.hero.xp, cost=row.hero.cost or 0)
    return counts


def _swaps(row: Changeable) -> dict[str, Any]:
    swaps = {name: getattr(row, name) for name in _SWAPS[type(row)]}
    if not isinstance(row, Warband):
        swaps |= {name: getattr(row.hero, name) for name in _SWAPS_ON_HIS_SHEET}
    return swaps


def _items(row: Changeable) -> tuple[str, ...]:
    return row.stash if isinstance(row, Warband) else row.hero.items


def _gained_and_lost(
    was: tuple[str, ...], now: tuple[str, ...]
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    if was == now:
        return (), ()
    had, has = Counter(was), Counter(now)
    return tuple((has - had).elements()), tuple((had - has).elements())


def difference(old: Changeable, new: Changeable) -> Delta:
    counts, swaps = _counts(old), _swaps(old)
    lists = {n: _gained_and_lost(getattr(old, n), getattr(new, n)) for n in _LISTS[type(old)]}
    return Delta(
        {name: n - counts[name] for name, n in _counts(new).items() if n != counts[name]},
        {name: (swaps[name], now) for name, now in _swaps(new).items() if now != swaps[name]},
        *_gained_and_lost(_items(old), _items(new)),
        lists={name: moved for name, moved in lists.items() if any(moved)},
    )


@contextmanager
def changing(
    club: Club, row: Changeable, cause: str, *, stated: bool = False, count_advances: bool = True
) -> Iterator[None]:
    """Save and record whatever the block does to a warrior or warband.

    `stated` marks values that somebody gave outright, which a later void does not add to.
    """
    old = copy(row)
    yield
    if row == old:
        return
    why = Cause.given(cause)
    if isinstance(old, Warrior) and isinstance(row, Warrior) and row.hero.xp > MOST_XP:
        # Or his own exported roster could not be read back.
        row.hero = replace(row.hero, xp=min(row.hero.xp, max(MOST_XP, old.hero.xp)))
    if count_advances and isinstance(old, Warrior) and isinstance(row, Warrior):
        _count_advances(club, old, row, why)
    delta = difference(old, row)
    if isinstance(row, Warband):
        club.books.warbands.save(row)
    else:
        row.stand_in = row.stand_in and delta == _NO_CHANGE
        if "status" in delta.swaps:
            row.died_at = club.now * (row.status is Status.DEAD)
        club.books.heroes.save(row)
    if delta != _NO_CHANGE:
        _record(club, old, row, replace(delta, stated=stated), why)


def _count_advances(club: Club, old: Warrior, new: Warrior, cause: Cause) -> None:
    """Experience won here earns them. A gain that a player writes in himself takes one."""
    if new.advances_owed != old.advances_owed or new.status.gone:
        return
    if cause.origin in (Origin.EVENT, Origin.ORGANISER) and new.hero.xp > old.hero.xp:
        kind = club.warband(new.warband_id).type
        new.advances_owed += advances_earned(new.hero, kind, old.hero.xp, new.is_group)
    elif cause.origin in (Origin.PLAYER, Origin.FILE) and old.advances_owed > 0:
        delta = difference(old, new)
        taken = sum(max(0, delta.counts.get(stat, 0)) for stat in STATS)
        taken += sum(identify(text).kind is ItemKind.SKILL for text in delta.gained)
        new.advances_owed = max(0, old.advances_owed - taken)
        new.advance_dice = new.advance_dice[taken:]


def enlist(club: Club, warrior: Warrior, cause: Cause) -> Warrior:
    """Add a warrior to his warband, as a change that can be undone like any other."""
    club.books.heroes.add(warrior)
    before = replace(warrior, enlisted=False, status=Status.RETIRED)
    _record(club, before, warrior, difference(before, warrior), cause)
    return warrior


def _record(club: Club, old: Changeable, row: Changeable, delta: Delta, cause: Cause) -> None:
    if isinstance(row, Warband):
        change = Change("", row.id, None, 0, delta, ", ".join(treasure_words(delta)))
    else:
        assert isinstance(old, Warrior)
        text = slip_line(old, row, club.warband(row.warband_id).type, cause)
        change = Change("", row.warband_id, row.id, 0, delta, text, alters=alters_the_man(delta))
    note(club, change, cause)


def note(club: Club, change: Change, cause: Cause) -> Change:
    """Store a change under its cause, and put it on the slip if a roster elsewhere lacks it."""
    change.cause, change.origin = str(cause), cause.origin
    change.event_kind, change.event_id = cause.kind, cause.ref or None
    change.notable = bool(change.delta.swaps or change.delta.stated or cause.kind is Kind.AFTERMATH)
    from_his_roster = cause.origin in (Origin.PLAYER, Origin.FILE)
    kept_elsewhere = not club.warband(change.warband_id).lives_here
    change.on_slip = bool(change.text) and kept_elsewhere and not from_his_roster
    return club.books.changes.add(change)


def without(items: Iterable[str], lost: Iterable[str]) -> tuple[str, ...]:
    kept = list(items)
    for item in lost:
        if item in kept:
            kept.remove(item)
    return tuple(kept)


def apply(row: Changeable, delta: Delta) -> None:
    """Make a change to a row as it now is. Call it within `changing`."""
    for name in delta.counts.keys() & _COUNTS[type(row)]:
        setattr(row, name, getattr(row, name) + delta.counts[name])
    for name in delta.swaps.keys() & _SWAPS[type(row)]:
        was, new = getattr(row, name), delta.swaps[name][1]
        setattr(row, name, type(was)(new) if isinstance(was, Enum) else new)
    for name, (added, removed) in delta.lists.items():
        setattr(row, name, (*without(getattr(row, name), removed), *added))
    if isinstance(row, Warband):
        row.stash, row.shards = (*without(row.stash, delta.lost), *delta.gained), max(0, row.shards)
        return
    row.hero, row.misses = applied(row.hero, delta), max(0, row.misses)
    if row.count is not None and row.count <= 0:
        row.count, row.status = 0, row.status if row.status.gone else Status.DEAD


def applied(hero: Hero, delta: Delta) -> Hero:
    """A roster's hero with one change made to him."""
    hero = hero.losing(delta.lost)
    return replace(
        hero,
        profile=hero.profile.shifted(delta.counts),
        xp=max(0, hero.xp + delta.counts.get("xp", 0)),
        cost=hero.cost and max(1, hero.cost + delta.counts.get("cost", 0)),
        items=(*hero.items, *delta.gained),
        **{name: new for name, (_, new) in delta.swaps.items() if name in _SWAPS_ON_HIS_SHEET},
    )


def alters_the_man(delta: Delta) -> bool:
    """Whether a later duel or battle would have gone otherwise. Experience alone would not."""
    return bool(
        delta.gained
        or delta.lost
        or delta.counts.keys() & {*STATS, "misses", "count"}
        or delta.swaps.keys() & {"status", "leader"}
    )


def undo(club: Club, cause: str, left_alone: list[str] | None = None) -> list[Warrior]:
    """Take back every change with this cause, and return the heroes whom that touched.

    Later changes stay. What was mended by hand since is not mended twice, and is described in
    `left_alone`.
    """
    changes = club.books.changes.caused_by(cause)
    return take_back(club, changes, Cause.given(cause).voided, left_alone)


def take_back(
    club: Club, changes: list[Change], why: Cause, left_alone: list[str] | None = None
) -> list[Warrior]:
    by_row: dict[tuple[int, int | None], list[Change]] = {}
    for change in changes:
        by_row.setdefault((change.warband_id, change.hero_id), []).append(change)
    heroes = []
    for (warband_id, hero_id), own in by_row.items():
        row: Changeable = club.books.heroes.get(hero_id) if hero_id else club.warband(warband_id)
        history = club.books.changes.notable(warband_id, hero_id)
        net: Counter[str] = Counter()
        for change in own:
            net.update(change.delta.counts)
        with changing(club, row, why):
            for change in reversed(own):
                mended = _take_back(row, change, history, net)
                change.undone = True
                club.books.changes.save(change)
                if mended and left_alone is not None:
                    left_alone.append(f"{row} keeps {', '.join(mended)}, as set by hand since.")
        if isinstance(row, Warrior):
            heroes.append(row)
    return heroes


def _take_back(
    row: Changeable, change: Change, history: list[Change], net: Counter[str]
) -> list[str]:
    """Returns what it left as it is, because somebody has put it right already."""
    delta = change.delta
    later = [c.delta for c in history if c.id > change.id and not c.undone]
    by_hand = [each for each in later if each.stated]
    # A correction within the event goes against its net effect, and no edit by hand mends that.
    counts = {
        name: -(_not_mended(name, by, by_hand) if by * net[name] > 0 else by)
        for name, by in delta.counts.items()
    }
    regained = Counter(item for each in by_hand for item in each.gained) & Counter(delta.lost)
    now = _swaps(row)
    swaps = {
        name: (new, _value_before(name, change, history))
        for name, (_, new) in delta.swaps.items()
        if now[name] == new and not any(name in each.swaps for each in later)
    }
    returned = tuple((Counter(delta.lost) - regained).elements())
    lists = {name: (removed, added) for name, (added, removed) in delta.lists.items()}
    spent = Counter(delta.gained) - Counter(_items(row)) if isinstance(row, Warband) else Counter()
    apply(row, Delta(counts, swaps, returned, delta.gained, lists=lists))
    mended = [name for name, by in delta.counts.items() if counts[name] != -by]
    values = _counts(row)
    kept = [f"{n}{values[n]}" if n in STATS else f"{n} {values[n]}" for n in mended]
    return [*kept, *regained, *spent]


def _not_mended(name: str, by: int, by_hand: list[Delta]) -> int:
    """How much of a move is left, once moves stated against it are counted."""
    against = sum(moved for each in by_hand if (moved := each.counts.get(name, 0)) * by < 0)
    return by + against if abs(against) < abs(by) else 0


def _value_before(name: str, change: Change, history: list[Change]) -> object:
    """What it replaced; or, if that was the work of something now void, what that replaced."""
    value = change.delta.swaps[name][0]
    for earlier in reversed(history):
        if earlier.id < change.id and name in earlier.delta.swaps:
            old, new = earlier.delta.swaps[name]
            if not earlier.undone or new != value:
                break
            value = old
    return value

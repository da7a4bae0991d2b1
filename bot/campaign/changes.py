"""The one path by which a warrior or a warband changes.

Each change is stored as a `Delta`, the difference that it made. A void or an Undo reverses those
differences, and a player who keeps his roster in a file copies them from his slip.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from enum import Enum
from typing import Any

from bot.campaign.club import Club
from bot.campaign.postbattle import holds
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

# The fields that are recorded: numbers by how far they moved, swaps by their old and new value,
# and lists by what was added and removed.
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
_SWAPS_OF_A_HERO = ("name", "unit", "leader", "hired_sword")

_NO_CHANGE = Delta()
_EARNS_ADVANCES = (Origin.EVENT, Origin.ORGANISER)


def _counts(row: Changeable) -> dict[str, int]:
    counts = {name: getattr(row, name) or 0 for name in _COUNTS[type(row)]}
    if not isinstance(row, Warband):
        counts |= dict(row.hero.profile.items(), xp=row.hero.xp, cost=row.hero.cost or 0)
    return counts


def _swaps(row: Changeable) -> dict[str, Any]:
    swaps = {name: getattr(row, name) for name in _SWAPS[type(row)]}
    if not isinstance(row, Warband):
        swaps |= {name: getattr(row.hero, name) for name in _SWAPS_OF_A_HERO}
    return swaps


def _items(row: Changeable) -> tuple[str, ...]:
    return row.stash if isinstance(row, Warband) else row.hero.items


def _gained_and_lost(
    was: tuple[str, ...], now: tuple[str, ...]
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    if was == now:
        return (), ()
    gained = Counter(now) - Counter(was)
    lost = Counter(was) - Counter(now)
    return tuple(gained.elements()), tuple(lost.elements())


def difference(old: Changeable, new: Changeable) -> Delta:
    """What would turn one copy of a warrior or warband into the other."""
    old_counts = _counts(old)
    counts = {
        name: now - old_counts[name]
        for name, now in _counts(new).items()
        if now != old_counts[name]
    }
    old_swaps = _swaps(old)
    swaps = {
        name: (old_swaps[name], now) for name, now in _swaps(new).items() if now != old_swaps[name]
    }
    lists = {}
    for name in _LISTS[type(old)]:
        added, removed = _gained_and_lost(getattr(old, name), getattr(new, name))
        if added or removed:
            lists[name] = (added, removed)
    gained, lost = _gained_and_lost(_items(old), _items(new))
    return Delta(counts=counts, swaps=swaps, gained=gained, lost=lost, lists=lists)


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
    if isinstance(old, Warrior) and isinstance(row, Warrior):
        _cap_experience(old, row)
        if count_advances:
            _count_advances(club, old, row, why)
    delta = difference(old, row)
    if isinstance(row, Warband):
        club.books.warbands.save(row)
    else:
        if delta != _NO_CHANGE:
            row.stand_in = False
        if "status" in delta.swaps:
            row.died_at = club.now if row.status is Status.DEAD else 0
        club.books.heroes.save(row)
    if delta != _NO_CHANGE:
        _record(club, old, row, replace(delta, stated=stated), why)


def _cap_experience(old: Warrior, new: Warrior) -> None:
    """He gains none past what a roster file may state, so that his export can be read back."""
    most = max(MOST_XP, old.hero.xp)
    if new.hero.xp > most:
        new.hero = replace(new.hero, xp=most)


def boxes_between(club: Club, warrior: Warrior, old_xp: int, new_xp: int) -> int:
    """The advance boxes that he crosses from one experience to the other. Negative going down."""
    if old_xp == new_xp:
        return 0
    low, high = sorted((old_xp, new_xp))
    hero = replace(warrior.hero, xp=high)
    warband_type = club.warband(warrior.warband_id).type
    boxes = advances_earned(hero, warband_type, low, warrior.is_group, club.catalogue)
    return boxes if new_xp > old_xp else -boxes


def _count_advances(club: Club, old: Warrior, new: Warrior, cause: Cause) -> None:
    """Keep his advances owed equal to the boxes that he has crossed here, less those taken.

    Experience that a player writes in himself earns none, since his own roster sees to that. A
    rise or a skill that he writes in takes one, and so does a box that he rubs out.
    """
    if new.advances_owed != old.advances_owed or new.status.gone:
        return
    boxes = boxes_between(club, new, old.hero.xp, new.hero.xp)
    if cause.origin in _EARNS_ADVANCES:
        new.advances_owed += boxes
    elif cause.origin in (Origin.PLAYER, Origin.FILE) and old.advances_owed > 0:
        delta = difference(old, new)
        taken = sum(max(0, delta.counts.get(stat, 0)) for stat in STATS)
        kinds = (identify(text, catalogue=club.catalogue).kind for text in delta.gained)
        taken += sum(kind is ItemKind.SKILL for kind in kinds)
        new.advances_owed = max(0, old.advances_owed - taken + min(0, boxes))
        new.advance_dice = new.advance_dice[taken:]


def enlist(club: Club, warrior: Warrior, cause: Cause) -> Warrior:
    """Add a warrior to his warband, as a change that can be undone like any other."""
    club.books.heroes.add(warrior)
    before = replace(warrior, enlisted=False, status=Status.RETIRED)
    _record(club, before, warrior, difference(before, warrior), cause)
    return warrior


def _record(club: Club, old: Changeable, row: Changeable, delta: Delta, cause: Cause) -> None:
    if cause.kind is Kind.EDIT or cause.origin in (Origin.PLAYER, Origin.FILE):
        holds.need_aids_left_alone(club, row, delta)
    if isinstance(row, Warband):
        text = ", ".join(treasure_words(delta))
        change = Change(cause, warband_id=row.id, delta=delta, text=text)
    else:
        assert isinstance(old, Warrior)
        holds.check_change(club, row, delta, cause)
        change = Change(
            cause,
            warband_id=row.warband_id,
            hero_id=row.id,
            delta=delta,
            text=slip_line(old, row, club.warband(row.warband_id).type, cause, club.catalogue),
            alters=alters_the_man(delta),
        )
    note(club, change, cause)


def note(club: Club, change: Change, cause: Cause) -> Change:
    """Store a change under its cause, and put it on the slip if a roster elsewhere lacks it."""
    change.cause = str(cause)
    change.origin = cause.origin
    change.event_kind = cause.kind
    change.event_id = cause.ref or None
    change.notable = bool(change.delta.swaps or change.delta.stated or cause.kind is Kind.AFTERMATH)
    from_his_roster = cause.origin in (Origin.PLAYER, Origin.FILE)
    kept_elsewhere = not club.warband(change.warband_id).lives_here
    change.on_slip = bool(change.text) and kept_elsewhere and not from_his_roster
    return club.books.changes.add(change)


def without(items: Iterable[str], lost: Iterable[str]) -> tuple[str, ...]:
    """The items, less one copy for each that is lost."""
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
        was = getattr(row, name)
        _, new = delta.swaps[name]
        # A stored delta holds an enum's plain value.
        setattr(row, name, type(was)(new) if isinstance(was, Enum) else new)
    for name, (added, removed) in delta.lists.items():
        setattr(row, name, (*without(getattr(row, name), removed), *added))
    if isinstance(row, Warband):
        row.stash = (*without(row.stash, delta.lost), *delta.gained)
        row.shards = max(0, row.shards)
        return
    row.hero = applied(row.hero, delta)
    row.misses = max(0, row.misses)
    if row.count is not None and row.count <= 0:
        row.count = 0
        if not row.status.gone:
            row.status = Status.DEAD


def applied(hero: Hero, delta: Delta) -> Hero:
    """A roster's hero with one change made to him."""
    hero = hero.losing(delta.lost)
    return replace(
        hero,
        profile=hero.profile.shifted(delta.counts),
        xp=max(0, hero.xp + delta.counts.get("xp", 0)),
        cost=hero.cost and max(1, hero.cost + delta.counts.get("cost", 0)),
        items=(*hero.items, *delta.gained),
        **{name: new for name, (_, new) in delta.swaps.items() if name in _SWAPS_OF_A_HERO},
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
    """Reverse these changes, as `undo` does, and record the reversal under `why`."""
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
        before = copy(row)
        with changing(club, row, why):
            for change in reversed(own):
                mended = _take_back(row, change, history, net)
                change.undone = True
                club.books.changes.save(change)
                if mended and left_alone is not None:
                    left_alone.append(
                        f"{row} keeps {', '.join(mended)}, because that was set by hand later."
                    )
            if isinstance(row, Warrior) and isinstance(before, Warrior):
                _recount_advances(club, before, row, own)
        if isinstance(row, Warrior):
            heroes.append(row)
    return heroes


def _recount_advances(club: Club, before: Warrior, row: Warrior, undone: list[Change]) -> None:
    """The reversal took back the boxes crossed then, but he loses those that he uncrosses now."""
    gains = [change for change in undone if "xp" in change.delta.counts]
    if not gains or any(change.origin not in _EARNS_ADVANCES for change in gains):
        return
    since = club.books.changes.all_to_hero(row.id, after=gains[0].id)
    later_gains = [change for change in since if "xp" in change.delta.counts]
    if later_gains == gains[1:]:
        return  # he has gained none since, so they are the same boxes
    xp = before.hero.xp
    for change in reversed([gains[0], *later_gains]):
        xp_before_it = xp - change.delta.counts["xp"]
        if change in gains:
            row.advances_owed += boxes_between(club, row, xp_before_it, xp)
        xp = xp_before_it
    row.advances_owed += boxes_between(club, row, before.hero.xp, row.hero.xp)


def _take_back(
    row: Changeable, change: Change, history: list[Change], net: Counter[str]
) -> list[str]:
    """Reverse one change. Returns what it left alone, because somebody has put it right already.

    `net` is how far the change's whole event moved each number.
    """
    delta = change.delta
    later = [each.delta for each in history if each.id > change.id and not each.undone]
    by_hand = [each for each in later if each.stated]

    counts = {}
    for name, by in delta.counts.items():
        # A move against its own event's net effect was a correction, which nobody mends by hand.
        may_be_mended = _same_way(by, net[name])
        counts[name] = -(_not_mended(name, by, by_hand) if may_be_mended else by)

    now = _swaps(row)
    swaps = {
        name: (new, _value_before(name, change, history))
        for name, (_, new) in delta.swaps.items()
        if now[name] == new and not any(name in each.swaps for each in later)
    }

    regained = Counter(item for each in by_hand for item in each.gained) & Counter(delta.lost)
    returned = tuple((Counter(delta.lost) - regained).elements())

    lists = {name: (removed, added) for name, (added, removed) in delta.lists.items()}
    apply(row, Delta(counts=counts, swaps=swaps, gained=returned, lost=delta.gained, lists=lists))

    values = _counts(row)
    kept = [
        f"{name}{values[name]}" if name in STATS else f"{name} {values[name]}"
        for name, by in delta.counts.items()
        if counts[name] != -by
    ]
    return [*kept, *regained]


def _same_way(one: int, other: int) -> bool:
    return (one > 0 and other > 0) or (one < 0 and other < 0)


def _not_mended(name: str, by: int, by_hand: list[Delta]) -> int:
    """How much of a move is left, once later moves by hand in the other direction are counted."""
    moves = [each.counts.get(name, 0) for each in by_hand]
    against = sum(move for move in moves if _same_way(move, -by))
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

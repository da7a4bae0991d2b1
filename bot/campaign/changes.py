"""What the bot does to heroes and warbands, kept so that it can be copied to a roster or undone."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from bot.campaign.club import Club
from bot.store.records import Change, Delta, Warband, Warrior
from bot.telling.aftermath import STATUS_WORDS, differences, plural
from rules.command import advances_due
from rules.hero import STATS, Hero
from rules.injuries import Status
from rules.watch import Standing

_COUNTS = {
    Warrior: ("misses", "wins", "losses", "draws", "kills"),
    Warband: ("bets_won", "bets_lost", "bets_net"),
}
_SWAPS = {Warrior: ("status", "rest_until", "captor_id", "taken_in"), Warband: ("standing",)}
_ENUMS = {"status": Status, "standing": Standing}


def _counts(row: Warrior | Warband) -> dict[str, int]:
    counts = {name: getattr(row, name) for name in _COUNTS[type(row)]}
    if isinstance(row, Warrior):
        counts |= dict(row.hero.profile.items(), xp=row.hero.xp, cost=row.hero.cost or 0)
    return counts


def _swaps(row: Warrior | Warband) -> dict[str, Any]:
    swaps = {name: getattr(row, name) for name in _SWAPS[type(row)]}
    return swaps | {"leader": row.hero.leader} if isinstance(row, Warrior) else swaps


def _delta(old: Warrior | Warband, new: Warrior | Warband) -> Delta:
    had, has = (Counter(row.hero.items if isinstance(row, Warrior) else ()) for row in (old, new))
    counts, swaps = _counts(old), _swaps(old)
    return Delta(
        {name: n - counts[name] for name, n in _counts(new).items() if n != counts[name]},
        {name: (swaps[name], now) for name, now in _swaps(new).items() if now != swaps[name]},
        tuple((has - had).elements()),
        tuple((had - has).elements()),
    )


@contextmanager
def changing(club: Club, row: Warrior | Warband, cause: str) -> Iterator[None]:
    """Save whatever the block does to a hero or warband, and put it on the slip."""
    old = replace(row)
    yield
    delta = _delta(old, row)
    if delta == Delta():
        return
    if isinstance(row, Warband):
        club.books.warbands.save(row)
        club.books.changes.add(Change(cause, row.id, delta=delta))
        return
    assert isinstance(old, Warrior)
    row.stand_in = False
    club.books.heroes.save(row)
    text = _slip_line(old, row, club.warband(row.warband_id).type, cause)
    club.books.changes.add(Change(cause, row.warband_id, row.id, 0, delta, text, bool(text)))


def _slip_line(old: Warrior, new: Warrior, warband_type: str, cause: str) -> str:
    parts = differences(old.hero, new.hero)
    if advances_due(new.hero, warband_type, old.hero.xp) and not new.status.gone:
        parts.insert(1, "advance due")
    if new.misses > old.misses:
        parts.append(f"misses {plural(new.misses - old.misses, 'game')}")
    elif new.misses < old.misses and cause.startswith("voided"):  # a game served is no news
        parts.append(f"misses {plural(old.misses - new.misses, 'game')} fewer")
    if new.status is not old.status:
        parts.append(STATUS_WORDS[new.status])
    if new.hero.leader and not old.hero.leader:
        parts.append("now leads")
    elif old.hero.leader and not new.hero.leader and not new.status.gone:
        parts.append("no longer leads")
    return f"{new} {', '.join(parts)}" if parts else ""


def applied(hero: Hero, delta: Delta) -> Hero:
    """A roster's hero with one change made to him."""
    hero = hero.losing(delta.lost)
    return replace(
        hero,
        profile=hero.profile.shifted(delta.counts),
        xp=max(0, hero.xp + delta.counts.get("xp", 0)),
        cost=hero.cost and max(1, hero.cost + delta.counts.get("cost", 0)),
        leader=delta.swaps.get("leader", (None, hero.leader))[1],
        items=(*hero.items, *delta.gained),
    )


def alters_the_man(delta: Delta) -> bool:
    """Whether a later duel or battle would have gone otherwise. Experience alone would not."""
    return bool(
        delta.gained
        or delta.lost
        or delta.counts.keys() & {*STATS, "misses"}
        or delta.swaps.keys() & {"status", "leader"}
    )


def undo(club: Club, cause: str) -> list[Warrior]:
    """Take back every change with this cause, leaving later edits in place."""
    changes = club.books.changes.caused_by(cause)
    by_row: dict[tuple[int, int | None], list[Delta]] = {}
    for change in reversed(changes):
        change.undone = True
        club.books.changes.save(change)
        by_row.setdefault((change.warband_id, change.hero_id), []).append(change.delta)
    heroes = []
    for (warband_id, hero_id), deltas in reversed(by_row.items()):
        row = club.books.heroes.get(hero_id) if hero_id else club.warband(warband_id)
        with changing(club, row, f"voided {cause}"):
            for delta in deltas:
                _take_back(row, delta)
        if isinstance(row, Warrior):
            heroes.append(row)
    return heroes


def _take_back(row: Warrior | Warband, delta: Delta) -> None:
    counts = {name: -n for name, n in delta.counts.items()}
    now = _swaps(row)
    swaps = {name: (new, old) for name, (old, new) in delta.swaps.items() if now[name] == new}
    for name in _COUNTS[type(row)]:
        setattr(row, name, getattr(row, name) + counts.get(name, 0))
    for name in swaps.keys() & _SWAPS[type(row)]:
        old = swaps[name][1]
        setattr(row, name, _ENUMS[name](old) if name in _ENUMS else old)
    if isinstance(row, Warrior):
        row.misses = max(0, row.misses)
        row.hero = applied(row.hero, Delta(counts, swaps, delta.lost, delta.gained))

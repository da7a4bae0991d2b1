"""What no slip tells a file: numbers and treasure set by hand, and missed games since served."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from bot.campaign.changes import without
from bot.store.books import Books
from bot.store.changes import Delta
from bot.store.records import Origin
from bot.store.roster import Warband
from bot.telling.words import counted
from rules.names import stem

Drift = dict[int, Delta]
"""How far the books have moved from the file, by warrior. 0 is the warband."""
Stands = Callable[[str, str], bool]
"""Given a correction's id and words, whether its player keeps it."""


def of(books: Books, warband: Warband) -> Drift:
    """What the last import left, with all that has happened since and still stands."""
    last, found = books.edits.last_imports.of(warband.id), {}
    for id in (0, *(warrior.id for warrior in books.heroes.with_henchmen(warband.id))):
        left = last.drift.get(id, Delta())
        counts, stash = Counter(left.counts), Counter(left.gained)
        stash.subtract(left.lost)
        if id:
            since = books.changes.to_hero(id, after=last.next_change - 1)
        else:
            since = books.changes.history(warband.id, None)
        for change in since:
            if change.undone or change.id < last.next_change:
                continue
            moved, by_hand = change.delta.counts, change.origin is Origin.PLAYER
            if moved.get("misses", 0) < 0 and (by_hand or change.origin is Origin.EVENT):
                counts["misses"] += moved["misses"]
            if by_hand and not warband.lives_here:
                counts.update({name: moved.get(name, 0) for name in ("count", "shards")})
                stash.update(() if id else change.delta.gained)
                stash.subtract(() if id else change.delta.lost)
        net = {name: by for name, by in counts.items() if by}
        found[id] = Delta(net, {}, tuple((+stash).elements()), tuple((-stash).elements()))
    return {id: delta for id, delta in found.items() if delta != Delta()}


def number(
    drift: Drift, id: int, name: str, ours: int, theirs: int, words: str, stands: Stands
) -> int:
    """Ours, while the file repeats what it had before. Leaves in `drift` what still differs."""
    counts = drift.setdefault(id, Delta()).counts
    by = counts.pop(name, 0)
    # A file may have been told of some of the games served.
    repeats = theirs + by <= ours < theirs if name == "misses" else by and theirs + by == ours
    if not (repeats and stands(f"{id}-{name}", f"{words} (the file has {theirs})")):
        return theirs
    counts[name] = ours - theirs
    return ours


def stash(
    drift: Drift, ours: Sequence[str], theirs: tuple[str, ...], stands: Stands
) -> tuple[str, ...]:
    """The file's, but for things added or taken by hand that it has not caught up with."""
    moved = drift.get(0, Delta())
    gained = _picked(moved.gained, _stems(ours) - _stems(theirs))
    lost = _picked(theirs, _stems(moved.lost) & (_stems(theirs) - _stems(ours)))
    parts = [
        f"{word} {', '.join(counted(things))}"
        for word, things in (("with", gained), ("without", lost))
        if things
    ]
    if not (parts and stands("0-stash", f"The stash: {'; '.join(parts)}")):
        gained = lost = ()
    drift[0] = Delta(moved.counts, {}, gained, lost)
    return (*without(theirs, lost), *gained)


def _stems(things: Iterable[str]) -> Counter[str]:
    return Counter(map(stem, things))


def _picked(things: Iterable[str], wanted: Counter[str]) -> tuple[str, ...]:
    found = []
    for thing in things:
        wanted[stem(thing)] -= 1
        found += [thing] * (wanted[stem(thing)] >= 0)
    return tuple(found)

"""How the books have moved away from a roster file in ways that are not on its slip.

A player may set a group's number or his treasure by hand, and his warriors serve the games that
they must miss. A file that still has the old figures must not bring them back.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from bot.campaign.changes import without
from bot.store.books import Books
from bot.store.changes import Change, Delta
from bot.store.edits import THE_WARBAND
from bot.store.records import Origin
from bot.store.roster import Warband
from bot.telling.words import counted
from rules.names import stem

Drift = dict[int, Delta]
"""How far the books have moved from the file, by warrior's id or `THE_WARBAND`."""
Stands = Callable[[str, str], bool]
"""Given a correction's id and words, whether its player keeps it."""


def of(books: Books, warband: Warband) -> Drift:
    """What the last import left, with all that has happened since and still stands."""
    last = books.edits.last_imports.of(warband.id)
    changes = {THE_WARBAND: books.changes.history(warband.id, None)}
    for warrior in books.heroes.with_henchmen(warband.id):
        changes[warrior.id] = books.changes.to_hero(warrior.id, after=last.next_change - 1)
    found = {}
    for id, own in changes.items():
        since = [change for change in own if change.id >= last.next_change and not change.undone]
        delta = _moved_on(last.drift.get(id, Delta()), since, warband.lives_here)
        if delta != Delta():
            found[id] = delta
    return found


def _moved_on(left: Delta, since: Sequence[Change], lives_here: bool) -> Delta:
    """One warrior's drift, or the warband's own, after these changes."""
    counts = Counter(left.counts)
    gained = Counter(left.gained)
    lost = Counter(left.lost)
    for change in since:
        moved = change.delta.counts
        by_hand = change.origin is Origin.PLAYER
        if moved.get("misses", 0) < 0 and (by_hand or change.origin is Origin.EVENT):
            counts["misses"] += moved["misses"]
        if by_hand and not lives_here:
            counts.update({name: moved.get(name, 0) for name in ("count", "shards")})
            if change.hero_id is None:
                gained.update(change.delta.gained)
                lost.update(change.delta.lost)
    return Delta(
        counts={name: by for name, by in counts.items() if by},
        gained=tuple((gained - lost).elements()),
        lost=tuple((lost - gained).elements()),
    )


def number(
    drift: Drift, id: int, name: str, ours: int, theirs: int, words: str, stands: Stands
) -> int:
    """Ours, while the file repeats what it had before. Leaves in `drift` what still differs."""
    counts = drift.setdefault(id, Delta()).counts
    by = counts.pop(name, 0)
    repeats = by != 0 and theirs + by == ours
    if name == "misses":  # the file may have been told of some of the games served
        repeats = theirs + by <= ours < theirs
    if not (repeats and stands(f"{id}-{name}", f"{words} (the file has {theirs})")):
        return theirs
    counts[name] = ours - theirs
    return ours


def stash(
    drift: Drift, ours: Sequence[str], theirs: tuple[str, ...], stands: Stands
) -> tuple[str, ...]:
    """The file's, but for things added or taken by hand that it has not caught up with."""
    moved = drift.get(THE_WARBAND, Delta())
    gained = _picked(moved.gained, _stems(ours) - _stems(theirs))
    lost = _picked(theirs, _stems(moved.lost) & (_stems(theirs) - _stems(ours)))
    parts = [
        f"{word} {', '.join(counted(things))}"
        for word, things in (("with", gained), ("without", lost))
        if things
    ]
    if not (parts and stands(f"{THE_WARBAND}-stash", f"The stash: {'; '.join(parts)}")):
        gained = lost = ()
    drift[THE_WARBAND] = Delta(counts=moved.counts, gained=gained, lost=lost)
    return (*without(theirs, lost), *gained)


def _stems(things: Iterable[str]) -> Counter[str]:
    return Counter(map(stem, things))


def _picked(things: Iterable[str], wanted: Counter[str]) -> tuple[str, ...]:
    """As many of each thing as are wanted of its stem."""
    found = []
    for thing in things:
        if wanted[stem(thing)] > 0:
            wanted[stem(thing)] -= 1
            found.append(thing)
    return tuple(found)

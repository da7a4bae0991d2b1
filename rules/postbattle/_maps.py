"""Mordheim maps: what each turns out to be, and the re-rolls that it gives."""

from dataclasses import replace
from typing import NamedTuple

from rules.names import stem
from rules.postbattle.band import Band, Member
from rules.postbattle.player import Player

MAP = "Mordheim map"


class _Worth(NamedTuple):
    rerolls: int
    used_up: bool


_GRADES = {1: "fake", 2: "vague", 3: "vague", 4: "of the catacombs", 5: "accurate", 6: "master"}
# Under the map's entry in lower case. The other grades are no help in exploring.
_USEFUL = {
    "mordheim map (vague)": _Worth(rerolls=1, used_up=True),
    "mordheim map (accurate)": _Worth(rerolls=3, used_up=True),
    "mordheim map (master)": _Worth(rerolls=1, used_up=False),
}


def graded(die: int) -> str:
    """The entry for a map that this D6 has graded."""
    return f"{MAP} ({_GRADES[die]})"


def use(player: Player, band: Band) -> int:
    """The re-rolls that the maps in the stash and on the heroes give. Some are used up by it."""
    rerolls, band.stash = _read(player, band, band.stash, owner=None)
    for owner in band.heroes():
        more, items = _read(player, band, owner.hero.items, owner)
        owner.hero = replace(owner.hero, items=items)
        rerolls += more
    return rerolls


def _read(
    player: Player, band: Band, items: tuple[str, ...], owner: Member | None
) -> tuple[int, tuple[str, ...]]:
    """The re-rolls from the maps among these items, and the items that are left afterwards.

    A map that was bought or typed in with no grade is graded now. No owner means the stash.
    """
    holder = owner.key if owner else "0"
    owner_fell = owner is not None and owner.fell > 0
    rerolls = 0
    ungraded = 0
    left = []
    for position, text in enumerate(items):
        if stem(text) == stem(MAP):
            ungraded += 1
            which = position if band.is_old else ungraded
            (die,) = player.throw(f"map {holder} {which}", "What the map is worth", 1)
            text = graded(die)
        worth = _USEFUL.get(text.casefold())
        if worth and worth.used_up:
            rerolls += worth.rerolls
            continue
        if worth and not owner_fell:
            rerolls += worth.rerolls
        left.append(text)
    return rerolls, tuple(left)

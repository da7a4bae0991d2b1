"""What players did to their rosters, and the mends that they were offered."""

import sqlite3
from dataclasses import dataclass, field

from bot.store.changes import Delta
from bot.store.records import Cause, Kind, Origin, Row, Step
from bot.store.roster import Corrections
from bot.store.rows import Rows

THE_WARBAND = 0
"""Stands for the warband itself, where stored differences are keyed by a warrior's id."""


@dataclass(frozen=True)
class Before:
    """What an Undo needs beyond the edit's gold and recorded changes."""

    corrections: dict[int, Corrections] = field(default_factory=dict)
    slip: dict[int, bool] = field(default_factory=dict)
    """Whether each line that the edit struck out or put back was on the slip."""
    next_change: int | None = None
    """Changes from this one on are the edit's own, or later. Formats up to 8 did not note it."""
    what: str = "the last edit"
    """A few words for the Undo button, such as `buying Axe`."""
    final: bool = False
    """Whether a void has since taken back gear that this edit, or one before it, moved or sold."""


@dataclass
class RosterEdit(Row):
    """One thing that a player did to his own roster: a trade, or a correction."""

    warband_id: int
    run_id: int
    """The first edit of the run whose public line it shares."""
    at: float
    by_hand: bool
    """A correction from the player's own roster, as against a trade made here."""
    text: str = ""
    undone: bool = False
    steps: tuple[Step, ...] = ()
    before: Before = field(default_factory=Before)
    veteran_xp: int = 0
    """What the recruits that it hired for an old group brought with them."""

    @property
    def cause(self) -> Cause:
        origin = Origin.PLAYER if self.by_hand else Origin.EVENT
        return Cause(f"edit {self.id}", origin, Kind.EDIT, self.id)


@dataclass
class LastImport(Row):
    """Where the books stood when a warband's file was last saved. The id is the warband's."""

    next_edit: int = 0
    next_entry: int = 0
    next_battle: int = 0
    next_change: int = 0
    drift: dict[int, Delta] = field(default_factory=dict)
    """What that file still lacked, by warrior, and under `THE_WARBAND` for the treasure."""


class LastImports(Rows[LastImport]):
    table = "last_imports"
    record = LastImport

    def of(self, warband_id: int) -> LastImport:
        """A blank one, if the warband has never imported."""
        found = self._select("id = ?", warband_id)
        return found[0] if found else LastImport(id=warband_id)

    def put(self, last: LastImport) -> None:
        """Store it, in place of the warband's earlier one."""
        if self._select("id = ?", last.id):
            self.save(last)
        else:
            self.add(last)


class Edits(Rows[RosterEdit]):
    table = "edits"
    record = RosterEdit

    def __init__(self, db: sqlite3.Connection, campaign_id: int) -> None:
        super().__init__(db, campaign_id)
        self.last_imports = LastImports(db, campaign_id)

    def latest(self, warband_id: int, standing: bool = False) -> RosterEdit | None:
        """A warband's last edit or, with `standing`, its last that has not been undone."""
        where = "warband_id = ? AND NOT undone" if standing else "warband_id = ?"
        found = self._select(where, warband_id, order="id DESC LIMIT 1", index="edits_by_warband")
        return found[0] if found else None

    def veteran_xp_since(self, warband_id: int, at: float) -> int:
        """The experience that recruits to its old groups have brought since then."""
        where = "warband_id = ? AND at >= ? AND NOT undone AND text != ''"
        found = self._select(where, warband_id, at, index="edits_by_warband")
        return sum(edit.veteran_xp for edit in found)

    def by_hand(self, warband_id: int, since: float) -> list[RosterEdit]:
        """Its corrections from that time on, but for those that were undone."""
        where = "warband_id = ? AND at >= ? AND by_hand AND NOT undone"
        return self._select(where, warband_id, since, index="edits_by_warband")

    def run(self, run_id: int) -> list[RosterEdit]:
        """The edits that share one public line."""
        return self._select("run_id = ?", run_id, index="edits_by_run")


@dataclass
class Mend(Row):
    """An adjustment that a button offers, where something may have been counted twice or missed."""

    warband_id: int
    about: str
    """The cause that it would mend."""
    text: str
    gold: int = 0
    deltas: dict[int, Delta] = field(default_factory=dict)
    """By warrior."""
    slip: dict[int, bool] = field(default_factory=dict)
    """Lines to put back on the slip, or to strike out."""
    on_offer: bool = True
    basis: tuple[int, ...] = ()
    """The totals that it would move, as they stood when it was offered."""


class Mends(Rows[Mend]):
    table = "mends"
    record = Mend

    def on_offer(self) -> list[Mend]:
        return self._select("on_offer", index="mends_on_offer")

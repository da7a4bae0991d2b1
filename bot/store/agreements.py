"""Whose word an event awaits."""

from dataclasses import dataclass

from bot.store.records import Kind, Row
from bot.store.rows import Rows


@dataclass
class Agreement(Row):
    """Where one report, roll, claim or offer stands with its players."""

    kind: Kind
    ref: int
    opener_id: int
    """The warband that can withdraw it alone, or that has asked to; 0 if it takes two."""
    awaited: tuple[int, ...] = ()
    """The warbands that have yet to agree to it as it now stands."""
    due_at: float = 0
    """When it goes to the organisers or, once with them, lapses. 0 while no clock runs."""
    disputer_id: int | None = None
    reason: str = ""
    withdrawn: bool = False


class Agreements(Rows[Agreement]):
    """One row for each event that has asked for somebody's word."""

    table = "agreements"
    record = Agreement

    def on(self, kind: Kind, ref: int) -> Agreement | None:
        return next(iter(self._select("kind = ? AND ref = ?", kind, ref)), None)

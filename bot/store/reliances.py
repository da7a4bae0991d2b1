"""Which event relied on which, as it was noted when each happened."""

import sqlite3

from bot.store.records import Cause, Kind


class Reliances:
    def __init__(self, db: sqlite3.Connection, campaign_id: int) -> None:
        self._db = db
        self._campaign = campaign_id

    def add(self, event: Cause, on: Cause, goes_with: bool) -> None:
        self._db.execute(
            "INSERT OR IGNORE INTO reliances VALUES (?, ?, ?, ?, ?, ?)",
            (self._campaign, on.kind, on.ref, event.kind, event.ref, goes_with),
        )

    def on(self, event: Cause) -> list[tuple[Cause, bool]]:
        """What relies on it directly, the latest first, and whether each goes with it."""
        rows = self._db.execute(
            "SELECT kind, ref, goes_with FROM reliances"
            " WHERE campaign_id = ? AND on_kind = ? AND on_ref = ? ORDER BY kind, ref DESC",
            (self._campaign, event.kind, event.ref),
        )
        return [(Cause.of(Kind(kind), ref), bool(goes_with)) for kind, ref, goes_with in rows]

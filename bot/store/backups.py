"""Consistent copies of a database, live or not."""

import os
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime
from pathlib import Path

DAILY_BACKUPS_KEPT = 14


def folder(database: Path) -> Path:
    return database.with_name(f"{database.name}-backups")


def back_up(database: Path, target: Path) -> Path:
    """The copy takes its name only once it is whole and on disk."""
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f"{target.name}.partial")
    partial.unlink(missing_ok=True)
    try:
        with (
            closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True)) as source,
            closing(sqlite3.connect(partial)) as copy,
        ):
            source.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")  # one file, whole by itself
        os.replace(partial, target)
    finally:
        partial.unlink(missing_ok=True)
    return target


def stamped(database: Path, label: str) -> Path:
    return folder(database) / f"{label}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.db"


def back_up_beside(database: Path, label: str) -> Path:
    return back_up(database, stamped(database, label))


def back_up_daily(database: Path, today: date) -> None:
    target = folder(database) / f"daily-{today}.db"
    if not target.exists():
        back_up(database, target)
    for old in sorted(folder(database).glob("daily-*.db"))[:-DAILY_BACKUPS_KEPT]:
        old.unlink()


def restore(backup: Path, database: Path) -> Path | None:
    """Put a backup in the database's place. Returns where the old database was set aside."""
    incoming = back_up(backup, database.with_name(f"{database.name}.restoring"))
    aside = None
    if database.exists():
        # Moved, not copied by SQLite: it may be too damaged to open.
        aside = stamped(database, "before-restore")
        aside.parent.mkdir(exist_ok=True)
    for suffix in ("", "-wal", "-shm"):
        part = Path(f"{database}{suffix}")
        if aside and part.exists():
            os.replace(part, f"{aside}{suffix}")
        else:
            part.unlink(missing_ok=True)
    os.replace(incoming, database)
    return aside

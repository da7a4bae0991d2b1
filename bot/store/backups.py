"""Consistent copies of a database, live or not. Each is checked before it counts."""

import lzma
import os
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime
from pathlib import Path

from bot.store.files import EMPTY, PACKED, damage_to, keep_private, reading

DAILY_BACKUPS_KEPT = 14
_PACKING = 2  # harder would need more memory than a Raspberry Pi can spare


class Damaged(sqlite3.DatabaseError):
    """The message names the file, the damage, and the way back."""


def folder(database: Path) -> Path:
    """Where the backups of this database are kept."""
    return database.with_name(f"{database.name}-backups")


def newest_first(database: Path) -> list[Path]:
    """All its backups, packed or not."""
    found = [*folder(database).glob("*.db"), *folder(database).glob(f"*.db{PACKED}")]
    return sorted(found, key=lambda path: (path.stat().st_mtime, path.name), reverse=True)


def newest_good(database: Path) -> Path | None:
    """The newest backup that is not damaged, if there is one."""
    return next((path for path in newest_first(database) if not damage_to(path)), None)


def need_sound(database: Path) -> None:
    """Raises `Damaged`, unless the database is sound or is yet to be made."""
    harm = _harm_to(database)
    if not harm:
        return
    if good := newest_good(database):
        cure = f'The newest good backup is {good}: twisted-goat restore --db "{database}" "{good}"'
    else:
        cure = "It has no good backup beside it. Keep the file, and restore a copy from elsewhere."
    raise Damaged(f"{database} is damaged: {harm}. {cure}")


def _harm_to(database: Path) -> str | None:
    """An empty or missing database is a new one, unless its backups show that it was played in."""
    was_played_in = bool(newest_first(database))
    if database.exists() and database.stat().st_size:
        harm = damage_to(database)
        if harm == EMPTY and not was_played_in:
            return None
        return harm
    if was_played_in:
        return f"it is {'empty' if database.exists() else 'missing'}, though it has backups"
    return None


def back_up(database: Path, target: Path) -> Path:
    """The copy takes its name only once it is whole, sound and on disk. Raises `Damaged`."""
    target.parent.mkdir(0o700, parents=True, exist_ok=True)
    partial = target.with_name(f"{target.name}.partial")
    partial.unlink(missing_ok=True)
    try:
        keep_private(partial)
        with reading(database) as source, closing(sqlite3.connect(partial)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")  # one file, whole by itself
        if harm := damage_to(partial):
            need_sound(database)
            raise Damaged(f"The copy of {database} is damaged: {harm}. Check the disk.")
        os.replace(partial, target)
    finally:
        partial.unlink(missing_ok=True)
    return target


def stamped(database: Path, label: str) -> Path:
    """A path for a new backup, named by this label and the time."""
    return folder(database) / f"{label}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.db"


def back_up_beside(database: Path, label: str) -> Path:
    """Make a backup in the database's backup folder, and return its path."""
    return back_up(database, stamped(database, label))


def back_up_daily(database: Path, today: date) -> None:
    """Today's is a plain database, and the older ones are packed. Raises `Damaged`."""
    target = folder(database) / f"daily-{today}.db"
    if target.exists() and len(list(folder(database).glob("daily-*.db"))) == 1:
        return
    if not target.exists() or damage_to(target):
        need_sound(database)  # a copy of a file that is cut short would look whole
        back_up(database, target)
    for older in folder(database).glob("daily-*.db"):
        if older != target:
            _pack(older)
    packed = sorted(folder(database).glob(f"daily-*.db{PACKED}"))
    packed_to_keep = DAILY_BACKUPS_KEPT - 1  # today's is the other
    for old in packed[:-packed_to_keep]:
        old.unlink()


def _pack(backup: Path) -> None:
    partial = backup.with_name(f"packing{PACKED}")
    try:
        keep_private(partial)
        with backup.open("rb") as source, partial.open("wb") as file:
            with lzma.open(file, "wb", preset=_PACKING) as packed:
                shutil.copyfileobj(source, packed)
            file.flush()
            os.fsync(file.fileno())
        made = backup.stat().st_mtime
        os.utime(partial, (made, made))
        os.replace(partial, f"{backup}{PACKED}")
        backup.unlink()
    finally:
        partial.unlink(missing_ok=True)


def restore(backup: Path, database: Path) -> Path | None:
    """Put a backup in the database's place. Returns where the old database was set aside."""
    real = database.resolve()  # a link stays a link
    incoming = back_up(backup, real.with_name(f"{real.name}.restoring"))
    aside = None
    if real.exists():
        # Moved, not copied by SQLite: it may be too damaged to open.
        aside = stamped(database, "before-restore")
        aside.parent.mkdir(0o700, exist_ok=True)
    for suffix in ("", "-wal", "-shm"):
        part = Path(f"{real}{suffix}")
        if aside and part.exists():
            shutil.move(part, f"{aside}{suffix}")
        else:
            part.unlink(missing_ok=True)
    os.replace(incoming, real)
    return aside

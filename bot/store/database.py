"""Opening the SQLite file, migrating it, and running work on its thread."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from importlib import resources
from pathlib import Path
from typing import TypeVar, cast

import aiosqlite
from filelock import FileLock, Timeout

from bot.store.backups import back_up_beside
from bot.store.files import keep_private, reading

T = TypeVar("T")
_APPLICATION_ID = int.from_bytes(b"Goat")


class Unusable(Exception):
    """The file cannot be used. The message is one line for the host."""


@contextmanager
def sole_use(database: Path) -> Iterator[None]:
    """The system drops this lock when its process dies, however it dies."""
    database.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(f"{database.resolve()}.lock", blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise Unusable(f"Another Twisted Goat is using {database}. Stop it first.") from None
    try:
        yield
    finally:
        lock.release()


def migrations() -> list[str]:
    """Each migration's SQL, in order. Their number is today's format."""
    files = sorted(resources.files("migrations").iterdir(), key=lambda file: file.name)
    return [file.read_text("utf-8") for file in files if file.name.endswith(".sql")]


def _version(db: sqlite3.Connection, path: Path) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    ours = db.execute("PRAGMA application_id").fetchone()[0] == _APPLICATION_ID
    if not ours and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise Unusable(f"{path} is not a Twisted Goat database.")
    if version > len(migrations()):
        raise Unusable(
            f"{path} was written by a newer Twisted Goat (format {version}; this one reads"
            f" {len(migrations())}). Upgrade the bot, or restore a backup."
        )
    return version


def _migrate(db: sqlite3.Connection, version: int) -> None:
    for number, script in enumerate(migrations()[version:], version + 1):
        # One script, because executescript commits whatever was open before it.
        db.executescript(
            f"BEGIN IMMEDIATE;\n{script}\nPRAGMA application_id = {_APPLICATION_ID};"
            f" PRAGMA user_version = {number}; COMMIT;"
        )


def connect(path: Path) -> sqlite3.Connection:
    """Open the database for play, creating or migrating it as needed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    keep_private(path)
    db = sqlite3.connect(path, isolation_level=None, timeout=1.5, cached_statements=512)
    try:
        version = _version(db, path)
        if 0 < version < len(migrations()):
            back_up_beside(path, f"before-format-{version + 1}")
        for pragma in (
            "journal_mode=WAL",
            "synchronous=FULL",
            "foreign_keys=ON",
            "secure_delete=ON",
        ):
            db.execute(f"PRAGMA {pragma}")
        _migrate(db, version)
    except BaseException:
        db.close()
        raise
    return db


@contextmanager
def snapshot(path: Path) -> Iterator[sqlite3.Connection]:
    """One consistent view of a database, live or not, in today's format. It is never changed."""
    if not path.is_file():
        raise Unusable(f"There is no database at {path}.")
    with reading(path) as db:
        version = _version(db, path)
        if version == 0:
            raise Unusable(f"{path} is empty.")
        if version == len(migrations()):
            db.execute("BEGIN")
            yield db
        else:
            with closing(sqlite3.connect("", isolation_level=None)) as copy:
                db.backup(copy)
                _migrate(copy, version)
                yield copy


def damage(db: sqlite3.Connection) -> list[str]:
    """What SQLite's own checks find wrong, a line each."""
    found = [row[0] for row in db.execute("PRAGMA integrity_check(5)") if row[0] != "ok"]
    orphans = {row[0] for row in db.execute("PRAGMA foreign_key_check")}
    return found + [f"a row of {table} points at one that is gone" for table in sorted(orphans)]


@contextmanager
def transaction(
    db: sqlite3.Connection, *, keep: bool = True, durable: bool = True
) -> Iterator[None]:
    """All or nothing. With `keep` false it is a read, or a rehearsal, and is rolled back.

    With `durable` false the commit does not wait for the disk, so a power cut may lose it.
    """
    sync_to_restore = None
    if not durable:
        sync_to_restore = db.execute("PRAGMA synchronous").fetchone()[0]
    try:
        if sync_to_restore:
            db.execute("PRAGMA synchronous = NORMAL")
        db.execute("BEGIN IMMEDIATE" if keep else "BEGIN")
        yield
        if keep:
            db.execute("COMMIT")
    finally:
        if db.in_transaction:
            db.execute("ROLLBACK")
        if sync_to_restore:
            db.execute(f"PRAGMA synchronous = {sync_to_restore:d}")


def forget_old_pages(db: sqlite3.Connection) -> None:
    """The write-ahead log keeps earlier copies of rows, erased ones too, until it is emptied."""
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def recall(db: sqlite3.Connection, name: str) -> str | None:
    """A value that belongs to the whole bot, and to no campaign."""
    row = db.execute("SELECT value FROM meta WHERE name = ?", (name,)).fetchone()
    return str(row[0]) if row else None


def remember(db: sqlite3.Connection, name: str, value: str) -> None:
    """Store a value for `recall`."""
    db.execute("INSERT OR REPLACE INTO meta VALUES (?, ?)", (name, value))


class Database(aiosqlite.Connection):
    """Runs each piece of work whole on aiosqlite's thread.

    With no await inside a transaction, coroutines cannot interleave in it and cancelling one
    cannot cut it short. It also costs one thread hop, not one for each statement.
    """

    def __init__(self, path: Path) -> None:
        super().__init__(lambda: connect(path), iter_chunk_size=64)
        self.waiting = 0
        """How many pieces of work are queued or running."""
        self._closing = False

    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Raises `sqlite3.OperationalError` once the database is closing."""
        if self._closing:
            raise sqlite3.OperationalError("the bot is shutting down")
        self.waiting += 1
        try:
            return cast("T", await self._execute(work, self._conn))  # type: ignore[no-untyped-call]
        finally:
            self.waiting -= 1

    async def close(self) -> None:
        # Work queued behind aiosqlite's own closing would meet a closed connection.
        self._closing = True
        await super().close()

"""The database as a file: keeping it private, reading it where it cannot be written, and damage."""

import lzma
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path, PurePath

PACKED = ".xz"
EMPTY = "it is empty"
DISK_IS_FULL = (
    "The disk is full. That does not harm the database, so do not restore a backup: free some space"
    " and try again."
)
_LEAST_ROOM = 2**20
_FAILED_READS = (sqlite3.SQLITE_IOERR_READ, sqlite3.SQLITE_IOERR_SHORT_READ)
_ABOUT_THE_HOST = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_PERM,
)


def keep_private(path: Path) -> None:
    """Creates it if need be. It holds the seeds of duels that are not yet fought."""
    if not path.exists():  # closing a database's file would drop this process's locks on it
        os.close(os.open(path, os.O_CREAT | os.O_RDONLY, 0o600))
    for part in (path, *(Path(f"{path.resolve()}-{suffix}") for suffix in ("wal", "shm"))):
        with suppress(OSError):  # absent, somebody else's, or on a disk that has no modes
            part.chmod(0o600)


def read_only_uri(path: PurePath) -> str:
    """The address by which SQLite opens this file without writing to it."""
    uri = path.as_uri()
    if not uri.startswith("file:///"):  # SQLite takes no host name, so a Windows share is a path
        uri = f"file:////{uri.removeprefix('file://')}"
    return f"{uri}?mode=ro"


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """A live database, a packed backup, or one in a folder that cannot be written."""
    path = path.resolve()
    log = Path(f"{path}-wal")
    with ExitStack() as stack:
        uri = read_only_uri(path)
        # SQLite reads its log through a third file, which it may have to make.
        cannot_share = not os.access(path.parent, os.W_OK) and not Path(f"{path}-shm").exists()
        if path.suffix == PACKED or (cannot_share and log.exists()):
            copy = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "copy.db"
            _copy(path, copy)
            if log.exists():
                shutil.copyfile(log, f"{copy}-wal")
            uri = read_only_uri(copy)
        elif cannot_share:
            uri += "&immutable=1"
        yield stack.enter_context(closing(sqlite3.connect(uri, uri=True, isolation_level=None)))


def _copy(path: Path, copy: Path) -> None:
    open_source = lzma.open if path.suffix == PACKED else open
    try:
        with open_source(path, "rb") as source, copy.open("wb") as to:
            shutil.copyfileobj(source, to)
    except (lzma.LZMAError, EOFError):
        raise sqlite3.DatabaseError("the packed file is damaged") from None


def damage_to(path: Path) -> str | None:
    """The first sign that the disk has harmed it, if there is one."""
    log = Path(f"{path.resolve()}-wal")
    # The log may hold what the file lacks, as after a crash in the middle of a checkpoint.
    alone = not (log.exists() and log.stat().st_size)
    try:
        with reading(path) as db:
            page: int = db.execute("PRAGMA page_size").fetchone()[0]
            if not db.execute("SELECT 1 FROM sqlite_master").fetchone():
                return EMPTY
            if alone and path.suffix != PACKED and path.stat().st_size % page:
                return "it has been cut short"
            found = db.execute("PRAGMA integrity_check(1)").fetchone()[0]
            return " ".join(found.split()) if found != "ok" else _blanked(db)
    except sqlite3.DatabaseError as error:
        if _says_nothing_of_the_file(error):
            raise
        return str(error)


def _code_of(error: sqlite3.Error) -> int:
    """SQLite's primary result code. An error that Python or the bot raised has none."""
    code: int = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_OK)
    return code & 0xFF


def _says_nothing_of_the_file(error: sqlite3.Error) -> bool:
    """Whether it is about a lock, a full disk or a permission. A failed read may be damage."""
    if getattr(error, "sqlite_errorcode", None) in _FAILED_READS:
        return False
    return _code_of(error) in _ABOUT_THE_HOST


def is_for_want_of_space(error: sqlite3.Error, database: Path) -> bool:
    """SQLite reports a full disk in several ways, so the disk itself is asked too."""
    if _code_of(error) == sqlite3.SQLITE_FULL:
        return True
    with suppress(OSError):
        no_room = shutil.disk_usage(database.parent).free < _LEAST_ROOM
        return no_room and _says_nothing_of_the_file(error)
    return False


def _blanked(db: sqlite3.Connection) -> str | None:
    """SQLite does not notice when the end of a long value is zeroed."""
    tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    for (table,) in tables:
        columns = db.execute("SELECT name FROM pragma_table_info(?) WHERE type = 'TEXT'", (table,))
        tests = [f'substr(CAST("{name}" AS BLOB), -8) = zeroblob(8)' for (name,) in columns]
        if tests and db.execute(f'SELECT 1 FROM "{table}" WHERE {" OR ".join(tests)}').fetchone():
            return f"a row of {table} has been blanked"
    return None

import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path, PureWindowsPath

import pytest

from bot.store import backups, database, files

DAY = date(2027, 1, 1)


def zero(db, page):
    with db.open("r+b") as file:
        file.seek(page * 4096)
        file.write(bytes(4096))


def blank_the_end_of_a_long_row(db):
    with closing(sqlite3.connect(db)) as raw:
        raw.execute("INSERT INTO meta VALUES ('long', ?)", ("x" * 5000 + "the end",))
        raw.commit()
    zero(db, db.read_bytes().index(b"the end") // 4096)


HARMS = {
    "its last 100 bytes are lost": lambda db: os.truncate(db, db.stat().st_size - 100),
    "a page is zeroed": lambda db: zero(db, 3),
    "a long row is zeroed": blank_the_end_of_a_long_row,
    "it is emptied": lambda db: os.truncate(db, 0),
    "it is deleted": lambda db: db.unlink(),
}


@pytest.mark.parametrize("harm", HARMS)
def test_a_damaged_database_is_neither_played_nor_backed_up(goat, db, harm, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "abc")
    monkeypatch.setattr("bot.host._serve", lambda *_: pytest.fail("it started"))
    monkeypatch.setattr("bot.host.set_up_process", lambda: None)
    before = goat("export", "--db", db)
    for day in range(2):
        backups.back_up_daily(db, DAY + timedelta(day))
    good, spoilt = sorted(backups.folder(db).iterdir())
    zero(spoilt, 3)
    HARMS[harm](db)
    assert f"newest good backup is {good}" in goat("run", "--db", db, code=2)
    assert "is damaged" in goat("backup", "--db", db, code=2)
    assert "is damaged" in goat("check", "--db", db, code=1)
    for day in range(2, 20):
        with pytest.raises(sqlite3.DatabaseError):
            backups.back_up_daily(db, DAY + timedelta(day))
    assert sorted(backups.folder(db).iterdir()) == [good, spoilt]
    goat("restore", "--db", db, good)
    assert goat("export", "--db", db) == before


def test_a_packed_backup_that_is_damaged_is_not_restored(goat, db):
    for day in range(2):
        backups.back_up_daily(db, DAY + timedelta(day))
    packed = min(backups.folder(db).iterdir())
    os.truncate(packed, packed.stat().st_size // 2)
    assert "damaged" in goat("restore", "--db", db, packed, code=2)
    assert "books balance" in goat("check", "--db", db)


def test_restoring_keeps_a_link_a_link(goat, db, tmp_path):
    (link := tmp_path / "link.db").symlink_to(db)
    before, copy = goat("export", "--db", link), goat("backup", "--db", link).strip()
    db.write_bytes(b"ruined")
    goat("restore", "--db", link, copy)
    assert (link.is_symlink(), goat("export", "--db", db)) == (True, before)


AS_A_PLAIN_USER = """
import os, sys
from bot.__main__ import main
from bot.campaign.events import kinds
kinds.events(), main(["check", "--db", sys.argv[3]])  # loads all that is needed while it can
if os.geteuid() == 0:
    os.setuid(65534)
sys.exit(main(["check", "--db", sys.argv[1]]) or main(["backup", "--db", *sys.argv[1:3]]))
"""


@pytest.mark.parametrize("with_its_log", [False, True])
def test_check_and_backup_work_in_a_folder_that_cannot_be_written(db, with_its_log):
    with tempfile.TemporaryDirectory() as scratch, closing(database.connect(db)) as live:
        Path(scratch).chmod(0o777)
        (shelf := Path(scratch) / "shelf").mkdir()
        database.remember(live, "in", "the log")
        for suffix in ("", "-wal")[: 1 + with_its_log]:
            (shelf / f"goat.db{suffix}").write_bytes(Path(f"{db}{suffix}").read_bytes())
        shelf.chmod(0o555)
        copy = Path(scratch) / "copy.db"
        subprocess.run(
            [sys.executable, "-c", AS_A_PLAIN_USER, shelf / "goat.db", copy, db], check=True
        )
        with database.snapshot(copy) as copied:
            assert database.recall(copied, "in") == ("the log" if with_its_log else None)


def test_the_database_and_its_copies_are_for_their_owner_alone(db):
    db.chmod(0o644)
    with closing(database.connect(db)):
        for day in range(2):
            backups.back_up_daily(db, DAY + timedelta(day))
        made = [*db.parent.glob("goat.db*"), *backups.folder(db).iterdir()]
        assert (len(made), {path.stat().st_mode & 0o077 for path in made}) == (6, {0})


def test_a_windows_share_is_named_as_sqlite_wants_it():
    share, drive = PureWindowsPath(r"\\nas\club\a #1.db"), PureWindowsPath(r"C:\club\goat.db")
    assert files.read_only_uri(share) == "file:////nas/club/a%20%231.db?mode=ro"
    assert files.read_only_uri(drive) == "file:///C:/club/goat.db?mode=ro"

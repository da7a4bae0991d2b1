"""A full disk is called that, and a supervisor's restarts are spaced out."""

import os
import shutil
import sqlite3
import subprocess
import sys
from datetime import date

import pytest

from bot import _pacing
from bot.__main__ import main
from bot.store.backups import back_up_daily
from bot.store.database import connect

# SQLite cannot make its shared-memory file, as on a full disk, and the disk says that it is full.
ON_A_FULL_DISK = """
import resource, shutil, signal, sys
from bot.__main__ import main
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
usage = shutil.disk_usage(".")
shutil.disk_usage = lambda path: usage._replace(free=0)
sys.exit(main(sys.argv[1:]))
"""


@pytest.fixture
def database(tmp_path):
    connect(path := tmp_path / "goat.db").close()
    back_up_daily(path, date(2026, 1, 1))
    return path


@pytest.mark.skipif(sys.platform == "win32", reason="it has no limit on a file's size")
def test_a_full_disk_is_not_called_damage(database):
    command = [sys.executable, "-B", "-c", ON_A_FULL_DISK, "check", "--db", str(database)]
    ran = subprocess.run(command, capture_output=True, text=True, check=False)
    assert ran.stderr.startswith("twisted-goat: The disk is full.")
    assert "twisted-goat restore" not in ran.stderr
    assert ran.returncode == 1
    assert main(["check", "--db", str(database)]) == 0


def test_damage_on_a_full_disk_is_still_damage(database, monkeypatch, capsys):
    usage = shutil.disk_usage(".")
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage._replace(free=0))
    database.write_bytes(b"not a database" * 500)
    assert main(["check", "--db", str(database)]) == 2
    assert "is damaged" in capsys.readouterr().err


@pytest.fixture
def waits(monkeypatch):
    waited = []
    monkeypatch.setattr(_pacing, "_wait", lambda seconds: waited.append(round(seconds, -1)))
    monkeypatch.setattr(_pacing, "set_up_process", lambda: None)
    monkeypatch.setenv("DISCORD_TOKEN", "a-token")
    return waited


@pytest.mark.parametrize("failure", [ConnectionError("no network"), sqlite3.DatabaseError("bad")])
def test_a_paced_start_waits_only_after_one_that_failed(database, monkeypatch, waits, failure):
    def fail(*_):
        raise failure

    command = ["run", "--no-demo", "--paced", "--db", str(database)]
    for ending in (fail, fail, lambda *_: None, lambda *_: None):
        monkeypatch.setattr("bot.host.run", ending)
        main(command)
    assert waits == [0, 120, 120, 0]


def test_after_a_long_run_and_a_power_cut_it_starts_at_once(database, waits):
    with pytest.raises(RuntimeError), _pacing.paced(database):
        raise RuntimeError
    os.utime(_pacing._stamp(database), (0, 0))
    assert _pacing.seconds_to_wait(database) == 0

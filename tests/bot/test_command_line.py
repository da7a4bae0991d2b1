import json
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import pytest

from bot.campaign import audit
from bot.campaign.duelling import challenges
from bot.campaign.roster import warbands
from bot.store import backups, database
from bot.store.duelling import Offer
from tests.bot.campaign.office import Office
from tests.bot.rosters.samples import FILES

A = "Orczy (Mercenary Captain): M4 WS4 BS4 S3 T3 W1 I4 A1 Ld8, 20 XP, Leader"
B = "Ulf: M4 WS4 BS3 S3 T3 W1 I3 A1 Ld7"


def test_a_seed_fights_the_same_duel_and_its_record_verifies(goat, tmp_path):
    fight = "duel", A, B, "--weapon", "sword", "--seed", "x"
    assert goat(*fight) == goat(*fight)
    record = json.loads(goat(*fight, "--json"))
    assert record["winner"] in "ab"
    assert "to hit" in goat(*fight, "--rolls")
    (tmp_path / "duel.json").write_text(json.dumps(record))
    assert "Verified" in goat("verify", tmp_path / "duel.json")
    (tmp_path / "duel.json").write_text(json.dumps(record | {"seed": "y"}))
    assert "seed" in goat("verify", tmp_path / "duel.json", code=1)


def test_odds(goat):
    assert json.loads(goat("odds", A, B, "--weapon", "sword", "--json"))["a_wins"] == pytest.approx(
        0.554098764
    )
    said = goat("odds", f"{A}, Hatred, Resiliant", B, "--weapon", "sword")
    assert "Did you mean Resilient?" in said
    assert "Orczy wins 60.0" in said


def test_roster(goat, tmp_path):
    (tmp_path / "band.txt").write_bytes(FILES["xlsx"])
    read = json.loads(goat("roster", tmp_path / "band.txt", "--json"))
    assert (
        read["name"],
        read["gold"],
        read["heroes"][0]["WS"],
        read["heroes"][0]["hired_sword"],
    ) == ("The Hand", 47, 5, False)
    assert "Pieter (Youngblood): M4 WS2" in goat("roster", tmp_path / "band.txt")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "COMMAND"),
        (("duel", A, B), "--weapon"),
        (("duel", A, B, "--weapon", "axe"), "invalid choice"),
        (("duel", "Orczy", B, "--weapon", "sword"), "no profile"),
        (("odds", A, B.replace("T3", "T11"), "--weapon", "sword"), "0 to 10"),
        (("odds", A, B.replace("BS3", "BS0"), "--weapon", "pistol"), "BS 0"),
        (("roster", "nowhere.csv"), "No such file"),
        (("roster", "LICENSE"), "Write hero lines"),
        (("verify", "LICENSE"), "no duel's or verdict's record"),
        (("export", "--db", "nowhere.db"), "no database"),
        (("check", "--db", "LICENSE"), "not a database"),
    ],
)
def test_bad_input_gets_one_line(goat, arguments, cause):
    assert cause in goat(*arguments, code=2)


def test_without_a_token_it_says_how_to_get_one_and_starts_the_demo(goat, monkeypatch, tmp_path):
    started = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setattr("bot.demo.run", lambda *_: started.append("demo"))
    monkeypatch.setattr("bot.host.run", lambda _, token: started.append(token))
    assert "Reset Token" in goat("run", "--no-demo", code=2)
    assert "Reset Token" in goat("run")
    Path(".env").write_text("DISCORD_TOKEN=abc\n", encoding="utf-16")
    goat("run")
    assert started == ["demo", "abc"]


def test_export(goat, db):
    reavers = json.loads(goat("export", "--db", db))["campaigns"][0]["warbands"][0]
    assert (reavers["gold"], reavers["standing"], reavers["heroes"][0]["status"]) == (
        80,
        "clean",
        "active",
    )


@pytest.mark.parametrize(
    ("tampering", "fault"),
    [
        (
            "UPDATE journal SET amount = 99 WHERE id = 2",
            "entry 2 (the roster: founding purse, 99 gc) has been altered",
        ),
        ("UPDATE journal SET target_balance = 1 WHERE id = 1", "entry 1"),
        ("DELETE FROM journal WHERE id = 2", "entry 2 is missing"),
        ("DELETE FROM journal WHERE id = 3", "account escrow:1 holds 20 gc"),
        ("UPDATE accounts SET balance = 500 WHERE name = 'treasury:2'", "sum to 400"),
        ("UPDATE duels SET state = 'declined'", "Reavers has 20 gc held, but 0 wagered"),
        ("DELETE FROM warbands WHERE id = 2", "points at one that is gone"),
        ("UPDATE duels SET offer = 'junk'", "cannot be read"),
    ],
)
def test_check_names_what_was_tampered_with(goat, db, tampering, fault):
    assert "books balance" in goat("check", "--db", db)
    with closing(sqlite3.connect(db)) as raw:
        with pytest.raises(sqlite3.IntegrityError, match="append-only"):
            raw.execute("DELETE FROM journal")
        raw.executescript(
            f"DROP TRIGGER journal_is_never_edited; DROP TRIGGER journal_is_never_cut; {tampering}"
        )
    assert fault in goat("check", "--db", db, code=1)


def test_restore_puts_a_backup_back_and_keeps_what_it_replaced(goat, db):
    before = goat("export", "--db", db)
    copy = goat("backup", "--db", db).strip()
    assert "exists already" in goat("backup", "--db", db, copy, code=2)
    db.write_bytes(b"ruined")
    assert "not a database" in goat("restore", "--db", db, "LICENSE", code=2)
    goat("restore", "--db", db, copy)
    assert goat("export", "--db", db) == before
    assert [old.read_bytes() for old in backups.folder(db).glob("before-restore-*.db")] == [
        b"ruined"
    ]


def test_a_bounded_number_of_daily_backups_is_kept(db):
    for day in range(20):
        backups.back_up_daily(db, date(2027, 1, 1) + timedelta(day))
    kept = sorted(file.name for file in backups.folder(db).iterdir())
    assert (len(kept), kept[0]) == (14, "daily-2027-01-07.db.xz")


def test_a_migration_is_backed_up_first_and_is_all_or_nothing(db, monkeypatch):
    released = database.migrations()
    monkeypatch.setattr(
        database, "migrations", lambda: [*released, "CREATE TABLE extra (a); nonsense;"]
    )
    with pytest.raises(sqlite3.OperationalError):
        database.connect(db)
    monkeypatch.setattr(database, "migrations", lambda: [*released, "CREATE TABLE extra (a);"])
    with database.snapshot(db) as old:
        before = audit.export(old)
    with closing(database.connect(db)) as migrated:
        assert migrated.execute("PRAGMA user_version").fetchone() == (len(released) + 1,)
        assert audit.export(migrated) == before
    assert list(backups.folder(db).glob(f"before-format-{len(released) + 1}-*.db"))


def test_somebody_elses_database_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    with pytest.raises(database.Unusable, match="not a Twisted Goat"):
        database.connect(tmp_path / "other.db")


@pytest.mark.parametrize("typed", ["a.secret.token", ""])
def test_a_first_run_in_a_terminal_takes_a_token_or_starts_the_demo(
    goat, monkeypatch, tmp_path, typed
):
    started = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("getpass.getpass", lambda _: f" {typed}")
    monkeypatch.setattr("bot.demo.run", lambda *_: started.append("demo"))
    monkeypatch.setattr("bot.host.run", lambda _, token: started.append(token))
    Path(".env").write_text("OTHER=1")
    assert "secret" not in goat("run")
    assert started == [typed or "demo"]
    if typed:
        assert Path(".env").read_text() == f"OTHER=1\nDISCORD_TOKEN={typed}\n"
        assert Path(".env").stat().st_mode & 0o077 == 0


def test_the_host_can_erase_one_user_or_one_server(goat, db):
    user, server = 987654321012345678, 555000555000555000
    elsewhere = Office(db, place_id=server)
    elsewhere.do(user, warbands.found, "Forgettables", "Reikland", 100, "Nemo")
    elsewhere.do(1, warbands.found, "Others", "Reikland", 100, "Otto")
    elsewhere.do(user, challenges.challenge, challenges.Challenge(1, offer=Offer(20)))
    elsewhere.db.close()
    goat("erase", "--db", db, "--user", user)
    assert user.to_bytes(8) not in db.read_bytes()
    assert "Forgettables" in goat("export", "--db", db)
    goat("erase", "--db", db, "--server", server)
    assert not any(trace in db.read_bytes() for trace in (b"Forgettables", server.to_bytes(8)))
    assert "Reavers" in goat("export", "--db", db)
    assert "books balance" in goat("check", "--db", db)
    assert "Nothing is stored" in goat("erase", "--db", db, "--server", server, code=2)
    with closing(sqlite3.connect(db)) as raw, pytest.raises(sqlite3.IntegrityError):
        raw.execute("DELETE FROM journal")


def test_odds_with_stances(goat):
    pair = "odds", A, B, "--weapon", "sword", "--stances"
    lunging = json.loads(goat(*pair, "Lunge, feint", "--json"))
    assert lunging["a_wins"] == pytest.approx(0.767452196)
    best = json.loads(goat(*pair, "best", "--json"))
    assert best["a_mix"]["guard"] == pytest.approx(0.490895817)
    assert list(best["b_mix"]) == ["lunge", "feint", "guard"]
    assert "Orczy: Lunge 25%, Feint 26%, Guard 49%" in goat(*pair, "best")
    for wrong in ("lunge", "quick,aim", "lunge,feint,guard", ""):
        assert "lunge, feint, guard" in goat(*pair, wrong, code=2)


def test_a_duels_stances_are_told_and_verified(goat, tmp_path):
    fight = "duel", A, B, "--weapon", "pistol", "--seed", "x", "--stances"
    told = goat(*fight, "quick,aim", "--rolls")
    assert "Orczy's Quick beats Ulf's Aim" in told
    assert "Free shot: Orczy's" in told
    assert goat(*fight, "best").startswith("Stances: ")
    record = json.loads(goat(*fight, "quick,aim", "--json"))
    file = tmp_path / "duel.json"
    file.write_text(json.dumps(record))
    assert "Stances: Quick for Orczy, Aim for Ulf" in goat("verify", file)
    record["terms"]["stances"][1] = "quick"
    file.write_text(json.dumps(record))
    assert "stances) have been changed" in goat("verify", file, code=1)

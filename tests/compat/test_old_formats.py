"""Whatever a released version stored opens whole. Each format leaves a dump and its export here."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.campaign import audit, posts
from bot.campaign.club import Club, Visit, secret_seed
from bot.store.books import Books
from bot.store.campaigns import all_campaigns
from bot.store.duelling import DuelState
from bot.telling.record import duel_record, verify
from cogs.wiring.painter import Painter
from tests.bot.campaign.office import Office

FIXTURES = Path(__file__).parents[1] / "fixtures"
TABLES = (
    "warbands heroes journal changes log duels bouts bets fears ransoms battles sides verdicts"
    " bounties drafts warrants posts"
)


@pytest.fixture(params=sorted(dump.stem for dump in FIXTURES.glob("format-*[0-9].sql")))
def old(request, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as db:
        db.executescript((FIXTURES / f"{request.param}.sql").read_text("utf-8"))
    office = Office(tmp_path / "old.db")
    office.exported = json.loads((FIXTURES / f"{request.param}.json").read_text("utf-8"))
    yield office
    office.db.close()


def holds(new, old):
    """Later versions may add keys."""
    if isinstance(old, dict):
        return all(holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def test_it_opens_whole(old):
    assert audit.check(old.db) == []
    assert holds(audit.export(old.db), old.exported)
    books = Books(old.db, all_campaigns(old.db)[-1])
    assert [table for table in TABLES.split() if not getattr(books, table).all()] == []


def test_its_cards_are_drawn_and_its_records_verify(old):
    books = Books(old.db, all_campaigns(old.db)[-1])
    club = Club(books, Visit(old.place_id, True, old.now, ""), secret_seed)
    for post in books.posts.all():
        message, _ = Painter().sketch(posts.letter(club, post.id))
        assert message.text or message.card
    duel, bout = books.duels.get(1), books.bouts.get(1)
    record = duel_record(duel.terms, bout.outcome, duel.seed, bout.nonce, bout.rules_version)
    assert verify(record).startswith("Verified")


def test_its_open_duel_is_still_fought(old):
    (duel,) = old.books(lambda books: books.duels.open())
    old.now += 3600
    assert old.books(lambda books: books.duels.get(duel.id)).state is DuelState.FOUGHT
    assert audit.check(old.db) == []


def test_the_newest_format_has_a_dump():
    newest = len(list((FIXTURES.parents[1] / "migrations").glob("*.sql")))
    assert (FIXTURES / f"format-{newest}.sql").exists()

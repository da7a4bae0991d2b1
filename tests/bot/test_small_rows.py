"""What is stored short or packed reads back as it was written."""

import hashlib
import sqlite3

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.campaign.roster import warbands
from bot.store import packing
from bot.store.deflate_dictionary import PHRASES
from bot.store.entries import Entry
from bot.store.journal import Journal
from tests.bot.campaign.office import Office

ACCOUNTS = ["treasury:5", "escrow:12", "debt:3", "pot", "treasury:0", "treasury:01", "duel 4", "7"]


@pytest.fixture
def db(tmp_path):
    office = Office(tmp_path / "goat.db")
    office.do(1, warbands.found, "Reavers", "Reikland", 0, "Orczy")
    yield office.db
    office.db.close()


def test_the_phrases_are_those_that_stored_values_were_packed_with():
    assert hashlib.sha256(PHRASES).hexdigest()[:16] == "e206df2829cb3f0a"


@settings(derandomize=True, max_examples=50)
@given(st.text(), st.integers(1, 40))
def test_any_text_comes_back(text, times):
    assert packing.unpack(packing.pack(text * times)) == text * times


@pytest.mark.parametrize("harm", [lambda packed: packed[:-2], lambda packed: b"\xff" + packed])
def test_a_damaged_value_is_not_read_as_a_shorter_one(harm):
    with pytest.raises(ValueError, match="a packed value"):
        packing.unpack(harm(packing.pack("Duel 1: Orczy accepts, and chooses pistols.")))


@pytest.mark.parametrize("cause", ["duel 12", "duel 012", "duel 12 again", "escrow:5", "12"])
def test_every_entry_reads_back_and_is_found(db, cause):
    written = [
        Entry(key, 1.5, cause, "stake", account, "outside", 3)
        for account in ACCOUNTS
        for usual in [f"{cause}/stake/{account}>outside"]
        for key in (usual, f"{usual}/9/0", f"{usual}s", f"void/{account}")
    ]
    journal = Journal(db, 1)
    for entry in written:
        journal.post(entry)
    assert Journal(db, 1).caused_by(cause) == written
    for account in ACCOUNTS:
        own = [entry for entry in reversed(written) if entry.source == account]
        assert Journal(db, 1).statement(account, slice(0, 4)) == own


@pytest.mark.parametrize("key", ["duel 1/the pot/pot>treasury:1", "void/3"])
@pytest.mark.parametrize("again", [("pot", "treasury:1"), ("treasury:1", "pot")])
def test_a_key_is_used_once_whichever_way_the_gold_goes(db, key, again):
    Journal(db, 1).post(Entry(key, 0, "duel 1", "the pot", "pot", "treasury:1", 5))
    with pytest.raises(sqlite3.IntegrityError, match="paid already"):
        Journal(db, 1).post(Entry(key, 0, "duel 1", "the pot", *again, 5))
    assert len(Journal(db, 1).caused_by("duel 1")) == 1

"""A wager that both players had claimed in format 8 can be given to either."""

import sqlite3
from contextlib import closing
from functools import partial

import pytest

from bot.campaign import audit
from bot.campaign.club import Refusal
from bot.campaign.events import agreement
from bot.store.records import Kind
from tests.bot.campaign.office import ORGANISER, Office
from tests.compat.test_old_formats import FIXTURES

FIRST, SECOND = 5, 6  # the warbands of the dump's open wager


@pytest.fixture
def referred(request, tmp_path):
    """The second warband's claim is with the organisers. A second claim left it no opener."""
    opener_id = request.param
    with closing(sqlite3.connect(tmp_path / "old.db")) as db:
        db.executescript((FIXTURES / "format-8.sql").read_text("utf-8"))
        db.executescript(
            f"UPDATE wagers SET claim = 'referred', winner_id = {SECOND};"
            "INSERT INTO agreements (campaign_id, id, kind, ref, opener_id, awaited, due_at)"
            f" VALUES (2, 99, 'wager', 1, {opener_id}, '[{FIRST}]', 1800259200)"
        )
    office = Office(tmp_path / "old.db")
    yield office
    office.db.close()


@pytest.mark.parametrize(
    ("referred", "winner"), [(0, FIRST), (SECOND, SECOND)], indirect=["referred"]
)
def test_an_organiser_picks_the_winner_only_where_both_claimed_it(referred, winner):
    decide = partial(agreement.decide, in_favour_of=FIRST)
    referred.do(ORGANISER, decide, Kind.WAGER, 1, True, "I saw it")
    assert referred.books(lambda books: books.wagers.get(1)).winner_id == winner
    assert audit.check(referred.db) == []


@pytest.mark.parametrize("referred", [SECOND], indirect=True)
def test_a_player_cannot_decide_it(referred):
    player = referred.books(lambda books: books.warbands.get(SECOND)).owner_id
    with pytest.raises(Refusal, match="Only an organiser"):
        referred.do(player, agreement.decide, Kind.WAGER, 1, True, "I won")

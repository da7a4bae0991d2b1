"""Aftermaths that format 8 stored, open or finished, go on with their own dice and rules.

The JSON has what that release made of the same database: the page at which each open one resumed,
and every warband once they were finished with a 3 for each die still to be thrown.
"""

import itertools
import json
import sqlite3
from contextlib import closing

import pytest

from bot.campaign.events import agreement
from bot.campaign.games import amendments
from bot.campaign.organising import organiser
from bot.campaign.postbattle import market, walking
from bot.store.records import Kind
from tests.bot.campaign.office import ORGANISER
from tests.compat.test_old_formats import FIXTURES, holds
from tests.postbattle.game_night import GameNight

THEN = json.loads((FIXTURES / "format-8-aftermaths.json").read_text("utf-8"))


@pytest.fixture
def old(tmp_path, monkeypatch):
    with closing(sqlite3.connect(tmp_path / "old.db")) as db:
        db.executescript((FIXTURES / "format-8-aftermaths.sql").read_text("utf-8"))
    night = GameNight(tmp_path / "old.db", monkeypatch)
    night.now += 3600
    monkeypatch.setattr("bot.campaign.postbattle.replay.dice_after", lambda *_: itertools.repeat(3))
    yield night
    night.db.close()


def aftermath_of(old, name):
    warband = old.warband_row(name)
    rows = old.books(lambda books: books.aftermaths.all())
    return warband.owner_id, next(row for row in rows if row.warband_id == warband.id)


def test_open_ones_resume_at_their_page_and_end_as_they_would_have(old):
    for name, page in THEN["pages"].items():
        player, row = aftermath_of(old, name)
        walk = old.do(player, walking.start, None)
        assert (name, walk.replay.page.id, walk.row.throws) == (name, page, row.throws)
        old.finish(player, walk)
    assert holds(old.exported(), THEN["warbands"])


def test_a_correction_that_changes_nothing_needs_no_die_and_moves_nothing(old):
    before = old.exported()
    for name in ("Maimed", "Diggers", "Heirs", "Lucky", "Pitmen", "Typists"):
        player, row = aftermath_of(old, name)
        corrected = old.correct(player, row)
        assert (name, corrected.throws) == (name, row.throws)
        assert (corrected.result.used, corrected.result.rules_version) == (row.result.used, 2)
    assert old.exported() == before


def test_an_amendment_and_its_reverse_leave_a_finished_one_as_it_was(old):
    player, row = aftermath_of(old, "Maimed")
    sides = old.books(lambda books: books.sides.of(row.battle_id))
    foe = next(side.warband_id for side in sides if side.warband_id != row.warband_id)
    opponent = old.books(lambda books: books.warbands.get(foe)).owner_id
    won = row.result.game.won
    before = old.books(lambda books: books.heroes.with_henchmen(row.warband_id)), old.gold("Maimed")
    for winner in (foe, row.warband_id) if won else (row.warband_id, foe):
        card = old.do(player, amendments.propose, row.battle_id, winner, {})
        old.do(opponent, agreement.confirm, Kind.AMENDMENT, card.ref, 1)
        assert old.row(row.id).result.report.won == (winner == row.warband_id)
    after = old.books(lambda books: books.heroes.with_henchmen(row.warband_id)), old.gold("Maimed")
    assert after == before


def test_one_whose_heroes_have_gained_experience_since_is_corrected_with_no_new_advance(old):
    for name in ("Maimed", "Diggers", "Lucky", "Typists"):
        player, row = aftermath_of(old, name)
        for hero in old.books(lambda books, row=row: books.heroes.of(row.warband_id)):
            old.attempt(ORGANISER, organiser.adjust_xp, name, str(hero), 5, "a prize")
        before = old.exported()
        assert old.correct(player, row).throws == row.throws
        assert old.exported() == before


def test_the_market_keeps_its_dice(old):
    player, row = aftermath_of(old, "Diggers")
    stalls = old.do(player, market.roll_veterans, ())
    assert old.row(row.id).throws == row.throws
    assert (stalls.veterans, stalls.may_haggle) == (sum(row.throw("veterans").faces), False)
    assert [(search.ware, on_offer) for _, search, on_offer in stalls.searches] == [
        ("Elf bow", False)
    ]

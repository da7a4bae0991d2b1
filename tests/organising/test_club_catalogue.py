"""A club's own prices and lists are stored with its campaign."""

import pytest

from bot.campaign.organising import seasons
from bot.store import _club_lists
from rules.lists import BUNDLED, read_list, read_prices
from tests.bot.campaign.office import ORGANISER, Office


def house_catalogue():
    source = BUNDLED.list_named("Reikland").source.replace("fee = 60", "fee = 75")
    catalogue = BUNDLED.with_list(read_list(source))
    return catalogue.with_prices(read_prices("Light armour: 10", catalogue))


def figures(club):
    captain = club.catalogue.class_named("Mercenary Captain", "Reikland")
    return captain.fee, club.catalogue.club_price("Light armour")


@pytest.fixture
def office(tmp_path):
    office = Office(tmp_path / "goat.db")
    office.do(ORGANISER, lambda club: _club_lists.keep(club.books, house_catalogue()))
    yield office
    office.db.close()


def test_they_hold_for_that_club_alone(office):
    assert office.do(1, figures) == (75, 10)
    office.place_id = 2
    assert office.do(1, figures) == (60, None)


def test_they_carry_into_the_next_season_and_survive_a_restart(office):
    office.do(ORGANISER, seasons.end, office.do(ORGANISER, seasons.propose_end, "over").id)
    _club_lists._parsed.clear()
    assert office.do(1, lambda club: (club.campaign.season, *figures(club))) == (2, 75, 10)


def test_a_change_that_is_rolled_back_leaves_them(office):
    office.do(ORGANISER, lambda club: _club_lists.keep(club.books, BUNDLED), keep=False)
    assert office.do(1, figures) == (75, 10)

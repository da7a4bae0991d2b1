"""Dates as people type them."""

from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from bot.campaign.club import Refusal
from bot.campaign.games import dates
from bot.store.campaigns import Settings
from tests.organising.test_setting_menus import open_setting
from tests.tavern import private, text

THURSDAY = "2026-12-31 09:00"


def at(utc):
    return datetime.fromisoformat(utc).replace(tzinfo=UTC).timestamp()


def read(typed, now=THURSDAY, zone="UTC"):
    return dates.readings(SimpleNamespace(now=at(now), settings=Settings(time_zone=zone)), typed)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("", []),
        ("Saturday", ["2027-01-02 12:00"]),
        ("next sat 7pm", ["2027-01-02 19:00"]),
        ("Sat 19.30", ["2027-01-02 19:30"]),
        ("Saturday 7.30pm", ["2027-01-02 19:30"]),
        ("Sat 19:00-22:00", ["2027-01-02 19:00"]),
        ("Tues 7pm - 10pm", ["2027-01-05 19:00"]),
        ("Sat 19:00 GMT+1", ["2027-01-02 18:00"]),
        ("2027-01-09 19:30-05:00", ["2027-01-10 00:30"]),
        ("16.01 19:30", ["2027-01-16 19:30"]),
        ("2 Jan", ["2027-01-02 12:00"]),
        ("Saturday the 2nd of January at 19:30", ["2027-01-02 19:30"]),
        ("Sat 2 January 2027, 19:30", ["2027-01-02 19:30"]),
        ("tomorrow", ["2027-01-01 12:00"]),
        ("tonight 20h", ["2026-12-31 20:00"]),
        ("8:30", ["2027-01-01 08:30"]),
        ("13/01/2027", ["2027-01-13 12:00"]),
        ("1/13", ["2027-01-13 12:00"]),
        ("16.1. 19.30", ["2027-01-16 19:30"]),
        ("16/1", ["2027-01-16 12:00"]),
        ("Sat 16-01 19:30", ["2027-01-16 19:30"]),
        ("3.3.2027", ["2027-03-03 12:00"]),
        ("Sat 02/01/2027", ["2027-01-02 12:00"]),
        ("2027-01-02", ["2027-01-02 12:00"]),
        ("20270102", ["2027-01-02 12:00"]),
        ("2027-06-01 19", ["2027-06-01 19:00"]),
        ("2027-01-09T19:30Z", ["2027-01-09 19:30"]),
        ("2027-01-09 19:30+01:00", ["2027-01-09 18:30"]),
        ("02/01/2027", ["2027-01-02 12:00", "2027-02-01 12:00"]),
        ("Thursday", ["2026-12-31 12:00", "2027-01-07 12:00"]),
    ],
)
def test_what_a_date_can_mean(typed, meant):
    assert read(typed) == tuple(map(at, meant))


def test_it_is_read_in_the_clubs_zone_with_its_summer_time():
    assert read("2 Jan 19:30", zone="Europe/Warsaw") == (at("2027-01-02 18:30"),)
    assert read("2 July 19:30", zone="Europe/Warsaw") == (at("2027-07-02 17:30"),)
    assert read("tomorrow", "2026-12-31 20:00", "Pacific/Auckland") == (at("2027-01-01 23:00"),)
    assert read("2 Jan 19:30 UTC", zone="Europe/Warsaw") == (at("2027-01-02 19:30"),)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((bad, "cannot read") for bad in ("soon", "7", "March", "31 Feb", "9" * 500, "1e400")),
        *((bad, "cannot read") for bad in ("next", "2 Jan 19:30 CST", "2 Jan 19:30+99:00")),
        *((bad, "has passed. Give a later") for bad in ("30 Dec", "2 Jan 2026")),
        ("today 8:00", "add a later time"),
        ("2030-01-01", "more than a year ahead"),
        ("Fri 2 Jan", "2 January 2027 is a Saturday"),
    ],
)
def test_what_is_no_date_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read(typed)


async def test_an_unclear_date_is_asked_about_and_the_rest_is_kept(pair):
    t = pair
    wish = {"opponent": t.bruno, "stake": 10, "scenario": "The Well"}
    asked = (await t.use(t.anna, "fixture", date="03/04/2026", **wish)).response
    assert t.labels(asked) == ["Wed 4 March 2026, 12:00", "Fri 3 April 2026, 12:00"]
    assert (t.gold(), "Nothing is open" in await t.ask(t.anna, "duel list")) == ([100, 100], True)
    other = t.button(asked, "Wed")
    await t.press(t.anna, asked, "Fri")
    assert "has its date already" in private(await t.press_stale(t.anna, asked, other))
    card = text(t.last("Accept"))
    assert f"<t:{at('2026-04-03 12:00'):.0f}:" in card
    assert ("The Well" in card, t.gold()) == (True, [90, 100])


async def test_the_clubs_zone_is_typed_as_a_city(pair):
    t = pair
    page = await open_setting(t, "time_zone")
    for bad in ("Mordheim", "GMT+1", "../../etc/passwd"):
        assert "no time zone" in private(await t.fill(t.olga, page, "setting-zone", zone=bad))
    await t.fill(t.olga, page, "setting-zone", zone="new york")
    card = await t.card(t.anna, "fixture", opponent=t.bruno, date="10 Jan 7pm")
    assert f"<t:{at('2026-01-11 00:00'):.0f}:" in text(card)

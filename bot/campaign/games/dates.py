"""Reading a game's date as people type it, in the club's time zone."""

import re
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from dateutil import parser

from bot.campaign.club import DAY, Club, Refusal
from bot.rosters.cells import tidy
from rules.names import key

_LONGEST = 60
_FURTHEST = 366 * DAY
# With no year, a day of the last month is more likely a slip than the same day next year.
_FURTHEST_WITH_NO_YEAR = 335 * DAY
_DAYS_AHEAD = {"today": 0, "tonight": 0, "tomorrow": 1}
_YEAR_FIRST = re.compile(r"\d{4}")
_DOTTED_TIME = re.compile(r"(?<=\s)(\d{1,2})\.(\d\d)$")


class _Words(parser.parserinfo):
    JUMP = [*parser.parserinfo.JUMP, "the", "this", "next"]  # noqa: RUF012 (as dateutil has it)


_WORDS = _Words()


def readings(club: Club, typed: str) -> tuple[float, ...]:
    """Each time ahead that this can mean, the earliest first: none if it is empty, two if unclear.

    With no time of day it is noon. Refuses what is no date, is past, or is over a year ahead.
    """
    typed = tidy(typed)
    if not typed:
        return ()
    today = _local(club, club.now).replace(hour=12, minute=0, second=0, microsecond=0)
    text = _spelt_out(typed[:_LONGEST], today)
    orders = [False] if _YEAR_FIRST.match(text) else [True, False]
    try:
        meant = {at for day_first in orders for at in _ahead(club, text, today, day_first)}
    except (ValueError, OverflowError):
        raise Refusal(
            f"I cannot read “{typed[:_LONGEST]}” as a date. Give the date as Saturday, 2 Jan 19:30"
            f" or 02/01/2027. Times are in {club.settings.time_zone}."
        ) from None
    if not meant:
        raise Refusal(
            f"“{typed[:_LONGEST]}” must be ahead, within a year, and on any weekday that it names."
            " A date alone means noon, so for today add a time: today 19:30."
        )
    return tuple(sorted(meant))


def one_reading(club: Club, typed: str) -> float | None:
    """As `readings`, for a caller who cannot ask which was meant."""
    found = readings(club, typed)
    if len(found) > 1:
        both = " or ".join(in_words(club, at) for at in found)
        raise Refusal(f"“{tidy(typed)}” can be {both}. Give the day and the month's name.")
    return found[0] if found else None


def need_ahead(club: Club, at: float) -> None:
    """Refuse a date that has passed since it was read."""
    if at <= club.now:
        raise Refusal(f"{in_words(club, at)} has passed. Give a later date.")


def _spelt_out(typed: str, today: datetime) -> str:
    """With what dateutil does not know, or would take for a day, put in a form that it does."""
    for word, days in _DAYS_AHEAD.items():
        typed = re.sub(rf"(?i)\b{word}\b", f"{today + timedelta(days):%d %B %Y}", typed)
    return _DOTTED_TIME.sub(r"\1:\2", typed)


def _parse(text: str, default: datetime, day_first: bool) -> datetime:
    """What the text leaves out is taken from `default`."""

    def zone(name: str | None, offset: int | None) -> tzinfo | None:
        if offset is not None:
            return timezone(timedelta(seconds=offset))
        if name:
            raise ValueError("a zone's abbreviation can mean several")
        return default.tzinfo

    naive = default.replace(tzinfo=None)
    return parser.parse(text, _WORDS, default=naive, dayfirst=day_first, tzinfos=zone)


def _ahead(club: Club, text: str, today: datetime, day_first: bool) -> set[float]:
    # Two Mondays that share neither day nor month show which of those the text gives.
    one, other = (_parse(text, datetime(2024, *day), day_first) for day in ((1, 1), (7, 15)))
    gives_the_day = one.day == other.day
    if gives_the_day != (one.month == other.month):
        raise ValueError("a day with no month, or a month with no day")
    weekdays = {_WORDS.weekday(word) for word in re.findall(r"[^\W\d]+", text)} - {None}

    def found(default: datetime, furthest: float) -> set[float]:
        moment = _parse(text, default, day_first)
        fits = weekdays <= {moment.weekday()} and 0 < moment.timestamp() - club.now < furthest
        return {moment.timestamp()} if fits else set()

    soonest = found(today, _FURTHEST)
    if gives_the_day:
        return soonest or found(today.replace(today.year + 1, 1, 1), _FURTHEST_WITH_NO_YEAR)
    from_tomorrow = found(today + timedelta(days=1), _FURTHEST)
    if weekdays:  # "Saturday", on a Saturday, may be today or the next one
        return soonest | from_tomorrow
    return soonest or from_tomorrow


def _local(club: Club, at: float) -> datetime:
    return datetime.fromtimestamp(at, ZoneInfo(club.settings.time_zone))


def in_words(club: Club, at: float) -> str:
    """Such as `Sat 2 January 2027, 19:30`, for where Discord cannot show a time by itself."""
    moment = _local(club, at)
    return f"{moment:%a} {moment.day} {moment:%B %Y, %H:%M}"


def day_in_words(club: Club, at: float) -> str:
    """Such as `2 Jan`."""
    moment = _local(club, at)
    return f"{moment.day} {moment:%b}"


@cache
def _zones() -> dict[str, str]:
    """By the key of its whole name, and of its city alone."""
    names = sorted(available_timezones())
    cities = {key(name.rpartition("/")[2].replace("_", " ")): name for name in names}
    return cities | {key(name.replace("_", " ")): name for name in names}


def zone_named(typed: str) -> str:
    """The time zone of this name or city, such as `Europe/Warsaw` for `warsaw`."""
    # Etc/GMT+1 is an hour behind UTC, which nobody who types it means.
    is_an_offset = re.search(r"\d", typed)
    found = None if is_an_offset else _zones().get(key(typed[:_LONGEST].replace("_", " ")))
    if found is None:
        raise Refusal(
            f"I know no time zone called “{tidy(typed[:_LONGEST])}”. Give the nearest capital or"
            " large city in English, such as Warsaw or America/Chicago."
        )
    return found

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
_TWO_NUMBERS = re.compile(r"\b(\d{1,2})[/-]\d{1,2}\b")
# What dateutil would refuse or misread, and how to write it instead. They are applied in order.
_RESPELLINGS = (
    (r"\b(tue|wed|thu)(?:s|rs?)\b", r"\1"),  # Tues, Weds, Thurs
    (r"\b(\d{1,2})\.(\d\d)(?= ?[ap]m\b)", r"\1:\2"),  # 7.30pm
    (r"\b(\d{1,2})\.(\d{1,2})\.(?!\d)", r"\1/\2"),  # 2.1., as Germans write
    (r"^(\d{1,2})\.(\d{1,2})(?=$| \d{1,2}[:.]\d\d)", r"\1/\2"),  # 2.01, as Poles write
    (r"(?<= )(\d{1,2})\.(\d\d)$", r"\1:\2"),  # 19.30
    # Of 19:00-22:00, the start. After a date with its year first, that is an offset from UTC.
    (r"^(?!\d{4})(.*(?::\d\d|[ap]m)) ?- ?\d[\d:]* ?(?:[ap]m)?$", r"\1"),
    (r"\b(?:UTC|GMT) ?(?=[+-]\d)", ""),  # it takes GMT+1 for an hour behind UTC
)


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
    orders = _orders(text)
    try:
        meant = {at for day_first in orders for at in _ahead(club, text, today, day_first)}
        cause = "" if meant else _why_not_ahead(club, text, today, orders[0])
    except (ValueError, OverflowError):
        raise Refusal(
            f"I cannot read “{typed[:_LONGEST]}” as a date. Give the date in English, such as"
            f" Saturday, 2 Jan 19:30 or 02/01/2027. Times are in {club.settings.time_zone}."
        ) from None
    if cause:
        raise Refusal(f"“{typed[:_LONGEST]}” {cause}")
    return tuple(sorted(meant))


def _orders(text: str) -> list[bool]:
    """The values of `day_first` to try. dateutil cannot read `16/1` with the month first."""
    if _YEAR_FIRST.match(text):
        return [False]
    two_numbers = _TWO_NUMBERS.search(text)
    if two_numbers and int(two_numbers[1]) > 12:
        return [True]
    return [True, False]


def _why_not_ahead(club: Club, text: str, today: datetime, day_first: bool) -> str:
    """What is wrong with a date that can be read, but gives no time within the coming year."""
    moment = _parse(text, today, day_first)
    if moment.timestamp() - club.now >= _FURTHEST:
        return "is more than a year ahead. Give an earlier date."
    next_year = _parse(text, today.replace(today.year + 1, 1, 1), day_first)
    for each in (moment, next_year):
        is_ahead = 0 < each.timestamp() - club.now < _FURTHEST
        if is_ahead and _weekdays_named(text) - {each.weekday()}:
            return f"has the wrong weekday: {each.day} {each:%B %Y} is a {each:%A}."
    if moment.date() == today.date():
        return "has passed. A date alone means noon, so add a later time: today 19:30."
    return "has passed. Give a later date."


def _weekdays_named(text: str) -> set[int | None]:
    return {_WORDS.weekday(word) for word in re.findall(r"[^\W\d]+", text)} - {None}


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
    for pattern, instead in _RESPELLINGS:
        typed = re.sub(pattern, instead, typed, flags=re.IGNORECASE)
    return typed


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
    weekdays = _weekdays_named(text)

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

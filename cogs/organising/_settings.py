"""Every setting in words, with the values that Set-up's menus offer for it.

To add a setting, give `Settings` a field and put a row here.
"""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from bot.rosters.roster import MOST_GOLD
from bot.store.campaigns import Settings
from rules.terms import Injuries

INJURY_WORDS = {
    Injuries.FULL: "in full",
    Injuries.NO_DEATH: "Dead counts as Deep Wound",
    Injuries.NONE: "no injury roll",
}


@dataclass(frozen=True)
class _Named:
    name: str
    """Its field of `Settings`."""
    label: str
    about: str

    @property
    def key(self) -> int:
        """For a control's id, in which the name would be too long."""
        return zlib.crc32(self.name.encode())


@dataclass(frozen=True)
class OneOf(_Named):
    choices: Mapping[Any, str]
    """Each value, in words."""

    def words(self, value: object) -> str:
        return self.choices[value]


@dataclass(frozen=True)
class TimeZone(OneOf):
    """The choices are the usual ones. Any other can be typed."""

    def words(self, value: object) -> str:
        return str(value).replace("_", " ")


@dataclass(frozen=True)
class Amount(_Named):
    pattern: str
    least: int
    most: int
    choices: tuple[int | None, ...]
    """The usual ones. Any other from `least` to `most` can be typed."""
    none: str = ""
    """The words for it when it is unset, or else when it is 0."""

    def words(self, value: object) -> str:
        is_off = value is None or (value == 0 and None not in self.choices)
        return self.none if is_off and self.none else self.pattern.format(value)


@dataclass(frozen=True)
class OfTheServer(_Named):
    """A channel or a role."""

    mention: str
    none: str

    def words(self, value: object) -> str:
        return self.mention.format(value) if value else self.none


Setting = OneOf | Amount | OfTheServer


def _switch(name: str, label: str, about: str, on: str = "yes", off: str = "no") -> OneOf:
    return OneOf(name, label, about, {True: on, False: off})


def _points(name: str, result: str) -> Amount:
    about = "The league is counted again for the whole season."
    return Amount(name, f"Points for {result}", about, "{}", 0, 99, (0, 1, 2, 3, 4, 5))


CHANNEL = OfTheServer(
    "channel_id",
    "Announcements",
    "Where verdicts, roster edits, the Town Cryer and organisers' changes are posted.",
    mention="<#{}>",
    none="wherever things happen",
)
ROLE = OfTheServer(
    "organiser_role_id",
    "Organisers' role",
    "Who is an organiser, besides those with Manage Server.",
    mention="<@&{}>",
    none="none",
)
_USUAL_ZONES = (
    "UTC",
    "Europe/London",
    "Europe/Paris",
    "Europe/Berlin",
    "Europe/Madrid",
    "Europe/Rome",
    "Europe/Warsaw",
    "Europe/Helsinki",
    "America/New_York",
    "America/Chicago",
    "America/Denver",
    "America/Los_Angeles",
    "America/Sao_Paulo",
    "Australia/Sydney",
    "Pacific/Auckland",
)
TIME_ZONE = TimeZone(
    "time_zone",
    "Time zone",
    "The time zone for the dates that you type. Games that have a date already keep it.",
    {name: name for name in _USUAL_ZONES},
)
_CLUB = (
    CHANNEL,
    ROLE,
    TIME_ZONE,
    Amount(
        "expiry_hours",
        "Offers and reports expire",
        "How long offers and accusations stay open, and reports wait for an answer.",
        "after {} h",
        least=1,
        most=720,
        choices=(24, 48, 72, 168, 336),
    ),
    _switch(
        "town_cryer",
        "The Town Cryer",
        "A page of the club's news.",
        on="weekly",
        off="on request",
    ),
)
_DUELS = (
    OneOf("injuries", "Injuries in duels", "What a hero risks when he loses.", INJURY_WORDS),
    _switch(
        "one_paid_duel",
        "Duels that earn XP and the crowd's gold",
        "If only one between battles does, a hero's other duels pay only their stakes.",
        on="one between battles",
        off="all",
    ),
    _switch(
        "stances",
        "Stances",
        "Each duellist picks one of three in secret. The better guess gets a bonus.",
        on="on",
        off="off",
    ),
    _switch(
        "champions_duty",
        "The champion's duty",
        "A champion who refuses a challenge to the yield loses the title.",
        on="on",
        off="off",
    ),
    _switch(
        "silence_brings_fear",
        "Not answering brings Fear",
        "Whether a challenge that nobody answers counts as declined.",
    ),
    Amount(
        "rest_days",
        "Rest after a duel",
        "How long a hero waits before his next duel.",
        "{} days, or until the next battle",
        least=0,
        most=365,
        choices=(0, 2, 3, 7, 14),
        none="none",
    ),
    _switch(
        "breaches",
        "Breaking the code",
        "Whether a duellist may keep his armour or take a second blade.",
        on="allowed, with consent",
        off="not allowed",
    ),
)
_BETS = (
    _switch(
        "side_bets",
        "Side bets",
        "Whether others may bet on duels and fixtures.",
        on="on",
        off="off",
    ),
    Amount(
        "largest_stake",
        "Largest stake or bet",
        "The most that one warband may put on one thing.",
        "{} gc",
        least=0,
        most=MOST_GOLD,
        choices=(None, 10, 25, 50, 100),
        none="no limit",
    ),
    Amount(
        "most_from_the_judge",
        "Most won from the judge",
        "The most profit that one player can make at the judge's prices, on one duel or fixture.",
        "{} gc",
        least=0,
        most=MOST_GOLD,
        choices=(0, 25, 50, 100, 200),
        none="nothing",
    ),
    Amount(
        "punters_purse",
        "An onlooker's purse",
        "What a player with no warband gets to bet with.",
        "{} gc",
        least=0,
        most=MOST_GOLD,
        choices=(0, 25, 50, 100),
        none="none",
    ),
    Amount(
        "window_minutes",
        "Longest betting window",
        "An accepted duel is fought after this long, if its players are not ready sooner.",
        "{} min",
        least=1,
        most=10080,
        choices=(5, 15, 60, 240, 1440),
    ),
    Amount(
        "last_call_seconds",
        "Shortest betting window",
        "The time that is left for bets when both duellists are ready at once.",
        "{} s",
        least=0,
        most=86400,
        choices=(0, 30, 60, 300, 900),
        none="none",
    ),
)
_LEAGUE = (
    _points("points_for_a_win", "a win"),
    _points("points_for_a_draw", "a draw"),
    _points("points_for_a_loss", "a loss"),
    _points("points_for_a_bye", "a bye"),
    Amount(
        "gold_for_a_bye",
        "Gold for a bye",
        "Paid when a round leaves a warband with no game, or its opponent drops out.",
        "{} gc",
        least=0,
        most=MOST_GOLD,
        choices=(0, 20, 35, 50, 75),
        none="none",
    ),
)
_WATCH = (
    Amount(
        "outlawed_at",
        "Outlawed on",
        "The total, with 2D6, on which an accused warband is outlawed.",
        "{} or less",
        least=2,
        most=11,
        choices=tuple(range(2, 12)),
    ),
    _switch(
        "way_back",
        "An outlaw's way back",
        "How an outlawed warband can earn a pardon.",
        on="a fine, or trial by combat",
        off="only an organiser's pardon",
    ),
    _switch(
        "witch_hunters_are_authorities",
        "Witch Hunters are the authorities",
        "Whether a game against them counts -3 with the Watch, unless the report says otherwise.",
    ),
)
SECTIONS: dict[str, tuple[Setting, ...]] = {
    "The club": _CLUB,
    "Duels": _DUELS,
    "Bets": _BETS,
    "The league": _LEAGUE,
    "The Watch": _WATCH,
}
BY_NAME = {setting.name: setting for section in SECTIONS.values() for setting in section}


def setting_words(name: str, value: object) -> tuple[str, str]:
    """A setting's label, and its value in words."""
    setting = BY_NAME[name]
    return setting.label, setting.words(value)


def line(setting: Setting, chosen: Settings) -> str:
    """Its label and value, for a card."""
    return f"{setting.label}: **{setting.words(getattr(chosen, setting.name))}**"

"""What the pages of rounds and fixtures share: picking warbands, a date and a scenario."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from bot.campaign.club import Club
from bot.campaign.games import dates
from cogs.cards import long_lists
from cogs.cards.forms import Answers, Box, Choice
from cogs.cards.message import PRIMARY, Button


def warband_fields(
    label: str, options: Mapping[int, str], chosen: Collection[int] = (), hint: str | None = None
) -> list[Choice]:
    """As many lists as it takes to pick several of these warbands, which are given by id."""
    names = {str(id): name for id, name in options.items()}
    picked = [str(id) for id in chosen]
    lists = long_lists.choices("warbands", label, names, hint=hint)
    return [replace(each, chosen=picked, several=True) for each in lists]


def warbands_picked(said: Answers) -> list[int]:
    """What was picked in all the lists of `warband_fields`."""
    return [int(id) for id in long_lists.picks(said, "warbands")]


def date_and_scenario(date: str, scenario: str, time_zone: str) -> list[Box]:
    """Two boxes, either of which may be left empty."""
    example = f"Saturday 19:30, or 2 Jan. Bets close then. Times are in {time_zone}"
    return [
        Box("date", "Date", date, example, required=False),
        Box(
            "scenario",
            "Scenario",
            scenario,
            "Leave it empty to let the players choose",
            required=False,
        ),
    ]


def date_buttons(club: Club, meant: Iterable[float], action: str, fixture_id: int) -> list[Button]:
    """One for each time that an unclear date can mean."""
    return [
        Button(dates.in_words(club, at), action, (fixture_id, int(at)), PRIMARY) for at in meant
    ]

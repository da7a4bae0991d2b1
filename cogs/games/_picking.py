"""Form fields that an organiser's pages share: picking warbands, a date and a scenario."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from cogs.cards import long_lists
from cogs.cards.forms import Answers, Box, Choice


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

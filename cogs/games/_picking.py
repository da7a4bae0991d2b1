"""Form fields that an organiser's pages share: picking warbands, a date and a scenario."""

from collections.abc import Collection, Mapping

from cogs.cards.forms import Answers, Box, Choice

_A_LIST = 25
_LISTS = ("warbands", "warbands-2", "warbands-3")  # enough for a club's 60


def warband_fields(
    label: str, options: Mapping[int, str], chosen: Collection[int] = (), hint: str | None = None
) -> list[Choice]:
    """As many lists as it takes to offer these warbands, which are given by id."""
    entries = [(str(id), words) for id, words in options.items()]
    return [
        Choice(
            field_id,
            f"{label} (more)" if first else label,
            dict(entries[first : first + _A_LIST]),
            chosen=[str(id) for id in chosen],
            several=True,
            hint=hint,
        )
        for field_id, first in zip(_LISTS, range(0, len(entries), _A_LIST), strict=False)
    ]


def warbands_picked(said: Answers) -> list[int]:
    """What was picked in all the lists of `warband_fields`."""
    return [int(id) for field_id in _LISTS for id in said.chosen(field_id)]


def date_and_scenario(date: str, scenario: str, time_zone: str) -> list[Box]:
    """Two boxes, either of which may be left empty."""
    example = f"Saturday 19:30, or 2 Jan. Bets close then. Times are in {time_zone}"
    return [
        Box("date", "Date", date, example, required=False),
        Box("scenario", "Scenario", scenario, "Empty leaves it to the players", required=False),
    ]

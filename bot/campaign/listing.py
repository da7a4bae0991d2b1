"""Plain lists for players to page through."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.store.organising import LogLine

PAGE = 10


@dataclass(frozen=True)
class Listing:
    """Plain lines under a title. A line may link to a card."""

    title: str
    lines: Sequence[tuple[str, str | None]]
    intro: str = ""
    ref: int = 0
    more: bool = False
    log_lines: Sequence[LogLine] = ()
    """Where the lines are the log's: its rows, for the people whom they name."""


def rows_of(page: int) -> slice:
    """One row past the page, to tell whether there is another."""
    return slice(page * PAGE, (page + 1) * PAGE + 1)


def paged(title: str, lines: list[str], intro: str = "", ref: int = 0) -> Listing:
    """One page of lines, which were fetched with `rows_of`."""
    return Listing(title, [(line, None) for line in lines[:PAGE]], intro, ref, len(lines) > PAGE)


def day(at: float) -> str:
    """Such as `9 Jan`, in UTC."""
    return f"{datetime.fromtimestamp(at, UTC):%d %b}".lstrip("0")

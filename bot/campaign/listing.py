"""Plain lists for players to page through."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.store.betting import Deal
from bot.store.duelling import DuelState
from bot.store.organising import LogLine
from bot.store.records import Stage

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


_STATE_WORDS: dict[str, str] = {
    Stage.PENDING: "waiting for an answer",
    Stage.REFERRED: "waiting for an organiser",
    Stage.DROPPED: "not agreed",
    Stage.VOID: "cancelled",
    Deal.ON: "agreed",
    Deal.OFF: "called off",
    DuelState.RETURNED: "waiting for the challenger",
    DuelState.ASKED: "waiting for the challenger",
    DuelState.RECORDED: "waiting to be confirmed",
    DuelState.BETTING: "accepted",
    DuelState.TABLE: "being fought with real dice",
}


def state_words(state: Stage | Deal | DuelState) -> str:
    """How far an event has come, for a player. Some states' own names are plain enough."""
    return _STATE_WORDS.get(state, state.value)

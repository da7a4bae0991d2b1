"""Whose word an event awaits, and the requests that wait for a second player."""

from dataclasses import dataclass
from enum import StrEnum

from bot.store.records import Kind, Row, Stage
from bot.store.rows import Rows


@dataclass
class Agreement(Row):
    """Where one report, roll, claim or offer stands with its players."""

    kind: Kind
    ref: int
    opener_id: int
    """The warband that can withdraw it alone; 0 if that takes two."""
    awaited: tuple[int, ...] = ()
    """The warbands that have yet to agree to it as it now stands."""
    due_at: float = 0
    """When it goes to the organisers or, once with them, lapses. 0 while no clock runs."""
    disputer_id: int | None = None
    reason: str = ""
    withdrawn: bool = False


class Agreements(Rows[Agreement]):
    """One row for each event that has asked for somebody's word."""

    table = "agreements"
    record = Agreement

    def on(self, kind: Kind, ref: int) -> Agreement | None:
        return next(iter(self._select("kind = ? AND ref = ?", kind, ref)), None)


class Ask(StrEnum):
    """What a request is for."""

    CALL_OFF = "call-off"
    """To end the event itself, with every stake returned."""
    WITHDRAW = "withdraw"
    """To drop what was entered about it: a report, a result, a roll or a claim."""


@dataclass
class Request(Row):
    """One player's wish to end something that takes two."""

    kind: Kind
    ref: int
    ask: Ask
    words: str
    """For reading only: "cancel fixture 3"."""
    asker_id: int
    seconders: tuple[int, ...]
    """The warbands of which any one can agree to it."""
    state: Stage = Stage.PENDING
    remark: str = ""
    """How it ended."""


class Requests(Rows[Request]):
    """Every request of a season."""

    table = "requests"
    record = Request

    def open(self) -> list[Request]:
        return self._select("state = 'pending'", index="requests_open")

    def on(self, kind: Kind, ref: int, ask: Ask | None = None) -> list[Request]:
        """The open ones about this event. There is at most one for each `ask`."""
        about_it = [each for each in self.open() if (each.kind, each.ref) == (kind, ref)]
        return [each for each in about_it if ask in (None, each.ask)]

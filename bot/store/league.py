"""What an organiser adds to a league: its rounds, and a latecomer's catch-up."""

from dataclasses import dataclass

from bot.store.records import Cause, Kind, Row, Stage
from bot.store.rows import Rows

Tables = tuple[tuple[int, ...], ...]
"""The warbands of each game. One that is alone has a bye."""


@dataclass
class Round(Row):
    """The draw of a round. Its id is its number."""

    tables: Tables = ()
    dates: tuple[float, ...] = ()
    """Its date, if it has one. Two, until the organiser has said which she meant."""
    scenario: str = ""
    reason: str = ""
    revision: int = 0
    posted: bool = False

    @property
    def players(self) -> list[int]:
        return [id for table in self.tables for id in table]


class Rounds(Rows[Round]):
    """Every round of a season. Only the last can be one that is not posted."""

    table = "rounds"
    record = Round

    def last(self) -> Round | None:
        return next(iter(self.newest(slice(0, 1))), None)


@dataclass
class CatchUp(Row):
    """Gold and experience that an organiser gave a whole warband."""

    warband_id: int
    gold: int
    xp: int
    log_id: int = 0
    """The line that says who gave it, and why."""
    state: Stage = Stage.SETTLED

    @property
    def cause(self) -> Cause:
        return Cause.of(Kind.CATCH_UP, self.id)


class CatchUps(Rows[CatchUp]):
    """Every catch-up of a season."""

    table = "catch_ups"
    record = CatchUp

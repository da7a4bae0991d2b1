"""The season's log, and the leave that an organiser holds for a few minutes."""

from dataclasses import dataclass

from bot.store.records import Kind, Row
from bot.store.rows import Rows


@dataclass
class LogLine(Row):
    packed = ("text",)

    at: float
    text: str
    organiser_id: int | None = None
    by_organiser: bool = False
    """Stays when his id is erased."""
    from_id: int | None = None
    to_id: int | None = None
    """The two players in a handover."""


@dataclass
class Warrant(Row):
    """An organiser's leave, for some minutes, to confirm a preview or to act for a warband."""

    user_id: int | None
    kind: Kind
    ref: int
    reason: str
    until: float
    preview: tuple[str, ...] = ()
    end_told: bool = False


class Log(Rows[LogLine]):
    table = "log"
    record = LogLine

    def last_organiser(self) -> int | None:
        found = self._select("organiser_id IS NOT NULL", order="id DESC LIMIT 1")
        return found[0].organiser_id if found else None


class Warrants(Rows[Warrant]):
    table = "warrants"
    record = Warrant

    def in_force(self, user_id: int, now: float) -> list[Warrant]:
        return self._select("user_id = ? AND until > ?", user_id, now, index="warrants_by_user")

    def lapsed(self, user_id: int, now: float) -> Warrant | None:
        """A spell of acting for a warband that ran out without his being told."""
        return next((each for each in self.to_act(user_id) if each.until <= now), None)

    def to_act(self, user_id: int) -> list[Warrant]:
        """His leave to act for a warband: in force, or run out without his being told."""
        where = "user_id = ? AND until > 0 AND kind = 'warband' AND NOT end_told"
        return self._select(where, user_id, index="warrants_by_user")

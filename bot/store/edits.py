"""What players did to their rosters, and the mends that they were offered."""

from dataclasses import dataclass, field

from bot.store.records import Cause, Corrections, Delta, Kind, Origin, Row, Step
from bot.store.rows import Rows


@dataclass(frozen=True)
class Before:
    """What an Undo restores beyond gold and recorded changes."""

    corrections: dict[int, Corrections] = field(default_factory=dict)
    slip: dict[int, bool] = field(default_factory=dict)
    """Whether each line that the edit struck out or put back was on the slip."""


@dataclass
class RosterEdit(Row):
    warband_id: int
    run_id: int
    """The first edit of the run whose public line it shares."""
    at: float
    by_hand: bool
    """A correction from the player's own roster, as against a trade made here."""
    text: str = ""
    undone: bool = False
    steps: tuple[Step, ...] = ()
    before: Before = field(default_factory=Before)

    @property
    def cause(self) -> Cause:
        origin = Origin.PLAYER if self.by_hand else Origin.EVENT
        return Cause(f"edit {self.id}", origin, Kind.EDIT, self.id)


class Edits(Rows[RosterEdit]):
    table, record = "edits", RosterEdit

    def latest(self, warband_id: int, standing: bool = False) -> RosterEdit | None:
        where = f"warband_id = ?{' AND NOT undone' * standing}"
        found = self._select(where, warband_id, order="id DESC LIMIT 1", index="edits_by_warband")
        return next(iter(found), None)

    def run(self, run_id: int) -> list[RosterEdit]:
        return self._select("run_id = ?", run_id, index="edits_by_run")


@dataclass
class Mend(Row):
    warband_id: int
    about: str
    """The cause that it would mend."""
    text: str
    gold: int = 0
    deltas: dict[int, Delta] = field(default_factory=dict)
    """By warrior."""
    slip: dict[int, bool] = field(default_factory=dict)
    """Lines to put back on the slip, or to strike out."""
    on_offer: bool = True


class Mends(Rows[Mend]):
    table, record = "mends", Mend

    def on_offer(self) -> list[Mend]:
        return self._select("on_offer", index="mends_on_offer")

"""The recorded differences that every change to a warrior or warband leaves."""

from dataclasses import dataclass, field
from typing import Any

from bot.store import shorthand
from bot.store.records import Cause, Kind, Origin, Row
from bot.store.rows import Rows


@dataclass(frozen=True)
class Delta:
    """The difference that one change made."""

    counts: dict[str, int] = field(default_factory=dict)
    """By how much each number moved."""
    swaps: dict[str, tuple[Any, Any]] = field(default_factory=dict)
    """The old and new value of anything else."""
    gained: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()
    stated: bool = False
    """Somebody gave the new values outright, rather than adding to the old."""
    lists: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = field(default_factory=dict)
    """What was added to any other list, and what was taken from it."""


@dataclass
class Change(Row):
    """One change to a warrior, or to a warband's gold or treasure, and why it was made."""

    packed = ("delta", "text")

    cause: str
    warband_id: int
    hero_id: int | None = None
    gold: int = 0
    delta: Delta = field(default_factory=Delta)
    text: str = ""
    on_slip: bool = False
    undone: bool = False
    origin: Origin = Origin.OTHER
    event_kind: Kind | None = None
    event_id: int | None = None
    alters: bool = False
    """Whether the hero's later fights would have gone otherwise without it."""
    notable: bool = False
    """Whether it swapped or stated a value, or was an aftermath's. No other is looked back at."""

    @property
    def event(self) -> Cause | None:
        return Cause.of(self.event_kind, self.event_id or 0) if self.event_kind else None


class Changes(Rows[Change]):
    table = "changes"
    record = Change
    short = {"cause": lambda change: shorthand.cause(change.cause)}  # noqa: RUF012

    def slip(self, warband_id: int, count: int = -1) -> list[Change]:
        """The lines that a roster kept in a file still lacks, oldest first."""
        order = f"id LIMIT {count:d}"
        return self._select("warband_id = ? AND on_slip", warband_id, order=order, index="slips")

    def caused_by(self, cause: str) -> list[Change]:
        """Those with this cause that have not been undone."""
        return self._select(
            "cause_short = ? AND NOT undone", shorthand.cause(cause), index="changes_by_cause"
        )

    def standing_changed_since(self, change: Change) -> bool:
        """Whether a later change, not undone, has altered the warband's standing with the Watch."""
        return any(
            later.id > change.id and "standing" in later.delta.swaps and not later.undone
            for later in self.notable(change.warband_id, None)
        )

    def history(self, warband_id: int, hero_id: int | None) -> list[Change]:
        """Every change to a hero, or with no hero to the warband itself. Reversals are left out."""
        if hero_id:
            return self._select(
                "hero_id = ? AND origin != 'void'", hero_id, index="changes_by_hero"
            )
        where = "warband_id = ? AND hero_id IS NULL AND NOT gold AND origin != 'void'"
        return self._select(where, warband_id, index="changes_to_warbands")

    def notable(self, warband_id: int, hero_id: int | None) -> list[Change]:
        """The few of `history` that a void, or a question of standing, needs."""
        where = "warband_id = ? AND notable AND hero_id IS ? AND origin != 'void'"
        return self._select(where, warband_id, hero_id, index="notable_changes")

    def last_aftermath(
        self, warband_id: int, hero_id: int | None, before: int = 2**62
    ) -> Change | None:
        """The last standing change to a hero or warband by an aftermath numbered below `before`."""
        where = (
            "warband_id = ? AND notable AND hero_id IS ? AND NOT gold AND NOT undone"
            " AND event_kind = 'aftermath' AND event_id < ?"
        )
        found = self._select(
            where, warband_id, hero_id, before, order="id DESC LIMIT 1", index="notable_changes"
        )
        return found[0] if found else None

    def to_warband_from(self, warband_id: int, first_id: int) -> list[Change]:
        """Every standing change to a warband, its gold or its warriors, from that one on."""
        where = "id >= ? AND warband_id = ? AND NOT undone AND origin != 'void'"
        return self._select(where, first_id, warband_id)

    def altering(self, hero_id: int) -> list[Change]:
        """The standing changes by which events have made him what he is."""
        where = "hero_id = ? AND alters AND NOT undone AND origin = 'event'"
        return self._select(where, hero_id, index="alterations")

    def all_to_hero(self, hero_id: int, after: int) -> list[Change]:
        """Every change to him from the one after `after`, with the undone and their reversals."""
        return self._select("hero_id = ? AND id > ?", hero_id, after, index="changes_by_hero")

    def to_hero(self, hero_id: int, after: int = 0) -> list[Change]:
        """His changes that have not been undone, from the one after `after`."""
        where = "hero_id = ? AND id > ? AND NOT undone"
        return self._select(where, hero_id, after, index="changes_by_hero")

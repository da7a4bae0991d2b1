"""Aftermaths, and amendments to confirmed reports."""

from dataclasses import dataclass, field

from bot.store.records import Cause, Kind, Row, Stage
from bot.store.rows import Rows
from rules.postbattle.band import Band, Game, Report
from rules.watch import Conduct

Answers = dict[str, tuple[str, ...]]


@dataclass(frozen=True)
class Throw:
    key: str
    what: str
    faces: tuple[int, ...]
    nonce: str = ""
    """Empty for dice from the table."""


@dataclass(frozen=True)
class Result:
    """What Finish applied, and from what. A correction applies the difference from it."""

    start: Band
    game: Game
    answers: Answers
    report: Report
    used: dict[str, int]
    """How many faces of each throw counted."""
    joined: dict[str, int]
    """The ids of those who joined, by their keys in the report."""
    at: float
    rules_version: int
    pays: bool
    """False if its player had counted the gold already."""
    replaced_income: int | None
    rating_before: int
    rating: int = 0
    purse: int = 0
    remarks: tuple[str, ...] = ()


@dataclass(frozen=True)
class Search:
    """A hero's one look for a rare item."""

    ware: str
    total: int
    price: int | None
    """None if he did not find it."""
    bought_by: int | None = None
    """The edit."""


@dataclass
class Aftermath(Row):
    warband_id: int
    battle_id: int | None
    """None for advances alone."""
    seed: str = field(repr=False)
    state: Stage = Stage.PENDING
    answers: Answers = field(default_factory=dict)
    passed: tuple[str, ...] = ()
    """The pages that its player has turned."""
    throws: tuple[Throw, ...] = ()
    table_dice: bool = False
    result: Result | None = None
    correcting: bool = False
    artefacts: tuple[str, ...] = ()
    searches: dict[int, Search] = field(default_factory=dict)
    """By hero."""
    trades: tuple[int, ...] = ()
    """The edits that followed at once, and share its summary."""
    flavour: tuple[int, ...] = ()
    """The numbers of its epitaphs."""

    @property
    def cause(self) -> Cause:
        return Cause.of(Kind.AFTERMATH, self.id)

    def throw(self, key: str) -> Throw | None:
        return next((throw for throw in self.throws if throw.key == key), None)


class Aftermaths(Rows[Aftermath]):
    table, record = "aftermaths", Aftermath

    def open(self) -> list[Aftermath]:
        return self._select("state = 'pending'", index="aftermaths_open")

    def after(self, battle_id: int) -> list[Aftermath]:
        where = "battle_id = ? AND state != 'void'"
        return self._select(where, battle_id, index="aftermaths_by_battle")

    def of(self, battle_id: int, warband_id: int) -> Aftermath | None:
        return next((row for row in self.after(battle_id) if row.warband_id == warband_id), None)

    def last_finished(self, warband_id: int) -> Aftermath | None:
        """Of those that followed a battle."""
        where = "warband_id = ? AND state = 'settled' AND battle_id IS NOT NULL"
        last = self._select(
            where, warband_id, order="id DESC LIMIT 1", index="aftermaths_by_warband"
        )
        return next(iter(last), None)

    def artefacts_found(self) -> tuple[str, ...]:
        rows = self._select("artefacts != '[]'", index="aftermaths_with_artefacts")
        return tuple(name for row in rows for name in row.artefacts)


@dataclass
class Amendment(Row):
    battle_id: int
    winner_id: int | None
    drawn: bool
    conduct: dict[int, Conduct]
    """By warband."""
    words: tuple[str, ...]
    """How it differs from the report."""
    state: Stage = Stage.PENDING
    revision: int = 1


class Amendments(Rows[Amendment]):
    table, record = "amendments", Amendment

    def open(self) -> list[Amendment]:
        return self._select("state IN ('pending', 'referred')", index="amendments_open")

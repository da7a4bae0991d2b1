"""The rows of aftermaths, and of amendments to confirmed reports."""

from dataclasses import dataclass, field

from bot.store.games import Particulars
from bot.store.records import Cause, Kind, Row, Stage
from bot.store.rows import Rows
from rules import RULES_VERSION
from rules.postbattle.band import Band, Game, Report
from rules.watch import Conduct

Answers = dict[str, tuple[str, ...]]
"""What a player chose, under each question's id."""


@dataclass(frozen=True)
class Throw:
    """Dice that were thrown together. `key` says what for, and `what` says so in words."""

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
    """The Income that its player had entered before, which a void restores."""
    rating_before: int
    rating: int = 0
    purse: int = 0
    remarks: tuple[str, ...] = ()
    """What its summary says of corrections and amendments."""
    purse_before: int | None = None
    """Its gold before any of this battle's. Formats up to 8 did not note it."""
    told_in: int | None = None
    """For advances taken later: the aftermath whose summary tells of them."""
    later_advances: tuple[int, ...] = ()
    """The aftermaths that are told in this one's summary."""


@dataclass(frozen=True)
class Search:
    """A hero's one look for a rare item."""

    ware: str
    total: int
    price: int | None
    """None if he did not find it."""
    bought_by: int | None = None
    """The edit."""
    rarity: int | None = None
    """What he needed. Format 8 did not keep it."""


@dataclass
class Aftermath(Row):
    """One warband's sequence after a battle: its answers, its dice and in the end its result."""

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
    rules_version: int = RULES_VERSION
    """The rules that it was begun under. It is resumed, corrected and amended under the same."""
    finish_order: int = 0
    """Higher than that of any which its warband finished before. 0 until it is finished."""

    @property
    def cause(self) -> Cause:
        return Cause.of(Kind.AFTERMATH, self.id)

    def throw(self, key: str) -> Throw | None:
        """The dice thrown under this key, if any were."""
        return next((throw for throw in self.throws if throw.key == key), None)


class Aftermaths(Rows[Aftermath]):
    """A campaign's aftermaths."""

    table = "aftermaths"
    record = Aftermath

    def open(self) -> list[Aftermath]:
        """Those that are begun, and neither finished nor put aside."""
        return self._select("state = 'pending'", index="aftermaths_open")

    def in_correction(self) -> list[Aftermath]:
        """Finished ones that their players have opened again."""
        return self._select("correcting", index="aftermaths_in_correction")

    def after(self, battle_id: int) -> list[Aftermath]:
        """Those of this battle that are not void."""
        where = "battle_id = ? AND state != 'void'"
        return self._select(where, battle_id, index="aftermaths_by_battle")

    def of(self, battle_id: int, warband_id: int) -> Aftermath | None:
        """This warband's after this battle, unless it has none or it is void."""
        return next((row for row in self.after(battle_id) if row.warband_id == warband_id), None)

    def last_finished(self, warband_id: int, advances_too: bool = False) -> Aftermath | None:
        """The one that it finished last, of those that followed a battle or else of all."""
        where = "warband_id = ? AND state = 'settled'"
        if not advances_too:
            where += " AND battle_id IS NOT NULL"
        order = "finish_order DESC, id DESC LIMIT 1"
        last = self._select(where, warband_id, order=order, index="aftermaths_finished")
        return next(iter(last), None)

    def unplayed(self) -> list[tuple[int, int]]:
        """Each warband and confirmed battle with no Income and no finished one, oldest first."""
        rows = self._db.execute(
            "SELECT warband_id, battle_id FROM sides WHERE campaign_id = ?1 AND counts"
            " AND earned IS NULL AND NOT EXISTS ("
            "  SELECT 1 FROM aftermaths a INDEXED BY aftermaths_by_battle WHERE a.campaign_id = ?1"
            "  AND a.battle_id = sides.battle_id AND a.warband_id = sides.warband_id"
            "  AND state = 'settled'"
            ") ORDER BY id",
            (self._campaign,),
        )
        return [(warband_id, battle_id) for warband_id, battle_id in rows]

    def artefacts_found(self) -> tuple[str, ...]:
        """Every magical artefact that the campaign's warbands have found."""
        rows = self._select("artefacts != '[]'", index="aftermaths_with_artefacts")
        return tuple(name for row in rows for name in row.artefacts)


@dataclass
class Amendment(Row):
    """A change to a confirmed report, which its players must agree to."""

    battle_id: int
    winner_id: int | None
    drawn: bool
    conduct: dict[int, Conduct]
    """By warband."""
    words: tuple[str, ...]
    """How it differs from the report."""
    state: Stage = Stage.PENDING
    revision: int = 1
    particulars: Particulars | None = None
    """None in one that was stored before a report had any."""


class Amendments(Rows[Amendment]):
    """A campaign's amendments."""

    table = "amendments"
    record = Amendment

    def open(self) -> list[Amendment]:
        """Those that wait for a player or an organiser."""
        return self._select("state IN ('pending', 'referred')", index="amendments_open")

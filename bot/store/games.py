"""Battle reports, and each warband's side of one."""

from dataclasses import dataclass, field

from bot.store.records import Cause, Kind, Row, Stage
from bot.store.rows import Rows, newest_first
from rules.watch import OUTLAWED_AT, Conduct, Standing


@dataclass(frozen=True)
class Particulars:
    """What a report says of a game besides its winner, and what each side did."""

    ally_id: int | None = None
    walkover: bool = False
    scenario: str = ""


@dataclass
class Battle(Row):
    """The report of one game at the table."""

    reporter_id: int
    reported_at: float
    channel_id: int
    winner_id: int | None = None
    drawn: bool = False
    state: Stage = Stage.PENDING
    revision: int = 1
    due_at: float = 0
    """When the report goes to the organisers; once confirmed, when accusations close."""
    threshold: int = OUTLAWED_AT
    duplicate_of: int | None = None
    scenario: str = ""
    """Its name, from the report or its fixture. Empty if neither gave one."""
    ally_id: int | None = None
    """A warband that shares the win."""
    walkover: bool = False
    """The loser did not come. It counts in the league, but is no game played."""

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(id for id in (self.winner_id, self.ally_id) if id)

    @property
    def outright_winner(self) -> int | None:
        """The one whom stakes and bets are paid on. A shared win and a walkover have none."""
        return None if self.ally_id or self.walkover else self.winner_id

    @property
    def particulars(self) -> Particulars:
        return Particulars(self.ally_id, self.walkover, self.scenario)

    @property
    def cause(self) -> Cause:
        return Cause.of(Kind.BATTLE, self.id)


@dataclass(frozen=True)
class Fielded:
    """A hero or group that fought a battle. An outlaw's has its price as it then was."""

    id: int
    price: int | None = None
    unpriced: tuple[str, ...] = ()
    count: int = 1


@dataclass(frozen=True)
class Carried:
    """What a warband brought to a battle, so that a late Confirm does not clear newer things."""

    missing: tuple[int, ...] = ()
    resting: tuple[int, ...] = ()
    fears: tuple[int, ...] = ()
    fielded: tuple[Fielded, ...] | None = None
    """None in a battle stored in format 1, as the rating is."""
    rating: int | None = None
    lingering: tuple[str, ...] = ()
    """What this battle uses up."""
    mark: int = 0
    """The next change's id when it was reported."""


@dataclass
class Side(Row):
    """One warband's part in a battle."""

    packed = ("carried",)

    battle_id: int
    warband_id: int
    conduct: Conduct
    standing: Standing
    seed: str = field(repr=False)
    carried: Carried
    agreed: bool = False
    counts: bool = False
    pay: int = 0
    earned: int | None = None
    kept: int = 0
    outlawed_by: int | None = None
    """A verdict on this battle or an earlier one, given since this was reported."""
    earlier_scenarios: int = 0

    @property
    def halved(self) -> bool:
        return self.standing is Standing.OUTLAW or self.outlawed_by is not None


class Battles(Rows[Battle]):
    """Every report of a season."""

    table = "battles"
    record = Battle

    def open(self) -> list[Battle]:
        return self._select("state IN ('pending', 'referred')", index="battles_by_state")

    def walkovers(self) -> list[tuple[int, bool]]:
        """Each side of each confirmed walkover: its warband, and whether it is the winner."""
        rows = self._db.execute(
            "SELECT warband_id, warband_id = winner_id FROM battles b INDEXED BY walkovers"
            " CROSS JOIN sides ON sides.campaign_id = b.campaign_id AND battle_id = b.id"
            " WHERE b.campaign_id = ? AND walkover AND state = 'settled'",
            (self._campaign,),
        )
        return [(warband_id, bool(won)) for warband_id, won in rows]


class Sides(Rows[Side]):
    """Every side of every battle, and the league's tallies of them."""

    table = "sides"
    record = Side

    def of(self, battle_id: int) -> list[Side]:
        return self._select("battle_id = ?", battle_id, order="+id")

    def fought_by(self, warband_id: int, count: int = -1) -> list[Side]:
        """Its confirmed battles, the latest first."""
        return self._select(
            "warband_id = ? AND counts", warband_id, order=f"id DESC LIMIT {count:d}"
        )

    def record_of(self, warband_id: int, before: int = 2**62) -> tuple[int, bool]:
        """How many confirmed battles it fought before this one, and whether all were blameless."""
        # All that it has fought, less the few from this one on.
        count, blamed = self._db.execute(
            "SELECT total(played), total(blamed) FROM ("
            " SELECT played, blamed FROM tallies WHERE campaign_id = ?1 AND warband_id = ?2"
            " UNION ALL SELECT -1, -((SELECT max(value) FROM json_each(conduct)) > 0) FROM sides"
            " WHERE campaign_id = ?1 AND battle_id >= ?3 AND +warband_id = ?2 AND counts)",
            (self._campaign, warband_id, before),
        ).fetchone()
        return int(count), not blamed

    def winners(self, one: int, other: int) -> list[int | None]:
        """Who won each confirmed battle in which both fought. As allies, neither beat the other."""
        rows = self._db.execute(
            "SELECT CASE WHEN ally_id IN (a.warband_id, b.warband_id)"
            " THEN iif(winner_id IN (a.warband_id, b.warband_id), NULL, ally_id)"
            " ELSE winner_id END FROM sides a INDEXED BY sides_by_warband"
            " CROSS JOIN sides b USING (campaign_id, battle_id)"
            " CROSS JOIN battles ON battles.campaign_id = a.campaign_id AND battles.id = battle_id"
            " WHERE a.campaign_id = ? AND a.warband_id = ? AND a.counts AND b.warband_id = ?",
            (self._campaign, one, other),
        )
        return [winner for (winner,) in rows]

    def results(self) -> dict[int, tuple[int, int, int, int]]:
        """Each warband's confirmed battles: played, won, drawn and lost."""
        query = "SELECT warband_id, played, won, drawn, lost FROM tallies WHERE campaign_id = ?"
        return {row[0]: row[1:] for row in self._db.execute(query, (self._campaign,)) if row[1]}

    def are_tallied(self) -> bool:
        """Whether the stored tallies are what the battles give."""
        kept, true = (
            set(
                self._db.execute(
                    f"SELECT * FROM {name} WHERE campaign_id = ? AND played", (self._campaign,)
                )
            )
            for name in ("tallies", "tallies_afresh")
        )
        return kept == true

    def since(self, warband_id: int, battle_id: int) -> list[Side]:
        return self._select("warband_id = ? AND battle_id > ?", warband_id, battle_id)

    def latest(self, warband_id: int, count: int) -> list[Side]:
        return self._select("warband_id = ?", warband_id, order=newest_first(slice(0, count)))

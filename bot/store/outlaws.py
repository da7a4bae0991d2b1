"""The Watch's verdicts, and bounty claims."""

from dataclasses import dataclass

from bot.store.records import Cause, Kind, Row, Stage
from bot.store.rows import Rows
from rules.watch import Charge, Finding


@dataclass
class Verdict(Row):
    """The Watch's roll for one warband's conduct in one battle."""

    battle_id: int
    accused_id: int
    accuser_id: int
    charge: Charge
    state: Stage = Stage.PENDING
    dice: tuple[int, ...] = ()
    finding: Finding | None = None
    seed: str = ""
    """Empty for a roll made at the table."""
    nonce: str = ""
    rules_version: int = 0
    badge: Stage | None = None
    """Its offer of the Watchmen's badge: pending, taken (settled), refused (dropped) or void."""
    prices: tuple[tuple[str, int | None], ...] = ()
    """The names and prices on its wanted poster."""
    revision: int = 1
    badge_until: float = 0
    remark: str = ""
    """What it did to the accused's income."""
    sealed_charge: Charge | None = None
    """The one that its dice were drawn for, where the report has been amended since."""
    flavour: tuple[int, ...] = ()

    @property
    def cause(self) -> Cause:
        return Cause.of(Kind.VERDICT, self.id)


@dataclass
class Bounty(Row):
    """A claim on one outlaw, killed or handed in after a battle or a duel."""

    hunter_id: int
    outlaw_id: int
    victim: str
    cost: int | None
    captured: bool
    hero_id: int | None = None
    """None for a henchman who is not on the roster."""
    battle_id: int | None = None
    duel_id: int | None = None
    state: Stage = Stage.PENDING
    revision: int = 1
    priced_by_outlaw: bool = False
    unpriced: tuple[str, ...] = ()
    """Entries on the victim's roster that his price leaves out."""
    struck: bool = False
    """Whether it is for a loss in the outlaw's own aftermath, of which it is then a part."""

    @property
    def awaits(self) -> int:
        """The warband that must agree to the price: whichever did not name it."""
        return self.hunter_id if self.priced_by_outlaw else self.outlaw_id

    @property
    def cause(self) -> Cause:
        return Cause.of(Kind.BOUNTY, self.id)


class Verdicts(Rows[Verdict]):
    """A campaign's verdicts."""

    table = "verdicts"
    record = Verdict

    def badges_on_offer(self) -> list[Verdict]:
        return self._select("badge = 'pending' AND state = 'settled'", index="badges_on_offer")

    def on(self, battle_id: int) -> list[Verdict]:
        return self._select("battle_id = ?", battle_id, index="verdicts_by_battle")

    def open(self) -> list[Verdict]:
        return self._select("state IN ('pending', 'referred')", index="verdicts_by_state")


class Bounties(Rows[Bounty]):
    """A campaign's claims and paid bounties."""

    table = "bounties"
    record = Bounty

    def on(self, outlaw_id: int) -> list[Bounty]:
        """The open and paid claims on this warband's warriors."""
        return self._select("outlaw_id = ? AND state NOT IN ('dropped', 'void')", outlaw_id)

    def open(self) -> list[Bounty]:
        return self._select("state IN ('pending', 'referred')", index="bounties_by_state")

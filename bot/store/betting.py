"""Bets at the judge's prices, wagers between players, and fixtures with their pools."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.store.records import Cause, Kind, Row, Stage
from bot.store.rows import Rows, newest_first
from rules.stakes import returns


class Deal(StrEnum):
    """How far a wager or a fixture has come."""

    DRAFT = "draft"
    """A fixture that nobody is shown until its player has said which date he meant."""
    OFFERED = "offered"
    ON = "on"
    SETTLED = "settled"
    OFF = "off"
    VOID = "void"

    @property
    def open(self) -> bool:
        return self in (Deal.OFFERED, Deal.ON)

    @property
    def stands(self) -> bool:
        return self.open or self is Deal.SETTLED


@dataclass
class PriceBet(Row):
    """A bet on a duel at the judge's price."""

    duel_id: int
    warband_id: int
    side: int
    dies: bool
    """Whether it is on that hero's death, and not on his winning."""
    amount: int
    price: int
    """In hundredths."""
    paid: int | None = None


class PriceBets(Rows[PriceBet]):
    """Every bet on a duel at a price."""

    table = "price_bets"
    record = PriceBet

    def on(self, duel_id: int) -> list[PriceBet]:
        return self._select("duel_id = ?", duel_id, index="price_bets_by_duel")

    def open(self) -> list[PriceBet]:
        return self._select("paid IS NULL", index="price_bets_open")

    def latest(self, warband_id: int, count: int) -> list[PriceBet]:
        where = "warband_id = ? AND paid IS NOT NULL"
        order = newest_first(slice(0, count))
        return self._select(where, warband_id, order=order, index="price_bets_by_warband")


@dataclass
class Wager(Row):
    """A bet between two players, in their own words."""

    proposer_id: int
    opponent_id: int
    amount: int
    words: str
    state: Deal = Deal.OFFERED
    claim: Stage | None = None
    """How far the claim that `winner_id` won has come."""
    winner_id: int | None = None
    quitter_id: int | None = None
    """Unused: a wish to call it off is now a `Request`."""
    remark: str = ""
    revision: int = 1
    contested: bool = False
    """Whether the other player claims it too."""

    @property
    def cause(self) -> Cause:
        return Cause.of(Kind.WAGER, self.id)

    @property
    def parties(self) -> tuple[int, int]:
        return self.proposer_id, self.opponent_id

    def other(self, warband_id: int) -> int:
        return self.opponent_id if warband_id == self.proposer_id else self.proposer_id

    def held(self) -> dict[int, int]:
        """The stakes that the judge holds now, by warband."""
        if self.state is Deal.OFFERED:
            return {self.proposer_id: self.amount}
        if self.state is Deal.ON:
            return dict.fromkeys(self.parties, self.amount)
        return {}


class Wagers(Rows[Wager]):
    """Every wager of a season."""

    table = "wagers"
    record = Wager

    def open(self) -> list[Wager]:
        return self._select("state IN ('offered', 'on')", index="wagers_open")

    def ended_for(self, warband_id: int, count: int) -> list[Wager]:
        """The latest of this warband's that are over."""
        where = "state NOT IN ('offered', 'on') AND ? IN (proposer_id, opponent_id)"
        return self._select(where, warband_id, order=newest_first(slice(0, count)))


@dataclass(frozen=True)
class Payout:
    """What a pot, a pool or both pay for one result."""

    winner_id: int | None
    paid: dict[int, int]
    """To each player and punter, stake included."""
    fee: int


@dataclass(frozen=True)
class FixturePriceBet:
    """A bet on a fixture at the judge's price."""

    punter_id: int
    backed_id: int
    amount: int
    price: int
    """In hundredths."""
    at: float

    def paid(self, winner_id: int | None) -> int:
        """With no outright winner he has his stake back."""
        if winner_id is None:
            return self.amount
        return returns(self.amount, self.price) if winner_id == self.backed_id else 0


@dataclass
class Fixture(Row):
    """A game that is fixed ahead. One with a single warband is a bye."""

    warbands: tuple[int, ...]
    stake: int = 0
    at: float | None = None
    scenario: str = ""
    state: Deal = Deal.ON
    accepted: tuple[int, ...] = ()
    """Whose stakes were taken."""
    started: bool = False
    dice: tuple[int, ...] = ()
    """The scenario's."""
    bets: dict[int, tuple[int, int]] = field(default_factory=dict)
    """By punter: the warband that he backs, and with how much."""
    battle_id: int | None = None
    """The report that settles it, from the moment that is made."""
    payout: Payout | None = None
    quitter_id: int | None = None
    """Unused: a wish to cancel it is now a `Request`."""
    remark: str = ""
    round_id: int | None = None
    """The round that it was drawn for, unless its players fixed it themselves."""
    priced: tuple[FixturePriceBet, ...] = ()
    bet_times: dict[int, float] = field(default_factory=dict)
    """By punter: when he last added to the pool."""

    @property
    def is_a_bye(self) -> bool:
        return len(self.warbands) == 1

    @property
    def cause(self) -> Cause:
        return Cause.of(Kind.FIXTURE, self.id)

    @property
    def takes_bets(self) -> bool:
        return self.state is Deal.ON and not self.started and self.battle_id is None

    def staked(self) -> dict[int, int]:
        """What each player and punter has put on it."""
        staked = dict.fromkeys(self.accepted, self.stake)
        staked |= {punter: amount for punter, (_, amount) in self.bets.items()}
        for bet in self.priced:
            staked[bet.punter_id] = staked.get(bet.punter_id, 0) + bet.amount
        return staked


class Fixtures(Rows[Fixture]):
    """Every fixture of a season."""

    table = "fixtures"
    record = Fixture

    def open(self) -> list[Fixture]:
        return self._select("state IN ('offered', 'on')", index="fixtures_open")

    def won_by_the_judge(self) -> int:
        """What he has won at his prices on those that are settled. Negative if he has lost."""
        return sum(
            bet.amount - bet.paid(fixture.payout.winner_id)
            for fixture in self._select("state = 'settled' AND priced != '[]'")
            if fixture.payout
            for bet in fixture.priced
        )

    def byes(self) -> list[Fixture]:
        """Those that stand. No other fixture is settled without a battle."""
        return self._select("battle_id IS NULL AND state = 'settled'", index="fixtures_by_battle")

    def of_battle(self, battle_id: int) -> list[Fixture]:
        return self._select("battle_id = ?", battle_id, index="fixtures_by_battle")

    def ended_for(self, warband_id: int, count: int) -> list[Fixture]:
        """The latest that are over, of those on which this warband had a stake or a bet."""
        where = (
            "state NOT IN ('offered', 'on')"
            " AND (?2 IN (SELECT value FROM json_each(accepted))"
            " OR ?2 IN (SELECT CAST(key AS INTEGER) FROM json_each(bets))"
            " OR ?2 IN (SELECT json_extract(value, '$.punter_id') FROM json_each(priced)))"
        )
        return self._select(where, warband_id, order=newest_first(slice(0, count)))


@dataclass
class Bet(Row):
    """All that one punter has in a duel's pool."""

    duel_id: int
    warband_id: int
    side: int
    amount: int
    paid: int | None = None


class Bets(Rows[Bet]):
    """Every bet in a duel's pool."""

    table = "bets"
    record = Bet

    def on(self, duel_id: int) -> list[Bet]:
        return self._select("duel_id = ?", duel_id, order="+id")

    def open(self) -> list[Bet]:
        return self._select("paid IS NULL", index="open_bets")

    def latest(self, warband_id: int, count: int) -> list[Bet]:
        order = newest_first(slice(0, count))
        return self._select("warband_id = ? AND paid IS NOT NULL", warband_id, order=order)

"""Duels, their dice and outcomes, and the Fear that declining brings."""

from collections.abc import Collection
from dataclasses import dataclass, field
from enum import StrEnum

from bot.store.campaigns import Settings
from bot.store.records import Cause, Kind, Row
from bot.store.rows import Rows
from rules.duel import Outcome
from rules.stances import Stance
from rules.terms import Result, Terms, Weapon
from rules.traits import Trait

# A duel's two sides, which index every pair in it. Its columns call them `a` and `b`.
CHALLENGER = 0
CHALLENGED = 1
SIDES = (CHALLENGER, CHALLENGED)


class DuelState(StrEnum):
    """How far a duel has come."""

    OFFERED = "offered"
    RETURNED = "returned"  # a hero changed
    ASKED = "asked"  # the challenged player wants a breach, or terms that move the odds
    RECORDED = "recorded"  # fought at the table with no challenge, and not yet confirmed
    BETTING = "betting"  # accepted, and not yet fought
    TABLE = "table"  # accepted, and being fought with real dice
    FOUGHT = "fought"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    EXPIRED = "expired"
    CALLED_OFF = "called off"
    VOID = "void"


OFFERS = (DuelState.OFFERED, DuelState.RETURNED, DuelState.ASKED)
ACCEPTED = (DuelState.BETTING, DuelState.TABLE)
UNACCEPTED = (*OFFERS, DuelState.RECORDED)


@dataclass(frozen=True)
class Offer:
    """The most that the challenger allows."""

    stake: int = 0
    shields: bool = False
    helmets: bool = False
    to_the_yield: bool = False


@dataclass(frozen=True)
class Allowed:
    """The terms that the challenger has agreed to."""

    shields: bool
    helmets: bool
    drugs: tuple[Trait, ...] = ()
    """The challenged hero's."""
    to_the_yield: bool = False


@dataclass(frozen=True)
class TableReport:
    """A result as a player entered it, with the challenger first in every pair."""

    side: int
    """The side whose player entered it."""
    result: Result
    broke_code: tuple[bool, bool]
    injury_dice: tuple[tuple[int, ...], tuple[int, ...]]
    crowd_die: int | None = None
    referred: bool = False
    fall_unsaid: bool = False
    """Nobody has said whether the loser of a pistol duel went out of action."""
    marks: tuple[int, int] | None = None
    """The next change's id and the next journal entry's, when it was entered."""


@dataclass(frozen=True)
class Trial:
    """What makes a duel an outlaw's trial by combat."""

    outlawing: int
    """The change that outlawed his warband."""
    battle_id: int
    """Its last battle."""
    passed: tuple[int, ...] = ()
    """The Watchmen who will not volunteer."""


@dataclass
class Duel(Row):
    """A duel, from its challenge to its result."""

    packed = ("terms", "offer", "settings")

    a_warband: int
    b_warband: int | None
    """None, as is `b_hero`, against the house champion."""
    a_hero: int
    b_hero: int | None
    terms: Terms
    offer: Offer
    stake: int
    settings: Settings
    seed: str = field(repr=False)
    channel_id: int
    state: DuelState = DuelState.OFFERED
    revision: int = 1
    practice: bool = False
    reason: str = ""
    due_at: float = 0
    accepted_at: float = 0
    ready: tuple[int, ...] = ()
    """The sides that have pressed Ready."""
    real_dice: tuple[int, ...] = ()
    """The sides that have asked to fight it at the table."""
    outlaws: tuple[int, ...] = ()
    """The sides that were outlawed when it began."""
    report: TableReport | None = None
    winner: int | None = None
    """The side that won. None for a draw, and until it is fought."""
    remark: str = ""
    quitting: tuple[int, ...] = ()
    """Unused: a wish to call it off is now a `Request`."""
    prices: tuple[int, int] = (0, 0)
    """The most that each hero was worth between the challenge and the fight; 0 if unknown."""
    allowed: Allowed | None = None
    """The terms that the challenger last agreed to, where they are not his offer's."""
    terms_refused: bool = False
    fought_at: float = 0
    honour: tuple[int, ...] = ()
    """The sides that earned no experience or crowd's gold, by the house rule."""
    title_bout: int = 0
    """Its place among the season's duels for the champion's title; 0 if it was not one."""
    title_from: int | None = None
    """The hero who held the title when it began."""
    trial: Trial | None = None
    picks: tuple[Stance | None, Stance | None] | None = field(default=None, repr=False)
    """The stances that the players have picked, which are secret until it is fought."""
    pool_only: bool = False
    """Whether the judge lays no prices on it."""
    after_battle: int | None = None
    """The number of the club's newest battle when it was fought; 0 before the first."""
    title_to: int | None = None
    """The hero who took the title because the champion refused this duel."""

    @property
    def cause(self) -> Cause:
        return Cause.of(Kind.DUEL, self.id)

    @property
    def warbands(self) -> tuple[int, ...]:
        """The challenger's, and then his opponent's unless that is the house."""
        return (self.a_warband,) if self.b_warband is None else (self.a_warband, self.b_warband)

    @property
    def heroes(self) -> tuple[int, ...]:
        return (self.a_hero,) if self.b_hero is None else (self.a_hero, self.b_hero)

    @property
    def has_a_chart(self) -> bool:
        """Real dice leave no turns to chart. With pistols, no chance moves until the last shot."""
        return self.report is None and self.terms.weapon is Weapon.SWORD

    @property
    def yield_is_allowed(self) -> bool:
        """Whether the challenger has offered, or agreed, to fight it to the yield."""
        return (self.allowed or self.offer).to_the_yield

    def pick_of(self, side: int) -> Stance | None:
        """The stance that this side's player has picked, if he has."""
        return self.picks[side] if self.picks else None

    def held(self) -> dict[int, int]:
        """The stakes that the judge holds now, by warband."""
        if self.state in ACCEPTED:
            return dict.fromkeys(self.warbands, self.stake)
        if self.state in UNACCEPTED:
            return {self.a_warband: self.offer.stake}
        return {}


@dataclass
class Bout(Row):
    """A fought duel's dice and outcome, under the duel's own id."""

    packed = ("outcome",)

    outcome: Outcome
    nonce: str
    rules_version: int
    news: tuple[str, ...] = ()
    flavour: tuple[int, ...] = ()
    """The numbers of the lines that it was told with."""


@dataclass
class Fear(Row):
    """A hero's Fear of the one whose challenge he declined."""

    duel_id: int
    hero_id: int
    feared_id: int
    spent_in: int | None = None
    """The battle in which it was felt."""
    lifted: bool = False
    """Whether a void of its duel has ended it."""


class Duels(Rows[Duel]):
    """A campaign's duels."""

    table = "duels"
    record = Duel

    def open(self, most: int = -1) -> list[Duel]:
        """Those that are not yet fought or called off, oldest first."""
        return self._select("open", order=f"id LIMIT {most:d}", index="open_duels")

    def open_ids(self) -> list[int]:
        """The numbers of the open ones, oldest first."""
        query = "SELECT id FROM duels INDEXED BY open_duels WHERE campaign_id = ? AND open"
        return sorted(id for (id,) in self._db.execute(query, (self._campaign,)))

    def open_of(self, warband_ids: Collection[int]) -> list[Duel]:
        """The open ones of any of these warbands. A large club's others are slow to unpack."""
        ids = ", ".join(f"{id:d}" for id in sorted(warband_ids))
        where = f"open AND (a_warband IN ({ids}) OR b_warband IN ({ids}))"
        return self._select(where, index="open_duels")

    def of_hero(self, hero_id: int, page: slice) -> list[Duel]:
        """One page of his duels, the latest first."""
        return self._newest_where_either("a_hero", "b_hero", hero_id, page)

    def accepted(self) -> list[Duel]:
        """Those that wait for the judge's dice, practice included."""
        return self._select("open AND state = 'betting'", index="open_duels")

    def pledging(self, hero_id: int) -> Duel | None:
        """The duel that he has accepted and not yet fought, if there is one."""
        where = "state IN ('betting', 'table') AND NOT practice AND ? IN (a_hero, b_hero)"
        return next(iter(self._select(where, hero_id, index="accepted_duels")), None)

    def trials_of(self, warband_id: int) -> list[Duel]:
        """Every trial by combat that this warband has demanded."""
        return self._select("a_warband = ? AND trial IS NOT NULL", warband_id, index="trials")

    def fought_since(self, at: float, most: int) -> list[Duel]:
        """The real duels fought after this time, the latest first."""
        where = "state = 'fought' AND NOT practice AND fought_at > ?"
        return self._select(where, at, order=f"fought_at DESC LIMIT {most:d}", index="duels_by_day")

    def has_fought_since(self, hero_id: int, battle_id: int) -> bool:
        """Whether he has fought a real duel since this battle was reported."""
        where = "{} = ? AND state = 'fought' AND NOT practice AND after_battle >= ?"
        return any(
            self._select(where.format(column), hero_id, battle_id, order="id DESC LIMIT 1")
            for column in ("a_hero", "b_hero")
        )

    def with_picks(self, warband_id: int, most: int) -> list[Duel]:
        """Its latest duels against other players in which somebody picked a stance."""
        walk = (
            "SELECT id FROM duels WHERE campaign_id = ?1 AND {} = ?2"
            " AND picks IS NOT NULL AND state = 'fought' AND b_warband IS NOT NULL"
        )
        return self._newest_where_either("a_warband", "b_warband", warband_id, slice(0, most), walk)

    def title_bouts(self) -> int:
        """How many duels have been fought for the title, void ones included."""
        query = "SELECT max(title_bout) FROM duels WHERE campaign_id = ? AND title_bout > 0"
        return self._db.execute(query, (self._campaign,)).fetchone()[0] or 0

    def last_title_bout(self) -> Duel | None:
        """The duel, fought or refused, by which the title was last won or kept."""
        where = "title_bout > 0 AND state != 'void'"
        found = self._select(where, order="title_bout DESC LIMIT 1", index="title_bouts")
        return found[0] if found else None

    def between(self, one: int, other: int, count: int) -> list[Duel]:
        """The latest real duels between two warbands, whichever challenged."""
        latest = self._db.execute(
            "SELECT id FROM duels INDEXED BY duels_by_rivals WHERE campaign_id = ?1"
            " AND a_warband = ?2 AND b_warband = ?3 AND state = 'fought' AND NOT practice"
            " UNION ALL SELECT id FROM duels INDEXED BY duels_by_rivals WHERE campaign_id = ?1"
            " AND a_warband = ?3 AND b_warband = ?2 AND state = 'fought' AND NOT practice"
            " ORDER BY id DESC LIMIT ?4",
            (self._campaign, one, other, count),
        )
        return [self.get(id) for (id,) in latest.fetchall()]

    def score(self, challenger: int, challenged: int) -> dict[int | None, int]:
        """Duels won by each side, and drawn, with this warband challenging."""
        return dict(
            self._db.execute(
                "SELECT winner, count(*) FROM duels INDEXED BY duels_by_rivals"
                " WHERE campaign_id = ? AND a_warband = ? AND b_warband = ?"
                " AND state = 'fought' AND NOT practice GROUP BY winner",
                (self._campaign, challenger, challenged),
            )
        )


class Bouts(Rows[Bout]):
    """The dice of its fought duels."""

    table = "bouts"
    record = Bout

    def of(self, duel_id: int) -> Bout | None:
        return next(iter(self._select("id = ?", duel_id)), None)


class Fears(Rows[Fear]):
    """The Fear that its declined duels have brought."""

    table = "fears"
    record = Fear

    def spent_in(self, battle_id: int | None) -> list[Fear]:
        """Those felt in this battle; or, for None, those still to be felt."""
        return self._select("spent_in IS ? AND NOT lifted", battle_id)

    def from_duel(self, duel_id: int) -> list[Fear]:
        return self._select("duel_id = ? AND NOT lifted", duel_id)

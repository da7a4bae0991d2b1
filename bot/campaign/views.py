"""Everything that one card shows, read in one transaction."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from bot.campaign import gold, lookups
from bot.campaign.club import Club, Refusal
from bot.campaign.duelling import champion, duels, offers, one_paid_duel
from bot.campaign.events import agreement, kinds
from bot.campaign.games import league
from bot.campaign.roster import edits, new_captains, whole
from bot.campaign.tavern import awards
from bot.store import records as r
from bot.store.betting import PriceBet
from bot.store.edits import RosterEdit
from bot.telling.page import Page
from rules.roster.rating import warnings

_RANKED = 10
Warbands = dict[int, r.Warband]


@dataclass(frozen=True)
class Waiting:
    awaited: list[r.Warband]
    due_at: float
    disputer: r.Warband | None
    reason: str


@dataclass(frozen=True)
class DuelView:
    duel: r.Duel
    warbands: Warbands
    bets: list[r.Bet]
    bout: r.Bout | None
    takes_bets: bool
    spared_fear: str | None
    leaderless: list[int]
    waiting: Waiting | None = None
    price_bets: list[PriceBet] = field(default_factory=list)
    heroes: list[r.Warrior] = field(default_factory=list)
    """As they are now."""
    champion: int | None = None
    """The side that holds the title."""
    beats_left: int = 0
    """How much of its result is still to be told."""
    honour: tuple[int, ...] = ()
    """The sides that earn nothing from it but the stakes."""
    watchmen: list[r.Warband] = field(default_factory=list)
    """Those who may yet volunteer for a trial."""


@dataclass(frozen=True)
class BattleView:
    battle: r.Battle
    warbands: Warbands
    sides: list[r.Side]
    verdicts: list[r.Verdict]
    may_accuse: bool
    waiting: Waiting | None = None
    sat_out: dict[int, list[str]] = field(default_factory=dict)


@dataclass(frozen=True)
class VerdictView:
    verdict: r.Verdict
    warbands: Warbands
    waiting: Waiting | None = None
    way_back: bool = False


@dataclass(frozen=True)
class BountyView:
    bounty: r.Bounty
    warbands: Warbands
    waiting: Waiting | None = None


@dataclass(frozen=True)
class RansomView:
    ransom: r.Ransom
    warbands: Warbands
    captive: r.Warrior


@dataclass(frozen=True)
class CaptiveView:
    captive: r.Warrior
    warbands: Warbands
    free_at: float | None
    wanted: bool = False


@dataclass(frozen=True)
class WarbandView:
    warband: r.Warband
    purse: gold.Purse
    heroes: list[r.Warrior]
    captain: r.Warrior | None
    captors: Warbands
    has_slip: bool
    now: float
    captives: list[tuple[r.Warrior, r.Warband]] = field(default_factory=list)
    """Those whom it holds."""
    groups: list[r.Warrior] = field(default_factory=list)
    rating: int = 0
    warnings: list[str] = field(default_factory=list)
    editable: bool = False
    """Whether it is shown privately to its own player, in the running season."""
    undo: RosterEdit | None = None
    market: bool = False
    """Whether it has fought, and so must roll for rare items."""


@dataclass(frozen=True)
class StandingsView:
    season: int
    final: bool
    duellists: list[r.Warrior]
    purses: list[tuple[r.Warband, int]]
    punters: list[r.Warband]
    warbands: Warbands
    table: list[league.Line] = field(default_factory=list)
    champion: r.Warrior | None = None
    awards: Page | None = None
    """Once the season has ended."""


@dataclass(frozen=True)
class NoticeView:
    text: str
    users: list[int]
    role_id: int | None
    organiser_id: int | None
    by_decree: bool
    known_organisers: list[int] | None = None
    """Given if it calls the organisers."""
    handover: tuple[int | None, int | None] = (None, None)
    leaderless: r.Warband | None = None
    steps: tuple[r.Step, ...] = ()


View = object
"""Whatever a kind's `view` returns; only its own drawing reads it."""


def of(club: Club, kind: r.Kind, ref: int) -> View:
    return kinds.of(kind).view(club, ref)


def named(club: Club, ids: Iterable[int]) -> Warbands:
    return {id: club.warband(id) for id in ids}


def duel(club: Club, duel_id: int) -> DuelView:
    row, bets = club.books.duels.get(duel_id), club.books.bets.on(duel_id)
    bout = club.books.bouts.of(duel_id)
    leaderless = [
        id
        for id, fate in zip(row.warbands, bout.outcome.fates if bout else (), strict=False)
        if fate.status.gone and new_captains.wanted_by(club, club.warband(id))
    ]
    laid = club.books.price_bets.on(duel_id)
    backers = [bet.warband_id for bet in bets] + [bet.warband_id for bet in laid]
    warbands = named(club, [*row.warbands, *backers])
    heroes = [club.books.heroes.get(id) for id in row.heroes]
    holder = None if bout or row.practice else champion.holder(club)
    return DuelView(
        row,
        warbands,
        bets,
        bout,
        duels.takes_bets(row),
        offers.spared_fear(club, row) if row.state in r.OFFERS else None,
        leaderless,
        waiting(club, r.Kind.DUEL, duel_id) if row.report else None,
        laid,
        heroes,
        next((side for side, hero in enumerate(heroes) if hero is holder), None),
        honour=row.honour if bout else one_paid_duel.unpaid_sides(club, row),
    )


def fought(club: Club, duel_id: int) -> DuelView:
    view = duel(club, duel_id)
    if view.bout is None:
        raise Refusal(f"Duel {duel_id} has not been fought, so its dice are still sealed.")
    return view


def sealed_verdict(club: Club, verdict_id: int) -> r.Verdict:
    row = club.books.verdicts.get(verdict_id)
    if not row.seed:
        raise Refusal(f"Verdict {verdict_id} was rolled at the table, so it has no record.")
    return row


def battle(club: Club, battle_id: int) -> BattleView:
    row, sides = club.books.battles.get(battle_id), club.books.sides.of(battle_id)
    return BattleView(
        row,
        named(club, (side.warband_id for side in sides)),
        sides,
        [v for v in club.books.verdicts.on(battle_id) if v.state is r.Stage.SETTLED],
        club.now < row.due_at,
        waiting(club, r.Kind.BATTLE, battle_id),
        {s.warband_id: [str(club.books.heroes.get(id)) for id in s.carried.missing] for s in sides},
    )


def battle_to_amend(club: Club, battle_id: int, revision: int) -> BattleView:
    agreement.to_amend(club, r.Kind.BATTLE, battle_id, revision)
    return battle(club, battle_id)


def verdict(club: Club, verdict_id: int) -> VerdictView:
    row = club.books.verdicts.get(verdict_id)
    warbands = named(club, [row.accused_id, row.accuser_id])
    return VerdictView(
        row, warbands, waiting(club, r.Kind.VERDICT, verdict_id), club.settings.way_back
    )


def warband(club: Club, warband_id: int) -> WarbandView:
    row, heroes = club.warband(warband_id), club.books.heroes.of(warband_id)
    roster = whole.roster_of(club, row)
    return WarbandView(
        row,
        gold.purse(club.books, row.id),
        heroes,
        lookups.captain(club, row),
        named(club, (hero.captor_id for hero in heroes if hero.captor_id)),
        bool(club.books.changes.slip(row.id, 1)),
        club.now,
        [(held, club.warband(held.warband_id)) for held in club.books.heroes.held_by(row.id)],
        [warrior for warrior in club.books.heroes.with_henchmen(row.id) if warrior.is_group],
        roster.rating,
        warnings(roster.heroes, roster.henchmen, row.type),
    )


def warband_named(club: Club, name: str | None) -> WarbandView:
    return warband_for_visitor(club, lookups.find_warband(club, name).id)


def warband_for_visitor(club: Club, warband_id: int) -> WarbandView:
    view = warband(club, warband_id)
    if club.campaign.ended_at or not club.acts_for(warband_id):
        return view
    fought = bool(club.books.sides.fought_by(warband_id, 1))
    return replace(view, editable=True, undo=edits.undoable(club, warband_id), market=fought)


def standings(club: Club) -> StandingsView:
    books = club.books
    warbands, balances = books.warbands.all(), books.journal.balances()

    def worth(id: int) -> int:
        return sum(balances.get(name(id), 0) for name in (gold.treasury, gold.escrow, gold.debt))

    purses = [(warband, worth(warband.id)) for warband in warbands if not warband.retired]
    punters = [warband for warband in warbands if warband.bets_won or warband.bets_lost]
    table = league.table(club)
    return StandingsView(
        books.campaign.season,
        books.campaign.ended_at is not None,
        books.heroes.best(_RANKED),
        sorted(purses, key=lambda purse: -purse[1])[:_RANKED],
        sorted(punters, key=lambda warband: -warband.bets_net)[:_RANKED],
        {warband.id: warband for warband in warbands},
        table,
        champion.holder(club),
        awards.page(club, table) if books.campaign.ended_at else None,
    )


def notice(club: Club, row: r.Notice) -> NoticeView:
    users = [club.warband(id).owner_id for id in row.ping]
    role_id = club.settings.organiser_role_id if row.organisers else None
    known = [*filter(None, [club.campaign.organiser_id]), *club.books.organisers()]
    if row.organisers and not role_id:
        users += known
    line = club.books.log.get(row.log_id) if row.log_id else r.LogLine(0, "")
    orphan = club.warband(row.leaderless) if row.leaderless else None
    return NoticeView(
        row.text,
        [user for user in dict.fromkeys([*users, line.from_id]) if user],
        role_id,
        line.organiser_id,
        row.log_id is not None,
        known if row.organisers else None,
        (line.from_id, line.to_id),
        orphan if orphan and new_captains.wanted_by(club, orphan) else None,
        row.steps,
    )


def waiting(club: Club, kind: r.Kind, ref: int) -> Waiting | None:
    """Where its agreement stands, if it has one."""
    found = club.books.agreements.on(kind, ref)
    if found is None:
        return None
    return Waiting(
        [club.warband(id) for id in found.awaited],
        found.due_at,
        club.warband(found.disputer_id) if found.disputer_id else None,
        found.reason,
    )

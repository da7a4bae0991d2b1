"""What is stored. Fields are columns of the same name; an `id` of 0 means not yet saved."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, ClassVar

from bot.rosters.roster import Roster
from rules.duel import Outcome
from rules.hero import Hero
from rules.injuries import Status
from rules.terms import Injuries, Result, Terms
from rules.traits import Trait
from rules.watch import OUTLAWED_AT, Charge, Conduct, Finding, Standing


class Kind(StrEnum):
    """What a card, a deadline or a cause is about: the one table of the kinds of event."""

    DUEL = "duel"
    RESULT = "result"
    BATTLE = "battle"
    VERDICT = "verdict"
    BOUNTY = "bounty"
    RANSOM = "ransom"
    CAPTIVE = "captive"
    WARBAND = "warband"
    SEASON = "season"
    NOTICE = "notice"
    EDIT = "edit"
    AFTERMATH = "aftermath"
    AMENDMENT = "amendment"
    WAGER = "wager"
    FIXTURE = "fixture"
    FINE = "fine"
    CRYER = "cryer"


class Origin(StrEnum):
    """Who or what made a change."""

    EVENT = "event"
    VOID = "void"
    PLAYER = "player"
    FILE = "file"
    ORGANISER = "organiser"
    OTHER = "other"


class Cause(str):
    """Why gold moved or a warrior changed. Its text is for reading, and is never parsed."""

    origin: Origin
    kind: Kind | None
    ref: int

    def __new__(
        cls, text: str, origin: Origin = Origin.OTHER, kind: Kind | None = None, ref: int = 0
    ) -> "Cause":
        cause = super().__new__(cls, text)
        cause.origin, cause.kind, cause.ref = origin, kind, ref
        return cause

    @classmethod
    def of(cls, kind: Kind, ref: int) -> "Cause":
        return cls(f"{kind} {ref}", Origin.EVENT, kind, ref)

    @classmethod
    def given(cls, cause: str) -> "Cause":
        """Plain text is a cause that belongs to no event."""
        return cause if isinstance(cause, Cause) else cls(cause)

    @property
    def voided(self) -> "Cause":
        return Cause(f"voided {self}", Origin.VOID)


class Stage(StrEnum):
    """How far a battle report, verdict, bounty or ransom has come."""

    PENDING = "pending"
    REFERRED = "referred"
    SETTLED = "settled"
    DROPPED = "dropped"
    VOID = "void"

    @property
    def open(self) -> bool:
        return self in (Stage.PENDING, Stage.REFERRED)

    @property
    def stands(self) -> bool:
        return self not in (Stage.DROPPED, Stage.VOID)


@dataclass(frozen=True)
class Settings:
    channel_id: int | None = None
    organiser_role_id: int | None = None
    expiry_hours: int = 72
    silence_brings_fear: bool = True
    window_minutes: int = 60
    last_call_seconds: int = 60
    rest_days: int = 0
    largest_stake: int | None = None
    side_bets: bool = True
    injuries: Injuries = Injuries.FULL
    breaches: bool = True
    outlawed_at: int = OUTLAWED_AT
    most_from_the_judge: int = 100
    punters_purse: int = 50
    points_for_a_win: int = 3
    points_for_a_draw: int = 1
    points_for_a_loss: int = 0
    one_paid_duel: bool = False
    way_back: bool = False
    witch_hunters_are_authorities: bool = True
    town_cryer: bool = False


@dataclass
class Row:
    id: int = field(default=0, kw_only=True)
    packed: ClassVar[tuple[str, ...]] = ()
    """The columns that are stored deflated."""


@dataclass
class Campaign(Row):
    place_id: int
    in_server: bool
    channel_id: int
    """Where it was last played, for posts whose own channel is gone."""
    season: int = 1
    settings: Settings = field(default_factory=Settings)
    organiser_id: int | None = None
    """In a private chat only; a server has Manage Server."""
    ended_at: float | None = None


@dataclass
class Warband(Row):
    name: str
    type: str
    owner_id: int | None
    retired: bool = False
    away: bool = False
    standing: Standing = Standing.CLEAN
    earlier_scenarios: int = 0
    wizards: int | None = None
    """The organiser's count, where the roster's is wrong."""
    bets_won: int = 0
    bets_lost: int = 0
    bets_net: int = 0
    former_names: tuple[str, ...] = ()
    last_import: str = ""
    leaver_mark: str = ""
    """Four digits of a hash of the player who left it outlawed or in debt: too few to name him."""
    lives_here: bool = False
    """Whether the bot's is its only roster. If not, it lives in a file, and has a slip."""
    shards: int = 0
    stash: tuple[str, ...] = ()
    in_file: dict[str, str] = field(default_factory=dict)
    """The `name` and `type` that its file gave, where its player corrected them."""
    lingering: tuple[str, ...] = ()
    """What its finds have left for a later game."""
    carried_from: str = ""
    """Its season and id there, such as `1/4`, so that it is carried over once."""
    onlooker: bool = False
    """A punter's purse, and no warband. It is stored as retired, which keeps it out of the game."""

    def __str__(self) -> str:
        return f"⭐ {self.name}" if self.standing is Standing.WATCHMEN else self.name


@dataclass(frozen=True)
class Corrections:
    """Edits by hand, which a re-import keeps while the file repeats what was corrected."""

    fields: tuple[str, ...] = ()
    gained: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()
    was: dict[str, tuple[int | str | None, ...]] = field(default_factory=dict)
    """For each field, what the bot had and what the file had when it was first corrected."""
    by: dict[str, int] = field(default_factory=dict)
    """How far each number was moved."""


@dataclass
class Warrior(Row):
    """A hero, hired sword or henchman group, and how it stands in the campaign."""

    warband_id: int
    hero: Hero
    status: Status = Status.ACTIVE
    misses: int = 0
    rest_until: float = 0
    captor_id: int | None = None
    taken_in: int | None = None
    """The duel that made him a captive or sent him to the pits."""
    wins: int = 0
    losses: int = 0
    draws: int = 0
    kills: int = 0
    former_names: tuple[str, ...] = ()
    corrections: Corrections = field(default_factory=Corrections)
    stand_in: bool = False
    """A captain the bot named and nobody has touched; an import replaces him."""
    enlisted: bool = True
    """False once his joining is undone. He is then on no list, but keeps his id."""
    count: int | None = None
    """How many are in a henchman group, each of them like `hero`. None for anyone else."""
    raised: tuple[str, ...] = ()
    skill_lists: tuple[str, ...] = ()
    """Empty for his class's own."""
    advances_owed: int = 0
    """Below 0 if he took one for experience that was later voided."""
    upkeep: int | None = None
    """A hired sword's, where it is not the usual one."""
    advance_dice: tuple[str, ...] = ()
    """Those thrown already for advances that he has left owed."""
    taken_after: int | None = None
    """The aftermath that made him a captive or sent him to the pits."""
    earned_after: int | None = None
    """The battle, or 0 for none, since which he has had the one duel that pays."""
    died_at: float = 0

    @property
    def is_group(self) -> bool:
        return self.count is not None

    @property
    def what(self) -> str:
        """Such as `Champion` or `3 Warriors`."""
        return f"{self.count or ''} {self.hero.unit}".strip()

    def __str__(self) -> str:
        return self.hero.name


@dataclass
class Entry(Row):
    key: str
    at: float
    cause: str
    memo: str
    source: str
    target: str
    amount: int
    source_balance: int = 0
    target_balance: int = 0
    seal: str = ""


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


class DuelState(StrEnum):
    OFFERED = "offered"
    RETURNED = "returned"  # a hero changed
    ASKED = "asked"  # the challenged player wants a breach, or terms that move the odds
    RECORDED = "recorded"  # fought at the table with no challenge, and not yet confirmed
    BETTING = "betting"
    TABLE = "table"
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


@dataclass(frozen=True)
class Allowed:
    shields: bool
    helmets: bool
    drugs: tuple[Trait, ...] = ()
    """The challenged hero's."""


@dataclass(frozen=True)
class TableReport:
    side: int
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
    packed = ("terms", "offer", "settings")

    a_warband: int
    b_warband: int | None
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
    real_dice: tuple[int, ...] = ()
    outlaws: tuple[int, ...] = ()
    report: TableReport | None = None
    winner: int | None = None
    remark: str = ""
    quitting: tuple[int, ...] = ()
    """The sides that would call off a duel that went to the table."""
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

    @property
    def cause(self) -> Cause:
        return Cause.of(Kind.DUEL, self.id)

    @property
    def warbands(self) -> tuple[int, ...]:
        return (self.a_warband,) if self.b_warband is None else (self.a_warband, self.b_warband)

    @property
    def heroes(self) -> tuple[int, ...]:
        return (self.a_hero,) if self.b_hero is None else (self.a_hero, self.b_hero)

    def held(self) -> dict[int, int]:
        """The stakes that the judge holds now, by warband."""
        if self.state in ACCEPTED:
            return dict.fromkeys(self.warbands, self.stake)
        return {self.a_warband: self.offer.stake} if self.state in UNACCEPTED else {}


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
class Bet(Row):
    duel_id: int
    warband_id: int
    side: int
    amount: int
    paid: int | None = None


@dataclass
class Fear(Row):
    duel_id: int
    hero_id: int
    feared_id: int
    spent_in: int | None = None
    lifted: bool = False
    """By a void of its duel."""


@dataclass
class Ransom(Row):
    hero_id: int
    proposer_id: int
    captor_id: int
    price: int
    state: Stage = Stage.PENDING


@dataclass
class Battle(Row):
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


@dataclass
class Verdict(Row):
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
    prices: tuple[tuple[str, int | None], ...] = ()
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
    hunter_id: int
    outlaw_id: int
    victim: str
    cost: int | None
    captured: bool
    hero_id: int | None = None
    battle_id: int | None = None
    duel_id: int | None = None
    state: Stage = Stage.PENDING
    revision: int = 1
    priced_by_outlaw: bool = False
    unpriced: tuple[str, ...] = ()
    """Entries on the victim's roster that his price leaves out."""
    struck: bool = False
    """Whether his own aftermath has taken him off the roster already."""

    @property
    def awaits(self) -> int:
        """Whoever did not name the price must agree to it."""
        return self.hunter_id if self.priced_by_outlaw else self.outlaw_id

    @property
    def cause(self) -> Cause:
        return Cause.of(Kind.BOUNTY, self.id)


@dataclass(frozen=True)
class Muster:
    """Where a player is in picking a new warband from the lists."""

    arming: str = ""
    """The warrior or group that gear goes to; empty for all the heroes."""
    shelf: int = 0


@dataclass
class Draft(Row):
    """A roster that has been read or mustered, and awaits its owner's word."""

    user_id: int | None
    roster: Roster | None
    fingerprint: str
    same: dict[str, int] = field(default_factory=dict)
    """Answers on near names: the file's name to a hero's id, or to 0 for somebody new."""
    file_wins: bool = False
    included: tuple[int, ...] = ()
    """Lines of the slip that the file includes, where it does not include them all."""
    afresh: bool = False
    """Read it as a new file, though it is the one imported last."""
    as_read: dict[str, str] = field(default_factory=dict)
    """The file's own `name` and `type`, before Fill in."""
    yielded: tuple[str, ...] = ()
    """The corrections over which the file wins."""
    lives_here: bool = False
    muster: Muster | None = None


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


@dataclass(frozen=True)
class Step:
    """A button that a refusal or a notice offers as the way on."""

    label: str
    action: str
    keys: tuple[int | str, ...] = ()


@dataclass(frozen=True)
class Notice:
    text: str
    ping: tuple[int, ...] = ()
    """Warbands, not users, so that an erased player leaves no id here."""
    organisers: bool = False
    log_id: int | None = None
    """The log line of an organiser's act, which says who he was."""
    leaderless: int | None = None
    """A warband that it offers a new captain to, for as long as that has none."""
    steps: tuple[Step, ...] = ()

    @property
    def is_searched(self) -> bool:
        """Whether a query looks into it, so that it must not be packed."""
        return self.leaderless is not None


@dataclass
class Post(Row):
    packed = ("notice",)

    kind: Kind
    ref: int
    channel_id: int
    notice: Notice | None = None
    """None for a card; a notice links to the card that `kind` and `ref` name."""
    message_id: int | None = None
    revision: int = 0
    shown: int = 0
    courier: str = ""
    """The interaction that will deliver it."""
    retry_at: float | None = None
    """When the sweeper takes over. None waits for somebody's next interaction."""
    attempts: int = 0
    told_by: float = 0
    """Until then it shows only the first beats of its story."""
    stale: bool = False
    """Its message is out of date and out of reach, until somebody presses one of its buttons."""

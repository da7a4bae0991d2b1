"""Warbands and their warriors."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from bot.store.records import Row
from bot.store.rows import Rows
from rules.hero import Hero
from rules.injuries import Status
from rules.watch import Standing


@dataclass
class Warband(Row):
    """One player's warband in one season. Its gold is in the journal."""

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
    """The fingerprint of the file that was imported last."""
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
        if self.onlooker:
            return f"🎩 {self.name}"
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


class Warbands(Rows[Warband]):
    table = "warbands"
    record = Warband

    def playing(self) -> list[Warband]:
        """Those that have not retired."""
        return self._select("NOT retired")

    def owned_by(self, user_id: int) -> Warband | None:
        """The warband that a player leads."""
        found = self._select("owner_id = ? AND NOT retired", user_id)
        return found[0] if found else None

    def onlookers(self) -> list[Warband]:
        """The purses of those who bet without a warband."""
        return self._select("onlooker")

    def purse_of(self, user_id: int) -> Warband | None:
        """The purse from which a player bets, if he took one before he had a warband."""
        return next(iter(self._select("owner_id = ? AND onlooker", user_id)), None)


class Heroes(Rows[Warrior]):
    """The table of warriors: henchman groups as well as heroes."""

    table = "heroes"
    record = Warrior

    def of(self, warband_id: int) -> list[Warrior]:
        """Its heroes and hired swords, living or not."""
        return [warrior for warrior in self.with_henchmen(warband_id) if warrior.count is None]

    def with_henchmen(self, warband_id: int) -> list[Warrior]:
        """As `of`, and then its groups."""
        found = self._select("warband_id = ? AND enlisted", warband_id)
        return sorted(found, key=lambda warrior: warrior.count is not None)

    def on_rosters(self) -> Iterator[tuple[int, Hero, int | None]]:
        """Each warrior's warband, sheet and count, without the cost of loading his row."""
        rows = self._db.execute(
            "SELECT warband_id, hero, count FROM heroes WHERE campaign_id = ? AND enlisted"
            " AND status IN ('active', 'captive', 'pits')",
            (self._campaign,),
        )
        sheet = self._layout.reader("hero")
        return ((warband_id, sheet(hero), count) for warband_id, hero, count in rows)

    def held_by(self, captor_id: int) -> list[Warrior]:
        """The captives whom a warband holds."""
        return [captive for captive in self.captives() if captive.captor_id == captor_id]

    def captives(self) -> list[Warrior]:
        return self._select("status = 'captive'", index="captives")

    def dead(self, since: float = -1) -> list[Warrior]:
        """Heroes and hired swords, the latest first."""
        where = "status = 'dead' AND enlisted AND count IS NULL AND died_at > ?"
        return self._select(where, since, order="died_at DESC, id")

    def deadliest(self, count: int) -> list[Warrior]:
        """Those with the most kills in duels, of the warbands that have not retired."""
        playing = "SELECT id FROM warbands WHERE campaign_id = ?1 AND NOT retired"
        return self._select(
            f"kills > 0 AND warband_id IN ({playing})", order=f"kills DESC, id LIMIT {count:d}"
        )

    def names(self) -> list[str]:
        """Every hero's name, without the cost of loading him."""
        query = "SELECT json_extract(hero, '$.name') FROM heroes WHERE campaign_id = ?"
        return [name for (name,) in self._db.execute(query, (self._campaign,))]

    def best(self, count: int) -> list[Warrior]:
        """Those with the best records in duels."""
        order = f"wins DESC, losses, kills DESC, id LIMIT {count:d}"
        return self._select("wins + losses + draws > 0", order=order)

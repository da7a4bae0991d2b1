"""A warband and its battle, as the sequence needs them, and what the sequence leaves behind."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

from rules.catalogue import entries
from rules.command import heirs
from rules.hero import Hero
from rules.injuries import Status
from rules.items import identify
from rules.names import stem
from rules.roster.classes import gains_experience
from rules.roster.experience import advances_earned
from rules.roster.henchmen import Group


@lru_cache(maxsize=512)
def _spellings(owned: tuple[str, ...]) -> frozenset[str]:
    """The stem of each entry, both as the player wrote it and as the rules name it."""
    return frozenset(stem(name) for text in owned for name in (identify(text).name, text))


@dataclass
class Member:
    """A hero, hired sword or henchman group. The sequence changes it in place."""

    key: str
    hero: Hero
    count: int | None = None
    """How many, for a group."""
    fought: int = 0
    """How many of it fought."""
    status: Status = Status.ACTIVE
    misses: int = 0
    """How many games he must sit out."""
    raised: tuple[str, ...] = ()
    """The characteristics that a group has raised, which it cannot raise again."""
    skill_lists: tuple[str, ...] = ()
    """His own, if they are not those of his class."""
    advances_owed: int = 0
    advance_dice: tuple[str, ...] = ()
    """Those already thrown for advances that he has left owed, such as `3 4`."""
    upkeep: int | None = None
    """His own, if it is not the usual one."""
    fell: int = 0
    """How many of it went out of action."""
    felled_by: int | None = None
    """The id of the foe who put him out."""
    lost: int = 0
    """How many henchmen or hired swords died of it."""
    bounties: tuple[int, ...] = ()
    """The ids of the bounties that have each taken one of this group for this battle already."""

    def __str__(self) -> str:
        return self.hero.name

    @property
    def is_hero(self) -> bool:
        """Neither a group nor a hired sword."""
        return self.count is None and not self.hero.hired_sword


@dataclass
class Band:
    """A warband. The sequence changes it in place."""

    name: str
    type: str
    members: list[Member]
    gold: int = 0
    shards: int = 0
    stash: tuple[str, ...] = ()
    lingering: tuple[str, ...] = ()
    """What earlier finds have left; see `lingering.py`."""
    keeps_a_file: bool = False
    """Whether its roster is kept elsewhere and imported."""

    def living(self) -> list[Member]:
        """Everyone who is still on the roster, captives included."""
        return [member for member in self.members if not member.status.gone]

    def heroes(self) -> list[Member]:
        """The living heroes, without the hired swords."""
        return [member for member in self.living() if member.is_hero]

    def _active_heroes(self) -> list[Member]:
        return [hero for hero in self.heroes() if hero.status is Status.ACTIVE]

    def searchers(self) -> list[Member]:
        """The heroes who fought and stayed on their feet."""
        return [hero for hero in self._active_heroes() if hero.fought and not hero.fell]

    def leader_among(self, members: list[Member]) -> Member | None:
        """The leader if he is among these, or else the one of them who acts for him."""
        heroes = [member.hero for member in members if member.is_hero]
        candidates = [hero for hero in heroes if hero.leader] or heirs(heroes, self.type)
        if not candidates:
            return None
        return next(member for member in members if member.hero is candidates[0])

    def leader(self) -> Member | None:
        """Who leads the heroes that are free to act."""
        return self.leader_among(self._active_heroes())

    def split(self) -> tuple[list[Hero], list[Group]]:
        """The living, as `rules.roster` takes them: single warriors, and henchman groups."""
        heroes = []
        groups = []
        for member in self.living():
            if member.count is None:
                heroes.append(member.hero)
            else:
                groups.append(Group(member.hero, member.count, member.raised))
        return heroes, groups

    def has(self, member: Member, name: str) -> bool:
        """Whether he has this skill or thing, however his roster spells it."""
        return stem(name) in _spellings(entries(member.hero, self.type))

    def award(self, member: Member, xp: int) -> None:
        """Give experience, and owe him any advances that it earns."""
        if not gains_experience(member.hero, self.type):
            return
        before = member.hero.xp
        member.hero = replace(member.hero, xp=before + xp)
        is_group = member.count is not None
        member.advances_owed += advances_earned(member.hero, self.type, before, is_group)


@dataclass(frozen=True)
class Foe:
    """Another warband in the battle."""

    id: int
    name: str
    type: str
    heroes: tuple[str, ...]
    """The leader first."""


@dataclass(frozen=True)
class Game:
    """What is known of the battle and the campaign before the player is asked anything."""

    foes: tuple[Foe, ...] = ()
    won: bool = False
    underdog: int = 0
    """The extra experience that each warrior gets."""
    outlawed: bool = False
    artefacts_found: tuple[str, ...] = ()
    """Anywhere in the campaign."""
    spare_names: tuple[str, ...] = ()
    """For whoever joins the heroes."""


@dataclass
class Report:
    """What happened, in the order that it is told."""

    band: Band
    fell: list[str] = field(default_factory=list)
    """What became of the fallen."""
    deeds: list[str] = field(default_factory=list)
    """Experience beyond what everyone gets."""
    rose: list[str] = field(default_factory=list)
    """The advances."""
    spoils: list[str] = field(default_factory=list)
    """What the scenario gave."""
    dice: tuple[int, ...] = ()
    """The exploration's, as they were kept."""
    shards_found: int = 0
    place: str = ""
    found: list[str] = field(default_factory=list)
    """What was at the place."""
    artefacts: list[str] = field(default_factory=list)
    won: bool = False
    gold_found: int = 0
    shards_sold: int = 0
    sale: int = 0
    upkeep: int = 0
    """Gold paid out: upkeep, and the gear of a freed prisoner."""
    let_go: list[str] = field(default_factory=list)

    @property
    def income(self) -> int:
        """Gold from finds and wyrdstone, before an outlaw's is halved."""
        return self.gold_found + self.sale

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
    return frozenset(stem(name) for text in owned for name in (identify(text).name, text))


@dataclass
class Member:
    """A hero, hired sword or group."""

    key: str
    hero: Hero
    count: int | None = None
    """How many, for a group."""
    fought: int = 0
    """How many of it fought."""
    status: Status = Status.ACTIVE
    misses: int = 0
    raised: tuple[str, ...] = ()
    skill_lists: tuple[str, ...] = ()
    advances_owed: int = 0
    advance_dice: tuple[str, ...] = ()
    """Those already thrown for advances that he has left owed, such as `3 4`."""
    upkeep: int | None = None
    fell: int = 0
    """How many of it went out of action."""
    felled_by: int | None = None
    lost: int = 0
    """How many henchmen or hired swords died of it."""

    def __str__(self) -> str:
        return self.hero.name

    @property
    def is_hero(self) -> bool:
        return self.count is None and not self.hero.hired_sword


@dataclass
class Band:
    name: str
    type: str
    members: list[Member]
    gold: int = 0
    shards: int = 0
    stash: tuple[str, ...] = ()
    lingering: tuple[str, ...] = ()
    keeps_a_file: bool = False

    def living(self) -> list[Member]:
        return [member for member in self.members if not member.status.gone]

    def heroes(self) -> list[Member]:
        return [member for member in self.living() if member.is_hero]

    def searchers(self) -> list[Member]:
        """The heroes who fought and stayed on their feet."""
        return [m for m in self.heroes() if m.fought and not m.fell and m.status is Status.ACTIVE]

    def leader_among(self, members: list[Member]) -> Member | None:
        """The leader, or whoever acts for him."""
        heroes = [member.hero for member in members if member.is_hero]
        best = [hero for hero in heroes if hero.leader] or heirs(heroes, self.type)
        return next((member for member in members if best and member.hero is best[0]), None)

    def leader(self) -> Member | None:
        return self.leader_among([m for m in self.heroes() if m.status is Status.ACTIVE])

    def split(self) -> tuple[list[Hero], list[Group]]:
        living = self.living()
        groups = [Group(m.hero, m.count, m.raised) for m in living if m.count is not None]
        return [member.hero for member in living if member.count is None], groups

    def has(self, member: Member, name: str) -> bool:
        """A skill or a thing, however his roster spells it."""
        return stem(name) in _spellings(entries(member.hero, self.type))

    def award(self, member: Member, xp: int) -> None:
        """Experience, with any advances that it earns."""
        if gains_experience(member.hero, self.type):
            before, member.hero = member.hero.xp, replace(member.hero, xp=member.hero.xp + xp)
            group = member.count is not None
            member.advances_owed += advances_earned(member.hero, self.type, before, group)


@dataclass(frozen=True)
class Foe:
    id: int
    name: str
    type: str
    heroes: tuple[str, ...]
    """The leader first."""


@dataclass(frozen=True)
class Game:
    foes: tuple[Foe, ...] = ()
    won: bool = False
    underdog: int = 0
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
    deeds: list[str] = field(default_factory=list)
    """Experience beyond what everyone gets."""
    rose: list[str] = field(default_factory=list)
    spoils: list[str] = field(default_factory=list)
    """What the scenario gave."""
    dice: tuple[int, ...] = ()
    """The exploration's, as they were kept."""
    shards_found: int = 0
    place: str = ""
    found: list[str] = field(default_factory=list)
    artefacts: list[str] = field(default_factory=list)
    won: bool = False
    gold_found: int = 0
    shards_sold: int = 0
    sale: int = 0
    upkeep: int = 0
    let_go: list[str] = field(default_factory=list)

    @property
    def income(self) -> int:
        """Before any halving."""
        return self.gold_found + self.sale

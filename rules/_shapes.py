"""The types that `rules.items` and `rules.catalogue` answer with, under every rules version."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from rules.hero import Hero, Profile
from rules.names import stem, words
from rules.traits import Trait


class Kind(Enum):
    """What sort of thing a roster entry is."""

    SKILL = auto()
    MUTATION = auto()
    WEAPON = auto()
    ARMOUR = auto()
    UNFAIR_GEAR = auto()
    OTHER_GEAR = auto()
    UNKNOWN = auto()


GEAR = (Kind.WEAPON, Kind.ARMOUR, Kind.UNFAIR_GEAR, Kind.OTHER_GEAR)


@dataclass(frozen=True)
class Item:
    """A roster entry, as far as it was recognised."""

    name: str
    kind: Kind
    price: int = 0
    trait: Trait | None = None
    hated: str = ""
    """Whom a hatred is of."""
    figure: int = 0
    """The save, or the Strength of the attack, where the entry gives one."""


@dataclass(frozen=True)
class Unit:
    """A class of warrior, as he is hired."""

    name: str
    profile: Profile
    cost: int | None
    xp: int
    race: str
    """`-` for one who gains no experience."""
    innate: tuple[str, ...] = ()
    leader: bool = False
    hero: bool = True
    plural: str = ""
    comes_with: tuple[str, ...] | None = None
    """His gear when he is hired, where a list says."""

    def recruit(self, name: str) -> Hero:
        return Hero(name, self.profile, self.name, self.xp)


@dataclass(frozen=True)
class WarbandType:
    """A type of warband, and its classes."""

    key: str
    name: str
    aliases: tuple[str, ...]
    units: tuple[Unit, ...]

    @cached_property
    def _by_name(self) -> dict[str, Unit]:
        return {stem(unit.name): unit for unit in reversed(self.units)}

    def unit(self, name: str) -> Unit | None:
        return self._by_name.get(stem(name))

    def own_unit(self, name: str) -> Unit | None:
        """As its own players say it: among Dwarfs, an Engineer is a Dwarf Engineer."""
        short = [
            unit for unit in self.units if unit.hero and stem(words(unit.name)[-1]) == stem(name)
        ]
        return self.unit(name) or (short[0] if len(short) == 1 else None)

    @property
    def inborn(self) -> list[str]:
        """What every hero of this type has, whatever his class."""
        heroes = [unit for unit in self.units if unit.hero]
        return [text for text in heroes[0].innate if all(text in unit.innate for unit in heroes)]


PLAIN_CAPTAIN = Unit(
    name="Captain",
    profile=Profile(M=4, WS=4, BS=4, S=3, T=3, W=1, I=4, A=1, Ld=8),
    cost=None,
    xp=20,
    race="human",
    leader=True,
)

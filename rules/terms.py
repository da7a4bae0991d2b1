"""What two players agree before a duel, and how it can end."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from rules import RULES_VERSION
from rules.hero import Hero
from rules.traits import Trait

# The judge calls a draw after this many turns or rounds, so no duel runs for ever.
TURN_LIMIT = 1000


class Weapon(StrEnum):
    SWORD = "sword"
    PISTOL = "pistol"
    DUELLING_PISTOL = "duelling-pistol"


class Breach(StrEnum):
    """An open breach of the code, paid for with all the duel's experience."""

    ARMOUR = "armour"
    SECOND_BLADE = "second-blade"


class Injuries(StrEnum):
    FULL = "full"
    NO_DEATH = "no-death"
    NONE = "none"


@dataclass(frozen=True)
class Duellist:
    hero: Hero
    warband: str = ""
    warband_type: str = ""
    captain: bool = False
    drugs: tuple[Trait, ...] = ()
    breaches: tuple[Breach, ...] = ()
    hates_anyone: bool = False
    """Whether a bare `Hatred`, naming nobody, is of this opponent."""
    former_names: tuple[str, ...] = ()
    former_warband_names: tuple[str, ...] = ()
    """Kept so that a new name does not shake off an old enemy."""
    rules_version: int = RULES_VERSION
    """The rules that his entries are read by. An accepted duel keeps its own."""


@dataclass(frozen=True)
class Terms:
    a: Duellist
    b: Duellist
    weapon: Weapon = Weapon.SWORD
    shields: bool = False
    helmets: bool = False
    injuries: Injuries = Injuries.FULL

    def side(self, side: int) -> Duellist:
        return self.b if side else self.a

    @property
    def rules_version(self) -> int:
        return self.a.rules_version

    def under(self, rules_version: int) -> "Terms":
        a, b = (replace(each, rules_version=rules_version) for each in (self.a, self.b))
        return replace(self, a=a, b=b)


class Result(NamedTuple):
    winner: int | None
    out_of_action: tuple[bool, bool]


STALEMATE = Result(None, (False, False))

"""What two players agree before a duel, and how it can end."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from rules import RULES_VERSION
from rules._reading import Reading
from rules.hero import Hero
from rules.stances import WITH_PISTOLS, WITH_SWORDS, Pairing, Stance
from rules.traits import Trait

# The judge calls a draw after this many turns or rounds, so no duel runs for ever.
TURN_LIMIT = 1000


class Weapon(StrEnum):
    """What the judge lends both heroes."""

    SWORD = "sword"
    PISTOL = "pistol"
    DUELLING_PISTOL = "duelling-pistol"

    @property
    def stances(self) -> tuple[Stance, ...]:
        """The three that can be taken with it."""
        return WITH_SWORDS if self is Weapon.SWORD else WITH_PISTOLS


class Breach(StrEnum):
    """An open breach of the code, paid for with all the duel's experience."""

    ARMOUR = "armour"
    SECOND_BLADE = "second-blade"


class Injuries(StrEnum):
    """What a hero who is taken out of action risks. It is a club's setting."""

    FULL = "full"
    NO_DEATH = "no-death"
    NONE = "none"


@dataclass(frozen=True)
class Duellist:
    """A hero as he comes to a duel, with all that it needs to know of his warband."""

    hero: Hero
    warband: str = ""
    warband_type: str = ""
    captain: bool = False
    drugs: tuple[Trait, ...] = ()
    """Those that he means to take."""
    breaches: tuple[Breach, ...] = ()
    hates_anyone: bool = False
    """Whether a bare `Hatred`, naming nobody, is of this opponent."""
    former_names: tuple[str, ...] = ()
    former_warband_names: tuple[str, ...] = ()
    """Kept so that a new name does not shake off an old enemy."""
    rules_version: int = RULES_VERSION
    """The rules that his entries are read by. An accepted duel keeps its own."""
    reading: Reading | None = None
    """What the lists said of him when he was sealed; see `readings.py`."""


@dataclass(frozen=True)
class Terms:
    """Everything but the dice that decides a duel. `a` is the challenger."""

    a: Duellist
    b: Duellist
    weapon: Weapon = Weapon.SWORD
    shields: bool = False
    helmets: bool = False
    injuries: Injuries = Injuries.FULL
    with_stances: bool = False
    """Whether each hero is to pick a stance."""
    stances: Pairing | None = None
    """Those that it is fought with. They are kept out of the terms while they are secret."""
    to_the_yield: bool = False
    """A house rule: the beaten hero yields unhurt, and the duel earns less."""

    @property
    def injuries_risked(self) -> Injuries:
        """What the loser of this duel risks."""
        return Injuries.NONE if self.to_the_yield else self.injuries

    def side(self, side: int) -> Duellist:
        """The challenger for 0, and the challenged for 1."""
        return self.a if side == 0 else self.b

    @property
    def rules_version(self) -> int:
        return self.a.rules_version

    def under(self, rules_version: int) -> "Terms":
        """The same terms, to be fought under this version of the rules."""
        return replace(
            self,
            a=replace(self.a, rules_version=rules_version),
            b=replace(self.b, rules_version=rules_version),
        )


class Result(NamedTuple):
    """How the fight itself ended."""

    winner: int | None
    """His side; None for a draw."""
    out_of_action: tuple[bool, bool]


STALEMATE = Result(winner=None, out_of_action=(False, False))

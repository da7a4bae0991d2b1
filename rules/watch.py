"""The Watch's verdict on an accused warband, and what outlawry costs."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from rules.catalogue import traits_of
from rules.chances import chances
from rules.dice import Dice, two_d6
from rules.hero import Hero
from rules.lists import BUNDLED, Catalogue
from rules.traits import Trait

WATCHMEN_PAY = 25
OUTLAWED_AT = 2
DEPUTISED_AT = 12

# A class with one of these words in its name casts spells, whatever its roster says.
_CASTERS = ("wizard", "warlock", "mage", "sorcerer", "sorceress", "shaman", "necromancer")


class Standing(StrEnum):
    """Where a warband stands with the law."""

    CLEAN = "clean"
    OUTLAW = "outlaw"
    WATCHMEN = "watchmen"


class Finding(StrEnum):
    """What a verdict can be."""

    OUTLAWED = "outlawed"
    CLEAN = "clean"
    DEPUTISED = "deputised"


class Modifier(StrEnum):
    """Each thing that can change the verdict's dice."""

    AMBUSH = "ambush"
    WIPED_OUT = "wiped-out"
    WIZARDS = "wizards"
    AUTHORITIES = "authorities"
    SEASONED = "seasoned"
    VETERAN = "veteran"
    SPOTLESS = "spotless"


@dataclass(frozen=True)
class Conduct:
    """What a warband did in one battle."""

    ambush: bool = False
    wiped_out: bool = False
    authorities: bool = False
    wizards: int = 0


@dataclass(frozen=True)
class Charge:
    """Everything that a verdict depends on, apart from the dice."""

    conduct: Conduct
    scenarios: int
    """Counting this one."""
    blameless_before: bool
    """Whether no modifier has applied to it in any earlier battle."""
    threshold: int = OUTLAWED_AT
    """The highest total that outlaws it."""

    def modifiers(self) -> dict[Modifier, int]:
        """Each modifier that applies, with what it adds to the dice."""
        applied = {}
        if self.conduct.ambush:
            applied[Modifier.AMBUSH] = -1
        if self.conduct.wiped_out:
            applied[Modifier.WIPED_OUT] = -1
        if self.conduct.wizards:
            applied[Modifier.WIZARDS] = -self.conduct.wizards
        if self.conduct.authorities:
            applied[Modifier.AUTHORITIES] = -3
        if self.scenarios >= 10:
            applied[Modifier.VETERAN] = 2
        elif self.scenarios >= 5:
            applied[Modifier.SEASONED] = 1
        if self.blameless_before and not applied:
            applied[Modifier.SPOTLESS] = 1
        return applied

    def total(self, thrown: int) -> int:
        """The total of the dice with every modifier."""
        return thrown + sum(self.modifiers().values())


def judge(dice: Dice, charge: Charge) -> Finding:
    """Throw 2D6 for the verdict."""
    total = charge.total(dice.roll(0, two_d6("verdict")))
    if total <= charge.threshold:
        return Finding.OUTLAWED
    if total >= DEPUTISED_AT:
        return Finding.DEPUTISED
    return Finding.CLEAN


def ways(charge: Charge) -> dict[Finding, int]:
    """Each finding's chance, in 36."""
    return dict(_ways(charge))


@lru_cache(maxsize=256)
def _ways(charge: Charge) -> dict[Finding, int]:
    found = chances(judge, charge)
    return {finding: round(36 * found.get(finding, 0.0)) for finding in Finding}


def renegade_wizards(
    heroes: Iterable[Hero], warband_type: str, catalogue: Catalogue = BUNDLED
) -> int:
    """How many of these cast spells. Prayers do not count."""
    return len([hero for hero in heroes if _is_renegade(hero, warband_type, catalogue)])


def _is_renegade(hero: Hero, warband_type: str, catalogue: Catalogue) -> bool:
    traits = traits_of(hero, warband_type, catalogue=catalogue)
    if Trait.PRIEST in traits:  # rosters often list his prayers under "Wizard" too
        return False
    if Trait.WIZARD in traits:
        return True
    # Rosters often give a hired caster no rule, so his class has to tell.
    unit = hero.unit.casefold()
    return "priest" not in unit and any(word in _CASTERS for word in unit.split())


def income_kept(earned: int, outlaw: bool) -> int:
    """What a warband keeps of its income after a battle. An outlaw loses half."""
    return earned // 2 if outlaw else earned


def fine_for(leaders_bounty: int, trials_lost: int) -> int:
    """The price of a pardon: the leader's bounty, doubled for each trial that he has lost."""
    fine = leaders_bounty
    for _ in range(trials_lost):
        fine *= 2
    return fine

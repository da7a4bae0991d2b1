"""The Watch's verdict on an accused warband, and what outlawry costs."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from rules.catalogue import traits_of
from rules.chances import chances
from rules.dice import Dice, two_d6
from rules.hero import Hero
from rules.traits import Trait

WATCHMEN_PAY = 25
OUTLAWED_AT, DEPUTISED_AT = 2, 12


class Standing(StrEnum):
    CLEAN = "clean"
    OUTLAW = "outlaw"
    WATCHMEN = "watchmen"


class Finding(StrEnum):
    OUTLAWED = "outlawed"
    CLEAN = "clean"
    DEPUTISED = "deputised"


class Modifier(StrEnum):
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
    conduct: Conduct
    scenarios: int
    """Counting this one."""
    blameless_before: bool
    threshold: int = OUTLAWED_AT

    def modifiers(self) -> dict[Modifier, int]:
        applied = {
            Modifier.AMBUSH: -self.conduct.ambush,
            Modifier.WIPED_OUT: -self.conduct.wiped_out,
            Modifier.WIZARDS: -self.conduct.wizards,
            Modifier.AUTHORITIES: -3 * self.conduct.authorities,
            Modifier.SEASONED: int(5 <= self.scenarios <= 9),
            Modifier.VETERAN: 2 * (self.scenarios >= 10),
        }
        applied[Modifier.SPOTLESS] = int(self.blameless_before and not any(applied.values()))
        return {modifier: value for modifier, value in applied.items() if value}

    def total(self, thrown: int) -> int:
        return thrown + sum(self.modifiers().values())


def judge(dice: Dice, charge: Charge) -> Finding:
    total = charge.total(dice.roll(0, two_d6("verdict")))
    if total <= charge.threshold:
        return Finding.OUTLAWED
    return Finding.DEPUTISED if total >= DEPUTISED_AT else Finding.CLEAN


def ways(charge: Charge) -> dict[Finding, int]:
    """Each finding's chance, in 36."""
    found = chances(judge, charge)
    return {finding: round(36 * found.get(finding, 0.0)) for finding in Finding}


def renegade_wizards(heroes: Iterable[Hero], warband_type: str) -> int:
    def renegade(hero: Hero) -> bool:
        traits = traits_of(hero, warband_type)
        # Rosters list a priest's prayers under "Wizard", and often give a hired caster no rule.
        unit = hero.unit.casefold()
        if Trait.PRIEST in traits or ("priest" in unit and Trait.WIZARD not in traits):
            return False
        return Trait.WIZARD in traits or any(word in unit.split() for word in _CASTERS)

    return sum(map(renegade, heroes))


_CASTERS = ("wizard", "warlock", "mage", "sorcerer", "sorceress", "shaman", "necromancer")


def income_kept(earned: int, outlaw: bool) -> int:
    return earned // 2 if outlaw else earned


def fine_for(leaders_bounty: int, trials_lost: int) -> int:
    return leaders_bounty << trials_lost

"""The Serious Injury table, the pits, and what drugs leave behind."""

from dataclasses import dataclass, replace
from enum import StrEnum

from rules import RULES_VERSION
from rules.catalogue import traits_of
from rules.dice import Dice, Table, d3, d6, two_d6
from rules.hero import Hero, Profile
from rules.items import GEAR, Kind, identify
from rules.terms import Duellist, Injuries
from rules.traits import Trait

PITS_PURSE, PITS_XP = 50, 2
CAPTIVITY_DAYS = 14


class Status(StrEnum):
    ACTIVE = "active"
    ABSENT = "absent"
    CAPTIVE = "captive"
    PITS = "pits"
    DEAD = "dead"
    RETIRED = "retired"
    SOLD = "sold"
    HANDED_IN = "handed-in"

    @property
    def gone(self) -> bool:
        return self in (Status.DEAD, Status.RETIRED, Status.SOLD, Status.HANDED_IN)


class Injury(StrEnum):
    DEAD = "Dead"
    MULTIPLE = "Multiple Injuries"
    LEG_WOUND = "Leg Wound"
    ARM_WOUND = "Arm Wound"
    MADNESS = "Madness"
    SMASHED_LEG = "Smashed Leg"
    CHEST_WOUND = "Chest Wound"
    BLINDED = "Blinded in One Eye"
    OLD_WOUND = "Old Battle Wound"
    NERVOUS = "Nervous Condition"
    HAND_INJURY = "Hand Injury"
    DEEP_WOUND = "Deep Wound"
    ROBBED = "Robbed"
    RECOVERY = "Full Recovery"
    ENMITY = "Bitter Enmity"
    CAPTURED = "Captured"
    HARDENED = "Hardened"
    SCARS = "Horrible Scars"
    PITS = "Sold to the Pits"
    AGAINST_THE_ODDS = "Survives Against the Odds"


# The highest D66 of each row, in the order above.
_UP_TO = (15, 21, 22, 23, 24, 25, 26, 31, 32, 33, 34, 35, 36, 55, 56, 61, 63, 64, 65, 66)
_LOSES_A_POINT = {
    Injury.LEG_WOUND: "M",
    Injury.CHEST_WOUND: "T",
    Injury.NERVOUS: "I",
    Injury.HAND_INJURY: "WS",
}
_NOT_AMONG_MANY = (Injury.DEAD, Injury.CAPTURED, Injury.MULTIPLE)


def point_lost(name: str) -> str | None:
    """The characteristic that an injury of this name lowers, if it lowers one."""
    lost = {**_LOSES_A_POINT, Injury.BLINDED: "BS"}
    return next((stat for injury, stat in lost.items() if injury.value == name), None)


def injury_at(d66: int) -> Injury:
    return next(injury for injury, top in zip(Injury, _UP_TO, strict=True) if d66 <= top)


_TABLE = Table("serious injury", lambda tens, units: injury_at(10 * tens + units), dice=2)


@dataclass(frozen=True)
class Fate:
    """A hero as a duel leaves him."""

    hero: Hero
    status: Status = Status.ACTIVE
    misses: int = 0
    injuries: tuple[Injury, ...] = ()


def first_roll(dice: Dice, side: int, extra_tough: bool, setting: Injuries) -> Injury | None:
    """The roll that alone decides whether he dies."""
    if setting is Injuries.NONE:
        return None
    injury = dice.roll(side, _TABLE)
    if injury is Injury.DEAD and extra_tough:
        dice.note(side, "extra tough")
        injury = dice.roll(side, _TABLE)
    return _softened(injury, setting)


def _softened(injury: Injury, setting: Injuries) -> Injury:
    return Injury.DEEP_WOUND if injury is Injury.DEAD and setting is Injuries.NO_DEATH else injury


def serious_injury(
    dice: Dice, side: int, fate: Fate, me: Duellist, foe: Duellist, setting: Injuries
) -> Fate:
    tough = Trait.EXTRA_TOUGH in traits_of(me.hero, me.warband_type, me.rules_version)
    injury = first_roll(dice, side, tough, setting)
    return _suffer(dice, side, fate, injury, me, foe) if injury else fate


def _suffer(dice: Dice, side: int, fate: Fate, injury: Injury, me: Duellist, foe: Duellist) -> Fate:
    hero, status, misses = fate.hero, fate.status, fate.misses
    fate = replace(fate, injuries=(*fate.injuries, injury))
    match injury:
        case Injury.MULTIPLE:
            for _ in range(dice.roll(side, d6("injury count"))):
                while (another := dice.roll(side, _TABLE)) in _NOT_AMONG_MANY:
                    pass
                fate = _suffer(dice, side, fate, another, me, foe)
            return fate
        case Injury.DEAD:
            status = Status.DEAD
        case Injury.CAPTURED:
            status = Status.CAPTIVE
        case Injury.PITS if not status.gone:
            status = Status.PITS
        case Injury.ARM_WOUND | Injury.SMASHED_LEG:
            if dice.roll(side, d6("severity")) == 1:
                hero = hero.gaining("Arm Lost" if injury is Injury.ARM_WOUND else "Cannot Run")
            else:
                misses += 1
        case Injury.MADNESS:
            hero = hero.gaining("Stupidity" if dice.roll(side, d6("madness")) <= 3 else "Frenzy")
        case Injury.BLINDED if Trait.BLIND_EYE in traits_of(hero, "", me.rules_version):
            status = Status.RETIRED
        case Injury.BLINDED:
            hero = hero.shifted(BS=-1).gaining(injury.value)
        case Injury.OLD_WOUND | Injury.HARDENED | Injury.SCARS:
            hero = hero.gaining(injury.value)
        case Injury.DEEP_WOUND:
            misses += dice.roll(side, d3("games missed"))
        case Injury.ROBBED:
            hero = _stripped(hero, me, GEAR)
        case Injury.ENMITY:
            hero = hero.gaining(f"Hates {_enemy(dice.roll(side, d6('enmity')), foe)}")
        case Injury.AGAINST_THE_ODDS:
            hero = replace(hero, xp=hero.xp + 1)
        case _ if injury in _LOSES_A_POINT:
            hero = hero.shifted(**{_LOSES_A_POINT[injury]: -1})
    return replace(fate, hero=hero, status=status, misses=misses)


def _enemy(die: int, foe: Duellist) -> str:
    if not foe.warband:
        return foe.hero.name
    if die <= 3:
        return f"{foe.hero.name} of {foe.warband}"
    return {4: f"the leader of {foe.warband}", 5: foe.warband, 6: foe.warband_type}[die]


def _stripped(hero: Hero, me: Duellist, kinds: tuple[Kind, ...]) -> Hero:
    version = me.rules_version
    gear = [text for text in hero.items if identify(text, version).kind in kinds]
    hero = without_gear(hero, gear, version)
    heir = Trait.INHERITANCE in traits_of(hero, me.warband_type, version)
    return hero.gaining(Trait.HEIRLOOM_LOST.value) if heir else hero


def without_gear(hero: Hero, gear: list[str], version: int = RULES_VERSION) -> Hero:
    """A stated cost covered the gear, so it falls by the gear's price."""
    if hero.cost is not None:
        price = sum(identify(text, version).price for text in gear)
        hero = replace(hero, cost=max(1, hero.cost - price))
    return hero.losing(gear)


def use_dose(hero: Hero, drug: Trait) -> Hero:
    return without_gear(hero, [text for text in hero.items if identify(text).trait is drug][:1])


def side_effect(dice: Dice, side: int, hero: Hero, drug: Trait) -> Hero:
    if drug is Trait.MAD_CAP:
        return hero.gaining("Stupidity") if dice.roll(side, d6("after mad cap")) == 1 else hero
    if drug is Trait.MANDRAKE_ROOT:
        return hero.shifted(T=-1) if dice.roll(side, two_d6("after mandrake")) <= 3 else hero
    total = dice.roll(side, two_d6("after shade"))
    if total <= 3:
        return hero.gaining("Addicted to Crimson Shade")
    return hero.shifted(I=1) if total == 12 else hero


def pit_fight(dice: Dice, me: Duellist, won: bool, setting: Injuries) -> Fate:
    if won:
        return Fate(replace(me.hero, xp=me.hero.xp + PITS_XP))
    injury = _pit_roll(dice)
    if injury is Injury.DEAD and Trait.EXTRA_TOUGH in traits_of(
        me.hero, me.warband_type, me.rules_version
    ):
        injury = _pit_roll(dice)
    fate = _suffer(dice, 0, Fate(me.hero), _softened(injury, setting), me, Duellist(_PIT_FIGHTER))
    if fate.status.gone:
        return fate
    return replace(fate, hero=_stripped(fate.hero, me, (Kind.WEAPON, Kind.ARMOUR)))


def _pit_roll(dice: Dice) -> Injury:
    """From 11 to 35."""
    rows = list(Injury)
    while rows.index(injury := dice.roll(0, _TABLE)) > rows.index(Injury.DEEP_WOUND):
        pass
    return injury


def slave_price(dice: Dice) -> int:
    return 5 * dice.roll(0, d6("slavers"))


_PIT_FIGHTER = Hero("Pit Fighters", Profile(4, 4, 3, 4, 4, 1, 4, 2, 7))

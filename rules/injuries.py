"""The Serious Injury table, the pits, and what drugs leave behind."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from rules import RULES_VERSION
from rules._reading import ALL_GEAR, WEAPONS_AND_ARMOUR, EntryKind
from rules.dice import Dice, Table, d3, d6, two_d6
from rules.hero import Hero, Profile
from rules.items import identify
from rules.lists import Word
from rules.readings import reading_of
from rules.terms import Duellist, Injuries
from rules.traits import Trait

PITS_PURSE = 50
PITS_XP = 2
CAPTIVITY_DAYS = 14

_SLAVE_GOLD_PER_PIP = 5
_PIT_FIGHTER = Hero("Pit Fighters", Profile(M=4, WS=4, BS=3, S=4, T=4, W=1, I=4, A=2, Ld=7))


class Status(StrEnum):
    """Where a warrior is."""

    ACTIVE = "active"
    ABSENT = "absent"
    CAPTIVE = "captive"
    PITS = "pits"
    DEAD = "dead"
    RETIRED = "retired"
    SOLD = "sold"
    HANDED_IN = "handed-in"

    @cached_property
    def gone(self) -> bool:
        """Whether he has left the warband for good."""
        return self in (Status.DEAD, Status.RETIRED, Status.SOLD, Status.HANDED_IN)


class Injury(StrEnum):
    """A row of the Serious Injury table."""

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


# Each row, under its highest D66.
_ROWS = {
    15: Injury.DEAD,
    21: Injury.MULTIPLE,
    22: Injury.LEG_WOUND,
    23: Injury.ARM_WOUND,
    24: Injury.MADNESS,
    25: Injury.SMASHED_LEG,
    26: Injury.CHEST_WOUND,
    31: Injury.BLINDED,
    32: Injury.OLD_WOUND,
    33: Injury.NERVOUS,
    34: Injury.HAND_INJURY,
    35: Injury.DEEP_WOUND,
    36: Injury.ROBBED,
    55: Injury.RECOVERY,
    56: Injury.ENMITY,
    61: Injury.CAPTURED,
    63: Injury.HARDENED,
    64: Injury.SCARS,
    65: Injury.PITS,
    66: Injury.AGAINST_THE_ODDS,
}
_NOT_IN_THE_PITS = tuple(injury for highest, injury in _ROWS.items() if highest > 35)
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
    """The row of the table for a roll such as 24."""
    return next(injury for highest, injury in _ROWS.items() if d66 <= highest)


_TABLE = Table("serious injury", lambda tens, units: injury_at(10 * tens + units), dice=2)


@dataclass(frozen=True)
class Fate:
    """A hero as a duel leaves him."""

    hero: Hero
    status: Status = Status.ACTIVE
    misses: int = 0
    """How many games he must sit out."""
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
    if injury is Injury.DEAD and setting is Injuries.NO_DEATH:
        return Injury.DEEP_WOUND
    return injury


def _roll_until_not(dice: Dice, side: int, barred: tuple[Injury, ...]) -> Injury:
    while True:
        injury = dice.roll(side, _TABLE)
        if injury not in barred:
            return injury


def serious_injury(
    dice: Dice, side: int, fate: Fate, me: Duellist, foe: Duellist, setting: Injuries
) -> Fate:
    """Roll for a hero whom `foe` took out of action, and add the result to his fate."""
    extra_tough = reading_of(me).has(Word.INJURY_REROLL)
    injury = first_roll(dice, side, extra_tough, setting)
    if injury is None:
        return fate
    return suffer(dice, side, fate, injury, me, foe)


def suffer(
    dice: Dice,
    side: int,
    fate: Fate,
    injury: Injury,
    me: Duellist,
    foe: Duellist,
    instead: Mapping[Injury, Injury] | None = None,
) -> Fate:
    """Add one row of the table to his fate, with any further rolls that it calls for.

    `instead` has the rows that his special rules turn into others.
    """
    if instead:
        injury = instead.get(injury, injury)
    hero = fate.hero
    status = fate.status
    misses = fate.misses
    fate = replace(fate, injuries=(*fate.injuries, injury))
    match injury:
        case Injury.MULTIPLE:
            # A club's rule that turned one of these into many again could go on for ever.
            among_many = {row: new for row, new in (instead or {}).items() if new is not injury}
            for _ in range(dice.roll(side, d6("injury count"))):
                another = _roll_until_not(dice, side, _NOT_AMONG_MANY)
                fate = suffer(dice, side, fate, another, me, foe, among_many)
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
        case Injury.BLINDED if injury in hero.items or injury in reading_of(me).names():
            status = Status.RETIRED
        case Injury.BLINDED:
            hero = hero.shifted(BS=-1).gaining(injury.value)
        case Injury.OLD_WOUND | Injury.HARDENED | Injury.SCARS:
            hero = hero.gaining(injury.value)
        case Injury.DEEP_WOUND:
            misses += dice.roll(side, d3("games missed"))
        case Injury.ROBBED:
            hero = _stripped(hero, me, ALL_GEAR)
        case Injury.ENMITY:
            hero = hero.gaining(f"Hates {_enemy(dice.roll(side, d6('enmity')), foe)}")
        case Injury.AGAINST_THE_ODDS:
            hero = replace(hero, xp=hero.xp + 1)
        case _ if injury in _LOSES_A_POINT:
            hero = hero.shifted(**{_LOSES_A_POINT[injury]: -1})
    return replace(fate, hero=hero, status=status, misses=misses)


def _enemy(die: int, foe: Duellist) -> str:
    """Whom Bitter Enmity makes him hate."""
    if not foe.warband:
        return foe.hero.name
    if die <= 3:
        return f"{foe.hero.name} of {foe.warband}"
    return {4: f"the leader of {foe.warband}", 5: foe.warband, 6: foe.warband_type}[die]


def _stripped(hero: Hero, me: Duellist, kinds: tuple[EntryKind, ...]) -> Hero:
    """Without his gear of these kinds. If he had an heirloom, it goes with the rest."""
    reading = reading_of(me)
    prices = {entry.text: entry.price for entry in reading.entries if entry.kind in kinds}
    gear = [text for text in hero.items if text in prices]
    hero = _without(hero, gear, worth=sum(prices[text] for text in gear))
    if Trait.INHERITANCE in reading.names():
        return hero.gaining(Trait.HEIRLOOM_LOST.value)
    return hero


def _after_a_dose(hero: Hero, me: Duellist, drug: Trait) -> Hero:
    """Without one dose of a drug that he owns."""
    drugs = (entry for entry in reading_of(me).entries if entry.kind is EntryKind.DRUG)
    dose = next(entry for entry in drugs if entry.name == drug)
    return _without(hero, [dose.text], worth=dose.price)


def _without(hero: Hero, gear: list[str], worth: int) -> Hero:
    if hero.cost is not None:  # it covered the gear
        hero = replace(hero, cost=max(1, hero.cost - worth))
    return hero.losing(gear)


def without_gear(hero: Hero, gear: list[str], version: int = RULES_VERSION) -> Hero:
    """Without these things. A cost that his roster states falls by their price."""
    return _without(hero, gear, worth=sum(identify(text, version).price for text in gear))


def use_dose(hero: Hero, drug: Trait) -> Hero:
    """Without one dose of this drug, if he has any."""
    doses = [text for text in hero.items if identify(text).trait is drug]
    return without_gear(hero, doses[:1])


def side_effect(dice: Dice, side: int, hero: Hero, drug: Trait) -> Hero:
    """Roll for what a drug leaves behind, once the duel is over."""
    if drug is Trait.MAD_CAP:
        return hero.gaining("Stupidity") if dice.roll(side, d6("after mad cap")) == 1 else hero
    if drug is Trait.MANDRAKE_ROOT:
        return hero.shifted(T=-1) if dice.roll(side, two_d6("after mandrake")) <= 3 else hero
    total = dice.roll(side, two_d6("after shade"))
    if total <= 3:
        return hero.gaining("Addicted to Crimson Shade")
    return hero.shifted(I=1) if total == 12 else hero


def pit_fight(dice: Dice, me: Duellist, won: bool, setting: Injuries) -> Fate:
    """What comes of a fight in the pits. A loser rolls from 11 to 35, and is thrown out unarmed."""
    if won:
        return Fate(replace(me.hero, xp=me.hero.xp + PITS_XP))
    injury = _roll_until_not(dice, 0, _NOT_IN_THE_PITS)
    if injury is Injury.DEAD and reading_of(me).has(Word.INJURY_REROLL):
        injury = _roll_until_not(dice, 0, _NOT_IN_THE_PITS)
    injury = _softened(injury, setting)
    fate = suffer(dice, 0, Fate(me.hero), injury, me=me, foe=Duellist(_PIT_FIGHTER))
    if fate.status.gone:
        return fate
    return replace(fate, hero=_stripped(fate.hero, me, WEAPONS_AND_ARMOUR))


def slave_price(dice: Dice) -> int:
    """The gold that a captive is sold for."""
    return _SLAVE_GOLD_PER_PIP * dice.roll(0, d6("slavers"))

"""The vocabulary in which a list says what a special rule does."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Step(StrEnum):
    """Where a rule matters, and so where a player is reminded of it."""

    DUEL = auto()
    MUSTER = auto()
    BEFORE_BATTLE = auto()
    BATTLE = auto()
    """At the table, where the bot has no part."""
    INJURIES = auto()
    EXPERIENCE = auto()
    ADVANCES = auto()
    EXPLORATION = auto()
    INCOME = auto()
    TRADING = auto()
    SUCCESSION = auto()
    WATCH = auto()


class Word(StrEnum):
    """What an effect does. `_vocabulary.py` says which figures each word takes, and their sense."""

    # In a duel
    FEAR = auto()
    IMMUNE = auto()
    UNLIVING = auto()
    HATES = auto()
    BARS = auto()
    TO_HIT = auto()
    FOE_TO_HIT = auto()
    LARGE = auto()
    EXTRA_ATTACK = auto()
    SAVE_BONUS = auto()
    SAVE_FLOOR = auto()
    INJURY_AS = auto()
    FOE_INJURY_AS = auto()
    STUN_SAVE = auto()
    STAT = auto()
    PARRY = auto()
    LD_TESTS = auto()
    REROLL_MISS = auto()
    INJURY_BANDS = auto()
    FOE_ATTACKS = auto()
    RANGE = auto()
    WARD = auto()
    WOUND_ON = auto()
    FOE_STRENGTH = auto()
    PIERCE = auto()
    FRENZY = auto()
    INJURY_BONUS = auto()
    CRIT_BONUS = auto()
    AUTO_HIT = auto()
    STRIKE_FIRST = auto()
    STUPIDITY = auto()
    REGENERATION = auto()
    BLACK_HUNGER = auto()
    DRUNKEN = auto()
    INFECTS = auto()
    WIZARD = auto()
    PRIEST = auto()

    # At the muster
    GAIN_SKILL = auto()
    PICK_SKILL = auto()
    GAIN_LIST = auto()
    AS_CLASS = auto()
    AS_RACE = auto()
    CASTER = auto()
    PRICE = auto()
    ANY_GEAR = auto()
    NEEDS = auto()
    AT_MOST = auto()
    NO_LIMIT = auto()
    HIRES_AS = auto()
    MAY_BUY = auto()
    SIZE = auto()
    SIZE_COUNTS = auto()
    ANY_GROUP_SIZE = auto()
    NEVER_LEADER = auto()
    HEIR = auto()
    HEIR_CASTS = auto()
    REHIRE_LEADER = auto()

    # After a battle
    TALENT = auto()
    TALENT_ONLY = auto()
    TALENT_NOT = auto()
    RARITY = auto()
    EXPLORE_REROLL = auto()
    EXPLORE_NUDGE = auto()
    EXPLORE_PICK = auto()
    EXPLORE_DICE = auto()
    SHARDS = auto()
    NO_SEARCH = auto()
    INJURY_REROLL = auto()
    INJURY_RESULT = auto()
    CAPTIVE = auto()
    LOST_ON = auto()
    UPKEEP = auto()
    INCOME_COUNTS = auto()
    INCOME_COLUMN = auto()
    NO_XP = auto()
    HALF_RATE = auto()


class When(StrEnum):
    """A condition on an effect. An effect acts only while all of its conditions hold."""

    # In a duel
    SWORD = auto()
    PISTOL = auto()
    TURN1 = auto()
    OWN_TURN = auto()
    SHIELD = auto()
    STANDING = auto()
    NO_WEAPONS = auto()
    FOE_STRONGER = auto()
    FOE_DOWN = auto()
    FOE_FAILS_LD = auto()
    PER_HIT = auto()
    WHEN_WOUNDED = auto()

    # Outside one
    FOUNDING = auto()
    HIRING = auto()
    ONCE = auto()
    SEARCHING = auto()
    """He was not taken out of action, so he explores."""
    FIRE = auto()
    """Fire took him out of action."""
    COMPANION_UP = auto()
    """The warrior whom `having` names was not taken out of action."""


@dataclass(frozen=True)
class Throw:
    """Dice as the rulebook writes them: `3D6`, `D6x25` or `D3+1`."""

    count: int
    sides: int = 6
    times: int = 1
    plus: int = 0

    def __str__(self) -> str:
        written = f"D{self.sides}" if self.count == 1 else f"{self.count}D{self.sides}"
        if self.times != 1:
            written += f"x{self.times}"
        if self.plus:
            written += f"{self.plus:+}"
        return written


@dataclass(frozen=True)
class Effect:
    """One thing that a rule does: a word, its figures, and the conditions on it."""

    word: Word
    n: int = 0
    what: tuple[str, ...] = ()
    becomes: str = ""
    strength: int | None = None
    """None for his own."""
    stunned_from: int = 0
    out_from: int = 0
    least: int = 0
    most: int | None = None
    dice: Throw | None = None
    stats: tuple[tuple[str, int], ...] = ()
    options: tuple[str, ...] = ()
    replaces: str = ""
    """The name of a rule whose effect of the same word gives way to this one."""

    when: tuple[When, ...] = ()
    vs: tuple[str, ...] = ()
    """Only against a foe who is any one of these."""
    not_vs: tuple[str, ...] = ()
    having: tuple[str, ...] = ()
    """Only if his roster has each of these entries, or his warband a warrior of that class."""
    items: tuple[str, ...] = ()
    """Only for these items."""
    not_items: tuple[str, ...] = ()

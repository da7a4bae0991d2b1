"""What the lists say of one duellist, as data that his duel can keep.

A `Reading` is everything that a duel needs from the lists. It is stored with the duel's terms and
written into its record, so the duel replays without the lists, and editing one cannot change it.
These are stored as JSON arrays: add a field only at the end, with a default.
"""

from collections.abc import Iterator, Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from rules.hero import Profile
from rules.lists import When, Word
from rules.traits import Trait

FIRST_VERSION_WITH_LISTS = 3

PASSING = frozenset({When.TURN1, When.OWN_TURN, When.STANDING, When.FOE_DOWN, When.FOE_FAILS_LD})
"""The conditions that come and go from turn to turn. Any other holds for a whole duel or not."""


class DuelEffect(NamedTuple):
    """An `Effect` of `rules.lists`, less what was settled when the roster was read."""

    word: Word
    n: int = 0
    what: tuple[str, ...] = ()
    becomes: str = ""
    strength: int | None = None
    stunned_from: int = 0
    out_from: int = 0
    stats: tuple[tuple[str, int], ...] = ()
    options: tuple[str, ...] = ()
    when: tuple[When, ...] = ()
    vs: tuple[str, ...] = ()
    not_vs: tuple[str, ...] = ()


class EntryKind(StrEnum):
    """What the judge takes an entry for."""

    RULE = auto()
    """A skill, mutation, old injury or special rule."""
    MAGIC = auto()
    WEAPON = auto()
    SUIT = auto()
    LEATHERS = auto()
    """A suit to which a shield adds nothing."""
    SHIELD = auto()
    BUCKLER = auto()
    HELMET = auto()
    OTHER_ARMOUR = auto()
    DRUG = auto()
    UNFAIR_GEAR = auto()
    OTHER_GEAR = auto()
    UNKNOWN = auto()


SUITS = (EntryKind.SUIT, EntryKind.LEATHERS)
WORN = (*SUITS, EntryKind.SHIELD, EntryKind.BUCKLER, EntryKind.HELMET)
WEAPONS_AND_ARMOUR = (EntryKind.WEAPON, *WORN, EntryKind.OTHER_ARMOUR)
ALL_GEAR = (*WEAPONS_AND_ARMOUR, EntryKind.DRUG, EntryKind.UNFAIR_GEAR, EntryKind.OTHER_GEAR)


class Entry(NamedTuple):
    """One thing on his roster, or one rule that his class or list gives him."""

    text: str
    """As his roster spells it."""
    kind: EntryKind
    proper_name: str = ""
    """Where the lists call it something else."""
    price: int = 0
    save: int | None = None
    """The save that it gives by itself."""
    effects: tuple[DuelEffect, ...] = ()
    reminder: str = ""
    """What it does to a duel that its effects do not say."""

    @property
    def name(self) -> str:
        return self.proper_name or self.text


class Reading(NamedTuple):
    """His roster's entries in their order, then the rules that he has without its saying so."""

    entries: tuple[Entry, ...]
    counts_as: tuple[str, ...]
    """The peoples and kinds of warrior that he belongs to."""

    def effects(self, word: Word) -> Iterator[DuelEffect]:
        """His rules' effects of one word. Gear is left out, since he may not get to use it."""
        for entry in self.entries:
            if entry.kind is EntryKind.RULE:
                yield from (effect for effect in entry.effects if effect.word is word)

    def has(self, word: Word, what: str | None = None) -> bool:
        """Whether a rule of his has this effect, as in `has(Word.BARS, "helmet")`."""
        return any(what is None or what in effect.what for effect in self.effects(word))

    def in_a_fight(self) -> object:
        """Equal for two readings that fight alike, whatever their order, prices and wording."""
        acting = {
            (entry.name, entry.kind, entry.save, entry.effects)
            for entry in self.entries
            if entry.effects or entry.save
        }
        return acting, set(self.counts_as)

    def names(self) -> set[str]:
        """The proper name of each entry."""
        return {entry.name for entry in self.entries}


# The lists leave the three drugs to the duel, since it also rolls what they leave behind.
DRUG_EFFECTS = {
    Trait.CRIMSON_SHADE: (DuelEffect(Word.STAT, stats=(("S", 1),), options=("d3_initiative",)),),
    Trait.MAD_CAP: (DuelEffect(Word.FRENZY),),
    Trait.MANDRAKE_ROOT: (
        DuelEffect(Word.STAT, stats=(("T", 1),)),
        DuelEffect(Word.INJURY_AS, what=("stunned",), becomes="down"),
    ),
}


def gains_not_shown(
    gains: Mapping[str, int], profile: Profile, born: Profile
) -> tuple[DuelEffect, ...]:
    """The effect, if any is needed, that adds what a profile is too low to hold already.

    A profile should include what his mutations have added, but a hero line may leave that out.
    `born` is the profile of his class.
    """
    missing = []
    for stat, gain in gains.items():
        shown = max(0, getattr(profile, stat) - getattr(born, stat))
        if gain > shown:
            missing.append((stat, gain - shown))
    if not missing:
        return ()
    return (DuelEffect(Word.STAT, stats=tuple(missing)),)

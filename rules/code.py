"""The code of honour: what a hero may bring to the duel, and what the judge sets aside."""

from dataclasses import dataclass
from functools import lru_cache

from rules import _old_rules
from rules._reading import (
    FIRST_VERSION_WITH_LISTS,
    SUITS,
    WORN,
    DuelEffect,
    Entry,
    EntryKind,
    Reading,
)
from rules.lists import When, Word
from rules.psychology import _is_aimed_at, unliving
from rules.readings import reading_of
from rules.terms import Breach, Duellist, Terms, Weapon
from rules.traits import DRUGS, Trait

_LEATHER_SAVE = 6  # a suit with a better save is metal
# Far above any printed list. They keep a club's own from making a duel, or its odds, endless.
_MOST_EXTRA_ATTACKS = 10
_MOST_EFFECTS = 50
# Each pistol is fired from its full range, so as many inches again bring the foe within half.
_RANGES = {Weapon.PISTOL: 6, Weapon.DUELLING_PISTOL: 10}

_NEVER_ALLOWED = (EntryKind.WEAPON, EntryKind.OTHER_ARMOUR, EntryKind.UNFAIR_GEAR, EntryKind.MAGIC)
_PSYCHOLOGY = (Word.FRENZY, Word.HATES, Word.STUPIDITY, Word.DRUNKEN)
_OUTSIDE_THE_FIGHT = (Word.FEAR, Word.UNLIVING)
_PISTOLS_ONLY = (Word.RANGE, Word.LARGE)
_SWORDS_ONLY = (
    Word.AUTO_HIT,
    Word.BLACK_HUNGER,
    Word.EXTRA_ATTACK,
    Word.FOE_ATTACKS,
    Word.FRENZY,
    Word.HATES,
    Word.INFECTS,
    Word.PARRY,
    Word.STUN_SAVE,
)


@dataclass(frozen=True)
class Kit:
    """A hero's entries, sorted by the judge for one duel. Each is as his roster spells it."""

    traits: tuple[Trait, ...]
    """Kept for compatibility: the trait of each counted entry that has one."""
    breaches: tuple[Breach, ...]
    counted: tuple[str, ...]
    no_effect: tuple[str, ...]
    unknown: tuple[str, ...]
    set_aside: tuple[str, ...]
    reminders: tuple[tuple[str, str], ...] = ()
    """Each entry that bears on a duel in a way that the judge does not roll, and what it does."""
    in_force: tuple[Entry, ...] = ()
    """The counted entries, each with only the effects that can act in this duel."""


def possible_breaches(duellist: Duellist) -> tuple[Breach, ...]:
    """The ways in which he is able to break the code."""
    reading = reading_of(duellist)
    possible = []
    if any(map(_is_metal, _suits(reading))):
        possible.append(Breach.ARMOUR)
    # A hand that can hold no shield can hold no second blade either.
    if not reading.has(Word.BARS, "weapons") and not reading.has(Word.BARS, "shield"):
        possible.append(Breach.SECOND_BLADE)
    return tuple(possible)


def doses(duellist: Duellist) -> tuple[Trait, ...]:
    """The drugs he owns that he may take, and that would work on him."""
    reading = reading_of(duellist)
    if unliving(duellist) or reading.has(Word.BARS, "drugs"):
        return ()
    owned = {entry.name for entry in reading.entries if entry.kind is EntryKind.DRUG}
    return tuple(drug for drug in DRUGS if drug.value in owned)


def taken(duellist: Duellist) -> tuple[Trait, ...]:
    """The drugs that he takes for this duel."""
    return tuple(drug for drug in doses(duellist) if drug in duellist.drugs)


@lru_cache(maxsize=256)
def inspect(terms: Terms, side: int) -> Kit:
    """Sort one hero's entries by what they do in this duel."""
    me = terms.side(side)
    inspection = _Inspection(terms, side)
    in_force: list[Entry] = []
    no_effect = []
    unknown = []
    set_aside = []
    reminders = {}
    for entry in reading_of(me).entries:
        if entry.kind is EntryKind.UNKNOWN:
            unknown.append(entry.text)
        elif not inspection.allows(entry):
            set_aside.append(entry.text)
        else:
            acting = entry._replace(effects=inspection.effects_of(entry))
            too_much = _past_a_limit([*in_force, acting], me.rules_version)
            if reminder := too_much or entry.reminder:
                reminders[entry.text] = reminder
            if (acting.effects or acting.save) and not too_much:
                in_force.append(acting)
            elif not reminder:
                no_effect.append(entry.text)

    counted = tuple(entry.text for entry in in_force)
    return Kit(
        traits=_old_rules.traits_among(counted, me.rules_version),
        breaches=inspection.breaches,
        counted=counted,
        no_effect=tuple(no_effect),
        unknown=tuple(unknown),
        set_aside=tuple(set_aside),
        reminders=tuple(reminders.items()),
        in_force=tuple(in_force),
    )


def _past_a_limit(entries: list[Entry], version: int) -> str | None:
    """Why one hero cannot use all of these entries, if he cannot."""
    if version < FIRST_VERSION_WITH_LISTS:  # kept for compatibility
        return None
    words = [effect.word for entry in entries for effect in entry.effects]
    if words.count(Word.EXTRA_ATTACK) > _MOST_EXTRA_ATTACKS:
        return f"No hero makes more than {_MOST_EXTRA_ATTACKS} extra attacks."
    if len(words) > _MOST_EFFECTS:
        return f"No hero uses more than {_MOST_EFFECTS} effects in a duel."
    return None


class _Inspection:
    """What the terms of a duel allow one of its heroes, and which of his effects can act in it."""

    def __init__(self, terms: Terms, side: int) -> None:
        self._terms = terms
        self._me = terms.side(side)
        self._foe = terms.side(1 - side)
        self._reading = reading_of(self._me)
        self._swords = terms.weapon is Weapon.SWORD
        self.breaches = tuple(
            breach
            for breach in possible_breaches(self._me)
            if breach in self._me.breaches and (self._swords or breach is Breach.ARMOUR)
        )
        self._worn = [piece for piece in (self._suit(), self._guard(), self._helmet()) if piece]

    def _suit(self) -> Entry | None:
        suits = _suits(self._reading)
        if Breach.ARMOUR not in self.breaches:
            suits = [suit for suit in suits if not _is_metal(suit)]
        # Of two with one save, the one that a shield improves.
        return min(
            suits, key=lambda suit: (suit.save, suit.kind is EntryKind.LEATHERS), default=None
        )

    def _guard(self) -> Entry | None:
        hand_is_full = Breach.SECOND_BLADE in self.breaches or self._reading.has(
            Word.BARS, "shield"
        )
        if hand_is_full or not self._terms.shields:
            return None
        return self._best(EntryKind.SHIELD) or self._best(EntryKind.BUCKLER)

    def _helmet(self) -> Entry | None:
        if not self._terms.helmets or self._reading.has(Word.BARS, "helmet"):
            return None
        return self._best(EntryKind.HELMET)

    def _best(self, kind: EntryKind) -> Entry | None:
        owned = [entry for entry in self._reading.entries if entry.kind is kind and entry.effects]
        return max(owned, key=_protection, default=None)

    def _wears(self, kind: EntryKind) -> bool:
        return any(piece.kind is kind for piece in self._worn)

    def allows(self, entry: Entry) -> bool:
        """False for what the judge sets aside."""
        if entry.kind in WORN:
            return any(piece.name == entry.name for piece in self._worn)
        return entry.kind not in _NEVER_ALLOWED

    def effects_of(self, entry: Entry) -> tuple[DuelEffect, ...]:
        """Those of an allowed entry's effects that can act at some time in this duel."""
        if entry.kind is EntryKind.DRUG and entry.name not in taken(self._me):
            return ()
        effects = tuple(filter(self._can_act, entry.effects))
        if entry.kind is EntryKind.SHIELD and self._wears(EntryKind.LEATHERS):
            return tuple(effect for effect in effects if effect.word is not Word.SAVE_BONUS)
        return effects

    def _can_act(self, effect: DuelEffect) -> bool:
        if effect.word in _PSYCHOLOGY and self._reading.has(Word.IMMUNE, "psychology"):
            return False
        return (
            self._bears_on_the_weapon(effect)
            and all(map(self._can_hold, effect.when))
            and _is_aimed_at(effect, self._me, self._foe)
        )

    def _bears_on_the_weapon(self, effect: DuelEffect) -> bool:
        if effect.word is Word.BARS:  # the others only decide what he may bring
            return self._swords and "weapons" in effect.what
        if effect.word is Word.IMMUNE:
            return "psychology" in effect.what or (self._swords and "poison" in effect.what)
        if effect.word in _OUTSIDE_THE_FIGHT:
            return False
        if self._swords:
            return effect.word not in _PISTOLS_ONLY
        if effect.word is Word.RANGE:
            return "any" in effect.options or self._extra_range() >= _RANGES[self._terms.weapon]
        return effect.word not in _SWORDS_ONLY

    def _extra_range(self) -> int:
        return sum(
            effect.n
            for entry in self._reading.entries
            for effect in entry.effects
            if effect.word is Word.RANGE and self.allows(entry)
        )

    def _can_hold(self, condition: When) -> bool:
        match condition:
            case When.SWORD | When.FOE_DOWN:
                return self._swords
            case When.PISTOL:
                return not self._swords
            case When.SHIELD:
                return self._wears(EntryKind.SHIELD)
            case When.NO_WEAPONS:
                return self._reading.has(Word.BARS, "weapons")
            case When.FOE_STRONGER:
                return self._foe.hero.profile.S > self._me.hero.profile.S
        return True


def _protection(piece: Entry) -> int:
    """Higher for the better of two shields, or of two helmets."""
    bonus = sum(effect.n for effect in piece.effects if effect.word is Word.SAVE_BONUS)
    needed = sum(effect.n for effect in piece.effects if effect.word is Word.STUN_SAVE)
    return bonus - needed


def _suits(reading: Reading) -> list[Entry]:
    """The suits of armour that he owns and may wear."""
    if reading.has(Word.BARS, "armour"):
        return []
    return [entry for entry in reading.entries if entry.kind in SUITS and entry.save]


def _is_metal(suit: Entry) -> bool:
    return suit.save is not None and suit.save < _LEATHER_SAVE


def unsettling(trait: Trait) -> bool:
    """Kept for compatibility: whether being Immune to Psychology cancels this trait."""
    (entry,) = _old_rules.entries_for([trait])
    return any(effect.word in _PSYCHOLOGY for effect in entry.effects)

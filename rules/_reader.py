"""Reads a duellist's roster against the lists, for rules version 3 and later.

Whatever depends on him alone is settled here: which rule an entry names, effects that need another
entry or replace one, and gains that his profile already shows.
"""

import re
from collections import Counter
from typing import NamedTuple

from rules import _old_rules
from rules._old_lists.items import identify
from rules._reading import (
    DRUG_EFFECTS,
    PASSING,
    DuelEffect,
    Entry,
    EntryKind,
    Reading,
    gains_not_shown,
)
from rules.catalogue import PLAIN_CAPTAIN
from rules.hero import Hero
from rules.lists import (
    DUEL_WORDS,
    PEOPLES,
    Catalogue,
    Effect,
    Gear,
    ItemKind,
    Mutation,
    Rule,
    Spell,
    Step,
    When,
    Word,
    born_with,
    peoples_of,
)
from rules.names import singular, stem, words
from rules.traits import DRUGS, Trait

_COUNTS_AS = re.compile(r"(?:^|\()counts? as ([^()]+)", re.I)
_BETWEEN_PEOPLES = re.compile(r",|/|&| and | or ")
# What players call a kind of foe, by stem, where the lists have another word for it.
_OTHER_WORDS = {
    "men": "human",
    "goblin": "orc",
    "greenskin": "orc",
    "stuntie": "dwarf",
    "spellcaster": "wizard",
    "caster": "wizard",
}
_MERCENARIES = "mercenaries"
_KINDS_OF_FOE = {stem(kind): kind for kind in (*PEOPLES, "wizard", _MERCENARIES)} | _OTHER_WORDS

_MAGIC = (Word.WIZARD, Word.PRIEST)
_ACTS_IN_A_DUEL = (DUEL_WORDS | {Word.INJURY_REROLL}).difference(_MAGIC)
# These say what he is, and so take no condition of the duel's.
_HIS_NATURE = (Word.BARS, Word.UNLIVING, Word.INJURY_REROLL)
_FOR_EACH_COPY = (Word.EXTRA_ATTACK, Word.FOE_ATTACKS)


class _Named(NamedTuple):
    """An entry's text, and what the lists have under that name."""

    text: str
    meaning: Rule | Gear | Spell


def read(hero: Hero, warband_type: str, catalogue: Catalogue) -> Reading:
    """What these lists make of a hero of this warband."""
    return _Reader(hero, warband_type, catalogue).reading()


class _Reader:
    def __init__(self, hero: Hero, warband_type: str, catalogue: Catalogue) -> None:
        self._hero = hero
        self._type = warband_type
        self._catalogue = catalogue
        self._born = born_with(hero, warband_type, catalogue)

        self._found = [self._look_up(text) for text in hero.items]
        self._listed = len(self._found)
        for rule in (*self._born, *self._skills_gained()):
            if stem(rule.name) not in self._names():
                self._found.append(_Named(rule.name, rule))

    def _names(self) -> set[str]:
        return {
            stem(found.name if isinstance(found, Entry) else found.meaning.name)
            for found in self._found
        }

    def _rules(self) -> list[Rule]:
        meanings = (found.meaning for found in self._found if isinstance(found, _Named))
        return [meaning for meaning in meanings if isinstance(meaning, Rule)]

    def _effects(self, word: Word) -> list[Effect]:
        return [effect for rule in self._rules() for effect in rule.effects if effect.word is word]

    def _skills_gained(self) -> list[Rule]:
        names = [name for effect in self._effects(Word.GAIN_SKILL) for name in effect.what]
        return [skill for name in names if (skill := self._catalogue.skill(name, self._type))]

    def reading(self) -> Reading:
        entries: list[Entry] = []
        for position, found in enumerate(self._found):
            entry = found if isinstance(found, Entry) else self._entry(found)
            if any(earlier.name == entry.name for earlier in entries):
                entry = _as_a_second_copy(entry, found)
            on_his_roster = position < self._listed
            if on_his_roster or entry.effects or entry.reminder or entry.name == Trait.INHERITANCE:
                entries.append(self._as_stored(entry))
        return Reading(tuple(self._with_gains_not_shown(entries)), self._counts_as())

    def _as_stored(self, entry: Entry) -> Entry:
        """Without what a duel never needs. A price matters only where his roster states a cost."""
        if entry.proper_name == entry.text:
            entry = entry._replace(proper_name="")
        if self._hero.cost is None:
            entry = entry._replace(price=0)
        return entry

    # What a text names

    def _look_up(self, text: str) -> _Named | Entry:
        for rule in self._born:
            if stem(text) in map(stem, (rule.name, *rule.aliases)):
                return _Named(text, rule)
        if other := _COUNTS_AS.search(text):
            meant = self._look_up(other[1])
            if isinstance(meant, _Named) or meant.kind is not EntryKind.UNKNOWN:
                return meant._replace(text=text)

        item = identify(text)
        if item.trait is Trait.HATRED:
            return Entry(text, EntryKind.RULE, effects=(self._hatred(item.hated),))
        # Outside a list, scales give the save that the entry states, or that his class suggests.
        own_scales = item.trait is Trait.SCALY_SKIN and not self._catalogue.list_named(self._type)
        if not item.figure and not own_scales:
            for name in dict.fromkeys((text, item.name)):
                if meaning := self._catalogue.entry(name, self._type, self._hero.unit):
                    return _Named(text, meaning)
        # `Save 5+`, `Extra attack S4`, an old injury or a brace of pistols; or else it is unknown.
        return _old_rules.read_alone(text, self._hero)

    def _hatred(self, written: str) -> DuelEffect:
        """Of whomever a roster names: heroes, warbands, types of warband or peoples."""
        if not written:
            return DuelEffect(Word.HATES)
        # A name may hold an "and" of its own, so only peoples and types are split there.
        names = [_tidy(part) for part in (written, *written.split(","))]
        parts = [*names, *map(_tidy, _BETWEEN_PEOPLES.split(written))]
        hated = [*names, *filter(None, map(self._kind_of_foe, dict.fromkeys(parts)))]
        return DuelEffect(Word.HATES, what=tuple(dict.fromkeys(hated)))

    def _kind_of_foe(self, name: str) -> str | None:
        name = name.strip("() ")
        kind = _KINDS_OF_FOE.get(stem(name)) or _KINDS_OF_FOE.get(stem(singular(name)))
        if kind:
            return kind
        warband_list = self._catalogue.list_named(name)
        return warband_list.name if warband_list else None

    # What it does

    def _entry(self, found: _Named) -> Entry:
        text, meaning = found
        if isinstance(meaning, Spell):
            return Entry(text, EntryKind.MAGIC, meaning.name)
        effects, complete = self._duel_effects(meaning)
        if isinstance(meaning, Gear):
            entry = self._gear(text, meaning, effects)
            needs_reminder = not complete
        else:
            casts = any(effect.word in _MAGIC for effect in meaning.effects)
            kind = EntryKind.MAGIC if casts and not effects else EntryKind.RULE
            entry = Entry(text, kind, meaning.name, effects=effects)
            needs_reminder = not complete or _says_more(meaning, text in self._hero.items)
        if needs_reminder:
            return entry._replace(reminder=meaning.text)
        return entry

    def _duel_effects(self, owner: Rule | Gear) -> tuple[tuple[DuelEffect, ...], bool]:
        """Those of its effects that a duel applies, and whether that is all that bear on one."""
        effects = []
        complete = True
        for effect in owner.effects:
            if effect.word is Word.INJURY_RESULT:
                complete = False
            if effect.word not in _ACTS_IN_A_DUEL or "in_profile" in effect.options:
                continue
            if not _can_be_applied(effect) or self._needs_a_comrade(effect):
                complete = False
            elif self._has_all(effect.having) and not self._is_replaced(effect, owner):
                effects.append(_for_a_duel(effect))
        return tuple(effects), complete

    def _has_all(self, names: tuple[str, ...]) -> bool:
        return self._names().issuperset(map(stem, names))

    def _needs_a_comrade(self, effect: Effect) -> bool:
        """A duel knows nothing of the rest of his warband."""
        lacking = [name for name in effect.having if not self._has_all((name,))]
        return any(self._catalogue.class_named(name, self._type) for name in lacking)

    def _is_replaced(self, effect: Effect, owner: Rule | Gear) -> bool:
        rivals = (other for other in self._effects(effect.word) if other is not effect)
        return any(stem(other.replaces) == stem(owner.name) for other in rivals)

    def _gear(self, text: str, gear: Gear, effects: tuple[DuelEffect, ...]) -> Entry:
        kind = _kind_of_gear(gear)
        if kind is EntryKind.DRUG:
            effects = DRUG_EFFECTS[Trait(gear.name)]
        if kind is EntryKind.SHIELD:
            effects = (DuelEffect(Word.SAVE_BONUS, gear.shield), *effects)
        price = self._catalogue.club_price(gear.name)
        if price is None:
            price = gear.price.gold if gear.price else 0
        return Entry(text, kind, gear.name, price=price, save=gear.save, effects=effects)

    def _with_gains_not_shown(self, entries: list[Entry]) -> list[Entry]:
        """What his profile lacks of his mutations' gains goes to the first of them."""
        gains: Counter[str] = Counter()
        givers = []
        for rule in self._rules():
            for effect in rule.effects:
                if isinstance(rule, Mutation) and "in_profile" in effect.options:
                    raised = {stat: n for stat, n in effect.stats if n > 0 and stat != "M"}
                    if raised and rule.name not in givers:
                        gains.update(raised)
                        givers.append(rule.name)
        if not givers:
            return entries

        found = self._catalogue.find_class(self._hero.unit, self._type)
        born = found[1].profile if found else PLAIN_CAPTAIN.profile
        missing = gains_not_shown(gains, self._hero.profile, born)
        for position, entry in enumerate(entries):
            if entry.name == givers[0]:
                entries[position] = entry._replace(effects=entry.effects + missing)
                break
        return entries

    # What he is

    def _counts_as(self) -> tuple[str, ...]:
        kinds = sorted(peoples_of(self._hero, self._type, self._catalogue))
        if self._is_wizard():
            kinds.append("wizard")
        warband_list = self._catalogue.list_named(self._type)
        if not self._type and (found := self._catalogue.find_class(self._hero.unit)):
            warband_list = found[0]
        if warband_list and warband_list.name != self._type:  # which he answers to anyway
            kinds.append(warband_list.name)
        if _MERCENARIES in words(warband_list.name if warband_list else self._type):
            kinds.append(_MERCENARIES)
        return tuple(kinds)

    def _is_wizard(self) -> bool:
        """By a rule that says so, or by one that lets him learn magic once he has its means."""
        if self._effects(Word.WIZARD):
            return True
        meanings = (found.meaning for found in self._found if isinstance(found, _Named))
        has_a_spell = any(isinstance(meaning, Spell) for meaning in meanings)
        for effect in self._effects(Word.CASTER):
            lores = (self._catalogue.lore(name, self._type) for name in effect.what)
            is_magic = any(lore and lore.kind == "magic" for lore in lores)
            if is_magic and (has_a_spell or self._has_all(effect.having)):
                return True
        return False


def _tidy(hated: str) -> str:
    return hated.strip().removeprefix("all ")


def _as_a_second_copy(entry: Entry, found: _Named | Entry) -> Entry:
    """A second claw, tentacle or spelt-out attack acts again. A second skill does not."""
    if isinstance(found, _Named) and not isinstance(found.meaning, Mutation):
        return entry._replace(effects=())
    return entry._replace(
        effects=tuple(each for each in entry.effects if each.word in _FOR_EACH_COPY)
    )


def _says_more(rule: Rule, on_his_roster: bool) -> bool:
    """Whether its text bears on a duel, or on his injury after one, beyond what its effects say."""
    if not rule.remind:
        return False
    # A rule of the whole warband's at that step is about its battles and their captives.
    is_his_own = on_his_roster or bool(rule.who)
    return rule.step is Step.DUEL or (rule.step is Step.INJURIES and is_his_own)


def _can_be_applied(effect: Effect) -> bool:
    """False for a condition that makes no sense for this word, or that a duel cannot judge."""
    conditions = set(effect.when)
    has_foes = bool(effect.vs or effect.not_vs)
    if effect.word in _HIS_NATURE or (effect.word is Word.IMMUNE and effect.what != ("poison",)):
        return not conditions and not has_foes
    if effect.word is Word.FEAR:
        return not conditions and "fearsome" not in (*effect.vs, *effect.not_vs)
    if When.PER_HIT in conditions and effect.word is not Word.WARD:
        return False
    if When.WHEN_WOUNDED in conditions and effect.word is not Word.AUTO_HIT:
        return False
    # Wounds and Initiative are taken once, when the duel begins.
    fixed_at_the_start = any(stat in ("W", "I") for stat, _ in effect.stats)
    return not (fixed_at_the_start and conditions & PASSING)


def _for_a_duel(effect: Effect) -> DuelEffect:
    kept = DuelEffect(*(getattr(effect, field) for field in DuelEffect._fields))
    if effect.word is Word.HATES and "all" in effect.what:
        return kept._replace(what=(), options=("all",))
    return kept


def _kind_of_gear(gear: Gear) -> EntryKind:
    if gear.kind in (ItemKind.MELEE, ItemKind.MISSILE, ItemKind.KIT):
        return EntryKind.WEAPON
    if gear.name in DRUGS:
        return EntryKind.DRUG
    if gear.kind is ItemKind.ARMOUR:
        return _kind_of_armour(gear)
    # The judge knows what only three drugs leave behind, and so allows no other.
    if gear.unfair or gear.kind in (ItemKind.DRUG, ItemKind.POISON):
        return EntryKind.UNFAIR_GEAR
    return EntryKind.OTHER_GEAR


def _kind_of_armour(gear: Gear) -> EntryKind:
    does = {effect.word for effect in gear.effects}
    if gear.save:
        return EntryKind.LEATHERS if Word.BARS in does else EntryKind.SUIT
    if gear.shield:
        return EntryKind.SHIELD
    if Word.PARRY in does:
        return EntryKind.BUCKLER
    if Word.STUN_SAVE in does:
        return EntryKind.HELMET
    return EntryKind.OTHER_ARMOUR

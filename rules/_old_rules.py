"""KEPT FOR COMPATIBILITY: how rules versions 1 and 2 read a duellist.

Those versions knew a fixed set of `Trait`s and a table of 15 warbands, and their duels stored no
`Reading`. This module makes one, so that the engine fights them die for die as they were fought.
Nothing here may change what it returns.
"""

import re
from collections.abc import Iterable
from functools import cache

from rules._old_lists.catalogue import (
    entries,
    find_type,
    find_unit,
    traits_of,
    warband_types,
)
from rules._old_lists.items import identify
from rules._reading import DRUG_EFFECTS, DuelEffect, Entry, EntryKind, Reading, gains_not_shown
from rules._shapes import PLAIN_CAPTAIN, Item, Kind
from rules.hero import BEST_STAT, Hero
from rules.lists import When, Word
from rules.names import stem, words
from rules.traits import DRUGS, LEATHER_ARMOUR, METAL_ARMOUR, Trait

_POISON_PROOF = DuelEffect(Word.IMMUNE, what=("poison",))
_NO_SHIELD = DuelEffect(Word.BARS, what=("shield",))
_EFFECTS: dict[Trait, tuple[DuelEffect, ...]] = {
    Trait.STRIKE_TO_INJURE: (DuelEffect(Word.INJURY_BONUS, 1),),
    Trait.WEB_OF_STEEL: (DuelEffect(Word.CRIT_BONUS, 1),),
    Trait.STEP_ASIDE: (DuelEffect(Word.WARD, 5),),
    Trait.EAGLE_EYES: (DuelEffect(Word.RANGE, 6),),
    Trait.MIGHTY_BLOW: (DuelEffect(Word.STAT, stats=(("S", 1),)),),
    Trait.RESILIENT: (DuelEffect(Word.FOE_STRENGTH, -1),),
    Trait.JUMP_UP: (DuelEffect(Word.INJURY_AS, what=("down",), becomes="none"),),
    Trait.DODGE: (DuelEffect(Word.WARD, 5, when=(When.PER_HIT,)),),
    Trait.SIGN_OF_SIGMAR: (DuelEffect(Word.FOE_ATTACKS, -1, when=(When.TURN1,), vs=("unliving",)),),
    Trait.RIGHTEOUS_FURY: (
        DuelEffect(Word.HATES, what=("skaven", "undead", "chaos", "greenskins")),
    ),
    Trait.BLACK_HUNGER: (DuelEffect(Word.BLACK_HUNGER),),
    Trait.MASTER_OF_BLADES: (DuelEffect(Word.PARRY, what=("ties",)),),
    Trait.EXTRA_TOUGH: (DuelEffect(Word.INJURY_REROLL),),
    Trait.TRUE_GRIT: (DuelEffect(Word.INJURY_BANDS, stunned_from=4, out_from=6),),
    Trait.THICK_SKULL: (DuelEffect(Word.STUN_SAVE, 3),),
    Trait.MONSTER_SLAYER: (DuelEffect(Word.WOUND_ON, 4),),
    Trait.WELL_ARD: (DuelEffect(Word.SAVE_BONUS, 1),),
    Trait.EADBASHER: (DuelEffect(Word.FOE_INJURY_AS, what=("down",), becomes="stunned"),),
    Trait.FOUL_ODOUR: (DuelEffect(Word.FOE_TO_HIT, -1, vs=("living",)),),
    Trait.SHAGGY_HIDE: (DuelEffect(Word.SAVE_BONUS, 1),),
    Trait.MANHATER: (DuelEffect(Word.HATES, what=("humans",)),),
    Trait.CRUSHING_BLOW: (DuelEffect(Word.PARRY, what=("denied",)),),
    Trait.SHIELD_MASTER: (DuelEffect(Word.PARRY, what=("reroll",), when=(When.SHIELD,)),),
    Trait.HARD_TO_KILL: (DuelEffect(Word.INJURY_BANDS, stunned_from=3, out_from=6),),
    Trait.NO_PAIN: (DuelEffect(Word.INJURY_AS, what=("stunned",), becomes="down"),),
    Trait.IMMUNE_TO_POISON: (_POISON_PROOF,),
    Trait.IMMUNE_TO_PSYCHOLOGY: (DuelEffect(Word.IMMUNE, what=("psychology",)),),
    Trait.FRENZY: (DuelEffect(Word.FRENZY),),
    Trait.HATRED: (DuelEffect(Word.HATES),),
    Trait.BURN_THE_WITCH: (DuelEffect(Word.HATES, what=("spellcasters",)),),
    Trait.STUPIDITY: (DuelEffect(Word.STUPIDITY),),
    Trait.LARGE_TARGET: (DuelEffect(Word.LARGE),),
    Trait.BLESSED_SIGHT: (
        DuelEffect(Word.REROLL_MISS),
        DuelEffect(Word.LD_TESTS, what=("reroll",)),
    ),
    Trait.PERFECT_KILLER: (DuelEffect(Word.PIERCE, 1),),
    Trait.TRAMPLE: (DuelEffect(Word.EXTRA_ATTACK),),
    Trait.DRUNKEN: (DuelEffect(Word.DRUNKEN),),
    Trait.HEIRLOOM_LOST: (DuelEffect(Word.TO_HIT, -1), DuelEffect(Word.STAT, stats=(("Ld", -1),))),
    Trait.FANATICAL: (DuelEffect(Word.LD_TESTS, what=("pass",)),),
    Trait.NO_WEAPONS: (DuelEffect(Word.BARS, what=("weapons",)),),
    Trait.NO_MISSILES: (DuelEffect(Word.BARS, what=("missiles",)),),
    Trait.DRUGS_NO_EFFECT: (DuelEffect(Word.UNLIVING),),
    Trait.CAUSES_FEAR: (DuelEffect(Word.FEAR),),
    Trait.IMMUNE_TO_FEAR: (DuelEffect(Word.IMMUNE, what=("fear",)),),
    Trait.ARM_LOST: (_NO_SHIELD,),
    Trait.BITE: (DuelEffect(Word.EXTRA_ATTACK, options=("last",)),),
    Trait.COLD_BLOODED: (DuelEffect(Word.LD_TESTS, what=("3d6",)),),
    Trait.REGENERATION: (DuelEffect(Word.REGENERATION),),
    Trait.EXTRA_ARM: (DuelEffect(Word.EXTRA_ATTACK, when=(When.NO_WEAPONS,)),),
    Trait.GREAT_CLAW: (DuelEffect(Word.EXTRA_ATTACK, 1), _NO_SHIELD),
    Trait.TENTACLE: (DuelEffect(Word.FOE_ATTACKS, -1),),
    Trait.BLACKBLOOD: (DuelEffect(Word.AUTO_HIT, strength=3, when=(When.WHEN_WOUNDED,)),),
    Trait.SPINES: (DuelEffect(Word.AUTO_HIT, strength=1),),
    Trait.SCORPION_TAIL: (DuelEffect(Word.EXTRA_ATTACK, strength=5, options=("poison",)),),
    Trait.NURGLES_ROT: (_POISON_PROOF, DuelEffect(Word.INFECTS)),
    Trait.CLOUD_OF_FLIES: (DuelEffect(Word.FOE_TO_HIT, -1),),
    Trait.MARK_OF_NURGLE: (_POISON_PROOF,),
    Trait.SHIELD: (DuelEffect(Word.SAVE_BONUS, 1),),
    Trait.BUCKLER: (DuelEffect(Word.PARRY, what=("reroll",)),),
    Trait.HELMET: (DuelEffect(Word.STUN_SAVE, 4),),
    **DRUG_EFFECTS,
}
# Every copy of one of these counts. Of any other trait, only the last does.
_STACKING = (
    Trait.EXTRA_ARM,
    Trait.EXTRA_ATTACK,
    Trait.GREAT_CLAW,
    Trait.SCORPION_TAIL,
    Trait.TENTACLE,
    Trait.HATRED,
)
SECOND_BLADE = "Second blade"
ORDER_OF_ATTACKS = (
    Trait.EXTRA_ARM,
    Trait.EXTRA_ATTACK,
    SECOND_BLADE,
    Trait.TRAMPLE,
    Trait.GREAT_CLAW,
    Trait.SCORPION_TAIL,
    Trait.BITE,
)
"""Extra attacks were rolled in this order, whatever the roster's."""

_SUIT_SAVES = METAL_ARMOUR | LEATHER_ARMOUR
_KIND_OF_TRAIT = {
    **dict.fromkeys(_SUIT_SAVES, EntryKind.SUIT),
    **dict.fromkeys(DRUGS, EntryKind.DRUG),
    Trait.LEATHERS: EntryKind.LEATHERS,
    Trait.SHIELD: EntryKind.SHIELD,
    Trait.BUCKLER: EntryKind.BUCKLER,
    Trait.HELMET: EntryKind.HELMET,
    Trait.WIZARD: EntryKind.MAGIC,
    Trait.PRIEST: EntryKind.MAGIC,
}
_KIND_OF_ITEM = {
    Kind.SKILL: EntryKind.RULE,
    Kind.MUTATION: EntryKind.RULE,
    Kind.WEAPON: EntryKind.WEAPON,
    Kind.ARMOUR: EntryKind.OTHER_ARMOUR,
    Kind.UNFAIR_GEAR: EntryKind.UNFAIR_GEAR,
    Kind.OTHER_GEAR: EntryKind.OTHER_GEAR,
    Kind.UNKNOWN: EntryKind.UNKNOWN,
}

_HUMANS = ("humans", "men")
# By the key of a warband type. Any other listed type was human.
_PEOPLES = {
    "orcs": ("orcs", "goblins", "greenskins"),
    "skaven": ("skaven",),
    "undead": ("undead",),
    "dwarfs": ("dwarfs",),
    "possessed": ("possessed", "chaos"),
    "carnival": ("chaos",),
    "beastmen": ("beastmen", "chaos"),
}
# The type that the stem of a word in an unlisted type or class gave away, as in Black Orcs.
_TYPE_OF_WORD = {
    "orc": "orcs",
    "goblin": "orcs",
    "dwarf": "dwarfs",
    "chao": "carnival",
    "skaven": "skaven",
    "undead": "undead",
    "possessed": "possessed",
    "beastmen": "beastmen",
}


def read(hero: Hero, warband_type: str, version: int) -> Reading:
    """A duellist as rules version 1 or 2 read him."""
    texts = entries(hero, warband_type, version)
    read_entries = _read_entries(texts, hero, warband_type, version)
    return Reading(read_entries, _counts_as(hero, warband_type, version))


def read_alone(text: str, hero: Hero) -> Entry:
    """One entry as version 2 read it, so that whatever it knew and the lists lack stays known."""
    (entry,) = _read_entries((text,), hero, warband_type="", version=2)
    return entry


def _read_entries(
    texts: tuple[str, ...], hero: Hero, warband_type: str, version: int
) -> tuple[Entry, ...]:
    items = [identify(text, version) for text in texts]
    traits = [item.trait for item in items]
    read_entries = []
    for position, (text, item) in enumerate(zip(texts, items, strict=True)):
        entry = Entry(text, _KIND_OF_ITEM[item.kind], item.name, item.price)
        if trait := item.trait:
            kind = _KIND_OF_TRAIT.get(trait, entry.kind)
            entry = entry._replace(kind=kind, proper_name=trait.value, save=_SUIT_SAVES.get(trait))
            if trait in _STACKING or trait not in traits[position + 1 :]:
                effects = _effects(item, trait, hero, warband_type, traits)
                entry = entry._replace(effects=_for_its_weapon(effects, trait, version))
                if trait is Trait.STATED_SAVE:
                    entry = entry._replace(save=item.figure or None)
        read_entries.append(entry)
    return tuple(read_entries)


def _effects(
    item: Item, trait: Trait, hero: Hero, warband_type: str, traits: list[Trait | None]
) -> tuple[DuelEffect, ...]:
    usual = _EFFECTS.get(trait, ())
    match trait:
        case Trait.HATRED if item.hated:
            return (DuelEffect(Word.HATES, what=_hated(item.hated)),)
        case Trait.EXTRA_ATTACK:
            return (DuelEffect(Word.EXTRA_ATTACK, strength=item.figure or None),)
        case Trait.SCALY_SKIN:
            scales = item.figure or (5 if "saurus" in hero.unit.casefold() else 6)
            return DuelEffect(Word.SAVE_BONUS, 7 - scales), DuelEffect(Word.SAVE_FLOOR, 6)
        case Trait.BITE if Trait.MIGHTY_BLOW in traits:  # which did not add to a bite
            return (usual[0]._replace(n=-1),)
        case Trait.CRIMSON_SHADE if hero.profile.S == BEST_STAT:
            return (usual[0]._replace(stats=()),)
        case Trait.BLOATED_FOULNESS:
            wounds = 2 if Trait.MARK_OF_NURGLE in traits else 1
            return _blessing({"W": wounds, "T": 1}, hero, warband_type)
        case Trait.MARK_OF_NURGLE if Trait.BLOATED_FOULNESS not in traits:
            return usual + _blessing({"W": 1}, hero, warband_type)
    return usual


def _blessing(gains: dict[str, int], hero: Hero, warband_type: str) -> tuple[DuelEffect, ...]:
    found = find_unit(hero.unit, warband_type)
    unit = found[1] if found else PLAIN_CAPTAIN
    return gains_not_shown(gains, hero.profile, unit.profile)


def _for_its_weapon(
    effects: tuple[DuelEffect, ...], trait: Trait, version: int
) -> tuple[DuelEffect, ...]:
    """The effects, each with the condition of the one weapon that the trait counted with."""
    if trait.counts_in not in (When.SWORD, When.PISTOL):
        return effects
    if trait is Trait.NO_PAIN and version > 1:
        return effects
    weapon = When(trait.counts_in)
    return tuple(effect._replace(when=(*effect.when, weapon)) for effect in effects)


@cache
def _kinds_of_foe() -> frozenset[str]:
    peoples = [word for people in _PEOPLES.values() for word in people]
    types = [name for kind in warband_types() for name in (kind.name, *kind.aliases)]
    others = [*_HUMANS, "mercenaries", "spellcasters", "wizards"]
    return frozenset(map(stem, [*peoples, *types, *others]))


def _hated(written: str) -> tuple[str, ...]:
    def tidy(parts: Iterable[str]) -> list[str]:
        return [part.strip().removeprefix("all ") for part in parts]

    # A name may hold an "and" of its own, so only a list of peoples is split there.
    named = tidy([written, *written.split(",")])
    listed = tidy(re.split(r",|/|&| and | or ", written))
    return (*named, *(part for part in listed if stem(part) in _kinds_of_foe()))


def _counts_as(hero: Hero, warband_type: str, version: int) -> tuple[str, ...]:
    kind = find_type(warband_type)
    found = find_unit(hero.unit, warband_type)
    if not warband_type and found:
        kind = found[0]
    tags: list[str] = []
    if kind:
        tags += [kind.name, *kind.aliases, *_PEOPLES.get(kind.key, _HUMANS)]
        if "Mercenaries" in kind.name:
            tags.append("mercenaries")
    else:
        for word in map(stem, words(f"{warband_type} {hero.unit}")):
            if word in _TYPE_OF_WORD:
                tags += _PEOPLES[_TYPE_OF_WORD[word]]
        if not tags and found and found[1].race == "human":
            tags += _HUMANS
    if Trait.WIZARD in traits_of(hero, warband_type, version):
        tags += ["spellcasters", "wizards", "casters"]
    return tuple(tags)


def is_hatred(trait: Trait | None) -> bool:
    """Whether this trait made its owner hate anybody."""
    return trait in (Trait.HATRED, Trait.BURN_THE_WITCH, Trait.RIGHTEOUS_FURY, Trait.MANHATER)


def traits_among(texts: Iterable[str], version: int) -> tuple[Trait, ...]:
    """The trait of each of these entries that has one, for `Kit.traits` and `Fighter.traits`."""
    traits = (identify(text, min(version, 2)).trait for text in texts)
    return tuple(Trait.HATRED if is_hatred(trait) else trait for trait in traits if trait)


def entries_for(traits: Iterable[Trait]) -> tuple[Entry, ...]:
    """What these traits do, for a `Fighter` whom a program has built from traits alone."""
    return tuple(
        Entry(trait, _KIND_OF_TRAIT.get(trait, EntryKind.RULE), effects=_EFFECTS.get(trait, ()))
        for trait in sorted(traits)
    )

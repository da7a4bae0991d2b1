"""The code of honour: what a hero may bring to the duel, and what the judge sets aside."""

from dataclasses import dataclass
from functools import lru_cache

from rules.catalogue import entries, traits_of
from rules.items import Kind, identify
from rules.psychology import hatred_applies, is_hatred, unliving
from rules.terms import Breach, Duellist, Terms, Weapon
from rules.traits import DRUGS, LEATHER_ARMOUR, METAL_ARMOUR, Trait

_MOODS = (Trait.FRENZY, Trait.MAD_CAP, Trait.STUPIDITY, Trait.DRUNKEN)
_GUARDED = (*METAL_ARMOUR, *LEATHER_ARMOUR, Trait.SHIELD, Trait.BUCKLER, Trait.HELMET)


@dataclass(frozen=True)
class Kit:
    """A hero's entries, sorted by the judge for one duel."""

    traits: tuple[Trait, ...]
    breaches: tuple[Breach, ...]
    counted: tuple[str, ...]
    no_effect: tuple[str, ...]
    unknown: tuple[str, ...]
    set_aside: tuple[str, ...]


def unsettling(trait: Trait) -> bool:
    """Whether being Immune to Psychology cancels it."""
    return trait in _MOODS or is_hatred(trait)


def possible_breaches(duellist: Duellist) -> tuple[Breach, ...]:
    owned = traits_of(duellist.hero, duellist.warband_type, duellist.rules_version)
    can = {
        Breach.ARMOUR: any(armour in owned for armour in METAL_ARMOUR),
        Breach.SECOND_BLADE: not owned.keys()
        & {Trait.ARM_LOST, Trait.GREAT_CLAW, Trait.NO_WEAPONS},
    }
    return tuple(breach for breach in Breach if can[breach])


def doses(duellist: Duellist) -> tuple[Trait, ...]:
    """The drugs he owns that would work on him."""
    owned = traits_of(duellist.hero, duellist.warband_type, duellist.rules_version)
    return () if unliving(duellist) else tuple(drug for drug in DRUGS if drug in owned)


def taken(duellist: Duellist) -> tuple[Trait, ...]:
    return tuple(drug for drug in doses(duellist) if drug in duellist.drugs)


@lru_cache(maxsize=256)
def inspect(terms: Terms, side: int) -> Kit:
    me, foe = terms.side(side), terms.side(1 - side)
    swords, version = terms.weapon is Weapon.SWORD, me.rules_version
    owned = traits_of(me.hero, me.warband_type, me.rules_version)
    breaches = tuple(
        breach
        for breach in possible_breaches(me)
        if breach in me.breaches and (swords or breach is Breach.ARMOUR)
    )
    worn = _worn(terms, set(owned), breaches)

    def counts(text: str, trait: Trait) -> bool:
        if trait is Trait.NO_PAIN and version > 1:
            return True  # a ball stuns him no more than a blade does
        if ("sword" if swords else "pistol") not in trait.counts_in:
            return False
        if Trait.IMMUNE_TO_PSYCHOLOGY in owned and unsettling(trait):
            return False
        if is_hatred(text, version):
            return hatred_applies(text, me, foe)
        if trait in DRUGS:
            return trait in taken(me)
        return {
            Trait.SIGN_OF_SIGMAR: unliving(foe),
            Trait.FOUL_ODOUR: not unliving(foe),
            Trait.EAGLE_EYES: terms.weapon is Weapon.PISTOL,
            Trait.EXTRA_ARM: Trait.NO_WEAPONS in owned,  # anyone else would need a second weapon
            Trait.SHIELD_MASTER: Trait.SHIELD in worn,
        }.get(trait, True)

    traits, counted, no_effect, unknown, set_aside = [], [], [], [], []
    for text in entries(me.hero, me.warband_type, me.rules_version):
        item = identify(text, version)
        if item.kind is Kind.UNKNOWN:
            unknown.append(text)
        elif (
            item.kind in (Kind.WEAPON, Kind.UNFAIR_GEAR)
            or item.trait in (Trait.WIZARD, Trait.PRIEST)
            or (item.trait in _GUARDED and item.trait not in worn)
        ):
            set_aside.append(text)
        elif item.trait and counts(text, item.trait):
            traits.append(Trait.HATRED if is_hatred(text, version) else item.trait)
            counted.append(text)
        else:
            no_effect.append(text)
    return Kit(
        tuple(traits), breaches, tuple(counted), tuple(no_effect), tuple(unknown), tuple(set_aside)
    )


def _worn(terms: Terms, owned: set[Trait], breaches: tuple[Breach, ...]) -> set[Trait]:
    suits = [*(METAL_ARMOUR if Breach.ARMOUR in breaches else ()), *LEATHER_ARMOUR]
    worn = [suit for suit in suits if suit in owned][:1]
    hand_full = Breach.SECOND_BLADE in breaches or owned & {Trait.ARM_LOST, Trait.GREAT_CLAW}
    if terms.shields and not hand_full:
        worn += [guard for guard in (Trait.SHIELD, Trait.BUCKLER) if guard in owned][:1]
    if terms.helmets:
        worn.append(Trait.HELMET)
    return set(worn)

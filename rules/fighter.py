"""A hero reduced to the numbers that one duel needs. Most skills act here."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache

from rules import RULES_VERSION, charts
from rules.catalogue import PLAIN_CAPTAIN, find_unit
from rules.code import inspect
from rules.hero import Profile
from rules.items import identify
from rules.psychology import unliving
from rules.terms import Breach, Duellist, Terms, Weapon
from rules.traits import LEATHER_ARMOUR, METAL_ARMOUR, Trait

_POISON_PROOF = {Trait.IMMUNE_TO_POISON, Trait.NURGLES_ROT, Trait.MARK_OF_NURGLE}


# Both classes compare by identity: the odds hash them very often.
@dataclass(frozen=True, eq=False)
class Blow:
    """One kind of hit, as it lands on this particular foe."""

    source: str
    to_wound: int
    save: int
    parryable: bool = False
    can_crit: bool = False
    crit_bonus: int = 0
    injury_bonus: int = 0
    melee: bool = True
    infects: bool = False

    @property
    def danger(self) -> tuple[int, bool]:
        """Its chance in 36 to wound and not be saved, then whether it cannot be parried."""
        unsaved = min(self.save, charts.IMPOSSIBLE) - 1
        return (charts.IMPOSSIBLE - self.to_wound) * unsaved, not self.parryable


@dataclass(frozen=True, eq=False)
class Fighter:
    side: int
    profile: Profile
    """With drugs and blessings, but for Crimson Shade's Initiative, which is rolled."""
    traits: frozenset[Trait]
    to_hit: int
    weapon: Blow
    extra_blows: tuple[Blow, ...]
    attacks_lost: int
    """To the foe's tentacles."""
    spines: Blow
    blackblood: Blow
    hunger: Blow
    """What Black Hunger does to himself."""
    bite: Blow | None = None
    """One of `extra_blows`, which lands after everyone else has struck."""
    rules_version: int = RULES_VERSION


@dataclass(frozen=True)
class _Body:
    profile: Profile
    basic_strength: int
    traits: tuple[Trait, ...]
    save: int
    living: bool
    extra_attacks: tuple[int, ...]
    """The Strength of each one that his roster spells out; 0 for his own."""

    def save_against(self, strength: int) -> int:
        save = self.save + charts.save_modifier(strength)
        return min(6, save) if Trait.SCALY_SKIN in self.traits else save


def fighters(terms: Terms, without: Collection[tuple[int, str]] = ()) -> tuple[Fighter, Fighter]:
    """`without` leaves out entries, each by its owner's side, to see what they are worth."""
    return _fighters(terms, frozenset(without))


@lru_cache(maxsize=256)
def _fighters(terms: Terms, without: frozenset[tuple[int, str]]) -> tuple[Fighter, Fighter]:
    a, b = _body(terms, 0, without), _body(terms, 1, without)
    return _fighter(terms, 0, a, b), _fighter(terms, 1, b, a)


def _body(terms: Terms, side: int, without: Collection[tuple[int, str]]) -> _Body:
    duellist, kit = terms.side(side), inspect(terms, side)
    figures = [
        (trait, identify(text, terms.rules_version).figure)
        for trait, text in zip(kit.traits, kit.counted, strict=True)
        if (side, text) not in without
    ]
    traits = tuple(trait for trait, _ in figures)
    profile = _blessed(duellist, traits).shifted(
        {"S": Trait.CRIMSON_SHADE in traits, "T": Trait.MANDRAKE_ROOT in traits}
    )
    return _Body(
        profile,
        duellist.hero.profile.S,
        traits,
        _save(dict(figures), duellist.hero.unit),
        not unliving(duellist),
        tuple(figure for trait, figure in figures if trait is Trait.EXTRA_ATTACK),
    )


def _blessed(duellist: Duellist, traits: tuple[Trait, ...]) -> Profile:
    """Rosters write blessings into the profile, so add only what it is too low to hold."""
    profile = duellist.hero.profile
    bloated = Trait.BLOATED_FOULNESS in traits
    wounds = bloated + (Trait.MARK_OF_NURGLE in traits)
    if not wounds:
        return profile
    found = find_unit(duellist.hero.unit, duellist.warband_type)
    born = (found[1] if found else PLAIN_CAPTAIN).profile
    return profile.shifted(
        {
            "W": max(0, min(wounds, born.W + wounds - profile.W)),
            "T": bloated and profile.T <= born.T,
        }
    )


def _save(traits: Mapping[Trait, int], unit: str) -> int:
    suits = METAL_ARMOUR | LEATHER_ARMOUR
    save = min((suits[trait] for trait in traits if trait in suits), default=charts.IMPOSSIBLE)
    save -= Trait.SHIELD in traits and Trait.LEATHERS not in traits
    save -= (Trait.WELL_ARD in traits) + (Trait.SHAGGY_HIDE in traits)
    if Trait.SCALY_SKIN in traits:
        scales = traits[Trait.SCALY_SKIN] or (5 if "saurus" in unit.casefold() else 6)
        save -= charts.IMPOSSIBLE - scales
    # A stated save may be his armour's, written out, so it adds to nothing.
    return max(2, min(save, traits.get(Trait.STATED_SAVE) or charts.IMPOSSIBLE))


def _fighter(terms: Terms, side: int, me: _Body, foe: _Body) -> Fighter:
    strength = me.profile.S + (Trait.MIGHTY_BLOW in me.traits)
    sting = 2 if _POISON_PROOF.intersection(foe.traits) else 5
    second_blade = Breach.SECOND_BLADE in inspect(terms, side).breaches
    extras = (
        ("arm", strength, me.traits.count(Trait.EXTRA_ARM)),
        *(("extra attack", power or strength, 1) for power in me.extra_attacks),
        ("second blade", strength, second_blade),
        ("trample", strength, Trait.TRAMPLE in me.traits),
        ("claw", strength + 1, me.traits.count(Trait.GREAT_CLAW)),
        ("sting", sting, me.traits.count(Trait.SCORPION_TAIL)),
    )
    swords = terms.weapon is Weapon.SWORD
    blows = [blow for name, power, n in extras if n for blow in [_blow(name, power, me, foe)] * n]
    bite = _blow("bite", me.profile.S, me, foe) if Trait.BITE in me.traits else None
    return Fighter(
        side=side,
        profile=me.profile,
        traits=frozenset(me.traits),
        to_hit=_to_strike(me, foe) if swords else _to_shoot(terms.weapon, me, foe),
        weapon=_blow("weapon", strength, me, foe) if swords else _ball(me, foe),
        extra_blows=(*blows, bite) if bite else tuple(blows),
        attacks_lost=foe.traits.count(Trait.TENTACLE),
        spines=_stray("spines", 1, foe),
        blackblood=_stray("blackblood", 3, foe),
        hunger=Blow("hunger", charts.to_wound(3, me.profile.T), charts.IMPOSSIBLE, melee=False),
        bite=bite,
        rules_version=terms.rules_version,
    )


def _to_strike(me: _Body, foe: _Body) -> int:
    if foe.profile.WS == 0:
        return 1
    return (
        charts.to_hit(me.profile.WS, foe.profile.WS)
        + (Trait.HEIRLOOM_LOST in me.traits)
        + (Trait.FOUL_ODOUR in foe.traits)
        + (Trait.CLOUD_OF_FLIES in foe.traits)
    )


def _to_shoot(weapon: Weapon, me: _Body, foe: _Body) -> int:
    return (
        charts.to_shoot(me.profile.BS)
        + (Trait.EAGLE_EYES not in me.traits)  # long range
        - (weapon is Weapon.DUELLING_PISTOL)
        - (Trait.LARGE_TARGET in foe.traits)
        + (Trait.HEIRLOOM_LOST in me.traits)
    )


def _to_wound_in_melee(strength: int, foe: _Body) -> int:
    if Trait.RESILIENT in foe.traits and strength > 1:
        strength -= 1
    return charts.to_wound(strength, foe.profile.T)


def _blow(source: str, strength: int, me: _Body, foe: _Body) -> Blow:
    needs = _to_wound_in_melee(strength, foe)
    if Trait.MONSTER_SLAYER in me.traits:
        needs = min(needs, 4)
    return Blow(
        source,
        to_wound=needs,
        save=foe.save_against(strength) + (Trait.PERFECT_KILLER in me.traits),
        parryable=strength < 2 * foe.basic_strength and Trait.CRUSHING_BLOW not in me.traits,
        can_crit=needs < 6,
        crit_bonus=Trait.WEB_OF_STEEL in me.traits,
        injury_bonus=Trait.STRIKE_TO_INJURE in me.traits,
        infects=Trait.NURGLES_ROT in me.traits
        and foe.living
        and Trait.NURGLES_ROT not in foe.traits,
    )


def _stray(source: str, strength: int, foe: _Body) -> Blow:
    return Blow(source, _to_wound_in_melee(strength, foe), foe.save)


def _ball(me: _Body, foe: _Body) -> Blow:
    needs = charts.to_wound(4, foe.profile.T)
    save = foe.save_against(4) + 1 + (Trait.PERFECT_KILLER in me.traits)
    return Blow("weapon", needs, save, can_crit=needs < 6, melee=False)

"""A hero reduced to the numbers that one duel needs: what he hits on, and what each blow does."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache, partial
from itertools import groupby

from rules import RULES_VERSION, _old_rules, charts
from rules._abilities import Abilities, Acting, acting_among
from rules._reading import FIRST_VERSION_WITH_LISTS, SUITS, DuelEffect, Entry, EntryKind
from rules.code import _RANGES, inspect
from rules.hero import STATS, Profile
from rules.lists import Word
from rules.psychology import unliving
from rules.terms import Breach, Terms, Weapon
from rules.traits import Trait

_BEST_SAVE = 2
_BALL_STRENGTH = 4
_BALL_PIERCES = 1  # beyond what its Strength takes from a save
_HUNGER_STRENGTH = 3
_STRENGTH_WITHOUT_POISON = 2
_SECOND_BLADE = Entry(
    _old_rules.SECOND_BLADE, EntryKind.WEAPON, effects=(DuelEffect(Word.EXTRA_ATTACK),)
)

_Effects = tuple[Acting, ...]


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
    clubs: bool = False
    """It stuns on an injury roll of 2."""
    always_saved_against: bool = False
    """Not even a critical hit skips the save."""

    @property
    def danger(self) -> tuple[int, bool]:
        """Its chance in 36 to wound and not be saved, then whether it cannot be parried."""
        wounding_faces = charts.IMPOSSIBLE - self.to_wound
        unsaved_faces = min(self.save, charts.IMPOSSIBLE) - 1
        return wounding_faces * unsaved_faces, not self.parryable


@dataclass(frozen=True, eq=False)
class Fighter:
    """One hero against one foe, with the effects that act for the whole duel.

    `during` gives him as he is in a turn when others act too.
    """

    side: int
    profile: Profile
    """With his effects, but for those on Leadership and for Crimson Shade's rolled Initiative."""
    traits: frozenset[Trait]
    """Kept for compatibility. They are read only where `effects` is None."""
    to_hit: int
    weapon: Blow
    extra_blows: tuple[Blow, ...]
    attacks_lost: int
    """In every turn, to such things as the foe's tentacles."""
    spines: Blow
    """His free hit in each turn, if his abilities give him one."""
    blackblood: Blow
    """His free hit for each Wound that he loses, if his abilities give him one."""
    hunger: Blow
    """What Black Hunger does to himself."""
    bite: Blow | None = None
    """One of `extra_blows`, which lands after everyone else has struck."""
    rules_version: int = RULES_VERSION
    effects: _Effects | None = None
    """All that can act for him in this duel."""
    awake: _Effects = ()
    """Those of `passing` that are acting."""
    rebuild: "Callable[[_Effects, _Effects], Fighter] | None" = None

    @cached_property
    def _effects(self) -> _Effects:
        if self.effects is None:
            return acting_among(_old_rules.entries_for(self.traits))
        return self.effects

    @cached_property
    def abilities(self) -> Abilities:
        return _abilities(self._effects, self.awake)

    @cached_property
    def passing(self) -> _Effects:
        """His effects that act only in some turns."""
        return tuple(each for each in self._effects if each.waits_for)

    def during(self, own: _Effects, foes: _Effects) -> "Fighter":
        """As he is while these passing effects of his own, and of his foe's, are acting."""
        if not own and not foes:
            return self
        if self.rebuild is None:
            return replace(self, effects=self._effects, awake=own)
        return self.rebuild(own, foes)


@lru_cache(maxsize=256)
def _abilities(effects: _Effects, awake: _Effects) -> Abilities:
    return Abilities(each for each in effects if not each.waits_for or each in awake)


def fighters(terms: Terms, without: Collection[tuple[int, str]] = ()) -> tuple[Fighter, Fighter]:
    """The challenger and the challenged.

    `without` leaves out entries, each by its owner's side, to see what they are worth.
    """
    return _fighters(terms, frozenset(without))


@lru_cache(maxsize=256)
def _fighters(terms: Terms, without: frozenset[tuple[int, str]]) -> tuple[Fighter, Fighter]:
    a = _equipped(terms, 0, without)
    b = _equipped(terms, 1, without)
    return _facing(terms, a, b), _facing(terms, b, a)


@dataclass(frozen=True)
class _Equipped:
    """A hero with what the judge has let him keep."""

    side: int
    on_roster: Profile
    living: bool
    rules_version: int
    entries: tuple[Entry, ...]
    effects: _Effects


def _equipped(terms: Terms, side: int, without: Collection[tuple[int, str]]) -> _Equipped:
    duellist = terms.side(side)
    kit = inspect(terms, side)
    entries = [entry for entry in kit.in_force if (side, entry.text) not in without]
    if Breach.SECOND_BLADE in kit.breaches:
        entries.append(_SECOND_BLADE)
    return _Equipped(
        side=side,
        on_roster=duellist.hero.profile,
        living=not unliving(duellist),
        rules_version=duellist.rules_version,
        entries=tuple(entries),
        effects=acting_among(entries),
    )


def _facing(terms: Terms, me: _Equipped, foe: _Equipped) -> Fighter:
    # Cached, so that like turns have the very same fighter, and the odds work them out once.
    rebuild = cache(partial(_fighter, terms, me, foe))
    return replace(rebuild((), ()), rebuild=rebuild)


class _Body:
    """A hero at one moment, before his foe is taken into account."""

    def __init__(self, equipped: _Equipped, awake: _Effects) -> None:
        self.on_roster = equipped.on_roster
        self.living = equipped.living
        self.old_rules = equipped.rules_version < FIRST_VERSION_WITH_LISTS
        self.abilities = _abilities(equipped.effects, awake)
        shifts = {stat: self.abilities.shift(stat) for stat in STATS if stat != "Ld"}
        self.profile = self.on_roster.shifted(shifts)
        self.strength = self.on_roster.S + shifts["S"]  # a blow's can pass 10
        self.save = self._save(equipped.entries)
        floors = [each.effect for each in self.abilities.of(Word.SAVE_FLOOR)]
        self._floors = [floor.n for floor in floors]
        self._firm_floors = [floor.n for floor in floors if "criticals" in floor.options]
        self.always_saves = bool(self._firm_floors)

    def _save(self, entries: tuple[Entry, ...]) -> int:
        suits = [entry.save for entry in entries if entry.save and entry.kind in SUITS]
        worn = min(suits, default=charts.IMPOSSIBLE) - self.abilities.total(Word.SAVE_BONUS)
        # A save that his roster states may be his armour's, written out, so it adds to nothing.
        stated = [entry.save for entry in entries if entry.save and entry.kind not in SUITS]
        return max(_BEST_SAVE, min([worn, *stated]))

    def save_against(self, strength: int, pierce: int) -> int:
        """Any floor holds against Strength, and a firm one against piercing too."""
        save = self._no_worse_than(self._floors, self.save + charts.save_modifier(strength))
        return self._no_worse_than(self._firm_floors, save + pierce)

    def _no_worse_than(self, floors: list[int], save: int) -> int:
        if not floors:
            return save
        floor = max(min(floors), self.save)  # it never gives a better save than he has
        return min(save, floor)

    def wounded_on(self, strength: int) -> int:
        if strength > 0:
            strength = max(1, strength + self.abilities.total(Word.FOE_STRENGTH))
        return charts.to_wound(strength, self.profile.T)


# Each hero is looked at once for himself and once as a foe, for each of three weapons.
_body = lru_cache(maxsize=256)(_Body)


def _fighter(
    terms: Terms, mine: _Equipped, foes: _Equipped, my_awake: _Effects, foes_awake: _Effects
) -> Fighter:
    me = _body(mine, my_awake)
    foe = _body(foes, foes_awake)
    version = mine.rules_version
    if terms.weapon is Weapon.SWORD:
        to_hit = _to_strike(me, foe)
        weapon = _in_melee("weapon", me.strength, me, foe)
    else:
        to_hit = _to_shoot(terms.weapon, me, foe)
        weapon = replace(_aimed("weapon", _BALL_STRENGTH, me, foe, _BALL_PIERCES), melee=False)
    extra_blows, bite = _extra_blows(me, foe)
    lasting_losses = [each for each in foe.abilities.of(Word.FOE_ATTACKS) if not each.waits_for]
    hunger_needs = charts.to_wound(_HUNGER_STRENGTH, me.profile.T)
    return Fighter(
        side=mine.side,
        profile=me.profile,
        traits=frozenset(_old_rules.traits_among([each.text for each in mine.entries], version)),
        to_hit=to_hit,
        weapon=weapon,
        extra_blows=extra_blows,
        attacks_lost=sum(abs(each.effect.n) for each in lasting_losses),
        spines=_free_hit(me.abilities.strongest_free_hit(when_wounded=False), foe),
        blackblood=_free_hit(me.abilities.strongest_free_hit(when_wounded=True), foe),
        hunger=Blow("hunger", hunger_needs, save=charts.IMPOSSIBLE, melee=False),
        bite=bite,
        rules_version=version,
        effects=mine.effects,
        awake=my_awake,
    )


def _hit_bonus(me: _Body, foe: _Body) -> int:
    return me.abilities.total(Word.TO_HIT) + foe.abilities.total(Word.FOE_TO_HIT)


def _to_strike(me: _Body, foe: _Body) -> int:
    if foe.profile.WS == 0:
        return 1
    # Never under 2, since a hit that needs no die could not be parried.
    return max(2, charts.to_hit(me.profile.WS, foe.profile.WS) - _hit_bonus(me, foe))


def _to_shoot(weapon: Weapon, me: _Body, foe: _Body) -> int:
    needs = charts.to_shoot(me.profile.BS) - _hit_bonus(me, foe)
    never_long = any("any" in each.effect.options for each in me.abilities.of(Word.RANGE))
    if not never_long and me.abilities.total(Word.RANGE) < _RANGES[weapon]:
        needs += 1  # long range
    if weapon is Weapon.DUELLING_PISTOL:
        needs -= 1
    if foe.abilities.has(Word.LARGE):
        needs -= 1
    return needs


def _aimed(source: str, strength: int, me: _Body, foe: _Body, pierce: int = 0) -> Blow:
    """A blow or a ball that he has aimed, so that his skills add to it."""
    always_wounds_on = [each.effect.n for each in me.abilities.of(Word.WOUND_ON)]
    needs = min([foe.wounded_on(strength), *always_wounds_on])
    return Blow(
        source,
        to_wound=needs,
        save=foe.save_against(strength, pierce + me.abilities.total(Word.PIERCE)),
        can_crit=needs < 6,
        crit_bonus=me.abilities.total(Word.CRIT_BONUS),
        injury_bonus=me.abilities.total(Word.INJURY_BONUS),
        always_saved_against=foe.always_saves,
    )


def _in_melee(source: str, strength: int, me: _Body, foe: _Body) -> Blow:
    too_strong = strength >= 2 * foe.on_roster.S
    return replace(
        _aimed(source, strength, me, foe),
        parryable=not too_strong and not me.abilities.has(Word.PARRY, "denied"),
        infects=me.abilities.has(Word.INFECTS) and _can_catch_the_rot(foe),
    )


def _can_catch_the_rot(foe: _Body) -> bool:
    if not foe.living or foe.abilities.has(Word.INFECTS):
        return False
    if foe.old_rules:  # kept for compatibility
        return True
    return not foe.abilities.has(Word.IMMUNE, "poison")


def _extra_blows(me: _Body, foe: _Body) -> tuple[tuple[Blow, ...], Blow | None]:
    """His attacks beyond his profile's, and the one among them, if any, that lands last."""
    attacks = me.abilities.of(Word.EXTRA_ATTACK)
    if me.old_rules:  # kept for compatibility
        attacks.sort(key=lambda each: _old_rules.ORDER_OF_ATTACKS.index(each.entry.name))
    last = next((each for each in attacks if "last" in each.effect.options), None)
    others = [each for each in attacks if each is not last]

    blows = []
    # Like attacks share one blow, which keeps the odds' states few.
    for _, group in groupby(others, key=lambda each: (each.entry.name, each.effect)):
        alike = list(group)
        blows += [_extra_blow(alike[0], me, foe)] * len(alike)
    if last is None:
        return tuple(blows), None
    bite = _extra_blow(last, me, foe)
    return (*blows, bite), bite


def _extra_blow(attack: Acting, me: _Body, foe: _Body) -> Blow:
    effect = attack.effect
    strength = me.strength + effect.n if effect.strength is None else effect.strength
    if "poison" in effect.options and foe.abilities.has(Word.IMMUNE, "poison"):
        strength = min(strength, _STRENGTH_WITHOUT_POISON)
    blow = _in_melee(attack.label, strength, me, foe)
    return replace(blow, clubs="club" in effect.options)


def _free_hit(hit: Acting | None, foe: _Body) -> Blow:
    """A hit that needs no roll, and that no skill adds to. With none, a blow that does nothing."""
    if hit is None or hit.effect.strength is None:
        return Blow("nothing", to_wound=charts.IMPOSSIBLE, save=foe.save)
    strength = hit.effect.strength
    return Blow(hit.label, foe.wounded_on(strength), foe.save_against(strength, pierce=0))

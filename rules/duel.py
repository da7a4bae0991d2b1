"""A whole duel: which weapons are on offer, the fight, and what comes of it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from rules.catalogue import traits_of
from rules.charts import IMPOSSIBLE
from rules.code import inspect, taken
from rules.dice import Cup, Dice, Event, d6
from rules.fighter import Fighter, fighters
from rules.hero import Illegal
from rules.injuries import Fate, Status, serious_injury, side_effect, use_dose
from rules.pistols import exchange_fire
from rules.swords import fence
from rules.terms import Duellist, Result, Terms, Weapon
from rules.traits import Trait


@dataclass(frozen=True)
class Outcome:
    result: Result
    fates: tuple[Fate, Fate]
    broke_code: tuple[bool, bool]
    crowd: int
    log: tuple[Event, ...]


def cannot_shoot(duellist: Duellist) -> str | None:
    """Why he can use no pistol, if he cannot."""
    traits = traits_of(duellist.hero, duellist.warband_type, duellist.rules_version)
    if duellist.hero.profile.BS == 0:
        return f"{duellist.hero.name} has BS 0"
    if Trait.NO_MISSILES in traits or Trait.NO_WEAPONS in traits:
        return f"{duellist.hero.name} may not use missile weapons"
    return None


def objection(terms: Terms) -> str | None:
    """Why the judge will not offer this weapon, if he will not."""
    if terms.weapon is not Weapon.SWORD:
        for duellist in (terms.a, terms.b):
            if why := cannot_shoot(duellist):
                return why
    if not any(_can_wound(fighter, terms.weapon) for fighter in fighters(terms)):
        return "neither hero could ever wound the other"
    return None


def _can_wound(fighter: Fighter, weapon: Weapon) -> bool:
    swords = weapon is Weapon.SWORD
    blows = [fighter.weapon] if fighter.profile.A or not swords else []
    blows = [*blows, *fighter.extra_blows] if fighter.to_hit < IMPOSSIBLE else []
    if Trait.SPINES in fighter.traits:
        blows.append(fighter.spines)
    return any(blow.to_wound < IMPOSSIBLE for blow in blows)


def weapons_offered(terms: Terms) -> list[Weapon]:
    return list(_offered(terms))


@lru_cache(maxsize=256)
def _offered(terms: Terms) -> tuple[Weapon, ...]:
    return tuple(weapon for weapon in Weapon if not objection(replace(terms, weapon=weapon)))


def rule_for(weapon: Weapon) -> Callable[[Dice, Fighter, Fighter], Result]:
    return fence if weapon is Weapon.SWORD else exchange_fire


def fight(dice: Dice, terms: Terms) -> Result:
    if reason := objection(terms):
        raise Illegal(f"No {terms.weapon.replace('-', ' ')} duel: {reason}")
    return dice.do(rule_for(terms.weapon), *fighters(terms))


def play(terms: Terms, faces: Iterable[int]) -> Outcome:
    cup = Cup(faces)
    result = fight(cup, terms)
    broke_code = bool(inspect(terms, 0).breaches), bool(inspect(terms, 1).breaches)
    return aftermath(cup, terms, result, broke_code)


def aftermath(cup: Cup, terms: Terms, result: Result, broke_code: tuple[bool, bool]) -> Outcome:
    """Injuries, side effects, experience and the crowd's gold, however the duel was fought."""
    cup.note(0, "aftermath")
    fates = [_fate(cup, terms, side, result.out_of_action[side]) for side in (0, 1)]
    for side, fate in enumerate(fates):
        xp = fate.hero.xp + 1
        if result.winner == side and result.out_of_action[1 - side]:
            xp += 2 if fates[1 - side].status is Status.DEAD else 1
        if broke_code[side]:
            xp = terms.side(side).hero.xp
        fates[side] = replace(fate, hero=replace(fate.hero, xp=xp))
    crowd = 0 if result.winner is None else 6 * cup.roll(result.winner, d6("crowd"))
    return Outcome(result, (fates[0], fates[1]), broke_code, crowd, tuple(cup.log))


def _fate(cup: Cup, terms: Terms, side: int, out_of_action: bool) -> Fate:
    me = terms.side(side)
    hero = me.hero
    for drug in taken(me):
        hero = use_dose(hero, drug)
    if Event(side, "infected") in cup.log:
        hero = hero.gaining("Infected with Nurgle's Rot")
    fate = Fate(hero)
    if out_of_action:
        fate = serious_injury(cup, side, fate, me, terms.side(1 - side), terms.injuries)
    if not fate.status.gone:
        for drug in taken(me):
            fate = replace(fate, hero=side_effect(cup, side, fate.hero, drug))
    return fate

"""A whole duel: which weapons are on offer, the fight, and what comes of it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from rules.charts import IMPOSSIBLE
from rules.code import inspect, taken
from rules.dice import Cup, Dice, Event, d6
from rules.fighter import Blow, Fighter, fighters
from rules.hero import Illegal
from rules.injuries import Fate, Status, _after_a_dose, serious_injury, side_effect
from rules.lists import Word
from rules.pistols import exchange_fire
from rules.readings import reading_of
from rules.stances import Edges, edges_of
from rules.swords import fence
from rules.terms import Duellist, Result, Terms, Weapon

_CROWD_GOLD_PER_PIP = 6


@dataclass(frozen=True)
class Outcome:
    """A fought duel: how it ended, what became of each hero, and every die."""

    result: Result
    fates: tuple[Fate, Fate]
    broke_code: tuple[bool, bool]
    crowd: int
    """The gold that the crowd throws to the winner."""
    log: tuple[Event, ...]


def cannot_shoot(duellist: Duellist) -> str | None:
    """Why he can use no pistol, if he cannot."""
    reading = reading_of(duellist)
    if duellist.hero.profile.BS == 0:
        return f"{duellist.hero.name} has BS 0"
    if reading.has(Word.BARS, "missiles") or reading.has(Word.BARS, "weapons"):
        return f"{duellist.hero.name} may not use missile weapons"
    return None


def objection(terms: Terms) -> str | None:
    """Why the judge will not offer this weapon, if he will not."""
    if terms.weapon is not Weapon.SWORD:
        for duellist in (terms.a, terms.b):
            if why := cannot_shoot(duellist):
                return why
    a, b = fighters(terms)
    if not _can_ever_wound(a, b, terms.weapon) and not _can_ever_wound(b, a, terms.weapon):
        return "neither hero could ever wound the other"
    return None


def _can_ever_wound(me: Fighter, foe: Fighter, weapon: Weapon) -> bool:
    """As he usually is, or in a turn when all his passing effects act."""
    return _can_wound(me, foe, weapon) or _can_wound(me.during(me.passing, ()), foe, weapon)


def _can_wound(me: Fighter, foe: Fighter, weapon: Weapon) -> bool:
    blows: list[Blow] = []
    if me.to_hit < IMPOSSIBLE and not foe.abilities.stops_all_attacks:
        blows += me.extra_blows
        if me.profile.A > 0 or weapon is not Weapon.SWORD:
            blows.append(me.weapon)
    if me.abilities.hits_each_turn:
        blows.append(me.spines)
    return any(blow.to_wound < IMPOSSIBLE for blow in blows)


def weapons_offered(terms: Terms) -> list[Weapon]:
    """The weapons that these two could fight with."""
    return list(_offered(terms))


@lru_cache(maxsize=64)  # a challenge's card asks each time that it is drawn
def _offered(terms: Terms) -> tuple[Weapon, ...]:
    return tuple(weapon for weapon in Weapon if not objection(replace(terms, weapon=weapon)))


def rule_for(weapon: Weapon) -> Callable[..., Result]:
    """The rule that fights a duel with this weapon. It takes the dice, and then the `line_up`."""
    return fence if weapon is Weapon.SWORD else exchange_fire


def line_up(terms: Terms) -> tuple[Fighter, Fighter, Edges]:
    """The two fighters, and what their stances give them."""
    return *fighters(terms), edges_of(terms.stances)


def need_offered(terms: Terms) -> None:
    """Raises `Illegal` for a weapon that is not on offer, or a stance that is not the weapon's."""
    weapon = terms.weapon.replace("-", " ")
    if reason := objection(terms):
        raise Illegal(f"No {weapon} duel: {reason}")
    for stance in terms.stances or ():
        if stance not in terms.weapon.stances:
            allowed = ", ".join(terms.weapon.stances)
            raise Illegal(f"A {weapon} duel has no stance {stance}. Its stances are {allowed}")


def fight(dice: Dice, terms: Terms) -> Result:
    """The fight alone. Raises `Illegal` for a weapon or a stance that is not on offer."""
    need_offered(terms)
    return dice.do(rule_for(terms.weapon), *line_up(terms))


def play(terms: Terms, faces: Iterable[int]) -> Outcome:
    """A whole duel, fought with these faces of the dice."""
    cup = Cup(faces)
    result = fight(cup, terms)
    broke_code = bool(inspect(terms, 0).breaches), bool(inspect(terms, 1).breaches)
    return aftermath(cup, terms, result, broke_code)


def aftermath(cup: Cup, terms: Terms, result: Result, broke_code: tuple[bool, bool]) -> Outcome:
    """Injuries, side effects, experience and the crowd's gold, however the duel was fought."""
    cup.note(0, "aftermath")
    a = _fate(cup, terms, side=0, out_of_action=result.out_of_action[0])
    b = _fate(cup, terms, side=1, out_of_action=result.out_of_action[1])
    fates = (
        _with_experience(a, terms.a, _xp_earned(terms, result, side=0, foes_fate=b), broke_code[0]),
        _with_experience(b, terms.b, _xp_earned(terms, result, side=1, foes_fate=a), broke_code[1]),
    )
    crowd = 0
    if result.winner is not None and not terms.to_the_yield:
        crowd = _CROWD_GOLD_PER_PIP * cup.roll(result.winner, d6("crowd"))
    return Outcome(result, fates, broke_code, crowd, log=tuple(cup.log))


def _xp_earned(terms: Terms, result: Result, side: int, foes_fate: Fate) -> int:
    """1 for taking part; for the winner, 1 more for putting the foe out, or 2 for killing him."""
    if terms.to_the_yield or result.winner != side or not result.out_of_action[1 - side]:
        return 1
    return 3 if foes_fate.status is Status.DEAD else 2


def _with_experience(fate: Fate, before: Duellist, earned: int, broke_code: bool) -> Fate:
    """Breaking the code forfeits all the duel's experience, even what an injury roll gave."""
    xp = before.hero.xp if broke_code else fate.hero.xp + earned
    return replace(fate, hero=replace(fate.hero, xp=xp))


def _fate(cup: Cup, terms: Terms, side: int, out_of_action: bool) -> Fate:
    me = terms.side(side)
    hero = me.hero
    for drug in taken(me):
        hero = _after_a_dose(hero, me, drug)
    if Event(side, "infected") in cup.log and not terms.to_the_yield:
        hero = hero.gaining("Infected with Nurgle's Rot")
    fate = Fate(hero)
    if out_of_action:
        foe = terms.side(1 - side)
        fate = serious_injury(cup, side, fate, me=me, foe=foe, setting=terms.injuries_risked)
    if not fate.status.gone:
        for drug in taken(me):
            fate = replace(fate, hero=side_effect(cup, side, fate.hero, drug))
    return fate

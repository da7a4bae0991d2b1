"""From a hit to a hero on the ground: wound, critical hit, armour, ward and injury."""

from enum import Enum, IntEnum, auto
from functools import cache
from typing import NamedTuple

from rules.charts import IMPOSSIBLE
from rules.dice import Dice, Table, passes
from rules.fighter import Blow, Fighter

_REGENERATES_ON = 4
_CLUB_STUNS_FROM = 2
_MASTERFUL_BONUS = 2


class Posture(IntEnum):
    """How a hero stands or lies. A higher one is worse."""

    STANDING = 0
    KNOCKED_DOWN = 1
    STUNNED = 2
    OUT_OF_ACTION = 3


class Harm(NamedTuple):
    """What one hero's blows have done so far."""

    wounds_left: int
    worst: Posture = Posture.STANDING
    crit_spent: bool = False


class Cut(NamedTuple):
    """What one hit does once every save is made."""

    wounds: int
    injury_bonus: int
    critical: bool


_HARMLESS = Cut(wounds=0, injury_bonus=0, critical=False)


# Records hold the names of these two enums' members.
class _Wound(Enum):
    NO = auto()
    YES = auto()
    SIX = auto()


class _Critical(Enum):
    DOUBLE = auto()
    PIERCING = auto()
    MASTERFUL = auto()


@cache
def _wound_table(needs: int) -> Table[_Wound]:
    def meaning(die: int) -> _Wound:
        if die == 6:
            return _Wound.SIX
        return _Wound.YES if die >= needs else _Wound.NO

    return Table("wound", meaning, needs=needs)


@cache
def _critical_table(bonus: int) -> Table[_Critical]:
    def meaning(die: int) -> _Critical:
        if die + bonus >= 5:
            return _Critical.MASTERFUL
        return _Critical.PIERCING if die + bonus >= 3 else _Critical.DOUBLE

    return Table("critical", meaning)


@cache
def _injury_table(bonus: int, stunned_from: int, out_from: int) -> Table[Posture]:
    def meaning(die: int) -> Posture:
        if die + bonus >= out_from:
            return Posture.OUT_OF_ACTION
        return Posture.STUNNED if die + bonus >= stunned_from else Posture.KNOCKED_DOWN

    return Table("injury", meaning, needs=max(1, out_from - bonus))


def cut(dice: Dice, blow: Blow, victim: Fighter, may_crit: bool, may_step: bool) -> Cut:
    """Roll for one hit to wound, and make the victim's saves. With `may_step`, his ward too."""
    abilities = victim.abilities
    if may_step and abilities.ward_per_hit and passes(dice, victim.side, *abilities.ward_per_hit):
        return _HARMLESS
    if blow.to_wound >= IMPOSSIBLE:
        return _HARMLESS
    attacker = 1 - victim.side
    wound = dice.roll(attacker, _wound_table(blow.to_wound))
    if wound is _Wound.NO:
        return _HARMLESS
    if wound is _Wound.SIX and blow.infects:
        dice.note(victim.side, "infected")

    critical = None
    if wound is _Wound.SIX and may_crit and blow.can_crit:
        critical = dice.roll(attacker, _critical_table(blow.crit_bonus))
    wounds = 2 if critical else 1
    injury_bonus = blow.injury_bonus
    if critical is _Critical.MASTERFUL:
        injury_bonus += _MASTERFUL_BONUS

    may_save = critical in (None, _Critical.DOUBLE) or blow.always_saved_against
    if may_save and passes(dice, victim.side, "armour", blow.save):
        wounds = 0
    if may_step and abilities.ward_per_wound:
        wounds = _unsaved(dice, wounds, victim, *abilities.ward_per_wound)
    if abilities.regenerates:
        wounds = _unsaved(dice, wounds, victim, "regeneration", _REGENERATES_ON)
    return Cut(wounds, injury_bonus, critical=critical is not None)


def _unsaved(dice: Dice, wounds: int, victim: Fighter, what: str, needs: int) -> int:
    """How many of these wounds are left after a save against each."""
    saves = [passes(dice, victim.side, what, needs) for _ in range(wounds)]
    return saves.count(False)


def injure(dice: Dice, harm: Harm, hit: Cut, victim: Fighter, clubbed: bool = False) -> Harm:
    """Take a cut's wounds, and roll an injury for each that leaves him with none."""
    abilities = victim.abilities
    stunned_from = abilities.stunned_from
    if clubbed and not abilities.has_own_bands:
        stunned_from = _CLUB_STUNS_FROM
    table = _injury_table(hit.injury_bonus, stunned_from, abilities.out_from)

    left = harm.wounds_left
    worst = harm.worst
    for _ in range(hit.wounds):
        left = max(0, left - 1)
        dice.note(victim.side, "wounded", left)
        if left == 0:
            worst = max(worst, dice.roll(victim.side, table))
    if worst is Posture.OUT_OF_ACTION:
        return Harm(0, worst)
    return Harm(left, worst, harm.crit_spent or hit.critical)


def land(dice: Dice, harm: Harm, blow: Blow, victim: Fighter, may_step: bool = True) -> Harm:
    """Add one hit to the harm done so far."""
    if harm.worst is Posture.OUT_OF_ACTION:
        return harm
    may_crit = not harm.crit_spent
    hit = dice.do(cut, blow, victim, may_crit, may_step and blow.melee)
    return injure(dice, harm, hit, victim, blow.clubs)


def finish(dice: Dice, harm: Harm, blow: Blow, victim: Fighter) -> Harm:
    """Add one hit on a hero who is knocked down. Any wound puts him out of action."""
    if harm.worst is Posture.OUT_OF_ACTION:
        return harm
    may_crit = not harm.crit_spent
    may_step = True
    hit = dice.do(cut, blow, victim, may_crit, may_step)
    if hit.wounds:
        return Harm(0, Posture.OUT_OF_ACTION)
    return harm._replace(crit_spent=harm.crit_spent or hit.critical)


def _as_inflicted(dice: Dice, worst: Posture, attacker: Fighter) -> Posture:
    """The worst injury that he has rolled, as his own rules change it."""
    change = attacker.abilities.inflicts.get(worst)
    if change is None:
        return worst
    dice.note(attacker.side, "changes injury", change.label)
    return Posture(change.becomes)


def fall(dice: Dice, worst: Posture, victim: Fighter, eadbasher: bool = False) -> Posture:
    """Where the worst injury of a flurry leaves him, after his own rules and his helmet.

    `eadbasher` is kept for compatibility: it makes knocked down into stunned first.
    """
    if worst is Posture.STANDING:
        return worst
    if worst is Posture.KNOCKED_DOWN and eadbasher:
        worst = Posture.STUNNED

    rolled = worst
    worst = _as_suffered(dice, rolled, victim)
    if rolled is Posture.OUT_OF_ACTION and worst is Posture.STUNNED:
        worst = _as_suffered(dice, worst, victim)
    if worst is Posture.STUNNED and passes(
        dice, victim.side, "stun save", victim.abilities.stun_save
    ):
        worst = Posture.KNOCKED_DOWN
    if worst is not Posture.STANDING:
        dice.note(victim.side, "falls", worst)
    return worst


def _as_suffered(dice: Dice, injury: Posture, victim: Fighter) -> Posture:
    change = victim.abilities.suffers.get(injury)
    if change is None:
        return injury
    changed = Posture(change.becomes)
    what = "jumps up" if changed is Posture.STANDING else "changes injury"
    dice.note(victim.side, what, change.label)
    return changed

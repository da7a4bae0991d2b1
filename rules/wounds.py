"""From a hit to a hero on the ground: wound, critical, armour, Step Aside, injury."""

from enum import Enum, IntEnum, auto
from functools import cache
from typing import NamedTuple

from rules.charts import IMPOSSIBLE
from rules.dice import Dice, Table, passes
from rules.fighter import Blow, Fighter
from rules.traits import Trait


class Posture(IntEnum):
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
    return Table(
        "wound",
        lambda die: _Wound.SIX if die == 6 else _Wound.YES if die >= needs else _Wound.NO,
        needs=needs,
    )


@cache
def _critical_table(bonus: int) -> Table[_Critical]:
    return Table("critical", lambda die: list(_Critical)[(min(6, die + bonus) - 1) // 2])


@cache
def _injury_table(bonus: int, stunned_on: int, out_on: int) -> Table[Posture]:
    return Table(
        "injury",
        lambda die: Posture(1 + (die + bonus >= stunned_on) + (die + bonus >= out_on)),
        needs=max(1, out_on - bonus),
    )


def cut(dice: Dice, blow: Blow, victim: Fighter, may_crit: bool, may_step: bool) -> Cut:
    attacker = 1 - victim.side
    if blow.to_wound >= IMPOSSIBLE:
        return Cut(0, 0, False)
    wound = dice.roll(attacker, _wound_table(blow.to_wound))
    if wound is _Wound.NO:
        return Cut(0, 0, False)
    if wound is _Wound.SIX and blow.infects:
        dice.note(victim.side, "infected")
    critical = None
    if wound is _Wound.SIX and may_crit and blow.can_crit:
        critical = dice.roll(attacker, _critical_table(blow.crit_bonus))
    wounds = 2 if critical else 1
    if critical in (None, _Critical.DOUBLE) and passes(dice, victim.side, "armour", blow.save):
        wounds = 0
    if may_step and blow.melee and Trait.STEP_ASIDE in victim.traits:
        wounds = sum(not passes(dice, victim.side, "step aside", 5) for _ in range(wounds))
    if Trait.REGENERATION in victim.traits:
        wounds = sum(not passes(dice, victim.side, "regeneration", 4) for _ in range(wounds))
    return Cut(wounds, blow.injury_bonus + 2 * (critical is _Critical.MASTERFUL), bool(critical))


def injure(dice: Dice, harm: Harm, hit: Cut, victim: Fighter) -> Harm:
    left, worst = harm.wounds_left, harm.worst
    if Trait.TRUE_GRIT in victim.traits:
        table = _injury_table(hit.injury_bonus, 4, 6)
    else:
        table = _injury_table(hit.injury_bonus, 3, 6 if Trait.HARD_TO_KILL in victim.traits else 5)
    for _ in range(hit.wounds):
        left = max(0, left - 1)
        dice.note(victim.side, "wounded", left)
        if left == 0:
            worst = max(worst, dice.roll(victim.side, table))
    if worst is Posture.OUT_OF_ACTION:
        return Harm(0, worst)
    return Harm(left, worst, harm.crit_spent or hit.critical)


def land(dice: Dice, harm: Harm, blow: Blow, victim: Fighter, may_step: bool = True) -> Harm:
    if harm.worst is Posture.OUT_OF_ACTION:
        return harm
    hit = dice.do(cut, blow, victim, not harm.crit_spent, may_step)
    return injure(dice, harm, hit, victim)


def finish(dice: Dice, harm: Harm, blow: Blow, victim: Fighter) -> Harm:
    """A hit on a hero who is knocked down: any wound ends the duel."""
    if harm.worst is Posture.OUT_OF_ACTION:
        return harm
    hit = dice.do(cut, blow, victim, not harm.crit_spent, True)
    if hit.wounds:
        return Harm(0, Posture.OUT_OF_ACTION)
    return harm._replace(crit_spent=harm.crit_spent or hit.critical)


def fall(dice: Dice, worst: Posture, victim: Fighter, eadbasher: bool) -> Posture:
    """Where the worst injury of a flurry leaves him."""
    traits = victim.traits
    if worst is Posture.KNOCKED_DOWN and eadbasher:
        worst = Posture.STUNNED
    if worst is Posture.KNOCKED_DOWN and Trait.JUMP_UP in traits:
        dice.note(victim.side, "jumps up")
        return Posture.STANDING
    if worst is Posture.STUNNED:
        helmet = Trait.HELMET in traits
        needs = 3 - helmet if Trait.THICK_SKULL in traits else 4 if helmet else IMPOSSIBLE
        numb = Trait.NO_PAIN in traits or Trait.MANDRAKE_ROOT in traits
        if numb or passes(dice, victim.side, "stun save", needs):
            worst = Posture.KNOCKED_DOWN
    if worst is not Posture.STANDING:
        dice.note(victim.side, "falls", worst)
    return worst

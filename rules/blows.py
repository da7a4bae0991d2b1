"""One hero's attacks in one turn of a sword duel: the rolls to hit, the parry, and each hit."""

from functools import cache
from typing import NamedTuple, cast

from rules.charts import IMPOSSIBLE
from rules.dice import Dice, Step, Table, passes
from rules.fighter import Blow, Fighter
from rules.wounds import Harm, Posture, _as_inflicted, fall, finish, land


class _Volley(NamedTuple):
    """The rolls to hit so far. A kind of blow is named by its place among the attacker's kinds."""

    hits: tuple[int, ...]
    """How many of each kind have hit."""
    highest: tuple[int, int] | None = None
    """The highest die that has hit, and its kind: the one that the defender may parry."""


@cache
def _hit_table(what: str, needs: int) -> Table[int]:
    """The die itself if it hits, and 0 if it misses, as records show it."""
    return Table(what, lambda die: die if die >= needs else 0, needs=needs)


def strike(
    dice: Dice,
    attacker: Fighter,
    defender: Fighter,
    blows: tuple[Blow, ...],
    wounds_left: int,
    lying: Posture,
    may_parry: bool,
    reroll: bool,
    turned_aside_on: int = IMPOSSIBLE,
) -> tuple[int, Posture]:
    """Make these attacks. Returns the defender's Wounds afterwards, and how they leave him."""
    dice.note(attacker.side, "strikes", lying)
    if lying is Posture.STANDING:
        hits = dice.do(_hits, attacker, defender, blows, may_parry, reroll, turned_aside_on)
        steps = (*_landing(hits, defender), (_take_stock, (attacker, defender)))
        return cast("tuple[int, Posture]", dice.end_with(Harm(wounds_left), steps))

    # A fallen hero is finished with no injury roll, so no rule that changes one can save him.
    if lying is Posture.STUNNED:
        harm = Harm(0, Posture.OUT_OF_ACTION)
    else:
        harm = dice.fold(Harm(wounds_left), tuple((finish, (blow, defender)) for blow in blows))
    if harm.worst is Posture.OUT_OF_ACTION:
        dice.note(defender.side, "falls", harm.worst)
    return harm.wounds_left, harm.worst


def strike_before_bite(
    dice: Dice,
    attacker: Fighter,
    defender: Fighter,
    blows: tuple[Blow, ...],
    wounds_left: int,
    may_parry: bool,
    reroll: bool,
    turned_aside_on: int = IMPOSSIBLE,
) -> tuple[Harm, bool]:
    """Roll every attack, with the one parry, and land all but the bite.

    Returns the harm done, and whether the bite hit.
    """
    dice.note(attacker.side, "strikes", Posture.STANDING)
    hits = dice.do(_hits, attacker, defender, blows, may_parry, reroll, turned_aside_on)
    others = tuple(blow for blow in hits if blow is not attacker.bite)
    harm = dice.do(land_all, attacker, defender, others, Harm(wounds_left))
    return harm, attacker.bite in hits


def land_all(
    dice: Dice, attacker: Fighter, defender: Fighter, hits: tuple[Blow, ...], harm: Harm
) -> Harm:
    """Add these hits to the harm done so far, and settle how they leave the defender."""
    harm = dice.fold(harm, _landing(hits, defender))
    _, posture = _take_stock(dice, harm, attacker, defender)
    return harm._replace(worst=posture)


def _landing(hits: tuple[Blow, ...], defender: Fighter) -> tuple[Step, ...]:
    return tuple([(land, (blow, defender)) for blow in hits])


def _take_stock(
    dice: Dice, harm: Harm, attacker: Fighter, defender: Fighter
) -> tuple[int, Posture]:
    worst = _as_inflicted(dice, harm.worst, attacker)
    return harm.wounds_left, fall(dice, worst, defender)


def _hits(
    dice: Dice,
    attacker: Fighter,
    defender: Fighter,
    blows: tuple[Blow, ...],
    may_parry: bool,
    reroll: bool,
    turned_aside_on: int,
) -> tuple[Blow, ...]:
    """The blows that hit, and are neither parried nor turned aside."""
    if attacker.to_hit <= 1:
        return blows
    if attacker.to_hit >= IMPOSSIBLE:
        return ()
    kinds = tuple(dict.fromkeys(blows))
    counts = [blows.count(blow) for blow in kinds]

    steps: list[Step] = []
    table = _hit_table("hit", attacker.to_hit)
    for kind, count in enumerate(counts):
        steps += [(_swing, (attacker.side, table, kinds, kind))] * count
    if reroll:
        table = _hit_table("hit again", attacker.to_hit)
        for kind, count in enumerate(counts):
            steps.append((_swing_again, (count, attacker.side, table, kinds, kind)))
    steps.append((_get_through, (defender, kinds, may_parry)))
    if turned_aside_on < IMPOSSIBLE:
        steps.append((_past_his_guard, (defender.side, turned_aside_on)))
    return cast("tuple[Blow, ...]", dice.end_with(_Volley((0,) * len(kinds)), tuple(steps)))


def _swing(
    dice: Dice, volley: _Volley, side: int, table: Table[int], kinds: tuple[Blow, ...], kind: int
) -> _Volley:
    die = dice.roll(side, table)
    if not die:
        return volley
    hits = list(volley.hits)
    hits[kind] += 1
    if volley.highest:
        top_die, top_kind = volley.highest
        if die < top_die or (die == top_die and _threat(kinds[kind]) <= _threat(kinds[top_kind])):
            return _Volley(tuple(hits), volley.highest)
    return _Volley(tuple(hits), (die, kind))


def _threat(blow: Blow) -> tuple[bool, int]:
    """Among equal dice, the defender parries the worst blow that he can."""
    return blow.parryable, -blow.to_wound


def _swing_again(
    dice: Dice,
    volley: _Volley,
    count: int,
    side: int,
    table: Table[int],
    kinds: tuple[Blow, ...],
    kind: int,
) -> _Volley:
    """Re-roll the misses among his `count` blows of one kind."""
    misses = count - volley.hits[kind]
    swings = ((_swing, (side, table, kinds, kind)),) * misses
    return cast("_Volley", dice.end_with(volley, swings))


def _get_through(
    dice: Dice, volley: _Volley, defender: Fighter, kinds: tuple[Blow, ...], may_parry: bool
) -> tuple[Blow, ...]:
    hits: list[Blow] = []
    for blow, count in zip(kinds, volley.hits, strict=True):
        hits += [blow] * count
    if volley.highest and may_parry:
        die, kind = volley.highest
        if kinds[kind].parryable and dice.do(_parry, defender, die):
            hits.remove(kinds[kind])
    return tuple(hits)


def _past_his_guard(dice: Dice, hits: tuple[Blow, ...], side: int, needs: int) -> tuple[Blow, ...]:
    steps = tuple((_add_unless_turned_aside, (blow, side, needs)) for blow in hits)
    return cast("tuple[Blow, ...]", dice.end_with((), steps))


def _add_unless_turned_aside(
    dice: Dice, landed: tuple[Blow, ...], blow: Blow, side: int, needs: int
) -> tuple[Blow, ...]:
    return landed if passes(dice, side, "turn aside", needs) else (*landed, blow)


def _parry(dice: Dice, defender: Fighter, against: int) -> bool:
    abilities = defender.abilities
    needs = against if abilities.parries_ties else against + 1
    if passes(dice, defender.side, "parry", needs):
        return True
    return abilities.rerolls_parry and passes(dice, defender.side, "parry again", needs)

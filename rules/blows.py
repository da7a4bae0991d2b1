"""One hero's attacks in one turn of a sword duel."""

from functools import cache
from typing import NamedTuple, cast

from rules.charts import IMPOSSIBLE
from rules.dice import Dice, Step, Table, passes
from rules.fighter import Blow, Fighter
from rules.traits import Trait
from rules.wounds import Harm, Posture, fall, finish, land


class _Volley(NamedTuple):
    hits: tuple[int, ...]
    """How many of each kind of blow have hit."""
    top_die: int = 0
    top_kind: int = 0


@cache
def _hit_table(what: str, needs: int) -> Table[int]:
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
) -> tuple[int, Posture]:
    """The defender's Wounds afterwards, and how these blows leave him."""
    dice.note(attacker.side, "strikes", lying)
    if lying is Posture.STUNNED:
        harm = Harm(0, Posture.OUT_OF_ACTION)
    elif lying is Posture.KNOCKED_DOWN:
        harm = dice.fold(Harm(wounds_left), tuple((finish, (blow, defender)) for blow in blows))
    else:
        hits = dice.do(_hits, attacker, defender, blows, may_parry, reroll)
        return cast(
            "tuple[int, Posture]",
            dice.end_with(Harm(wounds_left), _landing(attacker, defender, hits)),
        )
    return harm.wounds_left, fall(dice, harm.worst, defender, False)


def strike_before_bite(
    dice: Dice,
    attacker: Fighter,
    defender: Fighter,
    blows: tuple[Blow, ...],
    wounds_left: int,
    may_parry: bool,
    reroll: bool,
) -> tuple[Harm, bool]:
    """Roll every attack, with the one parry, and land all but the bite. Also whether that hit."""
    dice.note(attacker.side, "strikes", Posture.STANDING)
    hits = dice.do(_hits, attacker, defender, blows, may_parry, reroll)
    others = tuple(blow for blow in hits if blow is not attacker.bite)
    return dice.do(land_all, attacker, defender, others, Harm(wounds_left)), others != hits


def land_all(
    dice: Dice, attacker: Fighter, defender: Fighter, hits: tuple[Blow, ...], harm: Harm
) -> Harm:
    harm = dice.fold(harm, tuple((land, (blow, defender)) for blow in hits))
    return harm._replace(worst=fall(dice, harm.worst, defender, Trait.EADBASHER in attacker.traits))


def _landing(attacker: Fighter, defender: Fighter, hits: tuple[Blow, ...]) -> tuple[Step, ...]:
    return (*[(land, (blow, defender)) for blow in hits], (_take_stock, (attacker, defender)))


def _take_stock(
    dice: Dice, harm: Harm, attacker: Fighter, defender: Fighter
) -> tuple[int, Posture]:
    return harm.wounds_left, fall(dice, harm.worst, defender, Trait.EADBASHER in attacker.traits)


def _hits(
    dice: Dice,
    attacker: Fighter,
    defender: Fighter,
    blows: tuple[Blow, ...],
    may_parry: bool,
    reroll: bool,
) -> tuple[Blow, ...]:
    if attacker.to_hit <= 1:
        return blows
    if attacker.to_hit >= IMPOSSIBLE:
        return ()
    kinds = tuple(dict.fromkeys(blows))
    counts = tuple(enumerate(map(blows.count, kinds)))
    first, again = (_hit_table(what, attacker.to_hit) for what in ("hit", "hit again"))
    steps: list[Step] = [
        (_swing, (attacker.side, first, kinds, n)) for n, count in counts for _ in range(count)
    ]
    if reroll:
        steps += [(_swing_again, (count, attacker.side, again, kinds, n)) for n, count in counts]
    steps.append((_get_through, (defender, kinds, may_parry)))
    return cast("tuple[Blow, ...]", dice.end_with(_Volley((0,) * len(kinds)), tuple(steps)))


def _swing_again(
    dice: Dice,
    volley: _Volley,
    count: int,
    side: int,
    table: Table[int],
    kinds: tuple[Blow, ...],
    kind: int,
) -> _Volley:
    swings = ((_swing, (side, table, kinds, kind)),) * (count - volley.hits[kind])
    return cast("_Volley", dice.end_with(volley, swings))


def _get_through(
    dice: Dice, volley: _Volley, defender: Fighter, kinds: tuple[Blow, ...], may_parry: bool
) -> tuple[Blow, ...]:
    hits = list(volley.hits)
    if volley.top_die and may_parry and kinds[volley.top_kind].parryable:
        hits[volley.top_kind] -= dice.do(_parry, defender, volley.top_die)
    return sum([(kind,) * n for kind, n in zip(kinds, hits, strict=True)], ())


def _swing(
    dice: Dice, volley: _Volley, side: int, table: Table[int], kinds: tuple[Blow, ...], kind: int
) -> _Volley:
    die = dice.roll(side, table)
    if not die:
        return volley
    hits, top_die, top_kind = volley
    hits = (*hits[:kind], hits[kind] + 1, *hits[kind + 1 :])
    if die > top_die or (die == top_die and _threat(kinds[kind]) > _threat(kinds[top_kind])):
        return _Volley(hits, die, kind)
    return _Volley(hits, top_die, top_kind)


def _threat(blow: Blow) -> tuple[bool, int]:
    """Among equal dice, the defender parries the worst blow that he can."""
    return blow.parryable, -blow.to_wound


def _parry(dice: Dice, defender: Fighter, against: int) -> bool:
    needs = against + (Trait.MASTER_OF_BLADES not in defender.traits)
    two_guards = Trait.BUCKLER in defender.traits or Trait.SHIELD_MASTER in defender.traits
    return passes(dice, defender.side, "parry", needs) or (
        two_guards and passes(dice, defender.side, "parry again", needs)
    )

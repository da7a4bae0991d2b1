"""The sword duel, turn by turn."""

from typing import NamedTuple, cast

from rules.blows import land_all, strike, strike_before_bite
from rules.dice import Dice, Step, Table, d3
from rules.fighter import Blow, Fighter
from rules.terms import STALEMATE, TURN_LIMIT, Result
from rules.traits import Trait
from rules.wits import Mood, initiative_lead, mood
from rules.wounds import Harm, Posture, fall, land

_FIRST_TURN = Table("first turn", lambda die: int(die > 3))
_TIE = Table("tie", lambda die: int(die > 3))


class _Stance(NamedTuple):
    wounds: int
    frenzied: bool
    posture: Posture = Posture.STANDING
    dazed: bool = False
    raging: bool = False
    bitten: bool = False
    """The foe's bite has hit, and lands last in this turn."""
    crit_spent: bool = False
    """By the blows that came with that bite."""

    def hurt(self, wounds: int, posture: Posture) -> "_Stance":
        if posture is Posture.STANDING:
            return _Stance(wounds, *self[1:])
        return _Stance(wounds, False, max(posture, self.posture), self.dazed, False, *self[5:])


_Pair = tuple[_Stance, _Stance]
_Fighters = tuple[Fighter, Fighter]


class _Turn(NamedTuple):
    pair: _Pair
    owner: int | None
    """None before the roll-off."""


def fence(dice: Dice, a: Fighter, b: Fighter) -> Result:
    lead = dice.do(_quicker, a, b)
    start = _Turn((_fresh(a), _fresh(b)), None)
    return dice.until(Result, TURN_LIMIT, start, (_turn, ((a, b), lead))) or STALEMATE


def _quicker(dice: Dice, a: Fighter, b: Fighter) -> int | None:
    lead = initiative_lead(dice, a, b)
    return int(lead < 0) if lead else None


def _fresh(fighter: Fighter) -> _Stance:
    frenzied = Trait.FRENZY in fighter.traits or Trait.MAD_CAP in fighter.traits
    return _Stance(fighter.profile.W, frenzied)


def _with(pair: _Pair, side: int, stance: _Stance) -> _Pair:
    return (pair[0], stance) if side else (stance, pair[1])


def _over(pair: _Pair) -> bool:
    return pair[0].posture is Posture.OUT_OF_ACTION or pair[1].posture is Posture.OUT_OF_ACTION


def _turn(dice: Dice, turn: _Turn, both: _Fighters, quicker: int | None) -> _Turn | Result:
    owner = dice.roll(0, _FIRST_TURN) if turn.owner is None else turn.owner
    dice.note(owner, "turn")
    pair = _with(turn.pair, owner, dice.do(_rally, turn.pair[owner], both[owner]))
    if turn.pair[owner].posture is Posture.KNOCKED_DOWN:
        first = 1 - owner
    elif quicker is not None:
        first = quicker
    elif pair[0].posture or pair[1].posture:
        first = owner  # at most one can strike, so there is no tie to break
    else:
        first = dice.roll(0, _TIE)
    steps = _order_of_play(pair, both, owner, first, turn.owner is None)
    return cast("_Turn | Result", dice.end_with(pair, (*steps, (_turn_ends, (owner,)))))


def _turn_ends(dice: Dice, pair: _Pair, owner: int) -> _Turn | Result:
    if _over(pair):
        winner = int(pair[0].posture is Posture.OUT_OF_ACTION)
        return Result(winner, (winner == 1, winner == 0))
    # His mood is rolled anew before it next matters; forgetting it keeps the odds' states few.
    if pair[1 - owner].dazed or pair[1 - owner].raging:
        pair = _with(pair, 1 - owner, _Stance(*pair[1 - owner][:3]))
    return _Turn(pair, 1 - owner)


def _rally(dice: Dice, stance: _Stance, fighter: Fighter) -> _Stance:
    posture = Posture(max(0, stance.posture - 1))
    if posture is not stance.posture:
        dice.note(fighter.side, "recovers", posture)
    now = mood(dice, fighter, stance.frenzied)
    return _Stance(stance.wounds, stance.frenzied, posture, now is Mood.DAZED, now is Mood.RAGING)


def _order_of_play(
    pair: _Pair, both: _Fighters, owner: int, first: int, opening: bool
) -> tuple[Step, ...]:
    steps: list[Step] = [
        (_prick, (both[side], both[1 - side]))
        for side in (owner, 1 - owner)
        if Trait.SPINES in both[side].traits
    ]
    # He gives in to the hunger only over a fallen foe, when the duel may end before he pays.
    hungry = (
        Trait.BLACK_HUNGER in both[owner].traits
        and pair[1 - owner].posture is Posture.KNOCKED_DOWN
        and pair[owner].posture is Posture.STANDING
        and not pair[owner].dazed
    )
    for side in (first, 1 - first):
        # Taken before any blow, since nobody floors a foe and finishes him in one turn.
        lying = pair[1 - side].posture
        steps.append(
            (_attack, (both[side], both[1 - side], lying, opening, hungry and side == owner))
        )
    steps += [
        (_bite, (both[side], both[1 - side])) for side in (first, 1 - first) if both[side].bite
    ]
    if hungry:
        steps.append((_starve, (both[owner],)))
    return tuple(steps)


def _attack(
    dice: Dice, pair: _Pair, me: Fighter, foe: Fighter, lying: Posture, opening: bool, hungry: bool
) -> _Pair:
    mine, his = pair[me.side], pair[foe.side]
    if mine.posture or mine.dazed or _over(pair):
        return pair
    attacks = me.profile.A * (2 if mine.frenzied or mine.raging else 1) + hungry
    blows = (me.weapon,) * attacks + me.extra_blows
    blows = _left_to_him(blows, me, opening and Trait.SIGN_OF_SIGMAR in foe.traits)
    if not blows:
        return pair
    may_parry = not (his.posture or his.dazed or Trait.NO_WEAPONS in foe.traits)
    reroll = Trait.BLESSED_SIGHT in me.traits or (opening and Trait.HATRED in me.traits)
    if me.bite in blows and lying is Posture.STANDING:
        harm, bitten = dice.do(strike_before_bite, me, foe, blows, his.wounds, may_parry, reroll)
        his = his._replace(bitten=bitten, crit_spent=bitten and harm.crit_spent)
        return _bleed(dice, pair, foe, me, his.hurt(harm.wounds_left, harm.worst))
    wounds, posture = dice.do(strike, me, foe, blows, his.wounds, lying, may_parry, reroll)
    return _bleed(dice, pair, foe, me, his.hurt(wounds, posture))


def _left_to_him(blows: tuple[Blow, ...], me: Fighter, warded: bool) -> tuple[Blow, ...]:
    """The Sign of Sigmar takes his first attack, and each tentacle his most dangerous."""
    if me.rules_version == 1:  # a tentacle took the first
        return blows[me.attacks_lost + warded :] or blows[-1:]
    left = list(blows[warded:] or blows[-1:])
    for _ in range(min(me.attacks_lost, len(left) - 1)):
        left.remove(max(left, key=lambda blow: blow.danger))
    return tuple(left)


def _bite(dice: Dice, pair: _Pair, me: Fighter, foe: Fighter) -> _Pair:
    his = pair[foe.side]
    if not his.bitten:
        return pair
    harm, his = Harm(his.wounds, crit_spent=his.crit_spent), _Stance(*his[:5])
    if pair[me.side].posture or _over(pair):
        return _with(pair, foe.side, his)
    dice.note(me.side, "bites")
    harm = dice.do(land_all, me, foe, (me.bite,), harm)
    return _bleed(dice, pair, foe, me, his.hurt(harm.wounds_left, harm.worst))


def _bleed(dice: Dice, pair: _Pair, victim: Fighter, foe: Fighter, after: _Stance) -> _Pair:
    lost = pair[victim.side].wounds - after.wounds
    pair = _with(pair, victim.side, after)
    if lost and Trait.BLACKBLOOD in victim.traits and not _over(pair):
        splashed = dice.do(_suffer, pair[foe.side], foe, victim.blackblood, lost)
        return _with(pair, foe.side, splashed)
    return pair


def _prick(dice: Dice, pair: _Pair, me: Fighter, foe: Fighter) -> _Pair:
    if _over(pair):
        return pair
    return _bleed(dice, pair, foe, me, dice.do(_suffer, pair[foe.side], foe, me.spines, 1))


def _starve(dice: Dice, pair: _Pair, me: Fighter) -> _Pair:
    if _over(pair):
        return pair
    hits = dice.roll(me.side, d3("hunger hits"))
    return _with(pair, me.side, dice.do(_suffer, pair[me.side], me, me.hunger, hits))


def _suffer(dice: Dice, stance: _Stance, victim: Fighter, blow: Blow, hits: int) -> _Stance:
    """Hits that nobody aims: they need no roll to hit, and do not finish a fallen hero."""
    dice.note(victim.side, "suffers", blow.source)
    may_step = stance.posture is not Posture.STUNNED
    harm = dice.fold(Harm(stance.wounds), ((land, (blow, victim, may_step)),) * hits)
    return stance.hurt(harm.wounds_left, fall(dice, harm.worst, victim, False))

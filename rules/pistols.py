"""The pistol duel, round by round."""

from typing import NamedTuple

from rules.dice import Dice, d6, passes
from rules.fighter import Fighter
from rules.lists import When
from rules.stances import NO_EDGES, Edges
from rules.terms import STALEMATE, TURN_LIMIT, Result
from rules.wits import Mood, _first_by_right, _for_this_turn, initiative_lead, mood
from rules.wounds import Harm, Posture, _as_inflicted, cut, fall, injure

_Fighters = tuple[Fighter, Fighter]


class _Round(NamedTuple):
    """All that one round passes to the next, since the first wound ends the duel."""

    opening: bool
    free_shot: int | None = None
    """The side that has a shot to take before it."""


class _Shot(NamedTuple):
    """What a shot did to its target."""

    wounded: bool = False
    out_of_action: bool = False


def exchange_fire(dice: Dice, a: Fighter, b: Fighter, edges: Edges = NO_EDGES) -> Result:
    """Fight a pistol duel to its end."""
    lead = dice.do(initiative_lead, a, b)
    quick = next((side for side in (0, 1) if edges[side].free_shot), None)
    start = _Round(opening=True, free_shot=quick)
    return dice.until(Result, TURN_LIMIT, start, (_round, ((a, b), lead, edges))) or STALEMATE


def _round(dice: Dice, round: _Round, both: _Fighters, lead: int, edges: Edges) -> _Round | Result:
    if round.free_shot is not None:
        return _free_shot(dice, round.free_shot, both, edges)
    dice.note(0, "round")
    both = _for_this_round(dice, both, round.opening)

    first = _first_by_right(dice, *both)
    if first is None:
        first = dice.do(_draw, lead)
    at_once = first is None

    taken = [_Shot(), _Shot()]
    for side in (1, 0) if first == 1 else (0, 1):
        if at_once or not taken[side].wounded:
            taken[1 - side] = dice.do(_shoot, both[side], both[1 - side], edges)
    return _decided(*taken) or _Round(opening=False)


def _free_shot(dice: Dice, side: int, both: _Fighters, edges: Edges) -> _Round | Result:
    dice.note(side, "free shot")
    both = _for_this_round(dice, both, opening=False)
    taken = [_Shot(), _Shot()]
    taken[1 - side] = dice.do(_shoot, both[side], both[1 - side], edges)
    return _decided(*taken) or _Round(opening=True)


def _for_this_round(dice: Dice, both: _Fighters, opening: bool) -> _Fighters:
    if not both[0].passing and not both[1].passing:
        return both
    holding = {When.OWN_TURN, When.STANDING}  # a round is both heroes' turn
    if opening:
        holding.add(When.TURN1)
    return _for_this_turn(dice, both, [holding, holding])


def _decided(a: _Shot, b: _Shot) -> Result | None:
    """The duel's end, if either hero has taken a wound."""
    out_of_action = (a.out_of_action, b.out_of_action)
    if a.wounded and b.wounded:
        return Result(None, out_of_action)
    if a.wounded or b.wounded:
        return Result(1 if a.wounded else 0, out_of_action)
    return None


def _draw(dice: Dice, lead: int) -> int | None:
    """The side that fires first; None when both fire at once."""
    lead += dice.roll(0, d6("initiative")) - dice.roll(1, d6("initiative"))
    if lead == 0:
        dice.note(0, "together")
        return None
    return 0 if lead > 0 else 1


def _shoot(dice: Dice, me: Fighter, foe: Fighter, edges: Edges) -> _Shot:
    # Frenzy and a drunken rage do nothing here, so neither spares him a test for stupidity.
    if mood(dice, me, frenzied=False, may_rage=False) is Mood.DAZED:
        return _Shot()
    dice.note(me.side, "fires")
    hit = passes(dice, me.side, "shot", me.to_hit)
    if not hit and (me.abilities.rerolls_misses or edges[me.side].rerolls_misses):
        hit = passes(dice, me.side, "shot again", me.to_hit)
    if not hit or passes(dice, foe.side, "turn aside", edges[foe.side].turns_hits_aside_on):
        return _Shot()
    return dice.do(_land_a_ball, me, foe)


def _land_a_ball(dice: Dice, me: Fighter, foe: Fighter) -> _Shot:
    wound = cut(dice, me.weapon, foe, may_crit=True, may_step=True)
    harm = injure(dice, Harm(foe.profile.W), wound, foe)
    posture = fall(dice, _as_inflicted(dice, harm.worst, me), foe)
    return _Shot(wounded=wound.wounds > 0, out_of_action=posture is Posture.OUT_OF_ACTION)

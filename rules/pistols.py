"""The pistol duel, round by round."""

from rules.dice import Dice, d6, passes
from rules.fighter import Fighter
from rules.terms import STALEMATE, TURN_LIMIT, Result
from rules.traits import Trait
from rules.wits import Mood, initiative_lead, mood
from rules.wounds import Harm, Posture, cut, injure


def exchange_fire(dice: Dice, a: Fighter, b: Fighter) -> Result:
    lead = dice.do(initiative_lead, a, b)
    return dice.until(Result, TURN_LIMIT, None, (_round, ((a, b), lead))) or STALEMATE


def _round(dice: Dice, _: None, both: tuple[Fighter, Fighter], lead: int) -> Result | None:
    dice.note(0, "round")
    first = dice.do(_draw, lead)
    hurt, out = [False, False], [False, False]
    for side in (1, 0) if first == 1 else (0, 1):
        if first is None or not hurt[side]:
            hurt[1 - side], out[1 - side] = dice.do(_shoot, both[side], both[1 - side])
    if not any(hurt):
        return None
    return Result(None if all(hurt) else int(hurt[0]), (out[0], out[1]))


def _draw(dice: Dice, lead: int) -> int | None:
    """Who fires first; None when both fire at once."""
    lead += dice.roll(0, d6("initiative")) - dice.roll(1, d6("initiative"))
    if lead == 0:
        dice.note(0, "together")
        return None
    return int(lead < 0)


def _shoot(dice: Dice, me: Fighter, foe: Fighter) -> tuple[bool, bool]:
    """Whether the foe is wounded, and whether he is out of action."""
    # A drunken rage is frenzy, which does nothing here: it does not cure stupidity either.
    if dice.do(mood, me, False, False) is Mood.DAZED:
        return False, False
    dice.note(me.side, "fires")
    hit = passes(dice, me.side, "shot", me.to_hit) or (
        Trait.BLESSED_SIGHT in me.traits and passes(dice, me.side, "shot again", me.to_hit)
    )
    if not hit or (Trait.DODGE in foe.traits and passes(dice, foe.side, "dodge", 5)):
        return False, False
    wound = dice.do(cut, me.weapon, foe, True, False)
    harm = injure(dice, Harm(foe.profile.W), wound, foe)
    numb = Trait.NO_PAIN in foe.traits or Trait.MANDRAKE_ROOT in foe.traits
    if harm.worst is Posture.STUNNED and numb:
        dice.note(foe.side, "falls", Posture.KNOCKED_DOWN)
    elif harm.worst:
        dice.note(foe.side, "falls", harm.worst)
    return wound.wounds > 0, harm.worst is Posture.OUT_OF_ACTION

"""What goes on in a duellist's head: drugs, drink and stupidity."""

from enum import Enum, auto
from functools import cache

from rules.dice import Dice, Table, d3
from rules.fighter import Fighter
from rules.traits import Trait


class Mood(Enum):
    STEADY = auto()
    DAZED = auto()
    RAGING = auto()


_DRINK = Table("drink", lambda die: {1: Mood.DAZED, 6: Mood.RAGING}.get(die, Mood.STEADY))


@cache
def _leadership(value: int, dice: int) -> Table[bool]:
    return Table(
        "leadership", lambda *faces: sum(sorted(faces)[:2]) <= value, needs=value, dice=dice
    )


def mood(dice: Dice, fighter: Fighter, frenzied: bool, may_rage: bool = True) -> Mood:
    """How he is until his next turn or round."""
    traits = fighter.traits
    drink = dice.roll(fighter.side, _DRINK) if Trait.DRUNKEN in traits else Mood.STEADY
    if drink is Mood.RAGING and may_rage:
        return drink
    if frenzied or Trait.FANATICAL in traits:
        return Mood.STEADY
    if Trait.STUPIDITY not in traits and drink is not Mood.DAZED:
        return Mood.STEADY
    value = fighter.profile.Ld - (Trait.HEIRLOOM_LOST in traits)
    test = _leadership(value, 3 if Trait.COLD_BLOODED in traits else 2)
    if dice.roll(fighter.side, test) or (
        Trait.BLESSED_SIGHT in traits and dice.roll(fighter.side, test)
    ):
        return Mood.STEADY
    dice.note(fighter.side, "dazed")
    return Mood.DAZED


def initiative_lead(dice: Dice, a: Fighter, b: Fighter) -> int:
    """The challenger's lead in Initiative, once Crimson Shade is rolled."""
    first, second = (
        fighter.profile.I
        + (dice.roll(fighter.side, d3("shade")) if Trait.CRIMSON_SHADE in fighter.traits else 0)
        for fighter in (a, b)
    )
    return first - second

"""What goes on in a duellist's head: drugs, drink, stupidity and nerve."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache

from rules._abilities import Acting
from rules.dice import Dice, Table, d3
from rules.fighter import Fighter
from rules.lists import When


class Mood(Enum):
    """How a hero is, from the start of one of his turns to the next."""

    STEADY = auto()
    DAZED = auto()
    RAGING = auto()


_DRINK = Table("drink", lambda die: {1: Mood.DAZED, 6: Mood.RAGING}.get(die, Mood.STEADY))


@cache
def _leadership(value: int, dice: int) -> Table[bool]:
    def passed(*faces: int) -> bool:
        lowest_two = sorted(faces)[:2]
        return sum(lowest_two) <= value

    return Table("leadership", passed, needs=value, dice=dice)


def _passes_leadership(dice: Dice, fighter: Fighter) -> bool:
    abilities = fighter.abilities
    if abilities.passes_leadership:
        return True
    test = _leadership(fighter.profile.Ld + abilities.leadership_bonus, abilities.leadership_dice)
    if dice.roll(fighter.side, test):
        return True
    return abilities.rerolls_leadership and dice.roll(fighter.side, test)


def mood(dice: Dice, fighter: Fighter, frenzied: bool, may_rage: bool = True) -> Mood:
    """Roll for drink and test for stupidity, as he must. The result lasts until his next turn."""
    drink = dice.roll(fighter.side, _DRINK) if fighter.abilities.drunken else Mood.STEADY
    if drink is Mood.RAGING and may_rage:
        return Mood.RAGING
    must_test = not frenzied and (fighter.abilities.stupid or drink is Mood.DAZED)
    if not must_test or _passes_leadership(dice, fighter):
        return Mood.STEADY
    dice.note(fighter.side, "dazed")
    return Mood.DAZED


def initiative_lead(dice: Dice, a: Fighter, b: Fighter) -> int:
    """The challenger's lead in Initiative, once Crimson Shade is rolled."""
    return _initiative(dice, a) - _initiative(dice, b)


def _initiative(dice: Dice, fighter: Fighter) -> int:
    if fighter.abilities.rolls_for_initiative:
        return fighter.profile.I + dice.roll(fighter.side, d3("shade"))
    return fighter.profile.I


def _first_by_right(dice: Dice, a: Fighter, b: Fighter) -> int | None:
    """The side that goes first whatever its Initiative, if just one does."""
    if a.abilities.strikes_first == b.abilities.strikes_first:
        return None
    first = a if a.abilities.strikes_first else b
    dice.note(first.side, "goes first")
    return first.side


def _for_this_turn(
    dice: Dice, both: tuple[Fighter, Fighter], holding: Sequence[set[When]]
) -> tuple[Fighter, Fighter]:
    """Both fighters, with the passing effects whose conditions hold for each side.

    A hero takes one Leadership test for all the effects that wait for him to fail one, and only
    while both are standing.
    """
    a, b = both
    awake = [_awake(a, holding[0]), _awake(b, holding[1])]
    if all(When.STANDING in conditions for conditions in holding):
        testers = a.during(awake[0], awake[1]), b.during(awake[1], awake[0])
        for side, fighter in enumerate(both):
            if_failed = _awake(fighter, holding[side] | {When.FOE_FAILS_LD})
            at_stake = [each for each in if_failed if each not in awake[side]]
            if at_stake and not dice.do(_keeps_his_nerve, testers[1 - side], at_stake[0].label):
                awake[side] = if_failed
    return a.during(awake[0], awake[1]), b.during(awake[1], awake[0])


def _awake(fighter: Fighter, holding: set[When]) -> tuple[Acting, ...]:
    return tuple(each for each in fighter.passing if each.waits_for <= holding)


def _keeps_his_nerve(dice: Dice, fighter: Fighter, against: str) -> bool:
    dice.note(fighter.side, "faces", against)
    if _passes_leadership(dice, fighter):
        return True
    dice.note(fighter.side, "falters", against)
    return False

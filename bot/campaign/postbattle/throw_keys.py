"""What a throw is for, as its key says. The keys are made in `rules/postbattle`, and stored.

A step is a run of throws that the player can make at once, such as every injury. Within it, a line
is one warrior's throw with any that follow from it, such as a D66 and the D6 for an arm wound.
"""

import re
from enum import Enum, auto


class DiceStep(Enum):
    """A run of throws that share one form."""

    INJURIES = auto()
    SUCCESSION = auto()
    ADVANCES = auto()
    EXPLORATION = auto()
    REROLLS = auto()
    FIND = auto()


_STEP_BY_START = {
    "injury": DiceStep.INJURIES,
    "after injury": DiceStep.INJURIES,
    "dog": DiceStep.INJURIES,
    "succession": DiceStep.SUCCESSION,
    "advance": DiceStep.ADVANCES,
    "then reroll": DiceStep.REROLLS,
    "then at": DiceStep.FIND,
}
_ADDED_DICE = re.compile(r" \+\d+$")  # those that a correction adds to a throw
_SERIOUS_INJURY = re.compile(r"(after )?injury \d+ (?!\+)")
_D66 = re.compile(r"injury \d+ 1|after injury \d+ again 1")
_IN_THE_CHEST = re.compile(r"chest [2-9]")  # its first throw is for the gold
_HEROS_ADVANCE = re.compile(r"advance .* \d+")
_FOLLOWS_AN_ADVANCE = re.compile(r"(\+|\.\d+|(?<= spell) \d+)$")


def step_of(key: str) -> DiceStep:
    """The step that this throw belongs to."""
    for start, step in _STEP_BY_START.items():
        if key.startswith(start):
            return step
    return DiceStep.EXPLORATION


def line_of(key: str) -> str:
    """What this throw has in common with the others of its line."""
    key = _ADDED_DICE.sub("", key)
    step = step_of(key)
    if step is DiceStep.INJURIES:
        return " ".join(key.removeprefix("after ").split()[:2])
    if step is DiceStep.ADVANCES:
        return _FOLLOWS_AN_ADVANCE.sub("", key)
    if _IN_THE_CHEST.fullmatch(key):
        return "in the chest"
    if step is DiceStep.EXPLORATION:
        return key
    return step.name


def may_lead_on(key: str) -> bool:
    """Whether its result can call for further dice on its line."""
    if step_of(key) is DiceStep.INJURIES:
        return _SERIOUS_INJURY.match(key) is not None
    if _IN_THE_CHEST.fullmatch(key):
        return True
    return step_of(key) not in (DiceStep.EXPLORATION, DiceStep.REROLLS)


def is_d66(key: str) -> bool:
    """Whether it is a hero's first roll on the chart of serious injuries."""
    return _D66.fullmatch(key) is not None


def is_heros_advance(key: str) -> bool:
    """Whether it is the 2D6 of a hero's advance."""
    return _HEROS_ADVANCE.fullmatch(key) is not None and line_of(key) == key


def is_for_a_newcomer(key: str) -> bool:
    """Whether it is for a hero whom an earlier throw of this aftermath has made one."""
    return key.startswith("advance lad of ")

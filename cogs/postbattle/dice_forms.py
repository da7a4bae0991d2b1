"""The form that takes all the table dice of one step."""

from bot.campaign.postbattle import table_dice, throw_keys
from bot.campaign.postbattle.replay import Wanted
from bot.campaign.postbattle.throw_keys import DiceStep
from bot.campaign.postbattle.walking import Walk
from bot.telling.words import plural
from cogs.cards.forms import Answers, Box, Form
from cogs.cards.message import clip
from rules.hero import Malformed

_BOXES_IN_A_FORM = 5
_LONGEST_LABEL = 38  # with the dice, this fills Discord's 45 characters
_LONGEST_HINT = 100
_MOST_LINES = 30  # what fits one long box; any more are asked for next
_TITLES = {
    DiceStep.INJURIES: "Roll for injuries",
    DiceStep.SUCCESSION: "Roll for the new leader",
    DiceStep.ADVANCES: "Roll for advances",
    DiceStep.EXPLORATION: "Roll for exploration",
    DiceStep.REROLLS: "Re-roll exploration dice",
    DiceStep.FIND: "Roll for what you find",
}


def title(lines: list[Wanted]) -> str:
    """Of the step's page, and of its form."""
    return _TITLES[throw_keys.step_of(lines[0].key)]


def dice_named(line: Wanted) -> str:
    """Such as `D66` or `3D6`."""
    if throw_keys.is_d66(line.key):
        return "D66"
    return "D6" if line.count == 1 else f"{line.count}D6"


def _hint(line: Wanted) -> str:
    if throw_keys.is_d66(line.key):
        return "Tens first. After 23, 24, 25, 35 or 56, roll one more die and add it: 23 4"
    if throw_keys.is_heros_advance(line.key):
        return "Type each die. If they total 6, 8 or 9, roll a third and add it: 3 5 2"
    if throw_keys.may_lead_on(line.key):
        return "If the result needs more dice, add them in order"
    return "Type each die as you rolled it, with no modifiers"


def _box_id(position: int) -> str:
    return f"dice-{position + 1}" if position else "dice"


def form(walk: Walk) -> Form:
    """A box for each line or, if they are too many, one long box with a row for each."""
    lines = walk.dice
    if len(lines) <= _BOXES_IN_A_FORM:
        boxes = [_box(walk, position, line) for position, line in enumerate(lines)]
    else:
        rows = [_row(walk, line) for line in lines[:_MOST_LINES]]
        hint = "If a result needs more dice, add them on its row: 23 4"
        boxes = [Box("rows", "Type the dice after each =", "\n".join(rows), hint, long=True)]
    return Form(title(lines), "after-type-set", (walk.row.id, walk.stamp), boxes)


def _box(walk: Walk, position: int, line: Wanted) -> Box:
    """What is too long for the label goes on in the hint."""
    label = line.what
    hint = _hint(line)
    if len(label) > _LONGEST_LABEL and ": " in label:
        label, _, rest = label.partition(": ")
        rest = f"{rest[0].upper()}{rest[1:]}"
        both = f"{rest}. {hint}"
        hint = both if len(both) <= _LONGEST_HINT else rest
    return Box(
        _box_id(position),
        f"{clip(label, _LONGEST_LABEL)} · {dice_named(line)}",
        table_dice.last_typed(walk.row, line),
        hint=hint,
        required=len(walk.dice) == 1,
    )


def _row(walk: Walk, line: Wanted) -> str:
    typed = table_dice.last_typed(walk.row, line)
    return f"{clip(line.what, 50)} · {dice_named(line)} = {typed[:60]}"


def texts(said: Answers, lines: list[Wanted]) -> list[str]:
    """What he typed for each line."""
    if not said.text("rows"):
        return [said.text(_box_id(position)) for position in range(len(lines))]
    rows = [row for row in said.text("rows").splitlines() if row.strip()]
    if len(rows) != min(len(lines), _MOST_LINES):
        raise Malformed(
            f"That has {plural(len(rows), 'row')}, and the form had"
            f" {min(len(lines), _MOST_LINES)}."
            f" Keep one row for each roll. You typed: {' / '.join(map(_dice_in, rows))[:600]}"
        )
    return [*map(_dice_in, rows), *("" for _ in lines[_MOST_LINES:])]


def _dice_in(row: str) -> str:
    return row.rpartition("=")[2].strip()

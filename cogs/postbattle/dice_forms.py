"""The form that takes all the table dice of one step."""

from bot.campaign.postbattle import table_dice, throw_keys
from bot.campaign.postbattle.replay import Wanted
from bot.campaign.postbattle.throw_keys import DiceStep
from bot.campaign.postbattle.walking import Walk
from cogs.cards.forms import Answers, Box, Form
from cogs.cards.message import clip
from rules.hero import Malformed

_BOXES_IN_A_FORM = 5
_MOST_LINES = 30  # what fits one long box; any more are asked for next
_TITLES = {
    DiceStep.INJURIES: "Roll for injuries",
    DiceStep.SUCCESSION: "Roll for who leads",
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
        return "Tens first. If the result needs more dice, add them: 23 4"
    if throw_keys.is_heros_advance(line.key):
        return "On a total of 6, 8 or 9, add a third die: 3 5 2"
    if throw_keys.may_lead_on(line.key):
        return "If the result needs more dice, add them in order"
    return "Each die as it fell, with no modifiers"


def _box_id(position: int) -> str:
    return f"dice-{position + 1}" if position else "dice"


def form(walk: Walk) -> Form:
    """A box for each line or, if they are too many, one long box with a row for each."""
    lines = walk.dice
    if len(lines) <= _BOXES_IN_A_FORM:
        boxes = [
            Box(
                _box_id(position),
                f"{clip(line.what, 38)} · {dice_named(line)}",
                table_dice.last_typed(walk.row, line),
                hint=_hint(line),
                required=len(lines) == 1,
            )
            for position, line in enumerate(lines)
        ]
    else:
        rows = [_row(walk, line) for line in lines[:_MOST_LINES]]
        hint = "If a result needs more dice, add them on its row: 23 4"
        boxes = [Box("rows", "Type the dice after each =", "\n".join(rows), hint, long=True)]
    return Form(title(lines), "after-type-set", (walk.row.id, walk.stamp), boxes)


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
            f"That has {len(rows)} rows, and the form had {min(len(lines), _MOST_LINES)}."
            f" Keep one row for each roll. You typed: {' / '.join(map(_dice_in, rows))[:600]}"
        )
    return [*map(_dice_in, rows), *("" for _ in lines[_MOST_LINES:])]


def _dice_in(row: str) -> str:
    return row.rpartition("=")[2].strip()

"""Released functions about an aftermath's pages that the bot itself does not call."""

from bot.campaign.postbattle.replay import Wanted
from cogs.cards.forms import Box, Form


def dice_form(aftermath_id: int, stamp: str, dice: Wanted) -> Form:
    """A form for the first throw of a page only."""
    hint = "As they fell, with no modifiers. For a D66, the tens first"
    box = Box("dice", f"{dice.count}D6", " ".join(map(str, dice.typed)), hint)
    return Form(dice.what, "after-type-set", (aftermath_id, stamp), [box])

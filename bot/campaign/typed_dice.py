"""Reading the dice that a player threw at the table."""

import re

from bot.campaign.club import Refusal


def read_dice(typed: str) -> tuple[int, ...]:
    """A D66 and any further dice, as their faces. Nothing typed gives none."""
    if typed and not re.fullmatch(r"[1-6]{2}[1-6 ,]{0,60}", typed.strip()):
        raise Refusal(
            f"“{typed[:40]}” is not a D66 roll. Type its two dice, such as 41, then any further"
            " dice in order, such as 23 4."
        )
    return tuple(int(die) for die in re.findall(r"\d", typed))

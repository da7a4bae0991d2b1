"""Asking a player to choose a warband."""

from bot.store.roster import Warband
from cogs.cards.message import Menu, Message, with_home

_A_MENU = 25


def warband_menu(
    question: str, action: str, warbands: list[Warband], also: dict[str, str]
) -> Message:
    """As many menus as it takes. `also` holds options that are no warband."""
    options = [(str(warband.id), f"{warband} · {warband.type}") for warband in warbands]
    options += also.items()
    menus = [
        [Menu("Choose a warband", action, (first,), dict(options[first : first + _A_MENU]))]
        for first in range(0, len(options), _A_MENU)
    ]
    return with_home(Message(question, rows=menus))

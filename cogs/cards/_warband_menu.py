"""Asking a player to choose a warband."""

from bot.store.roster import Warband
from cogs.cards import long_lists
from cogs.cards.message import Message, with_home


def warband_menu(
    question: str, action: str, warbands: list[Warband], also: dict[str, str]
) -> Message:
    """As many menus as it takes. `also` holds options that are no warband."""
    options = {str(warband.id): f"{warband} · {warband.type}" for warband in warbands}
    menus = long_lists.menus("Choose a warband", action, options | also)
    return with_home(Message(question, rows=menus))

"""Which function draws each kind of card."""

from collections.abc import Callable
from typing import Any, TypeVar

from bot.discovery import import_all
from bot.store.records import Kind
from cogs.cards.message import Message

Drawing = Callable[[Any], Message]
D = TypeVar("D", bound=Drawing)
_declared: dict[Kind, Drawing] = {}


def draws(kind: Kind) -> Callable[[D], D]:
    """Marks the function that turns a kind's view into its card."""

    def declare(drawing: D) -> D:
        _declared[kind] = drawing
        return drawing

    return declare


def drawing_of(kind: Kind) -> Drawing:
    import_all("cogs")
    return _declared[kind]

"""Which function draws each kind of card."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, TypeVar

from bot.discovery import import_all
from bot.store.records import Kind
from cogs.cards.message import File, Message
from rules.dice import Event
from rules.fortunes import Fortunes
from rules.terms import Terms

Drawing = Callable[..., Message]
"""Takes a view and, if its kind is illustrated, the picture."""
D = TypeVar("D", bound=Drawing)
_declared: dict[Kind, Drawing] = {}


def draws(kind: Kind) -> Callable[[D], D]:
    """Marks the function that turns a kind's view into its card."""

    def declare(drawing: D) -> D:
        _declared[kind] = drawing
        return drawing

    return declare


@dataclass(frozen=True)
class Picture:
    """A card's picture, which is drawn off the event loop and never holds the card up."""

    key: Hashable
    """Equal for equal pictures."""
    draw: Callable[[Fortunes | None], File | None]
    duel: tuple[Terms, tuple[Event, ...]] | None = None
    """One whose fortunes `draw` is given, where there are exact odds."""


Illustration = Callable[[Any], Picture | None]
P = TypeVar("P", bound=Illustration)
_illustrated: dict[Kind, Illustration] = {}


def illustrates(kind: Kind) -> Callable[[P], P]:
    """Marks the function that says what picture a kind's card has, if it has one."""

    def declare(illustration: P) -> P:
        _illustrated[kind] = illustration
        return illustration

    return declare


def picture_of(kind: Kind, view: object) -> Picture | None:
    """The picture that this view's card should have, if any."""
    import_all("cogs")
    return _illustrated[kind](view) if kind in _illustrated else None


def drawing_of(kind: Kind) -> Drawing:
    """The function marked `@draws(kind)`."""
    import_all("cogs")
    return _declared[kind]

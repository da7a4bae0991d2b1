"""How a reader refuses a file."""

from collections.abc import Iterator
from contextlib import contextmanager

from rules.hero import Malformed

EXAMPLE = (
    "Orczy (Mercenary Captain): M4 WS4 BS4 S3 T3 W1 I4 A1 Ld8, 20 XP, Leader, Step Aside, Helmet"
)


class Unreadable(Malformed):
    """A file that is no roster. `template` is hero lines that the player could fill in."""

    def __init__(self, why: str, template: str = EXAMPLE) -> None:
        super().__init__(why)
        self.template = template


@contextmanager
def at(where: str) -> Iterator[None]:
    """Put the place, such as `line 4`, before the message of any refusal raised inside."""
    try:
        yield
    except Malformed as error:
        raise Malformed(f"{where}: {error}") from None

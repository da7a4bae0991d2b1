"""What an illustrated page says: the Town Cryer, or a season's awards."""

from dataclasses import dataclass
from enum import Enum, auto


class Cut(Enum):
    """The woodcut beside a heading."""

    BANNER = auto()
    SWORDS = auto()
    GRAVE = auto()
    GALLOWS = auto()
    COINS = auto()
    HOURGLASS = auto()
    CROWN = auto()


@dataclass(frozen=True)
class Column:
    heading: str
    cut: Cut
    rows: tuple[tuple[str, str], ...]
    """Words on the left, and a figure on the right."""
    with_duel: bool = False
    """Whether the page's duel is charted under it."""


@dataclass(frozen=True)
class Page:
    title: str
    dateline: str
    columns: tuple[Column, ...]
    duellists: tuple[str, ...] = ()
    unit: str = "turn"

    def in_words(self) -> str:
        said = (
            f"{column.heading}: {'; '.join(', '.join(filter(None, row)) for row in column.rows)}."
            for column in self.columns
        )
        return f"{self.title}, {self.dateline}. {' '.join(said)}"

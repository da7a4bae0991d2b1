"""What a kind of event declares. `Kind` names them all; each has one subclass here or elsewhere."""

from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, Generic, TypeVar

from bot.campaign.club import Club
from bot.discovery import import_all
from bot.store.agreements import Ask
from bot.store.books import Books
from bot.store.games import Battle
from bot.store.records import Cause, Kind, Row, Step

R = TypeVar("R", bound=Row)
_declared: dict[Kind, "Card"] = {}


@dataclass(frozen=True)
class Chore:
    """Something that waits on a player, and the button that sees to it."""

    text: str
    step: Step

    @classmethod
    def on_card(cls, text: str, label: str, kind: Kind, ref: int) -> "Chore":
        """Its button shows him the card."""
        return cls(text, Step(label, "look", (kind.value, ref)))


class Card(ABC):
    """Anything that is posted under a kind and a number. Setting `kind` declares it."""

    kind: ClassVar[Kind]
    on_request: ClassVar[bool] = False
    """Whether /card posts it."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "kind" in vars(cls):
            _declared[cls.kind] = cls()

    def comes_due(self, club: Club, ref: int) -> None:  # noqa: B027 (most cards set none)
        """A deadline that was set under this kind and number has come."""

    def meets_a_hold(self, club: Club, ref: int) -> None:  # noqa: B027 (most just wait)
        """Its deadline touched a warrior whom an aftermath holds, and will be tried again."""

    def put_off(self, club: Club, ref: int, seconds: float) -> bool:
        """The bot was down this long. True if its deadline waits for a player, and so moves."""
        return False

    @abstractmethod
    def view(self, club: Club, ref: int) -> object:
        """All that its card shows. The cogs draw it with the function marked `@draws(kind)`."""


class Event(Card, Generic[R]):
    """Something that happens between warbands, and that may be open for a while."""

    on_request = True

    @abstractmethod
    def find(self, club: Club, ref: int) -> R:
        """Raises `Missing` if this campaign has none of that number."""

    @abstractmethod
    def parties(self, club: Club, row: R) -> list[int]:
        """The warbands that it is between."""

    @abstractmethod
    def open(self, club: Club) -> list[R]:
        """Those that still wait for somebody. Each has a deadline."""

    @abstractmethod
    def line(self, club: Club, row: R) -> str:
        """One line for a list."""

    @abstractmethod
    def time_is_up(self, club: Club, row: R) -> None:
        """Its deadline has come."""

    @abstractmethod
    def call_off(self, club: Club, row: R, why: str) -> None:
        """End an open one with nothing gained or lost, as when the season ends."""

    def open_lines(self, club: Club) -> list[str]:
        """A line for each that is open."""
        return [self.line(club, row) for row in self.open(club)]

    def first_open(self, club: Club, most: int) -> list[R]:
        """The first few that are open. A kind whose rows are slow to read reads only those."""
        return self.open(club)[:most]

    def comes_due(self, club: Club, ref: int) -> None:
        self.time_is_up(club, self.find(club, ref))

    def put_off(self, club: Club, ref: int, seconds: float) -> bool:
        if (word := club.books.agreements.on(self.kind, ref)) and word.due_at:
            word.due_at += seconds
            club.books.agreements.save(word)
        club.refresh(self.kind, ref)
        return True

    def grant(self, club: Club, row: R, ask: Ask) -> None:
        """Two of its players have agreed to a request. Only a kind that takes one needs this."""
        raise NotImplementedError

    def cause(self, row: R) -> Cause:
        return Cause.of(self.kind, row.id)

    def review(self, club: Club, warband_ids: set[int]) -> None:
        """Look again at the open ones, after an act that changed these warbands."""

    def unfinished(self, club: Club, warband_id: int) -> list[str]:
        """What keeps this warband from retiring."""
        return [self.cause(row) for row in self.open(club) if warband_id in self.parties(club, row)]

    def held(self, books: Books) -> Counter[int]:
        """The gold that the judge should be holding for these, by warband."""
        return Counter()

    def riding(self, club: Club, warband_id: int) -> list[str]:
        """A line for each open stake or bet of this warband's."""
        return []

    def ridden(self, club: Club, warband_id: int, most: int) -> list[str]:
        """A line for each of its latest stakes or bets that have ended, and how."""
        return []

    def chores(self, club: Club, warband_id: int) -> list[Chore]:
        """What waits on this warband's player, for his home card."""
        return []

    def follow(self, club: Club, battle: Battle) -> None:
        """A battle has been reported, confirmed, amended or dropped."""


class Voidable(Event[R]):
    """An event that an organiser can undo."""

    @abstractmethod
    def stands(self, row: R) -> bool:
        """Whether it counts, or still could."""

    @abstractmethod
    def void(self, club: Club, row: R, effects: list[str]) -> None:
        """Mark it void, its gold and recorded changes having been reversed.

        Anything else that this undoes is described in `effects`.
        """


def of(kind: Kind) -> Card:
    """The declaration of this kind."""
    import_all("bot.campaign")
    return _declared[kind]


def cards() -> list[Card]:
    """Every declaration, in the order of `Kind`."""
    import_all("bot.campaign")
    return [_declared[kind] for kind in Kind if kind in _declared]


def events() -> list[Event[Any]]:
    """Those of `cards` that are events."""
    return list(_events(len(_declared)))


@cache
def _events(declared: int) -> tuple[Event[Any], ...]:
    """Worked out again whenever there are more kinds."""
    return tuple(card for card in cards() if isinstance(card, Event))


def event(kind: Kind) -> Event[Any]:
    """As `of`, for a kind that is an event."""
    found = of(kind)
    assert isinstance(found, Event)
    return found


def voidable(kind: Kind) -> Voidable[Any]:
    """As `of`, for a kind that can be voided."""
    found = of(kind)
    assert isinstance(found, Voidable)
    return found

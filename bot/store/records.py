"""What stored rows of every feature share.

A row's fields are columns of the same name, and an `id` of 0 means not yet saved.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import ClassVar


class Kind(StrEnum):
    """What a card, a deadline or a cause is about: the one table of the kinds of event."""

    DUEL = "duel"
    RESULT = "result"
    BATTLE = "battle"
    VERDICT = "verdict"
    BOUNTY = "bounty"
    RANSOM = "ransom"
    CAPTIVE = "captive"
    WARBAND = "warband"
    SEASON = "season"
    NOTICE = "notice"
    EDIT = "edit"
    AFTERMATH = "aftermath"
    AMENDMENT = "amendment"
    WAGER = "wager"
    FIXTURE = "fixture"
    FINE = "fine"
    CRYER = "cryer"
    CATCH_UP = "catch-up"
    REQUEST = "request"


class Origin(StrEnum):
    """Who or what made a change."""

    EVENT = "event"
    VOID = "void"
    PLAYER = "player"
    FILE = "file"
    ORGANISER = "organiser"
    OTHER = "other"


class Cause(str):
    """Why gold moved or a warrior changed. Its text is for reading, and is never parsed."""

    origin: Origin
    kind: Kind | None
    ref: int

    def __new__(
        cls, text: str, origin: Origin = Origin.OTHER, kind: Kind | None = None, ref: int = 0
    ) -> "Cause":
        cause = super().__new__(cls, text)
        cause.origin = origin
        cause.kind = kind
        cause.ref = ref
        return cause

    @classmethod
    def of(cls, kind: Kind, ref: int) -> "Cause":
        return cls(f"{kind} {ref}", Origin.EVENT, kind, ref)

    @classmethod
    def given(cls, cause: str) -> "Cause":
        """Plain text is a cause that belongs to no event."""
        return cause if isinstance(cause, Cause) else cls(cause)

    @property
    def voided(self) -> "Cause":
        return Cause(f"voided {self}", Origin.VOID)


class Stage(StrEnum):
    """How far a battle report, verdict, bounty or ransom has come."""

    PENDING = "pending"
    REFERRED = "referred"
    SETTLED = "settled"
    DROPPED = "dropped"
    VOID = "void"

    @property
    def open(self) -> bool:
        return self in (Stage.PENDING, Stage.REFERRED)

    @property
    def stands(self) -> bool:
        return self not in (Stage.DROPPED, Stage.VOID)


@dataclass
class Row:
    id: int = field(default=0, kw_only=True)
    packed: ClassVar[tuple[str, ...]] = ()
    """The columns that are stored deflated."""


@dataclass(frozen=True)
class Step:
    """A button that a refusal or a notice offers as the way on."""

    label: str
    action: str
    keys: tuple[int | str, ...] = ()

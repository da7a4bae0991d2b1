"""A hero as his roster shows him."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

STATS = ("M", "WS", "BS", "S", "T", "W", "I", "A", "Ld")
BEST_STAT = 10


class Malformed(ValueError):
    """Input that describes no hero or duel. The message says what to mend."""


class Illegal(ValueError):
    """Well-formed input that the rules forbid."""


@dataclass(frozen=True)
class Profile:
    """A warrior's nine characteristics."""

    M: int
    WS: int
    BS: int
    S: int
    T: int
    W: int
    I: int  # noqa: E741 (Initiative, as every roster writes it)
    A: int
    Ld: int

    def __post_init__(self) -> None:
        for stat, value in self.items():
            if not 0 <= value <= BEST_STAT:
                raise Malformed(f"{stat} is {value}, but characteristics run from 0 to {BEST_STAT}")

    def __str__(self) -> str:
        return " ".join(f"{stat}{value}" for stat, value in self.items())

    def items(self) -> list[tuple[str, int]]:
        """Each characteristic's short name and value, in a roster's order."""
        return [(stat, getattr(self, stat)) for stat in STATS]

    def shifted(self, by: Mapping[str, int]) -> "Profile":
        """With these amounts added. A characteristic stops at 0 and at 10."""
        values = (value + by.get(stat, 0) for stat, value in self.items())
        return Profile(*(max(0, min(BEST_STAT, value)) for value in values))


@dataclass(frozen=True)
class Hero:
    """A warrior's entry on a roster. For a henchman group it describes each of them."""

    name: str
    profile: Profile
    unit: str = ""
    """His class, such as Youngblood."""
    xp: int = 0
    leader: bool = False
    hired_sword: bool = False
    items: tuple[str, ...] = ()
    """Skills, gear and old injuries in the player's own spelling, one entry for each copy."""
    cost: int | None = None
    """His total cost, where the roster or his owner gives it."""

    def shifted(self, **by: int) -> "Hero":
        """With these amounts added to his profile, as in `shifted(WS=1)`."""
        return replace(self, profile=self.profile.shifted(by))

    def gaining(self, item: str) -> "Hero":
        """With this entry added, unless he has it already."""
        if item in self.items:
            return self
        return replace(self, items=(*self.items, item))

    def losing(self, items: Iterable[str]) -> "Hero":
        """Without one copy of each of these entries. Any that he lacks is passed over."""
        kept = list(self.items)
        for item in items:
            if item in kept:
                kept.remove(item)
        return replace(self, items=tuple(kept))

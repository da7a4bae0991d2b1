"""A hero as his roster shows him."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from operator import attrgetter

STATS = ("M", "WS", "BS", "S", "T", "W", "I", "A", "Ld")
BEST_STAT = 10

_values, _WRITTEN = attrgetter(*STATS), " ".join(f"{stat}{{}}" for stat in STATS)


class Malformed(ValueError):
    """Input that describes no hero or duel. The message says what to mend."""


class Illegal(ValueError):
    """Well-formed input that the rules forbid."""


@dataclass(frozen=True)
class Profile:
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
        if min(values := _values(self)) < 0 or max(values) > BEST_STAT:
            stat, value = next((s, n) for s, n in self.items() if not 0 <= n <= BEST_STAT)
            raise Malformed(f"{stat} is {value}, but characteristics run from 0 to {BEST_STAT}")

    def __str__(self) -> str:
        return _WRITTEN.format(*_values(self))

    def items(self) -> list[tuple[str, int]]:
        return list(zip(STATS, _values(self), strict=True))

    def shifted(self, by: Mapping[str, int]) -> "Profile":
        if not any(map(by.get, STATS)):
            return self
        return Profile(*(max(0, min(BEST_STAT, n + by.get(stat, 0))) for stat, n in self.items()))


@dataclass(frozen=True)
class Hero:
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

    def __hash__(self) -> int:
        """Without the profile, which is slow to hash and seldom all that differs."""
        return hash((self.name, self.xp, self.items))

    def shifted(self, **by: int) -> "Hero":
        return replace(self, profile=self.profile.shifted(by))

    def gaining(self, item: str) -> "Hero":
        return self if item in self.items else replace(self, items=(*self.items, item))

    def losing(self, items: Iterable[str]) -> "Hero":
        kept = list(self.items)
        for item in items:
            if item in kept:
                kept.remove(item)
        return replace(self, items=tuple(kept))

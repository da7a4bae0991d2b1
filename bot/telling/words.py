"""Counts and chances in words."""

from collections import Counter
from collections.abc import Iterable


def plural(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def counted(items: Iterable[str]) -> list[str]:
    """Each once, as `2x Axe` where there are several."""
    return [text if n == 1 else f"{n}x {text}" for text, n in Counter(items).items()]


def percent(chance: float) -> str:
    """Never rounds a long shot to impossible, or a near thing to certain."""
    if 1e-12 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-12 else f"{chance:.0%}"

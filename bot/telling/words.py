"""Counts and chances in words."""

from collections import Counter
from collections.abc import Iterable


def plural(count: int, one: str, many: str = "") -> str:
    """`1 game` or `2 games`. Give `many` where adding an s is wrong."""
    if count == 1:
        return f"1 {one}"
    return f"{count} {many or one + 's'}"


def counted(items: Iterable[str]) -> list[str]:
    """Each once, as `2x Axe` where there are several."""
    return [text if n == 1 else f"{n}x {text}" for text, n in Counter(items).items()]


def percent(chance: float) -> str:
    """Never rounds a long shot to impossible, or a near thing to certain."""
    if 1e-12 < chance < 0.005:
        return "<1%"
    if 0.995 <= chance < 1 - 1e-12:
        return ">99%"
    return f"{chance:.0%}"


def gain_words(gain: int) -> str:
    """How a bet ended: `+8 gc`, `-10 gc` or `stake back`."""
    return f"{gain:+} gc" if gain else "stake back"

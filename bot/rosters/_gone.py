"""Warriors whom a roster still lists, though they are dead or have left.

Where a list of them ends is seldom clear, so such a roster is refused.
"""

import re
from collections.abc import Iterable

from rules.hero import Malformed
from rules.names import key

_MARKS = ("dead", "killed", "deceased", "rip", "retired", "dismissed", "mort", "muerto", "tot")
_HEADING = re.compile(
    r"(?im)^[^\w\n]{0,9}(?:dead|fallen|deceased|retired|graveyard|morts|muertos|gefallene)"
    r"(?: heroes| warriors)?[^\w\n]{0,20}$"
)


def is_gone(word: str) -> bool:
    """Whether it says that a warrior is no longer in the warband."""
    return len(word) < 20 and key(word) in _MARKS


def check_not_gone(texts: Iterable[str]) -> None:
    """Refuse a warrior who has a mark such as `(dead)` in one of these."""
    for text in texts:
        for part in re.split(r"[(),\[\]]", text[:200]):
            if is_gone(part):
                raise Malformed(f"he is marked “{part.strip()}”. Take him out, or the mark")


def check_for_a_list_of_the_dead(text: str) -> None:
    """Refuse a heading such as `Fallen`. The first line may be a warband's name, and is passed."""
    if heading := _HEADING.search(text, pos=1):
        number = text.count("\n", 0, heading.start()) + 1
        raise Malformed(
            f"line {number}: “{heading[0].strip()}” begins a list of warriors who are gone."
            " Take it out, and them too"
        )

"""Skills and gear, in whichever shape a builder lists them."""

import re

from bot.rosters._json.keys import (
    ENTRY_COUNT_KEYS,
    ENTRY_NAME_KEYS,
    first_value,
    plain,
)
from bot.rosters.cells import whole_number
from bot.rosters.entries import MOST_ITEMS, MOST_STASHED
from bot.rosters.tree import first

_LETTER = re.compile(r"[^\W\d]")


def entries_in(value: object) -> list[str]:
    """The entries in a text, a list, an object for one thing, or an object of lists or counts."""
    if isinstance(value, str):
        return [value] if _LETTER.search(value) else []  # "armour": "6+" is only his save
    entries: list[str] = []
    if isinstance(value, list):
        for child in value:
            entries += entries_in(child)
            if len(entries) > MOST_STASHED:
                break  # too many already, and `Reading` will say so
    elif isinstance(value, dict):
        node = plain(value)
        if named := first_value(node, ENTRY_NAME_KEYS):
            return _copies(str(named[1]), first(node, *ENTRY_COUNT_KEYS.split()))
        listed = list(value.items())[:MOST_ITEMS]
        if all(isinstance(count, bool) or str(count).isdecimal() for _, count in listed):
            return [each for name, n in listed for each in _copies(name.capitalize(), int(n))]
        return entries_in([child for _, child in listed if not isinstance(child, str)])
    return entries


def has_words(value: object) -> bool:
    """Whether there is text anywhere in it, and not only figures and empty lists."""
    if isinstance(value, dict):
        return any(map(has_words, value.values()))
    if isinstance(value, list):
        return any(map(has_words, value))
    return isinstance(value, str) and bool(_LETTER.search(value))


def _copies(name: str, count: object) -> list[str]:
    if count is None:
        return [name]
    return [name] * whole_number(count, "a quantity", MOST_ITEMS)

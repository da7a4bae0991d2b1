"""Choosing lines of flavour so that a club does not hear one twice in a week."""

import zlib
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from typing import Protocol

Lines = Sequence[str]


@cache
def number(line: str) -> int:
    """What is stored of a line. One that is reworded later gives way to plain words."""
    return zlib.crc32(line.encode()) % 1_000_000


class Voice(Protocol):
    def line(self, *choices: Lines) -> str:
        """One line from any of these, or "" if none is left."""


class Fresh:
    """Picks lines that have not been heard, and notes them in `said`."""

    def __init__(self, luck: int, heard: Collection[int] = ()) -> None:
        self._luck = luck
        self._heard = set(heard)
        self.said: list[int] = []

    def line(self, *choices: Lines) -> str:
        unheard = ([line for line in each if number(line) not in self._heard] for each in choices)
        left = list(filter(None, unheard))
        if not left:
            return ""
        self._luck = zlib.crc32(str(self._luck).encode())
        luck_left, which_choice = divmod(self._luck, len(left))
        lines = left[which_choice]
        line = lines[luck_left % len(lines)]
        self._heard.add(number(line))
        self.said.append(number(line))
        return line


class Recalled:
    """Says again what a `Fresh` said, so that a card reads the same whenever it is drawn."""

    def __init__(self, said: Iterable[int]) -> None:
        self._left = list(said)

    def line(self, *choices: Lines) -> str:
        known = {number(line): line for each in choices for line in each}
        for said in self._left:
            if said in known:
                self._left.remove(said)
                return known[said]
        return ""

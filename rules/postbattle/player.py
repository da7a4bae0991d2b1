"""How the sequence asks its player and throws his dice.

The sequence is run from the start each time. Every question and throw has a key of its own, so
the same answers and dice always lead to the same place, and no die is thrown twice.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from rules.dice import Cup, Table

T = TypeVar("T")

_IN_PLAIN_WORDS = {
    "injury count": "how many injuries",
    "severity": "how bad the wound is",
    "madness": "which kind of madness",
    "games missed": "games to miss",
    "enmity": "who is hated",
}
_MOST_OPTIONS = 25  # what one menu holds


@dataclass(frozen=True)
class Question:
    """Something that the player picks from a menu. His answer is stored under `id`."""

    id: str
    prompt: str
    options: Mapping[str, str]
    """Each answer, with its label."""
    suggested: tuple[str, ...] = ()
    most: int = 1
    """Above 1, any number of answers up to this will do."""
    binds: str = ""
    """Once the judge has made a throw whose key begins with these words, the answer is fixed."""
    notes: Mapping[str, str] = field(default_factory=dict)
    """A line under some of the answers, which says what each does."""

    def is_bound_by(self, key: str) -> bool:
        """Whether this throw hangs on its answer. `injury 7` does not begin `injury 70 1`."""
        words = self.binds.split()
        return bool(words) and key.split()[: len(words)] == words


class Thrower(Protocol):
    """Whoever throws the dice: the judge, or the player at his table."""

    def throw(self, key: str, what: str, count: int) -> tuple[int, ...]:
        """The faces of `count` dice, which are the same whenever `key` is."""


class Player(Thrower, Protocol):
    """The player, as the sequence sees him."""

    def ask(self, question: Question) -> tuple[str, ...]:
        """His answer so far, or else the suggestion."""

    def given(self, id: str) -> tuple[str, ...]:
        """Something that he may have volunteered, such as a scenario's gold."""

    def turn_page(self, page: str, title: str, room_for: int = 0) -> None:
        """Stop the sequence here until he has seen the questions so far.

        With `room_for`, stop only if that many more questions would not fit on his page.
        """


def pick(player: Player, id: str, prompt: str, options: Mapping[str, str], binds: str = "") -> str:
    """One of the options, of which the first is suggested. With only one, nothing is asked."""
    first = next(iter(options))
    if len(options) == 1:
        return first
    return player.ask(Question(id, prompt, options, (first,), binds=binds))[0]


class KeyedDice(Cup):
    """The player's dice, for the rules that duels share. Each throw is numbered under one key."""

    def __init__(self, player: Player, key: str, whose: str) -> None:
        super().__init__(())
        self._player = player
        self._key = key
        self._whose = whose

    def roll(self, side: int, table: Table[T]) -> T:
        """Throw under the next numbered key, and return what the throw means."""
        throws_so_far = len([event for event in self.log if event.dice])
        key = f"{self._key} {throws_so_far + 1}"
        what = _IN_PLAIN_WORDS.get(table.what, table.what)
        self._faces = iter(self._player.throw(key, f"{self._whose}: {what}", table.dice))
        return super().roll(side, table)

"""Odds, worked out on a thread of their own and remembered for a while."""

import asyncio
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import lru_cache

from rules.chances import TooHeavy
from rules.odds import Odds, odds
from rules.relevance import idle_entries
from rules.terms import Terms, Weapon

_REMEMBERED = 1024
_idle = lru_cache(maxsize=256)(idle_entries)


class Oddsmaker:
    def __init__(self) -> None:
        self._known: dict[Terms, Odds | None] = {}
        self._thread = ThreadPoolExecutor(1, "odds")

    def at_hand(self, terms: Terms, weapons: Iterable[Weapon]) -> dict[Weapon, Odds | None]:
        asked = {weapon: replace(terms, weapon=weapon) for weapon in weapons}
        return {weapon: self._known[each] for weapon, each in asked.items() if each in self._known}

    async def quote(self, terms: Terms, weapons: Iterable[Weapon]) -> dict[Weapon, Odds | None]:
        weapons = list(weapons)
        quotes = self.at_hand(terms, weapons)
        if unknown := [replace(terms, weapon=w) for w in weapons if w not in quotes]:
            solved = await asyncio.get_running_loop().run_in_executor(self._thread, _solve, unknown)
            self._known |= solved
            quotes |= {each.weapon: found for each, found in solved.items()}
            while len(self._known) > _REMEMBERED:
                del self._known[next(iter(self._known))]
        return quotes

    async def idle(
        self, terms: Terms, weapons: Iterable[Weapon]
    ) -> dict[Weapon, set[tuple[int, str]]]:
        """The entries that change nothing, for each weapon."""
        asked = {weapon: replace(terms, weapon=weapon) for weapon in weapons}
        return await asyncio.get_running_loop().run_in_executor(
            self._thread, lambda: {weapon: _idle(each) for weapon, each in asked.items()}
        )

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)


def _solve(asked: list[Terms]) -> dict[Terms, Odds | None]:
    solved: dict[Terms, Odds | None] = {}
    for terms in asked:
        try:
            solved[terms] = odds(terms)
        except TooHeavy:
            solved[terms] = None
    return solved

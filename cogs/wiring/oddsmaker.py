"""Odds, worked out on a thread of their own and remembered for a while."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from bot.campaign.club import Refusal
from cogs.wiring.workshop import Workshop
from rules.best_play import judges_odds
from rules.chances import TooHeavy
from rules.dice import Event
from rules.fortunes import Fortunes, fortunes
from rules.odds import Odds
from rules.relevance import idle_entries
from rules.terms import Terms, Weapon

_REMEMBERED = 512
_MOST_FOR_A_CLUB = 6


class Oddsmaker:
    def __init__(self) -> None:
        self._workshop = Workshop("odds", _REMEMBERED)

    def at_hand(self, terms: Terms, weapons: Iterable[Weapon]) -> dict[Weapon, Odds | None]:
        known = self._workshop.done
        asked = {weapon: replace(terms, weapon=weapon) for weapon in weapons}
        return {weapon: known[each] for weapon, each in asked.items() if each in known}

    def need_room(self, place_id: int) -> None:
        """For a look at the odds, which unlike a card can be refused."""
        if self._workshop.waiting[place_id] >= _MOST_FOR_A_CLUB:
            raise Refusal("The judge is still working out this club's last odds. Try again soon.")

    async def quote(
        self, terms: Terms, weapons: Iterable[Weapon], place_id: int = 0
    ) -> dict[Weapon, Odds | None]:
        asked = {weapon: replace(terms, weapon=weapon) for weapon in weapons}
        return {
            weapon: await self._workshop.make(each, partial(judges_odds, each), place_id)
            for weapon, each in asked.items()
        }

    async def idle(
        self, terms: Terms, weapons: Iterable[Weapon], place_id: int = 0
    ) -> dict[Weapon, set[tuple[int, str]]]:
        """The entries that change nothing, for each weapon."""
        asked = {weapon: replace(terms, weapon=weapon) for weapon in weapons}
        return {
            weapon: await self._workshop.make(("idle", each), partial(idle_entries, each), place_id)
            for weapon, each in asked.items()
        }

    async def swings(self, terms: Terms, log: tuple[Event, ...], place_id: int) -> Fortunes | None:
        return await self._workshop.run(partial(_follow, terms, log), place_id)

    def close(self) -> None:
        self._workshop.close()


def _follow(terms: Terms, log: tuple[Event, ...]) -> Fortunes | None:
    try:
        return fortunes(terms, log)
    except TooHeavy:
        return None

"""The parts that every interaction needs, built once."""

import asyncio
import logging
import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import discord

from bot.campaign.desk import Desk
from bot.campaign.duelling import stances
from bot.campaign.limits import ACTIONS_A_MINUTE
from bot.store import agenda
from bot.store.database import Database
from cogs.cards import permissions
from cogs.wiring._kept_forms import KeptForms
from cogs.wiring._menus import Menus
from cogs.wiring.herald import Herald
from cogs.wiring.painter import Painter
from cogs.wiring.sweeper import Sweeper

log = logging.getLogger(__name__)

_SOLVED_AT_START = 50  # the heaviest game of stances takes a third of a second
_LAST_ORDERS = 6  # seconds; Docker kills a process 10 after asking it to stop


def invite_link(application_id: int | None) -> str:
    """The link that adds the bot to a server."""
    return permissions.invite_link(application_id)


class House:
    """The database, and the helpers that serve, draw, deliver and keep time."""

    def __init__(self, client: discord.Client, path: Path) -> None:
        self.database = Database(path)
        self.desk = Desk()
        self.painter = Painter()
        self.forms = KeptForms()
        self.menus = Menus()
        self.herald = Herald(client, self.database, self.desk, self.painter)
        self.sweeper = Sweeper(self.database, self.desk, self.herald)
        self.herald.wake_by = self.sweeper.wake_by
        self.closing = False
        self._handlers: set[asyncio.Future[None]] = set()
        self._minute = 0
        self._hour = 0
        self._told: set[tuple[int, int]] = set()
        self._actions: Counter[int] = Counter()

    async def open(self) -> None:
        await self.database
        with suppress(sqlite3.OperationalError):  # a full disk must not keep it from starting
            await self.sweeper.mind_the_gap()
        await self.database.run(agenda.recall_couriers)
        await self._solve_waiting_duels()
        self.sweeper.start()

    async def _solve_waiting_duels(self) -> None:
        """A restart forgets best play, which a draw would then solve while holding the database."""
        try:
            for terms in await self.database.run(
                lambda db: stances.still_to_draw(db, _SOLVED_AT_START)
            ):
                await self.painter.oddsmaker.quote(terms, [terms.weapon])
        except Exception:  # one bad row must not keep every club's bot from starting
            log.exception("Best play could not be solved ahead")

    @contextmanager
    def serving(self) -> Iterator[None]:
        """Marks an interaction's handler, which closing waits for."""
        done = asyncio.get_running_loop().create_future()
        self._handlers.add(done)
        try:
            yield
        finally:
            self._handlers.discard(done)
            done.set_result(None)

    async def close(self) -> None:
        self.closing = True
        if self._handlers:
            await asyncio.wait(self._handlers, timeout=_LAST_ORDERS)
        await self.sweeper.stop()
        await self.herald.stop()
        self.painter.close()
        await self.database.close()

    def first_lately(self, user_id: int, channel_id: int, now: float) -> bool:
        """True once an hour for each player in each channel."""
        if int(now // 3600) != self._hour:
            self._hour = int(now // 3600)
            self._told.clear()
        first = (user_id, channel_id) not in self._told
        self._told.add((user_id, channel_id))
        return first

    def admits(self, user_id: int, now: float) -> bool:
        """Count an action of this user's. False once he is over this minute's limit."""
        if int(now // 60) != self._minute:
            self._minute = int(now // 60)
            self._actions.clear()
        self._actions[user_id] += 1
        return self._actions[user_id] <= ACTIONS_A_MINUTE

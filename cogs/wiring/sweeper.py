"""Keeping time. The sweeper sleeps until the next deadline or undelivered post is due."""

import asyncio
import contextlib
import logging
import math
import sqlite3
from collections import deque
from functools import partial
from weakref import WeakValueDictionary

import discord
from discord.ext import tasks

from bot.campaign import downtime
from bot.campaign.club import Visit
from bot.campaign.desk import A_SLICE, Desk
from bot.store import agenda
from bot.store.database import Database
from cogs.wiring.herald import Errand, Herald

log = logging.getLogger(__name__)

_LONGEST_SLEEP = 24 * 3600
_AFTER_TROUBLE = 15
_SLACK = 0.002  # timers are rounded, and must not wake a hair before what they wait for
_AT_ONCE = 16


class Sweeper:
    def __init__(self, database: Database, desk: Desk, herald: Herald) -> None:
        self._database = database
        self._desk = desk
        self._herald = herald
        self._loop = tasks.loop(seconds=_LONGEST_SLEEP)(self._tick)
        self._loop.after_loop(self._sign_off)
        self._asked_for = math.inf
        """The earliest time that it was asked to wake by, since its last tick began."""
        self._minded = 0.0
        self._deliveries: set[asyncio.Task[None]] = set()
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._slots = asyncio.Semaphore(_AT_ONCE)
        self.online = True
        """While the gateway is down no player can answer, so no deadline is settled."""
        self.minds_gaps = False
        """Set by a host that calls `mind_the_gap` every few minutes."""

    async def mind_the_gap(self) -> None:
        """Note that the bot is up, and make up for any time since it last was."""
        now = discord.utils.utcnow().timestamp()
        self._minded = now
        if gap := await self._database.run(lambda db: downtime.make_up_for_it(db, now)):
            log.info("Away for %.1f hours. Players' deadlines are put off as long.", gap / 3600)

    async def _sign_off(self) -> None:
        if self.online:
            now = discord.utils.utcnow().timestamp()
            with contextlib.suppress(sqlite3.Error):
                await self._database.run(lambda db: downtime.note_alive(db, now))

    def start(self) -> None:
        self._loop.start()

    async def stop(self) -> None:
        self._loop.cancel()
        for delivery in self._deliveries:
            delivery.cancel()
        running = filter(None, [self._loop.get_task(), *self._deliveries])
        await asyncio.gather(*running, return_exceptions=True)

    def wake_by(self, at: float | None) -> None:
        """See that the next tick comes no later than this."""
        planned = self._loop.next_iteration
        if at is not None and planned is not None:
            self._asked_for = min(self._asked_for, at)
            if at < planned.timestamp() - _SLACK or at < discord.utils.utcnow().timestamp():
                self._wake_at(at)

    async def wake(self) -> None:
        """On reconnecting: a host that was asleep has timers that are behind its clock."""
        if self.minds_gaps:
            await self.mind_the_gap()
        self.online = True
        self.wake_by(await self._database.run(agenda.next_due))
        if planned := self._loop.next_iteration:
            self._wake_at(planned.timestamp() + _SLACK / 2)

    def _wake_at(self, at: float) -> None:
        if planned := self._loop.next_iteration:
            last = planned.timestamp() - (self._loop.seconds or 0)  # intervals count from there
            self._loop.change_interval(seconds=max(0.0, at - _SLACK / 2 - last))

    async def _tick(self) -> None:
        self._asked_for = math.inf
        now = discord.utils.utcnow().timestamp() + _SLACK
        due: float | None = now
        try:
            if self.online:
                await self._sweep(now)
            due = await self._database.run(agenda.next_due)
        except sqlite3.Error as error:
            log.warning("The sweep is put off by the database: %s", error)
        except Exception:
            log.exception("The sweep failed")
        if due is not None and due <= now:
            due = discord.utils.utcnow().timestamp() + _AFTER_TROUBLE
        self._wake_at(min(due or math.inf, self._asked_for, now + _LONGEST_SLEEP))

    async def _sweep(self, now: float) -> None:
        if self.minds_gaps and now > self._minded + downtime.SHORTEST_GAP:
            await self.mind_the_gap()  # the host has been asleep
        behind = deque(await self._database.run(lambda db: agenda.places_due(db, now)))
        while behind:
            place_id, in_server = behind.popleft()
            visit = Visit(place_id, in_server, now, f"clock {now:.6f}")
            # A club with a backlog has one slice, and then the others have their turn.
            if not await self._database.run(
                partial(self._desk.catch_up, visit=visit, most=A_SLICE)
            ):
                behind.append((place_id, in_server))
                continue
            owed = await self._database.run(partial(self._desk.sweep, visit=visit))
            # Apart from the clock, so that one club's slow channel cannot make another's duel late.
            delivery = asyncio.create_task(self._deliver(visit, owed))
            self._deliveries.add(delivery)
            delivery.add_done_callback(self._deliveries.discard)

    async def _deliver(self, visit: Visit, owed: list[tuple[int, int]]) -> None:
        # The place's turn comes first, or one that is held up would fill every slot with retries.
        async with self._turns.setdefault(visit.place_id, asyncio.Lock()), self._slots:
            await self._herald.deliver(Errand(visit), owed)
        with contextlib.suppress(sqlite3.Error):  # a tick is planned in any case
            self.wake_by(await self._database.run(agenda.next_due))

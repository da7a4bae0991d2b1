"""Keeping time. The sweeper sleeps until the next deadline or undelivered post is due."""

import asyncio
import logging
import math
import sqlite3

import discord
from discord.ext import tasks

from bot.campaign.club import Visit
from bot.campaign.desk import Desk
from bot.store import agenda
from bot.store.database import Database
from cogs.wiring.herald import Errand, Herald

log = logging.getLogger(__name__)

_LONGEST_SLEEP = 24 * 3600
_AFTER_TROUBLE = 15
_SLACK = 0.002  # timers are rounded, and must not wake a hair before what they wait for
_AT_ONCE = 8


class Sweeper:
    def __init__(self, database: Database, desk: Desk, herald: Herald) -> None:
        self._database, self._desk, self._herald = database, desk, herald
        self._loop = tasks.loop(seconds=_LONGEST_SLEEP)(self._tick)
        self._asked_for = math.inf

    def start(self) -> None:
        self._loop.start()

    async def stop(self) -> None:
        self._loop.cancel()
        if task := self._loop.get_task():
            await asyncio.gather(task, return_exceptions=True)

    def wake_by(self, at: float | None) -> None:
        planned = self._loop.next_iteration
        if at is not None and planned is not None:
            self._asked_for = min(self._asked_for, at)
            if at < planned.timestamp() - _SLACK or at < discord.utils.utcnow().timestamp():
                self._wake_at(at)

    async def wake(self) -> None:
        """On reconnecting: a host that was asleep has timers that are behind its clock."""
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
        places = await self._database.run(lambda db: agenda.places_due(db, now))
        slots = asyncio.Semaphore(_AT_ONCE)

        async def attend(place_id: int, in_server: bool) -> None:
            async with slots:
                visit = Visit(place_id, in_server, now, f"clock {now:.6f}")
                served = await self._database.run(
                    lambda db: self._desk.serve(db, visit, lambda club: None, keep=False)
                )
                await self._herald.deliver(Errand(visit), served.owed)

        # One club's trouble must not keep the others waiting.
        for error in await asyncio.gather(*(attend(*p) for p in places), return_exceptions=True):
            if isinstance(error, Exception):
                raise error

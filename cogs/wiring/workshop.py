"""Slow work on a thread of its own: shared while in flight, remembered, and fair between clubs."""

import asyncio
from collections import Counter
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, cast
from weakref import WeakValueDictionary

T = TypeVar("T")


class Workshop:
    def __init__(self, name: str, remembered: int) -> None:
        self.done: dict[Hashable, Any] = {}
        self.waiting: Counter[int] = Counter()
        """How many jobs each club has in hand."""
        self._remembered = remembered
        self._thread = ThreadPoolExecutor(1, name)
        self._in_hand: dict[Hashable, asyncio.Task[Any]] = {}
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def make(self, key: Hashable, job: Callable[[], T], place_id: int = 0) -> T:
        """What `job` returns, unless the job with this key is done or in hand already."""
        if key in self.done:
            return cast("T", self.done[key])
        if key not in self._in_hand:
            self._in_hand[key] = asyncio.create_task(self._make(key, job, place_id))
        return cast("T", await asyncio.shield(self._in_hand[key]))

    async def _make(self, key: Hashable, job: Callable[[], T], place_id: int) -> T:
        try:
            made = await self.run(job, place_id)
            self.done[key] = made
        finally:
            del self._in_hand[key]
        if len(self.done) > self._remembered:
            del self.done[next(iter(self.done))]
        return made

    async def run(self, job: Callable[[], T], place_id: int = 0) -> T:
        """A club has one job in the thread's queue at a time, so clubs take turns."""
        self.waiting[place_id] += 1
        try:
            async with self._turns.setdefault(place_id, asyncio.Lock()):
                return await asyncio.get_running_loop().run_in_executor(self._thread, job)
        finally:
            self.waiting[place_id] -= 1
            if not self.waiting[place_id]:
                del self.waiting[place_id]

    def close(self) -> None:
        for task in self._in_hand.values():
            task.cancel()
        self._thread.shutdown(wait=False, cancel_futures=True)

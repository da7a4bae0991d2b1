"""Spacing out starts, for a supervisor such as Docker that restarts a failed bot at once.

Discord resets a token after 1,000 logins in a day. Two minutes between starts allows 720.
"""

import asyncio
import contextlib
import logging
import time
from collections.abc import Iterator
from pathlib import Path

from bot.host import set_up_process, stop_signal

log = logging.getLogger("bot")

SECONDS_BETWEEN_STARTS = 120


def _stamp(database: Path) -> Path:
    return database.with_name(f"{database.name}.started")


def seconds_to_wait(database: Path) -> float:
    """What is left of the time since a start that did not end cleanly."""
    try:
        since = time.time() - _stamp(database).stat().st_mtime
    except OSError:
        return 0
    return min(SECONDS_BETWEEN_STARTS, max(0, SECONDS_BETWEEN_STARTS - since))


async def _was_stopped_within(seconds: float) -> bool:
    log.info("The last start failed or was cut off. Waiting %.0f seconds.", seconds)
    try:
        await asyncio.wait_for(stop_signal().wait(), seconds)
    except TimeoutError:
        return False
    return True


def _wait(seconds: float) -> None:
    if seconds and asyncio.run(_was_stopped_within(seconds)):
        raise SystemExit(0)


@contextlib.contextmanager
def paced(database: Path) -> Iterator[None]:
    """Wait if the last start was lately and ended badly, in whatever way: even a kill counts."""
    set_up_process()
    _wait(seconds_to_wait(database))
    try:
        database.parent.mkdir(0o700, parents=True, exist_ok=True)
        _stamp(database).touch()
    except OSError:  # with no way to note this start, every start must wait
        _wait(SECONDS_BETWEEN_STARTS)
    yield
    _stamp(database).unlink(missing_ok=True)

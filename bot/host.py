"""Running the bot as a process: one at a time, backed up daily, and stopped cleanly."""

import asyncio
import contextlib
import ctypes
import gc
import logging
import platform
import signal
import sqlite3
import sys
from datetime import date
from pathlib import Path

import discord

from bot import connection
from bot.app import TwistedGoat, create_bot
from bot.campaign.downtime import SHORTEST_GAP
from bot.store.backups import Damaged, back_up_daily, need_sound
from bot.store.database import Unusable, connect, sole_use

log = logging.getLogger("bot")

# From malloc.h.
_M_MMAP_THRESHOLD = -3
_M_ARENA_MAX = -8


def set_up_process() -> None:
    """Set up logging, and tune the interpreter for a long-running bot on a small host."""
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("discord").setLevel(logging.WARNING)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    # While odds are worked out, each row that SQLite returns waits this long for the GIL.
    sys.setswitchinterval(0.00005)
    _give_memory_back()


def _give_memory_back() -> None:
    """glibc would keep a heap for each thread, each as large as its largest picture."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_ARENA_MAX, 1)
        mallopt(_M_MMAP_THRESHOLD, 2**20)


def stop_signal() -> asyncio.Event:
    """An event that is set when the host asks the process to stop."""
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with contextlib.suppress(NotImplementedError):  # Windows has only Ctrl+C, as an exception
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


def run(database: Path, token: str) -> None:
    """Run the bot until it is stopped. Raises `Unusable` for what the host must mend first."""
    set_up_process()
    with sole_use(database):
        need_sound(database)  # a bad file is reported before one of the day's logins is spent
        connect(database).close()
        asyncio.run(_serve(database, token))


async def _serve(database: Path, token: str) -> None:
    stop = stop_signal()
    async with create_bot(database) as bot:
        connected = asyncio.create_task(_stay_connected(bot, database, token))
        tasks = [connected, asyncio.create_task(stop.wait())]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            if not stop.is_set():
                connected.result()  # raises whatever ended the connection
        finally:
            await bot.close()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
    log.info("Closed cleanly.")


async def _stay_connected(bot: TwistedGoat, database: Path, token: str) -> None:
    try:
        await bot.login(token)
    except discord.LoginFailure:
        raise Unusable(connection.BAD_TOKEN) from None
    except discord.app_commands.CommandSyncFailure as error:
        raise Unusable(f"Discord refused the bot's commands. {error}") from None
    except connection.TROUBLE as error:
        raise ConnectionError(connection.cure(error)) from None
    gc.freeze()  # the cogs are loaded now, and need not be searched for garbage again
    log.info(
        "Logged in as %s, with %s. Invite it to a server: %s", bot.user, database, bot.invite_link
    )
    chores = [asyncio.create_task(job) for job in (_back_up_daily(database), _mind_the_gaps(bot))]
    attempts = connection.Reconnections(bot)
    logging.getLogger("discord.client").addFilter(attempts)
    try:
        await bot.connect()
    except AttributeError:
        if bot.ws is not None:
            raise
        # When the very first connection fails, discord.py tries to resume it, and raises this.
        raise ConnectionError(connection.cure(attempts.cause, "the gateway")) from None
    except discord.ConnectionClosed as error:
        if error.code == connection.TOKEN_WAS_RESET:
            raise Unusable(connection.BAD_TOKEN) from None
        raise Unusable(
            f"Discord closed the gateway for good (code {error.code}). Run twisted-goat doctor."
        ) from None
    finally:
        for chore in chores:
            chore.cancel()


async def _mind_the_gaps(bot: TwistedGoat) -> None:
    """Keep noting that the bot is up, so that a crash or a lost network shows as downtime."""
    sweeper = bot.house.sweeper
    sweeper.minds_gaps = True
    while True:
        await asyncio.sleep(SHORTEST_GAP / 3)
        if sweeper.online:
            with contextlib.suppress(sqlite3.Error):
                await sweeper.mind_the_gap()


async def _back_up_daily(database: Path) -> None:
    while True:
        try:
            await asyncio.to_thread(back_up_daily, database, date.today())
        except Damaged as error:
            log.error("No backup was made, and none was deleted. Stop the bot. %s", error)
        except (OSError, sqlite3.Error) as error:
            log.warning("Today's backup failed, and will be tried again in an hour: %s", error)
        await asyncio.sleep(3600)

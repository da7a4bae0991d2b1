"""The rate that the bot sustains, and what it does past that: python -m benchmarks.speed load"""

import asyncio
import io
import os
import random
import re
import statistics
import time
from collections import deque
from pathlib import Path

from benchmarks import history
from benchmarks.visits import CHILD, a_battle, a_duel, club, reads
from bot.campaign import audit
from bot.store.database import snapshot
from tests.loopback.players import running, until
from tests.loopback.server import FakeDiscord

CAMPAIGNS = int(os.environ.get("GOAT_CAMPAIGNS", 1000))
SECONDS, P99, STEP, OVERLOAD = 12, 0.25, 1.15, 2
THINKING = 0.3
ALL_OUT = 15  # seconds to the last picture and edit, of which a duel's telling takes up to 9


async def at_a_rate(discord, rate, mix):
    """Each interaction's time to its first answer, and to its real one from when it was due.

    Visits begin on the clock, however slowly earlier ones are served, each in a club of its own.
    """
    luck, answers = random.Random(rate), []
    idle = deque(luck.sample(range(1, CAMPAIGNS + 1), CAMPAIGNS))

    async def go(visit, due):
        async def timed(name, player, action):
            nonlocal due
            await asyncio.sleep(due - time.perf_counter())
            answer = await action()
            answers.append((player.last, player.last.sent_at - due))
            due = time.perf_counter() + THINKING
            return answer

        number = await until(lambda: idle and idle.popleft(), 120)
        await visit(luck.sample(club(discord, number), 4), luck, timed)
        idle.append(number)

    due, sent = time.perf_counter(), 0
    async with asyncio.TaskGroup() as visits:
        while sent < rate * SECONDS:
            for visit, steps in luck.sample(mix, len(mix)):
                await asyncio.sleep(due - time.perf_counter())
                visits.create_task(go(visit, due))
                due, sent = due + steps / rate, sent + steps
    await until(lambda: all(each.finished_in for each, _ in answers if each.deferred), 120)
    first = [each.seconds for each, _ in answers]
    return first, [
        max(each.seconds, each.finished_in * each.deferred) + late for each, late in answers
    ]


async def nothing(players, luck, timed):
    await timed("", players[0], lambda: players[0].use("nothing"))


async def reading(players, luck, timed):
    await timed("", players[0], luck.choice(list(reads(*players[:2]).values())))


async def duelling(players, luck, timed):
    await a_duel(*players, timed)


async def battling(players, luck, timed):
    await a_battle(*players[:2], timed)


# Each kind of visit, with its number of interactions.
MIXES = {
    "empty": [(nothing, 1)],
    "reads": [(reading, 1)],
    "play": [(reading, 1)] * 41 + [(duelling, 6)] * 7 + [(battling, 3)] * 2,
}


def p99(times):
    return statistics.quantiles(times, n=100)[98]


async def settled(discord, database):
    """Every beat, picture and edit that the run left is out, and the loopback's memory is clear."""

    def nothing_owed():
        with snapshot(database) as db:
            return not db.execute(
                "SELECT 1 FROM posts INDEXED BY posts_owed WHERE revision != shown"
            ).fetchone()

    await until(nothing_owed, 300)
    for kept in (discord.messages, discord.requests, discord.interactions):
        kept.clear()


def processor_time(pid):
    """Seconds so far, of each of the bot's threads in the order of their starting."""
    tasks = sorted(Path(f"/proc/{pid}/task").iterdir(), key=lambda task: int(task.name))
    return [int((task / "schedstat").read_text().split()[0]) / 1e9 for task in tasks]


def peak_memory(pid):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.search(r"VmHWM:.(.+) kB", status)[1]) * 1024 / 10**6


async def sustained(discord, database, pid, mix, rate):
    """Raises the rate in steps until it fails twice running, and gives the last that held."""
    held, failures = 0, 0
    while failures < 2:
        began, before = time.perf_counter(), processor_time(pid)
        _, real = await at_a_rate(discord, rate, MIXES[mix])
        await settled(discord, database)
        behind = time.perf_counter() - began - SECONDS
        spent = (now - then for then, now in zip(before, processor_time(pid), strict=False))
        print(
            f"  {mix} at {rate:.0f} a second: p99 {1000 * p99(real):.0f} ms, all out"
            f" {behind:.0f} s later; ms of each thread for each interaction:",
            *(f"{1000 * each / len(real):.2f}" for each in spent),
            flush=True,
        )
        if p99(real) < P99 and behind < ALL_OUT:
            held, rate, failures = rate, rate * STEP, 0
        elif not held:
            rate /= 1.3
        else:
            failures += 1
    return held


async def use_everything(discord, number):
    """So that the peak memory counts every font and library."""
    import openpyxl

    from bot.rosters.tables import TEMPLATE

    a, b, *_ = club(discord, number)
    book, out = openpyxl.Workbook(), io.BytesIO()
    for line in TEMPLATE.splitlines()[5:9:2]:
        book.active.append(line.split(","))
    book.save(out)
    await b.use("hero edit", hero=f"Captain {b.id}", add="山田 דוד")
    await a.use("organiser decree", warband=f"Band {b.id}", decree="outlaw", reason="a poster")
    for player, action in (
        (a, lambda: a.use("warband import", file=out.getvalue())),
        (a, lambda: a.use("cryer")),
        (a, lambda: a.use("wanted", warband=f"Band {b.id}")),
    ):
        await action()
        await until(lambda player=player: player.last.finished_in)
    await b.press(await b.use("warband show"), "Sheet")
    await until(lambda: b.last.finished_in)
    await a.use("organiser decree", warband=f"Band {b.id}", decree="pardon", reason="done")


async def load(database):
    history.play(database, 1, 200)
    history.copy(database, CAMPAIGNS)
    os.sync()  # or the bot's first checkpoint would pay for writing all of that to disk
    print(f"{CAMPAIGNS} campaigns: {database.stat().st_size / 2**20:.0f} MiB on disk")
    began = time.perf_counter()
    async with (
        FakeDiscord(map(history.place, range(1, CAMPAIGNS + 1))) as discord,
        running(discord, database, module=CHILD, patience=600) as bot,
    ):
        print(f"checked and connected in {time.perf_counter() - began:.0f} s")
        await until(lambda: list(database.parent.glob("*-backups/daily-*.db")), 600)
        await use_everything(discord, 1)
        rates = {"play": await sustained(discord, database, bot.pid, "play", 90)}
        await use_everything(discord, 2)
        print(f"peak memory so far: {peak_memory(bot.pid):.0f} MB")
        first, whole = await at_a_rate(discord, OVERLOAD * rates["play"], MIXES["play"])
        await settled(discord, database)
        print(
            f"at {OVERLOAD} times that: {len(first)} interactions, the last acknowledged after"
            f" {max(first):.2f} s and answered after {max(whole):.1f} s"
        )
        print(f"peak memory so far: {peak_memory(bot.pid):.0f} MB")
        for mix, rate in (("reads", 290), ("empty", 1300)):
            rates[mix] = await sustained(discord, database, bot.pid, mix, rate)
        print(f"peak memory, after floods of both: {peak_memory(bot.pid):.0f} MB")
    for mix, rate in rates.items():
        print(f"{mix}: {rate:.0f} a second, {rate / rates['empty']:.2f} of the empty rate")
    with snapshot(database) as db:
        print("the books:", audit.check(db) or "balanced")

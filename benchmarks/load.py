"""The rate that the bot sustains, and what it does past that: python -m benchmarks.speed load"""

import asyncio
import io
import os
import random
import re
import statistics
import time
from pathlib import Path

from benchmarks import history
from benchmarks.visits import CHILD, a_battle, a_duel, club, reads
from bot.campaign import audit
from bot.store.database import snapshot
from tests.loopback.players import running, until
from tests.loopback.server import FakeDiscord

CAMPAIGNS = int(os.environ.get("GOAT_CAMPAIGNS", 1000))
SECONDS, P99, STEP, OVERLOAD = 12, 0.25, 1.12, 1.5


async def at_a_rate(discord, rate, visit):
    """Each interaction's time to its first answer and to its real one, from when it was due."""
    began, sent, answers = time.perf_counter(), 0, []

    async def timed(name, player, action):
        nonlocal sent
        sent += 1
        due = began + sent / rate
        await asyncio.sleep(due - time.perf_counter())
        answer = await action()
        answers.append((player.last, player.last.sent_at - due))
        return answer

    async def visitor(numbers, luck):
        while sent < rate * SECONDS:
            await visit(luck.sample(club(discord, luck.choice(numbers)), 4), luck, timed)

    # Many visitors, each with clubs of his own, so that a slow answer holds back nobody else.
    numbers, many = range(1, CAMPAIGNS + 1), min(CAMPAIGNS, 500)
    await asyncio.gather(*(visitor(numbers[n::many], random.Random(n + rate)) for n in range(many)))
    await until(lambda: all(each.finished_in for each, _ in answers if each.deferred), 120)
    first = [each.seconds for each, _ in answers]
    return first, [
        max(each.seconds, each.finished_in * each.deferred) + late for each, late in answers
    ]


async def nothing(players, luck, timed):
    await timed("", players[0], lambda: players[0].use("nothing"))


async def a_mix(players, luck, timed):
    a, b, *_ = players
    if (dice := luck.random()) < 0.14:
        await a_duel(*players, timed)
    elif dice < 0.18:
        await a_battle(a, b, timed)
    else:
        await timed("", a, luck.choice(list(reads(a, b).values())))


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


async def sustained(discord, database, visit, rate):
    """Raises the rate in steps until it fails twice running, and gives the last that held."""
    held, failures = 0, 0
    while failures < 2:
        _, real = await at_a_rate(discord, rate, visit)
        await settled(discord, database)
        print(
            f"  {visit.__name__} at {rate:.0f} a second: p99 {1000 * p99(real):.0f} ms", flush=True
        )
        if p99(real) < P99:
            held, rate, failures = rate, rate * STEP, 0
        elif not held:
            rate /= 1.5
        else:
            failures += 1
    return held


async def use_everything(discord):
    """So that the peak memory counts every font and library."""
    import openpyxl

    from bot.rosters.tables import TEMPLATE

    a, b, *_ = club(discord, 1)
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
        await use_everything(discord)
        empty = await sustained(discord, database, nothing, 700)
        real = await sustained(discord, database, a_mix, empty / 6)
        print(f"sustained: {real:.0f} a second; empty, {empty:.0f}; a share of {real / empty:.2f}")
        first, whole = await at_a_rate(discord, OVERLOAD * real, a_mix)
        await settled(discord, database)
        print(
            f"at {OVERLOAD} times that: {len(first)} interactions, the last acknowledged after"
            f" {max(first):.2f} s and answered after {max(whole):.1f} s"
        )
        status = Path(f"/proc/{bot.pid}/status").read_text()  # noqa: ASYNC240
    print(f"peak memory {int(re.search(r'VmHWM:.(.+) kB', status)[1]) / 1000:.0f} MB")
    with snapshot(database) as db:
        print("the books:", audit.check(db) or "balanced")

"""Time to the first answer, over loopback: python -m benchmarks.speed [commands|load]"""

import asyncio
import os
import random
import re
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from benchmarks import history
from tests.loopback.players import Player, buttons, running, until, words
from tests.loopback.server import FakeDiscord

CHILD = "benchmarks.child"
ROUNDS, CAMPAIGNS, RATE, SECONDS = 120, 1000, 100, 60


def club(discord, number):
    return [Player(discord, id, history.place(number), manager=True) for id in history.PLAYERS]


def reads(a, b):
    return {
        "autocomplete": lambda: a.use("challenge", focused="hero", hero="c"),
        "warband show": lambda: a.use("warband show"),
        "hero show": lambda: a.use("hero show", hero=f"Captain {a.id}"),
        "ledger": lambda: a.use("ledger"),
        "standings": lambda: a.use("standings"),
        "todo": lambda: a.use("todo"),
        "log": lambda: a.use("log"),
        "bets": lambda: a.use("bets"),
        "duel list": lambda: a.use("duel list"),
        "wanted": lambda: a.use("wanted"),
        "rivalry": lambda: a.use("rivalry", rival=f"Band {b.id}"),
        "watch record": lambda: a.use("watch record"),
        "battle before": lambda: a.use("battle before", opponent=b),
    }


async def a_duel(a, b, c, d, timed):
    card = await timed("challenge", a, a.use("challenge", opponent=b, stake=10))
    await timed("accept", b, b.press(card, "Sword"))
    await timed("bet", c, c.use("bet", on=f"Captain {a.id}", amount=5))
    await timed("bet", d, d.use("bet", on=f"Captain {b.id}", amount=5))
    await timed("ready", a, a.press(card, "Ready"))
    await timed("a whole duel settled", b, b.press(card, "Ready"))
    await until(lambda: "Every roll" in buttons(card))


async def a_battle(a, b, timed):
    card = await timed("battle report", a, a.use("battle report", opponent=b))
    await timed("battle confirmed", b, b.press(card, "Confirm"))
    await timed("verdict", a, a.press(card, "Report"))


async def commands(database):
    history.play(database, 1, 200)
    history.play(database, 2, 2000)
    times, luck = defaultdict(lambda: ([], [])), random.Random(1)
    async with (
        FakeDiscord(map(history.place, (1, 2))) as discord,
        running(discord, database, module=CHILD),
    ):
        # Reads first, while the histories are still 200 and 2,000 duels long.
        for round in range(2 * ROUNDS):
            for size in (0, 1):

                async def timed(
                    name, player, action, size=size, pause=0.002 if round < ROUNDS else 0.04
                ):
                    answer = await action
                    assert "went wrong" not in str(answer), words(answer)
                    times[name][size].append(player.last.seconds * 1000)
                    await asyncio.sleep(pause)  # for whatever the bot posts after its answer
                    return answer

                a, b, c, d = luck.sample(club(discord, size + 1), 4)
                if round < ROUNDS:
                    await timed("nothing", a, a.use("nothing"))
                    for name, read in reads(a, b).items():
                        await timed(name, a, read())
                elif round % 3 == 0:
                    await timed("nothing, and a commit", a, a.use("commit"))
                    await a_duel(a, b, c, d, timed)
                    await a_battle(a, b, timed)
    medians = {name: [statistics.median(each) for each in sizes] for name, sizes in times.items()}
    print(
        f"{'median ms':24} {'200 duels':>9} {'x yardstick':>11} {'2,000 duels':>11} {'growth':>6}"
    )
    yardstick = 0
    for name, (short, long) in medians.items():
        yardstick = short if name.startswith("nothing") else yardstick
        print(f"{name:24} {short:9.2f} {short / yardstick:11.1f} {long:11.2f} {long / short:6.2f}")


async def load(database):
    history.play(database, 1, 200)
    history.copy(database, CAMPAIGNS)
    os.sync()  # or the bot's first checkpoint would pay for writing all of that to disk
    print(f"{CAMPAIGNS} campaigns: {database.stat().st_size / 2**20:.0f} MiB on disk")
    times, luck, numbers = [], random.Random(1), range(1, CAMPAIGNS + 1)
    async with (
        FakeDiscord(map(history.place, numbers)) as discord,
        running(discord, database, module=CHILD) as bot,
    ):
        await until(lambda: list(database.parent.glob("*-backups/daily-*.db")), 300)
        began, sent = time.perf_counter(), 0

        async def timed(name, player, action):
            nonlocal sent
            sent += 1
            await asyncio.sleep(began + sent / RATE - time.perf_counter())
            answer = await action
            times.append(player.last.seconds * 1000)
            assert player.last.seconds < 2, f"{name or 'a read'} took {times[-1]:.0f} ms"
            return answer

        async def visitors(numbers):
            while sent < RATE * SECONDS:
                a, b, c, d = luck.sample(club(discord, luck.choice(numbers)), 4)
                if (dice := luck.random()) < 0.14:
                    await a_duel(a, b, c, d, timed)
                elif dice < 0.18:
                    await a_battle(a, b, timed)
                else:
                    await timed("", a, luck.choice(list(reads(a, b).values()))())

        # Many visitors, so that a slow answer does not hold back the next interaction.
        await asyncio.gather(*(visitors(numbers[n::100]) for n in range(100)))
        rate = len(times) / (time.perf_counter() - began)
        status = Path(f"/proc/{bot.pid}/status").read_text()  # noqa: ASYNC240
    cuts = statistics.quantiles(times, n=100)
    print(f"{len(times)} interactions at {rate:.0f} a second")
    print(f"median {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms, worst {max(times):.1f} ms")
    print(f"peak memory {int(re.search(r'VmHWM:.(.+) kB', status)[1]) / 1000:.0f} MB")


if __name__ == "__main__":
    for part in (commands, load):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            with tempfile.TemporaryDirectory(dir=".") as folder:  # a real disk; /tmp may be memory
                asyncio.run(part(Path(folder).resolve() / "goat.db"))

"""Time to the first answer, over loopback: python -m benchmarks.speed [commands|load]"""

import asyncio
import random
import re
import statistics
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from benchmarks import history
from benchmarks.load import load
from benchmarks.visits import CHILD, a_battle, a_duel, a_void, an_aftermath, club, reads
from tests.loopback.players import running, words
from tests.loopback.server import FakeDiscord

READS, WRITES = 120, 40


def number_of(card):
    return int(re.search(r"\d+", card["embeds"][0]["footer"]["text"])[0])


async def commands(database):
    history.play(database, 1, 200)
    history.play(database, 2, 2000)
    times, luck = defaultdict(lambda: ([], [])), random.Random(1)
    async with (
        FakeDiscord(map(history.place, (1, 2))) as discord,
        running(discord, database, module=CHILD),
    ):
        # Reads first, while the histories are still 200 and 2,000 duels long.
        for round in range(READS + WRITES):
            for size in (0, 1):

                async def timed(name, player, action, size=size, reading=round < READS):
                    answer = await action()
                    assert "went wrong" not in str(answer), words(answer)
                    times[name][size].append(player.last.seconds * 1000)
                    await asyncio.sleep(0.002 if reading else 0.04)  # for what follows the answer
                    return answer

                a, b, c, d = luck.sample(club(discord, size + 1), 4)
                if round < READS:
                    await timed("nothing", a, lambda a=a: a.use("nothing"))
                    for name, read in reads(a, b).items():
                        await timed(name, a, read)
                    continue
                await timed("nothing, and a commit", a, lambda a=a: a.use("commit"))
                duel = await a_duel(a, b, c, d, timed)
                await a_void(a, "duel", number_of(duel), timed)
                battle = await a_battle(a, b, timed)
                await an_aftermath(a, battle, timed)
                await a.press(
                    await a.use(
                        "organiser void", kind="verdict", number=round - READS + 1, reason="so"
                    ),
                    "Void",
                )
                await a_void(a, "battle", number_of(battle), timed)
    medians = {name: [statistics.median(each) for each in sizes] for name, sizes in times.items()}
    print(
        f"{'median ms':28} {'200 duels':>9} {'x yardstick':>11} {'2,000 duels':>11} {'growth':>6}"
    )
    yardstick = 0
    for name, (short, long) in medians.items():
        yardstick = short if name.startswith("nothing") else yardstick
        print(f"{name:28} {short:9.2f} {short / yardstick:11.1f} {long:11.2f} {long / short:6.2f}")


if __name__ == "__main__":
    for part in (commands, load):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            with tempfile.TemporaryDirectory(dir=".") as folder:  # a real disk; /tmp may be memory
                asyncio.run(part(Path(folder).resolve() / "goat.db"))

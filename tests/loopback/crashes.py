"""kill -9 at random moments under load. The long run: python -m tests.loopback.crashes 100"""

import asyncio
import contextlib
import json
import random
import re
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from bot.campaign import audit, posts
from bot.campaign.club import Club, Visit, secret_seed
from bot.store import agenda
from bot.store.books import Books
from bot.store.campaigns import all_campaigns
from bot.store.database import snapshot
from bot.store.posts import Lifetime
from bot.store.records import Kind
from cogs.wiring.painter import Painter
from tests.loopback.players import Player, buttons, running, until, words
from tests.loopback.server import FakeDiscord

PLACES = [1000 * n for n in range(1, 5)]


async def play(players, luck):
    """Rounds of duels and battles. It picks up whatever the last crash left open."""
    by_id = {player.id: player for player in players}
    for card in [
        m
        for m in players[0].discord.public(players[0].channel_id)
        if "Withdraw" in buttons(m) or "Ready" in buttons(m)
    ]:
        for player in by_id.values():
            if label := next(
                (name for name in ("Withdraw", "Ready") if name in buttons(card)), None
            ):
                await player.press(card, label)
    for _ in range(1000):
        a, b, c = luck.sample(players, 3)
        # A battle comes first, so that even a short run has a verdict.
        judged = any("The Watch" in words(m) for m in a.discord.public(a.channel_id))
        if luck.random() < 0.2 or not judged:
            card = await a.use("battle report", opponent=b)
            steps = [(b, "Confirm"), (a, "Report to the Watch")]
        else:
            card = await a.use("challenge", opponent=b, stake=luck.randrange(10))
            steps = [(b, luck.choice(["Sword", "Pistols"])), (a, "Ready"), (b, "Ready")]
        for player, label in steps:
            if any(shown.startswith(label) for shown in buttons(card)):
                await player.press(card, label)
            if label in ("Sword", "Pistols"):
                await c.use("bet", on=f"Captain {a.id}", amount=luck.randrange(1, 5))


def nothing_owed(database):
    with snapshot(database) as db:
        return not any(agenda.posts_owed(db, place, "", 1e12, parked=True) for place in PLACES)


def card_of(message):
    """As it was drawn, before its commands were made tappable."""
    _, (card,) = json.loads(words(message).replace("`", ""))
    return card


def drawn(painter, club, post):
    """What a post should show. A command loses its backticks when it is made tappable."""
    card = painter.sketch(posts.letter(club, post.id))[0].card
    return json.loads(json.dumps(card.to_dict()).replace("`", ""))


def without_picture(embed):
    return {key: value for key, value in embed.items() if key != "image"}


def compare(discord, database):
    """Everything stored was announced, and everything announced is stored, with the same dice."""
    tally, painter = Counter(), Painter()
    with snapshot(database) as db:
        for campaign in all_campaigns(db):
            club = Club(
                Books(db, campaign), Visit(campaign.place_id, True, time.time(), ""), secret_seed
            )
            told = {}
            for post in club.books.posts.all():
                assert post.lifetime is Lifetime.OVER or str(post.message_id) in discord.messages
                if post.kind in (Kind.RESULT, Kind.VERDICT) and not post.notice:
                    told[post.kind, post.ref] = drawn(painter, club, post)
                    shown = card_of(discord.messages[str(post.message_id)])
                    stored = told[post.kind, post.ref]
                    assert without_picture(shown) == stored, (shown, stored)
                elif post.kind is Kind.BATTLE and not post.notice:  # with its clean verdicts
                    stored = drawn(painter, club, post)
                    shown = card_of(discord.messages[str(post.message_id)])
                    assert shown.get("fields") == stored.get("fields")
            assert sum(kind is Kind.RESULT for kind, _ in told) == len(club.books.bouts.all())
            tables = {
                "Duel": club.books.duels,
                "Battle": club.books.battles,
                "Verdict": club.books.verdicts,
            }
            copies = Counter()
            for message in discord.public(campaign.channel_id):
                for embed in message["embeds"]:
                    if about := re.match(r"(\w+) (\d+)", embed.get("footer", {}).get("text", "")):
                        ref = tables[about[1]].get(int(about[2])).id
                        if "Record" in buttons(message):
                            kind = Kind.RESULT if about[1] == "Duel" else Kind.VERDICT
                            # A first copy, posted just before a kill, may stop at its first beat.
                            first_beat = embed["description"].removesuffix("…")
                            assert told[kind, ref]["description"].startswith(first_beat.strip())
                            copies[kind, ref] += 1
            tally.update(result=len(club.books.bouts.all()), verdict=len(club.books.verdicts.all()))
            tally["posted twice"] += copies.total() - len(copies)
    return tally


async def crash(database, times, seed=1):
    luck = random.Random(seed)
    async with FakeDiscord(PLACES) as discord:
        clubs = [
            [Player(discord, place + n, place, manager=True) for n in range(3)] for place in PLACES
        ]
        async with running(discord, database):
            for players in clubs:
                for p in players:
                    await p.use(
                        "warband create",
                        name=f"Band {p.id}",
                        type="Reikland",
                        gold=10**5,
                        captain=f"Captain {p.id}",
                    )
                await p.use("organiser settings", last_call_seconds=0, injuries="none")
        for _ in range(times):
            async with running(discord, database) as bot:
                load = [asyncio.create_task(play(players, luck)) for players in clubs]
                # However slow the machine, let one duel finish before the first kill.
                await until(
                    lambda: any("Every roll" in buttons(m) for m in discord.messages.values())
                )
                await asyncio.sleep(luck.uniform(0.05, 0.6))
                bot.kill()
                for task in load:
                    task.cancel()
                    with contextlib.suppress(asyncio.CancelledError, ConnectionError):
                        await task
            with snapshot(database) as db:
                assert audit.check(db) == []
        async with running(discord, database):
            await until(lambda: nothing_owed(database))
        return compare(discord, database)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        kills = int(sys.argv[1])
        print(
            f"{kills} kills, nothing lost:",
            dict(asyncio.run(crash(Path(folder) / "goat.db", kills))),
        )

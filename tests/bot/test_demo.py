import asyncio
import sys

import aiohttp

from bot import demo
from tests.tavern import text


async def test_a_visitor_can_reach_an_outlawed_verdict(empty):
    channel, (anna, bruno, *_) = await demo.set_the_scene(empty.env)
    battle = next(message for message in channel.history() if "Aftermath" in empty.labels(message))
    empty.rig([6, 6])
    assert "OUTLAWED" in text((await empty.press(anna, battle, "Report")).response)
    assert "Orczy challenges Borin" in text(
        (await anna.slash(channel, "challenge", opponent=bruno)).response
    )


async def test_the_demo_serves_on_loopback_and_stops_cleanly():
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bot", "demo", stdout=asyncio.subprocess.PIPE
    )
    try:
        url = (await asyncio.wait_for(process.stdout.readline(), 60)).decode().split()[-1]
        assert url.startswith("http://127.0.0.1:")
        async with aiohttp.ClientSession() as session, session.get(url) as page:
            assert page.status == 200
    finally:
        process.terminate()
    assert await asyncio.wait_for(process.wait(), 30) == 0


async def test_a_newcomer_can_place_a_bet_and_win_it(empty):
    channel, (_, bruno, _, dora) = await demo.set_the_scene(empty.env)
    duel = next(message for message in channel.history() if "Lunge" in empty.labels(message))
    await empty.choose(dora, duel, "Bet on Mother Ash", amount="10")
    empty.rig([1], [6] * 40)
    await empty.press(bruno, duel, "Guard")
    assert "Won 1, lost 0" in text((await dora.slash(channel, "bets")).response)


async def test_a_newcomer_wins_a_duel_by_reading_his_opponent(empty):
    channel, (_, bruno, *_) = await demo.set_the_scene(empty.env)
    duel = next(message for message in channel.history() if "Lunge" in empty.labels(message))
    details = text((await empty.press(bruno, duel, "Details")).response)
    assert "The Pale Court: Guard 3" in details
    # He has the first turn, she strikes first and misses, and only his Feint's re-roll hits.
    empty.rig([1, 1, 1, 6, 5, 6], [4, 1])
    await empty.press(bruno, duel, "Feint")
    await empty.wait(30)
    assert "Snorri defeats Mother Ash" in empty.said(channel)
    assert "Snorri's Feint beats Mother Ash's Guard" in empty.said(channel)

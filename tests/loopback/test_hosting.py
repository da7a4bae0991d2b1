import asyncio
import signal
import sqlite3
from contextlib import closing

from bot.__main__ import main
from bot.campaign import audit
from bot.store.database import connect, snapshot
from tests.loopback.conftest import GUILD
from tests.loopback.crashes import crash
from tests.loopback.players import (
    GROUP_DM,
    STRANGE_SERVER,
    Player,
    buttons,
    exit_of,
    launch,
    logged,
    running,
    until,
    words,
)
from tests.loopback.server import TOKEN


async def two_players(discord, place=GUILD, **where):
    players = [Player(discord, id, place, **where) for id in (1, 2)]
    for player in players:
        await player.use("warband create", name=f"Band {player.id}", type="Reikland")
    return players


def results(discord, player):
    return [m for m in discord.public(player.channel_id) if "Record" in buttons(m)]


async def test_kill_9_under_load_loses_nothing(database):
    played = await crash(database, 4)
    assert min(played["result"], played["verdict"]) > 0


async def test_a_result_that_was_posted_but_not_noted_is_told_to_its_end(discord, database):
    async with running(discord, database):
        anna, bruno = await two_players(discord)
        card = await anna.use("challenge", opponent=bruno)
        await bruno.press(card, "Pistols")  # it has no chart, whose edit would mend the card
        await anna.press(card, "Ready")
        discord.loses_replies_to_posts = True
        await bruno.press(card, "Ready")
        (result,) = await until(lambda: results(discord, anna))
    assert "Afterwards" not in words(result)
    discord.loses_replies_to_posts = False
    async with running(discord, database):
        await until(lambda: "Afterwards" in words(result))
    assert results(discord, anna) == [result]


async def test_a_day_in_the_life_of_the_process(discord, database, tmp_path):
    async with running(discord, database) as bot:
        anna, bruno = await two_players(discord)
        await anna.use("challenge", opponent=bruno, stake=5)
        assert await exit_of(await launch(discord, database)) == 2
        assert "Another Twisted Goat" in logged(database).splitlines()[-1]
        assert main(["backup", "--db", str(database), str(tmp_path / "live.db")]) == 0
        assert main(["restore", "--db", str(database), str(tmp_path / "live.db")]) == 2
        bot.send_signal(signal.SIGTERM)
        assert await exit_of(bot) == 0
    with snapshot(tmp_path / "live.db") as db:
        (seed,) = db.execute("SELECT seed FROM duels").fetchone()
        assert seed not in str(audit.export(db)) + logged(database)
    assert (
        "oauth2/authorize?client_id=4242&scope=bot+applications.commands&permissions=274878024704"
        in logged(database)
    )
    assert TOKEN not in logged(database)
    assert "Traceback" not in logged(database)
    assert not database.with_suffix(".db-wal").exists()
    assert len(list(tmp_path.glob("goat.db-backups/daily-*.db"))) == 1
    async with running(discord, database):
        assert sum(method == "PUT" for method, _ in discord.requests) == 1


async def test_a_rejected_token_gets_one_line(discord, database):
    assert await exit_of(await launch(discord, database, token="wrong")) == 2
    (line,) = logged(database).splitlines()
    assert "rejected the token" in line


async def test_a_newer_database_is_refused_before_logging_in(discord, database):
    with closing(connect(database)) as db:
        db.execute("PRAGMA user_version = 999")
    assert await exit_of(await launch(discord, database)) == 2
    (line,) = logged(database).splitlines()
    assert ("newer" in line, discord.requests) == (True, [])


async def test_rate_limits_server_errors_and_a_dropped_gateway(discord, database):
    async with running(discord, database):
        anna, bruno = await two_players(discord)
        discord.fail("POST", "/interactions/.*", 429)
        card = await anna.use("challenge", opponent=bruno, stake=20)
        await discord.drop_gateway()
        await asyncio.wait_for(discord.connected.wait(), 30)
        await bruno.press(card, "Sword")
        await until(lambda: "accepts" in words(discord.public(anna.channel_id)[-1]))
        await anna.press(card, "Ready")
        await until(lambda: discord.public(anna.channel_id)[-1] is card)  # her ping is deleted
        discord.fail("POST", "/channels/.*", 429, 503)
        await bruno.press(card, "Ready")
        await until(lambda: results(discord, anna))
    assert (len(results(discord, anna)), discord.faults) == (1, [])


async def test_a_queue_at_a_locked_database_is_asked_to_wait(discord, database):
    async with running(discord, database):
        anna, bruno = await two_players(discord)
        await until(lambda: len(discord.public(anna.channel_id)) == 2)
        await bruno.use("warband show")
        with closing(sqlite3.connect(database, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            replies = await asyncio.gather(*(anna.use("warband gold", amount=n) for n in range(2)))
            await until(lambda: all("Nothing was changed" in words(reply) for reply in replies))
        # The second waited its turn behind the first, so the bot had to ask for more time.
        assert any(path.endswith("@original") for _, path in discord.requests)
        assert "it was 100" in words(await anna.use("warband gold", amount=7))


async def test_a_group_dm_is_a_campaign_of_its_own(discord, database):
    async with running(discord, database):
        anna, bruno = await two_players(discord, 7000, where=GROUP_DM)
        assert "no warband" in words(await Player(discord, 1, 8000, GROUP_DM).use("warband show"))
        assert "only in the 15 minutes" in words(await anna.use("help"))
        assert "Only an organiser" in words(await bruno.use("organiser settings"))
        await anna.use("organiser pass", player=bruno)
        assert "Only an organiser" in words(await anna.use("organiser settings"))
        assert "Side bets" in words(await bruno.use("organiser settings"))
        card = await anna.use("challenge", opponent=bruno, stake=20)
        await until(lambda: "Sword · 50%" in buttons(card))
        await bruno.press(card, "Sword")
        await until(lambda: "accepts" in words(discord.public(7000)[-1]))
    with closing(connect(database)) as db:
        db.execute("UPDATE deadlines SET due_at = 0")  # the window ends while nobody is about
    async with running(discord, database):
        with closing(sqlite3.connect(database)) as db:
            await until(lambda: db.execute("SELECT 1 FROM posts WHERE retry_at IS NULL").fetchone())
        assert results(discord, anna) == []
        await anna.use("help")
        await until(lambda: results(discord, anna))
        assert "invite me" in words(await Player(discord, 1, 9000, STRANGE_SERVER).use("standings"))
    assert not any(path.startswith("/channels") for _, path in discord.requests)
    assert all(
        c["integration_types"] == [0, 1] and c["contexts"] == [0, 1, 2] for c in discord.commands
    )


async def test_stances_stay_secret_in_a_group_dm(discord, database):
    async with running(discord, database):
        anna, bruno = await two_players(discord, 7000, where=GROUP_DM)
        await anna.use("organiser settings", stances=True)
        card = await anna.use("challenge", opponent=bruno)
        await bruno.press(card, "Sword")
        await until(lambda: "Lunge" in buttons(card))
        await anna.press(card, "Lunge")
        await until(lambda: any("You picked Lunge" in words(m) for m in discord.messages.values()))
        assert not any("You picked" in words(message) for message in discord.public(7000))
        await bruno.press(card, "Feint")
        (result,) = await until(lambda: results(discord, anna))
        assert "'s Lunge beats" in words(result)

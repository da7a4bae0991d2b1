"""What Discord's documentation says would happen to the bot, played over loopback.

The bot runs in the test's own process here, so that its clock can be moved.
"""

import asyncio
import contextlib
import datetime
import logging

import discord as library
import pytest
import yarl

from bot.app import create_bot
from bot.campaign import audit
from bot.store import agenda
from bot.store.database import snapshot
from tests.loopback.conftest import GUILD
from tests.loopback.players import GROUP_DM, SERVER, Channel, Player, Role, buttons, until, words
from tests.loopback.server import OWNER, TOKEN
from tests.tavern import A_WINS, RECOVERS

NO_BOT_SCOPE = 5000


class Evening:
    def __init__(self, discord, bot, database):
        self.discord, self.bot, self.database, self.ahead = discord, bot, database, 0

    async def club(self, place=GUILD, where=SERVER, **about):
        players = [Player(self.discord, id, place, where, True, **about) for id in (1, 2, 3)]
        for player in players:
            await player.use(
                "warband create",
                name=f"Band {player.id}",
                type="Reikland",
                captain=f"Hero {player.id}",
            )
        await self.quiet()
        return players

    async def quiet(self):
        """Until nothing is in hand, and nothing is due."""
        house, seen = self.bot.house, None
        for _ in range(1000):
            due = await house.database.run(agenda.next_due)
            busy = house._handlers or house.herald._painting or house.sweeper._deliveries
            if (
                not busy
                and (due or 1e12) > library.utils.utcnow().timestamp()
                and seen == len(self.discord.requests)
            ):
                return
            seen = len(self.discord.requests)
            await asyncio.sleep(0.01)
        raise TimeoutError

    async def wait(self, *seconds):
        for each in seconds:
            await self.quiet()
            self.ahead += each
            for pending in self.discord.interactions.values():
                pending.sent_at -= each
            await self.bot.house.sweeper.wake()
        await self.quiet()

    async def accepted(self, anna, bruno):
        card = await anna.use("challenge", opponent=bruno, stake=20)
        await bruno.press(card, "Sword")
        await self.quiet()
        return card

    def showing(self, player, label):
        return [m for m in self.discord.public(player.channel_id) if label in buttons(m)]

    def said(self, channel_id):
        return " ".join(map(words, self.discord.public(channel_id)))

    def gold(self):
        with snapshot(self.database) as db:
            assert audit.check(db) == []
            return [w["gold"] for w in audit.export(db)["campaigns"][-1]["warbands"]]


@contextlib.asynccontextmanager
async def opened(discord, database, monkeypatch):
    monkeypatch.setattr(library.http.Route, "BASE", f"http://127.0.0.1:{discord.port}/api")
    gateway = yarl.URL(f"ws://127.0.0.1:{discord.port}/gateway")
    monkeypatch.setattr(library.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
    async with create_bot(database) as bot:
        evening = Evening(discord, bot, database)

        def now():
            return datetime.datetime.now(datetime.UTC) + datetime.timedelta(seconds=evening.ahead)

        monkeypatch.setattr(library.utils, "utcnow", now)
        monkeypatch.setattr(
            library.utils, "compute_timedelta", lambda at: (at - now()).total_seconds()
        )
        monkeypatch.setattr(
            "bot.campaign.duelling.duels.dice_for", lambda *_: iter([*A_WINS, *RECOVERS, 1])
        )
        bot._connection.guild_ready_timeout = 0.02
        connected = asyncio.create_task(bot.start(TOKEN))
        await until(bot.is_ready)
        yield evening
    await connected


@pytest.fixture
async def evening(discord, database, monkeypatch):
    async with opened(discord, database, monkeypatch) as opened_evening:
        yield opened_evening


@pytest.mark.parametrize(
    "setting", ["a server", "a group DM", "a channel that the bot cannot see", "no bot scope"]
)
async def test_a_whole_duel_bet_verdict_and_aftermath(evening, setting, monkeypatch):
    e, discord = evening, evening.discord
    if "cannot see" in setting:
        await discord.deny(GUILD + 1, "view_channel")
    where = {"a group DM": (7000, GROUP_DM), "no bot scope": (NO_BOT_SCOPE,)}.get(setting, ())
    anna, bruno, carla = await e.club(*where)
    card = await e.accepted(anna, bruno)
    await carla.fill(card, "Bet on Hero 1", amount="10")
    await carla.use("bet", on="Hero 1", amount=10, at="price")
    await e.wait(10)  # an edit that a slower one has overwritten is made again
    assert e.showing(anna, "Ready") == [card]
    assert "20 gc** is bet at the judge's" in words(card)
    for player in (anna, bruno):
        await player.press(card, "Ready")
    await e.wait(60, 3, 3)
    (result,) = e.showing(anna, "Record")
    assert ("Hero 1 defeats Hero 2" in words(result), result["files"]) == (True, ["chances.png"])
    assert (e.showing(anna, "Ready"), e.gold()) == ([], [122, 80, 116])

    battle = await anna.use("battle report", opponent=bruno, result="won", authorities=True)
    await bruno.press(battle, "Confirm")
    monkeypatch.setattr("bot.campaign.outlaws.verdicts.dice_for", lambda *_: iter([1, 1]))
    verdict = await bruno.press(battle, "Report to the Watch")
    await e.quiet()
    assert (verdict["files"], "Outlawed" in words(battle)) == (["wanted.png"], True)
    page = await bruno.press(battle, "Aftermath")
    while "Next" in buttons(page):
        await bruno.press(page, "Next")
    await bruno.press(page, "Finish")
    await e.quiet()
    assert (len(e.showing(anna, "Correct")), e.gold()[1] > 80) == (1, True)
    assert len(discord.refused) == (setting == "no bot scope")
    told = " ".join(words(m) for m in discord.messages.values() if m["flags"] & 64)
    assert ("View Channel" in told, "scope=bot" in told) == (
        "cannot" in setting,
        "scope" in setting,
    )


async def test_when_a_chats_tokens_have_expired_its_news_waits_and_a_press_mends_the_card(evening):
    anna, bruno, carla = await evening.club(7000, GROUP_DM)
    card = await evening.accepted(anna, bruno)
    await evening.wait(20 * 60)
    await carla.use("bet", on="Hero 1", amount=10)
    await evening.quiet()
    assert (evening.showing(anna, "Ready"), "Pool on" in words(card)) == ([card], False)
    await carla.press(card, "Details")
    await evening.quiet()
    assert ("Pool on" in words(card), "inspection" in words(carla.last.follow_ups[0])) == (
        True,
        True,
    )
    await evening.wait(3600, 10)
    assert evening.showing(anna, "Record") == []
    await carla.use("goat")
    await evening.quiet()
    assert (len(evening.showing(anna, "Record")), evening.discord.refused) == (1, [])


async def test_a_token_that_discord_refuses_is_dropped(evening):
    anna, bruno, _ = await evening.club(7000, GROUP_DM)
    card = await evening.accepted(anna, bruno)
    for player in (anna, bruno):
        await player.press(card, "Ready")
    await evening.quiet()
    evening.discord.expire_tokens()
    await evening.wait(60, 3, 3)
    refused = len(evening.discord.refused)
    await evening.wait(300)
    await anna.use("help")
    await evening.quiet()
    assert (len(evening.showing(anna, "Record")), len(evening.discord.refused)) == (1, refused)


async def test_a_hidden_channels_news_is_never_carried_elsewhere(evening):
    await evening.discord.deny(GUILD + 2, "view_channel")
    anna, bruno, _ = await evening.club(room=2)
    stranger = Player(evening.discord, 9, GUILD, manager=True)
    await stranger.use("organiser settings", channel=Channel(GUILD + 1))
    await evening.accepted(anna, bruno)
    await evening.wait(3600, 10)
    await stranger.use("help")
    await evening.quiet()
    assert "Hero" not in evening.said(GUILD + 1)
    await anna.use("help")
    await evening.quiet()
    assert len(evening.showing(anna, "Record")) == 1


async def test_waiting_posts_stop_at_the_first_refusal_and_come_when_the_door_opens(evening):
    discord = evening.discord
    anna, bruno, _ = await evening.club()
    for _ in range(20):
        await anna.use("wager", opponent=bruno, amount=1, on="rain")
        card = await anna.use("challenge", opponent=bruno, practice=True)
        await bruno.press(card, "Sword")
    await evening.quiet()
    discord.denied[GUILD + 1] = library.Permissions(view_channel=True).value  # and says nothing
    await evening.wait(3600, 4 * 86400)
    await Player(discord, 9, GUILD, room=3).use("help")
    await evening.quiet()
    assert (len(discord.refused) <= 2, evening.showing(anna, "Record")) == (True, [])
    await discord.deny(GUILD + 1)
    await until(lambda: len(evening.showing(anna, "Record")) == 20)


async def test_an_announcement_channel_out_of_reach_is_refused(evening):
    anna, *_ = await evening.club()
    await evening.discord.deny(GUILD + 2, "send_messages")
    refusal = words(await anna.use("organiser settings", channel=Channel(GUILD + 2)))
    assert (
        "Send Messages" in refusal,
        "wherever" in words(await anna.use("organiser settings")),
    ) == (True, True)


async def test_without_the_bot_scope_roles_come_from_the_interaction(evening):
    anna, *_ = await evening.club(NO_BOT_SCOPE)
    assert "scope=bot" in words(await anna.use("organiser settings", channel=Channel(5002)))
    await anna.use("organiser settings", role=Role(5020))
    olga = Player(evening.discord, 9, NO_BOT_SCOPE, roles=(5020,))
    await olga.use("organiser gold", warband="Band 1", amount=5, reason="a gift")
    assert evening.gold()[0] == 105
    assert "scope=bot" in words(await olga.press(await olga.use("goat"), "Set-up"))


async def test_a_role_that_cannot_be_mentioned_is_warned_of_and_people_are_pinged(evening):
    anna, bruno = (Player(evening.discord, id, GUILD) for id in (1, 2))
    olga = Player(evening.discord, 9, GUILD, manager=True)
    for player in (anna, bruno):
        await player.use("warband create", name=f"Band {player.id}", type="Reikland")
    await olga.use("organiser settings", role=Role(GUILD + 20))
    await until(lambda: olga.last.follow_ups)
    assert "cannot be mentioned" in words(olga.last.follow_ups[0])
    await bruno.fill(await anna.use("battle report", opponent=bruno), "Dispute", reason="no")
    await evening.quiet()
    assert olga.id in evening.discord.public(anna.channel_id)[-1]["highlights"]


@pytest.mark.parametrize("stripped", [False, True], ids=["as the docs say", "later edits stripped"])
async def test_without_embeds_or_files_only_its_own_posts_are_text(evening, stripped):
    evening.discord.strips_follow_ups = stripped
    await evening.discord.deny(GUILD + 1, "embed_links", "attach_files")
    anna, bruno, _ = await evening.club()
    roster = await anna.use("warband show")
    assert roster["embeds"]
    assert (await anna.use("warband export"))["files"] == ["warband.txt"]
    sheet = await anna.press(roster, "Sheet")
    await until(lambda: sheet.get("files") or sheet["content"])
    await evening.quiet()
    assert sheet["files"] == ([] if stripped else ["roster.png", "roster.pdf"])
    assert ("The roster of Band 1" in sheet["content"]) is stripped
    assert "20 gc" in words(await evening.accepted(anna, bruno))
    await evening.wait(3600, 3, 3)
    (result,) = evening.showing(anna, "Record")
    assert "Hero 1 defeats" in result["content"]
    assert "Chance of winning" in result["content"]
    (word,) = (m for m in evening.discord.public(GUILD + 1) if "I lack Embed Links" in words(m))
    assert set(word["highlights"]) & {anna.id, OWNER}
    assert "Embed Links" in words(await anna.use("goat"))
    assert evening.discord.refused == []


async def test_a_refused_edit_in_an_archived_thread_stops_no_post_there(evening):
    anna, bruno, _ = await evening.club()
    await evening.accepted(anna, bruno)
    evening.discord.archived.add(anna.channel_id)
    await evening.wait(3600, 3, 3)
    assert 50083 in [code for _, _, code in evening.discord.refused]
    assert len(evening.showing(anna, "Record")) == 1


async def test_a_locked_thread_is_not_hammered(evening):
    anna, bruno, _ = await evening.club()
    await evening.accepted(anna, bruno)
    evening.discord.archived.add(anna.channel_id)
    evening.discord.locked.add(anna.channel_id)
    await evening.wait(3600, 3, 3, 86400)
    assert 1 <= len(evening.discord.refused) <= 4


async def test_a_channel_that_the_bot_cannot_see_is_mentioned_and_not_named(evening):
    await evening.discord.deny(GUILD + 2, "view_channel")
    anna, *_ = await evening.club(room=2)
    shown = words(await anna.use("goat"))
    assert "I lack View Channel" in shown
    assert f" in <#{GUILD + 2}>" in shown
    assert "hidden" not in shown


async def test_parked_posts_come_when_the_bot_is_given_a_role(evening):
    discord = evening.discord
    anna, bruno, _ = await evening.club()
    await evening.accepted(anna, bruno)
    discord.denied[GUILD + 1] = library.Permissions(view_channel=True).value
    await evening.wait(3600, 3, 3)
    assert evening.showing(anna, "Record") == []
    await discord.give_role(GUILD + 1)
    await until(lambda: evening.showing(anna, "Record"))


async def test_posts_resume_after_a_global_rate_limit(evening):
    anna, bruno, _ = await evening.club()
    card = await anna.use("challenge", opponent=bruno)
    await evening.quiet()
    evening.discord.limit_globally(0.5)
    await bruno.press(card, "Sword")
    await until(lambda: not evening.bot.http._global_over.is_set())
    evening.ahead += 200  # what was promised is now long overdue, and the sweeper tries as well
    await evening.wait(0, 3600, 3, 3)
    said = evening.said(GUILD + 1)
    assert said.count("Afterwards") == 1
    assert "accepts, and chooses" not in said  # the ping went stale, and no copy of it is left


async def test_what_discord_will_not_take_is_logged_answered_and_not_sent_for_ever(evening, caplog):
    anna, bruno, _ = await evening.club()
    evening.discord.rejects = "poison"
    with caplog.at_level(logging.WARNING):
        answer = await anna.use("challenge", opponent=bruno, reason="poison")
        await evening.quiet()
    assert "would not show my answer" in words(answer)
    assert "embeds.0.description" in caplog.text
    assert "would not show this card" in evening.said(GUILD + 1)
    tries = len(evening.discord.refused)
    await evening.wait(3600, 3600)
    assert len(evening.discord.refused) == tries


async def test_the_edit_that_adds_the_odds_keeps_the_mention(evening):
    anna, bruno, _ = await evening.club()
    card = await anna.use("challenge", opponent=bruno)
    await evening.quiet()
    assert ("Sword · 50%" in buttons(card), card["highlights"]) == (True, [bruno.id])


async def test_commands_follow_the_installs_that_the_application_has(
    discord, database, monkeypatch
):
    user_install = discord.installs.pop("1")
    for expected in ([0], [0, 1]):
        async with opened(discord, database, monkeypatch):
            assert {tuple(c["integration_types"]) for c in discord.commands} == {tuple(expected)}
        discord.installs["1"] = user_install


async def test_a_press_during_shutdown_is_finished_first(discord, database, monkeypatch):
    async with opened(discord, database, monkeypatch) as evening:
        anna, bruno, _ = await evening.club()
        card = await anna.use("challenge", opponent=bruno, stake=20)
        await evening.quiet()
        discord.fail("POST", "/interactions/.*", 429)
        pressed = asyncio.create_task(bruno.press(card, "Sword"))
        await until(lambda: not discord.faults)
    await pressed
    assert ("Ready" in buttons(card), "accepts" in evening.said(GUILD + 1)) == (True, True)


async def test_days_without_the_gateway_are_downtime_too(evening):
    anna, bruno, _ = await evening.club()
    card, sweeper = await anna.use("challenge", opponent=bruno), evening.bot.house.sweeper
    sweeper.minds_gaps = True
    await evening.quiet()
    evening.discord.may_resume.clear()
    await evening.discord.drop_gateway()
    await until(lambda: not sweeper.online)
    evening.ahead += 7 * 86400
    sweeper.wake_by(0)
    await asyncio.sleep(0.05)
    evening.discord.may_resume.set()
    await until(lambda: sweeper.online)
    await evening.wait(60)
    await bruno.press(card, "Sword")
    assert "Ready" in buttons(card)

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.campaign import limits
from bot.campaign.duelling import duels
from cogs.wiring import herald
from tests.tavern import A_WINS, PLAIN, RECOVERS, private, text

POSTS = "/channels/*/messages"


@pytest.fixture
async def accepted(pair):
    pair.duel = await pair.challenge(stake=20)
    await pair.press(pair.bruno, pair.duel, "Sword")
    pair.rig(A_WINS, RECOVERS)
    return pair


async def test_a_result_is_retried_until_it_is_posted(accepted):
    accepted.env.inject_error("POST", POSTS, status=503, times=3)
    await accepted.wait(3600)
    assert (accepted.gold(), accepted.said().count("Afterwards")) == ([122, 80], 0)
    await accepted.wait(60)
    assert accepted.said().count("Afterwards") == 1


async def test_a_lost_first_answer_is_posted_in_the_channel(pair):
    pair.env.inject_error("POST", "/interactions/*/callback", status=503)
    await pair.use(pair.anna, "challenge", opponent=pair.bruno, stake=20)
    await pair.press(pair.bruno, pair.last("Decline"), "Decline")
    assert pair.gold() == [100, 100]


async def test_a_deleted_card_is_posted_again(pair):
    card = await pair.challenge(stake=20)
    pair.env.backend.delete_message(pair.channel.id, card.id)
    assert "Duel 1: Orczy v Ulf, offered" in await pair.ask(pair.bruno, "duel list")
    again = await pair.card(pair.bruno, "card", number=1)
    await pair.press(pair.bruno, again, "Sword")
    pair.env.backend.delete_message(pair.channel.id, again.id)
    await pair.wait(3600)
    assert any(pair.labels(message) == ["Every roll", "Details"] for message in pair.messages())


async def test_a_deleted_channel_moves_the_news(accepted):
    t, inn = accepted, accepted.guild.create_text_channel("inn")
    await t.anna.slash(inn, "warband away")
    t.env.backend.delete_channel(t.channel.id)
    await t.wait(3610)
    assert "Afterwards" in t.said(inn)


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (403, 50001), (400, 50083)])
async def test_a_shut_channel_is_not_hammered_and_the_news_waits(accepted, status, code):
    t = accepted
    t.env.inject_error("*", f"{POSTS}*", status=status, code=code, times=None)
    await t.wait(3600)
    tried = len(t.env.http_requests)
    await t.wait(86400)
    assert len(t.env.http_requests) == tried
    await t.use(t.carla, "help")
    assert t.said().count("Afterwards") == 1


async def test_a_locked_database_gets_a_plain_reply_and_the_sweeper_lives(accepted):
    t = accepted
    await t.env.bot.house.database.execute("PRAGMA busy_timeout = 10")
    with closing(sqlite3.connect(t.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "Nothing was changed" in private(await t.press(t.anna, t.duel, "Ready"))
        await t.wait(3630)
        assert "Orczy" in await t.ask(t.anna, "warband show")
    assert t.gold() == [80, 80]
    await t.wait(30)
    assert t.gold() == [122, 80]


async def test_a_full_disk_loses_nothing(pair):
    database = pair.env.bot.house.database
    await database.execute_fetchall("PRAGMA max_page_count = 1")
    lines = " // ".join(f"Hero {n}: {PLAIN}, Sword" for n in range(40))
    assert "disk is full" in await pair.ask(pair.anna, "hero add", line=lines)
    assert len(pair.warband("Reavers")["heroes"]) == 1
    await database.execute_fetchall("PRAGMA max_page_count = 100000")
    await pair.card(pair.anna, "hero add", line=lines)
    assert len(pair.warband("Reavers")["heroes"]) == 41


async def test_a_post_that_could_not_be_noted_is_not_sent_twice(accepted, monkeypatch):
    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr("bot.campaign.posts.delivered", full)
        await accepted.press(accepted.anna, accepted.duel, "Ready")
        await accepted.press(accepted.bruno, accepted.duel, "Ready")
        await accepted.wait(120)
    await accepted.wait(60)
    assert accepted.said().count("Afterwards") == 1


async def test_one_broken_deadline_does_not_stop_the_rest(club, monkeypatch, caplog):
    first = await club.challenge()
    second = await club.card(club.carla, "challenge", opponent=club.dora)

    def flaky(club, duel_id, sound=duels.time_is_up):
        assert duel_id == 2, "a bug"
        sound(club, duel_id)

    with monkeypatch.context() as patch:
        patch.setattr(duels, "time_is_up", flaky)
        await club.wait(3 * 86400)
    assert ("expired" in text(first), "expired" in text(second)) == (False, True)
    assert "is put off" in caplog.text
    caplog.clear()
    await club.wait(600)
    assert "expired" in text(first)


async def test_one_users_rate_is_limited(pair, monkeypatch):
    monkeypatch.setattr("cogs.wiring.house.ACTIONS_A_MINUTE", 3)
    replies = [await pair.ask(pair.carla, "help") for _ in range(4)]
    assert ["too quickly" in reply for reply in replies] == [False, False, False, True]
    assert "too quickly" not in await pair.ask(pair.dora, "help")
    await pair.wait(60)
    assert "too quickly" not in await pair.ask(pair.carla, "help")


async def test_warbands_heroes_and_challenges_are_limited(pair, monkeypatch):
    monkeypatch.setattr(limits, "MOST_WARBANDS", 2)
    monkeypatch.setattr(limits, "MOST_OPEN_DUELS", 1)
    assert "holds 2 warbands" in await pair.ask(
        pair.carla, "warband create", name="C", type="Undead"
    )
    await pair.card(pair.anna, "hero add", line=" // ".join(f"H{n}x: {PLAIN}" for n in range(49)))
    assert "at most 50 heroes" in await pair.ask(pair.anna, "hero add", line=f"One more: {PLAIN}")
    await pair.challenge()
    assert "at most 1 open challenge." in await pair.ask(
        pair.anna, "challenge", opponent=pair.bruno, hero="H1x"
    )
    older, newer = [await pair.challenge(practice=True) for _ in range(2)]
    assert (pair.labels(older), pair.labels(newer)[0]) == ([], "Sword")


async def test_one_clubs_slow_channel_does_not_make_anothers_duel_late(accepted, monkeypatch):
    t, send = accepted, herald.Herald._send

    async def slow_here(self, errand, letter):
        if errand.visit.place_id == t.guild.id:
            await asyncio.sleep(80)
        return await send(self, errand, letter)

    await t.wait(5)
    other = t.env.create_guild("Elsewhere")
    inn, players = (
        other.create_text_channel("inn"),
        [other.add_member(p.user) for p in (t.anna, t.bruno)],
    )
    await t.env.settle()
    for player in players:
        await player.slash(inn, "warband create", name=player.name, type="Reikland")
    await t.press(
        players[1],
        (await players[0].slash(inn, "challenge", opponent=players[1])).response,
        "Sword",
    )
    t.rig(A_WINS, RECOVERS, [1], A_WINS, RECOVERS)
    monkeypatch.setattr(herald.Herald, "_send", slow_here)
    await t.wait(3610)
    assert ("Afterwards" in t.said(inn), "Afterwards" in t.said()) == (True, False)

"""A player with no warband: the name that he bets under, erasing it, and what he can see."""

import contextlib

import pytest

from bot.store.database import snapshot
from bot.store.packing import unpack
from tests.tavern import A_WINS, RECOVERS, private, text


@pytest.fixture
async def book(pair):
    """An accepted duel, as `duel`, and erik, who has no warband."""
    pair.erik = pair.join("erik")
    pair.duel = await pair.challenge()
    await pair.press(pair.bruno, pair.duel, "Sword")
    return pair


async def fight(t):
    t.rig(A_WINS, RECOVERS)
    for player in (t.anna, t.bruno):
        await t.press(player, t.duel, "Ready")
    await t.wait(80)


async def back(t, player, side=0, **answers):
    return await t.choose(player, t.duel, f"back:{side}", amount="10", **answers)


async def erase(t, player):
    card = (await t.use(player, "privacy")).response
    await t.press(player, card, "erase-ask")
    await t.press(player, card, "erase")


def all_stored_text(t):
    """With every packed value unpacked."""
    with snapshot(t.path) as db:
        tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        rows = [row for (table,) in tables for row in db.execute(f"SELECT * FROM {table}")]
    return "\n".join(readable(value) for row in rows for value in row)


def readable(value):
    if isinstance(value, bytes):
        with contextlib.suppress(ValueError):  # a seed or a hash
            return unpack(value)
    return str(value)


async def test_his_display_name_is_suggested_and_he_is_told_how_his_bet_ended(book):
    t = book
    await back(t, t.erik)
    await back(t, t.dora, side=1, name="The Widow")
    await fight(t)
    result = text(t.last("Record"))
    assert "🎩 erik" in result
    assert "🎩 The Widow" in result
    assert {t.erik.id, t.dora.id} <= set(t.pinged())
    assert "dora" not in all_stored_text(t)


async def test_he_is_told_when_the_duel_is_called_off(book):
    t = book
    await back(t, t.erik)
    for player in (t.anna, t.bruno):
        await t.press(player, t.duel, "real-dice")
    await t.wait(30 * 86400)
    assert "Every bet goes back" in t.ever_said()
    assert t.erik.id in t.pinged()
    assert "50 gc" in await t.ask(t.erik, "goat")


async def test_he_may_go_by_a_number_and_two_never_share_a_name(book):
    t = book
    await back(t, t.erik, name="")
    await back(t, t.carla, name="Fox")
    await back(t, t.dora, name="fox")
    names = [await t.ask(player, "goat") for player in (t.erik, t.carla, t.dora)]
    assert ["Onlooker 1" in names[0], "Fox," in names[1], "fox 2" in names[2]] == [True] * 3
    assert "erik" not in all_stored_text(t)


async def test_a_name_that_is_too_long_takes_no_purse_and_places_no_bet(book):
    assert "Shorten it to 32" in private(await back(book, book.erik, name="x" * 33))
    assert "no warband" in await book.ask(book.erik, "bets")


async def test_a_button_that_takes_a_purse_says_under_which_name(book):
    t = book
    offer = (await t.use(t.erik, "bet", on="Orczy", amount=5)).response
    assert t.button(offer, "Take a purse and bet · as erik")
    assert "erik" not in all_stored_text(t)
    await t.fill(t.erik, offer, "bet-name", name="Old Nick")
    assert "Old Nick" in await t.ask(t.erik, "goat")
    assert "5 gc on Orczy" in await t.ask(t.erik, "bets")


async def test_erasing_removes_his_name_from_every_row_of_every_season(book):
    t = book
    await back(t, t.erik, name="Zebulon")
    await back(t, t.dora, name="Zebulon the Second")
    await fight(t)
    await t.void("duel", 1)
    game = await t.card(t.anna, "fixture", opponent=t.bruno)
    await t.choose(t.erik, game, "back-game:0", amount="5")
    await t.choose(t.dora, game, "back-game:1", amount="5")
    await t.battle(t.anna, t.bruno, result="won")
    for words in ("Rain", "Snow", "Fog"):
        wager = await t.card(t.erik, "wager", opponent=t.anna, amount=2, on=words)
        await t.press(t.anna, wager, "Accept")
        if words == "Rain":
            await t.dispute(t.anna, (await t.press(t.erik, wager, "I won")).response)
        elif words == "Snow":
            await t.press(t.erik, wager, "Call it off")
    home = (await t.use(t.erik, "goat")).response
    await t.fill(t.erik, home, "purse-name", name="Quintus")
    await t.press(t.olga, (await t.organise("end-season")).response, "End the season")
    await t.press(t.erik, (await t.use(t.erik, "bets")).response, "purse")

    await erase(t, t.erik)

    stored = all_stored_text(t)
    assert "Zebulon the Second puts 10 gc" in stored
    assert "Onlooker 1 puts 10 gc" in stored
    for name in ("Zebulon", "Quintus", "erik"):
        assert name not in stored.replace("Zebulon the Second", "")


async def test_he_has_the_standings_and_the_odds(book):
    t = book
    home = (await t.use(t.erik, "goat")).response
    assert "standings" in t.actions(home)
    await t.press(t.erik, home, "goat-bet")
    assert "50%" in text((await t.press(t.erik, home, "Odds")).response)
    assert "challenger" in await t.ask(t.erik, "odds", opponent=t.bruno)
    compared = await t.ask(t.erik, "odds", opponent=t.bruno, challenger=t.anna)
    assert compared == await t.ask(t.anna, "odds", opponent=t.bruno)

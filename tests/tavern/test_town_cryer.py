import io

from PIL import Image

from tests.organising.test_setting_menus import open_setting
from tests.tavern import A_WINS, DIES, RECOVERS, text

WEEK = 7 * 86400
COMEBACK = [6, 1, 6, 4, 1], [1], [1, 1], [6, 6, 4, 6]


def issues(t):
    return [message for message in t.messages() if "Hear ye" in message.content]


async def words(t):
    await t.use(t.anna, "cryer")
    return issues(t)[-1].attachments[0].description


async def test_it_tells_the_week(club):
    t = club
    await t.fight(await t.challenge(), A_WINS, RECOVERS)
    await t.battle(t.carla, t.dora, result="won")
    card = await t.challenge()
    t.rig(*COMEBACK, DIES)
    await t.press(t.bruno, card, "Sword")
    await t.use(t.carla, "bet", on="Ulf", amount=10, at="price")
    await t.use(t.dora, "bet", on="Ulf", amount=50, at="price")
    await t.wait(3610)
    await t.organise("decree", warband="Dogs", decree="outlaw")
    await t.card(t.bruno, "fixture", opponent=t.carla, date="2026-01-20")
    told = await words(t)
    for news in (
        "The league: 1. Crows, 3 pts",
        "Duel of the week: Ulf kills Orczy",
        "The champion: Ulf of Wolves",
        "The dead: Orczy of Reavers",
        "Wanted: Dogs, up to 60 gc",
        "Best bet: Dogs, on duel 2, +40 gc",
        "To come: Wolves v Crows, 20 Jan",
    ):
        assert news in told
    assert Image.open(io.BytesIO(await issues(t)[-1].attachments[0].read())).width == 800
    await t.void("duel", 2)
    told = await words(t)
    assert ("Orczy defeats Ulf" in told, "The dead" in told, "book" in told) == (True, False, False)
    await t.wait(WEEK + 3600)
    assert "Duel of the week" not in await words(t)


async def test_it_comes_weekly_where_switched_on_and_something_has_happened(pair):
    await pair.table_duel("41")
    await pair.wait(2 * WEEK)
    await pair.organise("settings", town_cryer=True)
    await pair.wait(WEEK + 600)
    assert issues(pair) == []
    await pair.table_duel("41")
    pinged = pair.pinged()
    await pair.wait(3 * WEEK)
    assert ([len(each.attachments) for each in issues(pair)], pair.pinged()) == ([1], pinged)
    await pair.table_duel("41")
    await pair.organise("settings", town_cryer=False)
    await pair.wait(2 * WEEK)
    assert len(issues(pair)) == 1


async def test_a_season_ends_with_awards_and_the_next_keeps_its_cryer(club):
    t = club
    await t.organise("settings", town_cryer=True)
    await t.battle(t.carla, t.dora, result="won")
    await t.fight(await t.challenge(stake=20), A_WINS, DIES)
    await t.press(t.olga, (await t.organise("end-season")).response, "end-season")
    final = t.last("ratings")
    for award in ("league: Crows", "duels: Orczy of Reavers", "gold: Reavers", "dead: Wolves"):
        assert award in text(final)
        assert award in final.attachments[0].description
    await t.found(t.anna, "Reavers", "Orczy")
    await t.found(t.bruno, "Wolves", "Ulf")
    await t.table_duel("41")
    await t.wait(WEEK)
    assert len(issues(t)) == 1


async def test_a_battle_confirmed_after_the_cryer_was_due_is_next_weeks_news(pair):
    await pair.organise("settings", town_cryer=True)
    await pair.wait(WEEK - 86400)
    card = await pair.card(pair.anna, "battle report", opponent=pair.bruno, result="won")
    await pair.wait(2 * 86400)
    await pair.press(pair.bruno, card, "Confirm")
    assert issues(pair) == []
    await pair.wait(WEEK)
    assert len(issues(pair)) == 1
    await pair.wait(2 * WEEK)
    assert len(issues(pair)) == 1


async def test_the_cryer_the_ledger_and_the_log_give_days_in_the_clubs_zone(pair):
    t = pair
    await t.fill(t.olga, await open_setting(t, "time_zone"), "setting-zone", zone="new york")
    # The clock starts on 1 January in UTC.
    assert "31 Dec" in await t.ask(t.anna, "ledger")
    assert "31 Dec" in await t.ask(t.anna, "log")
    assert "the week to 31 Dec" in text(await t.card(t.anna, "cryer"))

import pytest

from bot.telling.record import verify
from tests.tavern import A_WINS, B_WINS, RECOVERS, text


def xp(t):
    return [t.hero(name)["xp"] for name in ("Orczy", "Ulf")]


async def test_by_default_every_duel_pays(pair):
    for _ in range(2):
        await pair.fight(await pair.challenge(), A_WINS, RECOVERS)
    assert (xp(pair), pair.gold()) == ([24, 22], [112, 100])


async def test_one_duel_between_battles_pays_and_the_rest_are_for_stakes_and_honour(club):
    await club.organise("settings", one_paid_duel=True)
    await club.fight(await club.challenge(), A_WINS, RECOVERS)
    card = await club.challenge(stake=20)
    assert "No XP and no gold from the crowd for Orczy and Ulf" in text(card)
    await club.fight(card, A_WINS, [6, 6])
    assert (xp(club), club.gold()) == ([22, 21], [122, 80])
    await club.battle(club.bruno, club.carla)
    await club.fight(await club.challenge(), B_WINS, RECOVERS)
    assert (xp(club), club.gold()) == ([22, 23], [122, 86])


async def test_a_void_gives_back_the_duel_that_pays(pair):
    await pair.organise("settings", one_paid_duel=True)
    await pair.table_duel("41")
    await pair.table_duel("41")
    assert xp(pair) == [22, 21]
    await pair.void("duel", 1)
    await pair.table_duel("41")
    assert (xp(pair), pair.gold()) == ([22, 21], [106, 100])


async def test_a_duel_for_honour_has_a_record_that_verifies(pair):
    await pair.organise("settings", one_paid_duel=True, injuries="none")
    await pair.table_duel("")
    await pair.press(pair.bruno, await pair.challenge(), "Sword")
    await pair.wait(3600)
    record = (await pair.press(pair.anna, await pair.told(), "Record")).response.attachments[0]
    assert verify(await record.read()).startswith("Verified")
    assert (xp(pair), pair.gold()) == ([22, 21], [106, 100])


@pytest.mark.parametrize("they_are", [True, False])
async def test_a_setting_says_whether_witch_hunters_are_the_authorities(pair, they_are):
    await pair.found(pair.carla, "Hunters", "Kurt", "Witch Hunters")
    await pair.organise("settings", witch_hunters_are_authorities=they_are)
    before = await pair.card(pair.anna, "battle before", opponent=pair.carla)
    battle = await pair.battle(pair.anna, pair.carla)
    assert ("gets -3" in text(before), "the authorities" in text(battle)) == (they_are, they_are)


async def test_no_death_is_for_duels_and_the_rules_say_so(whole):
    t = whole
    await t.organise("settings", injuries="no-death")
    assert "Injuries in duels" in text((await t.use(t.anna, "rules")).response)
    await t.battle(t.anna, t.bruno)
    t.rig_aftermath(injury_2="11")
    await t.finish(t.anna, await t.aftermath(t.anna, "Axel"))
    assert t.hero("Axel")["status"] == "dead"

"""Nobody takes back a throw for the Watch, and a pardon covers all that came before it."""

import pytest

from tests.outlaws.test_pardons import page, standing
from tests.tavern import private, text


async def test_the_accused_cannot_withdraw_his_own_roll_alone(pair):
    await pair.battle(pair.anna, pair.bruno, opponent_authorities=True)
    card = await pair.card(pair.bruno, "watch roll", battle=1, first=1, second=1)
    await pair.press(pair.bruno, card, "Withdraw")
    await pair.press(pair.anna, card, "Confirm")
    assert pair.warband("Wolves")["standing"] == "outlaw"


async def test_a_third_player_gets_no_new_dice_for_a_withdrawn_roll(club):
    t = club
    report = await t.card(t.anna, "battle report", opponent=t.bruno, third=t.carla)
    for player in (t.bruno, t.carla):
        await t.press(player, report, "Confirm")
    card = await t.card(t.anna, "watch roll", battle=1, first=4, second=4, accused=t.bruno)
    await t.press(t.anna, card, "Withdraw")
    suspects = (await t.press(t.carla, report, "Report to the Watch")).response
    assert "nobody rolls twice" in text((await t.press(t.carla, suspects, "accuse-one:2")).response)


@pytest.fixture
async def t(whole):
    await whole.use(whole.olga, "organiser settings", way_back=True)
    return whole


async def test_a_battle_from_before_a_pardon_cannot_outlaw_him_again(t):
    older = await t.battle(t.anna, t.bruno, authorities=True)
    await t.organise("decree", warband="Reavers", decree="outlaw")
    await t.battle(t.anna, t.bruno)
    await t.press(t.anna, await page(t), "fine")
    t.rig([1, 1])
    assert "pardoned since battle 1" in private(await t.press(t.bruno, older, "Report to the"))
    assert standing(t) == "clean"


async def test_a_leader_who_died_in_the_last_battle_still_sets_the_fine(t):
    await t.organise("decree", warband="Reavers", decree="outlaw")
    await t.battle(t.anna, t.bruno)
    t.rig_aftermath(injury_1="11", succession_1="6")
    await t.finish(t.anna, await t.aftermath(t.anna, "Orczy"))
    assert t.hero("Orczy")["status"] == "dead"
    assert "80 gc, and you are pardoned" in text(await page(t))

"""The way through an aftermath. Reavers' ids run from Orczy (1) to Bows (7); Ulf is 8."""

import pytest

from bot.telling.record import Mismatch, verify
from tests.postbattle.quiet_game import QUIET_SALE, xp
from tests.tavern import private, text

DAY = 86400


async def test_a_quiet_game_is_three_taps_and_one_message(fought):
    t = fought
    said = {message.id for message in t.messages()}
    page = (await t.press(t.anna, t.report, "Aftermath")).response
    await t.press(t.anna, page, "Next")
    assert (t.gold("Reavers"), page.ephemeral) == ([100], True)
    await t.press(t.anna, page, "Finish")
    assert (t.gold(), xp(t)) == ([100 + QUIET_SALE, 100], [22, 9, 9, 1, 1])
    assert (t.group("Pikes")["xp"], t.warband("Reavers")["shards"]) == (1, 0)
    assert len({message.id for message in t.messages()} - said) == 1
    assert "165 gc · rating 86 → 97" in text(t.messages()[-1])


async def test_a_usual_game_with_a_purchase_is_still_one_message(fought):
    t = fought
    said = {message.id for message in t.messages()}
    t.rig_aftermath(injury_3="22", injury_6="1", advance_4="34", advance_5="55", explore="12456")
    page = await t.aftermath(t.anna, "Bert", "1 of Pikes")
    await t.pick(t.anna, page, "Which heroes", "Curt put 1 out", "Dolf put 1 out")
    await t.press(t.anna, page, "Next")
    await t.pick(t.anna, page, "Curt chooses", "Curt: +1 Weapon")
    await t.pick(t.anna, page, "Dolf chooses", "Dolf: Step Aside")
    await t.finish(t.anna, page)
    await t.pick(t.anna, page, "shop-whose", "Axel")
    await t.pick(t.anna, page, "shop-buy", "Helmet")
    heroes = t.heroes("Reavers")
    assert (heroes["Bert"]["M"], heroes["Curt"]["WS"]) == (3, 3)
    assert "Step Aside" in heroes["Dolf"]["items"]
    assert "Helmet" in heroes["Axel"]["items"]
    assert (t.group("Pikes")["count"], t.gold("Reavers")) == (2, [100 + 70 - 10])
    assert len({message.id for message in t.messages()} - said) == 1
    assert "buys Helmet for Axel" in text(t.messages()[-1])


async def test_the_judge_throws_once_through_back_a_second_press_and_a_restart(whole):
    t = whole
    await t.battle(t.anna, t.bruno, result="won")
    page = await t.aftermath(t.anna, "1 of Pikes")
    onward = t.button(page, "Next")
    await t.press(t.anna, page, "Next")
    first = t.shown(page)
    await t.press_stale(t.anna, page, onward)
    assert t.shown(page) == first
    await t.press(t.anna, page, "after-back")
    await t.restart(after=3 * DAY)
    page = await t.aftermath(t.anna)
    await t.press(t.anna, page, "Next")
    assert t.shown(page) == first


async def test_a_second_finish_pays_nothing(fought):
    t = fought
    page = await t.aftermath(t.anna)
    await t.press(t.anna, page, "Next")
    finish = t.button(page, "Finish")
    await t.press(t.anna, page, "Finish")
    await t.press_stale(t.anna, page, finish)
    assert "is done" in await t.ask(t.anna, "aftermath")
    assert (t.gold("Reavers"), xp(t)[0]) == ([165], 22)


async def test_the_record_proves_the_judges_dice(whole):
    t = whole
    await t.battle(t.anna, t.bruno, result="won")
    await t.finish(t.anna, await t.aftermath(t.anna, "1 of Pikes"))
    rolls = (await t.press(t.bruno, t.last("Every roll"), "Every roll")).response
    record = await (await t.press(t.bruno, rolls, "Record")).response.attachments[0].read()
    assert verify(record).split("Seal: ")[1][:16] in text(rolls)
    with pytest.raises(Mismatch):
        verify(record.replace(b'"key": "explore"', b'"key": "other"').replace(b'"injury', b'"x'))


async def test_dice_from_the_table_are_typed_and_can_be_mixed(fought):
    t = fought
    page = await t.aftermath(t.anna, "Axel")
    await t.press(t.anna, page, "after-dice")
    await t.press(t.anna, page, "Next")
    assert "not 2 dice" in private(await t.fill(t.anna, page, "after-type", dice="7 1"))
    await t.fill(t.anna, page, "after-type", dice="1 1")
    await t.press(t.anna, page, "after-back")
    await t.fill(t.anna, page, "after-type", dice="2 6")
    await t.press(t.anna, page, "after-throw")
    await t.finish(t.anna, page)
    assert (t.hero("Axel")["status"], t.hero("Axel")["T"]) == ("active", 2)
    assert "real dice and the judge's" in text(t.messages()[-1])


async def test_the_scenario_and_the_underdog_add_to_it(whole):
    t = whole
    await t.organise("xp", warband="Reavers", hero="Orczy", amount=60)
    await t.battle(t.anna, t.bruno)
    t.rig_aftermath()
    page = await t.aftermath(t.bruno)
    await t.choose(t.bruno, page, "after-extras", xp=["Ulf: +1"], shards="2", gold="7", loot="Net")
    await t.finish(t.bruno, page)
    assert xp(t, "Wolves") == [20 + 1 + 1 + 1, 8 + 1 + 1]
    assert (t.gold("Wolves"), t.warband("Wolves")["stash"]) == ([100 + 7 + 70], ["Net"])


async def test_a_lad_with_talent_joins_the_heroes_until_the_battle_is_void(fought):
    t = fought
    await t.finish(t.anna, await t.aftermath(t.anna))
    await t.battle(t.anna, t.bruno)
    t.rig_aftermath(**{"advance 6 1.1": "66"})
    await t.finish(t.anna, await t.aftermath(t.anna))
    assert (len(t.heroes("Reavers")), t.group("Pikes")["count"]) == (6, 2)
    assert "aftermath 2" in private(await t.organise("void", kind="battle", number=1))
    await t.void("battle", 2)
    assert (len(t.heroes("Reavers")), t.group("Pikes")["count"]) == (5, 3)


async def test_one_left_for_a_fortnight_is_finished_only_if_dice_were_thrown(fought):
    t = fought
    await t.press(t.anna, await t.aftermath(t.anna), "Next")
    await t.aftermath(t.bruno)
    await t.wait(15 * DAY)
    assert t.gold() == [165, 100]
    await t.finish(t.bruno, await t.aftermath(t.bruno))
    assert t.gold() == [165, 140]

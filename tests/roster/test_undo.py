"""Undo ends at whatever has happened since and rests on the edit."""

import pytest

from tests.tavern import B_WINS, RECOVERS, private


async def edited(t, player, **options):
    """The Undo of an edit, as a card that is not redrawn would keep it."""
    await t.use(player, "hero edit", **options)
    card = await t.roster(player)
    return card, t.button(card, "undo")


async def assert_final(t, player, card, undo, why):
    before = t.export()
    assert why in private(await t.press_stale(player, card, undo))
    assert t.export() == before
    assert "undo" not in t.actions(await t.roster(player))


async def test_undo_ends_at_a_finished_aftermath(whole):
    await whole.battle(whole.anna, whole.bruno)
    await whole.wait(1)
    card, undo = await edited(whole, whole.anna, hero="Axel", add="Helmet")
    whole.rig_aftermath()
    await whole.finish(whole.anna, await whole.aftermath(whole.anna))
    await assert_final(whole, whole.anna, card, undo, "an aftermath")


@pytest.mark.parametrize(
    ("action", "answers", "fell", "injury"),
    [
        ("move", {"things-0": ["Orczy: Sword"], "owner": ["Axel"]}, "Axel", "36"),
        ("move", {"things-0": ["Orczy: Helmet"], "owner": ["Axel"]}, "Axel", "11"),
        ("dismiss", {"warrior": ["One of Pikes"]}, "2 of Pikes", "11"),
        ("dismiss", {"warrior": ["Ogg"]}, "Axel", "44"),
    ],
    ids=["robbed", "dead", "the rest of the group is lost", "no upkeep was paid"],
)
async def test_undo_does_not_reach_through_what_an_aftermath_did(
    whole, action, answers, fell, injury
):
    t = whole
    await t.choose(t.anna, await t.roster(t.anna), "hire", sword=["Ogre"], name="Ogg")
    await t.battle(t.anna, t.bruno)
    await t.wait(1)
    card = await t.roster(t.anna)
    await t.choose(t.anna, card, action, **answers)
    undo = t.button(card, "undo")
    t.rig_aftermath(injury=injury, casualty=injury)
    await t.finish(t.anna, await t.aftermath(t.anna, fell))
    await assert_final(t, t.anna, card, undo, "an aftermath")


async def test_a_purchase_is_not_refunded_once_its_hero_is_captured_and_sold(whole):
    t = whole
    card = await t.buy(t.bruno, "Ulf", "Light armour")
    undo = t.button(card, "undo")
    await t.table_duel("61")
    await t.use(t.anna, "captive sell", hero="Ulf")
    await assert_final(t, t.bruno, card, undo, "cannot be undone")


async def test_a_skill_cannot_be_edited_in_and_undone_around_an_advances_dice(whole):
    t = whole
    await t.organise("xp", warband="Reavers", hero="Curt", amount=2)
    card = await t.roster(t.anna)
    t.rig_aftermath()
    await t.press(t.anna, card, "advances")
    await t.press(t.anna, card, "Judge's dice")
    await t.ask(t.anna, "hero edit", hero="Curt", add="Dodge")
    assert t.hero("Curt")["items"] == []


async def test_undo_ends_at_an_advance(whole):
    await whole.organise("xp", warband="Reavers", hero="Curt", amount=2)
    await whole.use(whole.anna, "warband gold", amount=90)
    card = await whole.roster(whole.anna)
    undo = whole.button(card, "undo")
    whole.rig_aftermath()
    await whole.press(whole.anna, card, "advances")
    await whole.press(whole.anna, card, "Judge's dice")
    await whole.finish(whole.anna, card)
    await assert_final(whole, whole.anna, card, undo, "an advance")


@pytest.mark.parametrize("way", ["fine", "trial"])
async def test_undo_ends_at_a_fine_or_a_trial(whole, way):
    t = whole
    await t.organise("decree", warband="Reavers", decree="outlaw")
    await t.organise("settings", way_back=True)
    await t.battle(t.anna, t.bruno)
    await t.wait(1)
    await t.organise("gold", warband="Reavers", amount=200)
    card, undo = await edited(t, t.anna, hero="Curt", add="Helmet")
    t.rig(B_WINS, RECOVERS)
    page = (await t.use(t.anna, "watch pardon")).response
    await t.press(t.anna, page, way)
    await assert_final(t, t.anna, card, undo, f"a {way}")


async def test_gold_that_has_paid_a_ransom_cannot_be_undone(whole):
    t = whole
    await t.table_duel("61")
    await t.use(t.bruno, "warband gold", amount=500)
    card = await t.roster(t.bruno)
    undo = t.button(card, "undo")
    await t.press(t.anna, await t.card(t.bruno, "captive ransom", hero="Ulf", price=400), "Agree")
    await assert_final(t, t.bruno, card, undo, "the ransom")


@pytest.mark.parametrize("taken_in", ["a duel", "a battle"])
async def test_undo_ends_for_both_players_at_the_sale_of_a_captive(whole, taken_in):
    t = whole
    if taken_in == "a duel":
        await t.table_duel("61")
    else:
        await t.battle(t.anna, t.bruno)
        t.rig_aftermath(injury="61")
        await t.finish(t.bruno, await t.aftermath(t.bruno, "Ulf"))
    undos = [
        (t.anna, *await edited(t, t.anna, hero="Curt", add="Helmet")),
        (t.bruno, *await edited(t, t.bruno, hero="Fang", add="Helmet")),
    ]
    await t.use(t.anna, "captive sell", hero="Ulf")
    for player, card, undo in undos:
        await assert_final(t, player, card, undo, "the sale of a captive")


async def test_undo_ends_when_its_warrior_is_struck_off_by_another_hand(whole):
    card, undo = await edited(whole, whole.anna, hero="Axel", add="Helmet")
    await whole.organise("hero", warband="Reavers", hero="Axel", status="dead")
    await assert_final(whole, whole.anna, card, undo, "a change to Axel")


async def test_undo_outlasts_a_duel_that_did_not_touch_it_and_says_what_it_is(whole):
    card, undo = await edited(whole, whole.anna, hero="Axel", add="Helmet")
    assert "Undo · editing Axel" in [each["label"] for each in whole._buttons(card)]
    await whole.table_duel("41", stake=10)
    await whole.press_stale(whole.anna, card, undo)
    assert whole.hero("Axel")["items"] == []


async def test_its_label_never_cuts_a_name(whole):
    card = await whole.buy(whole.anna, "Axel", "Double-handed weapon, Helmet")
    assert whole.button(card, "Undo · the last change") == whole.button(card, "undo")

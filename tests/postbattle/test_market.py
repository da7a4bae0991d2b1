"""Each warband's own market: its bars, its prices, and haggling."""

import pytest

from tests.tavern import PLAIN, WOLVES, private, text


async def at_the_market(t, kind, *heroes):
    await t.bring(t.anna, f"Warband: Reavers // Type: {kind} // Gold: 300", *heroes)
    await t.bring(t.bruno, *WOLVES)
    await t.battle(t.anna, t.bruno, result="won")
    t.rig_aftermath(rare="66", haggle="34")
    await t.finish(t.anna, await t.aftermath(t.anna))
    card = await t.roster(t.anna)
    await t.press(t.anna, card, "market")
    return card


CAPTAIN = f"Orczy (Mercenary Captain): {PLAIN}, 20 XP, Leader, Haggle"


async def spent_on(t, card):
    (before,) = t.gold("Reavers")
    await t.press(t.anna, card, "market-buy")
    return t.warband("Reavers")["stash"], before - t.gold("Reavers")[0]


async def test_a_brace_is_found_with_one_roll(empty):
    card = await at_the_market(empty, "Reikland", CAPTAIN)
    await empty.choose(empty.anna, card, "market-seek", **{"ware-0": ["Brace of pistols"]})
    assert await spent_on(empty, card) == (["Brace of pistols"], 30)


async def test_a_typed_item_is_matched_and_has_the_clubs_price(empty):
    await empty.use(empty.olga, "organiser prices", text="Telescope: 12")
    card = await at_the_market(empty, "Reikland", CAPTAIN)
    await empty.choose(empty.anna, card, "market-seek", typed="telescop")
    assert await spent_on(empty, card) == (["Telescope"], 12)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("Black Lotus", "not sold to"), ("Helmet", "is common"), ("Zzyzx", "No item is called")],
)
async def test_a_wrong_item_costs_no_search(empty, typed, cause):
    matriarch = f"Berta (Sigmarite Matriarch): {PLAIN}, 20 XP, Leader"
    card = await at_the_market(empty, "Sisters of Sigmar", matriarch)
    assert cause in private(await empty.choose(empty.anna, card, "market-seek", typed=typed))
    await empty.choose(empty.anna, card, "market-seek", typed="Lucky charm")
    assert await spent_on(empty, card) == (["Lucky charm"], 10)


async def test_haggling_works_on_one_common_item(empty):
    t = empty
    card = await at_the_market(t, "Reikland", CAPTAIN)
    haggle = t.button(card, "market-haggle")
    await t.choose(t.anna, card, "market-haggle", **{"ware-0": ["Heavy armour"]})
    buy = t.button(card, "market-buy")
    assert await spent_on(t, card) == (["Heavy armour"], 50 - 7)
    await t.press_stale(t.anna, card, buy)
    again = await t.press_stale(t.anna, card, haggle)
    assert "once" in private(await t.anna.submit_modal(again, {"typed": "Helmet"}))
    assert t.warband("Reavers")["stash"] == ["Heavy armour"]


async def test_a_rule_that_the_market_applies_is_not_left_to_the_player(empty):
    matriarch = f"Berta (Sigmarite Matriarch): {PLAIN}, 20 XP, Leader"
    card = await at_the_market(empty, "Sisters of Sigmar", matriarch)
    assert "The market" in empty.shown(card)
    assert "Holy Goods" not in empty.shown(card)


async def test_ten_heroes_each_find_something(empty):
    others = [f"Man {letter} (Champion): {PLAIN}" for letter in "ABCDEFGHI"]
    card = await at_the_market(empty, "Reikland", CAPTAIN, *others)
    for _ in range(10):
        await empty.choose(empty.anna, card, "market-seek", typed="Lucky charm")
    stash, spent = await spent_on(empty, card)
    assert (stash.count("Lucky charm"), spent) == (1, 10)


async def test_each_hero_seeks_one_rare_item_and_it_is_bought_once(fought):
    t = fought
    await t.finish(t.anna, await t.aftermath(t.anna, "Dolf"))
    card = await t.roster(t.anna)
    await t.press(t.anna, card, "market")
    await t.choose(
        t.anna, card, "market-seek", hero=["Axel"], dice="2 3", **{"ware-0": ["Elf bow"]}
    )
    t.rig_aftermath(rare="66", price="123")
    await t.choose(t.anna, card, "market-seek", hero=["Bert"], **{"ware-0": ["Elf bow"]})
    form = await t.press(t.anna, card, "market-seek")
    seekers = form.modal["components"][0]["component"]["options"]
    assert [option["label"] for option in seekers] == ["Orczy", "Curt"]
    buy = t.button(card, "market-buy")
    await t.press(t.anna, card, "market-buy")
    await t.press_stale(t.anna, card, buy)
    assert (t.warband("Reavers")["stash"], t.gold("Reavers")) == (["Elf bow"], [160 - 35 - 6])


async def test_recruits_beyond_the_roll_for_veterans_are_hired_with_a_warning(fought):
    t = fought
    await t.finish(t.bruno, await t.aftermath(t.bruno))
    card = await t.roster(t.bruno)
    await t.press(t.bruno, card, "market")
    await t.fill(t.bruno, card, "market-veterans", dice="3 4")
    for warned in (False, True):
        await t.choose(t.bruno, await t.roster(t.bruno), "hire", warrior=["More for Pack"])
        assert ("have 12 XP in all" in text(t.last("Every roll"))) == warned
    assert t.group("Pack")["count"] == 6

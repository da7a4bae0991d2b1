"""The shop sells each class its own gear, once, and buys back only what is gear."""

import itertools

import pytest

from rules.lists import BUNDLED
from tests.roster.house import options, set_prices
from tests.tavern import PLAIN, REAVERS, private, text


@pytest.mark.parametrize(
    ("owner", "picks", "gold", "items"),
    [("Axel", ["Axe", "Helmet"], 85, ["Axe", "Helmet"]), ("Bows", ["Long bow"], 70, ["Long bow"])],
)
async def test_several_picks_are_bought_at_once_and_undone_whole(whole, owner, picks, gold, items):
    t = whole
    before = t.export()[0]["warbands"]
    card = await t.shop(t.anna, owner)
    await t.pick(t.anna, card, "shop-buy", *picks)
    assert t.gold()[0] == gold
    assert (t.group(owner) or t.hero(owner))["items"] == items
    await t.restart()
    await t.all_at_once([(t.anna, card, "Undo")] * 3)
    assert t.export()[0]["warbands"] == before


async def test_each_class_sees_its_own_list(whole):
    marksmen = options(whole, await whole.shop(whole.anna, "Bows"), "shop-buy")
    warriors = options(whole, await whole.shop(whole.anna, "Pikes"), "shop-buy")
    assert "Handgun · 70 gc for 2" in marksmen
    assert "Halberd · 30 gc for 3" in warriors
    assert "Halberd" not in str(marksmen)
    assert "Handgun" not in str(warriors)


async def test_a_double_tap_buys_once(whole):
    t = whole
    card = await t.shop(t.anna, "Axel")
    menu = t.menus(card)[1]
    sword = next(each["value"] for each in menu["options"] if each["label"].startswith("Sword"))
    await t.pick_stale(t.anna, card, menu["custom_id"], sword)
    assert "nothing more" in private(await t.pick_stale(t.anna, card, menu["custom_id"], sword))
    assert (t.gold()[0], t.hero("Axel")["items"]) == (90, ["Sword"])
    await t.pick(t.anna, card, "shop-buy", "Sword")
    assert t.gold()[0] == 80


async def test_the_buttons_of_the_last_release_still_buy_and_only_once(whole):
    t = whole
    card = await t.roster(t.anna)
    await t.pick_stale(t.anna, card, "goat:1:shop:1:1", "helmet")
    button = t.button(card, "Axel")
    for _ in range(2):
        await t.press_stale(t.anna, card, button)
    assert (t.gold()[0], t.hero("Axel")["items"]) == (90, ["Helmet"])


async def test_founding_prices_end_with_the_first_battle(empty):
    t = empty
    await t.found(t.anna, "Reavers", "Orczy", type="Dwarf Treasure Hunters")
    await t.found(t.bruno, "Wolves", "Ulf")
    assert "Gromril armour · 75 gc" in options(t, await t.shop(t.anna, "Orczy"), "shop-buy")
    await t.battle(t.anna, t.bruno)
    card = await t.shop(t.anna, "Orczy")
    assert "Gromril armour · 150 gc" in options(t, card, "shop-buy")
    await t.pick(t.anna, card, "shop-buy", "Brace of pistols · 30")
    assert "needs a roll of 8" in text(card)


async def test_nothing_is_gained_by_selling_what_a_new_warband_buys_cheaply(empty):
    t = empty
    await t.found(t.anna, "Reavers", "Orczy", type="Dwarf Treasure Hunters")
    await t.buy(t.anna, "Orczy", "Gromril armour")
    await t.choose(t.anna, await t.roster(t.anna), "sell", **{"things-0": ["Orczy: Gromril"]})
    assert t.gold("Reavers") == [100 - 75 + 37]


async def test_the_clubs_prices_and_bans_hold_and_a_shown_price_is_not_changed(whole):
    t = whole
    old = await t.shop(t.anna, "Axel")
    await set_prices(t, "Light armour: 12", "Banned: Halberd")
    assert "prices have changed" in private(await t.pick(t.anna, old, "shop-buy", "Light armour"))
    card = await t.shop(t.anna, "Axel")
    assert "Halberd" not in str(options(t, card, "shop-buy"))
    await t.pick(t.anna, card, "shop-buy", "Light armour · 12 gc")
    await t.choose(t.anna, await t.roster(t.anna), "sell", **{"things-0": ["Axel: Light armour"]})
    assert t.gold()[0] == 100 - 12 + 6
    assert "the club has banned Halberd" in text(await t.buy(t.anna, "Axel", "Halberd"))


@pytest.mark.parametrize(
    ("typed", "price", "gold", "item"),
    [("Zweihorn", 9, 91, "Zweihorn"), ("Rabbit Foot", "", 90, None), ("Helmett", "", 90, "Helmet")],
)
async def test_anything_else_is_typed(whole, typed, price, gold, item):
    await whole.buy(whole.anna, "Axel", typed, price)
    assert whole.gold()[0] == gold
    assert whole.hero("Axel")["items"] == [item or typed]


@pytest.mark.parametrize(
    ("typed", "price", "cause"),
    [
        ("Zweihorn", "", "type the price"),
        ("Pistol of Doom", "", "Did you mean Pistol"),
        ("Elf bow", "", "costs 35+3D6 gc"),
        ("5 XP", 0, "the gear to buy"),
        ("Lifestealer", 5, "is a spell"),
        ("Heavy armour, Heavy armour, Sword", "", "costs 110 gc"),
    ],
)
async def test_a_bad_purchase_says_why_and_loses_nothing(whole, typed, price, cause):
    before = whole.export()
    assert cause in text(await whole.buy(whole.anna, "Axel", typed, price))
    assert whole.export() == before


async def test_gear_off_his_list_is_bought_with_a_warning(whole):
    card = await whole.buy(whole.anna, "Bows", "Halberd")
    assert "the list does not allow Halberd for Marksmen" in text(card)
    assert whole.group("Bows")["items"] == ["Halberd"]


async def test_a_wardog_takes_a_place(empty):
    groups = [f"{name} (5 Warriors): {PLAIN}" for name in ("Pikes", "Spikes")]
    await empty.bring(empty.anna, *REAVERS[:6], *groups)
    card = await empty.buy(empty.anna, "Orczy", "Wardog", 30)
    assert "16 warriors, but the list allows 15" in text(card)


async def test_a_blessing_changes_the_profile_past_the_maximum(empty):
    t = empty
    await t.found(t.anna, "Reavers", "Orczy", type="Carnival of Chaos", gold=300)
    await t.choose(t.anna, await t.roster(t.anna), "hire", warrior=["Tainted"], name="Pox")
    card = await t.shop(t.anna, "Pox")
    await t.pick(t.anna, card, "shop-buy", "Bloated Foulness", "Mark of Nurgle")
    pox = t.hero("Pox")
    assert (pox["M"], pox["T"], pox["W"]) == (3, 4, 3)
    assert "⚠️" not in text(card)


async def test_no_free_dagger_or_spell_can_be_sold_moved_or_left_behind(empty):
    t = empty
    spells = "Lifestealer (difficulty 10), New spell (to be rolled)"
    necromancer = f"Nec (Necromancer): {PLAIN}, 8 XP, Dagger, Dagger, Axe, {spells}"
    await t.bring(
        t.anna, "Warband: Reavers // Type: Undead // Gold: 0", f"Vlad: {PLAIN}", necromancer
    )
    card = await t.roster(t.anna)
    for action in ("sell", "move"):
        things = (await t.press(t.anna, card, action)).modal["components"][0]["component"]
        labels = [option["label"].partition(" · ")[0] for option in things["options"]]
        assert labels == ["Nec: Dagger", "Nec: Axe"]
    await t.choose(t.anna, card, "dismiss", warrior=["Nec"])
    assert t.warband("Reavers")["stash"] == ["Axe", "Dagger"]


async def test_treasure_is_not_multiplied_by_a_group(empty):
    t = empty
    jewels = "Jewels (worth 60 gc)"
    lone = [f"Lone (1 Warrior): {PLAIN}", f"Rich (1 Warrior): {PLAIN}, {jewels}"]
    await t.bring(t.anna, *REAVERS[:6], *lone, f"Stash: {jewels}")
    card = await t.roster(t.anna)
    before = t.export()
    moved = await t.choose(t.anna, card, "move", owner=["Lone"], **{"things-0": ["Stash: Jewels"]})
    assert "cannot carry" in private(moved)
    hired = await t.choose(t.anna, card, "hire", warrior=["More for Rich"], count=["3"])
    assert "Move it to the stash first" in private(hired)
    assert t.export() == before
    await t.choose(t.anna, card, "sell", **{"things-0": ["Rich: Jewels"]})
    assert t.gold("Reavers") == [160]


def spell(lore, roll):
    found = next(each for each in BUNDLED.lore(lore).spells if each.roll == roll)
    return f"{found.name} (difficulty {found.difficulty})"


async def test_a_hired_caster_has_his_spells_and_the_tables_dice_can_replace_them(
    whole, monkeypatch
):
    t = whole
    faces = itertools.cycle([1, 1, 2])
    monkeypatch.setattr("bot.campaign.roster.spells.judges_dice", lambda *_: faces)
    card = await t.roster(t.anna)
    await t.choose(t.anna, card, "hire", sword=["Warlock"], name="Merlin")
    assert t.hero("Merlin")["items"][-2:] == [spell("Lesser Magic", 1), spell("Lesser Magic", 2)]
    assert "different dice" in private(await t.fill(t.anna, card, "spells", dice="3 3"))
    assert "not on your roster" in private(await t.press(t.bruno, t.last("spells"), "spells"))
    await t.fill(t.anna, card, "spells", dice="3 5")
    assert t.hero("Merlin")["items"][1:] == [spell("Lesser Magic", 3), spell("Lesser Magic", 5)]
    assert "The table's dice give Merlin" in t.said()


async def test_an_imported_caster_with_no_spell_is_offered_the_roll(empty, monkeypatch):
    t = empty
    monkeypatch.setattr("bot.campaign.roster.spells.judges_dice", lambda *_: itertools.repeat(1))
    await t.bring(
        t.anna, "Warband: Reavers // Type: Undead // Gold: 0", "Vlad (Vampire)", "Nec (Necromancer)"
    )
    card = await t.roster(t.anna)
    await t.fill(t.anna, card, "spells", dice="")
    assert t.hero("Nec")["items"] == ["Dagger", spell("Necromancy", 1)]
    assert "spells" not in t.actions(card)


async def test_the_form_and_the_menu_of_the_last_release_still_work(whole):
    t = whole
    card = await t.shop(t.anna, "Axel")
    form = await t.press(t.anna, card, "shop-type")
    await t.send_old_form(t.anna, form, "goat:1:buy-set:1", other="Axe", price="")
    assert (t.warband("Reavers")["stash"], t.gold()[0]) == (["Axe"], 95)
    form = await t.pick_stale(t.anna, card, "goat:1:roster-edit:1", "2")
    assert form.modal["title"] == "Edit Axel"


async def test_a_ban_is_warned_of_though_the_price_is_typed(whole):
    await set_prices(whole, "Banned: Crimson Shade")
    bought = await whole.buy(whole.anna, "The stash", "crimson shade", 30)
    assert "The club has banned Crimson Shade" in text(bought)
    assert whole.warband("Reavers")["stash"] == ["Crimson Shade"]


async def test_a_group_of_one_is_named_in_the_singular(empty):
    t = empty
    lines = "Warband: Scales // Type: Lizardmen // Gold: 200 // Tiq (Skink Priest)"
    lines += " // Guards (1 Saurus Braves)"
    assert "1 Saurus Brave ·" in text(await t.preview(t.anna, lines))
    await t.bring(t.anna, lines)
    await t.choose(t.anna, await t.roster(t.anna), "hire", warrior=["A new group: Kroxigor"])
    card = await t.roster(t.anna)
    assert "\n1 Kroxigor · 0 XP" in text(card)
    assert "Guards · 1 Saurus Brave ·" in text(card)
    await t.press(t.anna, card, "buy")
    assert "For: Guards (group of 1)" in options(t, card, "shop-whose")


async def test_a_new_warband_is_warned_of_a_rare_item_that_is_not_on_its_list(empty):
    t = empty
    await t.found(t.anna, "Reavers", "Orczy")
    assert "⚠️" not in text(await t.buy(t.anna, "Orczy", "Brace of pistols"))
    await t.use(t.anna, "warband gold", amount=150)
    assert "Gromril armour is rare" in text(await t.buy(t.anna, "Orczy", "Gromril armour"))

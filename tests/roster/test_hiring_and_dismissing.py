"""The roster card hires as many as were asked for, and keeps what the dismissed leave."""

import pytest

from bot.rosters.reading import read_roster
from rules.lists import BUNDLED
from rules.roster.hired_swords import for_hire
from tests.tavern import PLAIN, REAVERS, private, text


async def test_a_typed_line_is_hired_as_many_times_as_asked(whole):
    card = await whole.roster(whole.anna)
    await whole.choose(whole.anna, card, "hire", name=f"Zod (Warrior): {PLAIN}", count=["3"])
    assert "Zod" not in whole.heroes("Reavers")
    assert (whole.group("Zod")["count"], whole.gold()[0]) == (3, 25)


@pytest.mark.parametrize(
    "asked",
    [
        {"warrior": ["Youngblood"]},
        {"name": f"Zod (Youngblood): {PLAIN}"},
        {"name": f"Zod (2 Warriors): {PLAIN}"},
    ],
)
async def test_a_number_that_cannot_be_meant_hires_nobody(whole, asked):
    card = await whole.roster(whole.anna)
    refused = await whole.choose(whole.anna, card, "hire", count=["3"], **asked)
    assert whole.gold()[0] == 100
    assert "Nothing was hired" in private(refused)


async def test_the_dismissed_leave_gear_that_no_list_knows(whole):
    await whole.use(whole.anna, "hero edit", hero="Axel", add="Zweihorn, Axe, Dodge, Leg Wound")
    await whole.choose(whole.anna, await whole.roster(whole.anna), "dismiss", warrior=["Axel"])
    assert whole.warband("Reavers")["stash"] == ["Axe", "Zweihorn"]


@pytest.mark.parametrize(
    "line", [f"Zod (Warrior): {PLAIN}", f"Zod (Warior): {PLAIN}", "Zod (Warrior)"]
)
async def test_a_typed_henchman_is_a_group_of_one(whole, line):
    await whole.choose(whole.anna, await whole.roster(whole.anna), "hire", name=line)
    assert "Zod" not in whole.heroes("Reavers")
    assert (whole.group("Zod")["count"], whole.gold()[0]) == (1, 75)


async def hire(t, **answers):
    card = await t.roster(t.anna)
    return (await t.choose(t.anna, card, "hire", **answers)).response


async def test_a_name_and_a_class_are_filled_in_from_the_list(whole):
    await hire(whole, name="Kurt (Yongblood): Swordd, Helmet")
    kurt = whole.hero("Kurt")
    assert (kurt["unit"], kurt["WS"]) == ("Youngblood", 2)
    assert kurt["items"] == ["Dagger", "Sword", "Helmet"]
    assert whole.gold()[0] == 100 - 15 - 10 - 10


async def test_a_class_that_is_only_near_is_asked_about(whole):
    assert "Did you mean Champion?" in text(await hire(whole, name="Kurt (Grand Champion Elect)"))
    assert whole.gold()[0] == 100


async def test_a_name_keeps_its_brackets(whole):
    await hire(whole, warrior=["Youngblood"], name="Kurt (the Red)")
    assert whole.hero("Kurt (the Red)")["unit"] == "Youngblood"


async def test_recruits_are_named_for_their_own_people(whole):
    await whole.use(whole.anna, "warband gold", amount=500)
    await hire(whole, sword=["Ogre"])
    await hire(whole, warrior=["Youngblood"])
    names = {hero["unit"]: name for name, hero in whole.heroes("Reavers").items()}
    assert names["Ogre Bodyguard"] in BUNDLED.race("ogre").given_names
    assert names["Youngblood"] not in BUNDLED.race("ogre").given_names


async def test_every_hired_sword_can_be_reached_though_a_list_holds_25(whole):
    t = whole
    card = await hire(t, sword=["Show all"])
    labels = [option["label"] for menu in t.menus(card) for option in menu["options"]]
    assert len(labels) == len(for_hire("Reikland")) > 25
    last = max(for_hire("Reikland"), key=lambda each: each.name)
    await t.use(t.anna, "warband gold", amount=500)
    form = await t.pick(t.anna, card, "hire-picked:2", last.name)
    swords = form.modal["components"][2]["component"]["options"]
    picked = [option["value"] for option in swords if option["default"]]
    await t.anna.submit_modal(form, {"sword": picked, "name": "Zed"})
    assert (t.hero("Zed")["unit"], t.gold()[0]) == (last.name, 500 - last.fee)


async def test_a_hired_sword_who_asks_for_wyrdstone_is_paid_in_it(whole):
    assert "asks for 2 wyrdstone" in text(await hire(whole, name="Abe (Old Prospector)"))
    await whole.press(whole.anna, card := await whole.roster(whole.anna), "roster-more")
    await whole.fill(whole.anna, card, "treasure", shards="3", stash="")
    await hire(whole, name="Abe (Old Prospector)")
    assert (whole.warband("Reavers")["shards"], whole.gold()[0]) == (1, 100)


async def test_a_fee_with_dice_is_not_thrown_again_after_an_undo(whole):
    await whole.use(whole.anna, "warband gold", amount=200)
    left = []
    for _ in range(3):
        card = await hire(whole, name="Kage (Ninja)")
        left.append(whole.gold()[0])
        await whole.press(whole.anna, card, "undo")
    assert len(set(left)) == 1
    assert 200 - 70 - 18 <= left[0] <= 200 - 70 - 3


@pytest.mark.parametrize("way", ["hire", "import"])
async def test_a_hired_sword_with_no_list_gets_a_question(empty, way):
    t = empty
    stranger = f"Zug (Oddity): {PLAIN}, 2 XP, Hired sword"
    if way == "hire":
        await t.bring(t.anna, *REAVERS)
        card = await hire(t, name=stranger, price="40")
    else:
        card = await t.preview(t.anna, *REAVERS, stranger)
        await t.press(t.anna, card, "Save")
    assert t.warband("Reavers")["rating"] == 86 + 5 + 2
    await t.fill(t.anna, card, "figures", upkeep="15", rating="12")
    assert t.warband("Reavers")["rating"] == 86 + 12 + 2
    assert "figures" not in t.actions(await t.roster(t.anna))
    file = await (await t.use(t.anna, "warband export")).response.attachments[0].read()
    read = read_roster(file)
    assert (read.notes["Zug"].upkeep, read.rating, read.unrecognised()) == (15, 100, [])


async def test_hiring_another_captain_after_the_leaders_death_is_warned_of(whole):
    await whole.use(whole.anna, "hero remove", hero="Orczy", died=True)
    card = await hire(whole, warrior=["Mercenary Captain"], name="Otto")
    assert "A lost Mercenary Captain cannot be hired again" in text(card)
    assert not whole.hero("Otto")["leader"]


async def test_only_a_vampire_can_be_replaced_and_only_after_a_game(empty):
    t = empty
    await t.found(t.anna, "Reavers", "Vlad", type="Undead", gold=400)
    await t.found(t.bruno, "Wolves", "Ulf")
    await hire(t, warrior=["Necromancer"])
    await t.use(t.anna, "hero remove", hero="Vlad", died=True)
    card = await hire(t, warrior=["Vampire"], name="Hasty")
    assert "only after a game without one" in text(card)
    await t.press(t.anna, card, "undo")
    await t.wait(1)
    await t.battle(t.anna, t.bruno)
    assert "⚠️" not in text(await hire(t, warrior=["Vampire"], name="Konrad"))
    assert t.hero("Konrad")["leader"]


@pytest.mark.parametrize(
    ("type", "hires", "warning"),
    [
        ("Orcs & Goblins", ["A new group: Cave Squig"], "but no Goblin"),
        ("Kislevites", ["A new group: Trained Bear"], "but no Bear Tamer"),
        ("Carnival of Chaos", ["Tainted One"], "must start with a Blessing of Nurgle"),
        ("Cult of the Possessed", ["Mutant"], "must start with a mutation"),
    ],
)
async def test_a_recruit_who_needs_something_else_is_warned_of(empty, type, hires, warning):
    await empty.found(empty.anna, "Reavers", "Orczy", type=type, gold=500)
    assert warning in text(await hire(empty, warrior=hires))


@pytest.mark.parametrize(("type", "unit"), [("Skaven", "Giant Rat"), ("Carnival", "Nurgling")])
async def test_six_of_a_swarm_are_not_warned_of(empty, type, unit):
    await empty.found(empty.anna, "Reavers", "Orczy", type=type, gold=500)
    await hire(empty, warrior=[f"A new group: {unit}"], count=["5"])
    card = await hire(empty, warrior=["More for"])
    assert empty.group(f"{unit}s")["count"] == 6
    assert "⚠️" not in text(card)


async def test_dismissing_down_to_under_three_models_is_warned_of(whole):
    card = await whole.roster(whole.bruno)
    await whole.choose(whole.bruno, card, "dismiss", warrior=["Pack (4"])
    assert "2 warriors left, but the list needs 3" in text(card)


async def test_a_recruit_for_a_veteran_warband_pays_todays_price_for_his_gear(empty):
    t = empty
    bows = f"Bows (2 Brethren): {PLAIN}, Dagger, Bow"
    await t.bring(
        t.anna,
        "Warband: Reavers // Type: Possessed // Gold: 100",
        f"Mag (Magister): {PLAIN}, 20 XP",
        bows,
    )
    await hire(t, warrior=["More for Bows"])
    assert t.gold("Reavers") == [100 - 25 - 15]
    await t.use(t.anna, "warband scenarios", count=1)
    await hire(t, warrior=["More for Bows"])
    assert t.gold("Reavers") == [60 - 25 - 10]


async def test_typed_gear_that_no_list_knows_is_asked_about_and_never_free(whole):
    asked = await hire(whole, name="Zod (Youngblood): Axe, Helmit")
    assert "no price for Helmit. Did you mean Helmet?" in text(asked)
    assert whole.gold()[0] == 100
    await hire(whole, name="Zod (Youngblood): Axe, Zweihorn", price="29")
    assert (whole.hero("Zod")["items"], whole.gold()[0]) == (["Dagger", "Axe", "Zweihorn"], 71)


async def test_a_named_character_is_hired_by_his_name_and_a_typed_profile(whole):
    await whole.use(whole.anna, "warband gold", amount=200)
    assert "in this form: “Aenur: M4" in text(await hire(whole, name="Aenur (Aenur)"))
    hired = await hire(whole, name="Aenur: M5 WS9 BS4 S4 T3 W2 I7 A3 Ld8, Hired sword, Sword")
    assert (whole.hero("Aenur")["hired_sword"], whole.gold()[0]) == (True, 50)
    assert "⚠️" not in text(hired)

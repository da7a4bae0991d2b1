"""A new warband is picked from its own list, at its own prices."""

import itertools

import pytest

from rules.lists import BUNDLED
from tests.roster.house import options, rat_catchers, set_prices, upload_list
from tests.tavern import PLAIN, private, text


async def muster(t, kind="Reikland Mercenaries"):
    return (await t.use(t.anna, "warband muster", name="Reavers", type=kind)).response


async def arm(t, card, unit, *gear):
    (whom,) = [label for label in options(t, card, "muster-arming") if unit in label][:1]
    await t.pick(t.anna, card, "muster-arming", whom)
    await t.pick(t.anna, card, "muster-arm", *gear)


def of_class(t, unit):
    return next(hero for hero in t.warband("Reavers")["heroes"] if hero["unit"] == unit)


def taps(t):
    """Every command, press, pick and form is answered once."""
    transcript = t.env.backend.transcript
    return sum(kind == "HTTP" and "/callback" in what for kind, what, _ in transcript)


async def test_ten_models_with_different_gear_for_each_hero_take_at_most_20_taps(empty):
    t = empty
    card = (await t.use(t.anna, "goat")).response
    await t.choose(t.anna, card, "goat-muster", name="Reavers", type=["Reikland"])
    assert "340 gc left of 500" in text(card)
    kits = [
        ["Sword", "Brace of pistols", "Light armour", "Helmet"],
        ["Axe", "Shield"],
        ["Halberd", "Helmet"],
        ["Mace", "Bow"],
        ["Spear", "Buckler"],
    ]
    for kit in kits:
        await t.pick(t.anna, card, "muster-arm", *kit)
    for group, gear in (("3 Warriors · 75", "Spear"), ("2 Marksmen · 50", "Bow")):
        await t.pick(t.anna, card, "muster-add", group)
        await t.pick(t.anna, card, "muster-arm", gear)
    assert "37 gc left of 500 · 10 warriors · rating 86" in text(card)
    assert "⚠️" not in text(card)
    await t.press(t.anna, card, "Save")

    assert taps(t) == 13
    reavers = t.warband("Reavers")
    assert (reavers["gold"], reavers["rating"], reavers["home"]) == (37, 86, "here")
    assert [hero["items"] for hero in reavers["heroes"]] == [["Dagger", *kit] for kit in kits]
    assert [(group["count"], group["items"]) for group in reavers["henchmen"]] == [
        (3, ["Dagger", "Spear"]),
        (2, ["Dagger", "Bow"]),
    ]
    assert len({hero["name"] for hero in reavers["heroes"]}) == 5
    assert len(t.messages()) == 1


async def test_every_pick_can_be_taken_back_and_names_typed(empty):
    t = empty
    card = await muster(t, "Marienburg")
    await t.pick(t.anna, card, "muster-heroes", "Champion")
    for sword in ("Ogre", "Halfling Scout"):
        await t.pick(t.anna, card, "muster-add", "Add a hired sword")
        await t.pick(t.anna, card, "muster-add", sword)
    await t.pick(t.anna, card, "muster-heroes", "Champion", "Hired: Halfling")
    await t.pick(t.anna, card, "muster-add", "5 Swordsmen")
    await t.pick(t.anna, card, "muster-add", "Remove Swordsmen")
    assert "different names" in private(await t.fill(t.anna, card, "muster-names", names="Orczy"))
    names = "Orczy (Mercenary Captain)\nKurt (the Red) (Champion)\nPip (the Less)"
    await t.fill(t.anna, card, "muster-names", names=names)
    await arm(t, card, "Kurt", "Halberd", "Helmet")
    await t.restart()
    await arm(t, card, "Kurt", "Helmet", "Pistol")
    await t.press(t.anna, card, "Save")
    assert t.gold("Reavers") == [600 - 60 - 35 - 15 - 10 - 15]
    assert t.hero("Kurt (the Red)")["items"] == ["Dagger", "Helmet", "Pistol"]
    assert t.hero("Pip (the Less)")["hired_sword"]


async def test_overspending_is_a_warning_and_a_debt(empty):
    card = await muster(empty)
    for _ in range(2):
        await empty.pick(empty.anna, card, "muster-add", "5 Swordsmen")
    assert "10 gc in debt" in text(card)
    assert "10 Swordsmen, but the list allows 5" in text(card)
    await empty.press(empty.anna, card, "Save")
    assert (empty.warband("Reavers")["gold"], empty.warband("Reavers")["owes"]) == (0, 10)


async def test_every_list_is_on_the_form_and_every_class_in_the_menus(empty):
    t = empty
    form = await t.press(t.anna, (await t.use(t.anna, "goat")).response, "goat-muster")
    lists = [field["component"].get("options", []) for field in form.modal["components"]]
    assert {o["label"] for each in lists for o in each} == {kind.name for kind in BUNDLED.lists()}
    for kind in BUNDLED.lists():
        card = await muster(t, kind.name)
        offered = " ".join(options(t, card, "muster-add") + options(t, card, "muster-heroes"))
        for each in kind.classes:
            assert (each.name in offered or each is kind.leader) or not each.for_hire, each.name
        assert "allow" not in text(card), kind.name


async def test_each_class_is_offered_its_own_gear_at_its_own_price(empty):
    t = empty
    card = await muster(t, "Sisters of Sigmar")
    matriarch = options(t, card, "muster-arm")
    assert {"Sigmarite warhammer · 15 gc", "Steel whip · 10 gc"} <= set(matriarch)
    assert not [label for label in matriarch if label.startswith(("Sword", "Bow", "Spear"))]
    await t.pick(t.anna, card, "muster-arming", options(t, card, "muster-arming")[-1])
    assert not [label for label in options(t, card, "muster-arm") if "armour" in label]


async def test_a_kislev_captains_dearest_item_is_his_heirloom(empty):
    card = await muster(empty, "Kislevites")
    await empty.pick(empty.anna, card, "muster-heroes")
    await empty.pick(empty.anna, card, "muster-arm", "Sword", "Heavy armour")
    assert "needs 3 warriors" in text(card)
    await empty.press(empty.anna, card, "Save")
    assert empty.gold("Reavers") == [500 - 60 - 10 - 25]


async def test_a_list_too_long_for_one_menu_turns_its_page(empty):
    t = empty
    card = await muster(t, "Gunnery School of Nuln")
    await arm(t, card, "Instructor", "Sword", "More gear")
    await t.pick(t.anna, card, "muster-arm", "Blunderbuss")
    await t.press(t.anna, card, "Save")
    assert of_class(t, "Instructor")["items"] == ["Dagger", "Sword", "Blunderbuss"]


async def test_anything_else_is_typed_with_its_price_and_only_warned_of(empty):
    t = empty
    card = await muster(t)
    refused = await t.fill(t.anna, card, "muster-type", gear="Sword\nZweihorn")
    assert "I have no price for Zweihorn" in private(refused)
    await t.fill(t.anna, card, "muster-type", gear="2x Swordd\nZweihorn: 9\nElf bow 20 gc\nAxe")
    assert "does not allow Elf bow" in text(card)
    assert "3 close combat weapons, but the limit is 2" in text(card)
    await t.pick(t.anna, card, "muster-arm", "Sword", "Helmet")
    await t.press(t.anna, card, "Save")
    gear = ["Dagger", "Sword", "Sword", "Zweihorn", "Elf bow", "Helmet"]
    assert of_class(t, "Mercenary Captain")["items"] == gear
    assert t.gold("Reavers") == [340 - 20 - 9 - 20 - 10]


async def test_a_mutation_changes_the_profile_and_a_second_costs_double(empty):
    t = empty
    card = await muster(t, "Cult of the Possessed")
    await t.pick(t.anna, card, "muster-heroes", "Mutant")
    assert "must start with a mutation" in text(card)
    await arm(t, card, "Mutant", "Cloven Hoofs", "Blackblood")
    assert "mutation" not in text(card)
    assert "maximum" not in text(card)
    await t.press(t.anna, card, "Save")
    assert of_class(t, "Mutant")["M"] == 5
    assert t.gold("Reavers") == [500 - 70 - 25 - 40 - 2 * 30]


async def test_a_caster_starts_with_the_judges_spell_or_the_tables(empty, monkeypatch):
    t = empty
    monkeypatch.setattr("bot.campaign.roster.spells.judges_dice", lambda *_: itertools.repeat(1))
    first, _, third, *_ = BUNDLED.lore("Necromancy").spells
    card = await muster(t, "Undead")
    assert f"{first.name} (difficulty {first.difficulty})" in text(card)
    await t.pick(t.anna, card, "muster-arming", options(t, card, "muster-arming")[1])
    await t.fill(t.anna, card, "muster-type", gear="", dice="3")
    await t.pick(t.anna, card, "muster-arm", "Sword")
    await t.press(t.anna, card, "Save")
    spell = f"{third.name} (difficulty {third.difficulty})"
    assert of_class(t, "Necromancer")["items"] == ["Dagger", "Sword", spell]


async def test_mustering_again_does_not_throw_a_spell_again(empty):
    assert len({text(await muster(empty, "Undead")) for _ in range(4)}) == 1


async def test_the_clubs_gold_prices_and_bans_hold(empty):
    t = empty
    bans = "Banned: Halberd, Swordsman, Ogre Bodyguard, Undead"
    await set_prices(t, "Starting gold: 550", "Light armour: 10", "Champion: 30", bans)
    form = await t.press(t.anna, (await t.use(t.anna, "goat")).response, "goat-muster")
    assert "'Undead'" not in str(form.modal)
    card = await muster(t)
    assert "Halberd" not in str(options(t, card, "muster-arm"))
    assert "Swordsm" not in str(options(t, card, "muster-add"))
    await t.pick(t.anna, card, "muster-add", "Add a hired sword")
    assert "Ogre Bodyguard" not in str(options(t, card, "muster-add"))
    await t.pick(t.anna, card, "muster-arm", "Light armour · 10 gc")
    await t.press(t.anna, card, "Save")
    assert t.gold("Reavers") == [550 - 60 - 2 * 30 - 2 * 15 - 10]


async def test_a_clubs_own_list_is_mustered_like_any_other(empty):
    t = empty
    await upload_list(t, rat_catchers())
    card = (await t.use(t.anna, "goat")).response
    await t.choose(t.anna, card, "goat-muster", name="Reavers", type=["Rat Catchers"])
    await t.pick(t.anna, card, "muster-arm", "Sword · 7 gc")
    await t.press(t.anna, card, "Save")
    assert t.gold("Reavers") == [500 - 75 - 2 * 35 - 2 * 15 - 7]


async def test_a_half_built_muster_is_resumed_and_not_wiped_unasked(empty):
    t = empty
    await t.pick(t.anna, await muster(t), "muster-add", "3 Warriors")
    await t.preview(t.anna, f"Ulf: {PLAIN}")
    await t.restart()
    refused = await muster(t, "Undead")
    assert "still mustering Reavers" in text(refused)
    home = (await t.use(t.anna, "goat")).response
    await t.press(t.anna, home, "Go on mustering")
    assert "3 Warriors" in text(home)
    await t.press(t.anna, refused, "Throw it away")
    assert "Vampire" in text(await muster(t, "Undead"))
    assert "already saved or cancelled" in private(
        await t.pick(t.anna, home, "muster-add", "1 Warrior")
    )


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Mercenaries of Middenheim", "Middenheim Mercenaries"),
        ("Skaven of Clan Eshin", "Skaven (Clan Eshin)"),
        ("Witch Huntres", "Witch Hunters"),
    ],
)
async def test_a_type_that_nearly_matches_is_matched(empty, typed, meant):
    assert meant in text(await muster(empty, typed))
    await empty.found(empty.bruno, "Wolves", "Ulf", type=typed)
    assert empty.warband("Wolves")["type"] == meant


async def test_a_type_that_may_mean_several_is_asked_about(empty):
    form = await empty.use(empty.anna, "warband muster", name="Reavers", type="Amazons")
    start = form.modal["components"][0]["component"]["value"]
    answers = {"roster": start, "list": ["Amazons (Lustria)"]}
    await empty.press(empty.anna, (await empty.anna.submit_modal(form, answers)).response, "Save")
    assert empty.warband("Reavers")["type"] == "Amazons (Lustria)"


@pytest.mark.parametrize("known", [True, False])
async def test_pasted_lines_lead_to_a_preview_that_lives_here(empty, known):
    lines = f"Orczy (Mercenary Captain): {PLAIN}, Sword\nPikes (2 Warriors): {PLAIN}"
    if known:
        form = await empty.press(empty.anna, await muster(empty), "muster-paste")
    else:
        form = await empty.use(empty.anna, "warband muster", name="Reavers", type="Amazons")
        lines = f"Gold: 7\n{lines}"
    start = form.modal["components"][0]["component"]["value"]
    seen = (await empty.anna.submit_modal(form, {"roster": start + lines})).response
    assert ("There is no list" in text(seen)) is not known
    await empty.press(empty.anna, seen, "Save")
    reavers = empty.warband("Reavers")
    assert (reavers["home"], reavers["gold"]) == ("here", 380 if known else 7)


async def test_the_menus_of_the_last_release_still_work(empty):
    t = empty
    card = await muster(t)
    draft = t.button(card, "muster-names").rpartition(":")[2]
    await t.pick_stale(t.anna, card, f"goat:1:muster-group:1:{draft}", "3-2")
    for value in ("Axe", "none", "more", "Spear, Shield"):
        await t.pick_stale(t.anna, card, f"goat:1:muster-gear:1:{draft}", value)
    await t.pick_stale(t.anna, card, f"goat:1:muster-group:1:{draft}", "4-1")
    await t.press_stale(t.anna, card, f"goat:1:muster-remove:1:{draft}")
    await t.press(t.anna, card, "Save")
    (group,) = t.warband("Reavers")["henchmen"]
    assert (group["count"], group["items"]) == (2, ["Dagger", "Spear", "Shield"])
    assert t.gold("Reavers") == [340 - 2 * 40]


async def test_a_muster_is_shown_again_if_its_prices_change_before_it_is_saved(empty):
    t = empty
    card = await muster(t)
    await set_prices(t, "Starting gold: 300", "Champion: 30")
    await t.press(t.anna, card, "Save")
    assert t.export()[0]["warbands"] == []
    assert "150 gc left of 300" in t.shown(card)
    await t.pick(t.anna, card, "muster-arm", "Sword")
    await t.press(t.anna, card, "Save")
    assert t.gold("Reavers") == [140]


async def test_dropping_a_list_says_whom_that_leaves_without_one(empty):
    t = empty
    await upload_list(t, rat_catchers())
    await t.press(t.anna, await muster(t, "Rat Catchers"), "Save")
    unsaved = (await t.use(t.bruno, "warband muster", name="Wolves", type="Rat Catchers")).response
    lists = (await t.use(t.olga, "organiser list")).response
    await t.pick(t.olga, lists, "Drop a list", "Rat Catchers")
    assert "leaves Reavers with no list" in t.said()
    assert "no longer has a list" in private(await t.pick(t.bruno, unsaved, "muster-arm", "Sword"))


async def test_a_rule_that_the_bot_cannot_apply_is_shown_at_the_muster_and_on_hiring(empty):
    t = empty
    card = await muster(t, "Sons of Hashut")
    assert "📜 Indentured Servants: The warband needs four Hobgoblins" in text(card)
    assert "Uncommon" not in text(card)
    await t.press(t.anna, card, "Save")
    for whom in ("A new group: Chaos Dwarf Warrior", "More for Chaos Dwarf Warriors"):
        hired = await t.choose(t.anna, await t.roster(t.anna), "hire", warrior=[whom])
        assert "📜 Uncommon: A recruit" in hired.response.content


async def test_a_free_choice_such_as_a_tribe_is_picked_with_the_leaders_gear(empty):
    t = empty
    card = await muster(t, "Marauders of Chaos")
    await t.pick(t.anna, card, "muster-arm", "Hung Tribe · 0 gc")
    for _ in range(2):
        await t.pick(t.anna, card, "muster-add", "4 Chaos Marauders")
    assert "13 warriors, but the list allows 12" in text(card)
    await t.press(t.anna, card, "Save")
    assert "Hung Tribe" in of_class(t, "Marauder Chieftain")["items"]
    assert "Nobody has any gear" in private(await t.press(t.anna, await t.roster(t.anna), "sell"))

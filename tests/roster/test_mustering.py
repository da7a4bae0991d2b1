import pytest

from rules.catalogue import warband_types
from tests.tavern import PLAIN, private, text


async def muster(t, kind="Reikland Mercenaries"):
    return (await t.use(t.anna, "warband muster", name="Reavers", type=kind)).response


async def test_ten_models_in_one_command_five_picks_and_one_public_message(empty):
    t, card = empty, await muster(empty)
    assert "340 gc left of 500" in text(card)
    await t.pick(t.anna, card, "muster-gear", "Sword · 10")
    await t.pick(t.anna, card, "muster-group", "3 Warriors · 75")
    await t.pick(t.anna, card, "muster-gear", "Spear, Shield · 15")
    await t.pick(t.anna, card, "muster-group", "2 Marksmen · 50")
    await t.pick(t.anna, card, "muster-gear", "Bow · 10")
    assert "100 gc left of 500 · 10 warriors · rating 86" in text(card)
    await t.press(t.anna, card, "Save")
    reavers = t.warband("Reavers")
    assert (reavers["gold"], reavers["rating"], reavers["home"]) == (100, 86, "here")
    assert [(g["count"], g["items"]) for g in reavers["henchmen"]] == [
        (3, ["Dagger", "Spear", "Shield"]),
        (2, ["Dagger", "Bow"]),
    ]
    assert len({hero["name"] for hero in reavers["heroes"]}) == 5
    assert len(t.messages()) == 1


async def test_every_pick_can_be_taken_back_and_names_typed(empty):
    t, card = empty, await muster(empty, "Marienburg")
    await t.pick(t.anna, card, "muster-heroes", "Champion", "Hired: Warlock")
    await t.pick(t.anna, card, "muster-group", "5 Swordsmen")
    await t.press(t.anna, card, "muster-remove")
    assert "different names" in private(await t.fill(t.anna, card, "muster-names", names="Orczy"))
    await t.fill(t.anna, card, "muster-names", names="Orczy (Mercenary Captain)\nAxel\nMerlin")
    await t.pick(t.anna, card, "muster-arming", "Arming: Axel")
    await t.pick(t.anna, card, "muster-gear", "Halberd")
    await t.pick(t.anna, card, "muster-gear", "Take")
    await t.pick(t.anna, card, "muster-gear", "More")
    await t.restart()
    await t.pick(t.anna, card, "muster-gear", "Pistol")
    await t.press(t.anna, card, "Save")
    assert t.gold("Reavers") == [600 - 60 - 35 - 30 - 15]
    assert (t.hero("Axel")["items"], t.hero("Merlin")["hired_sword"]) == (
        ["Dagger", "Pistol"],
        True,
    )


async def test_overspending_is_a_warning_and_a_debt(empty):
    card = await muster(empty)
    for _ in range(2):
        await empty.pick(empty.anna, card, "muster-group", "5 Swordsmen")
    assert "10 gc in debt" in text(card)
    assert "10 Swordsmen, where the list allows 5" in text(card)
    await empty.press(empty.anna, card, "Save")
    assert (empty.warband("Reavers")["gold"], empty.warband("Reavers")["owes"]) == (0, 10)


async def test_every_list_fits_discords_menus(empty):
    for kind in warband_types():
        card = await muster(empty, kind.name)
        henchmen = empty.menus(card)[1]["options"]
        assert {int(o["value"].split("-")[0]) for o in henchmen} == {
            n for n, unit in enumerate(kind.units) if not unit.hero
        }
        assert "allow" not in text(card), kind.name


@pytest.mark.parametrize("known", [True, False])
async def test_pasted_lines_lead_to_a_preview_that_lives_here(empty, known):
    lines = f"Orczy (Mercenary Captain): {PLAIN}, Sword\nPikes (2 Warriors): {PLAIN}"
    if known:
        form = await empty.press(empty.anna, await muster(empty), "muster-paste")
    else:
        form = await empty.use(empty.anna, "warband muster", name="Reavers", type="Amazons")
    start = form.modal["components"][0]["component"]["value"] + "Gold: 7\n" * (not known)
    seen = (await empty.anna.submit_modal(form, {"roster": start + lines})).response
    await empty.press(empty.anna, seen, "Save")
    reavers = empty.warband("Reavers")
    assert (reavers["home"], reavers["gold"]) == ("here", 380 if known else 7)

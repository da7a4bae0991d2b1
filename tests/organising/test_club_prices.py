"""`/organiser prices` and its form: what is understood, what is refused, and where it holds."""

import pytest

from rules.lists import BUNDLED, LONGEST_PRICES, BadList, read_prices
from tests.tavern import private, text

HOUSE = "Light armour: 10 // Banned: Crimson Shade // Starting gold: 550"


def stored(tavern, campaign=-1):
    club = tavern.export()[campaign]
    return club["prices"], club["banned"], club["starting_gold"]


async def set_up_form(tavern):
    page = (await tavern.use(tavern.olga, "goat")).response
    await tavern.press(tavern.olga, page, "Set-up")
    return await tavern.press(tavern.olga, page, "club-prices")


def prefilled(form):
    boxes = (field["component"] for field in form.modal["components"])
    return {box["custom_id"]: box.get("value") or "" for box in boxes}


async def test_the_organiser_sees_what_was_understood_and_the_club_is_told(pair):
    said = private(await pair.organise("prices", text=HOUSE.replace("Light armour", "light armor")))
    assert stored(pair) == ({"Light armour": 10}, ["Crimson Shade"], 550)
    for shown in (said, pair.said(), await pair.ask(pair.anna, "rules")):
        assert "Light armour: 10 gc" in shown
        assert "Banned: Crimson Shade" in shown
        assert "Starting gold: 550 gc" in shown


async def test_the_command_adds_lines_and_the_form_replaces_them_all(pair):
    await pair.organise("prices", text=HOUSE)
    await pair.organise("prices", text="Crimson Shade: 20 // Helmet: 4")
    assert stored(pair) == ({"Light armour": 10, "Crimson Shade": 20, "Helmet": 4}, [], 550)

    form = await set_up_form(pair)
    assert "Helmet: 4" in prefilled(form)["text"]
    await pair.olga.submit_modal(form, {"text": "Shield: 3\nBanned: Ogre Bodyguard"})
    assert stored(pair) == ({"Shield": 3}, ["Ogre Bodyguard"], None)

    await pair.olga.submit_modal(await pair.use(pair.olga, "organiser prices"), {"text": ""})
    assert stored(pair) == ({}, [], None)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Moon cheese: 4", 'nothing is called "Moon cheese"'),
        ("Helmet: -4", "not a whole number"),
        ("Helmet", "has no price"),
        ("Shield: 4", "already priced at 3"),
    ],
)
async def test_a_bad_line_gets_its_number_and_cause_and_nothing_is_saved(pair, line, cause):
    await pair.organise("prices", text=HOUSE)
    form = await set_up_form(pair)
    said = private(await pair.olga.submit_modal(form, {"text": f"Shield: 3\n\n{line}"}))
    assert "line 3" in said.lower()
    assert cause in said
    assert stored(pair) == ({"Light armour": 10}, ["Crimson Shade"], 550)


async def test_a_club_that_prices_everything_can_still_edit_its_prices(pair):
    things = [each for each in BUNDLED.items() if not (each.price and each.price.relative)]
    lines = [f"{each.name}: 7" for each in (*things, *BUNDLED.hirelings())]
    for half in (lines[::2], lines[1::2]):
        await pair.organise("prices", text=" // ".join(half))
    before = stored(pair)
    assert len(before[0]) > 300

    form = await set_up_form(pair)
    boxes = prefilled(form)
    assert len(boxes) > 1
    assert max(map(len, boxes.values())) <= 4000
    saved = await pair.olga.submit_modal(form, boxes)
    assert stored(pair) == before
    assert len((await saved.response.attachments[0].read()).splitlines()) == len(before[0])


async def test_too_much_text_is_refused_with_the_limit(pair):
    with pytest.raises(BadList, match="12,000"):  # no option or form can bring so much at once
        read_prices("x" * (LONGEST_PRICES + 1), BUNDLED)
    assert private(await pair.organise("prices", text="x" * 6000))
    assert stored(pair) == ({}, [], None)


async def test_only_an_organiser_sets_prices(pair):
    assert "Only an organiser" in await pair.ask(pair.anna, "organiser prices", text=HOUSE)
    await pair.organise("prices", text="Helmet: 4")
    card = (await pair.use(pair.anna, "rules")).response
    await pair.press(pair.anna, card, "club-lists")
    assert "club-prices" not in pair.actions(card)
    stale = await pair.press_stale(pair.anna, card, "goat:1:club-prices:1")
    assert "Only an organiser" in text(stale.response)
    assert stored(pair) == ({"Helmet": 4}, [], None)


async def test_they_carry_into_the_next_season_and_change_no_treasury(pair):
    await pair.organise("prices", text=HOUSE)
    assert pair.gold() == [100, 100]
    preview = (await pair.organise("end-season")).response
    await pair.press(pair.olga, preview, "End the season")
    await pair.restart()
    await pair.organise("prices", text="Light armour: 15")
    assert stored(pair, 0) == ({"Light armour": 10}, ["Crimson Shade"], 550)
    assert stored(pair, 1) == ({"Light armour": 15}, ["Crimson Shade"], 550)


async def test_another_server_keeps_the_usual_prices(pair):
    await pair.organise("prices", text=HOUSE)
    elsewhere = pair.env.create_guild()
    channel = elsewhere.create_text_channel("inn")
    stranger = elsewhere.add_member(pair.env.create_user("erik"))
    await pair.env.settle()
    assert "20 gc" in private(await stranger.slash(channel, "lookup", name="Light armour"))
    assert "10 gc" in await pair.ask(pair.anna, "lookup", name="Light armour")


async def test_a_new_price_holds_in_the_shop_and_undo_gives_back_what_was_paid(whole):
    t = whole
    await t.buy(t.anna, "Axel", "Light armour")
    await t.organise("prices", text="Light armour: 7")
    await t.buy(t.bruno, "Fang", "Light armour")
    assert t.gold() == [80, 93]
    await t.press(t.anna, await t.roster(t.anna), "undo")
    assert t.gold() == [100, 93]

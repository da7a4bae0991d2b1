"""What becomes of a hero who is captured in a duel, or sold to the pits."""

import pytest

from tests.tavern import A_WINS, CAPTURED, PITS, PLAIN, private, text


@pytest.fixture
async def captured(pair):
    await pair.use(pair.bruno, "hero add", line=f"Fang: {PLAIN}")
    await pair.fight(await pair.challenge(), A_WINS, CAPTURED, [1])
    assert pair.hero("Ulf")["status"] == "captive"
    return pair


async def test_a_captive_is_ransomed_when_both_agree(captured):
    t = captured
    assert "acting captain" in await t.ask(t.bruno, "warband show")
    dear = await t.card(t.anna, "captive ransom", hero="Ulf", price=500)
    assert "has 100 gc" in private(await t.press(t.bruno, dear, "ransom:1"))
    offer = await t.card(t.bruno, "captive ransom", hero="Ulf", price=30)
    assert "not agreed" in text(dear)
    assert "Reavers to answer" in private(await t.press(t.bruno, offer, "ransom:1"))
    await t.all_at_once([(t.anna, offer, "Agree")] * 5)
    assert (t.gold(), t.hero("Ulf")["status"], t.hero("Ulf")["leader"]) == (
        [136, 70],
        "active",
        True,
    )


async def test_a_captive_is_released_or_walks_free(captured):
    t = captured
    assert "no captive" in await t.ask(t.bruno, "captive release", hero="Ulf")
    card = await t.card(t.anna, "card", kind="captive", number=2)
    refusal = (await t.press(t.bruno, card, "Release")).response
    assert ("Only Reavers" in text(refusal), t.actions(refusal)) == (True, ["captive-ransom"])
    await t.card(t.anna, "captive release", hero="Ulf")
    await t.fight(await t.challenge(), A_WINS, CAPTURED)
    offer = await t.card(t.anna, "captive ransom", hero="Ulf", price=30)
    await t.wait(13 * 86400)
    await t.restart()
    assert t.hero("Ulf")["status"] == "captive"
    await t.wait(86400)
    assert (t.hero("Ulf")["status"], t.labels(offer)) == ("active", [])


async def test_a_captive_is_sold(captured):
    await captured.card(captured.anna, "captive sell", hero="Ulf")
    assert captured.gold()[0] - 106 in range(5, 31, 5)
    assert (captured.hero("Ulf")["status"], captured.hero("Fang")["leader"]) == ("sold", True)


@pytest.mark.parametrize(
    ("options", "gold", "xp", "items"),
    [
        ({"result": "won"}, 150, 23, ["Sword", "Lantern"]),
        ({"result": "lost", "injury": "33"}, 100, 21, ["Lantern"]),
    ],
)
async def test_the_pits(pair, options, gold, xp, items):
    await pair.use(pair.bruno, "hero edit", hero="Ulf", add="Sword, Lantern")
    await pair.fight(await pair.challenge(), A_WINS, PITS)
    assert "must fight in the pits" in await pair.ask(pair.anna, "challenge", opponent=pair.bruno)
    assert "11 to 35" in await pair.ask(
        pair.bruno, "hero pits", hero="Ulf", result="lost", injury="41"
    )
    await pair.card(pair.bruno, "hero pits", hero="Ulf", **options)
    ulf = pair.hero("Ulf")
    assert (pair.gold()[1], ulf["xp"], ulf["items"], ulf["status"]) == (gold, xp, items, "active")
    assert "not been sold" in await pair.ask(pair.bruno, "hero pits", hero="Ulf", result="won")


async def test_multiple_injuries_can_send_a_hero_back_into_the_pits(pair):
    await pair.fight(await pair.challenge(), A_WINS, PITS)
    await pair.card(pair.bruno, "hero pits", hero="Ulf", result="lost", injury="16 1 65")
    await pair.card(pair.bruno, "hero pits", hero="Ulf", result="won")
    assert pair.hero("Ulf")["status"] == "active"


async def captives_card(t):
    return await t.card(t.anna, "card", kind="captive", number=2)


async def test_sell_on_his_card_asks_first(captured):
    t = captured
    question = await t.press(t.anna, await captives_card(t), "Sell")
    assert "gone for ever" in private(question)
    assert t.hero("Ulf")["status"] == "captive"
    await t.press(t.anna, question.response, "captive-sell")
    assert t.hero("Ulf")["status"] == "sold"


@pytest.mark.parametrize(
    ("captors", "rule"),
    [("Undead", "Fresh Corpse"), ("Pit Fighters", "Free the Slaves!"), ("Reikland", None)],
)
async def test_his_card_recalls_what_the_captors_list_says_of_captives(empty, captors, rule):
    t = empty
    lines = f"Warband: Reavers // Type: {captors} // Gold: 0", f"Orczy: {PLAIN}, Leader"
    await t.bring(t.anna, *lines)
    await t.found(t.bruno, "Wolves", "Ulf")
    await t.table_duel("61")
    fields = (await captives_card(t)).embeds[0].fields
    assert [field.value.split("**")[1] for field in fields] == ([f"{rule}:"] if rule else [])

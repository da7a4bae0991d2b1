"""A button that offers the other total is right when pressed, or refuses."""

import pytest

from tests.tavern import PLAIN, private


async def take(t, gold, line=f"{PLAIN}, 20 XP"):
    seen = await t.preview(t.bruno, f"Gold: {gold}", f"Ulf (Mercenary Captain): {line}, Leader")
    await t.press(t.bruno, seen, "Save")


async def income(t, battle, amount=45):
    return (await t.fill(t.bruno, battle, "Income", income=str(amount))).response


async def test_income_put_right_by_hand_is_not_taken_off_again(pair):
    battle = await pair.battle(pair.anna, pair.bruno)
    await pair.use(pair.bruno, "warband gold", amount=145)
    reply = await income(pair, battle)
    await pair.use(pair.bruno, "warband gold", amount=145)
    refused = await pair.press(pair.bruno, reply, "It was counted")
    assert pair.gold()[1] == 145
    assert "has changed" in private(refused)


@pytest.mark.parametrize(
    ("command", "options", "after"),
    [
        ("hero edit", {"hero": "Ulf", "stats": "T2"}, (2, 22, 60)),
        ("hero edit", {"hero": "Ulf", "xp": 21}, (1, 21, 60)),
        ("warband gold", {"amount": 80}, (1, 22, 80)),
    ],
)
async def test_a_duel_put_right_by_hand_is_not_taken_off_again(pair, command, options, after):
    told = {"opponent": pair.bruno, "winner": "my hero", "injury": "26", "stake": 20}
    card = await pair.card(pair.anna, "duel record", **told)
    await take(pair, 80, f"{PLAIN.replace('T3', 'T2')}, 21 XP")
    await pair.press(pair.bruno, card, "Confirm")
    await pair.use(pair.bruno, command, **options)
    await pair.press(pair.bruno, pair.last("It was written in already"), "It was")
    assert (pair.hero("Ulf")["T"], pair.hero("Ulf")["xp"], pair.gold()[1]) == after

"""A button that offers the other total is right when pressed, or refuses."""

import time

import pytest

from bot.campaign import gold
from bot.campaign.roster import restated
from tests.bot.campaign.office import Office
from tests.tavern import PLAIN, private


async def take(t, gold, line=f"{PLAIN}, 20 XP"):
    seen = await t.preview(t.bruno, f"Gold: {gold}", f"Ulf (Mercenary Captain): {line}, Leader")
    await t.press(t.bruno, seen, "Save")


async def income(t, battle, amount=45):
    return (
        await t.fill(t.bruno, await t.behind(t.bruno, battle), "income", income=str(amount))
    ).response


async def test_income_put_right_by_hand_is_not_taken_off_again(pair):
    battle = await pair.battle(pair.anna, pair.bruno)
    await pair.use(pair.bruno, "warband gold", amount=145)
    reply = await income(pair, battle)
    await pair.use(pair.bruno, "warband gold", amount=145)
    refused = await pair.press(pair.bruno, reply, "mend")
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
    await pair.press(pair.bruno, pair.last("I had added it myself"), "mend")
    assert (pair.hero("Ulf")["T"], pair.hero("Ulf")["xp"], pair.gold()[1]) == after


@pytest.mark.parametrize("gold", [95, 100, 120, 170])
async def test_income_is_asked_about_whatever_else_the_file_spent_or_gained(pair, gold):
    battle = await pair.battle(pair.anna, pair.bruno)
    await take(pair, gold)
    await pair.press(pair.bruno, await income(pair, battle), f"It was counted · {gold} gc")
    assert pair.gold()[1] == gold
    assert "up to date" in await pair.ask(pair.bruno, "todo")


async def test_corrected_income_offers_back_only_what_was_added_since(pair):
    battle = await pair.battle(pair.anna, pair.bruno)
    await take(pair, 150)
    await pair.press(pair.bruno, await income(pair, battle), "mend")
    await pair.press(pair.bruno, await income(pair, battle, 50), "mend")
    assert pair.gold()[1] == 150


async def test_another_player_cannot_press_a_mend(pair):
    await pair.table_duel("26", stake=10)
    await pair.use(pair.bruno, "warband home", where="in a file")
    await pair.buy(pair.bruno, "The stash", "Axe")
    await pair.use(pair.bruno, "warband gold", amount=50)
    line = pair.last("mend")
    before = pair.gold()
    assert "Only the player of Wolves" in private(await pair.press(pair.anna, line, "mend"))
    assert pair.gold() == before
    await pair.press(pair.bruno, line, "mend")
    assert pair.gold()[1] < 50


async def test_gold_that_was_set_and_undone_raises_no_doubt(pair):
    battle = await pair.battle(pair.anna, pair.bruno)
    reply = (await pair.use(pair.bruno, "warband gold", amount=5)).response
    await pair.press(pair.bruno, reply, "undo")
    assert pair.labels(await income(pair, battle)) == []


@pytest.mark.parametrize(("gold", "button"), [(140, "It was counted"), (180, "Counted, but")])
async def test_an_outlaw_may_have_counted_his_income_halved_or_whole(pair, gold, button):
    await pair.organise("decree", warband="Wolves", decree="outlaw")
    battle = await pair.battle(pair.anna, pair.bruno)
    await take(pair, gold)
    await pair.press(pair.bruno, await income(pair, battle, 80), button)
    assert pair.gold()[1] == 140


def restated_gold(t):
    office = Office(t.path, place_id=t.guild.id)
    try:
        return office.do(0, lambda club: restated.since(club, 2).gold, keep=False)
    finally:
        office.db.close()


async def test_a_total_is_remembered_however_many_transfers_follow(pair):
    battle = await pair.battle(pair.anna, pair.bruno)
    await pair.use(pair.bruno, "warband gold", amount=145)
    office = Office(pair.path, place_id=pair.guild.id, now=time.time())

    def shuffle(club):
        for _ in range(120):
            gold.move(club, gold.treasury(2), gold.OUTSIDE, 1, "a test", "out", again=True)
            gold.move(club, gold.OUTSIDE, gold.treasury(2), 1, "a test", "in", again=True)

    office.do(0, shuffle)
    office.db.close()
    assert restated_gold(pair) == 45
    await pair.press(pair.bruno, await income(pair, battle), "It was counted · 145 gc")


@pytest.mark.parametrize("reason", ["set by hand", "imported"])
async def test_an_organisers_reason_is_not_taken_for_a_total(pair, reason):
    battle = await pair.battle(pair.anna, pair.bruno)
    await pair.organise("gold", warband="Wolves", amount=30, reason=reason)
    assert restated_gold(pair) == 0
    assert pair.labels(await income(pair, battle)) == []

"""Bets on duels: the judge's prices, the pool, and onlookers."""

import re

import pytest

from tests.tavern import A_WINS, B_WINS, DIES, RECOVERS, text

ALL = "Reavers", "Wolves", "Crows", "Dogs"


@pytest.fixture
async def duel(club):
    """Equal heroes, so each is laid at 1.80."""
    club.card_ = await club.challenge()
    await club.press(club.bruno, club.card_, "Sword")
    return club


async def fought(t, *faces):
    t.rig(*faces)
    await t.wait(3600)


async def test_a_bet_at_the_price_is_paid_by_the_judge_and_voided_with_the_duel(duel):
    t = duel
    assert "Bet on Orczy · 1.80" in str(t._buttons(t.card_))
    await t.choose(t.carla, t.card_, "back:0", amount="25")
    await t.use(t.dora, "bet", on="Ulf", amount=10, at="price")
    assert "25 gc on Orczy winning at 1.80, open" in await t.ask(t.carla, "bets")
    await fought(t, A_WINS, RECOVERS)
    assert t.gold("Crows", "Dogs") == [120, 90]
    book = await t.press(t.carla, (await t.use(t.carla, "bets")).response, "judges-book")
    assert "-10 gc at his prices" in t.shown(book.response)
    await t.void("duel", 1)
    assert t.gold(*ALL) == [100] * 4


async def test_a_bet_on_a_death_pays_only_if_he_dies(duel):
    t = duel
    await t.choose(t.carla, t.card_, "back:0", at=["Ulf dies"], amount="2")
    await t.use(t.dora, "bet", on="Orczy", amount=2, dies=True)
    price = float((await t.ask(t.carla, "bets")).split(" at ")[1].split(",")[0])
    await fought(t, A_WINS, DIES)
    assert t.gold("Crows", "Dogs") == [98 + int(2 * price), 98]


async def test_a_bad_bet_holds_nothing(duel):
    t = duel
    assert "at most 100 gc" in await t.ask(t.carla, "bet", on="Ulf", amount=50, dies=True)
    assert "needs 110" in await t.ask(t.carla, "bet", on="Ulf", amount=110, at="price")
    assert "cannot bet on your own" in await t.ask(t.anna, "bet", on="Ulf", amount=5, at="price")
    assert [t.warband(name)["held"] for name in ALL] == [0] * 4


async def test_a_lone_pool_bet_takes_the_price_once(duel):
    t = duel
    reply = (await t.use(t.carla, "bet", on="Ulf", amount=10)).response
    take = t.button(reply, "take-price")
    await t.press(t.carla, reply, "take-price")
    await t.press_stale(t.carla, reply, take)
    await fought(t, B_WINS, RECOVERS)
    assert t.gold("Crows") == [108]


async def test_an_onlooker_bets_from_a_purse_that_a_warband_does_not_inherit(duel):
    t, erik = duel, duel.join("erik")
    offer = (await t.use(erik, "bet", on="Orczy", amount=20, at="price")).response
    await t.press(erik, offer, "bet")
    assert "30 gc · 20 gc held" in await t.ask(erik, "bets")
    await t.found(erik, "Eels", "Egon")
    await fought(t, A_WINS, RECOVERS)
    assert [(w["name"], w["gold"]) for w in t.export()[0]["warbands"]][4:] == [("Eels", 100)]
    standings = text(await t.card(erik, "standings"))
    assert standings.count("erik") == 1
    assert "+16 gc on 1 bet" in standings


async def test_the_example_of_a_death_bet_is_the_largest_that_the_judge_takes(duel):
    t = duel
    form = (await t.press(t.carla, t.card_, "back:0")).modal
    example = int(re.search(r"Ulf dies, at [\d.]+: (\d+) gc", str(form))[1])
    refusal = await t.ask(t.carla, "bet", on="Ulf", amount=example + 1, dies=True)
    assert f"up to {example} gc" in refusal
    await t.use(t.carla, "bet", on="Ulf", amount=example, dies=True)
    assert t.gold("Crows") == [100 - example]


async def test_the_largest_bet_allows_for_those_that_win_with_it(duel):
    t = duel
    await t.organise("gold", warband="Crows", amount=400)
    await t.use(t.carla, "bet", on="Orczy", amount=100, at="price")
    assert "up to 26 gc" in await t.ask(t.carla, "bet", on="Orczy", amount=27, at="price")
    assert "up to 126 gc" in await t.ask(t.carla, "bet", on="Ulf", amount=127, at="price")


async def test_a_bet_that_can_win_nothing_is_refused(duel):
    assert "at least 2 gc" in await duel.ask(duel.carla, "bet", on="Ulf", amount=1, at="price")
    assert duel.gold("Crows") == [100]


@pytest.mark.parametrize("on", ["duel", "fixture"])
async def test_a_pool_bet_that_returns_just_its_stake_is_no_win(duel, on):
    t = duel
    if on == "fixture":
        await t.card(t.anna, "fixture", opponent=t.bruno)
    winner, loser = ("Orczy", "Ulf") if on == "duel" else ("Reavers", "Wolves")
    await t.use(t.carla, "bet", on=winner, amount=100)
    await t.use(t.dora, "bet", on=loser, amount=5)
    await fought(t, A_WINS, RECOVERS)
    await t.battle(t.anna, t.bruno, result="won")
    assert t.gold("Crows", "Dogs") == [100, 95]
    record = await t.ask(t.carla, "bets")
    assert "Won 0, lost 0" in record
    assert f"100 gc on {winner}, stake back" in record


async def test_one_who_bets_from_a_purse_and_a_warband_is_pinged_once(duel):
    t = duel
    erik = t.join("erik")
    await t.choose(erik, t.card_, "back:0", amount="10")
    await t.found(erik, "Eels", "Egon")
    await t.choose(erik, t.card_, "back:0", amount="10")
    await fought(t, A_WINS, RECOVERS)
    assert t.gold("Eels") == [108]
    called = [(body.get("allowed_mentions") or {}).get("users", []) for body in t.sent()]
    assert max(list(map(int, users)).count(erik.id) for users in called) == 1

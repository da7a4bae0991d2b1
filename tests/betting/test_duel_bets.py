"""Bets on duels: the judge's prices, the pool, and onlookers."""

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
    assert "Back Orczy · 1.80" in str(t._buttons(t.card_))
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
    assert "risks 100 at most" in await t.ask(t.carla, "bet", on="Ulf", amount=50, dies=True)
    assert "needs 110" in await t.ask(t.carla, "bet", on="Ulf", amount=110, at="price")
    assert "do not bet" in await t.ask(t.anna, "bet", on="Ulf", amount=5, at="price")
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
    assert "30 gc · 20 held" in await t.ask(erik, "bets")
    await t.found(erik, "Eels", "Egon")
    await fought(t, A_WINS, RECOVERS)
    assert [(w["name"], w["gold"]) for w in t.export()[0]["warbands"]][4:] == [("Eels", 100)]
    standings = text(await t.card(erik, "standings"))
    assert standings.count("Punter 1") == 1
    assert "+16 gc on 1 bet" in standings

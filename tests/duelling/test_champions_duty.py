"""A champion who refuses a challenge to the yield loses the title, where the club plays so."""

import pytest

from tests.tavern import A_WINS, RECOVERS, private, text

DAY = 86400


@pytest.fixture
async def t(club):
    """Orczy has just won the title."""
    await club.use(club.olga, "organiser settings", champions_duty=True)
    await club.fight(await club.challenge(), A_WINS, RECOVERS)
    return club


async def call_him_out(t, player, **options):
    return await t.card(player, "challenge", opponent=t.anna, **{"to": "the yield"} | options)


async def champion(t):
    shown = text((await t.use(t.dora, "standings")).response)
    return next(name for name in ("Orczy", "Ulf", "Corvin") if f"Champion\n{name}" in shown)


async def test_he_loses_it_by_declining_and_an_organiser_can_give_it_back(t):
    await t.wait(7 * DAY)
    card = await call_him_out(t, t.bruno)
    assert "loses the title" in text(card)
    await t.press(t.anna, card, "Decline")
    assert "Ulf takes the title" in text(card)
    assert await champion(t) == "Ulf"
    await t.void("duel", 2)
    assert await champion(t) == "Orczy"


async def test_he_is_reminded_and_loses_it_by_silence_even_if_that_brings_no_fear(t):
    await t.use(t.olga, "organiser settings", silence_brings_fear=False)
    await t.use(t.anna, "hero edit", hero="Orczy", add="Hardened")
    await t.wait(5 * DAY)
    card = await call_him_out(t, t.bruno)
    assert "That rule starts" in text(card)
    await t.wait(2 * DAY + 60)
    assert "or will lose the champion's title" in t.said()
    await t.wait(DAY)
    assert await champion(t) == "Ulf"


async def test_the_oldest_offer_takes_it_and_its_hero_has_his_own_week(t):
    await t.wait(7 * DAY)
    older = await call_him_out(t, t.carla)
    await t.press(t.anna, await call_him_out(t, t.bruno), "Decline")
    assert await champion(t) == "Corvin"
    assert "loses the title" not in text(older)
    card = await t.card(t.bruno, "challenge", opponent=t.carla, to="the yield")
    await t.press(t.carla, card, "Decline")
    assert await champion(t) == "Corvin"


async def test_he_keeps_it_in_the_week_after_winning_it(t):
    await t.wait(6 * DAY)
    await t.press(t.anna, await call_him_out(t, t.bruno), "Decline")
    assert await champion(t) == "Orczy"


@pytest.mark.parametrize(
    "options", [{"to": "the end"}, {"practice": True}, {"breach": "second blade"}], ids=str
)
async def test_he_may_decline_any_other_challenge(t, options):
    await t.wait(7 * DAY)
    card = await call_him_out(t, t.bruno, **options)
    assert "loses the title" not in text(card)
    await t.press(t.anna, card, "Decline")
    assert await champion(t) == "Orczy"


async def test_he_has_no_duty_once_the_club_drops_it(t):
    await t.wait(7 * DAY)
    card = await call_him_out(t, t.bruno)
    await t.use(t.olga, "organiser settings", champions_duty=False)
    await t.press(t.anna, card, "Decline")
    assert await champion(t) == "Orczy"


async def test_he_cannot_put_it_off_by_asking_for_terms_again_and_again(t):
    await t.wait(7 * DAY)
    card = await call_him_out(t, t.bruno)
    await t.fill(t.anna, card, "Terms", stake="0", breach=["second-blade"])
    await t.press(t.bruno, card, "breach:0")
    await t.wait(2 * DAY)
    again = await t.fill(t.anna, card, "Terms", stake="0", breach=["second-blade"])
    assert "may not send it back again" in private(again)
    await t.wait(DAY + 60)
    assert await champion(t) == "Ulf"

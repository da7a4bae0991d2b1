"""A report names its fixture, and no date decides which."""

from datetime import timedelta

import pytest

from tests.tavern import private, text

DAY = 86400
ALL = "Reavers", "Wolves", "Crows", "Dogs"


async def fix(t, stake, days):
    date = f"{t.env.now() + timedelta(days=days):%Y-%m-%d}"
    card = await t.card(t.anna, "fixture", opponent=t.bruno, stake=stake, date=date)
    await t.press(t.bruno, card, "Accept")
    return card


async def report(t):
    return await t.card(t.anna, "battle report", opponent=t.bruno, result="won")


@pytest.mark.parametrize("days", [1, 5, 200])
async def test_a_fixture_played_early_counts_once(club, days):
    t = club
    fixture = await fix(t, 40, days)
    await t.use(t.carla, "bet", on="Reavers", amount=10)
    await t.use(t.dora, "bet", on="Wolves", amount=20)
    card = await report(t)
    for shown in ("fixture 1", "Reavers +32 gc", "Wolves -40 gc", "Crows +17 gc", "Dogs -20 gc"):
        assert shown in text(card)
    assert "taking bets" in await t.ask(t.carla, "bet", on="Reavers", amount=5)
    await t.press(t.bruno, card, "Confirm")
    assert t.gold(*ALL) == [132, 60, 117, 80]
    await t.wait(6 * DAY)
    assert t.labels(fixture) == []
    assert "not reported" not in await t.ask(t.anna, "goat")
    assert t.warband("Reavers")["league"]["played"] == 1


async def test_another_game_leaves_the_fixture_as_it_was(club):
    t = club
    await fix(t, 40, days=1)
    card = await report(t)
    stale = t.button(card, "Confirm")
    assert "only by its players" in private(await t.press(t.carla, card, "battle-fixture"))
    await t.press(t.anna, card, "battle-fixture")
    assert "amended" in private(await t.press_stale(t.bruno, card, stale))
    await t.press(t.bruno, card, "Confirm")
    await t.use(t.carla, "bet", on="Reavers", amount=10)
    assert t.gold(*ALL) == [60, 60, 90, 100]
    await t.battle(t.bruno, t.anna, result="won")
    assert t.gold(*ALL) == [60, 132, 100, 100]


async def test_another_game_can_be_taken_back_and_needs_the_reporters_word(pair):
    t = pair
    await fix(t, 40, days=1)
    card = await report(t)
    for _ in range(2):
        await t.press(t.bruno, card, "battle-fixture")
    await t.press(t.bruno, card, "Confirm")
    assert t.gold() == [60, 60]
    await t.press(t.anna, card, "Confirm")
    assert t.gold() == [132, 60]


async def test_of_two_overdue_fixtures_the_one_that_was_pressed_is_settled(pair):
    t = pair
    first, second = [await fix(t, stake, days=1) for stake in (10, 30)]
    await t.wait(3 * DAY)
    await t.choose(t.anna, second, "Report the game")
    await t.press(t.bruno, t.last("Confirm"), "Confirm")
    assert t.gold() == [114, 60]
    assert "Report the game" in t.labels(first)


async def test_a_report_is_moved_to_the_pairs_other_fixture(pair):
    t = pair
    for stake in (10, 30):
        await fix(t, stake, days=1)
    card = await report(t)
    asked = (await t.press(t.anna, card, "battle-fixture")).response
    await t.press(t.anna, asked, "Fixture 2")
    await t.press(t.bruno, card, "Confirm")
    assert t.gold() == [114, 60]


async def test_a_fixture_is_not_reported_twice(pair):
    t = pair
    fixture = await fix(t, 10, days=1)
    form = await t.press(t.bruno, fixture, "Report the game")
    await report(t)
    late = await t.bruno.submit_modal(form, {"winner": ["2"]})
    assert "reported already, as battle 1" in private(late)


async def test_a_second_game_keeps_the_fixture_that_was_pressed(pair):
    t = pair
    await report(t)
    await fix(t, 10, days=1)
    second = await fix(t, 30, days=1)
    asked = (await t.choose(t.bruno, second, "Report the game")).response
    await t.press(t.bruno, asked, "No, another game")
    await t.press(t.anna, t.last("Confirm"), "Confirm")
    assert t.gold() == [60, 114]


async def test_a_report_is_asked_anew_when_its_fixture_is_voided(fixed):
    t = fixed
    card = await report(t)
    stale = t.button(card, "Confirm")
    await t.void("fixture", 1)
    assert "amended" in private(await t.press_stale(t.bruno, card, stale))
    assert "gc" not in text(card)
    await t.press(t.bruno, card, "Confirm")
    assert t.gold(*ALL) == [100] * 4


@pytest.mark.parametrize("press", ["Withdraw", "battle-fixture"])
async def test_a_fixture_that_loses_its_report_is_offered_to_the_other_one(pair, press):
    t = pair
    await fix(t, 10, days=1)
    first = await report(t)
    second = await report(t)
    await t.press(t.anna, first, press)
    assert "is not your fixture" in text(second)
    assert ("duplicate" in text(second)) == (press != "Withdraw")
    await t.press(t.anna, second, "It was our fixture")
    await t.press(t.bruno, second, "Confirm")
    assert t.gold() == [108, 90]

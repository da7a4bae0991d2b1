"""What takes two, tried on every kind that has it."""

from dataclasses import dataclass

import pytest

from tests.tavern import private, text

DAY = 86400


@dataclass
class Matter:
    """anna and bruno each have 20 gc on it."""

    card: object
    button: str
    move_on: object
    """bruno starts it, or enters a result."""


async def a_fixture(t):
    card = await t.card(t.anna, "fixture", opponent=t.bruno, stake=20)
    await t.press(t.bruno, card, "Accept")
    return Matter(card, "fixture-cancel", lambda: t.press(t.bruno, card, "Start"))


async def a_fixture_to_report(t):
    matter = await a_fixture(t)
    matter.move_on = lambda: t.card(t.bruno, "battle report", opponent=t.anna, result="won")
    return matter


async def a_wager(t):
    card = await t.card(t.anna, "wager", opponent=t.bruno, amount=20, on="rain")
    await t.press(t.bruno, card, "Accept")
    return Matter(card, "wager-off", lambda: t.press(t.bruno, card, "I won"))


async def a_table_duel(t):
    card = await t.challenge(stake=20)
    await t.press(t.bruno, card, "Sword")
    for player in (t.anna, t.bruno):
        await t.press(player, card, "real-dice")
    return Matter(card, "table-quit", lambda: t.fill(t.bruno, card, "table-amend", winner=["1"]))


async def a_referred_report(t):
    await a_fixture(t)
    card = await t.card(t.anna, "battle report", opponent=t.bruno, result="won")
    await t.dispute(t.bruno, card)
    return Matter(card, "retract", lambda: t.fill(t.bruno, card, "Amend", winner=["2"]))


KINDS = [a_fixture, a_wager, a_table_duel, a_referred_report]


async def ask(t, make):
    matter = await make(t)
    await t.press(t.anna, matter.card, matter.button)
    return matter, t.last("request-agree")


@pytest.mark.parametrize("make", KINDS)
async def test_it_shows_and_a_second_player_grants_it(pair, make):
    t = pair
    matter, request = await ask(t, make)
    assert "Reavers asks to" in text(matter.card)
    assert "Reavers asks to" in await t.ask(t.bruno, "goat")
    assert t.pinged()[-1] == t.bruno.id
    for player in (t.anna, t.carla):
        private(await t.press(player, request, "Agree"))
    await t.restart()
    await t.all_at_once([(t.bruno, request, "Agree")] * 2)
    assert t.labels(matter.card) == t.labels(request) == []
    assert t.pinged()[-1] == t.anna.id
    assert t.gold() == ([80, 80] if make is a_referred_report else [100, 100])


@pytest.mark.parametrize("make", KINDS)
@pytest.mark.parametrize("end", ["taken back", "refused", "lapsed"])
async def test_once_it_has_ended_the_other_cannot_complete_it(pair, make, end):
    t = pair
    matter, request = await ask(t, make)
    agree = t.button(request, "Agree")
    if end == "taken back":
        assert "Only Reavers" in private(await t.press(t.bruno, request, "request-back"))
        await t.press(t.anna, request, "request-back")
    elif end == "refused":
        await t.press(t.bruno, request, "request-refuse")
    else:
        await t.wait(3 * DAY + 60)
    assert "asks to" not in text(matter.card)
    assert "is over" in private(await t.press_stale(t.bruno, request, agree))
    await t.press(t.bruno, matter.card, matter.button)
    assert "Wolves asks to" in text(matter.card)
    assert t.gold() == [80, 80]


@pytest.mark.parametrize("make", [*KINDS, a_fixture_to_report])
async def test_it_ends_when_the_game_starts_or_a_result_is_entered(pair, make):
    t = pair
    matter, request = await ask(t, make)
    agree = t.button(request, "Agree")
    button = t.button(matter.card, matter.button)
    await matter.move_on()
    assert "is over" in private(await t.press_stale(t.bruno, request, agree))
    await t.press_stale(t.bruno, matter.card, button)
    assert t.gold() == [80, 80]


async def test_a_void_ends_it(pair):
    _, request = await ask(pair, a_wager)
    await pair.void("wager", 1)
    assert (pair.labels(request), pair.gold()) == ([], [100, 100])

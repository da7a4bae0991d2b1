"""Bets on a fixture at the judge's prices, which he makes from the league."""

import pytest

from rules.league import chances
from rules.stakes import price_of
from tests.tavern import private, text


@pytest.mark.parametrize(
    ("records", "prices"),
    [
        ([(0, 0, 0), (0, 0, 0)], [180, 180]),
        ([(3, 3, 0), (3, 0, 0)], [126, 315]),
        ([(2, 0, 2), (0, 0, 0), (4, 2, 0)], [270, 270, 270]),
        ([(30, 30, 0), (30, 0, 0)], [None, 1530]),
    ],
)
def test_a_price_follows_from_form(records, prices):
    assert list(map(price_of, chances(records))) == prices


def back_buttons(t, card):
    return [button["label"] for button in t._buttons(card) if button["label"].startswith("Bet on")]


async def test_the_form_suggests_the_price_on_its_button_so_that_a_lone_bet_counts(club):
    card = await club.card(club.anna, "fixture", opponent=club.bruno)
    await club.choose(club.carla, card, "back-game:0", amount="10")
    await club.battle(club.anna, club.bruno, result="won")
    assert club.gold("Crows") == [108]


async def test_a_bet_keeps_its_price_and_is_paid_again_and_voided_with_the_battle(club):
    t = club
    card = await t.card(t.anna, "fixture", opponent=t.bruno)
    await t.use(t.carla, "bet", on="Reavers", amount=25, at="price")
    await t.battle(t.anna, t.dora, result="walkover")
    assert back_buttons(t, card) == ["Bet on Reavers · 1.80", "Bet on Wolves · 1.80"]
    stale = await t.press(t.dora, card, "back-game:1")
    await t.battle(t.anna, t.dora, result="won")
    assert back_buttons(t, card) == ["Bet on Reavers · 1.65", "Bet on Wolves · 1.98"]
    refusal = await t.dora.submit_modal(stale, {"at": ["price"], "amount": "10"})
    assert "changed the price" in private(refusal)
    await t.wait(2 * 3600)
    await t.choose(t.dora, card, "back-game:1", at=["Wolves wins"], amount="10")
    await t.use(t.dora, "bet", on="Wolves", amount=5)
    report = await t.battle(t.anna, t.bruno, result="won")
    assert t.gold("Crows", "Dogs") == [120, 90]
    assert [line.split(":")[0] for line in text(card).splitlines() if line.endswith("⏱️")] == [
        "Dogs"
    ]
    assert "25 gc on Reavers at 1.80, +20 gc" in await t.ask(t.carla, "bets")
    amendment = (await t.choose(t.anna, report, "Amend", winner=["Wolves won"])).response
    await t.press(t.bruno, amendment, "Confirm")
    assert t.gold("Crows", "Dogs") == [75, 109]
    assert "Won 1, lost 0, +9 gc" in await t.ask(t.dora, "bets")
    await t.void("battle", 3)
    assert t.gold("Crows", "Dogs") == [100, 100]


@pytest.mark.parametrize("end", ["draw", "walkover", "cancelled"])
async def test_with_no_outright_winner_a_priced_bet_goes_back(fixed, end):
    t = fixed
    await t.use(t.carla, "bet", on="Wolves", amount=10, at="price")
    assert t.gold("Crows") == [60]
    if end == "cancelled":
        await t.fill(t.olga, t.card_, "Cancel", reason="snow")
    else:
        await t.battle(t.anna, t.bruno, result=end)
    assert t.gold("Reavers", "Wolves", "Crows", "Dogs") == [100] * 4


async def test_the_judges_limits_hold_on_a_fixture(club):
    t = club
    card = await t.card(t.anna, "fixture", opponent=t.bruno)
    await t.organise("settings", most_from_the_judge=20)
    await t.use(t.carla, "bet", on="Wolves", amount=20, at="price")
    for player, amount, cause in ((t.carla, 7, "up to 6 gc"), (t.anna, 5, "own game")):
        assert cause in await t.ask(player, "bet", on="Wolves", amount=amount, at="price")
    await t.press(t.anna, card, "Start")
    assert "taking bets" in await t.ask(t.dora, "bet", on="Wolves", amount=5, at="price")
    assert t.gold("Reavers", "Crows", "Dogs") == [100, 80, 100]

"""A loser who can no longer put up the stake is offered a rematch for less."""

import pytest

from tests.tavern import A_WINS, RECOVERS, private, text


@pytest.mark.parametrize(("button", "left"), [("rematch-for:30", 0), ("rematch-for:0", 30)])
async def test_a_rematch_for_what_he_has_left_or_for_nothing(pair, button, left):
    result = await pair.fight(await pair.challenge(stake=70), A_WINS, RECOVERS)
    refused = await pair.press(pair.bruno, result, "Rematch")
    assert "30 gc at most" in private(refused)
    await pair.press(pair.bruno, refused.response, button)
    assert "Ulf challenges Orczy" in text(pair.last("Decline"))
    assert pair.gold("Wolves") == [left]

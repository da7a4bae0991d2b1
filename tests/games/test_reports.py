"""Reporting a battle."""

import pytest

from tests.tavern import text


async def test_the_second_report_of_one_game_offers_to_confirm_the_first(pair):
    await pair.card(pair.anna, "battle report", opponent=pair.bruno, result="won")
    second = (await pair.use(pair.bruno, "battle report", opponent=pair.anna)).response
    assert "Reavers won" in text(second)
    await pair.press(pair.bruno, second, "agree")
    assert pair.warband("Wolves")["scenarios"] == 1
    assert "Nothing is open" in await pair.ask(pair.anna, "duel list")


async def test_a_second_game_is_reported_as_it_was_told(pair):
    await pair.card(pair.anna, "battle report", opponent=pair.bruno)
    told = {"result": "won", "ambush": True, "opponent_authorities": True}
    second = (await pair.use(pair.bruno, "battle report", opponent=pair.anna, **told)).response
    await pair.press(pair.bruno, second, "battle-another")
    card = text(pair.last("Confirm"))
    for words in ("Wolves won", "Wolves\nLaid an ambush", "Reavers\nAttacked the authorities"):
        assert words in card


@pytest.mark.parametrize("ambushed", [True, False])
async def test_whom_the_authorities_ambush_did_not_attack_them(pair, ambushed):
    await pair.found(pair.dora, "Hunters", "Kurt", "Witch Hunters")
    card = await pair.card(pair.dora, "battle report", opponent=pair.anna, ambush=ambushed)
    assert ("Attacked the authorities" in text(card)) is not ambushed

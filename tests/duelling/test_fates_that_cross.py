"""A table duel's result waits while an aftermath takes one of its heroes. Both stand."""

import pytest

from tests.tavern import text

FATES = [("11", "dead"), ("61", "captive"), ("65", "pits")]


async def after_a_challenge(t, injury):
    card = await t.challenge(stake=20)
    await t.press(t.bruno, card, "Sword")
    for player in (t.anna, t.bruno):
        await t.press(player, card, "real-dice")
    await t.fill(t.bruno, card, "table-amend", winner=["1"], injury=injury, crowd="1")
    return card


async def with_no_challenge(t, injury):
    told = {"winner": "my hero", "injury": injury, "crowd_die": 1, "stake": 20}
    return await t.card(t.bruno, "duel record", opponent=t.anna, **told)


async def orczy_falls_in_a_battle(t, injury):
    t.rig_aftermath(injury_1=injury, succession_1="6")
    await t.finish(t.anna, await t.aftermath(t.anna, "Orczy"))


@pytest.mark.parametrize("entered", [after_a_challenge, with_no_challenge])
@pytest.mark.parametrize(("injury", "status"), FATES)
async def test_confirming_the_duel_pays_it_and_brings_nobody_back(whole, entered, injury, status):
    t = whole
    await t.battle(t.anna, t.bruno)
    card = await entered(t, injury="41")
    await orczy_falls_in_a_battle(t, injury)
    await t.press(t.anna, card, "Confirm")
    assert t.hero("Orczy")["status"] == status
    assert t.gold("Wolves") == [100 - 20 + 36 + 6]


@pytest.mark.parametrize(
    ("in_the_duel", "in_the_battle", "status"),
    [("11", "61", "dead"), ("61", "11", "dead"), ("65", "61", "captive"), ("61", "65", "pits")],
)
async def test_of_two_fates_only_death_outranks_the_first(
    whole, in_the_duel, in_the_battle, status
):
    t = whole
    await t.battle(t.anna, t.bruno)
    card = await with_no_challenge(t, in_the_duel)
    await orczy_falls_in_a_battle(t, in_the_battle)
    await t.press(t.anna, card, "Confirm")
    assert t.hero("Orczy")["status"] == status
    await t.wait(10)
    assert ("does not change that" in text(t.last("Every roll"))) == (in_the_duel != "11")

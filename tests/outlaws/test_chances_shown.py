"""What an accusation could do is shown before anyone makes it."""

from tests.tavern import text


def under(card, warband):
    return next(field.value for field in card.embeds[0].fields if warband in field.name)


async def test_the_battles_card_and_goat_give_each_sides_chances_until_it_is_judged(pair):
    t = pair
    card = await t.battle(t.anna, t.bruno, ambush=True)
    assert "If reported to the Watch: 8% chance to be outlawed" in under(card, "Reavers")
    assert "If reported to the Watch: cannot be outlawed, 8% chance to be deputised" in under(
        card, "Wolves"
    )
    assert "Reavers to the Watch (8% chance to be outlawed)" in await t.ask(t.bruno, "goat")

    t.rig([4, 4])
    await t.press(t.bruno, card, "Report to the Watch")
    assert "If reported" not in under(card, "Reavers")
    await t.wait(73 * 3600)
    assert "If reported" not in text(card)


async def test_watchmen_are_offered_no_second_badge_and_an_outlaw_reports_nobody(club):
    t = club
    await t.organise("decree", warband="Wolves", decree="deputise")
    await t.organise("decree", warband="Crows", decree="outlaw")
    assert "cannot be outlawed or deputised" in under(await t.battle(t.anna, t.bruno), "Wolves")
    assert "If reported" not in text(await t.battle(t.carla, t.dora))


async def test_the_chances_follow_an_earlier_battle_that_is_confirmed_late_or_voided(club):
    t = club
    earlier = await t.card(t.anna, "battle report", opponent=t.carla, ambush=True)
    later = await t.battle(t.anna, t.bruno)
    assert "cannot be outlawed" in under(later, "Reavers")
    await t.press(t.carla, earlier, "Confirm")
    assert "3% chance to be outlawed, 3% chance to be deputised" in under(later, "Reavers")
    await t.void("battle", 1)
    assert "cannot be outlawed" in under(later, "Reavers")


async def test_an_older_battle_shows_no_chances_for_one_who_is_outlawed_since(pair):
    t = pair
    older = await t.battle(t.anna, t.bruno, ambush=True)
    t.rig([1, 1])
    await t.press(t.bruno, await t.battle(t.anna, t.bruno, ambush=True), "Report to the Watch")
    assert "If reported" not in under(older, "Reavers")
    await t.void("verdict", 1)
    assert "If reported" in under(older, "Reavers")

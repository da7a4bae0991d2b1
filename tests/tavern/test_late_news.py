from test_town_cryer import WEEK, issues


async def test_a_battle_confirmed_after_the_cryer_was_due_is_next_weeks_news(pair):
    await pair.organise("settings", town_cryer=True)
    await pair.wait(WEEK - 86400)
    card = await pair.card(pair.anna, "battle report", opponent=pair.bruno, result="won")
    await pair.wait(2 * 86400)
    await pair.press(pair.bruno, card, "Confirm")
    assert issues(pair) == []
    await pair.wait(WEEK)
    assert len(issues(pair)) == 1
    await pair.wait(2 * WEEK)
    assert len(issues(pair)) == 1

"""A finished aftermath is corrected or amended with the same dice. Axel is 2, and Bert 3."""

from tests.postbattle.quiet_game import xp
from tests.tavern import private, text


async def test_a_correction_keeps_the_dice_and_moves_only_the_difference(fought):
    t = fought
    t.rig_aftermath(injury_2="11")
    await t.finish(t.anna, await t.aftermath(t.anna, "Axel"))
    summary = t.last("after-correct")
    assert "is for the player" in private(await t.press(t.bruno, summary, "after-correct"))
    t.rig_aftermath(injury_2="44", injury_3="22", explore="6")
    page = (await t.press(t.anna, summary, "after-correct")).response
    await t.pick(t.anna, page, "Who went out", "Bert")
    await t.finish(t.anna, page)
    assert (t.hero("Axel")["status"], t.hero("Bert")["M"]) == ("active", 3)
    assert (xp(t), t.gold("Reavers")) == ([22, 9, 9, 1, 1], [100 + 60])
    assert "Before, it said: Axel: Dead" in text(t.last("after-correct"))
    page = (await t.press(t.anna, summary, "after-correct")).response
    await t.pick(t.anna, page, "Who went out", "Axel")
    await t.finish(t.anna, page)
    assert (t.hero("Axel")["status"], t.hero("Bert")["M"]) == ("dead", 4)


async def test_a_wrong_winner_is_amended_by_agreement(fought):
    t = fought
    for player in (t.anna, t.bruno):
        await t.finish(player, await t.aftermath(player))
    proposal = (await t.choose(t.anna, t.report, "Amend", winner=["Wolves won"])).response
    assert (t.gold(), xp(t)[0], xp(t, "Wolves")[0]) == ([165, 140], 22, 21)
    await t.press(t.bruno, proposal, "Confirm")
    # Reavers lose their 6, and Wolves add a 1 to their 1 and 2: a Well, and a shard in it.
    assert (t.gold(), xp(t)[0], xp(t, "Wolves")[0]) == ([160, 155], 21, 22)

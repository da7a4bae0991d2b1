"""A find that lasts until a later game is used once."""

from tests.tavern import text


async def test_a_stragglers_die_is_announced_and_used_once(fought):
    t = fought
    t.rig_aftermath(explore="441235")
    await t.finish(t.anna, await t.aftermath(t.anna))
    assert "straggler" in text(await t.card(t.anna, "battle before", opponent=t.bruno))
    await t.battle(t.anna, t.bruno)
    t.rig_aftermath()
    await t.finish(t.anna, await t.aftermath(t.anna))
    assert "dice 2 3 4 5 6" in text(t.messages()[-1])
    assert "straggler" not in text(await t.card(t.anna, "battle before", opponent=t.bruno))


async def test_a_finds_gift_is_carried_into_the_next_season_once(fought):
    t = fought
    t.rig_aftermath(explore="441235")
    await t.finish(t.anna, await t.aftermath(t.anna))
    preview = (await t.organise("end-season")).response
    await t.press(t.olga, preview, t.labels(preview)[0])
    await t.use(t.anna, "warband carry-over")
    assert t.warband("Reavers")["lingering"] == ["Straggler"]
    await t.organise("retire", warband="Reavers")
    assert "carried over already" in await t.ask(t.anna, "warband carry-over")

"""An amendment that its players agree to always changes the report."""

from tests.tavern import private, text

CRIMES = {"ambush": True, "wiped_out": True, "authorities": True}


async def outlawed(t):
    report = await t.battle(t.anna, t.bruno, result="won", **CRIMES)
    t.rig([3, 3])
    await t.press(t.bruno, report, "Report to the Watch")
    return report


async def amend(t, report, **facts):
    proposal = (await t.choose(t.anna, report, "Amend", **facts)).response
    await t.press(t.bruno, proposal, "Confirm")


async def test_a_verdict_that_it_replaces_blames_no_organiser(whole):
    t = whole
    await amend(t, await outlawed(t), **{"side-1": []})
    assert "The report was amended" in t.said()
    assert "has voided" not in t.said()


async def test_a_verdict_that_later_events_rest_on_stays_until_the_way_is_cleared(whole):
    t = whole
    report = await outlawed(t)
    await t.battle(t.anna, t.bruno)
    await amend(t, report, winner=["Wolves won"], **{"side-1": []})
    await t.wait(3600)
    notice = t.last("amend-again")
    assert t.warband("Wolves")["league"]["won"] == 1
    assert t.warband("Reavers")["standing"] == "outlaw"
    assert "/organiser void, in this order: battle 2" in text(notice)
    assert "did not fight" in private(await t.press(t.carla, notice, "amend-again"))
    assert "battle 2" in private(await t.press(t.anna, notice, "amend-again"))
    await t.void("battle", 2)
    await t.press(t.olga, notice, "amend-again")
    assert t.warband("Reavers")["standing"] == "clean"


async def test_an_aftermath_whose_find_has_been_built_on_stays_as_it_was(whole):
    t = whole
    report = await t.battle(t.anna, t.bruno, result="won")
    t.rig_aftermath(explore="1", then="1")
    page = await t.aftermath(t.anna)
    await t.press(t.anna, page, "Next")
    await t.pick(t.anna, page, "after-pick", "Send Dolf")
    await t.finish(t.anna, page)
    await t.organise("hero", warband="Reavers", hero="Dolf", status="active")
    had = t.gold()
    await amend(t, report, winner=["Wolves won"])
    assert (t.warband("Wolves")["league"]["won"], t.gold()) == (1, had)
    assert "Aftermath 1 of Reavers stays as it was" in text(t.last("amend-again"))


async def test_it_keeps_an_organisers_count_of_wizards_given_while_it_waited(pair):
    t = pair
    report = await t.battle(t.anna, t.bruno, result="won")
    proposal = (await t.choose(t.anna, report, "Amend", winner=["Wolves won"])).response
    await t.organise("wizards", warband="Reavers", count=2)
    assert "2 renegade wizards" in text(report)
    await t.press(t.bruno, proposal, "Confirm")
    assert "Wolves won" in text(report)
    assert "2 renegade wizards" in text(report)


async def test_one_that_waits_ends_when_its_battle_is_voided(pair):
    t = pair
    report = await t.battle(t.anna, t.bruno, result="won")
    await t.choose(t.anna, report, "Amend", winner=["Wolves won"])
    await t.void("battle", 1)
    assert "Nothing is open" in await t.ask(t.anna, "duel list")


async def test_an_amended_report_is_judged_again_with_the_same_dice(whole):
    t = whole
    crimes = {"ambush": True, "wiped_out": True, "authorities": True}
    report = await t.battle(t.anna, t.bruno, result="won", **crimes)
    await t.fill(t.anna, await t.behind(t.anna, report), "income", income="40")
    t.rig([3, 3], [1, 1])
    await t.press(t.bruno, report, "Report to the Watch")
    assert (t.warband("Reavers")["standing"], t.gold("Reavers")) == ("outlaw", [120])
    proposal = (await t.choose(t.anna, report, "Amend", **{"side-1": []})).response
    await t.press(t.bruno, proposal, "Confirm")
    assert (t.warband("Reavers")["standing"], t.gold("Reavers")) == ("clean", [140])
    assert "has judged" in private(await t.press(t.bruno, report, "Report to the Watch"))


async def test_an_amended_ambush_by_the_authorities_clears_their_victim(whole):
    t = whole
    await t.organise("decree", warband="Wolves", decree="deputise")
    report = await t.card(t.anna, "battle report", opponent=t.bruno)
    assert "ttacked the authorities" in text(report)
    await t.choose(t.anna, report, "Amend", **{"side-2": ["Laid an ambush"]})
    assert "ttacked the authorities" not in text(t.last("Confirm"))

"""What becomes of a hero who is killed, captured or sold. Ulf is 8, and Fang 9."""


async def test_a_dead_leader_is_succeeded_and_his_duel_is_called_off(fought):
    t = fought
    await t.press(t.bruno, await t.challenge(stake=10), "Sword")
    t.rig_aftermath(injury_8="11")
    await t.finish(t.bruno, await t.aftermath(t.bruno, "Ulf"))
    assert (t.hero("Ulf")["status"], t.hero("Fang")["leader"]) == ("dead", True)
    assert (t.warband("Reavers")["held"], t.gold("Reavers")) == (0, [100])


async def test_a_captive_is_ransomed_from_the_summary_and_a_void_takes_all_back(fought):
    t = fought
    t.rig_aftermath(injury_9="61")
    before = t.export()[0]["warbands"]
    await t.finish(t.bruno, await t.aftermath(t.bruno, "Fang"))
    had = t.gold()
    offer = (await t.fill(t.bruno, t.last("Every roll"), "captive-ransom", price="30")).response
    await t.press(t.anna, offer, t.labels(offer)[0])
    assert (t.gold(), t.hero("Fang")["status"]) == ([had[0] + 30, had[1] - 30], "active")
    await t.finish(t.anna, await t.aftermath(t.anna))
    await t.void("battle", 1)
    unplayed = {"scenarios": 0, "league": dict.fromkeys(before[0]["league"], 0)}
    assert t.export()[0]["warbands"] == [each | unplayed for each in before]


async def test_a_hero_sold_to_the_pits_fights_there(fought):
    t = fought
    t.rig_aftermath(injury_9="65")
    await t.finish(t.bruno, await t.aftermath(t.bruno, "Fang"))
    (had,) = t.gold("Wolves")
    await t.use(t.bruno, "hero pits", hero="Fang", result="won")
    assert (t.gold("Wolves"), t.hero("Fang")["advances_owed"]) == ([had + 50], 1)

"""An outlaw's aftermath: its dead are bounties, and its income is halved. Ulf is 8, and Fang 9."""

import pytest

from tests.postbattle.quiet_game import QUIET_SALE
from tests.tavern import text


@pytest.fixture
async def hunted(whole):
    await whole.organise("decree", warband="Wolves", decree="outlaw")
    whole.report = await whole.battle(whole.anna, whole.bruno, result="won")
    return whole


async def test_an_outlaws_dead_become_claims_and_leave_the_roster_once(hunted):
    t = hunted
    t.rig_aftermath(injury_9="11", injury_10="14")
    await t.finish(t.bruno, await t.aftermath(t.bruno, "Fang", "2 of Pack"))
    assert t.gold() == [100, 100 + 40 // 2]
    await t.choose(t.bruno, await t.roster(t.bruno), "hire", warrior=["More for Pack"])
    for _ in range(2):
        await t.press(t.anna, t.last("Confirm"), "Confirm")
    assert (t.gold("Reavers"), t.group("Pack")["count"]) == ([100 + 35 + 35], 4)


async def test_an_outlaw_captive_is_handed_in_or_ransomed_but_not_both(hunted):
    t = hunted
    t.rig_aftermath(injury_8="61", injury_9="61")
    await t.finish(t.bruno, await t.aftermath(t.bruno, "Ulf", "Fang"))
    await t.use(t.anna, "captive release", hero="Fang")
    await t.press(t.anna, t.last("Confirm"), "Confirm")
    assert [t.hero(name)["status"] for name in ("Ulf", "Fang")] == ["handed-in", "active"]
    assert t.gold("Reavers") == [100 + 70]


async def test_a_verdict_afterwards_halves_its_income(whole):
    t = whole
    crimes = {"ambush": True, "wiped_out": True, "authorities": True}
    report = await t.battle(t.anna, t.bruno, result="won", **crimes)
    t.rig_aftermath()
    await t.finish(t.anna, await t.aftermath(t.anna))
    t.rig([1, 1])
    await t.press(t.bruno, report, "Report to the Watch")
    assert t.gold("Reavers") == [100 + QUIET_SALE // 2]
    assert "132 gc" in text(t.last("Every roll"))


async def test_a_hero_struck_off_before_the_report_can_still_be_claimed(whole):
    t = whole
    await t.organise("decree", warband="Wolves", decree="outlaw")
    await t.use(t.bruno, "hero remove", hero="Fang", died=True)
    report = await t.battle(t.anna, t.bruno)
    claim = (await t.choose(t.anna, report, "claim", victim=["Fang"])).response
    await t.press(t.bruno, claim, "Confirm")
    assert t.gold("Reavers") == [135]
    later = await t.battle(t.anna, t.bruno)
    await t.choose(t.anna, later, "claim", victim=["A henchman"], henchman="Warhound", cost="15")
    assert "Pack" not in text(t.last("Confirm"))

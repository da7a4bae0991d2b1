"""No way round dice that the judge has thrown. Reavers' ids run from Orczy (1) to Bows (7)."""

import pytest

from bot.campaign.roster import trading
from tests.postbattle.game_night import ANNA
from tests.tavern import private, text

DAY = 86400


@pytest.fixture
async def fought(whole):
    whole.report = await whole.battle(whole.anna, whole.bruno, result="won")
    return whole


@pytest.fixture
async def doomed(fought):
    """anna has seen Orczy die, and has not pressed Finish."""
    fought.rig_aftermath(injury_1="11", succession_1="6")
    await fought.press(fought.anna, await fought.aftermath(fought.anna, "Orczy"), "Next")
    return fought


async def test_a_gamble_taken_in_a_correction_cannot_be_walked_away_from(fought):
    t = fought
    t.rig_aftermath(explore="1", then="1")
    await t.finish(t.anna, await t.aftermath(t.anna))
    page = (await t.press(t.anna, t.last("after-correct"), "after-correct")).response
    await t.press(t.anna, page, "Next")
    await t.pick(t.anna, page, "after-pick", "Send Dolf")
    await t.press(t.anna, page, "Next")
    await t.press(t.anna, t.last("after-correct"), "after-correct")
    await t.wait(DAY + 1)
    assert t.hero("Dolf")["status"] == "dead"


async def test_an_edit_in_between_does_not_erase_a_death(doomed):
    t = doomed
    await t.use(t.anna, "hero edit", hero="Dolf", xp=1)
    await t.finish(t.anna, await t.aftermath(t.anna))
    assert t.hero("Orczy")["status"] == "dead"


async def test_dice_set_aside_for_a_roster_written_by_hand_are_told(doomed):
    t = doomed
    await t.use(t.anna, "hero edit", hero="Dolf", xp=1)
    page = await t.aftermath(t.anna)
    await t.pick(t.anna, page, "after-pick", "All of it")
    await t.finish(t.anna, page)
    assert "1 1" in text(t.messages()[-1])


async def test_the_doomed_are_not_stripped_or_dismissed(doomed):
    t = doomed
    sale = await t.choose(t.anna, await t.roster(t.anna), "sell", **{"things-0": ["Orczy: Sword"]})
    assert "not finished" in t.shown(sale.response)
    assert "not finished" in private(await t.use(t.anna, "hero remove", hero="Orczy"))
    assert (t.gold("Reavers"), t.hero("Orczy")["status"]) == ([100], "active")


async def test_the_end_of_a_season_does_not_revive_him(doomed):
    t = doomed
    preview = (await t.organise("end-season")).response
    await t.press(t.olga, preview, t.labels(preview)[0])
    assert t.hero("Orczy")["status"] == "dead"


async def test_fewer_fallen_after_back_is_shown(fought):
    t = fought
    t.rig_aftermath(injury_6="511")
    page = await t.aftermath(t.anna, "3 of Pikes")
    await t.press(t.anna, page, "Next")
    await t.press(t.anna, page, "after-back")
    await t.pick(t.anna, page, "Who went out", "1 of Pikes")
    await t.finish(t.anna, page)
    assert "1 roll not used" in text(t.last("Every roll"))


async def test_a_correction_spares_a_recruit_who_joined_since(fought):
    t = fought
    t.rig_aftermath(injury_7="11")
    await t.finish(t.anna, await t.aftermath(t.anna))
    await t.choose(t.anna, await t.roster(t.anna), "hire", warrior=["More for Bows"])
    page = (await t.press(t.anna, t.last("after-correct"), "after-correct")).response
    await t.pick(t.anna, page, "Who went out", "2 of Bows")
    await t.finish(t.anna, page)
    assert t.group("Bows")["count"] == 1


async def test_a_paid_bounty_is_not_corrected_away(whole):
    t = whole
    await t.organise("decree", warband="Wolves", decree="outlaw")
    await t.battle(t.anna, t.bruno)
    t.rig_aftermath(injury_9="11")
    await t.finish(t.bruno, await t.aftermath(t.bruno, "Fang"))
    await t.press(t.anna, t.last("Confirm"), "Confirm")
    page = (await t.press(t.bruno, t.last("after-correct"), "after-correct")).response
    await t.pick(t.bruno, page, "Who went out")
    assert "is paid for Fang" in private(await t.finish(t.bruno, page))
    assert t.hero("Fang")["status"] == "dead"


async def test_an_amendment_goes_through_though_the_shards_are_sold(fought):
    t = fought
    t.rig_aftermath()
    page = await t.aftermath(t.anna)
    await t.press(t.anna, page, "Next")
    await t.pick(t.anna, page, "after-pick", "Sell none")
    await t.finish(t.anna, page)
    await t.battle(t.anna, t.bruno)
    await t.finish(t.anna, await t.aftermath(t.anna))
    proposal = (await t.choose(t.bruno, t.report, "Amend", winner=["Wolves"])).response
    await t.press(t.anna, proposal, "Confirm")
    assert (t.warband("Wolves")["league"]["won"], t.warband("Reavers")["shards"]) == (1, 0)


def test_a_reroll_stands_through_an_amendment_and_a_correction(night):
    night.do(ANNA, trading.buy, 1, ["Rabbit's foot"], 0)
    battle = night.battle()
    night.rig(explore="123455", then_reroll="6")
    row = night.aftermath(ANNA, "Re-roll a 2")
    assert row.result.report.dice == (1, 3, 4, 5, 5, 6)
    night.amend(battle, "Wolves")
    assert night.row(row.id).result.report.dice == (1, 3, 4, 5, 6)
    assert night.correct(ANNA, row, "Bert").result.report.dice == (1, 3, 4, 6)

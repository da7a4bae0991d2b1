"""Recruits who joined after the report, and warbands too large for one menu. Pikes are 6."""

from bot.campaign.postbattle import walking
from bot.campaign.roster import hiring
from tests.postbattle.game_night import ANNA
from tests.tavern import REAVERS, WOLVES


def hire_pikes(night, count):
    night.do(ANNA, hiring.hire, hiring.Hire(group_id=6, count=count, price=10))


def test_recruits_cost_what_they_would_have_after_the_aftermath(night):
    night.battle()
    hire_pikes(night, 3)
    report = night.aftermath(ANNA).result.report
    # Ten warriors sell 4 shards for 65 gc, and thirteen would for 60. Each point costs 2 gc.
    assert (report.sale, report.veteran_xp) == (65, 3)
    assert night.gold() == 100 - 30 + 65 - 3 * 2


def test_new_warriors_do_not_lower_the_price_of_its_wyrdstone(night):
    night.battle()
    night.do(ANNA, hiring.hire, hiring.Hire("Warrior", count=3))
    night.aftermath(ANNA)
    assert (night.gold(), night.warrior(11).hero.xp) == (100 - 75 + 65, 0)


def test_recruits_gain_nothing_from_a_group_whose_fighters_all_died(night):
    night.battle()
    hire_pikes(night, 1)
    night.rig(injury_6="1")
    report = night.aftermath(ANNA, "3 of Pikes").result.report
    assert (night.warrior(6).count, night.warrior(6).hero.xp, report.upkeep) == (1, 0, 0)


def test_recruits_cannot_fall_in_it(night):
    night.battle()
    hire_pikes(night, 1)
    question, _ = night.do(ANNA, walking.start, None).replay.page.asked[0]
    assert [label for label in question.options.values() if "Pikes" in label][-1] == "3 of Pikes"


async def test_the_fallen_of_a_large_warband_are_picked_from_every_part_of_the_list(empty):
    t = empty
    horde = "Horde (60 Warriors): M4 WS3 BS3 S3 T3 W1 I3 A1 Ld7"
    await t.bring(t.anna, *REAVERS[:6], horde, *REAVERS[6:])
    await t.bring(t.bruno, *WOLVES)
    await t.battle(t.anna, t.bruno)
    t.rig_aftermath(injury="1")
    page = await t.aftermath(t.anna)
    await t.pick(t.anna, page, "Who else", "30 of Horde", "More…")
    await t.pick(t.anna, page, "Who else", "1 of Bows")
    await t.finish(t.anna, page)
    assert (t.group("Horde")["count"], t.group("Bows")["count"]) == (30, 1)

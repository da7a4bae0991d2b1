"""A correction that is begun is listed, and the dice that it has thrown stand."""

import pytest

from bot.campaign.club import DAY, Refusal
from bot.campaign.postbattle import walking
from bot.campaign.tavern import home
from rules.injuries import Status
from tests.postbattle.game_night import ANNA


@pytest.fixture
def correcting(night):
    """Anna has added Axel (2) to the fallen, seen him die, and not pressed Finish."""
    night.battle()
    row = night.aftermath(ANNA)
    night.rig(injury_2="11")
    night.walk(ANNA, night.do(ANNA, walking.correct, row.id), "Axel")
    return night


def steps_at_home(night):
    chores = night.do(ANNA, home.home, keep=False).chores
    return [(chore.step.action, chore.step.keys) for chore in chores]


def test_it_is_on_the_home_card_until_it_is_finished(correcting):
    assert ("after-resume", (1,)) in steps_at_home(correcting)
    correcting.finish(ANNA, correcting.do(ANNA, walking.look, 1))
    assert ("after-resume", (1,)) not in steps_at_home(correcting)


def test_an_amendment_applies_and_leaves_it_open(correcting):
    correcting.amend(1, "Wolves")
    assert (correcting.warrior(1).hero.xp, correcting.warrior(2).status) == (21, Status.ACTIVE)
    assert ("after-resume", (1,)) in steps_at_home(correcting)
    correcting.now += DAY + 1
    assert (correcting.warrior(1).hero.xp, correcting.warrior(2).status) == (21, Status.DEAD)


def test_it_is_not_cancelled_or_left_for_the_next_aftermath(correcting):
    correcting.battle()
    for act in ((walking.cancel_correction, 1), (walking.start, 2), (walking.start_advances,)):
        refusal = correcting.attempt(ANNA, *act)
        assert isinstance(refusal, Refusal)
        assert [step.action for step in refusal.steps] == ["after-resume"]


def test_one_with_no_new_dice_is_cancelled_or_gives_way(night):
    night.battle()
    night.battle()
    row = night.aftermath(ANNA, battle=1)
    for leave in ((walking.cancel_correction, row.id), (walking.start, 2)):
        night.walk(ANNA, night.do(ANNA, walking.correct, row.id), "Orczy put 1 out")
        assert ("after-resume", (1,)) in steps_at_home(night)
        night.do(ANNA, *leave)
        assert ("after-resume", (1,)) not in steps_at_home(night)
        assert (night.row(1).answers, night.warrior(1).hero.xp) == (row.answers, 22)


def test_dice_typed_for_it_stand_as_the_judges_do(night):
    night.battle()
    row = night.aftermath(ANNA)
    night.do(ANNA, walking.correct, row.id)
    walk = night.do(ANNA, walking.use_table_dice, row.id, True)
    walk = night.walk(ANNA, walk, "Axel", until="dice")
    night.do(ANNA, walking.throw, row.id, walk.stamp, (1, 1))
    night.now += DAY + 1
    assert night.warrior(2).status is Status.DEAD


async def test_one_that_cannot_be_applied_is_changed_if_it_has_new_dice(whole):
    t = whole
    t.rig_aftermath(injury_2="61")
    await t.battle(t.anna, t.bruno)
    await t.finish(t.anna, await t.aftermath(t.anna, "Axel"))
    await t.use(t.bruno, "captive sell", hero="Axel")
    refusal = await correct_the_fallen(t, t.anna, "Bert")
    page = (await t.press(t.anna, refusal, "Change my answers")).response
    await t.pick(t.anna, page, "Who went out", "Axel", "Bert")
    await t.finish(t.anna, page)
    assert "after-resume" not in t.actions((await t.use(t.anna, "goat")).response)
    assert t.hero("Axel")["status"] == "sold"


async def test_one_that_cannot_be_applied_is_cancelled_if_it_has_none(whole):
    t = whole
    t.rig_aftermath(injury_10="1")
    await t.organise("decree", warband="Wolves", decree="outlaw")
    await t.battle(t.anna, t.bruno)
    await t.finish(t.bruno, await t.aftermath(t.bruno, "1 of Pack"))
    await t.press(t.anna, t.last("Confirm"), "Confirm")
    await t.press(t.bruno, await correct_the_fallen(t, t.bruno), "Cancel the correction")
    assert "after-resume" not in t.actions((await t.use(t.bruno, "goat")).response)
    assert t.group("Pack")["count"] == 3


async def correct_the_fallen(t, player, *fell):
    """Returns the answer to Finish."""
    page = (await t.press(player, t.last("after-correct"), "after-correct")).response
    await t.pick(player, page, "Who went out", *fell)
    return (await t.finish(player, page)).response

"""What helps in exploring is settled when the exploration dice are thrown."""

import pytest

from bot.campaign.postbattle import walking
from bot.campaign.postbattle.holds import Held
from bot.campaign.roster import edits, heroes, hiring, trading
from tests.postbattle.game_night import ANNA
from tests.tavern import PLAIN, REAVERS

FOOT = "Rabbit's foot"


def move_the_foot(club, to):
    foot = next(each for each in trading.holdings(club).belongings if each.name == FOOT)
    return trading.move(club, [foot.id], to)


@pytest.mark.parametrize(
    "act",
    [
        (trading.buy, 2, [FOOT], 10),
        (trading.buy, 2, ["Tarot cards"], 10),
        (trading.buy, 0, ["Mordheim map"], 10),
        (trading.restate_treasure, 0, "Mordheim map (accurate)"),
        (heroes.edit, "Axel", heroes.Edit(add="Wyrdstone Hunter")),
        (heroes.add, None, None, f"Odo (Champion): {PLAIN}, Mordheim map (master)"),
        (move_the_foot, 2),
    ],
    ids=lambda act: act[0].__name__,
)
def test_none_is_gained_until_finish(night, act):
    night.do(ANNA, trading.buy, 0, [FOOT], 10)
    night.battle()
    walk = night.begin(ANNA)
    refusal = night.attempt(ANNA, *act)
    assert isinstance(refusal, Held)
    assert [(step.action, step.keys) for step in refusal.steps] == [("after-resume", (1,))]
    night.finish(ANNA, walk)
    night.do(ANNA, *act)


def test_none_is_imported(night):
    night.battle()
    night.begin(ANNA)
    with pytest.raises(Held):
        night.bring(ANNA, REAVERS[0], f"{REAVERS[1]}, {FOOT}", *REAVERS[2:])


@pytest.mark.parametrize(
    "act",
    [(move_the_foot, 0), (hiring.dismiss, 2), (heroes.remove, "Axel", False), (edits.undo, 1)],
    ids=lambda act: act[0].__name__,
)
def test_a_bad_reroll_is_not_escaped_by_losing_its_aid(night, act):
    night.battle()
    night.do(ANNA, trading.buy, 2, [FOOT], 10)
    night.rig(then_reroll="1")
    walk = night.begin(ANNA, "Re-roll a 6")
    assert isinstance(night.attempt(ANNA, *act), Held)
    assert night.finish(ANNA, walk).result.report.dice == (1, 1, 2, 3, 4, 5)


def test_one_can_still_be_written_in_before_the_dice(night):
    night.battle()
    walk = night.do(ANNA, walking.start, None)
    night.do(ANNA, trading.buy, 2, [FOOT], 10)
    night.rig(then_reroll="6")
    assert night.finish(ANNA, walk).result.report.dice == (2, 3, 4, 5, 6, 6)


def test_rerolls_that_were_picked_go_with_an_aid_that_is_corrected_away(night):
    night.do(ANNA, trading.buy, 1, [FOOT], 10)
    night.do(ANNA, trading.buy, 2, [FOOT], 10)
    night.battle()
    night.rig(explore="123456", then_reroll="6")
    row = night.aftermath(ANNA, "Re-roll a 1", "Re-roll a 2")
    assert row.result.report.dice == (3, 4, 5, 6, 6, 6)
    assert night.correct(ANNA, row, "Axel").result.used["then reroll"] == 1

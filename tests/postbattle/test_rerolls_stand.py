"""An exploration die that was re-rolled stays re-rolled when the aftermath is worked out again."""

import pytest

from tests.postbattle.game_night import ANNA, BRUNO
from tests.tavern import REAVERS


@pytest.fixture
def hunters(night):
    """Orczy may re-roll a die. The judge throws 1 2 3 4 6 and then 6, and re-rolls to a 5."""
    night.bring(ANNA, REAVERS[0], f"{REAVERS[1]}, Wyrdstone Hunter", *REAVERS[2:])
    night.rig(explore="123466", then_reroll="5")
    return night


def explore(night):
    """Re-roll the 2, which is not the suggestion. Any die that is thrown after that is a 2."""
    row = night.aftermath(ANNA, "Re-roll a 2")
    night.rig(explore="2", then="2")
    return row


def dice_and_gold(night):
    return night.row(1).result.report.dice, night.gold()


def test_when_the_win_is_amended_away_and_back_twice(hunters):
    battle = hunters.battle()
    explore(hunters)
    won = dice_and_gold(hunters)
    for _ in range(2):
        hunters.amend(battle, "Wolves")
        assert dice_and_gold(hunters) == ((1, 3, 4, 5, 6), 165)
        hunters.amend(battle, "Reavers")
        assert dice_and_gold(hunters) == won
    assert won[0] == (1, 3, 4, 5, 6, 6)
    assert len(hunters.row(1).result.remarks) == 1


def test_when_an_amendment_adds_the_winners_die(hunters):
    battle = hunters.battle(winner=BRUNO, loser=ANNA)
    explore(hunters)
    hunters.amend(battle, "Reavers")
    assert dice_and_gold(hunters) == ((1, 2, 3, 4, 5, 6), 165)


def test_when_a_correction_takes_a_heros_die(hunters):
    hunters.battle()
    hunters.correct(ANNA, explore(hunters), "Dolf")
    assert dice_and_gold(hunters) == ((1, 3, 4, 5, 6), 165)

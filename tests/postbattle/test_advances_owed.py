"""Advances owed are the boxes crossed, less the advances taken, in whatever order things happen.

Orczy (1) begins on 20 XP, and his next boxes are 24 and 28. Curt (4) begins on 0, with 2 and 4.
"""

from bot.campaign.organising import organiser
from bot.campaign.roster import heroes
from bot.store.records import Kind
from tests.bot.campaign.office import ORGANISER
from tests.postbattle.game_night import ANNA


def give_xp(night, hero, amount):
    night.do(ORGANISER, organiser.adjust_xp, "Reavers", hero, amount, "a prize")


def xp_and_owed(night, warrior_id):
    warrior = night.warrior(warrior_id)
    return warrior.hero.xp, warrior.advances_owed


def test_a_void_takes_back_the_box_that_later_experience_no_longer_reaches(night):
    night.battle()
    night.aftermath(ANNA)
    give_xp(night, "Curt", 1)
    assert xp_and_owed(night, 4) == (2, 1)
    night.void(Kind.AFTERMATH, 1)
    assert xp_and_owed(night, 4) == (1, 0)


def test_a_void_leaves_the_box_that_later_experience_still_reaches(night):
    night.battle()
    night.rig(advance="34")
    night.aftermath(ANNA, "Orczy put 2")
    give_xp(night, "Orczy", 1)
    give_xp(night, "Orczy", 3)
    assert xp_and_owed(night, 1) == (28, 2)
    night.void(Kind.AFTERMATH, 1)
    assert xp_and_owed(night, 1) == (24, 1)


def test_experience_that_is_taken_away_takes_its_advance(night):
    give_xp(night, "Curt", 4)
    give_xp(night, "Curt", -1)
    assert xp_and_owed(night, 4) == (3, 1)
    night.do(ANNA, heroes.edit, "Curt", heroes.Edit(xp=1))
    assert xp_and_owed(night, 4) == (1, 0)


def test_an_amendment_that_carries_later_experience_over_a_box_owes_it(night):
    battle = night.battle(winner=2, loser=ANNA)
    night.aftermath(ANNA)
    give_xp(night, "Orczy", 2)
    night.amend(battle, "Reavers")
    assert xp_and_owed(night, 1) == (24, 1)


def test_an_amendment_that_drops_it_below_a_box_no_longer_owes_it(night):
    battle = night.battle()
    night.aftermath(ANNA)
    give_xp(night, "Orczy", 2)
    night.amend(battle, "Wolves")
    assert xp_and_owed(night, 1) == (23, 0)

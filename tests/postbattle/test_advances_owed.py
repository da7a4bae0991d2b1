"""Advances owed are the boxes crossed, less the advances taken, in whatever order things happen.

Orczy (1) begins on 20 XP, and his next boxes are 24 and 28. Curt (4) begins on 0, with 2 and 4.
"""

from bot.campaign.organising import organiser
from bot.campaign.postbattle import walking
from bot.campaign.roster import heroes
from bot.store.records import Kind
from tests.bot.campaign.office import ORGANISER
from tests.postbattle.game_night import ANNA
from tests.tavern import REAVERS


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
    night.aftermath(ANNA, "Orczy put 2 out")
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


def take_advances(night, *wishes):
    walk = night.do(ANNA, walking.start_advances)
    night.finish(ANNA, night.do(ANNA, walking.use_table_dice, walk.row.id, False), *wishes)


def test_an_amendment_applies_though_its_advance_was_left_owed_and_taken_since(night):
    battle = night.battle()
    night.rig(advance="34")
    night.aftermath(ANNA, "Orczy put 2 out")
    take_advances(night, "Orczy: +1 Weapon")
    night.amend(battle, "Wolves")
    assert (xp_and_owed(night, 1), night.warrior(1).hero.profile.WS) == ((23, -1), 5)
    assert night.warrior(1).advance_dice == ()
    give_xp(night, "Orczy", 1)
    assert xp_and_owed(night, 1) == (24, 0)


def test_an_advance_that_later_experience_still_earns_is_not_lost(night):
    battle = night.battle()
    night.aftermath(ANNA, "Orczy put 2 out")
    give_xp(night, "Orczy", 1)
    night.amend(battle, "Wolves")
    assert (xp_and_owed(night, 1), night.warrior(1).hero.profile.Ld) == ((24, 0), 9)


def test_one_that_later_experience_has_given_him_already_is_not_doubled(night):
    night.battle()
    row = night.aftermath(ANNA)
    give_xp(night, "Curt", 1)
    take_advances(night)
    thrown = night.correct(ANNA, row, "Curt put 1 out").throws
    assert (xp_and_owed(night, 4), night.warrior(4).hero.profile.Ld) == ((3, 0), 7)
    assert thrown == row.throws


def test_a_roster_owes_at_most_a_tracks_worth_and_sixty_are_taken_at_a_time(night):
    heroes_lines = [f"{line}, Advances owed 999" for line in REAVERS[1:6]]
    night.bring(ANNA, REAVERS[0], *heroes_lines, *REAVERS[6:])
    assert [night.warrior(id).advances_owed for id in range(1, 6)] == [21] * 5
    night.rig(advance="66")
    take_advances(night)
    assert len(night.row(1).throws) == 60
    assert "Take the rest afterwards" in night.row(1).result.report.rose[0]

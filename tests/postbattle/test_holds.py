"""A warrior is held from his first die until Finish."""

import pytest

from bot.campaign.club import DAY, HOUR, Refusal
from bot.campaign.duelling import challenges, duels
from bot.campaign.duelling.challenges import Challenge
from bot.campaign.events import agreement
from bot.campaign.organising import organiser
from bot.campaign.outlaws import bounties, trials
from bot.campaign.postbattle import walking
from bot.campaign.postbattle.holds import Held
from bot.campaign.roster import edits, heroes, hiring, trading, warbands
from bot.store.duelling import DuelState
from bot.store.records import Kind
from rules.injuries import Status
from rules.terms import Weapon
from rules.watch import Standing
from tests.bot.campaign.office import ORGANISER
from tests.postbattle.game_night import ANNA, BRUNO
from tests.tavern import REAVERS


def see_orczy_die(night):
    night.battle()
    night.rig(injury_1="11", injury_6="1")
    return night.begin(ANNA, "Orczy", "1 of Pikes")


def move_orczys_sword(club):
    sword = next(each for each in trading.holdings(club).belongings if each.owner_id == 1)
    return trading.move(club, [sword.id], 2)


@pytest.mark.parametrize(
    "act",
    [
        (challenges.challenge, Challenge(BRUNO)),
        (heroes.edit, "Orczy", heroes.Edit(add="Hard to Kill")),
        (heroes.remove, "Orczy", False),
        (trading.buy, 1, ["Shield"]),
        (move_orczys_sword,),
        (hiring.dismiss, 6, 1),
        (hiring.hire, hiring.Hire(group_id=6)),
    ],
    ids=lambda act: act[0].__name__,
)
def test_an_act_on_him_is_refused_with_the_way_to_finish(night, act):
    walk = see_orczy_die(night)
    refusal = night.attempt(ANNA, *act)
    assert isinstance(refusal, Held)
    assert [(step.action, step.keys) for step in refusal.steps] == [("after-resume", (1,))]
    night.finish(ANNA, walk)
    assert night.warrior(1).status is Status.DEAD


@pytest.mark.parametrize(
    "act",
    [
        (organiser.adjust_xp, "Reavers", "Orczy", 1, "a prize"),
        (organiser.edit_hero, "Reavers", "Orczy", heroes.Edit(add="Hard to Kill"), "a prize"),
    ],
    ids=lambda act: act[0].__name__,
)
def test_an_organiser_is_told_who_can_finish_it(night, act):
    see_orczy_die(night)
    with pytest.raises(Held, match="/organiser act"):
        night.do(ORGANISER, *act)


def test_he_accepts_no_challenge(night):
    see_orczy_die(night)
    card = night.do(BRUNO, challenges.challenge, Challenge(ANNA))
    revision = night.books(lambda books: books.duels.get(card.ref)).revision
    assert isinstance(night.attempt(ANNA, duels.accept, card.ref, revision, Weapon.SWORD), Held)


def test_he_fights_no_trial_and_pays_no_bounty(night):
    night.do(ORGANISER, organiser.configure, {"way_back": True}, "a way back", "why not")
    night.do(ORGANISER, organiser.set_standing, "Reavers", Standing.OUTLAW, "arson")
    see_orczy_die(night)
    assert isinstance(night.attempt(ANNA, trials.demand), Held)
    claim = night.do(BRUNO, bounties.claim, 1, 1, 1, "", None, False)
    assert isinstance(night.attempt(ANNA, agreement.confirm, Kind.BOUNTY, claim.ref, 1), Held)


def test_an_import_does_not_change_the_number_of_a_group(night):
    see_orczy_die(night)
    with pytest.raises(Held):
        night.bring(ANNA, *(line.replace("(3 Warriors)", "(2 Warriors)") for line in REAVERS))


def test_his_warband_does_not_retire(night):
    see_orczy_die(night)
    with pytest.raises(Refusal):
        night.do(ANNA, warbands.retire, 1)


def test_he_cannot_be_left_out_of_an_import(night):
    see_orczy_die(night)
    with pytest.raises(Held):
        night.bring(ANNA, REAVERS[0], *REAVERS[2:])


def test_undo_does_not_reach_him(night):
    night.battle()
    night.do(ANNA, trading.buy, 1, ["Shield"])
    night.rig(injury_1="11")
    night.begin(ANNA, "Orczy")
    assert isinstance(night.attempt(ANNA, edits.undo, 1), Held)


def test_the_others_are_free_and_another_game_still_counts(night):
    walk = see_orczy_die(night)
    night.do(ANNA, trading.buy, 2, ["Shield"])
    night.battle()
    night.finish(ANNA, walk)
    assert night.warrior(2).hero.items == ("Shield",)


def test_one_who_went_down_the_pit_is_held(night):
    night.battle()
    night.rig(explore="1", then="1")
    night.begin(ANNA, "Send Dolf")
    assert isinstance(night.attempt(ANNA, hiring.dismiss, 5), Held)


def test_a_duel_that_was_accepted_before_waits_for_finish(night, caplog):
    card = night.do(ANNA, challenges.challenge, Challenge(BRUNO))
    revision = night.books(lambda books: books.duels.get(card.ref)).revision
    night.do(BRUNO, duels.accept, card.ref, revision, Weapon.SWORD)
    walk = see_orczy_die(night)
    night.now += HOUR
    assert night.books(lambda books: books.duels.get(1)).state is DuelState.BETTING
    night.finish(ANNA, walk)
    assert night.books(lambda books: books.duels.open()) == []
    assert (night.warrior(8).status, night.warrior(8).hero.xp) == (Status.ACTIVE, 20)
    assert not caplog.records


def test_a_correction_holds_only_those_it_has_thrown_for_and_only_for_a_day(night):
    night.battle()
    row = night.aftermath(ANNA, "Bert")
    night.rig(injury_2="11")
    night.walk(ANNA, night.do(ANNA, walking.correct, row.id), "Axel", "Bert")
    assert isinstance(night.attempt(ANNA, hiring.dismiss, 2), Held)
    night.do(ANNA, trading.buy, 3, ["Shield"])
    night.now += DAY + 1
    assert night.warrior(2).status is Status.DEAD

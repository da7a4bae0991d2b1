"""A find that an amendment, a correction or a void takes back has been moved or sold since."""

import pytest

from bot.campaign.club import Refusal
from bot.campaign.postbattle import walking
from bot.campaign.roster import edits, trading
from bot.store.records import Kind
from tests.postbattle.game_night import ANNA

FLAIL = "Flail"


@pytest.fixture
def found(night):
    """The winner's last die makes three 2s: a Smithy, with a flail in it."""
    night.battle()
    night.rig(explore="221352", then="3")
    night.aftermath(ANNA)
    assert night.warband_row("Reavers").stash == (FLAIL,)
    return night


def the_flail(night):
    belongings = night.do(ANNA, trading.holdings, keep=False).belongings
    return [each.id for each in belongings if each.name == FLAIL]


def amend(night):
    night.amend(1, "Wolves")


def void_the_aftermath(night):
    night.void(Kind.AFTERMATH, 1)


def void_the_battle(night):
    night.void(Kind.BATTLE, 1)


def correct(night):
    night.correct(ANNA, night.row(1), "Bert")


def amend_and_void(night):
    amend(night)
    void_the_aftermath(night)


WAYS = [amend, void_the_aftermath, void_the_battle, correct, amend_and_void]


@pytest.mark.parametrize("take_back", WAYS)
def test_it_is_taken_from_the_hero_who_has_it(found, take_back):
    found.do(ANNA, trading.move, the_flail(found), 2)
    take_back(found)
    assert the_flail(found) == []
    assert isinstance(found.attempt(ANNA, edits.undo, 1), Refusal)


@pytest.mark.parametrize("take_back", WAYS)
def test_what_it_was_sold_for_is_paid_back(found, take_back):
    found.do(ANNA, trading.sell, the_flail(found), 31)
    take_back(found)
    aftermath = found.row(1)
    income = aftermath.result.report.income if aftermath.state.stands else 0
    assert found.gold() == 100 + income
    assert isinstance(found.attempt(ANNA, edits.undo, 1), Refusal)


def test_the_summary_and_the_voids_preview_say_so(found):
    found.do(ANNA, trading.sell, the_flail(found))
    amend(found)
    said = f"{FLAIL} was sold, so Reavers pays back 7 gc."
    assert said in found.row(1).result.remarks[-1]
    assert said in found.void(Kind.AFTERMATH, 1)


def test_another_of_its_kind_that_was_bought_is_left_alone(found):
    found.do(ANNA, trading.buy, 3, [FLAIL], 50)
    void_the_aftermath(found)
    assert (found.warband_row("Reavers").stash, found.warrior(3).hero.items) == ((), (FLAIL,))


def test_wyrdstone_that_a_later_aftermath_sold_is_paid_back_at_that_price(night):
    night.battle()
    night.aftermath(ANNA, "Sell none")
    night.battle()
    sold = night.aftermath(ANNA).result.report
    assert (sold.shards_sold, sold.sale) == (8, 120)
    night.amend(1, "Wolves")
    assert night.gold() == 100 + 120 - 15


def test_the_last_aftermath_is_the_one_finished_last(night):
    night.battle()
    night.battle()
    night.do(ANNA, walking.start, 1)
    second = night.aftermath(ANNA, "Sell none", battle=2)
    first = night.aftermath(ANNA, battle=1)
    assert (first.id, first.result.report.shards_sold) == (1, 8)
    with pytest.raises(Refusal, match="aftermath 1"):
        night.void(Kind.AFTERMATH, second.id)
    assert isinstance(night.attempt(ANNA, walking.correct, second.id), Refusal)
    night.correct(ANNA, first)
    night.void(Kind.AFTERMATH, first.id)
    night.void(Kind.AFTERMATH, second.id)
    assert (night.gold(), night.warband_row("Reavers").shards) == (100, 0)


def the_lad_dies_instead(night):
    night.correct(ANNA, night.row(2), "3 of Pikes")


@pytest.mark.parametrize(
    "take_back", [lambda night: night.void(Kind.AFTERMATH, 2), the_lad_dies_instead]
)
def test_a_promotion_that_is_taken_back_neither_loses_nor_makes_gear(night, take_back):
    night.battle()
    night.rig()
    night.aftermath(ANNA)
    night.battle()
    night.rig(**{"advance 6 1.1": "66", "injury 6": "1"})
    night.aftermath(ANNA)
    (lad_id,) = night.row(2).result.joined.values()
    night.do(ANNA, trading.buy, lad_id, ["Helmet"])
    belongings = night.do(ANNA, trading.holdings, keep=False).belongings
    his_sword = [each.id for each in belongings if (each.owner_id, each.name) == (lad_id, "Sword")]
    night.do(ANNA, trading.move, his_sword, 0)

    take_back(night)

    assert not night.warrior(lad_id).enlisted
    assert night.warband_row("Reavers").stash == ("Helmet",)


def test_what_a_promoted_henchman_sold_is_paid_back_with_his_promotion(night):
    night.battle()
    night.aftermath(ANNA)
    before = night.gold()
    night.battle()
    night.rig(**{"advance 6 1.1": "66"})
    (lad_id,) = night.aftermath(ANNA).result.joined.values()
    belongings = night.do(ANNA, trading.holdings, keep=False).belongings
    night.do(ANNA, trading.sell, [each.id for each in belongings if each.owner_id == lad_id], 5)
    night.void(Kind.AFTERMATH, 2)
    assert night.gold() == before

"""The questions and rewards of a battle's scenario. Reavers (ids 1 to 7) beat Wolves (8 to 10)."""

import pytest

from bot.campaign.events import agreement
from bot.campaign.games import amendments, battle_view, reports
from bot.campaign.games.reports import Told
from bot.campaign.postbattle import walking
from bot.store.games import Particulars
from bot.store.records import Kind
from tests.postbattle.game_night import ANNA, BRUNO
from tests.postbattle.test_table_dice import at_the_table
from tests.tavern import text

KEEP = "Sell none"
EXPLORED = 4  # the shards that the winner's dull dice find


def play(night, scenario, won=True):
    def report(club):
        return reports.report(club, [Told(None, won=won), Told(BRUNO)], scenario=scenario)

    night.do(BRUNO, agreement.confirm, Kind.BATTLE, night.do(ANNA, report).ref, 1)


def xp(night, *ids):
    return [night.warrior(id).hero.xp for id in ids]


def prompts(night, player, page):
    walk = night.begin(player, until=page)
    return {question.prompt: answer for question, answer in walk.replay.page.asked}


@pytest.mark.parametrize("scenario", ["Skirmish", "occupy", "Surprise Attack"])
def test_one_with_no_rewards_asks_nothing(night, scenario):
    play(night, scenario)
    assert night.begin(ANNA).replay.turned == ["fell"]


@pytest.mark.parametrize(
    ("scenario", "answers", "shards", "orczy_axel_and_pikes"),
    [
        ("Defend the Find", ["2 inside"], 2, [22, 9, 1]),
        ("Defend the Find", ["3 or more"], 3, [22, 9, 1]),
        ("Wyrdstone Hunt", ["Axel carried 2", "Pikes carried 2"], 4, [22, 11, 2]),
        ("Street Fight", ["Axel was first"], 0, [22, 10, 1]),
    ],
)
def test_each_gives_its_own(night, scenario, answers, shards, orczy_axel_and_pikes):
    play(night, scenario)
    night.aftermath(ANNA, KEEP, *answers)
    assert night.warband_row("Reavers").shards == EXPLORED + shards
    assert xp(night, 1, 2, 6) == orczy_axel_and_pikes


def test_a_henchman_who_breaks_through_earns_it_for_his_group(night):
    play(night, "Breakthrough")
    night.finish(ANNA, night.begin(ANNA, until="scenario"), "Axel", "Pikes")
    assert xp(night, 1, 2, 6) == [22, 10, 2]


def test_a_deed_of_one_hero_is_not_asked_of_the_other_side_once_it_is_claimed(night):
    play(night, "Street Fight")
    night.aftermath(BRUNO, "Fang was first")
    assert night.begin(ANNA).replay.turned == ["fell"]


def test_in_a_chance_encounter_the_second_player_has_nothing_to_enter(night):
    play(night, "Chance Encounter")
    facts = ("You began with 3", "Wolves began with 2", "1 hero of Wolves put out")
    annas = night.aftermath(ANNA, "Bert", *facts)
    assert annas.result.report.spoils == ["3 wyrdstone"]  # 3, less 1 lost, and 1 taken
    assert list(prompts(night, BRUNO, "scenario").values()) == [("2",), ("3",), ("1",)]
    night.do(BRUNO, walking.back, 2)
    assert night.aftermath(BRUNO, "Fang").result.report.spoils == ["2 wyrdstone"]


def rig_the_chest(night):
    night.rig(chest_1="123", chest_2="5435", chest_3="3", chest_4="6")


CHEST = ("Light armour", "Sword", *["Gem (worth 10 gc)"] * 3)


def test_the_winner_of_hidden_treasure_opens_the_chest(night):
    play(night, "Hidden Treasure")
    rig_the_chest(night)
    night.aftermath(ANNA, KEEP)
    night.aftermath(BRUNO, KEEP, "Fang found")
    reavers, wolves = map(night.warband_row, ("Reavers", "Wolves"))
    assert (night.gold(), reavers.shards, reavers.stash) == (106, EXPLORED + 2, CHEST)
    assert (night.gold("Wolves"), wolves.stash, xp(night, 9)) == (100, (), [11])
    night.void(Kind.BATTLE, 1)
    assert (night.gold(), night.warband_row("Reavers").stash, xp(night, 9)) == (100, (), [8])


def test_an_amended_winner_gets_the_chest(night):
    play(night, "Hidden Treasure")
    rig_the_chest(night)
    for player in (ANNA, BRUNO):
        night.aftermath(player, KEEP)
    night.amend(1, "Wolves")
    assert [night.warband_row(name).stash for name in ("Reavers", "Wolves")] == [(), CHEST]
    assert (night.gold(), night.gold("Wolves")) == (100, 106)


def test_with_no_winner_only_one_side_can_have_the_chest(night):
    play(night, "Hidden Treasure", won=False)
    rig_the_chest(night)
    night.aftermath(BRUNO, "We carried")
    assert night.warband_row("Wolves").stash == CHEST
    assert list(prompts(night, ANNA, "scenario")) == ["Which hero found the chest?"]


def test_an_amended_scenario_takes_back_the_old_ones_rewards(night):
    play(night, "Wyrdstone Hunt")
    rig_the_chest(night)
    night.aftermath(ANNA, KEEP, "Axel carried 1")
    card = night.do(ANNA, amendments.propose, 1, 1, {}, Particulars(scenario="Hidden Treasure"))
    night.do(BRUNO, agreement.confirm, Kind.AMENDMENT, card.ref, 1)
    reavers = night.warband_row("Reavers")
    assert (xp(night, 2), reavers.shards, reavers.stash) == ([9], EXPLORED + 2, CHEST)
    night.correct(ANNA, night.row(1), "Axel found")
    assert xp(night, 2) == [11]


def test_one_that_the_report_left_out_is_named_by_the_first_player_for_both(night):
    night.battle()
    night.aftermath(ANNA, "Defend the Find")
    assert night.aftermath(BRUNO, "2 inside").result.report.spoils == ["2 wyrdstone"]


async def test_any_other_scenario_asks_once_whether_it_gave_rewards(whole):
    t = whole
    t.rig_aftermath()
    await t.battle(t.anna, t.bruno, result="won", scenario="The Lost Prince")
    page = await t.aftermath(t.anna)
    await t.press(t.anna, page, "Next")
    assert "Did this scenario give you" in t.shown(page)
    await t.choose(t.anna, page, "after-extras", xp=["Axel: +1"], gold="20")
    await t.press(t.anna, page, "Finish")
    assert (t.gold("Reavers"), t.hero("Axel")["xp"]) == ([185], 10)
    assert "(The Lost Prince)" in text(t.last("Every roll"))

    page = await t.aftermath(t.bruno)
    await t.choose(t.bruno, page, "after-extras", gold="5")
    await t.press(t.bruno, page, "Next")
    await t.press(t.bruno, page, "Finish")
    assert t.gold("Wolves") == [145]
    assert "Lost to Reavers" in text(t.last("Every roll"))


async def test_the_chest_shares_the_explorations_form(whole):
    t = whole
    await t.battle(t.anna, t.bruno, result="won", scenario="Hidden Treasure")
    anna = await at_the_table(t)
    await anna.press("Next")
    await anna.press("Next")
    await anna.type("1 2 3", "5 4 3 5 3 6", "1 2 3 4 5 6")
    await anna.finish()
    assert (anna.forms, t.warband("Reavers")["stash"]) == (1, sorted(CHEST))


def on_the_battles_card(night):
    return night.do(ANNA, battle_view.battle, 1).scenario


def test_the_battle_shows_a_scenario_that_only_its_aftermaths_name(night):
    play(night, "")
    row = night.aftermath(ANNA, "Skirmish")
    assert on_the_battles_card(night) == "Skirmish"
    night.correct(ANNA, row, "Occupy")
    assert on_the_battles_card(night) == "Occupy"
    night.aftermath(BRUNO, "Skirmish")
    assert on_the_battles_card(night) == ""
    night.void(Kind.AFTERMATH, row.id)
    assert on_the_battles_card(night) == "Skirmish"

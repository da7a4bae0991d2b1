"""The whole sequence, in the rulebook's order."""

from copy import copy
from dataclasses import replace

from rules.lists import Step
from rules.postbattle import _supplies, casualties, experience, exploration, income, scenarios
from rules.postbattle.advances import Advances
from rules.postbattle.band import Band, Game, Report
from rules.postbattle.finds import Scene
from rules.postbattle.places import PLACES
from rules.postbattle.player import Player, pick

FIRST_PAGE = "fell"
# What the player may volunteer that the scenario gave him.
EXTRA_SHARDS = "extra shards"
EXTRA_GOLD = "extra gold"
EXTRA_LOOT = "extra loot"


def begin(band: Band, game: Game) -> Report:
    """An empty report on a copy of the warband, for `play` to fill in as far as it gets."""
    members = [copy(member) for member in band.members]
    return Report(replace(band, members=members), won=game.won, advances_begun={})


def play(player: Player, report: Report, game: Game) -> None:
    """Run every step, filling in the report and changing its warband.

    With no foes there was no battle, and only advances are taken. The last questions are left
    open, for the page that shows the finished report.
    """
    band = report.band
    advances = Advances(player, report, game)
    if not game.foes:
        advances.take_all(page="")
        advances.take_those_that_stand(page="standing")
        return

    report.remind(band.living(), Step.INJURIES, Step.EXPERIENCE, Step.EXPLORATION)
    dog_owners = casualties.ask_who_fell(player, band)
    kills = experience.ask_kills(player, band)
    if not band.is_old:
        report.scenario = scenarios.ask_which(player, game)
    _supplies.ask_what_was_used(player, report)
    player.turn_page(FIRST_PAGE, "After the battle")
    rewards = scenarios.ask_rewards(player, report, game)
    if _may_be_an_unnamed_ally(band, game):
        options = {"no": "We did not win", "yes": "We shared the win, as allies"}
        report.won = pick(player, "allies", "Did you share the win?", options) == "yes"
    casualties.ask_who_felled_them(player, band, game)
    player.turn_page("by whom", "Allies and enemies")

    # Found before the injuries, which may give the warband another leader.
    led = band.leader_among([member for member in band.living() if member.fought])
    casualties.roll_injuries(player, report, game, dog_owners)
    experience.award(player, report, game, kills, led, rewards.xp)
    advances.take_all(page="advances")

    scenarios.take_treasure(player, report, game, rewards)
    _take_the_scenarios_loot(player, report)
    exploration.explore(player, report)
    if found := exploration.multiple(report.dice):
        place = PLACES[found]
        report.place = place.name
        place.find(Scene(player, report, game))
        # A find can kill the leader, or give experience.
        casualties.succeed(player, report)
        advances.take_all(page="more advances")

    advances.take_those_that_stand(page="standing")

    report.remind(band.living(), Step.INCOME)
    income.sell(player, report)
    income.pay_upkeep(player, report, game)


def _may_be_an_unnamed_ally(band: Band, game: Game) -> bool:
    """A report names two allies at most, and under the old rules it named none."""
    if game.won or len(game.foes) < 2:
        return False
    winners = len([foe for foe in game.foes if foe.won])
    result_is_stated = winners > 0 or game.drawn
    return band.is_old or not result_is_stated or 1 < winners < len(game.foes)


def _take_the_scenarios_loot(player: Player, report: Report) -> None:
    if shards := sum(map(int, player.given(EXTRA_SHARDS))):
        report.band.shards += shards
        report.spoils.append(f"{shards} wyrdstone")
    if gold := sum(map(int, player.given(EXTRA_GOLD))):
        report.gold_found += gold
        report.spoils.append(f"{gold} gc")
    loot = player.given(EXTRA_LOOT)
    report.band.stash += loot
    report.spoils += loot

"""The whole sequence, in the rulebook's order."""

from copy import copy
from dataclasses import replace

from rules.postbattle import casualties, experience, exploration, income
from rules.postbattle.advances import Advances
from rules.postbattle.band import Band, Game, Report
from rules.postbattle.finds import Scene
from rules.postbattle.places import PLACES
from rules.postbattle.player import Player, pick

FIRST_PAGE = "fell"
EXTRA_SHARDS, EXTRA_GOLD, EXTRA_LOOT = "extra shards", "extra gold", "extra loot"


def begin(band: Band, game: Game) -> Report:
    """An empty report on a copy of the warband, for `play` to fill in as far as it gets."""
    return Report(replace(band, members=list(map(copy, band.members))), won=game.won)


def play(player: Player, report: Report, game: Game) -> None:
    """With no foes there was no battle, and only advances are taken.

    The last questions are left open, for the page that shows the finished report.
    """
    band, advances = report.band, Advances(player, report, game)
    if not game.foes:
        advances.take_all("")
        return
    dog_owners = casualties.ask_who_fell(player, band)
    kills = experience.ask_kills(player, band)
    player.turn_page(FIRST_PAGE, "How did it go?")
    if len(game.foes) > 1 and not game.won:
        options = {"no": "We did not win", "yes": "We shared the victory, as allies"}
        report.won = pick(player, "allies", "Did you share the victory?", options) == "yes"
    casualties.ask_who_felled_them(player, band, game)
    player.turn_page("by whom", "Friends and foes")
    led = band.leader_among([member for member in band.living() if member.fought])
    casualties.roll_injuries(player, report, game, dog_owners)
    experience.award(player, report, game, kills, led)
    advances.take_all("advances")
    _take_the_scenarios_loot(player, report)
    exploration.explore(player, report)
    if found := exploration.multiple(report.dice):
        report.place = PLACES[found].name
        PLACES[found].find(Scene(player, report, game))
        casualties.succeed(player, report)
        advances.take_all("more advances")
    income.sell(player, report)
    income.pay_upkeep(player, report, game)


def _take_the_scenarios_loot(player: Player, report: Report) -> None:
    shards, gold = (sum(map(int, player.given(id))) for id in (EXTRA_SHARDS, EXTRA_GOLD))
    loot = player.given(EXTRA_LOOT)
    report.band.shards += shards
    report.band.stash += loot
    report.gold_found += gold
    report.spoils = [*[f"{shards} wyrdstone"] * bool(shards), *[f"{gold} gc"] * bool(gold), *loot]

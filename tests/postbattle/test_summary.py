"""The summary's purse adds up."""

import re

from bot.campaign.events import kinds
from bot.campaign.organising import organiser
from bot.campaign.roster import trading
from bot.store.records import Kind
from cogs.postbattle import summary
from tests.bot.campaign.office import ORGANISER
from tests.postbattle.game_night import ANNA
from tests.tavern import text


def purse_lines(night):
    view = night.do(ANNA, kinds.of(Kind.AFTERMATH).view, 1, keep=False)
    return summary.card(view).card.fields[-1].value.splitlines()


def sum_in(line):
    gold = int(re.search(r"([-+]?\d+) gc", line)[1])
    return -gold if line.startswith("buys") else gold


def test_every_one_of_a_dozen_trades_is_listed(night):
    night.battle()
    night.aftermath(ANNA)
    for price in range(1, 13):
        night.do(ANNA, trading.buy, 0, ["Axe"], price)
    *sums, total = map(sum_in, purse_lines(night))
    assert sums == [100, 65, *range(-1, -13, -1)]
    assert total == sum(sums) == night.gold()


def test_trades_that_do_not_fit_are_added_up_and_so_is_other_gold(night):
    night.battle()
    night.aftermath(ANNA)
    night.do(ORGANISER, organiser.adjust_gold, "Reavers", 7, "a prize")
    for _ in range(60):
        night.do(ANNA, trading.buy, 0, ["Axe"], 2)
    *sums, total = map(sum_in, purse_lines(night))
    assert total == sum(sums) == night.gold() == 100 + 65 + 7 - 120


async def test_a_draw_is_called_a_draw(whole):
    await whole.battle(whole.anna, whole.bruno, result="draw")
    page = await whole.aftermath(whole.anna)
    assert "You drew with Wolves." in whole.shown(page)
    await whole.finish(whole.anna, page)
    assert "Drew with Wolves in battle 1." in text(whole.last("after-correct"))


async def test_every_point_of_experience_is_told(whole):
    await whole.battle(whole.anna, whole.bruno, result="won")
    page = await whole.aftermath(whole.anna)
    await whole.pick(whole.anna, page, "Which heroes", "Orczy put 1 out")
    await whole.finish(whole.anna, page)
    said = text(whole.last("after-correct"))
    assert "+1 XP each for surviving" in said
    assert "Orczy: +1 XP as the winning leader, +1 XP for putting 1 enemy out of action" in said
    assert whole.hero("Orczy")["xp"] == 20 + 3


async def test_a_loser_of_three_is_not_asked_what_the_report_says(club):
    card = await club.battle(club.anna, club.bruno, third=club.carla, result="won")
    await club.press(club.carla, card, "Confirm")
    page = await club.aftermath(club.bruno)
    assert "You lost to Reavers." in club.shown(page)
    await club.finish(club.bruno, page)
    assert "Did you share the win?" not in str(club.sent())


async def test_a_walkover_says_why_it_has_no_aftermath(pair):
    await pair.battle(pair.anna, pair.bruno, result="walkover")
    assert "A walkover has no aftermath" in await pair.ask(pair.anna, "aftermath")

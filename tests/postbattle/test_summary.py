"""The summary's purse adds up."""

import re

from bot.campaign.events import kinds
from bot.campaign.organising import organiser
from bot.campaign.roster import trading
from bot.store.records import Kind
from cogs.postbattle import summary
from tests.bot.campaign.office import ORGANISER
from tests.postbattle.game_night import ANNA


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

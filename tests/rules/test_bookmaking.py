from collections import Counter
from itertools import combinations

import pytest

from rules.catalogue import PLAIN_CAPTAIN
from rules.dice import stream
from rules.duel import play
from rules.hero import Hero
from rules.league import draw_round, places, scenario_for
from rules.odds import odds
from rules.stakes import largest_bet, least_bet, paid_at_price, price_of, prices, returns
from rules.terms import Duellist, Terms, Weapon


@pytest.mark.parametrize(
    ("chance", "price"),
    [(0.5, 180), (0.39, 231), (0.92, None), (0.89, 101), (0.001, 5000), (0, None)],
)
def test_a_price_keeps_a_tenth(chance, price):
    assert price_of(chance) == price


def test_a_return_is_rounded_down():
    assert (returns(25, 180), returns(25, 231)) == (45, 57)


@pytest.mark.parametrize("weapon", [Weapon.SWORD, Weapon.PISTOL])
def test_the_judge_keeps_about_a_tenth_over_thousands_of_duels(weapon):
    captain = Hero("A", PLAIN_CAPTAIN.profile)
    terms = Terms(Duellist(captain.shifted(WS=1, BS=1)), Duellist(captain.shifted(I=-1)), weapon)
    laid, staked, kept = prices(odds(terms)), Counter(), Counter()
    for n in range(6000):
        outcome = play(terms, stream(f"book {n}"))
        for dies, side in ((False, 0), (False, 1), (True, 0), (True, 1)):
            price = (laid.dies if dies else laid.wins)[side]
            if dies or outcome.result.winner is not None:
                staked[dies] += 100
                kept[dies] += 100 - paid_at_price(100, price, side, dies, outcome)
    assert kept[False] / staked[False] == pytest.approx(0.1, abs=0.01)
    assert kept[True] / staked[True] == pytest.approx(0.1, abs=0.07)


def test_equals_share_a_place():
    assert places([(3, 1), (6, 2), (3, 1), (3, 0)]) == [2, 1, 2, 4]


def test_the_scenario_goes_by_the_number_of_players():
    assert [scenario_for(n, 2) for n in (2, 3, 7, 11, 12)] == [
        None,
        "Street Fight",
        "Skirmish",
        "Defend the Find",
        None,
    ]
    assert scenario_for(7, 3) == "Street Brawl"


@pytest.mark.parametrize("count", [4, 5, 7, 12])
def test_rounds_avoid_repeats_and_share_the_byes(count):
    met, byes = Counter(), Counter()
    for n in range(count):
        pairs, bye = draw_round(
            range(1, count + 1), lambda a, b: met[frozenset((a, b))], byes.__getitem__, str(n)
        )
        assert sorted([*(p for pair in pairs for p in pair), *filter(None, [bye])]) == list(
            range(1, count + 1)
        )
        met.update(map(frozenset, pairs))
        byes[bye] += 1
        if n < count // 2:
            assert max(met[frozenset(pair)] for pair in combinations(range(1, count + 1), 2)) == 1
    assert count % 2 == 0 or set(byes.values()) == {1}


@pytest.mark.parametrize("price", [101, 126, 180, 200, 231, 1637, 5000])
def test_the_least_and_the_largest_bet_are_exact(price):
    def profit(amount):
        return returns(amount, price) - amount

    assert profit(least_bet(price) - 1) == 0 < profit(least_bet(price))
    for cap in (0, 7, 100):
        assert profit(largest_bet(price, cap)) <= cap < profit(largest_bet(price, cap) + 1)

"""Each stance's edge, the solved game, and what the judge makes of it."""

import json
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from bot.rosters.lines import read_hero_line
from rules.best_play import BestPlay, best_play, draw_stance, judges_odds
from rules.chances import TooHeavy
from rules.dice import Cup, stream
from rules.duel import fight, play
from rules.fortunes import fortunes
from rules.hero import Illegal
from rules.odds import odds
from rules.stakes import paid_at_price, prices
from rules.stances import Stance, side_with_the_edge
from rules.terms import Duellist, Terms, Weapon
from rules.traits import DRUGS
from tests.rules.arena import man, terms, thrown

CASES = (Path(__file__).parents[1] / "fixtures/stance-cases.jsonl").read_text().splitlines()


def taking(stances, agreed):
    return replace(agreed, stances=tuple(map(Stance, stances.split(","))))


@pytest.mark.parametrize("case", [json.loads(line) for line in CASES])
def test_separately_computed_cases(case):
    a, b = (Duellist(read_hero_line(case[s]), drugs=DRUGS, hates_anyone=True) for s in "ab")
    agreed = Terms(a, b, Weapon(case["weapon"]), shields=case.get("shields", False))
    if case["stances"] == "best":
        found = best_play(agreed)
    else:
        found = odds(taking(case["stances"], agreed))
    for name, expected in case["odds"].items():
        assert getattr(found, name) == pytest.approx(expected, abs=1e-6)


def test_equal_stances_give_the_plain_duel():
    plain = terms(man(I=4), man())
    assert odds(taking("guard,guard", plain)) == odds(plain)


def test_a_stance_of_another_weapon_is_refused():
    with pytest.raises(Illegal, match="no stance aim"):
        odds(taking("aim,lunge", terms(man(), man())))


def throws(stances, a, b, *faces, weapon="sword"):
    """What is thrown for, in a duel that takes exactly these dice."""
    dice = iter(faces)
    cup = Cup(dice)
    fight(cup, taking(stances, terms(a, b, weapon)))
    assert list(dice) == []
    return thrown(cup.log)


def test_a_lunge_adds_its_attack_after_frenzy():
    log = throws("lunge,feint", man("Frenzy", I=4), man(), 1, 1, 1, 6, 4, 6)
    assert log == ["first turn", "hit", "hit", "hit", "wound", "injury"]


def test_a_guard_comes_after_the_parry_and_not_while_he_is_down():
    felled = (4, 1, 1, 4, 1)  # hit, parry, guard, wound, knocked down
    # He stands up in his own turn and is felled again. In the next, one wound finishes him.
    log = throws("lunge,guard", man(I=4), man(), 1, *felled, *felled, 4)
    assert log[1:6] == ["hit", "parry", "turn aside", "wound", "injury"]
    assert log[-2:] == ["injury", "wound"]


def test_a_guard_does_not_stop_a_hit_that_needs_no_roll():
    assert "turn aside" not in throws("lunge,guard", man(I=4), man(WS=0), 1, 4, 6)
    assert "turn aside" not in throws("lunge,guard", man("Spines", I=4), man(T=1), 1, 5, 6)


def test_side_on_comes_as_well_as_a_dodge():
    log = throws("quick,side-on", man(), man("Dodge"), 6, 1, 6, 1, 1, 4, 1, weapon="pistol")
    assert log[2:6] == ["shot", "turn aside", "dodge", "wound"]


def test_a_free_shot_can_end_it_before_the_first_round():
    log = throws("aim,quick", man(), man("Stupidity"), 1, 1, 6, 4, 1, weapon="pistol")
    assert log == ["leadership", "shot", "wound", "injury"]


@pytest.mark.parametrize(
    ("weapon", "stances"),
    [
        ("sword", "lunge,feint"),
        ("sword", "guard,feint"),
        ("sword", "guard,lunge"),
        ("pistol", "aim,quick"),
    ],
)
def test_the_chart_starts_from_the_odds_of_its_stances(weapon, stances):
    agreed = taking(stances, terms(man(W=2), man("Bite Attack"), weapon))
    outcome = play(agreed, stream("chart"))
    assert fortunes(agreed, outcome.log).of(0)[0] == pytest.approx(odds(agreed).a_wins)


@pytest.mark.parametrize("weapon", ["sword", "pistol"])
@pytest.mark.parametrize(
    ("a", "b"),
    [
        (man(), man()),
        (man("Blessed Sight"), man("Blessed Sight")),
        (man("Blessed Sight", WS=0), man(A=3)),
        (man(S=1, W=2), man(T=7)),
        (man(S=9, T=9, W=4, A=4), man(S=1)),
    ],
)
def test_no_stance_does_better_against_best_play(a, b, weapon):
    solved = best_play(terms(a, b, weapon))
    worth = {pairing: each.a_wins + each.draw / 2 for pairing, each in solved.pairings.items()}
    value = solved.a_wins + solved.draw / 2
    for stance in solved.a_mix:
        assert sum(worth[stance, other] * p for other, p in solved.b_mix.items()) <= value + 1e-9
        assert sum(worth[other, stance] * p for other, p in solved.a_mix.items()) >= value - 1e-9


def test_best_play_takes_under_ten_times_the_effort_of_one_solve():
    veterans = terms(man("Step Aside", W=3, A=3), man("Frenzy", W=3, A=4))
    too_little_for_one = 20_000
    with pytest.raises(TooHeavy):
        odds(veterans, too_little_for_one)
    assert best_play(veterans, 10 * too_little_for_one).exact


def test_a_pair_too_heavy_has_no_prices_and_even_chances(monkeypatch):
    monkeypatch.setattr("rules.best_play._JUDGES_EFFORT", 10)
    heavy = terms(man(name="Too heavy"), man(WS=2), with_stances=True)
    quoted = judges_odds(heavy)
    assert not isinstance(quoted, BestPlay)
    assert prices(quoted) == ((None, None), (None, None))
    drawn = [draw_stance(heavy, 0, iter([face] * 8)) for face in range(1, 7)]
    assert drawn == ["lunge", "lunge", "feint", "feint", "guard", "guard"]


def test_the_judge_keeps_a_tenth_from_best_play_and_loses_to_one_who_knows_both_stances():
    agreed = terms(man(I=4), man(), with_stances=True)
    laid = prices(judges_odds(agreed)).wins
    stances = Weapon.SWORD.stances
    fought_with = {each: replace(agreed, stances=each) for each in product(stances, stances)}
    dice = stream("a long season")
    blind = []
    knowing = []
    for _ in range(6000):
        pairing = draw_stance(agreed, 0, dice), draw_stance(agreed, 1, dice)
        outcome = play(fought_with[pairing], dice)
        paid = [paid_at_price(100, laid[side], side, False, outcome) for side in (0, 1)]
        blind += paid
        if (side := side_with_the_edge(pairing)) is not None:
            knowing.append(paid[side])
    assert sum(blind) / len(blind) == pytest.approx(90, abs=1)
    assert sum(knowing) / len(knowing) > 108

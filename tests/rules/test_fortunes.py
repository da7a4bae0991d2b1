from collections import defaultdict
from statistics import mean

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from rules.chances import TooHeavy
from rules.dice import stream
from rules.duel import objection, play
from rules.fortunes import fortunes
from rules.odds import odds
from rules.terms import Weapon
from tests.rules.arena import man, terms
from tests.rules.test_odds import duellists


@settings(max_examples=30)
@given(duellists, duellists, st.sampled_from(Weapon), st.integers())
def test_it_runs_from_the_odds_to_the_result_a_turn_at_a_time(a, b, weapon, seed):
    agreed = terms(a, b, weapon)
    assume(not objection(agreed))
    outcome = play(agreed, stream(str(seed)))
    try:
        swings = fortunes(agreed, outcome.log)
    except TooHeavy:
        assume(False)
    before, winner = odds(agreed), outcome.result.winner
    assert swings.chances[0] == pytest.approx((before.a_wins, before.b_wins))
    assert swings.chances[-1] == (winner == 0, winner == 1)
    assert len(swings.chances) == 1 + sum(e.what in ("turn", "round") for e in outcome.log)


def test_a_chance_is_how_often_the_hero_wins_from_there():
    agreed, went_on, known = terms(man(I=4), man(WS=4)), defaultdict(list), {}
    for seed in range(3000):
        outcome = play(agreed, stream(str(seed)))
        starts = [n for n, event in enumerate(outcome.log) if event.what == "turn"]
        if len(starts) > 1:
            first_turn = tuple(e for e in outcome.log[: starts[1]] if e.what in ("turn", "falls"))
            if first_turn not in known:
                known[first_turn] = fortunes(agreed, outcome.log).chances[1][0]
            went_on[known[first_turn]].append(outcome.result.winner == 0)
    seen = {chance: wins for chance, wins in went_on.items() if len(wins) > 60}
    assert max(seen) - min(seen) > 0.5
    for chance, wins in seen.items():
        assert abs(mean(wins) - chance) <= 4 * (chance * (1 - chance) / len(wins)) ** 0.5 + 1e-9


def test_a_comeback_has_a_low_point_and_a_turning_blow():
    agreed = terms(man(I=4), man())
    # B is knocked down, is spared, gets up, and after two misses puts A out of action.
    faces = [6, 6, 4, 1, 1, 1, 1, 1, 6, 4, 6, 4, 1, 1]
    swings = fortunes(agreed, play(agreed, faces).log)
    assert (swings.winner, swings.low_point, swings.turning_point) == (1, 1, 4)
    assert swings.of(1)[1] < 0.35 < swings.of(1)[2]

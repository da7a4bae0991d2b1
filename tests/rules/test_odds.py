import json
from collections import Counter
from dataclasses import asdict, replace
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bot.rosters.lines import read_hero_line
from rules.chances import TooHeavy
from rules.dice import stream
from rules.duel import objection, play
from rules.injuries import Status
from rules.odds import odds, odds_or_estimate
from rules.terms import TURN_LIMIT, Breach, Duellist, Injuries, Terms, Weapon
from rules.traits import DRUGS, Trait
from tests.rules.arena import man, terms

CASES = (Path(__file__).parents[1] / "fixtures/odds-cases.jsonl").read_text().splitlines()


@pytest.mark.parametrize("case", [json.loads(line) for line in CASES])
def test_independently_computed_cases(case):
    a, b = (Duellist(read_hero_line(case[s]), drugs=DRUGS, hates_anyone=True) for s in "ab")
    agreed = Terms(
        a, b, Weapon(case["weapon"]), case.get("shields", False), case.get("helmets", False)
    )
    assert asdict(odds(agreed)) == pytest.approx(case["odds"], abs=1e-6)


@pytest.mark.parametrize("weapon", ["sword", "pistol"])
def test_played_duels_match_the_odds(weapon):
    a = man("Crimson Shade, Spines, Black Hunger, Drunken, Helmet, Dodge", W=2)
    b = man("Blackblood, Great Claw, Jump Up, Extra Tough, Stupidity", I=5, T=4)
    agreed, dice, plays, seen = terms(a, b, weapon), stream("seeded"), 4000, Counter()
    for _ in range(plays):
        outcome = play(agreed, dice)
        seen[{0: "a_wins", 1: "b_wins", None: "draw"}[outcome.result.winner]] += 1
        seen.update(
            f"{s}_dies"
            for s, fate in zip("ab", outcome.fates, strict=True)
            if fate.status is Status.DEAD
        )
    for name, chance in asdict(odds(agreed)).items():
        assert seen[name] / plays == pytest.approx(
            chance, abs=4 * (chance * (1 - chance) / plays) ** 0.5
        )


# What a trait needs around it before it can matter: its owner's other entries, and his foe's.
_SETTING = {
    Trait.IMMUNE_TO_POISON: ("", "Scorpion Tail"),
    Trait.NURGLES_ROT: ("", "Scorpion Tail"),
    Trait.IMMUNE_TO_PSYCHOLOGY: ("Stupidity", ""),
    Trait.FANATICAL: ("Stupidity", ""),
    Trait.SIGN_OF_SIGMAR: ("", "Drugs no effect"),
    Trait.BURN_THE_WITCH: ("", "Wizard"),
    Trait.COLD_BLOODED: ("Stupidity", ""),
    Trait.SHIELD_MASTER: ("Shield", ""),
    Trait.EXTRA_ARM: ("No Weapons", ""),
}


@pytest.mark.parametrize(("trait", "weapon"), [(t, w) for t in Trait for w in t.counts_in.split()])
def test_every_trait_that_counts_moves_the_odds(trait, weapon):
    own, foes = _SETTING.get(trait, ("", ""))
    if weapon == "pistol":  # a ball ignores any save worse than 4+
        own += ", " + ", ".join({"Well 'Ard", "Shaggy Hide"} - {trait})
        own += ", Light armour, Shield" * (trait in ("Well 'Ard", "Shaggy Hide"))
        own += ", Light armour" * (trait == "Shield")
    kind = "Undead" if trait is Trait.RIGHTEOUS_FURY else "Reikland"
    foe = replace(man(f"{foes}, Light armour, Shield, Shaggy Hide", A=2, T=4), warband_type=kind)
    without, with_it = (
        odds(terms(man(items, breaches=(Breach.ARMOUR,)), foe, weapon))
        for items in (own, f"{own}, {'Save 3+' if trait is Trait.STATED_SAVE else trait}")
    )
    assert asdict(with_it) != pytest.approx(asdict(without), abs=1e-9)


duellists = st.builds(
    lambda items, **stats: man(", ".join(items), **stats),
    st.lists(st.sampled_from(list(Trait)), max_size=5),
    **{stat: st.integers(0, 10) for stat in ("WS", "BS", "I", "Ld")},
    S=st.integers(0, 7),
    T=st.integers(0, 7),
    W=st.integers(0, 2),
    A=st.integers(0, 2),
)


@settings(max_examples=150)
@given(duellists, duellists, st.sampled_from(Weapon))
def test_chances_sum_to_one_and_swap_with_the_heroes_and_every_duel_ends(a, b, weapon):
    assume(not objection(terms(a, b, weapon)))
    there, back = odds(terms(a, b, weapon)), odds(terms(b, a, weapon))
    assert there.a_wins + there.b_wins + there.draw == pytest.approx(1, abs=1e-9)
    assert (there.a_wins, there.a_dies, there.draw) == pytest.approx(
        (back.b_wins, back.b_dies, back.draw), abs=1e-9
    )
    log = play(terms(a, b, weapon), stream("seeded")).log
    assert sum(event.what in ("turn", "round") for event in log) <= TURN_LIMIT


def test_the_odds_allow_for_the_judges_time_limit():
    dullard = man("Stupidity", BS=2, T=7, Ld=2)
    each_shot = 1 / 36 * 1 / 6 * 1 / 6
    nobody_wins = odds(terms(dullard, man(BS=1, T=7), "pistol")).draw
    assert nobody_wins == pytest.approx((1 - each_shot) ** TURN_LIMIT, abs=1e-9)


def test_the_chance_to_die_follows_the_setting_and_extra_tough():
    assert odds(terms(man("Extra Tough"), man())).a_dies == pytest.approx(0.5 * (5 / 36) ** 2)
    assert odds(terms(man(), man(), injuries=Injuries.NO_DEATH)).a_dies == 0


def test_effort_is_bounded():
    with pytest.raises(TooHeavy):
        odds(terms(man(W=9, A=9), man(W=9, A=9)), effort=10_000)


@pytest.mark.parametrize("effort", [10, 15_000, 40_000])
def test_past_it_an_estimate_is_within_its_margin(effort):
    heavy = terms(man("Frenzy, Hatred, Step Aside", W=4, A=3), man("Spines", W=5, A=4, WS=5))
    exact, guess = odds(heavy), odds_or_estimate(heavy, effort)
    assert odds_or_estimate(heavy) == exact
    assert 0 < abs(guess.a_wins - exact.a_wins) < 1.5 * guess.margin < 0.1

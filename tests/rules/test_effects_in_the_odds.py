"""The exact odds agree with played duels, for every word and condition that a list can use."""

from collections import Counter
from dataclasses import replace
from math import sqrt

import pytest

from rules.chances import chances
from rules.dice import Cup, stream
from rules.duel import rule_for
from rules.fighter import fighters
from rules.lists import DUEL_WORDS, When, Word
from rules.readings import reading_of
from tests.rules.arena import man, terms
from tests.rules.own_list import gifted

PLAYS = 400
FOE = man("Light armour, Shield, Well 'Ard, Scorpion Tail, Foul Odour, Sign of Sigmar", S=4)
KIT = "Light armour, Shield, Helmet, Mandrake Root"

# Each is strong enough to move the odds, beside what else he must have for it to matter.
WITH_SWORDS = [
    ["word = 'immune', what = 'poison'"],
    ["word = 'immune', what = 'psychology'", "word = 'stupidity'"],
    ["word = 'unliving'"],
    ["word = 'hates', what = 'all'"],
    ["word = 'bars', what = ['weapons', 'armour', 'shield', 'helmet', 'drugs']"],
    ["word = 'to_hit', n = 3, when = 'own_turn'"],
    ["word = 'foe_to_hit', n = -2, when = ['sword', 'turn1', 'foe_fails_ld']"],
    ["word = 'extra_attack', strength = 6, options = ['last', 'poison']"],
    ["word = 'extra_attack', n = 2, options = 'club', when = 'shield'"],
    ["word = 'extra_attack', strength = 10, when = 'foe_down'"],
    ["word = 'extra_attack', n = 3, when = 'no_weapons'", "word = 'bars', what = 'weapons'"],
    ["word = 'save_bonus', n = 3"],
    ["word = 'save_floor', n = 5, options = 'criticals'"],
    ["word = 'injury_as', what = 'out', becomes = 'stunned', when = 'standing'"],
    ["word = 'foe_injury_as', what = ['down', 'stunned'], becomes = 'out'"],
    ["word = 'stun_save', n = 2", "word = 'bars', what = 'drugs'"],
    ["word = 'stat', stats = { S = 2, W = 1, I = 1 }"],
    ["word = 'parry', what = ['ties', 'reroll', 'denied']"],
    ["word = 'ld_tests', what = ['reroll', '3d6']", "word = 'stupidity'"],
    ["word = 'reroll_miss', when = 'foe_stronger'"],
    ["word = 'injury_bands', stunned_from = 5, out_from = 6"],
    ["word = 'foe_attacks', n = -1, vs = 'living'"],
    ["word = 'foe_attacks', options = 'all', when = 'foe_fails_ld', not_vs = 'undead'"],
    ["word = 'ward', n = 3, having = 'Helmet'"],
    ["word = 'ward', n = 3, when = 'per_hit'"],
    ["word = 'wound_on', n = 2"],
    ["word = 'foe_strength', n = -2"],
    ["word = 'pierce', n = 3"],
    ["word = 'frenzy'"],
    ["word = 'injury_bonus', n = 3"],
    ["word = 'crit_bonus', n = 3"],
    ["word = 'auto_hit', strength = 6"],
    ["word = 'auto_hit', strength = 8, when = 'when_wounded'"],
    ["word = 'strike_first'"],
    ["word = 'stupidity'"],
    ["word = 'regeneration'"],
    ["word = 'black_hunger'"],
    ["word = 'drunken'"],
]
WITH_PISTOLS = [
    ["word = 'large'"],
    ["word = 'range', options = 'any', when = 'pistol'"],
    ["word = 'strike_first', when = 'turn1'"],
    ["word = 'foe_to_hit', n = -2, when = 'foe_fails_ld'"],
    ["word = 'ward', n = 3, when = 'per_hit'"],
    ["word = 'injury_as', what = 'out', becomes = 'stunned', when = 'standing'"],
]


def hero_with(effects):
    return gifted(*effects, items=KIT, A=2)


@pytest.mark.parametrize(
    ("weapon", "effects"),
    [("sword", each) for each in WITH_SWORDS] + [("pistol", each) for each in WITH_PISTOLS],
    ids=str,
)
def test_an_effect_moves_the_odds_and_played_duels_follow(weapon, effects):
    agreed = terms(hero_with(effects), FOE, weapon)
    rule = rule_for(agreed.weapon)
    both = fighters(agreed)
    exact = chances(rule, *both)
    without_it = chances(rule, *fighters(replace(agreed, a=hero_with(effects[1:]))))
    assert exact != pytest.approx(without_it, abs=1e-4)

    faces = stream("seeded", str(effects))
    played = Counter(rule(Cup(faces), *both) for _ in range(PLAYS))
    assert set(played) <= set(exact)
    for result, chance in exact.items():
        spread = sqrt(chance * (1 - chance) / PLAYS)
        assert played[result] / PLAYS == pytest.approx(chance, abs=4 * spread + 1 / PLAYS)


def test_the_cases_above_use_every_word_and_condition_that_acts_in_a_fight():
    used = [
        effect
        for effects in (*WITH_SWORDS, *WITH_PISTOLS)
        for entry in reading_of(hero_with(effects)).entries
        if entry.name == "Knack"
        for effect in entry.effects
    ]
    outside_the_fight = {Word.FEAR, Word.INFECTS, Word.WIZARD, Word.PRIEST}
    assert {effect.word for effect in used} == DUEL_WORDS - outside_the_fight
    outside_a_duel = {"founding", "hiring", "once", "searching", "fire", "companion_up"}
    assert {when for effect in used for when in effect.when} == set(When) - outside_a_duel

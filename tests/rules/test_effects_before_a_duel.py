"""What the judge makes of a list's effects before a duel: fear, bars, reminders and limits."""

from dataclasses import replace

import pytest

from rules.code import doses, inspect, possible_breaches
from rules.dice import stream
from rules.duel import play, weapons_offered
from rules.odds import odds_or_estimate
from rules.psychology import fearless, hates
from rules.terms import TURN_LIMIT, Breach
from rules.traits import Trait
from tests.rules.arena import man, terms
from tests.rules.own_list import from_list, gifted, list_text, rule


def test_who_is_spared_the_fear_of_a_declined_duel():
    human = replace(man(), warband_type="Reikland")
    skaven = replace(man(), warband_type="Skaven")
    gaoler = gifted("word = 'fear', vs = 'human'")
    assert (fearless(gaoler, human), fearless(gaoler, skaven)) == (True, False)
    for effect in ("'fear'", "'immune', what = 'fear'", "'immune', what = 'psychology'"):
        assert fearless(gifted(f"word = {effect}"), skaven)
    assert not fearless(gifted("word = 'immune', what = 'poison'"), skaven)


@pytest.mark.parametrize(
    ("barred", "set_aside"),
    [
        ("armour", {"Light armour", "Heavy armour"}),
        ("shield", {"Shield", "Heavy armour"}),
        ("helmet", {"Helmet", "Heavy armour"}),
        ("missiles", {"Heavy armour"}),
    ],
)
def test_the_judge_sets_aside_what_a_rule_bars(barred, set_aside):
    gear = "Light armour, Heavy armour, Shield, Helmet"
    me = gifted(f"word = 'bars', what = '{barred}'", items=gear)
    assert set(inspect(terms(me, man()), 0).set_aside) == set_aside
    assert (Breach.ARMOUR in possible_breaches(me)) == (barred != "armour")
    assert ("pistol" in weapons_offered(terms(me, man()))) == (barred != "missiles")


@pytest.mark.parametrize("effect", ["word = 'bars', what = 'drugs'", "word = 'unliving'"])
def test_some_take_no_drugs(effect):
    assert doses(gifted("word = 'large'", items="Mandrake Root")) == (Trait.MANDRAKE_ROOT,)
    assert doses(gifted(effect, items="Mandrake Root")) == ()


@pytest.mark.parametrize(
    "effect",
    [
        "word = 'stat', stats = { I = 5 }, when = 'turn1'",
        "word = 'bars', what = 'helmet', when = 'sword'",
        "word = 'to_hit', n = 1, when = 'when_wounded'",
        "word = 'to_hit', n = 1, having = 'Catcher'",
        "word = 'injury_result', what = 'robbed', becomes = 'recovery'",
    ],
)
def test_an_effect_that_a_duel_cannot_apply_becomes_a_reminder(effect):
    kit = inspect(terms(gifted(effect), man()), 0)
    assert (kit.counted, kit.reminders) == ((), (("Knack", "As the club plays it."),))


def test_a_clubs_own_gear_acts_unless_it_is_unfair():
    item = """
[[item]]
name = "{}"
text = "It brings luck."
kind = "misc"
price = 5
unfair = {}
effects = [{{ word = "ward", n = 6 }}]
"""
    text = list_text(item.format("Rat tail", "false"), item.format("Rat skull", "true"))
    kit = inspect(terms(from_list(text, "Rat tail, Rat skull"), man()), 0)
    assert (kit.counted, kit.set_aside) == (("Rat tail",), ("Rat skull",))


def test_a_people_is_hated_by_what_its_list_counts_as():
    rats = from_list(list_text(counts_as="skaven"))
    assert (hates(man("Hates Skaven"), rats), hates(man("Manhater"), rats)) == (True, False)


def test_the_largest_list_cannot_make_a_duel_or_its_odds_endless():
    effects = [
        *(f"word = 'extra_attack', strength = {n}, when = 'own_turn'" for n in (1, 2)),
        "word = 'stat', stats = { W = 5, A = 5, T = 5 }",
        "word = 'injury_as', what = ['down', 'stunned', 'out'], becomes = 'none'",
        "word = 'to_hit', n = -1, when = ['turn1', 'foe_fails_ld']",
        "word = 'wound_on', n = 6",
        "word = 'auto_hit', strength = 10",
        "word = 'frenzy'",
    ]
    monster = from_list(list_text(*(rule(*effects, name=f"Gift {n}") for n in range(60))))
    agreed = terms(monster, monster)
    kit = inspect(agreed, 0)
    assert (len(kit.counted), len(kit.reminders)) == (5, 55)
    outcome = play(agreed, stream("seeded"))
    assert len([event for event in outcome.log if event.what == "turn"]) == TURN_LIMIT
    assert odds_or_estimate(agreed, effort=50_000).draw == 1


def test_no_hero_uses_more_than_fifty_effects():
    wards = [rule(*["word = 'ward', n = 6"] * 8, name=f"Gift {n}") for n in range(7)]
    kit = inspect(terms(from_list(list_text(*wards)), man()), 0)
    assert [text for text, _ in kit.reminders] == ["Gift 6"]

"""Scripted dice. A is quicker than B, and the first die gives A (1) or B (6) the first turn."""

import itertools

import pytest

from rules import charts
from rules.dice import Cup
from rules.duel import fight, weapons_offered
from rules.hero import Illegal
from rules.terms import STALEMATE, TURN_LIMIT, Breach, Result, Weapon
from tests.rules.arena import man, scripted, terms, thrown

A_WON, B_WON = Result(0, (False, True)), Result(1, (True, False))
KILL = [6, 6, 5, 6, 6]  # hit, critical wound, no armour and +2, two injury rolls


def quick(items="", unit="", **stats):
    return man(items, unit, **{"I": 4} | stats)


def needed(log, what):
    return [event.needs for event in log if event.what == what]


def test_the_charts():
    assert [charts.to_hit(3, ws) for ws in range(1, 11)] == [3, 3, 4, 4, 4, 4, 5, 5, 5, 5]
    assert [charts.to_wound(4, t) for t in range(1, 11)] == [2, 2, 3, 4, 5, 6, 6, 7, 7, 7]
    assert [charts.save_modifier(s) for s in range(1, 11)] == [0, 0, 0, 1, 2, 3, 4, 5, 6, 6]


def test_a_parry_must_beat_the_highest_hit_and_a_six_cannot_be_parried():
    result, log = scripted(quick(A=2), man(), [1], [4, 5], [6], [1], [1], [6, 1], [4, 5])
    assert (result, needed(log, "parry")) == (A_WON, [6])


def test_twice_the_strength_cannot_be_parried():
    assert "parry" not in thrown(scripted(quick("Mighty Blow", S=5), man(), [1], [4, 2, 5])[1])


def test_a_buckler_rerolls_once_and_yields_to_a_shield():
    log = scripted(quick(), man("Buckler"), [1], [4, 1, 1, 4, 5])[1]
    assert thrown(log)[2:4] == ["parry", "parry again"]
    log = scripted(quick(), man("Buckler, Shield, Light armour"), [1], [4, 1, 4, 4, 5])[1]
    assert needed(log, "armour") == [5]


def test_only_the_first_six_is_critical_even_if_it_is_saved():
    log = scripted(quick(A=2), man("Light armour"), [1], [6, 6], [6, 1, 6], [6, 1, 5])[1]
    assert thrown(log).count("critical") == 1


def test_no_critical_when_a_six_was_needed():
    assert "critical" not in thrown(scripted(quick(), man(T=5), [1], [6, 6, 5])[1])


def test_a_critical_on_three_wounds_rolls_no_injury():
    log = scripted(quick(), man(W=3), [1], [6, 6, 5], [1], [6, 4, 5])[1]
    assert thrown(log).count("injury") == 1


def test_knocked_down_in_the_foes_turn_he_stands_and_strikes_last():
    result, log = scripted(man(), quick(), [1], [1], [6, 4, 1], [1], KILL)
    assert result == B_WON
    assert [event.side for event in log if event.what == "strikes"] == [1, 0, 0, 1]


def test_knocked_down_in_his_own_turn_any_wound_finishes_him():
    result, log = scripted(quick(), man(), [6], [6, 4, 1], [4])
    assert (result, thrown(log)[-1]) == (A_WON, "wound")


def test_stunned_in_his_own_turn_he_is_out_without_dice():
    assert scripted(quick(), man(), [6], [6, 4, 3])[0] == A_WON


def test_a_helmet_turns_a_stun_into_a_knock_down():
    log = scripted(quick(), man("Helmet"), [6], [6, 4, 3, 4], [4])[1]
    assert [event.result for event in log if event.what == "falls"] == [
        "knocked_down",
        "out_of_action",
    ]


def test_frenzy_ends_when_he_falls():
    log = scripted(
        quick(), man("Frenzy"), [1], [1], [1, 1], [1], [1, 1], [6, 4, 1], [1], [1], KILL
    )[1]
    assert sum(event.side == 1 and event.what == "hit" for event in log) == 5


@pytest.mark.parametrize(
    ("attacker", "defender", "what", "needs"),
    [
        (quick(), man("Cloud of Flies"), "hit", 5),
        (quick(), man("Foul Odor"), "hit", 5),
        (quick(unit="Vampire"), man("Foul Odour"), "hit", 4),
        (quick("Heirloom lost"), man(), "hit", 5),
        (quick(unit="Druzhina Captain"), man(), "hit", 4),
        (quick("Monster Slayer"), man(T=8), "wound", 4),
        (quick(), man("Bloated Foulness"), "wound", 5),
        (quick(), man("Bloated Foulness", T=4, W=2), "wound", 5),
        (quick(), man("Mandrake Root", "Vampire"), "wound", 4),
        (quick(), man("Mandrake Root, No Pain"), "wound", 5),
        (quick(), man("Well 'Ard"), "armour", 6),
        (quick(), man("Shaggy Hide, Light armour, Shield"), "armour", 4),
        (quick(S=4), man("Resilient, Light armour, Shield"), "armour", 6),
        (quick(), man("Gromril armour, Shield", breaches=(Breach.ARMOUR,)), "armour", 3),
        (quick(), man("Light armour, Shield, Arm lost"), "armour", 6),
        (quick(), man("Light armour, Shield", breaches=(Breach.SECOND_BLADE,)), "armour", 6),
        (quick(), man("'Ard Ead, Helmet"), "stun save", 2),
        (quick(), man(unit="Dwarf Noble"), "injury", 6),
    ],
)
def test_the_number_needed(attacker, defender, what, needs):
    cup = Cup(itertools.chain([1, 6, 5, 3], itertools.cycle([6, 5, 1, 4, 6, 3, 2])))
    fight(cup, terms(attacker, defender))
    side = int(what not in ("hit", "wound"))
    assert next(e.needs for e in cup.log if (e.what, e.side) == (what, side)) == needs


@pytest.mark.parametrize(
    ("attacker", "defender", "attacks"),
    [
        (quick("Frenzy, Mad Cap Mushrooms", A=2), man(), 4),
        (quick("Frenzy", A=2, breaches=(Breach.SECOND_BLADE,)), man(), 5),
        (quick("Mad Cap Mushrooms", "Troll Slayer"), man(), 1),
        (quick("Great Claw, Scorpion Tail, Trample"), man(), 4),
        (quick(A=4), man("2x Tentacle"), 2),
        (quick(), man("Tentacle"), 1),
        (quick(unit="Vampire", A=2), man("Sign of Sigmar"), 1),
        (quick(A=2), man("Sign of Sigmar"), 2),
        (quick("Extra Arm, Tail Fighting, Art of Silent Death"), man(), 1),
    ],
)
def test_attacks_in_the_first_turn(attacker, defender, attacks):
    cup = Cup(itertools.chain([1] * (attacks + 2), itertools.repeat(6)))
    fight(cup, terms(attacker, defender))
    assert [event.side for event in cup.log if event.what == "hit"].index(1) == attacks


@pytest.mark.parametrize(("victim", "needs"), [(man(), 2), (man("Immune to poison"), 5)])
def test_a_sting_is_weak_against_the_immune(victim, needs):
    log = scripted(quick("Scorpion Tail"), victim, [1], [1, 6], [5, 5])[1]
    assert needed(log, "wound") == [needs]


def test_among_equal_dice_the_worst_blow_is_parried():
    log = scripted(quick("Great Claw"), man(), [1], [4, 4], [5], [4, 5])[1]
    assert needed(log, "wound") == [4]


def test_a_creature_without_weapons_cannot_parry():
    assert "parry" not in thrown(scripted(quick(), man(unit="Possessed"), [1], [4, 4, 5])[1])


def test_spines_strike_first_but_do_not_set_up_a_finishing_blow():
    result, log = scripted(man("Spines"), quick(), [1], [6, 3], [4, 4, 5])
    assert (result, thrown(log)[1:]) == (A_WON, ["wound", "injury", "hit", "wound", "injury"])


def test_blackblood_scalds_for_each_wound_lost():
    assert scripted(quick(), man("Blackblood", W=3), [1], [6, 6, 3], [1], [4, 5])[0] == B_WON


def test_black_hunger_is_used_over_a_fallen_foe_and_paid_for():
    result, log = scripted(quick("Black Hunger"), man(), [6], [6, 4, 1], [1, 1], [1], [4, 5])
    assert (result, thrown(log)[-3]) == (B_WON, "hunger hits")


def test_drink_brings_frenzy_or_a_test():
    log = scripted(
        quick("Drunken"), man(), [1], [6], [1, 1], [1], [1, 1], [1], [1, 6, 6], [4, 4, 5]
    )[1]
    assert thrown(log)[-5:] == ["drink", "leadership", "hit", "wound", "injury"]


def test_a_fanatic_never_tests():
    assert "leadership" not in thrown(
        scripted(quick("Stupidity", "Flagellant"), man(), [1], KILL)[1]
    )


def test_a_wounded_man_does_not_shoot_back_and_need_not_fall():
    result, log = scripted(quick(), man(W=2), [3, 3], [4, 3], weapon="pistol")
    assert (result, needed(log, "shot")) == (Result(0, (False, False)), [4])


def test_on_a_tie_both_fire():
    result, log = scripted(quick(), man(), [3, 4], [3, 3, 6], [3, 3, 1], weapon="duelling-pistol")
    assert (result, needed(log, "shot")) == (Result(None, (False, True)), [3, 3])


@pytest.mark.parametrize(
    ("a", "b", "offered"),
    [
        (man(BS=0), man(), ["sword"]),
        (man(unit="Troll Slayer"), man(), ["sword"]),
        (man(BS=1), man(BS=1), ["sword", "duelling-pistol"]),
        (man(T=7), man(T=7), ["pistol", "duelling-pistol"]),
        (man(T=8), man(T=8), []),
    ],
)
def test_weapons_on_offer(a, b, offered):
    assert weapons_offered(terms(a, b)) == offered
    with pytest.raises(Illegal):
        fight(Cup([]), terms(a, b, next(w for w in Weapon if w not in offered)))


def test_the_judge_stops_a_duel_that_would_never_end():
    cup = Cup(itertools.repeat(1))
    assert fight(cup, terms(quick(), man())) == STALEMATE
    assert sum(event.what == "turn" for event in cup.log) == TURN_LIMIT

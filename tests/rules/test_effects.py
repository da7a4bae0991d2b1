"""Each word and condition that a list can use in a duel, with scripted dice.

The first die gives A (1) or B (6) the first turn. Unless a test says otherwise, A is the quicker.
"""

import itertools

import pytest

from rules.dice import Cup, stream
from rules.duel import fight, play
from rules.fighter import Fighter, fighters
from rules.odds import odds
from rules.swords import fence
from rules.terms import Result
from rules.traits import Trait
from tests.rules.arena import man, scripted, terms, thrown
from tests.rules.own_list import gifted

A_WON = Result(0, (False, True))
B_WON = Result(1, (True, False))
MISS = [1]
KILL = [6, 5, 6]  # a hit that cannot be parried, a wound, and out of action
SLOW = man(I=1)
QUICK = man(I=9)


def log_of(a, b, *faces, weapon="sword"):
    """A duel that begins with these dice, and goes on with others until it ends."""
    cup = Cup(itertools.chain(*faces, stream("the rest")))
    fight(cup, terms(a, b, weapon))
    return cup.log


def needed(log, what, side):
    return [event.needs for event in log if (event.what, event.side) == (what, side)]


def falls(log):
    return [event.result for event in log if event.what == "falls"]


def attacks_by_turn(a, b, first_turn, turns=3):
    """How many dice each throws to hit in each turn, while every die misses or passes a test."""
    log = log_of(a, b, [first_turn], [1] * 80)
    counts = []
    for event in log:
        if event.what == "turn":
            counts.append([0, 0])
        elif event.what in ("hit", "hit again"):
            counts[-1][event.side] += 1
    return [tuple(pair) for pair in counts[:turns]]


@pytest.mark.parametrize(
    ("effect", "what", "side", "needs"),
    [
        ("word = 'to_hit', n = 1", "hit", 0, 3),
        ("word = 'to_hit', n = 3", "hit", 0, 2),
        ("word = 'to_hit', n = 1, when = 'pistol'", "hit", 0, 4),
        ("word = 'stat', stats = { WS = 1 }", "hit", 0, 3),
        ("word = 'stat', stats = { S = 1 }", "wound", 0, 3),
        ("word = 'stat', stats = { S = 1 }, options = 'in_profile'", "wound", 0, 4),
        ("word = 'wound_on', n = 2", "wound", 0, 2),
        ("word = 'wound_on', n = 5", "wound", 0, 4),
        ("word = 'pierce', n = 1", "armour", 1, 6),
        ("word = 'injury_bonus', n = 2", "injury", 1, 3),
    ],
)
def test_what_his_own_blow_needs(effect, what, side, needs):
    log = log_of(gifted(effect), man("Light armour, Shield", I=1), [1], [6, 5, 1])
    assert needed(log, what, side)[0] == needs


@pytest.mark.parametrize(
    ("effect", "items", "what", "side", "needs"),
    [
        ("word = 'foe_to_hit', n = -2", "", "hit", 0, 6),
        ("word = 'large'", "", "hit", 0, 4),
        ("word = 'foe_strength', n = -1", "", "wound", 0, 4),
        ("word = 'stat', stats = { T = 2 }", "", "wound", 0, 5),
        ("word = 'save_bonus', n = 2", "", "armour", 1, 6),
        ("word = 'save_bonus', n = 2", "Light armour", "armour", 1, 5),
        ("word = 'save_floor', n = 5", "Light armour, Shield", "armour", 1, 5),
        ("word = 'save_floor', n = 4", "Light armour", "armour", 1, 6),
        ("word = 'ward', n = 3", "", "ward: knack", 1, 3),
        ("word = 'ward', n = 3", "Step Aside", "ward: knack", 1, 3),
        ("word = 'ward', n = 6", "Step Aside", "step aside", 1, 5),
        ("word = 'regeneration'", "Step Aside", "regeneration", 1, 4),
        ("word = 'injury_bands', stunned_from = 2, out_from = 4", "", "injury", 1, 4),
    ],
)
def test_what_is_needed_when_a_blow_of_strength_four_falls_on_him(effect, items, what, side, needs):
    log = log_of(man(S=4, I=9), gifted(effect, items=items), [1], [6, 5, 1, 1])
    assert needed(log, what, side)[0] == needs


def test_only_the_best_ward_is_rolled():
    warded = gifted("word = 'ward', n = 3", items="Step Aside")
    _, log = scripted(QUICK, warded, [1], [6, 5, 2, 6])
    assert thrown(log)[1:] == ["hit", "wound", "ward: knack", "injury"]


def test_a_ward_for_each_hit_comes_before_the_roll_to_wound():
    warded = gifted("word = 'ward', n = 5, when = 'per_hit'")
    result, log = scripted(QUICK, warded, [1], [6, 5], KILL)
    assert (result, thrown(log)[1:4]) == (B_WON, ["hit", "ward: knack", "hit"])


def test_a_floor_gives_no_save_to_a_hero_who_has_none():
    _, log = scripted(QUICK, gifted("word = 'save_floor', n = 4"), [1], KILL)
    assert "armour" not in thrown(log)


@pytest.mark.parametrize(("options", "saves"), [("", []), (", options = 'criticals'", [6])])
def test_a_floor_against_criticals_outlasts_them_and_piercing(options, saves):
    tireless = gifted(f"word = 'save_floor', n = 5{options}", items="Light armour")
    log = log_of(man("Perfect Killer", I=9), tireless, [1], [6, 6, 5], [5, 6, 6])
    assert needed(log, "armour", 1) == saves


def test_a_critical_bonus_moves_up_the_chart():
    _, log = scripted(gifted("word = 'crit_bonus', n = 2"), SLOW, [1], [6, 6, 3], [3, 3])
    assert [event.result for event in log if event.what == "critical"] == ["masterful"]


@pytest.mark.parametrize(
    ("effect", "injury_dice", "posture"),
    [
        ("word = 'injury_bands', stunned_from = 2, out_from = 5", [2], "stunned"),
        ("word = 'injury_as', what = 'stunned', becomes = 'down'", [3], "knocked_down"),
        ("word = 'injury_as', what = 'down', becomes = 'stunned'", [1], "stunned"),
        ("word = 'injury_as', what = 'out', becomes = 'stunned'", [6], "stunned"),
        ("word = 'stun_save', n = 5", [3, 5], "knocked_down"),
        ("word = 'stun_save', n = 5", [3, 4], "stunned"),
    ],
)
def test_how_an_injury_leaves_him(effect, injury_dice, posture):
    assert falls(log_of(QUICK, gifted(effect), [1], [6, 5], injury_dice))[0] == posture


def test_an_injury_that_becomes_none_lets_him_strike_back():
    springy = gifted("word = 'injury_as', what = 'stunned', becomes = 'none'")
    assert scripted(QUICK, springy, [1], [6, 5, 3], KILL)[0] == B_WON


def test_his_rule_worsens_the_injury_that_he_inflicts():
    brutal = gifted("word = 'foe_injury_as', what = 'stunned', becomes = 'out'")
    assert scripted(brutal, SLOW, [1], [6, 5, 3])[0] == A_WON


def test_no_change_of_injury_saves_a_fallen_hero_from_being_finished():
    survivor = gifted("word = 'injury_as', what = 'out', becomes = 'stunned'")
    result, log = scripted(QUICK, survivor, [6], KILL)
    assert (result, falls(log)) == (A_WON, ["stunned", "out_of_action"])


def test_a_rule_for_while_he_stands_is_no_help_once_he_is_down():
    survivor = gifted("word = 'injury_as', what = 'out', becomes = 'stunned', when = 'standing'")
    # Spines roll an injury even on a fallen hero: once in each of the two turns.
    result, log = scripted(man("Spines", I=9), survivor, [6], [6, 6], MISS, [6, 6])
    assert (result, falls(log)) == (A_WON, ["stunned", "out_of_action"])


@pytest.mark.parametrize(
    ("effect", "items", "parries"),
    [
        ("word = 'parry', what = 'ties'", "", [("parry", 4)]),
        ("word = 'parry', what = 'reroll'", "", [("parry", 5), ("parry again", 5)]),
        ("word = 'parry', what = 'reroll', when = 'shield'", "", [("parry", 5)]),
        (
            "word = 'parry', what = 'reroll', when = 'shield'",
            "Shield",
            [("parry", 5), ("parry again", 5)],
        ),
        ("word = 'bars', what = 'weapons'", "", []),
    ],
)
def test_how_he_parries(effect, items, parries):
    failures = [1] * len(parries)
    save = [1] if items else []
    _, log = scripted(QUICK, gifted(effect, items=items), [1], [4], failures, [5], save, [6])
    assert [(event.what, event.needs) for event in log if "parry" in event.what] == parries


def test_he_denies_the_parry():
    assert scripted(gifted("word = 'parry', what = 'denied'"), SLOW, [1], [4, 5, 6])[0] == A_WON


@pytest.mark.parametrize(
    ("effect", "dice_each_turn"),
    [
        ("word = 'frenzy'", [(4, 2), (4, 2), (4, 2)]),
        ("word = 'frenzy', when = 'own_turn'", [(4, 2), (2, 2), (4, 2)]),
        ("word = 'stat', stats = { A = 1 }", [(3, 2), (3, 2), (3, 2)]),
        ("word = 'extra_attack'", [(3, 2), (3, 2), (3, 2)]),
        ("word = 'extra_attack', when = 'turn1'", [(3, 2), (2, 2), (2, 2)]),
        ("word = 'extra_attack', when = 'no_weapons'", [(2, 2), (2, 2), (2, 2)]),
        ("word = 'reroll_miss'", [(4, 2), (4, 2), (4, 2)]),
        ("word = 'reroll_miss', when = 'turn1'", [(4, 2), (2, 2), (2, 2)]),
        ("word = 'hates', what = 'all'", [(4, 2), (2, 2), (2, 2)]),
        ("word = 'hates', what = 'skaven'", [(2, 2), (2, 2), (2, 2)]),
        ("word = 'foe_attacks', n = -1", [(2, 1), (2, 1), (2, 1)]),
        ("word = 'foe_attacks', n = -5", [(2, 1), (2, 1), (2, 1)]),
        ("word = 'foe_attacks', n = -5, when = 'turn1'", [(2, 1), (2, 2), (2, 2)]),
        ("word = 'foe_attacks', options = 'all', when = 'own_turn'", [(2, 0), (2, 2), (2, 0)]),
        ("word = 'foe_attacks', options = 'all', when = 'foe_fails_ld'", [(2, 2)] * 3),
    ],
)
def test_the_dice_thrown_to_hit_in_each_turn(effect, dice_each_turn):
    assert attacks_by_turn(gifted(effect, A=2), man(A=2, I=1), first_turn=1) == dice_each_turn


@pytest.mark.parametrize(
    ("condition", "items", "foe", "holds"),
    [
        ("when = 'foe_stronger'", "", man(S=4), True),
        ("when = 'foe_stronger'", "", man(S=3), False),
        ("when = 'no_weapons'", "No Weapons", man(), True),
        ("when = 'shield'", "Shield", man(), True),
        ("when = 'shield'", "Buckler", man(), False),
        ("having = 'Dodge'", "dodge", man(), True),
        ("having = 'Dodge'", "", man(), False),
        ("vs = 'unliving'", "", man(unit="Vampire"), True),
        ("vs = 'unliving'", "", man(unit="Necromancer"), False),
        ("vs = 'living'", "", man(unit="Necromancer"), True),
        ("vs = ['skaven', 'undead']", "", man(unit="Necromancer"), True),
        ("not_vs = ['skaven', 'undead']", "", man(unit="Necromancer"), False),
        ("not_vs = ['skaven', 'undead']", "", man(), True),
        ("vs = 'wizard'", "", man(unit="Necromancer"), True),
        ("vs = 'wizard'", "", man(unit="Warrior-Priest"), False),
        ("vs = 'wizard'", "", man("Arcane Lore, Tome of magic"), True),
        ("vs = 'wizard'", "", man("Arcane Lore"), False),
        ("vs = 'fearsome'", "", man("Horrible Scars"), True),
        ("vs = 'fearsome'", "", gifted("word = 'fear', vs = 'human'"), True),
        ("vs = 'fearsome'", "", gifted("word = 'fear', vs = 'elf'"), False),
    ],
)
def test_a_condition_that_holds_for_a_whole_duel(condition, items, foe, holds):
    log = log_of(gifted(f"word = 'to_hit', n = 1, {condition}", items=items, I=9), foe, [1])
    assert needed(log, "hit", 0)[0] == (3 if holds else 4)


def test_an_attack_only_on_a_knocked_down_foe():
    stamper = gifted("word = 'extra_attack', when = 'foe_down'")
    result, log = scripted(stamper, SLOW, [6], [6, 5, 1], [1, 4])
    assert (result, thrown(log)[1:]) == (A_WON, ["hit", "wound", "injury", "wound", "wound"])


@pytest.mark.parametrize(
    ("effect", "foe", "needs"),
    [
        ("strength = 5", "", 2),
        ("n = -1", "", 5),
        ("strength = 5, options = 'poison'", "Immune to Poison", 5),
    ],
)
def test_the_strength_of_an_extra_attack(effect, foe, needs):
    attacker = gifted(f"word = 'extra_attack', {effect}")
    _, log = scripted(attacker, man(foe, I=1), [1], [1, 6], [5, 6])
    assert needed(log, "wound", 0) == [needs]


@pytest.mark.parametrize(("foe", "posture"), [("", "stunned"), ("Hard to Kill", "knocked_down")])
def test_a_club_stuns_on_two_unless_the_victim_has_bands_of_his_own(foe, posture):
    basher = gifted("word = 'extra_attack', options = 'club'")
    assert falls(log_of(basher, man(foe, I=1), [1], [1, 6], [5, 2]))[0] == posture


def test_an_attack_that_replaces_the_bite_lands_last_in_its_place():
    jaws = gifted("word = 'extra_attack', n = 1, options = 'last', replaces = 'Bite'", items="Bite")
    result, log = scripted(jaws, SLOW, [1], [1, 6], MISS, [3, 6])
    assert (result, needed(log, "wound", 0)) == (A_WON, [3])


def test_a_free_hit_comes_first_in_each_turn():
    result, log = scripted(gifted("word = 'auto_hit', strength = 4"), QUICK, [6], [3, 6])
    assert (result, needed(log, "wound", 0)) == (A_WON, [3])


def test_a_free_hit_for_each_wound_lost():
    scalding = gifted("word = 'auto_hit', strength = 5, when = 'when_wounded'", W=2)
    assert scripted(QUICK, scalding, [1], [6, 5], [2, 6])[0] == B_WON


def test_a_foe_who_fails_leadership_loses_even_his_only_attack_for_that_turn():
    singer = gifted("word = 'foe_attacks', n = -1, when = ['own_turn', 'foe_fails_ld']")
    result, log = scripted(singer, QUICK, [1], [4, 4], MISS, KILL)
    assert result == B_WON
    assert [(event.side, event.what) for event in log if event.dice][1:4] == [
        (1, "leadership"),
        (0, "hit"),
        (1, "hit"),
    ]


@pytest.mark.parametrize(
    ("foe", "tests", "needs"),
    [
        ("", [3, 4], 4),
        ("", [4, 4], 5),
        ("Fanatical", [], 4),
        ("Stubborn", [4, 4, 3, 4], 4),
        ("Cold Blooded", [6, 3, 4], 4),
    ],
)
def test_the_foes_leadership_test_follows_his_own_rules(foe, tests, needs):
    belcher = gifted("word = 'foe_to_hit', n = -1, when = ['turn1', 'foe_fails_ld']")
    result, log = scripted(belcher, man(foe, I=9), [1], tests, KILL)
    assert (result, needed(log, "hit", 1)) == (B_WON, [needs])


@pytest.mark.parametrize(
    ("tests", "dice"), [("pass", []), ("reroll", [6, 6, 3, 4]), ("3d6", [6, 3, 4])]
)
def test_a_stupid_heros_leadership_tests(tests, dice):
    dullard = gifted("word = 'stupidity'", f"word = 'ld_tests', what = '{tests}'")
    assert scripted(dullard, SLOW, [1], dice, KILL)[0] == A_WON


def test_he_strikes_first_unless_the_foe_does_too_or_he_has_just_stood_up():
    eager = "word = 'strike_first'"
    assert scripted(gifted(eager), QUICK, [1], KILL)[0] == A_WON
    assert scripted(gifted(eager), gifted(eager, I=9), [1], KILL)[0] == B_WON
    assert scripted(gifted(eager), QUICK, [6], MISS, [6, 5, 1], KILL)[0] == B_WON


def test_he_fires_first_with_no_roll_in_the_first_round_only():
    eager = gifted("word = 'strike_first', when = 'turn1'")
    result, log = scripted(eager, QUICK, MISS, MISS, [1, 1], KILL, weapon="pistol")
    assert (result, thrown(log)[:3]) == (B_WON, ["shot", "shot", "initiative"])


@pytest.mark.parametrize(
    ("effect", "items", "pistol", "duelling_pistol"),
    [
        ("word = 'range', n = 3", "", 4, 3),
        ("word = 'range', n = 6", "", 3, 3),
        ("word = 'range', n = 6", "Eagle Eyes", 3, 2),
        ("word = 'range', options = 'any'", "", 3, 2),
        ("word = 'to_hit', n = 1, when = 'pistol'", "", 3, 2),
        ("word = 'to_hit', n = 1, when = 'sword'", "", 4, 3),
        ("word = 'stat', stats = { BS = 1 }, when = 'pistol'", "", 3, 2),
    ],
)
def test_what_his_shot_needs(effect, items, pistol, duelling_pistol):
    for weapon, needs in (("pistol", pistol), ("duelling-pistol", duelling_pistol)):
        log = log_of(gifted(effect, items=items), SLOW, [6, 1], weapon=weapon)
        assert needed(log, "shot", 0)[0] == needs


@pytest.mark.parametrize(("effect", "needs"), [("'large'", 3), ("'foe_to_hit', n = -1", 5)])
def test_what_a_shot_at_him_needs(effect, needs):
    log = log_of(QUICK, gifted(f"word = {effect}"), [6, 1], weapon="pistol")
    assert needed(log, "shot", 0)[0] == needs


def test_a_survivor_loses_a_pistol_duel_without_going_out_of_action():
    survivor = gifted("word = 'injury_as', what = 'out', becomes = 'stunned', when = 'standing'")
    assert scripted(QUICK, survivor, [6, 1], KILL, weapon="pistol")[0] == Result(0, (False, False))


def test_immunity_to_psychology_cancels_hatred_and_frenzy_but_not_a_plain_reroll():
    cold = gifted(
        "word = 'immune', what = 'psychology'",
        "word = 'hates', what = 'all'",
        "word = 'frenzy'",
        "word = 'stupidity'",
    )
    assert scripted(cold, SLOW, [1], MISS, KILL)[0] == B_WON
    keen = gifted("word = 'immune', what = 'psychology'", "word = 'reroll_miss'")
    assert scripted(keen, SLOW, [1], MISS, KILL)[0] == A_WON


@pytest.mark.parametrize(("foe", "infected"), [("", True), ("Immune to Poison", False)])
def test_a_six_to_wound_infects_those_who_can_catch_it(foe, infected):
    agreed = terms(gifted("word = 'infects'"), man(foe, I=1))
    outcome = play(agreed, [1, 6, 6, 5, 6, 6, 4, 1, 1])
    assert ("Infected with Nurgle's Rot" in outcome.fates[1].hero.items) == infected


def test_a_reroll_of_serious_injuries_counts_in_play_and_in_the_odds():
    agreed = terms(QUICK, gifted("word = 'injury_reroll'"))
    assert play(agreed, [1, *KILL, 1, 1, 4, 1, 1]).fates[1].injuries == ("Full Recovery",)
    found = odds(agreed)
    assert found.b_dies == pytest.approx(found.a_wins * (5 / 36) ** 2)


def test_a_fighter_that_a_program_builds_from_traits_still_fights_by_them():
    a, b = fighters(terms(man(), SLOW))
    numbers = [a.to_hit, a.weapon, a.extra_blows, a.attacks_lost, a.spines, a.blackblood, a.hunger]
    hater = Fighter(0, a.profile, frozenset({Trait.HATRED}), *numbers)
    assert fence(Cup([1, *MISS, *KILL]), hater, b) == A_WON

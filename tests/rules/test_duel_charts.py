"""The charts that a duel and the Watch use, cell by cell, as they are printed."""

import itertools

import pytest

from rules import charts
from rules.dice import Cup
from rules.duel import fight
from rules.hero import STATS
from rules.injuries import (
    PITS_PURSE,
    Fate,
    Status,
    injury_at,
    pit_fight,
    serious_injury,
    side_effect,
    slave_price,
)
from rules.league import scenario_for
from rules.terms import Duellist, Injuries
from rules.traits import Trait
from rules.watch import WATCHMEN_PAY, Charge, Conduct, fine_for, income_kept, judge
from tests.rules.arena import hero, man, terms

D6 = range(1, 7)
# A row for each of the attacker's values from 1 to 10, a column for each of the defender's.
TO_HIT = """
    4 4 5 5 5 5 5 5 5 5
    3 4 4 4 5 5 5 5 5 5
    3 3 4 4 4 4 5 5 5 5
    3 3 3 4 4 4 4 4 5 5
    3 3 3 3 4 4 4 4 4 4
    3 3 3 3 3 4 4 4 4 4
    3 3 3 3 3 3 4 4 4 4
    3 3 3 3 3 3 3 4 4 4
    3 3 3 3 3 3 3 3 4 4
    3 3 3 3 3 3 3 3 3 4
"""
TO_WOUND = """
    4 5 6 6 - - - - - -
    3 4 5 6 6 - - - - -
    2 3 4 5 6 6 - - - -
    2 2 3 4 5 6 6 - - -
    2 2 2 3 4 5 6 6 - -
    2 2 2 2 3 4 5 6 6 -
    2 2 2 2 2 3 4 5 6 6
    2 2 2 2 2 2 3 4 5 6
    2 2 2 2 2 2 2 3 4 5
    2 2 2 2 2 2 2 2 3 4
"""


def log_of(a, b, faces, weapon="sword"):
    """A duel that begins with these dice, and goes on with others until it ends."""
    cup = Cup(itertools.chain(faces, itertools.cycle([6, 5, 1, 4, 6, 3, 2])))
    fight(cup, terms(a, b, weapon))
    return cup.log


def first_blows(attacker, defender, faces):
    """What follows from the attacker's first hit, which is a 6 and so is not parried."""
    log = log_of(attacker, defender, [1, 6, *faces])
    after = log[[event.what for event in log].index("hit") + 1 :]
    return list(itertools.takewhile(lambda event: event.what not in ("strikes", "turn"), after))


@pytest.mark.parametrize(
    ("chart", "printed"), [(charts.to_hit, TO_HIT), (charts.to_wound, TO_WOUND)]
)
def test_to_hit_and_to_wound(chart, printed):
    rows = [line.replace("-", "7").split() for line in printed.strip().splitlines()]
    assert [[str(chart(a, b)) for b in range(1, 11)] for a in range(1, 11)] == rows


@pytest.mark.parametrize(
    ("weapon", "skill", "needs"),
    [
        ("pistol", "", {2: 6, 3: 5, 4: 4, 5: 3, 6: 2}),
        ("pistol", "Eagle Eyes", {1: 6, 2: 5, 3: 4, 4: 3, 5: 2}),
        ("duelling-pistol", "", {1: 6, 2: 5, 3: 4, 4: 3, 5: 2}),
        ("duelling-pistol", "Eagle Eyes", {1: 6, 2: 5, 3: 4, 4: 3, 5: 2}),
    ],
)
def test_to_shoot(weapon, skill, needs):
    for ballistic_skill, needed in needs.items():
        log = log_of(man(skill, BS=ballistic_skill), man(), [6, 1], weapon)
        assert next(event.needs for event in log if event.what == "shot") == needed


@pytest.mark.parametrize(
    ("armour", "strength", "save"),
    [
        ("Toughened leathers", 3, 6),
        ("Toughened leathers, Shield", 3, 6),
        ("Shield", 3, 6),
        ("Light armour", 3, 6),
        ("Heavy armour", 3, 5),
        ("Ithilmar armour", 3, 5),
        ("Gromril armour", 3, 4),
        ("Gromril armour, Shield", 1, 3),
        ("Gromril armour, Shield", 4, 4),
        ("Gromril armour, Shield", 5, 5),
        ("Gromril armour, Shield", 6, 6),
    ],
)
def test_armour_saves(armour, strength, save):
    events = first_blows(man(I=5, S=strength), man(armour, breaches=("armour",), T=1), [5])
    assert [event.needs for event in events if event.what == "armour"] == [save]


def test_a_ball_is_strength_four_and_takes_two_from_the_save():
    log = log_of(man(), man("Gromril armour", breaches=("armour",), T=4), [6, 1, 6, 4], "pistol")
    needs = {event.what: event.needs for event in reversed(log)}
    assert (needs["wound"], needs["armour"]) == (4, 6)


@pytest.mark.parametrize(
    ("die", "saves", "out_on"), [(1, 1, 5), (2, 1, 5), (3, 0, 5), (4, 0, 5), (5, 0, 3), (6, 0, 3)]
)
def test_critical_hits(die, saves, out_on):
    events = first_blows(man(I=5), man("Light armour"), [6, die, 1, 1, 1])
    assert len([event for event in events if event.what == "armour"]) == saves
    assert [event.needs for event in events if event.what == "injury"] == [out_on, out_on]


@pytest.mark.parametrize(
    ("entry", "by_face"), [("", "kkssoo"), ("Hard to Kill", "kkssso"), ("True Grit", "kkksso")]
)
def test_the_injury_roll(entry, by_face):
    """Knocked down, stunned or out of action, by their first letters."""
    rolls = [first_blows(man(I=5), man(entry), [4, die]) for die in D6]
    results = [event.result for events in rolls for event in events if event.what == "injury"]
    assert "".join(result[0] for result in results) == by_face


@pytest.mark.parametrize(("entries", "needs"), [("Helmet", 4), ("Thick Skull", 3)])
def test_saves_against_being_stunned(entries, needs):
    events = first_blows(man(I=5), man(entries), [4, 3])
    assert [event.needs for event in events if event.what == "stun save"] == [needs]


SERIOUS_INJURIES = {
    "Dead": "11 12 13 14 15",
    "Multiple Injuries": "16 21",
    "Leg Wound": "22",
    "Arm Wound": "23",
    "Madness": "24",
    "Smashed Leg": "25",
    "Chest Wound": "26",
    "Blinded in One Eye": "31",
    "Old Battle Wound": "32",
    "Nervous Condition": "33",
    "Hand Injury": "34",
    "Deep Wound": "35",
    "Robbed": "36",
    "Full Recovery": "41 42 43 44 45 46 51 52 53 54 55",
    "Bitter Enmity": "56",
    "Captured": "61",
    "Hardened": "62 63",
    "Horrible Scars": "64",
    "Sold to the Pits": "65",
    "Survives Against the Odds": "66",
}


def test_every_roll_on_the_serious_injury_table():
    printed = {
        int(roll): name for name, rolls in SERIOUS_INJURIES.items() for roll in rolls.split()
    }
    rolls = [10 * tens + units for tens in D6 for units in D6]
    assert {roll: injury_at(roll) for roll in rolls} == printed


def differences(before, after):
    """Such as `M-1`, `XP+1`, or the entries that he gained."""
    changes = {stat: getattr(after.profile, stat) - getattr(before.profile, stat) for stat in STATS}
    changes["XP"] = after.xp - before.xp
    shown = [f"{name}{change:+}" for name, change in changes.items() if change]
    return ", ".join([*shown, *after.items[len(before.items) :]])


def suffered(*faces):
    me = man()
    foe = Duellist(hero(name="Ulf"), "Wolves", "Skaven")
    dice = iter(faces)
    fate = serious_injury(Cup(dice), 0, Fate(me.hero), me, foe, Injuries.FULL)
    assert list(dice) == []
    if fate.misses:
        return f"misses {fate.misses}"
    return differences(me.hero, fate.hero) if fate.status is Status.ACTIVE else fate.status


def test_what_each_serious_injury_does():
    effects = {
        11: "dead",
        22: "M-1",
        26: "T-1",
        31: "BS-1, Blinded in One Eye",
        32: "Old Battle Wound",
        33: "I-1",
        34: "WS-1",
        41: "",
        61: "captive",
        62: "Hardened",
        64: "Horrible Scars",
        65: "pits",
        66: "XP+1",
    }
    assert {roll: suffered(*divmod(roll, 10)) for roll in effects} == effects


@pytest.mark.parametrize(
    ("roll", "by_face"),
    [
        (23, ["Arm Lost"] + 5 * ["misses 1"]),
        (24, 3 * ["Stupidity"] + 3 * ["Frenzy"]),
        (25, ["Cannot Run"] + 5 * ["misses 1"]),
        (35, 2 * ["misses 1"] + 2 * ["misses 2"] + 2 * ["misses 3"]),
        (
            56,
            3 * ["Hates Ulf of Wolves"]
            + ["Hates the leader of Wolves", "Hates Wolves", "Hates Skaven"],
        ),
    ],
)
def test_the_serious_injuries_that_need_another_die(roll, by_face):
    assert [suffered(*divmod(roll, 10), die) for die in D6] == by_face


def test_multiple_injuries_are_d6_more_without_death_capture_or_themselves():
    assert suffered(1, 6, 2, *(1, 1), *(6, 1), *(2, 1), *(2, 2), *(3, 4)) == "M-1, WS-1"


def test_the_pits_and_the_slavers():
    me = man()
    assert PITS_PURSE == 50
    assert differences(me.hero, pit_fight(Cup([]), me, True, Injuries.FULL).hero) == "XP+2"
    assert [slave_price(Cup([die])) for die in D6] == [5, 10, 15, 20, 25, 30]


@pytest.mark.parametrize(
    ("drug", "dice", "by_total"),
    [
        (Trait.MAD_CAP, 1, {1: "Stupidity"}),
        (Trait.MANDRAKE_ROOT, 2, {2: "T-1", 3: "T-1"}),
        (
            Trait.CRIMSON_SHADE,
            2,
            {2: "Addicted to Crimson Shade", 3: "Addicted to Crimson Shade", 12: "I+1"},
        ),
    ],
)
def test_what_drugs_leave_behind(drug, dice, by_total):
    for faces in itertools.product(D6, repeat=dice):
        after = side_effect(Cup(faces), 0, hero(), drug)
        assert differences(hero(), after) == by_total.get(sum(faces), "")


@pytest.mark.parametrize(
    ("conduct", "scenarios", "blameless_before", "modifier"),
    [
        (Conduct(), 4, False, 0),
        (Conduct(), 4, True, 1),
        (Conduct(), 5, True, 1),
        (Conduct(), 5, False, 1),
        (Conduct(), 9, False, 1),
        (Conduct(), 10, True, 2),
        (Conduct(ambush=True), 1, True, -1),
        (Conduct(wiped_out=True), 1, True, -1),
        (Conduct(wizards=2), 1, True, -2),
        (Conduct(authorities=True), 1, True, -3),
    ],
)
def test_the_verdict_of_the_watch(conduct, scenarios, blameless_before, modifier):
    charge = Charge(conduct, scenarios, blameless_before)
    for faces in itertools.product(D6, repeat=2):
        total = sum(faces) + modifier
        finding = "outlawed" if total <= 2 else "deputised" if total >= 12 else "clean"
        assert judge(Cup(faces), charge) == finding


def test_what_the_watch_pays_and_charges():
    assert WATCHMEN_PAY == 25
    assert (income_kept(85, outlaw=True), income_kept(85, outlaw=False)) == (42, 85)
    assert [fine_for(70, trials_lost) for trials_lost in range(3)] == [70, 140, 280]


def test_the_scenario_tables():
    assert [(scenario_for(total, 2), scenario_for(total, 3)) for total in range(2, 13)] == [
        (None, None),
        ("Street Fight", "Monster Hunt"),
        ("Hidden Treasure", "The Wizard's Mansion"),
        ("Wyrdstone Hunt", "Treasure Hunt"),
        ("Occupy", "Treasure Hunt"),
        ("Skirmish", "Street Brawl"),
        ("Breakthrough", "Ambush!"),
        ("Surprise Attack", "Ambush!"),
        ("Chance Encounter", "The Pool"),
        ("Defend the Find", "The Lost Prince"),
        (None, None),
    ]

"""What the second rules version added and corrected."""

from dataclasses import replace

import pytest

from bot.rosters.lines import hero_line, read_hero_line
from bot.telling.rolls import every_roll
from rules.catalogue import traits_of
from rules.command import heirs
from rules.fighter import fighters
from rules.items import identify, nearest
from rules.odds import odds
from rules.psychology import hates
from rules.relevance import idle_entries
from rules.terms import Duellist
from rules.traits import Trait
from rules.watch import renegade_wizards
from tests.rules.arena import hero, man, scripted, terms, thrown

POSSESSED = {"unit": "Possessed", "BS": 0, "S": 4, "T": 4, "W": 2, "I": 4, "A": 2}
VAMPIRE = man("", "Vampire", S=4, T=4, W=2, I=5, A=2, Ld=8)


def wins(a, b=None, version=2, weapon="sword"):
    return odds(terms(a, b or man(), weapon).under(version)).a_wins


def test_a_possessed_strikes_with_his_extra_arm_and_a_mutant_cannot():
    armed = man("Extra Arm", **POSSESSED)
    assert wins(armed, VAMPIRE) == pytest.approx(wins(man(**POSSESSED | {"A": 3}), VAMPIRE))
    assert (round(wins(armed, VAMPIRE), 2), round(wins(armed, VAMPIRE, 1), 2)) == (0.49, 0.35)
    assert wins(man("Extra Arm")) == pytest.approx(0.5)


def test_a_tentacle_takes_the_most_dangerous_attack():
    pair = man("Scorpion Tail"), man("Tentacle")
    assert (round(wins(*pair), 2), round(wins(*pair, 1), 2)) == (0.5, 0.66)


@pytest.mark.parametrize("kind", ["Dwarf Rangers", "Black Dwarfs", "Dwarves of Karak Azul"])
def test_any_list_of_dwarfs_are_dwarfs(kind):
    smith = Duellist(hero(unit="Runesmith"), "Beards", kind)
    assert Trait.HARD_TO_KILL in traits_of(smith.hero, kind)
    assert hates(smith, Duellist(hero(), "Da Boyz", "Orcs & Goblins"))
    assert not traits_of(replace(smith.hero, unit="Freelancer", hired_sword=True), kind)


@pytest.mark.parametrize(
    ("entry", "same_as"),
    [
        ("Berserkers", "Frenzy"),
        ("Berserker", ""),
        ("Counts as Frenzy", "Frenzy"),
        ("Blood Rage (counts as Frenzy)", "Frenzy"),
        ("Swordmaster", "Master of Blades"),
        ("Black Orc", "Shaggy Hide"),
        ("Toughened Hide", "Hard to Kill"),
        ("Ignore Pain", "No Pain"),
        ("Grizzled Veteran, Stupidity", ""),
        ("Bestial, Stupidity", ""),
        ("Amputated Arm, Shield", ""),
        ("Save 5+", "Light armour, Shield"),
        ("Save 5+, Light armour", "Light armour, Shield"),
        ("Scaly Skin (5+)", "Light armour, Shield"),
        ("Scaly Skin, Light armour", "Light armour, Shield"),
        ("Extra attack S5", "Scorpion Tail"),
        ("Shield, Shield Master", "Light armour, Buckler"),
    ],
)
def test_an_entry_fights_as_its_like(entry, same_as):
    assert wins(man(entry)) == pytest.approx(wins(man(same_as)))


@pytest.mark.parametrize("entry", ["Save 5+", "Extra attack S4", "Counts as Frenzy"])
def test_a_spelt_out_entry_survives_an_export(entry):
    assert read_hero_line(hero_line(hero(entry))).items == (entry,)


def test_a_save_that_ends_a_profile_is_no_entry():
    assert read_hero_line("Ulf: M4 WS4 BS4 S3 T3 W1 I4 A1 Ld8, Sv5+, Axe").items == ("Axe",)


@pytest.mark.parametrize(
    ("unit", "gear", "strength", "save"),
    [("Saurus", "", 3, 5), ("Skink", "", 3, 6), ("Saurus", "Shield", 4, 5), ("Saurus", "", 7, 6)],
)
def test_scaly_skin_adds_to_armour_and_outlasts_any_strength(unit, gear, strength, save):
    attacker, _ = fighters(terms(man(S=strength), man(f"Scaly Skin, {gear}", unit)))
    assert attacker.weapon.save == save


def test_a_bite_lands_after_the_foes_blows_and_not_if_they_fell_the_biter():
    biter, first_turn, only_the_bite_hits = man("Bite", I=5), [1], [1, 6]
    result, log = scripted(biter, man(), first_turn, only_the_bite_hits, [1], [4, 6])
    assert result.winner == 0
    assert [(e.side, e.what) for e in log if e.dice][3:] == [
        (1, "hit"),
        (0, "wound"),
        (1, "injury"),
    ]
    assert scripted(biter, man(), first_turn, only_the_bite_hits, [6, 4, 6])[0].winner == 1
    assert 0.5 < wins(man("Bite")) < wins(man(A=2))


def test_regeneration_ignores_a_wound_on_four():
    _, log = scripted(man(I=5), man("Regeneration"), [1], [6, 4, 4], [1], [6, 4, 3, 6])
    assert thrown(log).count("regeneration") == 2
    assert thrown(log).count("injury") == 1


def test_a_crushing_blow_cannot_be_parried():
    _, log = scripted(man("Crushing Blow", I=5), man(), [1], [4, 4, 6])
    assert "parry" not in thrown(log)


def test_the_cold_blooded_test_on_the_lowest_two_of_three():
    result, _ = scripted(man("Stupidity, Cold Blooded", I=5), man(), [1], [6, 3, 4], [6, 4, 6])
    assert result.winner == 0


@pytest.mark.parametrize(
    ("entry", "name"),
    [
        ("Cause Fear", "Causes Fear"),
        ("Broken Leg", "Smashed Leg"),
        ("Hand weapon", "Club"),
        ("Free Dagger", "Dagger"),
        ("Bitter Emity", "Hatred"),
    ],
)
def test_other_spellings_are_known(entry, name):
    assert identify(entry).name == name


def test_only_true_near_misses_are_suggested():
    assert [nearest(text) for text in ("Fated", "Hand weapn", "Mighty Blw")] == [
        None,
        "Club",
        "Mighty Blow",
    ]


@pytest.mark.parametrize(
    ("entries", "count"),
    [("", 0), ("Tome of Magic", 1), ("Fires of U'Zhul", 1), ("Spell: Fireball", 1)],
)
def test_arcane_lore_makes_a_wizard_only_with_a_spell_or_a_tome(entries, count):
    assert renegade_wizards([hero(f"Arcane Lore, {entries}")], "") == count


def test_a_vampire_has_a_better_claim_than_a_necromancer():
    necromancer, vampire = hero(unit="Necromancer", Ld=9), hero(unit="Vampire")
    assert heirs([necromancer, vampire], "Undead") == [vampire]


def test_a_ball_never_stuns_a_vampire_and_firing_first_shows_its_totals():
    pair = man(), replace(VAMPIRE, hero=VAMPIRE.hero.shifted(W=-1))
    _, log = scripted(*pair, [6, 1], [6, 5, 3], weapon="pistol")
    assert [event.result for event in log if event.what == "falls"] == ["knocked_down"]
    assert (False, "A to fire first: 6 + Initiative 3 = 9") in every_roll(log, "AB", terms(*pair))


@pytest.mark.parametrize(
    ("entries", "weapon", "idle"),
    [
        ("Light armour, Dodge", "pistol", {"Light armour"}),
        ("Light armour, Step Aside", "sword", set()),
        ("Helmet, No Pain, Immune to Poison", "sword", {"Helmet", "Immune to Poison"}),
        ("Immune to Psychology, Stupidity, Extra Tough", "sword", set()),
        ("Immune to Psychology", "sword", {"Immune to Psychology"}),
    ],
)
def test_what_changes_no_odds_is_told_from_what_does(entries, weapon, idle):
    assert {text for _, text in idle_entries(terms(man(entries), man(), weapon))} == idle

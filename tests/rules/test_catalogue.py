from dataclasses import replace

import pytest

from rules.catalogue import total_cost, traits_of, warband_types
from rules.hero import Malformed, Profile
from rules.items import Kind, identify
from rules.psychology import hates
from rules.terms import Duellist
from rules.traits import Trait
from tests.rules.arena import hero


@pytest.mark.parametrize(
    ("typed", "trait"),
    [
        ("LIGHT ARMOR", Trait.LIGHT_ARMOUR),
        ("step-aside", Trait.STEP_ASIDE),
        ("’Eadbasher", Trait.EADBASHER),
        ("Nurgles Rot", Trait.NURGLES_ROT),
        ("Madcap mushroom", Trait.MAD_CAP),
        ("Mutation: Great Claw", Trait.GREAT_CLAW),
        ("Light Armour (save 6+)", Trait.LIGHT_ARMOUR),
        ("Madness (Frenzy)", Trait.FRENZY),
        ("Tactician", None),
    ],
)
def test_names_match_however_they_are_spelt(typed, trait):
    assert identify(typed).trait is trait


def test_every_innate_trait_is_known():
    innate = {text for kind in warband_types() for unit in kind.units for text in unit.innate}
    assert [text for text in innate if identify(text).kind is Kind.UNKNOWN] == []


def foe(unit, kind, **more):
    return Duellist(hero(unit=unit, name="Ulf"), "Wolves", kind, **more)


@pytest.mark.parametrize(
    ("items", "unit", "enemy", "hated"),
    [
        ("", "Dwarf Noble", foe("Orc Boss", "Orcs & Goblins"), True),
        ("", "Dwarf Noble", foe("Boss", "Night Goblins"), True),
        ("", "Dwarf Noble", foe("Captain", "Averlanders"), False),
        ("", "Troll Slayer", foe("Orc Boss", "Orcs & Goblins"), False),
        ("", "Witch Hunter", foe("Necromancer", "Undead"), True),
        ("", "Witch Hunter", foe("Priest of Taal", "Ostlanders"), False),
        ("Righteous Fury", "", foe("Dreg", "Undead"), True),
        ("Manhater", "", foe("Youth", "Kislevites"), True),
        ("Manhater", "", foe("Dwarf Noble", "Dwarfs"), False),
        ("Hate Greenskins", "", foe("Big 'Un", "Orcs"), True),
        ("Hatred (Skaven, Undead)", "", foe("Vampire", "Undead"), True),
        ("Hates Tom of Cats and Wolves", "", foe("", "Undead"), False),
        ("Hates Mercenaries", "", foe("", "Reikland"), True),
        ("Hatred", "", foe("Vampire", "Undead"), False),
        ("Hates Ulf of Wolves", "", foe("", "Undead"), True),
        (
            "Hates Pup of Cubs",
            "",
            foe("", "Undead", former_names=("Pup",), former_warband_names=("Cubs",)),
            True,
        ),
        ("Hates the leader of Wolves", "", foe("", "Undead"), False),
        ("Hates the leader of Wolves", "", foe("", "Undead", captain=True), True),
        ("Hates Skaven (Clan Eshin)", "", foe("", "Skaven (Clan Eshin)"), True),
    ],
)
def test_hatred_depends_on_the_opponent(items, unit, enemy, hated):
    assert hates(Duellist(hero(items, unit)), enemy) is hated


def test_total_cost():
    mutant = hero(
        "2x Dagger, Brace of Dueling Pistols, Gromril Axe, Tentacle, Great Claw", "Mutant"
    )
    assert total_cost(mutant, "Possessed") == 25 + 2 + 60 + 20 + 50 + 2 * 35
    assert total_cost(mutant, "Pirates") is None
    assert total_cost(replace(mutant, cost=99), "Pirates") == 99


@pytest.mark.parametrize("value", [-1, 11])
def test_characteristics_run_from_0_to_10(value):
    with pytest.raises(Malformed, match="WS"):
        Profile(4, value, 4, 3, 3, 1, 4, 1, 8)


def test_a_short_or_missing_class_keeps_its_peoples_traits():
    assert Trait.NO_MISSILES in traits_of(hero(unit="Slayer"), "Dwarfs")
    assert Trait.HARD_TO_KILL in traits_of(hero(), "Dwarfs")
    assert not traits_of(hero("Hired sword", "Ranger"), "Dwarfs")

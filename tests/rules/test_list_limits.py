"""The warnings for what breaks a list."""

from dataclasses import replace

import pytest

from rules.roster.numbers import room, rout_number
from rules.roster.rating import warnings
from tests.rules.musters import Muster


@pytest.mark.parametrize(
    ("warband_type", "unit", "entries", "warning"),
    [
        ("Sisters", "Matriarch", ["Sword", "Bow"], "does not allow Sword, Bow for Sigmarite"),
        ("Sisters", "Matriarch", ["Sword", "Weapons Training"], None),
        ("Sisters", "Matriarch", ["Black Lotus"], "does not allow Black Lotus"),
        ("Sisters", "Matriarch", ["Lucky charm", "Toughened leathers", "Gromril armour"], None),
        ("Sisters", "Augur", ["Toughened leathers"], "does not allow Toughened leathers"),
        ("Reikland", "Champion", ["Weeping blades"], "does not allow Weeping blades"),
        ("Reikland", "Champion", ["Rapier", "Ithilmar sword"], None),
        (
            "Reikland",
            "Champion",
            ["Sword", "Axe", "Club"],
            "3 close combat weapons, but the limit is 2",
        ),
        ("Reikland", "Champion", ["Dagger", "Dagger", "Axe", "Club"], "3 close combat weapons"),
        ("Reikland", "Champion", ["Bow", "Brace of pistols"], None),
        ("Reikland", "Champion", ["Bow", "Pistol", "Crossbow"], "3 missile weapons"),
        ("Reikland", "Champion", ["Tentacle"], "does not let him buy Tentacle"),
        ("Dwarfs", "Troll Slayer", ["Pistol"], "does not allow Pistol"),
        ("Maneaters", "Captain", ["Dagger"], "does not allow Dagger"),
        ("Possessed", "Mutant", [], "must start with a mutation"),
        ("Possessed", "Mutant", ["Cloven Hoofs"], None),
        ("Possessed", "Possessed", [], None),
        ("Carnival", "Tainted One", [], "must start with a Blessing"),
        ("Carnival", "Tainted One", ["Mark of Nurgle", "Bloated Foulness"], None),
        ("Beastmen", "Bestigor", ["Mutant", "Spines"], None),
        ("Beastmen", "Bestigor", ["Mutant", "Spines", "Tentacle"], "may buy only 1"),
        ("Marauders", "Champion", ["Mutant", "Mutant", "Spines", "Tentacle"], None),
        ("Lustrian Reavers", "Saurus Slayer", [], None),
    ],
)
def test_a_heros_gear(warband_type, unit, entries, warning):
    band = Muster(warband_type)
    band.hero(unit, *entries)
    said = warnings(*band.whole)
    assert len(said) == (1 if warning else 0), said
    assert all(warning in each for each in said)


def test_special_gear_is_for_heroes_and_at_the_founding_only_from_the_list():
    band = Muster("Reikland")
    band.hero("Captain", "Lucky charm")
    band.group(2, "Warriors", "Lucky charm")
    assert warnings(*band.whole) == ["Warriors: the list does not allow Lucky charm for Warriors"]
    assert len(warnings(*band.whole, founding=True)) == 2


@pytest.mark.parametrize(
    ("warband_type", "groups", "said"),
    [
        ("Carnival", {"Nurglings": 6}, []),
        ("Skaven", {"Giant Rats": 6}, []),
        ("Orcs", {"Cave Squigs": 2}, ["2 Cave Squigs, but no Goblin Warrior"]),
        (
            "Orcs",
            {"Orc Boyz": 1, "Goblins": 1, "Squigs": 2},
            ["2 Cave Squigs, but the list allows 1 for each Goblin Warrior"],
        ),
        ("Orcs", {"Orc Boyz": 1, "Goblins": 2, "Squigs": 2}, []),
        ("Kislevites", {"Trained Bear": 1}, ["1 Trained Bear, but no Bear Tamer"]),
        (
            "Lizardmen",
            {"Saurus Braves": 5, "Skinks": 5},
            ["5 Saurus Braves, but the list allows 4"],
        ),
        ("Reikland", {"Champions": 2}, ["Champions: Champions are heroes, not henchmen"]),
    ],
)
def test_groups(warband_type, groups, said):
    band = Muster(warband_type)
    for unit, count in groups.items():
        band.group(count, unit)
    assert warnings(*band.whole) == said


def test_a_new_warband_needs_its_leader_and_three_models():
    band = Muster("Pirates")
    band.hero("Mate")
    band.group(1, "Crew")
    assert warnings(*band.whole) == []
    assert warnings(*band.whole, founding=True) == [
        "A new warband needs 3 warriors, and this has 2",
        "A new warband needs 1 Pirate Captain, and this has 0",
    ]
    band.group(1, "Swabbies")
    assert "Swabbies are captured, never hired" in warnings(*band.whole, founding=True)


def test_a_class_that_the_list_lacks_is_named():
    band = Muster("Undead")
    band.heroes.append(replace(band.model("Dreg"), unit="Banshee"))
    assert warnings(*band.whole) == ["Dreg: Undead has no class called Banshee"]


def test_who_takes_a_place():
    ostland = Muster("Ostlanders")
    ostland.hero("Elder", "Wardog", "Wardog", "Wardog")
    assert room(*ostland.whole) == 15 - 4
    ostland.heroes[0] = ostland.heroes[0].gaining("Animal Friendship")
    assert room(*ostland.whole) == 15 - 2
    goblins = Muster("Night Goblins")
    goblins.group(5, "Snotlings")
    assert room(*goblins.whole) == 19
    carnival = Muster("Carnival")
    carnival.hero("Brute", "Halfling cookbook")
    carnival.group(1, "Plague Cart")
    assert room(*carnival.whole) == 15 + 2 - 2
    men = Muster("Middenheim")
    men.hero("Captain", "Halfling cookbook", "Halfling cookbook")
    men.hired("Halfling Scout")
    men.hired("Wolf Priest")
    assert room(*men.whole) == 15 + 2 - 2


@pytest.mark.parametrize(("warriors", "losses"), [(2, 1), (3, 2), (6, 2), (7, 3), (11, 4)])
def test_the_rout_number_is_a_quarter_with_hired_swords(warriors, losses):
    band = Muster("Reikland")
    band.hero("Captain")
    band.hired("Warlock")
    band.group(warriors, "Warriors")
    assert rout_number(*band.whole) == losses


def test_hired_swords_who_will_not_serve():
    band = Muster("Reikland")
    for name in ("Highwayman", "Roadwarden", "Roadwarden", "Chaos Centaur"):
        band.hired(name)
    assert warnings(*band.whole) == [
        "No Roadwarden serves beside the Highwayman",
        "More than one Roadwarden",
        "No Chaos Centaur serves Reikland",
    ]
    ogres = Muster("Maneaters")
    ogres.hired("Freelancer")
    assert warnings(*ogres.whole) == ["No Freelancer serves Maneaters"]
    ogres.hero("Captain", "Dog of War")
    assert warnings(*ogres.whole) == []

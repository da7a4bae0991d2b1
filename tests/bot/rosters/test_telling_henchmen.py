"""Henchmen on a line with no heading are never read as a hero in silence."""

import pytest

from bot.rosters.lines import hero_line, read_hero_line, write
from bot.rosters.reading import read_roster
from bot.rosters.roster import Roster
from rules.hero import Hero, Profile
from rules.roster.henchmen import Group

P = "M4 WS3 BS3 S3 T3 W1 I3 A1 Ld7"


def read(*lines):
    return read_roster("\n".join([f"Ulf (Captain): {P}", *lines]).replace("@", P).encode())


@pytest.mark.parametrize("heading", ["", "Henchmen"])
@pytest.mark.parametrize(
    ("line", "group"),
    [
        ("Warriors (3): @", ("Warriors", "Warriors", 3)),
        ("The Lads (3): @", ("The Lads", "", 3)),
        ("3x Spearmen: @", ("Spearmen", "Spearmen", 3)),
        ("3 Spearmen: @", ("Spearmen", "Spearmen", 3)),
        ("Pikes (Warriors): @", ("Pikes", "Warriors", 1)),
        ("Rex (Warhound): @", ("Rex", "Warhound", 1)),
        ("Henchmen: Pikes (Warriors) @", ("Pikes", "Warriors", 1)),
        ("Pikes (Spearmen, 3 models): @", ("Pikes", "Spearmen", 3)),
        *(
            (line, ("Pikes", "Warriors", 3))
            for line in (
                "Pikes (Warriors, 3): @",
                "Pikes (Warriors, 3 models): @",
                "Pikes (three Warriors): @",
                "Pikes [3] (Warriors): @",
                "Pikes (Warriors) x3: @",
                "Pikes - 3 Warriors - @",
                "Pikes: 3 Warriors, @",
                "Pikes (Warriors): @, x3",
                "Pikes (Warriors): @, Number: 3",
                "Henchmen: Pikes (3 Warriors): @",
            )
        ),
    ],
)
def test_a_group_is_read_as_one(heading, line, group):
    roster = read(heading, f"{line}, Spear")
    (found,) = roster.henchmen
    assert (found.model.name, found.count, found.model.items) == (group[0], group[2], ("Spear",))
    assert found.model.unit == group[1]
    assert len(roster.heroes) == 1
    assert group[2] > 1 or any("line 3" in warning for warning in roster.warnings)


@pytest.mark.parametrize(
    "line",
    ["Zod (Warrior): @", "Zod (Warriors): @, Mighty Blow", "2x Youngblood: @", "Bob (2): @"],
)
def test_a_doubtful_hero_is_read_with_a_warning(line):
    roster = read(line)
    assert (len(roster.heroes), roster.henchmen) == (2, ())
    assert "line 2" in roster.warnings[0]


@pytest.mark.parametrize(
    "lines",
    [
        ["Zod (Warriors): @, Hero"],
        ["Heroes", "Zod (Warriors): @"],
        ["Zod (Warriors): @, Leader"],
        ["Ogg (Ogre): @, Hired sword"],
        ["Johann (2nd Champion): @"],
        ["Bob (Champion): 2 Swords, @"],
    ],
)
def test_a_plain_hero_is_read_in_silence(lines):
    roster = read(*lines)
    assert (len(roster.heroes), roster.henchmen, roster.warnings) == (2, (), ())


@pytest.mark.parametrize("name", ["Zod", "Henchmen", "The Lads", "Pikes [3]", "Warriors"])
@pytest.mark.parametrize("unit", ["", "3", "Warrior", "Warriors", "Warhound", "Warriors, 3"])
def test_a_stored_hero_is_written_so_that_he_stays_one(name, unit):
    hero = Hero(name, Profile(4, 3, 3, 3, 3, 1, 3, 1, 7), unit)
    assert read_hero_line(hero_line(hero)) == hero
    roster = Roster(None, None, None, (hero,))
    assert read_roster(write(roster).encode()) == roster


@pytest.mark.parametrize("entry", ["Exp. 8", "Exp.8", "Exp.: 8", "Exp. (8)", "Exp pts: 8"])
def test_abbreviated_experience_is_not_gear(entry):
    hero = read(f"Bob (Champion): @, {entry}, Sword").heroes[1]
    assert (hero.xp, hero.items) == (8, ("Sword",))


@pytest.mark.parametrize(
    "entry", ["2 XP each", "Group XP: 2", "Group experience 2", "2 XP per model", "Total XP: 2"]
)
def test_a_groups_experience_is_read_as_people_write_it(entry):
    (group,) = read(f"Pikes (3 Warriors): @, {entry}, 35 gc each").henchmen
    assert (group.model.xp, group.model.cost, group.model.items) == (2, 35, ())


def test_a_hired_sword_may_follow_the_henchmen():
    roster = read("Henchmen", "Pikes (3 Warriors): @", "Ogg (Ogre Bodyguard): @, Hired sword")
    assert [(hero.name, hero.hired_sword) for hero in roster.heroes[1:]] == [("Ogg", True)]
    assert (len(roster.henchmen), roster.warnings) == (1, ())


@pytest.mark.parametrize(
    ("line", "warned"),
    [
        ("Pikes (3 Warriors): @, Sword, 105 gc", True),
        ("Pikes (3 Spearmen): @, 105 gc", True),
        ("Pikes (3 Warriors): @, Sword, 105 gc each", False),
        ("Pikes (2 Warriors): @, Sword, Light armour, 56 gc", False),
    ],
)
def test_a_cost_that_looks_like_the_whole_groups_is_pointed_out(line, warned):
    assert any("line 2" in w and "each" in w for w in read(line).warnings) is warned


@pytest.mark.parametrize("name", ["The Lads", "Warriors", "Pikes [3]"])
@pytest.mark.parametrize("unit", ["", "Warriors", "Spearmen"])
def test_a_stored_group_is_written_so_that_it_stays_the_same(name, unit):
    ulf = read().heroes[0]
    group = Group(Hero(name, ulf.profile, unit, cost=105), 3)
    roster = Roster(None, None, None, (ulf,), henchmen=(group,))
    assert read_roster(write(roster).encode()) == roster

"""Rosters that give classes and gear but no profiles, and names that nearly match a list's."""

import json
from dataclasses import replace

import pytest

from bot.rosters import lines
from bot.rosters.reading import read_roster
from rules.hero import Hero, Malformed, Profile
from rules.lists import BUNDLED, read_list

CHAMPION = Profile(4, 4, 3, 3, 3, 1, 3, 1, 7)
PLAIN = str(CHAMPION)


def read(text, catalogue=BUNDLED):
    return read_roster(text.encode(), catalogue)


def reikland(*rows):
    return read("\n".join(["Type: Reikland", "Ada (Captain)", *rows]))


def gear(warrior):
    return [item for item in warrior.items if item != "Dagger"]


@pytest.mark.parametrize(
    "line",
    [
        "Bo (Champion): Sword, Helmet",
        "Bo, Champion: Sword, Helmet",
        "Bo - Champion - Sword, Helmet",
        "- **Bo** (Champion) w/ Sword & Helmet",
        "Bo (Champion, 35gc): Sword (10gc) + Helmet (10 gc) = 55gc",
        "2. Bo [Champion] with Sword and Helmet - 55 gc",
        "Bo (Champion)\n- Sword 10gc\n- Helmet (10)",
        "Bo (Champion)\nEquipment: Sword, Helmet",
        'Champion: "Bo", Sword, Helmet',
        "Bo (Champon): Sword, Helmett",
        "Bo,Champion,Sword,Helmet",
    ],
)
def test_a_hero_as_forums_write_him(line):
    ada, bo = reikland(line).heroes
    assert (ada.leader, ada.xp, ada.profile.BS) == (True, 20, 4)
    assert replace(bo, items=()) == Hero("Bo", CHAMPION, "Champion", 8)
    assert gear(bo) == ["Sword", "Helmet"]


@pytest.mark.parametrize(
    "line",
    [
        "Crossbows (3 Marksmen): Bow",
        "3 Marksmen: Bow",
        "3 x Marksman (Bow) 105gc",
        "Marksmen x3 - Bow - 35 gc each",
        "Marksmen (3): Bow",
        "Henchmen (105 gc)\n3 Marksmen with Bow\nTotal: 165 gc",
    ],
)
def test_a_group_as_forums_write_it(line):
    (group,) = reikland(line).henchmen
    assert (group.count, group.model.unit, gear(group.model)) == (3, "Marksmen", ["Bow"])
    assert group.model.profile.BS == 4


def test_several_heroes_of_a_class_and_a_group_of_one():
    roster = reikland("2x Youngblood: Axe", "Solo (Swordsman)", "Zod (Warrior): Hero")
    assert [hero.name for hero in roster.heroes] == ["Ada", "Youngblood", "Youngblood 2", "Zod"]
    assert [(group.model.name, group.count) for group in roster.henchmen] == [("Solo", 1)]


def test_experience_advances_and_mutations_change_the_lists_figures():
    bo = reikland("Bo (Champion): 14 XP, +1 WS, T+1, Dodge").heroes[1]
    assert (bo.xp, bo.profile, gear(bo)) == (14, replace(CHAMPION, WS=5, T=4), ["Dodge"])
    (mutant,) = read("Type: Possessed\nMo (Mutant): Cloven Hoofs").heroes
    assert mutant.profile.M == 5


def test_a_hired_sword_comes_with_his_gear():
    rows = ("Hal (Pit Fighter): Helmet", "Gus (Dwarf Troll Slayer): Double-handed weapon")
    _, hal, gus = reikland(*rows).heroes
    assert (hal.hired_sword, gus.hired_sword) == (True, True)
    assert sorted(gear(hal)) == ["Helmet", "Morning star", "Spiked gauntlet"]
    assert gear(gus) == ["Double-handed weapon"]


@pytest.mark.parametrize("title", ["My Undead warband - 500gc\n", "Night Shift (Undead)\n", ""])
def test_the_type_is_told_from_a_title_or_from_the_classes(title):
    roster = read(f"{title}Vampire 110gc\nDreg: Axe\n3 Ghouls")
    assert (roster.type, [hero.unit for hero in roster.heroes]) == ("Undead", ["Vampire", "Dreg"])
    assert "type" in roster.warnings[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Bo (Champion): Sword", "line 1 has no profile, and I need the warband's type"),
        ("Type: Mercenaries\nBo (Champion)", "line 2 .* could be Reikland .* or .* Write which"),
        ("Type: Sea Dogs\nBo (Bosun): Axe", "line 2 .* no list for “Sea Dogs” .*/organiser list"),
        ("Type: Undead\nAda (Vampire)\nBo (Necro): Axe", "line 3 .* “Necro” is no class of Undead"),
        ("Type: Undead\nAda (Vampire)\nBo (Dreg): WS3", "line 3: “WS3” is only part of a profile"),
        ("Type: Undead\nAda (Vampire)\nBo,Dreg,4,Axe", "line 3: I cannot tell what the 4 is"),
        ("Type: Undead\nAda (Vampire)\nWhat do you think?", "line 3 has no profile"),
    ],
)
def test_what_cannot_be_filled_in_is_asked_about(text, cause):
    with pytest.raises(Malformed, match=cause):
        read(text)


def test_a_clubs_own_list_fills_in_its_rosters():
    source = BUNDLED.list_named("Reikland").source.replace("Youngblood", "Cabin Boy")
    club = BUNDLED.with_list(read_list(source))
    text = "Type: Reikland\nTam (Cabin Boy): Axe"
    assert read(text, club).heroes[0].profile.WS == 2
    with pytest.raises(Malformed, match="no class of Reikland"):
        read(text)


def test_builders_files_with_no_profiles_are_filled_in():
    odo = {"uid": 1, "uid_def": "champion", "name": "Odo", "exp": 14, "qty": 1, "miss": 2}
    odo |= {
        "eq": {"Schwert": 1},
        "adv": {"WS": 1},
        "inj": [{"name": "Leg Wound", "mod": {"M": -1}}],
    }
    pikes = {"uid_def": "warrior", "name": "Pikes", "exp": 2, "qty": 3, "adv": {"I": 1}}
    file = {"wb": "merc", "subtype": "reikland", "models": [odo, pikes], "hired": [{}]}
    roster = read(json.dumps(file))
    (hero,), (group,) = roster.heroes, roster.henchmen
    assert (hero.profile, hero.xp) == (replace(CHAMPION, M=3, WS=5), 14)
    assert (gear(hero), roster.notes["Odo"].misses) == (["Sword", "Leg Wound"], 2)
    assert (group.count, group.model.profile.I, group.raised) == (3, 4, ("I",))
    assert "hired swords (1) are not read" in roster.warnings[0]

    other = {"faction": "Reikland", "heroes": [{"name": "Odo", "class": "Champion", "xp": 9}]}
    (hero,) = read(json.dumps(other)).heroes
    assert (hero.profile, hero.xp) == (CHAMPION, 9)


def test_a_type_or_class_that_nearly_matches_is_matched_and_says_so():
    roster = read(f"Type: Midenheim\nBo (Champon): {PLAIN}")
    assert (roster.type, roster.heroes[0].unit) == ("Middenheim Mercenaries", "Champion")
    assert [" is read as " in warning for warning in roster.warnings] == [True, True]


def test_a_group_that_is_only_counted_gets_the_class_that_its_profile_has():
    block = "{}\n2 WARRIORS\nEXP\n2\n4 {} 3 3 1 4 1 7\n"
    text = f"Type: Reikland\nHEROES\nBo\nCHAMPION\n{PLAIN}\nHENCHMEN\n"
    roster = read(text + block.format("Bows", "3 4") + block.format("Odd", "6 6"))
    assert [(group.model.unit, group.count) for group in roster.henchmen] == [
        ("Marksman", 2),
        ("", 2),
    ]


@pytest.mark.parametrize(
    ("text", "unit"),
    [
        (f"Kurt (the Red): {PLAIN}", ""),
        (f"Kurt (the Red) (Champion): {PLAIN}", "Champion"),
        (f"Kurt (the Red)\n{PLAIN}", ""),
        (f"Kurt (the Red)\nChampion\n{PLAIN}", "Champion"),
        ("Type: Reikland\nKurt (the Red) (Champion): Axe", "Champion"),
        ("Type: Reikland\nKurt (the Red), Champion", "Champion"),
    ],
)
def test_a_nickname_in_brackets_is_part_of_the_name(text, unit):
    (kurt,) = read(text).heroes
    assert (kurt.name, kurt.unit) == ("Kurt (the Red)", unit)


@pytest.mark.parametrize("unit", ["the Red", "1 Spearman"])
def test_a_stored_class_that_looks_like_something_else_reads_back(unit):
    hero = Hero("Kurt", CHAMPION, unit)
    assert lines.read_hero_line(lines.hero_line(hero)) == hero


@pytest.mark.parametrize("unit", ["Warrior", "Spearman", "Harbour Rats"])
def test_a_typed_group_of_one_is_a_group(unit):
    (group,) = lines.read_warriors(f"Solo (1 {unit}): {PLAIN}").henchmen
    assert (group.count, group.model.unit) == (1, unit)
    for hero in (f"Solo (1 Champion): {PLAIN}", f"Solo (1 {unit}): {PLAIN}, Leader"):
        assert len(lines.read_warriors(hero).heroes) == 1


def test_a_name_that_ends_with_a_class_is_kept():
    _, odo, nameless = reikland("Odo the Champion: Sword", "Reikland Youngblood: Axe").heroes
    assert (odo.name, odo.unit, nameless.name) == ("Odo the Champion", "Champion", "Youngblood")

"""The bundled lists, and looking things up in them."""

import subprocess
import sys
from dataclasses import replace

import pytest

from rules.hero import Hero, Profile
from rules.lists import (
    BUNDLED,
    SKILL_LISTS,
    Effect,
    Step,
    When,
    Word,
    born_with,
    effects_of,
    hireling_of,
    peoples_of,
    read_list,
    rules_of,
)

PROFILE = Profile(4, 4, 4, 3, 3, 1, 4, 1, 8)


def hero(unit, *items, **more):
    return Hero("Ada", PROFILE, unit, items=items, **more)


def names(things):
    return [thing.name for thing in things]


def test_everything_is_there():
    lists = BUNDLED.lists()
    assert len(lists) >= 52
    assert [kind.grade for kind in lists[:15]] == ["official"] * 15
    assert sum(len(kind.classes) for kind in lists) >= 339
    assert len(BUNDLED.items()) >= 272
    assert sum(not each.famous for each in BUNDLED.hirelings()) >= 73
    assert sum(len(lore.spells) for lore in BUNDLED.lores()) >= 176
    assert [len(BUNDLED.skills(name)) for name in SKILL_LISTS] == [6, 8, 15, 6, 7, 0]


def test_what_a_menu_describes_fits_the_hundred_characters_of_an_option():
    owners = (*BUNDLED.lists(), *BUNDLED.hirelings())
    things = [
        *(skill for owner in owners for skill in owner.skills),
        *(skill for name in SKILL_LISTS for skill in BUNDLED.skills(name)),
        *(rule for kind in BUNDLED.lists() for rule in kind.rules if rule.optional),
        *BUNDLED.items(),
        *BUNDLED.mutations(),
    ]
    assert [thing.name for thing in things if len(thing.text) > 100] == []


def test_every_bundled_list_passes_the_checks_on_an_uploaded_one():
    for kind in BUNDLED.lists():
        assert read_list(kind.source).key == kind.key


def test_every_name_finds_its_own_entry():
    for kind in BUNDLED.lists():
        assert BUNDLED.list_named(kind.name) is kind
        for alias in kind.aliases:
            found = BUNDLED.match_list(alias)
            assert found.found is kind or kind in found.candidates, alias
        for each in kind.classes:
            for name in (each.name, each.plural, *each.aliases):
                assert BUNDLED.class_named(name, kind.name) is each, name
        for skill in kind.skills:
            assert BUNDLED.entry(skill.name, kind.name) is skill
            assert BUNDLED.skill(skill.name)
    for item in BUNDLED.items():
        for name in (item.name, *item.aliases):
            assert BUNDLED.entry(name) is item, name
    for hireling in BUNDLED.hirelings():
        for name in (hireling.name, *hireling.aliases):
            assert BUNDLED.hireling(name) is hireling, name
    for lore in BUNDLED.lores():
        assert BUNDLED.lore(lore.name) is lore
        assert all(BUNDLED.spell(spell.name) for spell in lore.spells)


def test_a_hired_sword_names_only_what_exists():
    for each in BUNDLED.hirelings():
        gear = {*each.gear, *(name for choice in each.gear_choice for name in choice)}
        assert all(map(BUNDLED.item, gear - {"Gromril hammer"})), each.name
        assert all(map(BUNDLED.skill, (*each.extra_skills, *each.starts_with))), each.name
        assert all(map(BUNDLED.hireling, each.never_with)), each.name
        assert not each.caster or BUNDLED.lore(each.caster.lore), each.name
        assert not each.race or BUNDLED.race(each.race), each.name


def test_a_duel_between_plain_heroes_parses_only_a_few_files():
    script = """
import tomllib
parsed = []
loads = tomllib.loads
tomllib.loads = lambda text: parsed.append(len(text)) or loads(text)
from rules.hero import Hero, Profile
from rules.lists import rules_of
assert parsed == []
rules_of(Hero("A", Profile(*[3] * 9), "Vampire", items=("Step Aside", "Light armour")), "")
print(sum(parsed))
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert 0 < int(ran.stdout) < 30_000  # of nearly 400,000


@pytest.mark.parametrize(
    ("typed", "found", "candidates"),
    [
        ("Mercenaries of Middenheim", "Middenheim Mercenaries", []),
        ("Skaven of Clan Eshin", "Skaven (Clan Eshin)", []),
        ("the undead warband", "Undead", []),
        ("Witch Huntres", "Witch Hunters", []),
        ("Amazons", None, ["Amazons (Lustria)", "Amazons (Mordheim)"]),
        ("Chaos Dwarves", None, ["Black Dwarfs", "The Sons of Hashut"]),
        ("Undead Legion", None, ["Undead"]),
        ("Talabheim Guard", None, []),
        ("", None, []),
    ],
)
def test_a_type_is_matched_or_asked_about(typed, found, candidates):
    match = BUNDLED.match_list(typed)
    assert (match.found and match.found.name) == found
    assert names(match.candidates) == candidates


def test_a_class_or_an_item_is_matched_or_asked_about():
    assert BUNDLED.match_class("Warhounds of Chaos", "Beastmen").found.name == "Warhound of Chaos"
    assert BUNDLED.match_class("Necromanser", "Undead").found.name == "Necromancer"
    asked = BUNDLED.match_class("Plague", "Carnival")
    assert sorted(names(asked.candidates)) == ["Plague Bearer", "Plague Cart"]
    assert BUNDLED.match_item("Rabbit Foot").found.name == "Rabbit's foot"
    assert BUNDLED.match_item("Halbard").found is None
    assert "Halberd" in names(BUNDLED.match_item("Halbard").candidates)
    assert BUNDLED.item("Cleaver", "Maneaters").name == "Axe"
    assert BUNDLED.item("Cleaver", "Mootlanders").name == "Cleaver"


def test_a_name_means_what_his_own_list_says():
    ties = (Effect(Word.PARRY, what=("ties",)),)
    assert BUNDLED.entry("Combat Master", "Dwarf Rangers").effects == ties
    assert BUNDLED.entry("Combat Master", "Reikland").effects == ()
    assert BUNDLED.entry("Word of Pain (8)", "Dark Elves").difficulty == 8
    assert BUNDLED.entry("Word of Pain", "Possessed").difficulty == 7
    assert BUNDLED.entry("Mark of Arkhar", "Marauders", "Seer").only == ("Seer",)
    assert BUNDLED.entry("Mark of Arkhar", "Marauders", "Marauder Chieftain").only == ("leader",)


def test_a_warrior_has_the_rules_of_his_class_his_list_and_his_roster():
    saurus = hero("Saurus Totem Warrior", "Scaly Skin", "Step Aside", "Sword", "Oversized Jaws")
    has = names(rules_of(saurus, "Lizardmen"))
    assert has.count("Scaly Skin") == 1
    assert {"Bite", "Cold Blooded", "Sacred Markings", "Step Aside", "Oversized Jaws"} < set(has)
    assert [effect.n for effect in effects_of(saurus, "Lizardmen", Word.SAVE_BONUS)] == [2]
    assert effects_of(saurus, "Lizardmen", Word.WARD) == (
        Effect(Word.WARD, n=5, when=(When.SWORD,)),
    )
    group = born_with(hero("Saurus Braves"), "Lizardmen", henchman=True)
    assert "Sacred Markings" not in names(group)
    assert "Strongman" in names(born_with(hero("Brute"), "Carnival"))
    assert names(rules_of(hero("Mutant", "Tentacle", "Tentacle"), "")).count("Tentacle") == 2


def test_a_class_is_borrowed_only_where_its_name_is_plain():
    assert "No Pain" in names(born_with(hero("Vampire"), ""))
    assert "Black Orc" in names(born_with(hero("Black Orc Boss"), ""))
    assert "Hard to Kill" in names(born_with(hero("Thane"), "Dwarf Miners"))
    assert born_with(hero("Sorcerer"), "Talabheim Guard") == ()
    assert born_with(hero("Noble"), "") == ()


def test_a_seer_of_arkhar_is_no_wizard():
    assert effects_of(hero("Seer"), "Marauders", Word.WIZARD)
    assert not effects_of(hero("Seer", "Mark of Arkhar"), "Marauders", Word.WIZARD)


def test_what_no_word_can_say_is_a_reminder_at_its_step():
    eternal = BUNDLED.entry("Eternal", "Restless Dead")
    assert (eternal.remind, eternal.step, eternal.effects) == (True, Step.INJURIES, ())
    assert not BUNDLED.entry("Step Aside").remind


@pytest.mark.parametrize(
    ("unit", "warband_type", "peoples"),
    [
        ("Necromancer", "Undead", {"undead", "evil"}),
        ("Skink Priest", "Lizardmen", {"lizardmen", "skink"}),
        ("Shadow Master", "Shadow Warriors", {"elf", "high_elf"}),
        ("Champion", "", {"human"}),
        ("Champion", "Talabheim Guard", {"human"}),
        ("Goblin Chief", "Cave Gits", {"orc", "evil"}),
        ("Champion", "Chaos Horde", {"chaos", "evil"}),
    ],
)
def test_whom_a_warrior_counts_as(unit, warband_type, peoples):
    assert peoples_of(hero(unit), warband_type) == peoples


def test_a_hired_sword_has_his_own_rules_and_none_of_his_employers():
    ogre = hero("Ogre", hired_sword=True)
    assert names(born_with(ogre, "Dwarfs")) == ["Causes Fear", "Large Target"]
    assert hireling_of(replace(ogre, name="Aenur", unit="Elf")).name == "Aenur"
    assert hireling_of(replace(ogre, hired_sword=False)) is None

"""A warrior's skills, spells, numbers and names, his market, and who leads after him."""

from dataclasses import replace

import pytest

from rules import command, prices
from rules.items import identify
from rules.lists import BUNDLED, read_prices
from rules.names import plural_of, singular
from rules.roster import classes, magic, market, profiles
from rules.roster.experience import track
from rules.roster.hired_swords import for_hire, upkeep_of
from rules.roster.market import Market, Ware
from rules.roster.recruits import given_names, price_of, with_gear
from rules.roster.skills import skills_open_to
from tests.rules.musters import Muster


def one(warband_type, unit, *entries, **changes):
    return Muster(warband_type).model(unit, *entries, **changes)


def open_to(hero, warband_type, **more):
    return {skill.name for skill in skills_open_to(hero, warband_type, **more)}


@pytest.mark.parametrize(
    ("warband_type", "unit", "entries", "may", "may_not"),
    [
        (
            "Reikland",
            "Captain",
            [],
            "Battle Tongue, Arcane Lore",
            "Sorcery, Warrior Wizard, Scribe",
        ),
        ("Reikland", "Captain", ["Arcane Lore", "Tome of magic"], "Sorcery", "Arcane Lore"),
        ("Undead", "Vampire", [], "Arcane Lore", "Battle Tongue"),
        ("Undead", "Necromancer", [], "Sorcery, Warrior Wizard", "Battle Tongue"),
        ("Witch Hunters", "Warrior-Priest", [], "Haggle", "Sorcery, Arcane Lore, Warrior Wizard"),
        ("Sisters", "Sister Superior", [], "Righteous Fury", "Utter Determination, Arcane Lore"),
        ("Orcs", "Big 'Un", [], "Well 'Ard", "Da Cunnin' Plan"),
        ("Orcs", "Orc Boss", ["Well Hard"], "Da Cunnin' Plan", "Well 'Ard"),
        ("Dwarfs", "Dwarf Noble", [], "True Grit", "Monster Slayer"),
        ("Dwarfs", "Troll Slayer", [], "Monster Slayer", "Quick Shot"),
        ("Carnival", "Brute", [], "Mighty Blow", "Strongman"),
        ("Pestilens", "Plague Priest", ["Black Hunger"], "Censer Bearer", "Contagious"),
        ("Lizardmen", "Saurus Totem Warrior", [], "Toughened Hide", "Great Hunter"),
        ("Dark Elves", "High Born", ["Powerful Build"], "Mighty Blow", "Powerful Build"),
    ],
)
def test_the_skills_that_a_hero_may_take(warband_type, unit, entries, may, may_not):
    skills = open_to(one(warband_type, unit, *entries), warband_type)
    assert skills >= set(may.split(", "))
    assert not skills & set(may_not.split(", "))


def test_skills_with_further_conditions():
    young = one("Black Orcs", "Young'un", "Black Orc Blood", xp=24)
    assert "Proven Warrior" not in open_to(young, "Black Orcs")
    assert "Proven Warrior" in open_to(replace(young, xp=25), "Black Orcs")
    strong = [one("Dark Elves", "Fellblade", "Powerful Build", name=name) for name in "AB"]
    lord = one("Dark Elves", "High Born")
    assert "Powerful Build" in open_to(lord, "Dark Elves", comrades=strong[:1])
    assert "Powerful Build" not in open_to(lord, "Dark Elves", comrades=strong)
    lad = one("Reikland", "Warrior")
    assert len(open_to(lad, "Reikland", chosen=["Combat", "Speed"])) == 13


def test_a_hired_sword_has_his_own_skills():
    band = Muster("Reikland")
    assert {"Fey", "Luck", "Dodge"} < open_to(band.hired("Elf Ranger"), "Reikland")
    assert "Monster Slayer" in open_to(band.hired("Troll Slayer"), "Reikland")
    assert "Sorcery" in open_to(band.hired("Warlock"), "Reikland")


@pytest.mark.parametrize(
    ("warband_type", "unit", "entries", "lore", "spells", "wizard"),
    [
        ("Undead", "Necromancer", [], "Necromancy", 1, True),
        ("Sisters", "Matriarch", [], "Prayers of Sigmar", 1, False),
        ("Restless Dead", "Liche", [], "Necromancy (Restless Dead)", 2, True),
        ("Marauders", "Seer", ["Mark of Tchar"], "Tchar Rituals", 2, True),
        ("Marauders", "Seer", ["Mark of Arkhar"], None, 0, False),
        ("Cavalcade", "Twisted Scholar", [], None, 0, False),
        ("Cavalcade", "Twisted Scholar", ["Wizard"], "Lesser Magic", 1, True),
        ("Reikland", "Captain", ["Arcane Lore"], None, 0, False),
        ("Reikland", "Captain", ["Arcane Lore", "Tome of Magic"], "Lesser Magic", 1, True),
        ("Possessed", "Mutant", ["Dark Blood (8)"], "Chaos Rituals", 0, True),
    ],
)
def test_a_casters_lore(warband_type, unit, entries, lore, spells, wizard):
    about = (one(warband_type, unit, *entries), warband_type)
    found = magic.lore_of(*about)
    assert (found and found.name, magic.starting_spells(*about)) == (lore, spells)
    assert magic.is_wizard(*about) is wizard


def test_a_roll_gives_his_classs_spell_and_an_heir_may_begin_his_leaders_lore():
    liche = one("Restless Dead", "Liche")
    lore = magic.lore_of(liche, "Restless Dead")
    assert magic.spell_rolled(lore, 6, liche, "Restless Dead").name == "Living Horror"
    heir = one("Sisters", "Sister Superior", leader=True)
    assert magic.inherited_lore(heir, "Sisters").name == "Prayers of Sigmar"
    assert magic.inherited_lore(replace(heir, leader=False), "Sisters") is None
    assert magic.inherited_lore(one("Lizardmen", "Skink Brave", leader=True), "Lizardmen") is None


def test_a_mutation_changes_the_profile_and_the_maximums():
    plain = one("Carnival", "Tainted One")
    bloated = with_gear(plain, ["Bloated Foulness"], "Carnival")
    assert bloated.profile == plain.profile.shifted({"M": -1, "T": 1, "W": 1})
    most = profiles.maximums(bloated, "Carnival")
    assert (most.M, most.T, most.W) == (3, 5, 4)
    unwritten = replace(bloated, profile=plain.profile)
    assert profiles.with_mutations_shown(unwritten, "Carnival") == bloated
    assert profiles.with_mutations_shown(bloated, "Carnival") == bloated
    assert profiles.maximums(one("Marauders", "Champion", "Chosen of Chaos"), "Marauders").WS == 8


def test_a_group_above_its_class_has_raised_that_characteristic():
    group = Muster("Reikland").group(2, "Marksmen")
    assert profiles.raised_in(group, "Reikland") == ()
    sharp = replace(group, model=group.model.shifted(BS=1), raised=("I",))
    assert profiles.raised_in(sharp, "Reikland") == ("I", "BS")
    assert track(group.model, "Reikland", henchmen=True)[-1] == 14
    assert track(one("Maneaters", "Captain"), "Maneaters")[0] == 4
    assert track(one("Beastmen", "Warhounds of Chaos"), "Beastmen", henchmen=True) == ()


@pytest.mark.parametrize(
    ("warband_type", "unit", "entries", "save"),
    [
        ("Reikland", "Captain", ["Helmet", "Buckler"], None),
        ("Reikland", "Captain", ["Shield"], 6),
        ("Reikland", "Captain", ["Light armour", "Heavy armour", "Shield"], 4),
        ("Reikland", "Captain", ["Toughened leathers", "Shield"], 6),
        ("Reikland", "Captain", ["Light armour", "Shield", "Arm Lost"], 6),
        ("Reikland", "Captain", ["Light armour", "Save 4+"], 4),
        ("Black Orcs", "Black Orc Boss", ["Heavy armour"], 4),
        ("Lizardmen", "Saurus Totem Warrior", ["Light armour", "Shield"], 3),
    ],
)
def test_armour_saves(warband_type, unit, entries, save):
    assert profiles.armour_save(one(warband_type, unit, *entries), warband_type) == save


def test_each_warband_has_its_own_market():
    assert Market("Reikland").ware("Black Lotus") == Ware("Black Lotus", 9, 1, 1, 10)
    assert Market("Skaven").ware("Black Lotus").rarity == 7
    assert Market("Reikland").ware("Brace of pistols") == Ware("Brace of pistols", 8, gold=30)
    assert Market("Dwarfs").ware("Gromril axe") == Ware("Gromril axe", 11, gold=20)
    assert Market("Gunnery School").ware("Hand-held mortar") == Ware(
        "Hand-held mortar", 12, gold=70
    )
    sisters = {ware.name for ware in Market("Sisters").wares()}
    assert {"Sigmarite warhammer", "Ithilmar sword", "Brace of pistols"} < sisters
    assert not {"Black Lotus", "Tome of magic", "Weeping blades", "Gromril weapon"} & sisters
    assert Market("Undead").bar_on("Garlic") == "Garlic is not sold to Undead"
    assert Market("Talabheim Guard").bar_on("Weeping blades") is None


def test_some_terms_depend_on_the_buyer_or_his_comrades():
    priest = one("Witch Hunters", "Warrior-Priest")
    assert Market("Witch Hunters", buyer=priest).ware("Holy relic").rarity == 6
    assert Market("Witch Hunters").ware("Holy relic").rarity == 8
    goblin = one("Orcs", "Goblins")
    assert Market("Orcs", comrades=[goblin]).ware("Mad Caps") == Ware("Mad Cap Mushrooms", gold=25)
    assert Market("Orcs").ware("Mad Caps").rarity == 9
    hung = one("Marauders", "Marauder Chieftain", "Hung Tribe")
    assert Market("Marauders", comrades=[hung]).ware("Warhorse").price == 40


def test_a_clubs_prices_hold_at_the_market():
    club = BUNDLED.with_prices(read_prices("Sword: 6\nElf bow: 40\nBanned: Crimson Shade, Warlock"))
    shop = Market("Reikland", club)
    assert shop.ware("Elf bow") == Ware("Elf bow", 12, gold=40)
    assert price_of(["Sword", "Gromril sword"], None, "Reikland", club) == 6 + 24
    assert market.sale_price("Sword", "Reikland", club) == 3
    assert "Crimson Shade" not in [ware.name for ware in shop.wares()]
    assert "Warlock" not in [each.name for each in for_hire("Reikland", club)]


def test_his_free_dagger_sells_for_nothing():
    two = one("Reikland", "Champion", "Dagger", "Dagger", "Sword")
    assert market.sale_of(["Dagger"], two) == 1
    assert market.sale_of(["Dagger", "Dagger", "Sword"], two) == 1 + 5
    assert market.sale_of(["Zweihorn"], two) is None


def test_the_lists_have_the_prices_that_were_released():
    released = prices.WEAPONS | prices.ARMOUR | prices.UNFAIR_GEAR | prices.OTHER_GEAR
    for name, price in (released | prices.MUTATIONS).items():
        assert (identify(name).price, identify(name).kind) == (price, identify(name, 2).kind), name


def test_hired_swords_and_their_upkeep():
    official = [each.name for each in for_hire("Orcs") if each.grade == "official"]
    assert official == ["Ogre Bodyguard", "Pit Fighter", "Warlock"]
    ranger = BUNDLED.hireling("Elf Ranger")
    band = Muster("Reikland")
    assert upkeep_of(ranger, [band.hero("Captain")], "Reikland") == 20
    assert upkeep_of(ranger, [band.hired("Troll Slayer")], "Reikland") == 40
    assert BUNDLED.hireling("Aenur").one_battle


def test_succession():
    orcs = [one("Black Orcs", "Young'un", xp=40).shifted(Ld=2), one("Black Orcs", "Black Orc")]
    assert command.heirs(orcs, "Black Orcs") == orcs[1:]
    assert not command.may_lead(one("Norse", "Wulfen"), "Norse")
    dreg = one("Undead", "Dreg")
    necromancer = one("Undead", "Necromancer")
    assert command.falls_apart([dreg], "Undead")
    assert not command.falls_apart([dreg, necromancer], "Undead")
    assert not command.falls_apart([], "Reikland")
    assert command.takes_command(one("Undead", "Vampire"), necromancer, "Undead")
    assert not command.takes_command(necromancer, dreg, "Undead")


def test_only_some_leaders_can_be_hired_again():
    assert "cannot be hired again" in command.against_a_new_leader("Reikland")
    assert command.against_a_new_leader("Undead", games_since=1) is None
    assert "only after a game" in command.against_a_new_leader("Undead", games_since=0)
    assert command.against_a_new_leader("Lustrian Reavers") is None


def test_names():
    assert classes.name_for_one("Saurus Braves", "Lizardmen") == "Saurus Brave"
    assert classes.name_for_many("Knight Errant", "Bretonnians") == "Knights Errant"
    assert singular("Saurus Braves") != "Saurus Braf"
    assert plural_of("Orc Shaman") == "Orc Shamans"
    assert "Albrecht" in given_names("Elder", "Ostlanders")
    assert "Albrecht" not in given_names("Ogre", "Ostlanders")
    assert "Hedwig" in given_names("Augur", "Sisters")
    assert "Hedwig" not in given_names("Pit Fighter", "Sisters")

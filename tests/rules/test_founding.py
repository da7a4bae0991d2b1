"""What a new warband may buy, and what it costs."""

import pytest

from rules.catalogue import bounty_price, total_cost
from rules.lists import BUNDLED, Rank, read_prices
from rules.roster.equipment import offers_for
from rules.roster.founding import cost_of, looks_new, value
from rules.roster.rating import rating, warnings
from tests.rules.musters import Muster


def test_the_printed_kislev_warband():
    band = Muster("Kislevites")
    band.hero("Druzhina Captain", "Heavy armour", "Sword", "Pistol")
    band.hero("Bear Tamer", "Sword")
    band.hero("Youth", "Sword")
    band.hero("Youth", "Club")
    band.group(1, "Trained Bear")
    band.group(3, "Warriors", "Sword")
    band.group(1, "Streltsi", "Handgun", "Halberd")
    assert value(*band.whole) == 498
    assert warnings(*band.whole, founding=True) == []


def test_the_printed_carnival():
    band = Muster("Carnival of Chaos")
    band.hero("Carnival Master", "Hammer", "Hammer", "Bow")
    for _ in range(2):
        band.hero("Brute")
        tainted = band.hero("Tainted One", "Mark of Nurgle", "Halberd", "Short bow")
    band.group(3, "Nurglings")
    band.group(3, "Brethren", "Dagger", "Dagger")
    assert (value(*band.whole), rating(*band.whole)) == (497, 91)
    assert tainted.profile.W == 2
    assert warnings(*band.whole, founding=True) == []


def test_the_printed_marienburg_warband():
    band = Muster("Marienburg")
    band.hero("Mercenary Captain", "Crossbow", "Sword", "Helmet")
    band.group(4, "Swordsmen", "Sword", "Light armour", "Helmet", "Shield")
    band.group(1, "Swordsman", "Sword", "Sword", "Heavy armour", "Helmet")
    assert band.hired("Pit Fighter").items == ("Morning star", "Spiked gauntlet", "Helmet")
    band.hired("Dwarf Troll Slayer")
    assert value(*band.whole) == 595
    assert warnings(*band.whole, founding=True) == []


def test_the_printed_undead_warband_costs_more_than_it_has():
    band = Muster("Undead")
    band.hero("Vampire", "Heavy armour", "Shield")
    band.hero("Necromancer")
    band.hero("Dreg", "Double-handed weapon")
    band.hero("Dreg", "Two-handed weapon")
    band.hero("Dreg")
    band.group(3, "Ghouls")
    band.group(2, "Dire Wolves")
    assert (value(*band.whole), rating(*band.whole)) == (510, 78)
    assert warnings(*band.whole, founding=True) == [
        "It costs 510 gc, but a new warband has only 500 gc"
    ]
    assert looks_new(*band.whole)
    band.group(1, "Ghouls", xp=1)
    assert not looks_new(*band.whole)


@pytest.mark.parametrize(
    ("warband_type", "unit", "entries", "above_his_fee"),
    [
        ("Reikland", "Champion", ["Dagger", "Dagger"], 2),
        ("Reikland", "Champion", ["Brace of duelling pistols"], 50),
        ("Reikland", "Champion", ["Gromril sword"], 40),
        ("Reikland", "Champion", ["Zweihorn (counts as halberd)", "Unheard-of thing"], 10),
        ("Gunnery School", "Instructor", ["Duelling pistol", "Duelling pistol"], 35),
        ("Dwarfs", "Dwarf Noble", ["Gromril axe", "Gromril armour"], 15 + 75),
        ("Shadow Warriors", "Shadow Master", ["Ithilmar sword"], 20),
        ("Dark Elves", "High Born", ["Dark Elf sword"], 25),
        ("Dark Elves", "High Born", ["Sword", "Dark Elf blade"], 25),
        ("Kislevites", "Druzhina Captain", ["Duelling pistol", "Sword"], 13 + 10),
        ("Kislevites", "Esaul", ["Duelling pistol"], 25),
        ("Chapel Guard", "Knight Errant", ["Warhorse", "Light armour"], 40 + 20),
        ("Outriders", "Knight", ["Horse"], 0),
        ("Lustrian Reavers", "Jungle Shadow", ["Wizard"], 30),
        ("Black Orcs", "Young'un", ["Black Orc Blood"], 10),
        ("Possessed", "Mutant", ["Daemon Soul", "Great Claw"], 50 + 2 * 20),
        ("Pit Fighters", "Pit King", ["Undead style"], 35),
        ("Pit Fighters", "Pit King", ["Helmet", "Axe", "Shield"], 20),
        ("Pit Fighters", "Pursuer", ["Helmet", "Javelins", "Buckler"], 25),
        ("Maneaters", "Youngblood", ["Cleaver"], 5),
    ],
)
def test_founding_prices(warband_type, unit, entries, above_his_fee):
    warrior = Muster(warband_type).model(unit, *entries)
    fee = BUNDLED.class_named(unit, warband_type).fee
    assert total_cost(warrior, warband_type) == fee + above_his_fee


def test_a_hired_swords_own_gear_is_free_whichever_he_chose():
    band = Muster("Reikland")
    slayer = band.hired("Troll Slayer", "Double-handed weapon")
    assert slayer.items == ("Double-handed weapon",)
    highwayman = band.hired("Highwayman", "Brace of pistols", "Helmet")
    assert "Pistol" not in highwayman.items
    assert [cost_of(each, "Reikland") for each in band.heroes] == [25, 35 + 10]


def test_a_warrior_whom_nothing_prices_leaves_the_value_unknown():
    captain = Muster("Reikland").model("Captain")
    assert value([captain], [], "Talabheim Guard") is None
    assert value([Muster("Reikland").model("Captain", cost=77)], [], "Talabheim Guard") == 77


@pytest.mark.parametrize("kind", BUNDLED.lists(), ids=lambda kind: kind.key)
def test_all_that_is_offered_is_legal_and_one_list_fits_one_menu(kind):
    for each in kind.classes:
        bare = Muster(kind.name).model(each.name)
        offers = offers_for(bare, kind.name, henchman=not each.hero)
        assert len(offers) <= 25 or len(each.equipment) > 1, each.name
        for offer in offers:
            band = Muster(kind.name)
            if each.hero:
                band.hero(each.name, *offer.entries)
            else:
                band.group(1, each.name, *offer.entries)
            said = warnings(*band.whole, founding=True)
            assert not [w for w in said if "not allow" in w or "not let" in w], offer.name
            assert value(*band.whole) <= each.fee + offer.price


@pytest.mark.parametrize("kind", BUNDLED.lists(), ids=lambda kind: kind.key)
def test_every_list_can_found_a_legal_warband(kind):
    band = Muster(kind.name)
    band.hero((kind.leader or kind.classes[0]).name)
    plain = [each for each in kind.classes if each.rank is Rank.HENCHMAN and each.for_hire]
    for each in [each for each in plain if each.least] or plain[:1]:
        band.group(max(2, each.least), each.name)
    said = warnings(*band.whole, founding=True)
    assert said == []


def names(offers):
    return [offer.name for offer in offers]


def test_each_class_is_offered_its_own_list():
    sisters = Muster("Sisters")
    matriarch = names(offers_for(sisters.model("Matriarch"), "Sisters"))
    assert {"Sigmarite warhammer", "Holy relic", "Light armour"} < set(matriarch)
    assert not {"Sword", "Spear", "Bow"} & set(matriarch)
    assert "Light armour" not in names(offers_for(sisters.model("Augur"), "Sisters"))
    assert "Holy relic" not in names(offers_for(sisters.model("Novice"), "Sisters", henchman=True))
    assert offers_for(Muster("Undead").model("Zombie"), "Undead", henchman=True) == []
    priest = names(offers_for(Muster("Lizardmen").model("Skink Priest"), "Lizardmen"))
    assert "Poison Glands" in priest
    assert "Oversized Jaws" not in priest


def test_a_clubs_prices_and_bans_hold_at_the_muster_and_for_bounties():
    text = "Light armour: 10\nPistol: 5\nChampion: 40\nBanned: Helmet\nStarting gold: 60"
    club = BUNDLED.with_prices(read_prices(text))
    band = Muster("Reikland", club)
    champion = band.hero("Champion", "Light armour", "Brace of pistols", "Helmet")
    prices = {offer.name: offer.price for offer in offers_for(champion, "Reikland", club)}
    assert (prices["Light armour"], prices["Brace of pistols"]) == (10, 10)
    assert "Helmet" not in prices
    assert bounty_price(champion, "Reikland", club) == 70
    assert bounty_price(champion, "Reikland") == 95
    said = warnings(*band.whole, founding=True)
    assert "Champion: the club has banned Helmet" in said
    assert "It costs 70 gc, but a new warband has only 60 gc" in said

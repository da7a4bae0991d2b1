"""The charts of the sequence after a battle, cell by cell, as they are printed."""

from collections import Counter
from dataclasses import replace

import pytest

from rules.hero import STATS
from rules.postbattle.advances import _STAT_NAMES
from rules.postbattle.band import Band, Game, Report
from rules.postbattle.experience import underdog_bonus
from rules.postbattle.exploration import shards_for
from rules.postbattle.finds import Scene
from rules.postbattle.income import sale
from rules.postbattle.places import PLACES
from rules.roster.experience import advances_earned
from tests.rules.test_after_the_battle import FOE, Scripted, advance, hired, member

D6 = range(1, 7)


def dice_for(total):
    return f"{total // 2}{total - total // 2}"


def raised(before, after):
    old, new = before.hero.profile, after.hero.profile
    return [stat for stat in STATS if getattr(new, stat) > getattr(old, stat)]


def test_the_experience_boxes():
    def boxes(warrior, kind="Reikland", henchmen=False):
        earned = (
            advances_earned(replace(warrior.hero, xp=xp), kind, xp - 1, henchmen)
            for xp in range(1, 200)
        )
        return " ".join(str(xp) for xp, advances in enumerate(earned, 1) if advances)

    heroes = "2 4 6 8 11 14 17 20 24 28 32 36 41 46 51 57 63 69 76 83 90"
    assert boxes(member("A", "Youngblood")) == heroes
    assert boxes(member("A", "Warrior", count=2), henchmen=True) == "2 5 9 14"
    assert boxes(hired("Pit Fighter")) == "2 5 9 14"
    assert boxes(member("A", "Ogre", "Ostlanders"), "Ostlanders", henchmen=True) == "4 10 18 28"


def test_the_underdog_bonus():
    bonuses = {0: 0, 50: 0, 51: 1, 75: 1, 76: 2, 100: 2, 101: 3, 150: 3, 151: 4, 300: 4, 301: 5}
    assert {gap: underdog_bonus(100, [100 + gap]) for gap in bonuses} == bonuses


@pytest.mark.parametrize("total", [2, 3, 4, 5, 10, 11, 12])
def test_a_heros_advance_is_a_skill(total):
    before = replace(member("A", "Youngblood"), advances_owed=1)
    after = advance(Band("", "Reikland", [before]), dice_for(total), "A: Dodge")["A"]
    assert (after.hero.items, raised(before, after)) == (("Dodge",), [])


@pytest.mark.parametrize(("total", "low", "high"), [(6, "S", "A"), (8, "I", "Ld"), (9, "W", "T")])
def test_a_heros_advance_is_decided_by_a_die(total, low, high):
    before = replace(member("A", "Youngblood"), advances_owed=1)
    band = Band("", "Reikland", [before])
    gains = [raised(before, advance(band, f"{dice_for(total)} {die}")["A"]) for die in D6]
    assert gains == 3 * [[low]] + 3 * [[high]]


@pytest.mark.parametrize("stat", ["WS", "BS"])
@pytest.mark.parametrize(
    ("unit", "count", "total"), [("Youngblood", None, 7), ("Warrior", 2, 6), ("Warrior", 2, 7)]
)
def test_an_advance_is_a_choice_of_weapon_or_ballistic_skill(unit, count, total, stat):
    before = replace(member("A", unit, count=count), advances_owed=1)
    after = advance(Band("", "Reikland", [before]), dice_for(total), f"A: +1 {_STAT_NAMES[stat]}")[
        "A"
    ]
    assert raised(before, after) == [stat]


@pytest.mark.parametrize(
    ("total", "stat"), [(2, "I"), (3, "I"), (4, "I"), (5, "S"), (8, "A"), (9, "Ld")]
)
def test_a_groups_advance(total, stat):
    before = replace(member("A", "Warrior", count=2), advances_owed=1)
    assert raised(before, advance(Band("", "Reikland", [before]), dice_for(total))["A"]) == [stat]


@pytest.mark.parametrize("total", [10, 11, 12])
def test_a_groups_advance_makes_a_hero(total):
    group = replace(member("A", "Warrior", count=2), advances_owed=1)
    after = advance(Band("", "Reikland", [group]), f"{dice_for(total)} 33 1 11")
    assert (after["Lad"].is_hero, after["A"].count) == (True, 1)


def test_the_shards_for_every_total():
    rows = {1: (1, 5), 2: (6, 11), 3: (12, 17), 4: (18, 24), 5: (25, 30), 6: (31, 35), 7: (36, 36)}
    for shards, (least, most) in rows.items():
        for total in range(least, most + 1):
            sixes, rest = divmod(total, 6)
            faces = tuple(face for face in (*sixes * [6], rest) if face)
            assert shards_for(faces) == shards, total


def test_the_price_of_wyrdstone():
    sizes = [(1, 3), (4, 6), (7, 9), (10, 12), (13, 15), (16, 30)]
    printed = """
         45  40  35  30  30  25
         60  55  50  45  40  35
         75  70  65  60  55  50
         90  80  70  65  60  55
        110 100  90  80  70  65
        120 110 100  90  80  70
        145 130 120 110 100  90
        155 140 130 120 110 100
        155 140 130 120 110 100
    """
    for shards, row in enumerate(printed.strip().splitlines(), 1):
        for (least, most), gold in zip(sizes, row.split(), strict=True):
            assert {sale(shards, size) for size in range(least, most + 1)} == {int(gold)}


NAMES = """
    Well, Shop, Corpse, Straggler, Overturned Cart, Ruined Hovels
    Tavern, Smithy, Prisoners, Fletcher, Market Hall, Returning a Favour
    Gunsmith, Shrine, Townhouse, Armourer, Graveyard, Catacombs
    Moneylender's House, Alchemist's Laboratory, Jewelsmith, Merchant's House, Shattered Building,\
 Entrance to the Catacombs
    The Pit, Hidden Treasure, Dwarf Smithy, Slaughtered Warband, Fighting Arena, Noble's Villa
"""


def test_the_multiple_that_finds_each_place():
    rows = [row.strip().split(", ") for row in NAMES.strip().splitlines()]
    assert [[PLACES[size, face].name for face in D6] for size in range(2, 7)] == rows


LEADERS = {
    "Reikland": "Mercenary Captain",
    "Skaven": "Assassin Adept",
    "Undead": "Vampire",
    "Possessed": "Magister",
    "Carnival": "Carnival Master",
    "Witch Hunters": "Witch Hunter Captain",
    "Sisters": "Sigmarite Matriarch",
}


def found(place, dice, kind="Reikland", wishes=()):
    """All that a leader of T3 and Ld8 gets there, with exactly these dice."""
    leader = member("Boss", LEADERS[kind], kind, T=3, Ld=8, xp=0)
    band = Band("", kind, [leader])
    report = Report(band, place=place)
    player = Scripted(dice, *wishes)
    (find,) = (each.find for each in PLACES.values() if each.name == place)
    find(Scene(player, report, Game((FOE,))))
    assert (player.wishes, list(player.dice)) == ([], [])

    # A remark in brackets, such as the grade of a map, is no part of the chart.
    things = Counter(text.partition(" (")[0] for text in band.stash)
    amounts = {"gc": report.gold_found, "shards": band.shards, "XP": leader.hero.xp, **things}
    amounts["Zombies"] = sum(group.count for group in band.members if group.count)
    amounts["missed"] = leader.misses
    amounts["dead"] = len(band.members) - len(band.living())
    return ", ".join([*(f"{n} {what}" for what, n in amounts.items() if n), *band.lingering])


ARTEFACT = "1 Boots and Rope of Pieter"
# For each face of the D6: the dice that follow it, and what they give.
ON_A_D6 = {
    "Shop": ["1 gc, 1 Lucky charm", "2 gc", "3 gc", "4 gc", "5 gc", "6 gc"],
    "Corpse": ["5: 5 gc", "5: 5 gc", "1 Dagger", "1 Axe", "1 Sword", "1 Light armour"],
    "Overturned Cart": 2 * ["5: 1 Mordheim map"] + 2 * ["45: 9 gc"] + 2 * ["1 Sword, 1 Dagger"],
    "Smithy": [
        "1 Sword",
        "1 Double-handed weapon",
        "1 Flail",
        "5: 3 Halberd",
        "1 Lance",
        "45: 9 gc",
    ],
    "Fletcher": [
        "5: 3 Short bow",
        "2: 1 Short bow",
        "5: 3 Bow",
        "5: 3 Long bow",
        "1 Hunting arrows",
        "5: 3 Crossbow",
    ],
    "Gunsmith": [
        "1 Blunderbuss",
        "1 Brace of pistols",
        "1 Brace of duelling pistols",
        "5: 3 Handgun",
        "5: 3 Superior blackpowder",
        "1 Hochland long rifle",
    ],
    "Armourer": [
        "5: 3 Shield",
        "4: 2 Shield",
        "5: 3 Helmet",
        "5: 3 Light armour",
        "5: 3 Heavy armour",
        "1 Ithilmar armour",
    ],
    "Jewelsmith": ["5: 25 gc", "5: 25 gc", "20 gc", "20 gc", "50 gc", "5: 75 gc"],
    "Dwarf Smithy": [
        "5: 3 Double-handed weapon",
        "5: 3 Heavy armour",
        "1 Gromril axe",
        "1 Gromril hammer",
        "1 Gromril double-handed weapon",
        "1 Gromril armour",
    ],
    "Noble's Villa": 2 * ["5: 50 gc"] + 2 * ["5: 5 Crimson Shade"] + 2 * [f"1: {ARTEFACT}"],
}


@pytest.mark.parametrize("place", ON_A_D6)
def test_a_place_where_a_die_says_what_is_found(place):
    for die, row in zip(D6, ON_A_D6[place], strict=True):
        more_dice, _, things = row.rpartition(": ")
        assert found(place, f"{die}{more_dice}") == things


@pytest.mark.parametrize(
    ("place", "kind", "dice", "things"),
    [
        ("Straggler", "Reikland", "", "Straggler"),
        ("Straggler", "Skaven", "45", "9 gc"),
        ("Straggler", "Possessed", "", "1 XP"),
        ("Straggler", "Carnival", "", "1 XP"),
        ("Straggler", "Undead", "", "1 Zombies"),
        ("Ruined Hovels", "Reikland", "5", "5 gc"),
        ("Tavern", "Reikland", "44 5555", "20 gc"),
        ("Tavern", "Reikland", "45 5", "5 gc"),
        ("Tavern", "Undead", "5555", "20 gc"),
        ("Tavern", "Witch Hunters", "5555", "20 gc"),
        ("Tavern", "Sisters", "5555", "20 gc"),
        ("Prisoners", "Reikland", "45", "9 gc"),
        ("Prisoners", "Skaven", "456", "15 gc"),
        ("Prisoners", "Possessed", "5", "3 XP"),
        ("Prisoners", "Carnival", "5", "3 XP"),
        ("Prisoners", "Undead", "5", "3 Zombies"),
        ("Market Hall", "Reikland", "45", "9 gc"),
        ("Shrine", "Reikland", "456", "15 gc"),
        ("Shrine", "Sisters", "456", "15 gc"),
        ("Townhouse", "Reikland", "456", "15 gc"),
        ("Graveyard", "Witch Hunters", "5", "5 XP"),
        ("Graveyard", "Sisters", "5", "5 XP"),
        ("Catacombs", "Reikland", "", "Catacombs"),
        ("Moneylender's House", "Reikland", "5", "50 gc"),
        ("Alchemist's Laboratory", "Reikland", "456", "15 gc"),
        ("Merchant's House", "Reikland", "45", "45 gc"),
        ("Merchant's House", "Reikland", "44", ""),
        ("Shattered Building", "Reikland", "5 44", "3 shards, 1 Wardog"),
        ("Shattered Building", "Reikland", "5 45", "3 shards"),
        ("Entrance to the Catacombs", "Reikland", "", "Entrance"),
        ("Fighting Arena", "Reikland", "", "100 gc"),
        # Each thing's die falls one short, and then each is just enough.
        ("Hidden Treasure", "Reikland", "55555 3443444", "125 gc"),
        (
            "Hidden Treasure",
            "Reikland",
            "55555 4554555 5 5 1",
            "125 gc, 3 shards, 1 Holy relic, 1 Heavy armour, 3 Gem, 1 Elven cloak, 1 Holy tome,"
            f" {ARTEFACT}",
        ),
        ("Slaughtered Warband", "Reikland", "555 5 34342131", "75 gc, 5 Dagger"),
        (
            "Slaughtered Warband",
            "Reikland",
            "555 5 45453242 5555555",
            "75 gc, 5 Dagger, 3 Light armour, 1 Heavy armour, 1 Mordheim map, 3 Halberd, 3 Sword,"
            " 3 Shield, 3 Bow, 3 Helmet",
        ),
    ],
)
def test_what_a_warband_finds(place, kind, dice, things):
    assert found(place, dice, kind) == things


@pytest.mark.parametrize(
    ("place", "wish", "dice", "things"),
    [
        ("Well", "Boss", "3", "1 shards"),
        ("Well", "Boss", "4", "1 missed"),
        ("Graveyard", "Rob", "5", "50 gc, Graveyard"),
        ("The Pit", "Send Boss", "1", "1 dead"),
        ("The Pit", "Send Boss", "2 5", "6 shards"),
    ],
)
def test_what_a_risk_brings(place, wish, dice, things):
    assert found(place, dice, wishes=[wish]) == things


def test_the_artefacts():
    assert [found("Noble's Villa", f"6 {die}") for die in D6] == [
        ARTEFACT,
        "1 Count of Ventimiglia's Misericordia",
        "1 Att'la's Plate Mail",
        "1 Bow of Seeking",
        "1 Executioner's Hood",
        "1 All-seeing Eye of Numas",
    ]

"""KEPT FOR COMPATIBILITY: the names on each shelf of the market that all warbands shared."""

# fmt: off
SHELVES = {
    "COMMON_WEAPONS": (
        "Sword", "Axe", "Mace", "Hammer", "Dagger", "Spear", "Halberd", "Double-handed weapon",
        "Flail", "Morning star", "Sigmarite warhammer", "Steel whip", "Bow", "Short bow",
        "Long bow", "Crossbow", "Sling",
    ),
    "COMMON_GEAR": (
        "Shield", "Buckler", "Helmet", "Light armour", "Heavy armour", "Toughened leathers",
        "Rope and hook", "Lantern", "Net", "Garlic",
    ),
    "RARE": (
        "Lance", "Dwarf axe", "Fighting claws", "Weeping blades", "Elf bow", "Crossbow pistol",
        "Repeater crossbow", "Throwing knives", "Throwing stars", "Pistol", "Duelling pistol",
        "Warplock pistol", "Blowpipe", "Blunderbuss", "Handgun", "Hunting rifle", "Ithilmar armour",
        "Gromril armour", "Barding", "Crimson Shade", "Mad Cap Mushrooms", "Mandrake Root",
        "Black Lotus", "Dark Venom", "Tears of Shallaya", "Healing herbs", "Bugman's ale", "Vodka",
        "Lucky charm", "Rabbit's foot", "Holy relic", "Holy tome", "Tome of magic", "Blessed water",
        "Elven cloak", "Cathayan silk clothes", "Superior blackpowder", "Hunting arrows",
        "Mordheim map", "Halfling cookbook", "Horse", "Warhorse", "Wardog", "Gromril sword",
        "Gromril axe", "Gromril hammer", "Ithilmar sword",
    ),
    "MUTATIONS": (
        "Daemon Soul", "Great Claw", "Cloven Hoofs", "Tentacle", "Blackblood", "Spines",
        "Scorpion Tail", "Extra Arm", "Hideous", "Stream of Corruption", "Nurgle's Rot",
        "Cloud of Flies", "Bloated Foulness", "Mark of Nurgle",
    ),
}
# fmt: on

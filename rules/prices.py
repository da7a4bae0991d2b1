"""KEPT FOR COMPATIBILITY: the prices that rules versions 1 and 2 knew. See `rules.lists`.

In gold crowns. Where dice add to a price, this is its fixed part.
"""

# fmt: off
WEAPONS = {
    "Dagger": 2, "Club": 3, "Mace": 3, "Hammer": 3, "Staff": 3, "Axe": 5, "Sword": 10,
    "Spear": 10, "Halberd": 10, "Morning star": 15, "Flail": 15, "Double-handed weapon": 15,
    "Two-handed weapon": 15, "Lance": 40, "Sigmarite warhammer": 15, "Steel whip": 10,
    "Dwarf axe": 15, "Fighting claws": 35, "Weeping blades": 50, "Sling": 2, "Short bow": 5,
    "Bow": 10, "Long bow": 15, "Elf bow": 35, "Crossbow": 25, "Crossbow pistol": 35,
    "Repeater crossbow": 40, "Throwing knives": 15, "Throwing stars": 15, "Pistol": 15,
    "Duelling pistol": 30, "Warplock pistol": 35, "Blowpipe": 25, "Blunderbuss": 30,
    "Handgun": 35, "Hunting rifle": 200, "Hochland long rifle": 200,
}
ARMOUR = {
    "Toughened leathers": 5, "Light armour": 20, "Heavy armour": 50, "Ithilmar armour": 90,
    "Gromril armour": 150, "Shield": 5, "Buckler": 5, "Helmet": 10, "Barding": 80,
}
# Would help in a fight, so the judge sets them aside.
UNFAIR_GEAR = {
    "Black Lotus": 10, "Dark Venom": 30, "Lucky charm": 10, "Rabbit's foot": 10, "Holy relic": 15,
    "Unholy relic": 15, "Blessed water": 10, "Elven cloak": 100, "Superior blackpowder": 30,
    "Net": 5, "Horse": 40, "Warhorse": 80, "Wardog": 25, "Wolfcloak": 10,
    "Bear-claw necklace": 75,
}
OTHER_GEAR = {
    "Crimson Shade": 35, "Mad Cap Mushrooms": 30, "Mandrake Root": 25, "Tears of Shallaya": 10,
    "Healing herbs": 20, "Bugman's ale": 50, "Vodka": 35, "Holy tome": 100, "Tome of magic": 200,
    "Cathayan silk clothes": 50, "Hunting arrows": 25, "Garlic": 1, "Lantern": 10,
    "Rope and hook": 5, "Mordheim map": 20, "Halfling cookbook": 30,
}
MUTATIONS = {
    "Daemon Soul": 20, "Great Claw": 50, "Cloven Hoofs": 40, "Tentacle": 35, "Blackblood": 30,
    "Spines": 35, "Scorpion Tail": 40, "Extra Arm": 40, "Hideous": 40, "Stream of Corruption": 25,
    "Nurgle's Rot": 50, "Cloud of Flies": 25, "Bloated Foulness": 40, "Mark of Nurgle": 35,
}
# fmt: on

METAL_FACTOR = {"gromril": 4, "ithilmar": 3}

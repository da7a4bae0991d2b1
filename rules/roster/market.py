"""What gear costs, how hard it is to find, and what it sells for."""

import re
from dataclasses import dataclass

from rules import prices
from rules.items import GEAR, Kind, identify
from rules.names import stem

# The 2D6 that finds it, then any dice in its price: how many, and what each pip costs.
_RARE = """
    Lance 8, Dwarf axe 8, Fighting claws 7, Weeping blades 9, Elf bow 12 3, Crossbow pistol 9,
    Repeater crossbow 8, Throwing knives 5, Throwing stars 5, Pistol 8, Duelling pistol 10,
    Warplock pistol 11, Blowpipe 7, Blunderbuss 9, Handgun 8, Hunting rifle 11, Ithilmar armour 11,
    Gromril armour 11, Barding 8, Crimson Shade 8 1, Mad Cap Mushrooms 9 3, Mandrake Root 8 1,
    Black Lotus 9 1, Dark Venom 8 2, Tears of Shallaya 7 2, Healing herbs 8 2, Bugman's ale 9 3,
    Vodka 8 2, Lucky charm 6, Rabbit's foot 5, Holy relic 8 3, Holy tome 8 1 10,
    Tome of magic 12 1 25, Blessed water 6 3, Elven cloak 12 1 10, Cathayan silk clothes 9 2,
    Superior blackpowder 11, Hunting arrows 8 1, Mordheim map 9 4, Halfling cookbook 7 3, Horse 8,
    Warhorse 11, Wardog 10 2, Gromril sword 11, Gromril axe 11, Gromril hammer 11,
    Ithilmar sword 9
"""
_COMMON_WEAPONS = (
    "Sword, Axe, Mace, Hammer, Dagger, Spear, Halberd, Double-handed weapon, Flail, Morning star,"
    " Sigmarite warhammer, Steel whip, Bow, Short bow, Long bow, Crossbow, Sling"
)
_COMMON_GEAR = (
    "Shield, Buckler, Helmet, Light armour, Heavy armour, Toughened leathers, Rope and hook,"
    " Lantern, Net, Garlic"
)
_WORTH = re.compile(r"\(.*worth (\d+) gc\)")


@dataclass(frozen=True)
class Ware:
    name: str
    rarity: int = 0
    """0 for what is common."""
    dice: int = 0
    each_pip: int = 1

    @property
    def price(self) -> int:
        """Without its dice."""
        return identify(self.name).price


def _ware(entry: str) -> Ware:
    name, *numbers = re.split(r" (?=\d)", entry.strip())
    return Ware(name, *map(int, numbers))


COMMON_WEAPONS = tuple(map(Ware, _COMMON_WEAPONS.split(", ")))
COMMON_GEAR = tuple(map(Ware, _COMMON_GEAR.split(", ")))
RARE = tuple(map(_ware, _RARE.split(",")))
MUTATIONS = tuple(map(Ware, prices.MUTATIONS))


def ware_named(name: str) -> Ware | None:
    return next(
        (w for w in (*RARE, *COMMON_WEAPONS, *COMMON_GEAR) if stem(w.name) == stem(name)), None
    )


def may_be_gear(text: str) -> bool:
    """What the rules do not know may be gear too, and its owner is trusted to say."""
    return identify(text).kind in (*GEAR, Kind.UNKNOWN) or bool(_WORTH.search(text))


def sale_price(text: str) -> int | None:
    """Half the list price, rounded down, or what a find is worth. None if nobody knows."""
    if worth := _WORTH.search(text):
        return int(worth[1])
    item = identify(text)
    if item.kind not in GEAR:
        return None
    return 0 if item.name == "Toughened leathers" else item.price // 2

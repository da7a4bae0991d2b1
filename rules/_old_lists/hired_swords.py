"""KEPT FOR COMPATIBILITY: hired swords, and who may employ them."""

from rules.hero import Hero
from rules.names import stem
from rules.roster.hired_swords import HiredSword

_MERCENARIES = "reikland middenheim marienburg kislevites averlanders witch_hunters"
_LAWFUL = f"{_MERCENARIES} sisters dwarfs"
# fmt: off
HIRED_SWORDS = (
    HiredSword("Pit Fighter", 30, 15, 22, "4 4 3 4 4 1 4 2 7", "human", "CPS",
               "Morning star, Spiked gauntlet, Helmet", never="undead skaven"),
    HiredSword("Ogre Bodyguard", 80, 30, 25, "6 3 2 4 4 3 3 2 7", "ogre", "CS",
               "Double-handed weapon, Light armour, Causes Fear, Large Target", never="skaven"),
    HiredSword("Halfling Scout", 15, 5, 5, "4 2 4 2 2 1 4 1 8", "halfling", "PH",
               "Bow, Dagger, Helmet", never="skaven undead possessed"),
    HiredSword("Warlock", 30, 15, 16, "4 2 2 3 3 1 4 1 8", "human", "A", "Staff, Wizard",
               never="witch_hunters sisters"),
    HiredSword("Freelancer", 50, 20, 21, "4 4 3 4 3 1 4 1 7", "human", "CS",
               "Heavy armour, Shield, Lance, Sword", only=_MERCENARIES),
    HiredSword("Elf Ranger", 40, 20, 12, "5 4 5 3 3 1 6 1 8", "elf", "HP",
               "Elf bow, Sword, Elven cloak", only=_MERCENARIES),
    HiredSword("Dwarf Troll Slayer", 25, 10, 12, "3 4 3 3 4 1 2 1 9", "dwarf", "CS", "Axe, Axe",
               only=_MERCENARIES),
    HiredSword("Imperial Assassin", 40, 20, 22, "4 4 4 3 3 1 5 2 8", "human", "CHP",
               "Sword, Dagger, Throwing knives, Crossbow pistol",
               never="witch_hunters sisters orcs skaven"),
    HiredSword("Tilean Marksman", 30, 15, 16, "4 3 4 3 3 1 3 1 7", "human", "H",
               "Light armour, Sword, Dagger, Crossbow", never="skaven orcs undead"),
    HiredSword("Beast Hunter", 35, 15, 18, "4 3 4 3 4 1 4 2 7", "human", "CS",
               "Axe, Axe, Throwing axe, Light armour", never="skaven undead possessed"),
    HiredSword("Highwayman", 35, 20, 20, "4 3 4 3 3 1 3 1 7", "human", "CHP",
               "Brace of pistols, Rapier, Buckler, Dagger", never="sisters witch_hunters"),
    HiredSword("Roadwarden", 40, 20, 22, "4 3 4 3 3 1 3 1 8", "human", "CHS",
               "Crossbow, Horseman's hammer, Dagger, Heavy armour", only=_LAWFUL),
    HiredSword("Arabian Merchant", 20, 10, 10, "4 2 2 3 3 1 4 1 7", "human", "A", "Sword",
               only=_LAWFUL),
)
# fmt: on
_DRAMATIS_PERSONAE = (
    HiredSword("Aenur", 150, 0, 100, race="elf"),
    HiredSword("Johann", 70, 30, 60),
    HiredSword("Veskit", 80, 35, 70, race="skaven"),
    HiredSword("Bertha", 0, 0, 105),
)
_HIRES_ONLY = {
    "beastmen": (),
    "carnival": (),
    "orcs": ("Pit Fighter", "Ogre Bodyguard", "Warlock"),
    "ostlanders": ("Ogre Bodyguard",),
}


def terms_of(warrior: Hero) -> HiredSword | None:
    """What kind of hired sword he is, if he is one of a known kind."""
    if not warrior.hired_sword:
        return None
    unit = stem(warrior.unit)
    name = stem(warrior.name)
    for famous in _DRAMATIS_PERSONAE:
        if unit.startswith(stem(famous.name)) or (
            not _plain(unit) and name.startswith(stem(famous.name))
        ):
            return famous
    return _plain(unit)


def _plain(unit: str) -> HiredSword | None:
    """An Ogre is an Ogre Bodyguard, and a Troll Slayer a Dwarf one."""
    for kind in HIRED_SWORDS if len(unit) > 3 else ():
        if stem(kind.name).startswith(unit) or stem(kind.name).endswith(unit):
            return kind
    return None


def will_serve(kind: HiredSword, type_key: str) -> bool:
    """A type with no list, whose key is empty, may hire anyone."""
    if type_key in _HIRES_ONLY:
        return kind.name in _HIRES_ONLY[type_key]
    return not type_key or (type_key in kind.only if kind.only else type_key not in kind.never)

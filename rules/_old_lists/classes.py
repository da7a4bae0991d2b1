"""KEPT FOR COMPATIBILITY: each class's skills, and how far it can rise."""

from functools import cache, lru_cache

from rules._old_lists.catalogue import find_type, find_unit
from rules._old_lists.hired_swords import terms_of
from rules._old_lists.names import singular
from rules._shapes import Unit
from rules.hero import BEST_STAT, Hero, Profile
from rules.names import stem, words

MOST_HEROES = 6
PIOUS = ("witch_hunters", "sisters")
TRAINING_MANUAL = "Training manual"

# Each type's largest size, then its classes as `name limit lists`. A class that is left out has
# no limit. The lists are Combat, sHooting, Academic, Strength, sPeed and the type's own (X).
_MERCENARIES = "Mercenary Captain 1 CHASP, Marksman 7, Swordsman 5, Champion 2 {}, Youngblood 2 {}"
_LISTS = {
    "reikland": (15, _MERCENARIES.format("CHS", "CHP")),
    "middenheim": (15, _MERCENARIES.format("CSP", "CSP")),
    "marienburg": (15, _MERCENARIES.format("CHP", "CHP")),
    "possessed": (15, "Magister 1 CAP, Possessed 2 CSP, Mutant 2 CP, Beastman 3, Darksoul 5"),
    "witch_hunters": (
        12,
        "Witch Hunter Captain 1 CHASP, Warrior-Priest 1 CAS, Witch Hunter 3 CHAP, Flagellant 5,"
        " Warhound 5",
    ),
    "sisters": (15, "Sigmarite Matriarch 1 CASPX, Sister Superior 3 CASPX, Augur 1 APX, Novice 10"),
    "undead": (15, "Vampire 1 CASP, Necromancer 1 AP, Dreg 3 CS, Dire Wolf 5"),
    "skaven": (
        20,
        "Assassin Adept 1 CHASPX, Eshin Sorcerer 1 APX, Black Skaven 2 CHSPX, Night Runner 2 CHX,"
        " Rat Ogre 1",
    ),
    "orcs": (20, "Orc Boss 1 CHSPX, Orc Shaman 1 SX, Big 'Un 2 CHSX, Cave Squig 5, Troll 1"),
    "dwarfs": (12, "Dwarf Noble 1 CHSX, Dwarf Engineer 1 CHX, Troll Slayer 2 CSX, Thunderer 5"),
    "averlanders": (
        15,
        "Captain 1 CHASP, Sergeant 1 CSP, Bergjaeger 2 HP, Youngblood 1 CHP, Halfling Scout 3",
    ),
    "beastmen": (
        15,
        "Beastman Chieftain 1 CSPX, Beastman Shaman 1 CPX, Bestigor 2 CSX, Centigor 1 CSX, Gor 5,"
        " Warhound of Chaos 5, Minotaur 1",
    ),
    "carnival": (
        15,
        "Carnival Master 1 CHASP, Brute 2 CSP, Tainted One 2 CP, Plague Bearer 2, Plague Cart 1",
    ),
    "kislevites": (
        15,
        "Druzhina Captain 1 CHASP, Esaul 1 CHP, Bear Tamer 1 CSP, Youth 2 CSP, Streltsi 3,"
        " Trained Bear 1",
    ),
    "ostlanders": (
        15,
        "Elder 1 CHSPX, Blood-Brother 2 CSX, Priest of Taal 1 CASPX, Jaeger 7, Ruffian 5, Ogre 1",
    ),
}
LIST_NAMES = {"C": "Combat", "H": "Shooting", "A": "Academic", "S": "Strength", "P": "Speed"}
SPECIAL = "Special"
_SKILLS = {
    "Combat": "Strike to Injure, Combat Master, Weapons Training, Web of Steel, Expert Swordsman,"
    " Step Aside",
    "Shooting": "Quick Shot, Pistolier, Eagle Eyes, Weapons Expert, Nimble, Trick Shooter, Hunter,"
    " Knife-Fighter",
    "Academic": "Battle Tongue, Sorcery, Streetwise, Haggle, Arcane Lore, Wyrdstone Hunter,"
    " Warrior Wizard",
    "Strength": "Mighty Blow, Pit Fighter, Resilient, Fearsome, Strongman, Unstoppable Charge",
    "Speed": "Leap, Sprint, Acrobat, Lightning Reflexes, Jump Up, Dodge, Scale Sheer Surfaces",
    "sisters": "Sign of Sigmar, Protection of Sigmar, Utter Determination, Righteous Fury,"
    " Absolute Faith",
    "skaven": "Black Hunger, Tail Fighting, Wall Runner, Infiltration, Art of Silent Death",
    "dwarfs": "Master of Blades, Extra Tough, Resource Hunter, True Grit, Thick Skull",
    "Troll Slayer": "Ferocious Charge, Monster Slayer, Berserker",
    "orcs": "'Ard Ead, Waaagh!, 'Ere We Go!, Da Cunnin' Plan, Well 'Ard, 'Eadbasher",
    "ostlanders": "Bull Rush, Foul Odour, Taunt, Animal Friendship, Blood Oath",
    "beastmen": "Shaggy Hide, Mutant, Fearless, Horned One, Bellowing Roar, Manhater",
}
_MAXIMUMS = {
    "human": "4 6 6 4 4 3 6 4 9",
    "elf": "5 7 7 4 4 3 9 4 10",
    "dwarf": "3 7 6 4 5 3 5 4 10",
    "ogre": "6 6 5 5 5 5 6 5 9",
    "halfling": "4 5 7 3 3 3 9 4 10",
    "possessed": "6 8 0 6 6 4 7 5 10",
    "vampire": "6 8 6 7 6 4 9 4 10",
    "skaven": "6 6 6 4 4 3 7 4 7",
    "ghoul": "5 5 2 4 5 3 5 5 7",
    "orc": "4 6 6 4 5 3 5 4 9",
    "goblin": "4 5 6 4 4 3 6 4 7",
    "gor": "5 7 6 4 5 4 6 4 9",
    "ungor": "6 6 6 4 4 3 7 4 7",
    "centigor": "9 7 6 4 5 4 6 4 9",
    "minotaur": "6 6 5 5 5 5 6 5 9",
}


def type_key(warband_type: str) -> str:
    """Such as `witch_hunters`; empty for a type that has no list here."""
    kind = find_type(warband_type)
    return kind.key if kind else ""


def largest_size(warband_type: str) -> int | None:
    return _LISTS[key][0] if (key := type_key(warband_type)) else None


def class_of(warrior: Hero, warband_type: str) -> Unit | None:
    """His class on his own warband's list, whether his roster writes one or many of it."""
    return None if warrior.hired_sword else _class_called(warrior.unit, warband_type)


@lru_cache(maxsize=1024)
def _class_called(unit: str, warband_type: str) -> Unit | None:
    kind = find_type(warband_type)
    for name in (unit, singular(unit)) if kind else ():
        if (found := find_unit(name, warband_type)) and found[0] is kind:
            return found[1]
    return None


@cache
def _classes(key: str) -> dict[str, tuple[int, str]]:
    rows = (row if row[-1].isalpha() else f"{row} " for row in _LISTS[key][1].split(", "))
    return {name: (int(most), lists) for name, most, lists in (r.rsplit(" ", 2) for r in rows)}


def _spelt_out(letters: str) -> tuple[str, ...]:
    return tuple(LIST_NAMES.get(letter, SPECIAL) for letter in letters)


def lists_in(warband_type: str) -> tuple[str, ...]:
    """Every list that some hero of this type can have."""
    key = type_key(warband_type)
    letters = "".join(lists for _, lists in _classes(key).values()) if key else "CHASP"
    return _spelt_out("".join(letter for letter in "CHASPX" if letter in letters))


def skill_lists(hero: Hero, warband_type: str) -> tuple[str, ...]:
    """His class's. Where that is unknown, the player is trusted with all of them."""
    if hired := terms_of(hero):
        return _spelt_out(hired.lists)
    unit = class_of(hero, warband_type)
    letters = _classes(type_key(warband_type)).get(unit.name, (0, ""))[1] if unit else ""
    return _spelt_out(letters) or lists_in("" if hero.hired_sword else warband_type)


def skills_on(name: str, hero: Hero, warband_type: str) -> list[str]:
    unit = class_of(hero, warband_type)
    own = [type_key(warband_type), unit.name if unit else ""] if name == SPECIAL else [name]
    return [skill for each in own if each in _SKILLS for skill in _SKILLS[each].split(", ")]


def race_of(warrior: Hero, warband_type: str) -> str | None:
    if hired := terms_of(warrior):
        return hired.race
    if unit := class_of(warrior, warband_type):
        return unit.race
    kind = None if warrior.hired_sword else find_type(warband_type)
    told = words(f"{warrior.unit} {'' if warrior.hired_sword else warband_type}")
    races = {unit.race for unit in kind.units if unit.hero} if kind else set()
    named = next((stem(word) for word in told if stem(word) in _MAXIMUMS), None)
    return named or (races.pop() if len(races) == 1 else None)


@lru_cache(maxsize=1024)
def maximums(warrior: Hero, warband_type: str) -> Profile:
    """10 throughout where his people are unknown."""
    race = race_of(warrior, warband_type)
    if race not in _MAXIMUMS:
        return Profile(*[BEST_STAT] * 9)
    trained = any(stem(item) == stem(TRAINING_MANUAL) for item in warrior.items)
    cultist = race == "gor" and type_key(warband_type) == "possessed"
    return Profile(*map(int, _MAXIMUMS[race].split())).shifted({"WS": trained, "M": -cultist})


def gains_experience(warrior: Hero, warband_type: str) -> bool:
    if hired := terms_of(warrior):
        return not hired.famous
    unit = class_of(warrior, warband_type)
    beast = any(stem(item) in ("animal", "noexperience") for item in warrior.items)
    return not beast and not (unit and unit.race == "-")

"""The warband lists, items, skills, spells, hired swords and races, as typed data.

Each is written in a TOML file in this folder. Look things up through a `Catalogue`.
"""

from rules.lists._catalogue import BUNDLED, Catalogue, ClubPrices, Entry
from rules.lists._club_list import read_list
from rules.lists._club_prices import LONGEST_PRICES, read_prices, write_prices
from rules.lists._effects import Effect, Step, Throw, When, Word
from rules.lists._goods import Goods, goods_of
from rules.lists._matching import Match
from rules.lists._model import (
    Bargain,
    Caster,
    EquipmentList,
    Gear,
    Hireling,
    ItemKind,
    Listing,
    Lore,
    Mutation,
    Price,
    Race,
    Rank,
    Rule,
    Skill,
    Spell,
    WarbandList,
    WarriorClass,
)
from rules.lists._table import LONGEST_FILE, BadList
from rules.lists._vocabulary import DUEL_WORDS, PEOPLES, SKILL_LISTS
from rules.lists._warriors import (
    born_with,
    class_of,
    effects_of,
    hireling_of,
    peoples_of,
    race_of,
    rules_of,
)

__all__ = [
    "BUNDLED",
    "DUEL_WORDS",
    "LONGEST_FILE",
    "LONGEST_PRICES",
    "PEOPLES",
    "SKILL_LISTS",
    "BadList",
    "Bargain",
    "Caster",
    "Catalogue",
    "ClubPrices",
    "Effect",
    "Entry",
    "EquipmentList",
    "Gear",
    "Goods",
    "Hireling",
    "ItemKind",
    "Listing",
    "Lore",
    "Match",
    "Mutation",
    "Price",
    "Race",
    "Rank",
    "Rule",
    "Skill",
    "Spell",
    "Step",
    "Throw",
    "WarbandList",
    "WarriorClass",
    "When",
    "Word",
    "born_with",
    "class_of",
    "effects_of",
    "goods_of",
    "hireling_of",
    "peoples_of",
    "race_of",
    "read_list",
    "read_prices",
    "rules_of",
    "write_prices",
]

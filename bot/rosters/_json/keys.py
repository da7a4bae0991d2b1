"""What builders call their keys. A new builder is usually a few more words in these tables.

Keys are compared in lower case, without spaces, dashes or underscores.
"""

import re

from bot.rosters._words import (
    PROFILE_WORDS,
    SECTION_WORDS,
    WARBAND_WORDS,
    WARRIOR_WORDS,
    by_word,
)
from bot.rosters.cells import as_words, blank
from bot.rosters.tree import Node, first
from rules.names import key

# For each thing, the keys that may hold it. The first that has a value is taken.
WARBAND_KEYS = {
    "name": f"name nom nombre {WARBAND_WORDS['name']}",
    "type": f"{WARBAND_WORDS['type']} typename type warbandid factionid bandeid",
    "gold": WARBAND_WORDS["gold"],
    "shards": f"treasure {WARBAND_WORDS['shards']}",
}
STASH_KEYS = f"{WARBAND_WORDS['stash']} treasury inventory equipment items"
WARRIOR_KEYS = {
    "name": f"customname nomperso {WARRIOR_WORDS['name']}",
    "unit": f"typename classname {WARRIOR_WORDS['unit']} profilid profileid typeid",
    "xp": WARRIOR_WORDS["xp"],
    "count": f"{WARRIOR_WORDS['count']} modelcount taillegroupe size",
    "cost": f"totalcost {WARRIOR_WORDS['cost']}",
    "rank": "hero ishero kind rank role category",
    "leader": "isleader leader",
    "hired": "ishiredsword hiredsword",
    "status": "status statut estado",
    "dead": "dead isdead",
    "misses": "missnextgame missesnextgame",
}
PROFILE_KEYS = ("currentstats", "statsactuels", *PROFILE_WORDS, "attributes")
ENTRIES_KEYS = dict.fromkeys(
    f"rules weapons wargear equipment injuries {WARRIOR_WORDS['gear']} {WARRIOR_WORDS['skills']}"
    " inventory inventaire competencesacquises sortsconnus".split()
)
ENTRY_NAME_KEYS = "name nom nombre rule rulename weapon equipmentname itemname itemid id"
ENTRY_COUNT_KEYS = "quantity qty count quantite cantidad anzahl"
# The lists of warriors, and the rank that each gives. An empty one leaves it to the warrior.
LISTS = by_word({"": "units warriors members models fighters membres miembros", **SECTION_WORDS})
NOT_THE_ROSTER = ("fallen", "dead", "graveyard", "history", "battles", "log", "templates")
RANKS = by_word(
    {
        "henchmen": f"false 0 group {SECTION_WORDS['henchmen']}",
        "heroes": f"true 1 hero leader {SECTION_WORDS['heroes']}",
        "hiredswords": f"2 hiredsword hired {SECTION_WORDS['hiredswords']}",
    }
)
_MOST_KEYS = 150


def plain(node: Node) -> Node:
    """The node with its keys as the tables spell them."""
    names = list(node)[:_MOST_KEYS]
    return {
        re.sub(r"[-_ ]", "", name) if name.isascii() else key(name): node[name] for name in names
    }


def first_value(node: Node, keys: str) -> tuple[str, object] | None:
    """The first of these keys that has a value, and the value. An id is given as words."""
    for name in keys.split():
        value = first(node, name)
        if not blank(value):
            is_id = isinstance(value, str) and name.endswith("id")
            return name, as_words(value.replace("-", " ").upper()) if is_id else value
    return None

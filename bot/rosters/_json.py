"""JSON from any roster builder. Warriors are found by their characteristics.

Builders differ mostly in what they call their keys, so a new one is usually a few more words in
the tables here. Keys are compared in lower case, without spaces, dashes or underscores.
"""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from bot.rosters._errors import at
from bot.rosters._from_list import Unprofiled, add_from_list
from bot.rosters._gone import is_gone
from bot.rosters._known import is_entry
from bot.rosters._labels import is_no_name
from bot.rosters._profiles import stats_in
from bot.rosters._words import (
    FEWEST_STATS,
    LIKE_XP,
    PROFILE_WORDS,
    SECTION_WORDS,
    STAT_WORDS,
    WARBAND_WORDS,
    WARRIOR_WORDS,
    by_word,
    stats_from,
)
from bot.rosters.cells import as_words, blank, tidy, whole_number, yes
from bot.rosters.entries import MOST_ITEMS, MOST_STASHED
from bot.rosters.notes import lists_entry
from bot.rosters.numbers import class_named
from bot.rosters.roster import LONGEST_NAME, MOST_XP, Reading, Roster, Unreadable
from bot.rosters.tree import Node, first, text
from rules.hero import STATS, Malformed
from rules.lists import BUNDLED, Catalogue
from rules.names import key
from rules.roster.classes import LIST_NAMES

# For each thing, the keys that may hold it. The first that has a value is taken.
_WARBAND_KEYS = {
    "name": f"name nom nombre {WARBAND_WORDS['name']}",
    "type": f"{WARBAND_WORDS['type']} typename type warbandid factionid bandeid",
    "gold": WARBAND_WORDS["gold"],
    "shards": f"treasure {WARBAND_WORDS['shards']}",
}
_STASH_KEYS = f"{WARBAND_WORDS['stash']} treasury inventory equipment items"
_WARRIOR_KEYS = {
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
_PROFILE_KEYS = ("currentstats", "statsactuels", *PROFILE_WORDS, "attributes")
_ENTRIES_KEYS = dict.fromkeys(
    f"rules weapons wargear equipment injuries {WARRIOR_WORDS['gear']} {WARRIOR_WORDS['skills']}"
    " inventory inventaire competencesacquises sortsconnus".split()
)
_ENTRY_NAME_KEYS = "name nom nombre rule rulename weapon equipmentname itemname itemid id"
_ENTRY_COUNT_KEYS = "quantity qty count quantite cantidad anzahl"
# The lists of warriors, and the rank that each gives. An empty one leaves it to the warrior.
_LISTS = by_word({"": "units warriors members models fighters membres miembros", **SECTION_WORDS})
_NOT_THE_ROSTER = ("fallen", "dead", "graveyard", "history", "battles", "log", "templates")
_RANKS = by_word(
    {
        "henchmen": f"false 0 group {SECTION_WORDS['henchmen']}",
        "heroes": f"true 1 hero leader {SECTION_WORDS['heroes']}",
        "hiredswords": f"2 hiredsword hired {SECTION_WORDS['hiredswords']}",
    }
)
_LIKE_ADVANCES = re.compile(r"advance|modifier|mods$|increase")

_MOST_LISTED = 1000
_MOST_SEARCHED = 500
_MOST_KEYS = 150
_LETTER = re.compile(r"[^\W\d]")


def _plain(node: Node) -> Node:
    """The node with its keys as the tables spell them."""
    names = list(node)[:_MOST_KEYS]
    return {
        re.sub(r"[-_ ]", "", name) if name.isascii() else key(name): node[name] for name in names
    }


def _objects(value: object) -> list[Node]:
    return [child for child in value if isinstance(child, dict)] if isinstance(value, list) else []


def _profile_node(warrior: Node) -> Node:
    """The object that holds his characteristics, which may be the warrior himself."""
    for name in _PROFILE_KEYS:
        value = warrior.get(name)
        if isinstance(value, dict) and not STAT_WORDS.isdisjoint(inner := _plain(value)):
            return inner
        if isinstance(value, str) and len(stats := stats_in(value[:200])) >= FEWEST_STATS:
            return dict(stats)
    if len(STAT_WORDS.intersection(warrior)) < FEWEST_STATS:
        inner_nodes = (_plain(value) for value in warrior.values() if isinstance(value, dict))
        profiles = [n for n in inner_nodes if len(STAT_WORDS.intersection(n)) >= FEWEST_STATS]
        if len(profiles) == 1:
            return profiles[0]
    return warrior


def _lists_of_warriors(node: Node) -> dict[str, list[Node]]:
    lists = {}
    for name, value in node.items():
        listed = _objects(value)
        if not listed or name in _NOT_THE_ROSTER:
            continue
        if name in _LISTS or len(stats_from(_profile_node(_plain(listed[0])))) >= FEWEST_STATS:
            lists[name] = listed
    return lists


def _warbands(root: Node) -> Iterator[list[Node]]:
    """Each object that lists warriors, followed by the objects that it lies within."""
    waiting: deque[tuple[Node, list[Node]]] = deque([(root, [])])
    for _ in range(_MOST_SEARCHED):
        if not waiting:
            return
        raw, parents = waiting.popleft()
        path = [_plain(raw), *parents]
        if _lists_of_warriors(path[0]):
            yield path
            continue
        for name, value in path[0].items():
            if name not in _NOT_THE_ROSTER:
                children = [value] if isinstance(value, dict) else _objects(value)
                waiting.extend((child, path) for child in children[:20])


def recognises(root: Node) -> bool:
    """Whether warriors are listed anywhere in it."""
    return any(_warbands(root))


def read(root: Node, catalogue: Catalogue = BUNDLED) -> Roster:
    """The roster of the one warband in a builder's export or backup."""
    found = list(_warbands(root))
    if not found:
        raise Unreadable("I found no heroes in it")
    if len(found) > 1:
        names = [tidy(text(path[0], *_WARBAND_KEYS["name"].split()))[:30] for path in found[:2]]
        both = "” and “".join(names)
        raise Malformed(f"it holds {len(found)} warbands, such as “{both}”; export just one")
    path = found[0]
    reading = Reading(catalogue=catalogue)
    _read_warband(reading, path)
    for warrior in _warriors(reading, path[0]):
        _add(reading, warrior)
    return reading.finish()


def _value(node: Node, keys: str) -> tuple[str, object] | None:
    """The first of these keys that has a value, and the value. An id is given as words."""
    for name in keys.split():
        value = first(node, name)
        if not blank(value):
            is_id = isinstance(value, str) and name.endswith("id")
            return name, as_words(value.replace("-", " ").upper()) if is_id else value
    return None


def _read_warband(reading: Reading, path: list[Node]) -> None:
    inner_names = ("warband", "treasury", "resources", "stash")
    inner = [_plain(path[0][name]) for name in inner_names if isinstance(path[0].get(name), dict)]
    sources = [path[0], *inner, *path[1:]]
    for what, keys in _WARBAND_KEYS.items():
        if found := next(filter(None, (_value(source, keys) for source in sources)), None):
            reading.state(what, found[1], f"“{found[0]}”")
    for source in (path[0], *inner):
        for name in _STASH_KEYS.split():
            if isinstance(source.get(name), list):
                with at(f"“{name}”"):
                    things = _entries(source[name])
                reading.state("stash", "\n".join(things), f"“{name}”")
    if "stash" in path[0] and not isinstance(path[0]["stash"], list | dict):
        reading.state("stash", first(path[0], "stash"), "“stash”")


@dataclass(frozen=True)
class _Warrior:
    """One warrior's object, and where it stands."""

    where: str
    node: Node
    listed_as: str
    """The rank that his list gives him, if any."""
    heroes_have_lists: bool
    """In this file nothing marks a hero but that he has skill lists."""

    @property
    def count(self) -> object:
        """A group's number, which may also be told by a list of its models."""
        for name in ("models", "members"):
            if isinstance(models := self.node.get(name), list) and models:
                return self.value("count") or len(models)
        if "nom" in self.node and "nombre" in self.node:  # a name in Spanish, a number in French
            return first(self.node, "nombre")
        return self.value("count")

    def value(self, what: str) -> object:
        found = _value(self.node, _WARRIOR_KEYS[what])
        return found[1] if found else None


def _warriors(reading: Reading, warband: Node) -> Iterator[_Warrior]:
    lists = _lists_of_warriors(warband)
    if sum(map(len, lists.values())) > _MOST_LISTED:
        raise Malformed(f"it lists over {_MOST_LISTED} warriors, which no roster does")
    some_are_known = not _LISTS.keys().isdisjoint(lists)
    number = 0
    for name, listed in lists.items():
        if some_are_known and name not in _LISTS:
            reading.warnings.append(f"The warriors under “{name[:30]}” are not read")
            continue
        warriors = list(map(_plain, listed))
        heroes_have_lists = any(warrior.get("skilllists") is not None for warrior in warriors)
        for node in warriors:
            number += 1
            yield _Warrior(f"warrior {number}", node, _LISTS.get(name, ""), heroes_have_lists)


def _add(reading: Reading, warrior: _Warrior) -> None:
    where = warrior.where
    with at(where):
        profile = _profile_node(warrior.node)
    name = warrior.value("name")
    unit = warrior.value("unit")
    if profile is not warrior.node and (unit is None or key(str(unit)[:40]) in _RANKS):
        unit = first(profile, "name") or unit
    if isinstance(unit, str) and "_" in unit:
        unit = as_words(unit.upper())
    if is_gone(str(warrior.value("status"))) or key(str(warrior.value("dead"))[:9]) in (
        "true",
        "1",
    ):
        reading.warnings.append(f"{str(name or unit)[:40]} is not read: he is marked as gone")
        return
    with at(where):
        stats = _stats(profile)
        items = _skills_and_gear(warrior)
        _check_for_unused_values(reading, warrior, bare=not (unit or items))
        rank = _rank(reading, warrior, profile, str(unit or ""))
        leader = yes(warrior.value("leader"), "leader")
    xp = warrior.value("xp")
    cost = warrior.value("cost")
    if unit and not stats and not _has_unread_profile(warrior.node):
        if xp is not None:
            items.append(f"{whole_number(xp, f'{where}: the experience', MOST_XP)} XP")
        if leader:
            items.append("Leader")
        unprofiled = Unprofiled(
            where,
            name=tidy(str(name or "")),
            unit=tidy(str(unit))[:LONGEST_NAME],
            entries=(*items, *_skill_lists(warrior.node)),
            count=warrior.count,
            under=rank,
        )
        add_from_list(reading, unprofiled)
    elif rank == "henchmen":
        count = warrior.count
        if count is None and not warrior.listed_as:
            count = 1  # such a file lists each model
        reading.add_group(where, name, stats, count, unit, xp=xp, items=items, cost=cost)
    else:
        reading.add(
            where,
            name,
            stats,
            unit=unit,
            xp=xp,
            items=items + _skill_lists(warrior.node),
            cost=cost,
            leader=leader,
            hired_sword=rank == "hiredswords",
        )


def _has_unread_profile(node: Node) -> bool:
    """Whether he has a profile in a form that was not read, for which the list's must not stand."""
    return any(isinstance(node.get(name), list | dict) for name in _PROFILE_KEYS)


def _stats(profile: Node) -> dict[str, object]:
    stats = stats_from({name: first(profile, name) for name in profile})
    missing = [stat for stat in STATS if stat not in stats]
    used = {word for keys in _WARRIOR_KEYS.values() for word in keys.split()}
    figures = [name for name in profile if str(first(profile, name)).isdigit()]
    others = [name[:20] for name in figures if name not in used and name not in STAT_WORDS]
    if missing and others and (stats or len(others) >= len(STATS)):
        raise Malformed(
            f"I cannot tell which key is {missing[0]}, among {', '.join(others[:9])}."
            f" Call the characteristics {', '.join(STATS)}"
        )
    return stats


def _check_for_unused_values(reading: Reading, warrior: _Warrior, bare: bool) -> None:
    """Refuse a warrior whose experience was passed over, or of whom only the profile was read."""
    node = warrior.node
    filled = [name for name, value in node.items() if value]
    name = tidy(str(warrior.value("name") or ""))
    if warrior.value("xp") is None:
        if like_xp := [each for each in filled if LIKE_XP.search(each[:40])]:
            raise Malformed(f"I cannot tell whether “{like_xp[0][:30]}” is his experience")
        if bare and (not name or is_no_name(name)):
            raise Malformed("I could read nothing of him but his profile, not even a name")
    changes = [each for each in filled if _LIKE_ADVANCES.search(each[:40])]
    changes = [each for each in changes if isinstance(node[each], list | dict)]
    if changes and node.keys().isdisjoint(_PROFILE_KEYS) and "ws" not in node:
        raise Malformed(
            f"I cannot tell what “{changes[0][:30]}” does to his profile. Give the whole of it as"
            " it is now, under “stats”"
        )
    known = (*_ENTRIES_KEYS, "skilllists", "models", "members")
    lists = [each for each in filled if isinstance(node[each], list) or each in changes]
    if unread := [each[:20] for each in lists if each not in known]:
        reading.warnings.append(
            f"Not read for {name[:30] or warrior.where}: {', '.join(unread[:5])}"
        )


def _rank(reading: Reading, warrior: _Warrior, profile: Node, unit: str) -> str:
    """`heroes`, `henchmen` or `hiredswords`."""
    count = warrior.count
    if yes(warrior.value("hired"), "hired sword"):
        return "hiredswords"
    if str(count).isdigit() and str(count) not in ("0", "1"):
        return "henchmen"
    if warrior.listed_as:
        return warrior.listed_as
    marked = _value(warrior.node, _WARRIOR_KEYS["rank"]) or _value(profile, "kind")
    if marked:
        word = key(str(marked[1])[:40].removesuffix(".0"))
        if word in _RANKS:
            return _RANKS[word]
        if marked[0] in ("hero", "ishero"):
            raise Malformed(f"“{marked[0]}” is {word[:20]}, which is neither hero nor henchman")
    if warrior.heroes_have_lists:
        return "henchmen" if warrior.node.get("skilllists") is None else "heroes"
    if known := class_named(unit[:100], reading.type or ""):
        return "heroes" if known.hero else "henchmen"
    who = str(warrior.value("name") or unit)[:40]
    reading.warnings.append(f"{who} is taken for a hero: the file does not say what he is")
    return "heroes"


def _skills_are_lists(node: Node) -> bool:
    """Whether `skills` holds the lists that he may learn from, as in mordheim-companion."""
    skills = _entries(node.get("skills"))
    if any(skill.title() in LIST_NAMES.values() for skill in skills):
        return True
    return "hero" in node and not any(is_entry(skill[:200]) for skill in skills)


def _skill_lists(node: Node) -> list[str]:
    names = _entries(node.get("skilllists"))
    if _skills_are_lists(node):
        names += _entries(node.get("skills"))
    return lists_entry(", ".join(names))


def _skills_and_gear(warrior: _Warrior) -> list[str]:
    node = warrior.node
    items = []
    for name in _ENTRIES_KEYS:
        if name == "skills" and _skills_are_lists(node):
            continue
        # In mordheim-companion, a text here is the name of his equipment list.
        if name == "equipment" and "hero" in node and isinstance(node.get(name), str):
            continue
        items += _entries(node.get(name))
    # Mordhelp lists one pistol twice, once for each way of using it.
    for item in list(items):
        if item.replace("(melee)", "(ranged)") in items and item.endswith("(melee)"):
            items.remove(item)
    items = [item.removesuffix(" (ranged)") for item in items]
    if yes(warrior.value("misses"), "missing the next game"):
        items.append("Misses 1 game")
    return items


def _entries(value: object) -> list[str]:
    """The entries in a text, a list, an object for one thing, or an object of lists or counts."""
    if isinstance(value, str):
        return [value] if _LETTER.search(value) else []  # "armour": "6+" is only his save
    entries: list[str] = []
    if isinstance(value, list):
        for child in value:
            entries += _entries(child)
            if len(entries) > MOST_STASHED:
                break  # too many already, and `Reading` will say so
    elif isinstance(value, dict):
        node = _plain(value)
        if named := _value(node, _ENTRY_NAME_KEYS):
            return _copies(str(named[1]), first(node, *_ENTRY_COUNT_KEYS.split()))
        listed = list(value.items())[:MOST_ITEMS]
        if all(isinstance(count, bool) or str(count).isdecimal() for _, count in listed):
            return [each for name, n in listed for each in _copies(name.capitalize(), int(n))]
        return _entries([child for _, child in listed if not isinstance(child, str)])
    return entries


def _copies(name: str, count: object) -> list[str]:
    return [name] * (1 if count is None else whole_number(count, "a quantity", MOST_ITEMS))

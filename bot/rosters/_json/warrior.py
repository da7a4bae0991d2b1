"""Reading one warrior: his profile, his rank, and his skills and gear."""

import re

from bot.rosters._errors import at
from bot.rosters._from_list import Unprofiled, add_from_list
from bot.rosters._gone import is_gone
from bot.rosters._json.entries import entries_in, has_words
from bot.rosters._json.finding import Listed, profile_node
from bot.rosters._json.keys import (
    ENTRIES_KEYS,
    PROFILE_KEYS,
    RANKS,
    WARRIOR_KEYS,
    first_value,
    plain,
)
from bot.rosters._known import is_entry
from bot.rosters._labels import is_no_name
from bot.rosters._words import (
    LIKE_XP,
    STAT_WORDS,
    stats_from,
)
from bot.rosters.cells import as_words, tidy, whole_number, yes
from bot.rosters.notes import lists_entry
from bot.rosters.numbers import class_named
from bot.rosters.roster import LONGEST_NAME, MOST_XP, Reading
from bot.rosters.tree import Node, first
from rules.hero import STATS, Malformed
from rules.names import key
from rules.roster.classes import LIST_NAMES

_READ_ELSEWHERE = ("skilllists", "models", "members")
_LIKE_ADVANCES = re.compile(r"advance|modifier|mods$|increase")
_LIKE_A_COUNT = re.compile(r"^num|count$|amount|models|quant")


def add_warrior(reading: Reading, warrior: Listed) -> None:
    """Hand him to the reading as a hero, a hired sword or a group."""
    where = warrior.where
    with at(where):
        profile = profile_node(warrior.node)
    name = warrior.value("name")
    unit = warrior.value("unit")
    if profile is not warrior.node and (unit is None or key(str(unit)[:40]) in RANKS):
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
        _check_for_unused_values(warrior, bare=not (unit or items))
        _warn_of_unread_lists(reading, warrior, profile)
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
        if count is None and _lists_each_model(warrior):
            count = 1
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


def _lists_each_model(warrior: Listed) -> bool:
    """Whether a henchman with no number is one model, as he is in a single list of everybody."""
    return not warrior.listed_as and not any(_LIKE_A_COUNT.search(name) for name in warrior.node)


def _has_unread_profile(node: Node) -> bool:
    """Whether he has a profile in a form that was not read, for which the list's must not stand."""
    return any(isinstance(node.get(name), list | dict) for name in PROFILE_KEYS)


def _stats(profile: Node) -> dict[str, object]:
    stats = stats_from({name: first(profile, name) for name in profile})
    missing = [stat for stat in STATS if stat not in stats]
    used = {word for keys in WARRIOR_KEYS.values() for word in keys.split()}
    figures = [name for name in profile if str(first(profile, name)).isdigit()]
    others = [name[:20] for name in figures if name not in used and name not in STAT_WORDS]
    if missing and others and (stats or len(others) >= len(STATS)):
        raise Malformed(
            f"I cannot tell which key is {missing[0]}, among {', '.join(others[:9])}."
            f" Call the characteristics {', '.join(STATS)}"
        )
    return stats


def _check_for_unused_values(warrior: Listed, bare: bool) -> None:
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
    if changes and node.keys().isdisjoint(PROFILE_KEYS) and "ws" not in node:
        raise Malformed(
            f"I cannot tell what “{changes[0][:30]}” does to his profile. Give the whole of it as"
            " it is now, under “stats”"
        )


def _warn_of_unread_lists(reading: Reading, warrior: Listed, profile: Node) -> None:
    """Name each of his lists and objects from which nothing was taken."""
    unread = []
    for name, value in warrior.node.items():
        if name in _READ_ELSEWHERE or not value or not isinstance(value, list | dict):
            continue
        if name in ENTRIES_KEYS:
            is_unread = has_words(value) and not entries_in(value)
        elif isinstance(value, list) or _LIKE_ADVANCES.search(name[:40]):
            is_unread = True
        else:
            is_unread = name not in PROFILE_KEYS and has_words(value) and plain(value) != profile
        if is_unread:
            unread.append(name[:20])
    if unread:
        who = tidy(str(warrior.value("name") or warrior.where))[:30]
        reading.warnings.append(f"Not read for {who}: {', '.join(unread[:5])}")


def _rank(reading: Reading, warrior: Listed, profile: Node, unit: str) -> str:
    """`heroes`, `henchmen` or `hiredswords`."""
    count = warrior.count
    if yes(warrior.value("hired"), "hired sword"):
        return "hiredswords"
    if str(count).isdigit() and str(count) not in ("0", "1"):
        return "henchmen"
    if warrior.listed_as:
        return warrior.listed_as
    marked = first_value(warrior.node, WARRIOR_KEYS["rank"]) or first_value(profile, "kind")
    if marked:
        word = key(str(marked[1])[:40].removesuffix(".0"))
        if word in RANKS:
            return RANKS[word]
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
    skills = entries_in(node.get("skills"))
    if any(skill.title() in LIST_NAMES.values() for skill in skills):
        return True
    return "hero" in node and not any(is_entry(skill[:200]) for skill in skills)


def _skill_lists(node: Node) -> list[str]:
    names = entries_in(node.get("skilllists"))
    if _skills_are_lists(node):
        names += entries_in(node.get("skills"))
    return lists_entry(", ".join(names))


def _skills_and_gear(warrior: Listed) -> list[str]:
    node = warrior.node
    items = []
    for name in ENTRIES_KEYS:
        if name == "skills" and _skills_are_lists(node):
            continue
        # In mordheim-companion, a text here is the name of his equipment list.
        if name == "equipment" and "hero" in node and isinstance(node.get(name), str):
            continue
        items += entries_in(node.get(name))
    # Mordhelp lists one pistol twice, once for each way of using it.
    for item in list(items):
        if item.replace("(melee)", "(ranged)") in items and item.endswith("(melee)"):
            items.remove(item)
    items = [item.removesuffix(" (ranged)") for item in items]
    if yes(warrior.value("misses"), "missing the next game"):
        items.append("Misses 1 game")
    return items

"""Finding the warband and its warriors, wherever in the file they are."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from bot.rosters._json.keys import (
    LISTS,
    NOT_THE_ROSTER,
    PROFILE_KEYS,
    WARRIOR_KEYS,
    first_value,
    plain,
)
from bot.rosters._profiles import stats_in
from bot.rosters._words import (
    FEWEST_STATS,
    STAT_WORDS,
    stats_from,
)
from bot.rosters.roster import Reading
from bot.rosters.tree import Node, first, nodes
from rules.hero import Malformed

_MOST_LISTED = 1000
_MOST_SEARCHED = 500


@dataclass(frozen=True)
class Listed:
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
        found = first_value(self.node, WARRIOR_KEYS[what])
        return found[1] if found else None


def warbands_in(root: Node) -> Iterator[list[Node]]:
    """Each object that lists warriors, followed by the objects that it lies within."""
    waiting: deque[tuple[Node, list[Node]]] = deque([(root, [])])
    for _ in range(_MOST_SEARCHED):
        if not waiting:
            return
        raw, parents = waiting.popleft()
        path = [plain(raw), *parents]
        if _lists_of_warriors(path[0]):
            yield path
            continue
        for name, value in path[0].items():
            if name not in NOT_THE_ROSTER:
                children = [value] if isinstance(value, dict) else nodes(path[0], name)
                waiting.extend((child, path) for child in children[:20])


def warriors_of(reading: Reading, warband: Node) -> Iterator[Listed]:
    """Each warrior in the warband's lists. A list that is not read is warned of."""
    lists = _lists_of_warriors(warband)
    if sum(map(len, lists.values())) > _MOST_LISTED:
        raise Malformed(f"it lists over {_MOST_LISTED} warriors, which no roster does")
    for name, value in warband.items():
        if isinstance(value, dict) and _has_a_profile(value):
            reading.warnings.append(f"The warrior under “{name[:30]}” is not read")
    some_are_known = not LISTS.keys().isdisjoint(lists)
    number = 0
    for name, listed in lists.items():
        if some_are_known and name not in LISTS:
            reading.warnings.append(f"The warriors under “{name[:30]}” are not read")
            continue
        warriors = list(map(plain, listed))
        heroes_have_lists = any(warrior.get("skilllists") is not None for warrior in warriors)
        for node in warriors:
            number += 1
            yield Listed(f"warrior {number}", node, LISTS.get(name, ""), heroes_have_lists)


def profile_node(warrior: Node) -> Node:
    """The object that holds his characteristics, which may be the warrior himself."""
    for name in PROFILE_KEYS:
        value = warrior.get(name)
        if isinstance(value, dict) and not STAT_WORDS.isdisjoint(inner := plain(value)):
            return inner
        if isinstance(value, str) and len(stats := stats_in(value[:200])) >= FEWEST_STATS:
            return dict(stats)
    if len(STAT_WORDS.intersection(warrior)) < FEWEST_STATS:
        inner_nodes = (plain(value) for value in warrior.values() if isinstance(value, dict))
        profiles = [n for n in inner_nodes if len(STAT_WORDS.intersection(n)) >= FEWEST_STATS]
        if len(profiles) == 1:
            return profiles[0]
    return warrior


def _has_a_profile(node: Node) -> bool:
    return len(stats_from(profile_node(plain(node)))) >= FEWEST_STATS


def _lists_of_warriors(node: Node) -> dict[str, list[Node]]:
    lists = {}
    for name in node:
        listed = nodes(node, name)
        if not listed or name in NOT_THE_ROSTER:
            continue
        if name in LISTS or _has_a_profile(listed[0]):
            lists[name] = listed
    return lists

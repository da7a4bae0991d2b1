"""BattleScribe and New Recruit rosters. The XML is turned into the shape of their JSON.

Such a roster is a tree of selections: a warrior is one, and so is each thing that he has.
"""

import io
import re
from collections.abc import Iterator

from defusedxml import ElementTree

from bot.rosters._words import FEWEST_STATS, stats_from
from bot.rosters.cells import tidy, whole_number
from bot.rosters.roster import MOST_GOLD, MOST_HEROES, MOST_XP, Reading, Roster, Unreadable
from bot.rosters.tree import DEEPEST, TOO_DEEP, Node, first, nodes, text
from rules.hero import STATS, Malformed
from rules.items import Kind, identify
from rules.names import key

_MOST_ELEMENTS = 30_000
_MOST_ATTRIBUTES = 70_000
_MOST_COPIES = 10
_HEROES_CATEGORY = "a0fce0bc-02e0-a064-7a39-5b97ff8a9c94"
# An advance or an injury's loss, which the exported profile includes already.
_STAT_CHANGE = re.compile(r"[+-]\d+ ?\w+")
# The (1a) after a name, which says how official it is.
_LIST_GRADE = re.compile(r"\(\d\w?\)\s*$")
_CLASS_GRADE = re.compile(r" \(\d\w?\)$")
_GOLD = ("gold", "variablegoldcost")
_WYRDSTONE = ("wyrdstone", "wyrdstoneshards")
_NOT_ITEMS = (*_GOLD, "experience", "promoted", "skills", "equipment")
_WRAPPERS = ("startingequipment", "tradingpost", "characteristicincreases", "seriousinjur")


def load_xml(source: str) -> Node:
    """The XML as nested objects, with every name in lower case."""
    if source.count("=") > _MOST_ATTRIBUTES:
        raise Unreadable("it is far too large")
    stack: list[Node] = [{}]
    events = ElementTree.iterparse(io.StringIO(source), ("start", "end"), forbid_dtd=True)
    try:
        for count, (event, element) in enumerate(events):
            if len(stack) > DEEPEST:
                raise Unreadable(TOO_DEEP)
            if count > 2 * _MOST_ELEMENTS:  # each has a start and an end
                raise Unreadable("it is far too large")
            if event == "start":
                stack.append({name.casefold(): value for name, value in element.attrib.items()})
                continue
            node = stack.pop() | {"$text": element.text or ""}
            tag = element.tag.rpartition("}")[2].casefold()
            # <costs><cost/></costs> becomes "costs": [...], as in the JSON.
            stack[-1][tag] = node.pop("$children", []) if tag.endswith("s") else node
            stack[-1].setdefault("$children", []).append(node)
    except Malformed:
        raise
    except (ElementTree.ParseError, ValueError) as error:
        raise Unreadable(f"the XML is broken or unsafe ({str(error)[:80]})") from None
    return stack[0]


def recognises(root: Node) -> bool:
    """Whether this is such a roster, for any game."""
    return isinstance(root.get("roster"), dict)


def read(root: Node) -> Roster:
    """The roster, if it is for Mordheim."""
    roster = root["roster"]
    system = tidy(text(roster, "gamesystemname"))
    if "mordheim" not in system.casefold():  # the id will not do: another game's data reuses it
        raise Unreadable(f"this is a roster for {system[:60] or 'another game'}, not for Mordheim")
    reading = Reading()
    reading.state("name", first(roster, "name"), "the roster")
    for force in _below(roster, "forces"):
        catalogue = _LIST_GRADE.sub("", text(force, "cataloguename")).strip()
        hired_force = key(catalogue) in ("characters", "hiredswords")
        if not hired_force and reading.type is None:
            reading.state("type", catalogue, "the roster")
        for selection in nodes(force, "selections"):
            if key(text(selection, "name")) == "stash":
                _read_stash(reading, selection)
            elif rank := _rank(selection, hired_force):
                _add(reading, selection, rank)
    reading.warnings.append("Check the profiles: this format may leave an injury out of them")
    return reading.finish()


def _below(node: Node, kind: str = "selections") -> Iterator[Node]:
    """Its children of this kind, and theirs, to any depth."""
    for child in nodes(node, kind):
        yield child
        yield from _below(child, kind)


def _named(node: Node, name: str) -> list[Node]:
    return [child for child in _below(node) if key(text(child, "name")) == name]


def _models(selection: Node) -> list[Node]:
    return [node for node in nodes(selection, "selections") if text(node, "type") == "model"]


def _read_stash(reading: Reading, stash: Node) -> None:
    for what, names in (("gold", _GOLD), ("shards", _WYRDSTONE)):
        for name in names:
            for node in _named(stash, name):
                reading.state(what, first(node, "number"), "the Stash")
    things = [item for item in _items(stash, 1, "the Stash") if key(item) not in _WYRDSTONE]
    reading.state("stash", "\n".join(things), "the Stash")


def _rank(selection: Node, hired_force: bool) -> str | None:
    """`hiredswords`, `heroes` or `henchmen`; or None if the selection is no warrior."""
    categories = nodes(selection, "categories")
    names = {key(text(category, "name")) for category in categories}
    ids = {text(category, "entryid") for category in categories}
    # A Dramatis Persona may be typed as an upgrade, but has a profile.
    is_somebody = text(selection, "type") != "upgrade" or _profile(selection)
    if (hired_force and is_somebody) or names & {"hiredswords", "dramatispersonae"}:
        return "hiredswords"
    if "heroes" in names or _HEROES_CATEGORY in ids or _named(selection, "promoted"):
        return "heroes"
    if "henchmen" in names or _profile(selection):
        return "henchmen"
    return None


def _add(reading: Reading, selection: Node, rank: str) -> None:
    unit = _CLASS_GRADE.sub("", text(selection, "name").removeprefix("Hero "))
    name = text(selection, "customname") or unit
    where = f"“{tidy(name)[:40]}”"
    models = _models(selection)
    count = _count([selection], where)
    if rank == "henchmen" and models:
        count = _count(models, where)
    xp = sum(
        whole_number(first(node, "number") or 0, f"{where}: the experience", MOST_XP)
        for node in _named(selection, "experience")
    )
    cost = max(0, sum(_points(node, where) for node in (selection, *_below(selection))))
    items = list(_items(selection, count, where))
    items += _further_rules(selection, items)
    stats = _profile(selection)
    if rank == "henchmen":
        # Experience under a model is multiplied by their number; under the unit it is not.
        if not models or any(_named(model, "experience") for model in models):
            xp //= count
        reading.add_group(
            where, name, stats, count, unit, xp=xp, items=items, cost=cost, cost_is_for_all=True
        )
        return
    for _ in range(count):
        reading.add(
            where,
            name,
            stats,
            unit=unit,
            xp=xp // count,
            items=items,
            cost=cost // count,
            hired_sword=rank == "hiredswords",
        )


def _count(selections: list[Node], where: str) -> int:
    numbers = (first(selection, "number") or 1 for selection in selections)
    return max(1, sum(whole_number(n, f"{where}: the number", MOST_HEROES) for n in numbers))


def _further_rules(selection: Node, items: list[str]) -> list[str]:
    """His class's rules that act in a duel or make him the leader, unless already listed."""
    listed = set(map(key, items))
    rules = (text(rule, "name") for rule in nodes(selection, "rules"))
    return [
        rule
        for rule in rules
        if key(rule) not in listed and (key(rule) == "leader" or identify(rule[:200]).trait)
    ]


def _points(node: Node, where: str) -> int:
    """A selection's own cost in gold crowns, which is below 0 for a discount."""
    total = 0
    for cost in nodes(node, "costs"):
        if text(cost, "typeid") == "points":
            value = text(cost, "value")
            amount = whole_number(value.lstrip("-") or 0, f"{where}: a cost", MOST_GOLD)
            total += -amount if value.startswith("-") else amount
    return total


def _profile(selection: Node) -> dict[str, object]:
    """His own characteristics, not a mount's. A henchman keeps his on a nested model."""
    owners = [selection]
    if text(selection, "type") == "unit":
        owners += _models(selection)
    profiles = [profile for owner in owners for profile in nodes(owner, "profiles")]
    profiles.sort(key=lambda profile: text(profile, "typename").casefold() != "model")
    for profile in profiles:
        characteristics = nodes(profile, "characteristics")[:20]
        values = {text(stat, "name"): first(stat, "$text", "value") for stat in characteristics}
        stats = stats_from(values)
        if len(stats) >= FEWEST_STATS or text(profile, "typename").casefold() == "model":
            return dict.fromkeys(STATS) | stats
    return {}


def _items(parent: Node, models: int, where: str) -> Iterator[str]:
    """One model's skills and gear, where the selection is of this many models."""
    for node in nodes(parent, "selections"):
        name = tidy(text(node, "name"))[:200]
        if "disabled" in f"{name} {text(node, 'group')}".casefold() or _STAT_CHANGE.fullmatch(name):
            continue
        if not _is_wrapper(node, name, parent):
            number = whole_number(first(node, "number") or 1, f"{where}: {name[:40]}", MOST_GOLD)
            copies = max(1, min(_MOST_COPIES, number // models))
            yield from [name] * copies
        yield from _items(node, models, where)


def _is_wrapper(node: Node, name: str, parent: Node) -> bool:
    """Whether the selection is no skill or gear itself, though it may hold some."""
    if key(name) in _NOT_ITEMS or key(name).startswith(_WRAPPERS):
        return True
    if text(node, "type") == "model" and text(parent, "type") == "unit":
        return True
    return bool(nodes(node, "selections")) and identify(name).kind is Kind.UNKNOWN

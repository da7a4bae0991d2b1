"""BattleScribe and New Recruit rosters. The XML is turned into the shape of their JSON."""

import io
import re
from collections.abc import Iterator

from defusedxml import ElementTree

from bot.rosters.cells import tidy, whole_number
from bot.rosters.roster import MOST_GOLD, MOST_HEROES, MOST_XP, Reading, Roster, Unreadable
from bot.rosters.tree import DEEPEST, TOO_DEEP, Node, first, nodes, text
from rules.hero import STATS, Malformed
from rules.items import Kind, identify
from rules.names import key

_MOST_ELEMENTS, _MOST_ATTRIBUTES = 30_000, 70_000
_HEROES = "a0fce0bc-02e0-a064-7a39-5b97ff8a9c94"
# An advance or an injury's loss, which the exported profile includes already.
_STAT_CHANGE = re.compile(r"[+-]\d+ ?\w+")
_NOT_ITEMS = ("experience", "promoted", "gold", "variablegoldcost", "skills", "equipment")
_WYRDSTONE = ("wyrdstone", "wyrdstoneshards")
_WRAPPERS = ("startingequipment", "tradingpost", "characteristicincreases", "seriousinjur")


def load_xml(source: str) -> Node:
    if source.count("=") > _MOST_ATTRIBUTES:
        raise Unreadable("it is far too large")
    stack: list[Node] = [{}]
    events = ElementTree.iterparse(io.StringIO(source), ("start", "end"), forbid_dtd=True)
    try:
        for count, (event, element) in enumerate(events):
            if len(stack) > DEEPEST or count > 2 * _MOST_ELEMENTS:
                raise Unreadable(TOO_DEEP if len(stack) > DEEPEST else "it is far too large")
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
    return isinstance(root.get("roster"), dict)


def _below(node: Node, kind: str = "selections") -> Iterator[Node]:
    for child in nodes(node, kind):
        yield child
        yield from _below(child, kind)


def _named(node: Node, name: str) -> list[Node]:
    return [child for child in _below(node) if key(text(child, "name")) == name]


def read(root: Node) -> Roster:
    roster = root["roster"]
    system = tidy(text(roster, "gamesystemname"))
    if "mordheim" not in system.casefold():  # the id will not do: another game's data reuses it
        raise Unreadable(f"this is a roster for {system[:60] or 'another game'}, not for Mordheim")
    reading = Reading()
    reading.state("name", first(roster, "name"), "the roster")
    for force in _below(roster, "forces"):
        catalogue = re.sub(r"\(\d\w?\)\s*$", "", text(force, "cataloguename")).strip()
        hired = key(catalogue) in ("characters", "hiredswords")
        if not hired and reading.type is None:
            reading.state("type", catalogue, "the roster")
        for selection in nodes(force, "selections"):
            if key(text(selection, "name")) == "stash":
                _read_stash(reading, selection)
            else:
                _add(reading, selection, hired)
    reading.warnings.append("Check the profiles: this format may leave an injury out of them")
    return reading.finish()


def _read_stash(reading: Reading, stash: Node) -> None:
    for what, names in (("gold", ("gold", "variablegoldcost")), ("shards", _WYRDSTONE)):
        for node in (node for name in names for node in _named(stash, name)):
            reading.state(what, first(node, "number"), "the Stash")
    things = [item for item in _items(stash, 1, "the Stash") if key(item) not in _WYRDSTONE]
    reading.state("stash", "\n".join(things), "the Stash")


def _add(reading: Reading, selection: Node, hired: bool) -> None:
    categories = nodes(selection, "categories")
    names = {key(text(category, "name")) for category in categories}
    # A Dramatis Persona may be typed as an upgrade, but has a profile.
    hired &= text(selection, "type") != "upgrade" or bool(_profile(selection))
    hired |= bool(names & {"hiredswords", "dramatispersonae"})
    hero = "heroes" in names or any(text(c, "entryid") == _HEROES for c in categories)
    henchmen = not (hero or hired or _named(selection, "promoted"))
    if henchmen and not ("henchmen" in names or _profile(selection)):
        return
    unit = re.sub(r" \(\d\w?\)$", "", text(selection, "name").removeprefix("Hero "))
    name = text(selection, "customname") or unit
    where = f"“{tidy(name)[:40]}”"
    count = whole_number(first(selection, "number") or 1, f"{where}: the number", MOST_HEROES) or 1
    models = [node for node in nodes(selection, "selections") if text(node, "type") == "model"]
    if henchmen and models:
        numbers = (first(model, "number") or 1 for model in models)
        count = sum(whole_number(n, f"{where}: the number", MOST_HEROES) for n in numbers) or 1
    xp = sum(
        whole_number(first(node, "number") or 0, f"{where}: the experience", MOST_XP)
        for node in _named(selection, "experience")
    )
    cost = sum(_points(node, where) for node in (selection, *_below(selection)))
    items = list(_items(selection, count, where))
    rules = (text(rule, "name") for rule in nodes(selection, "rules"))
    listed = set(map(key, items))
    items += [
        r for r in rules if key(r) not in listed and (key(r) == "leader" or identify(r[:200]).trait)
    ]
    if henchmen:
        # Experience under a model is multiplied by their number; under the unit it is not.
        each = xp // count if not models or any(_named(m, "experience") for m in models) else xp
        stats = _profile(selection)
        reading.add_group(where, name, stats, count, unit, each, items, max(0, cost), True)
        return
    for _ in range(count):
        stats = _profile(selection)
        reading.add(
            where, name, stats, unit, xp // count, items, max(0, cost) // count, hired_sword=hired
        )


def _points(node: Node, where: str) -> int:
    values = [
        text(cost, "value") for cost in nodes(node, "costs") if text(cost, "typeid") == "points"
    ]
    return sum(
        whole_number(value.lstrip("-") or 0, f"{where}: a cost", MOST_GOLD)
        * (-1 if value.startswith("-") else 1)
        for value in values
    )


def _profile(selection: Node) -> dict[str, object]:
    """His own, not a mount's. A promoted henchman keeps his on a nested model."""
    owners = [selection]
    if text(selection, "type") == "unit":
        owners += [node for node in nodes(selection, "selections") if text(node, "type") == "model"]
    for profile in (profile for owner in owners for profile in nodes(owner, "profiles")):
        if text(profile, "typename").casefold() == "model":
            values = {
                text(stat, "name").casefold(): first(stat, "$text", "value")
                for stat in nodes(profile, "characteristics")
            }
            return {stat: values.get(stat.casefold()) for stat in STATS}
    return {}


def _items(parent: Node, models: int, where: str) -> Iterator[str]:
    for node in nodes(parent, "selections"):
        name = tidy(text(node, "name"))[:200]
        if "disabled" in f"{name} {text(node, 'group')}".casefold() or _STAT_CHANGE.fullmatch(name):
            continue
        wrapper = key(name) in _NOT_ITEMS or key(name).startswith(_WRAPPERS)
        wrapper |= text(node, "type") == "model" and text(parent, "type") == "unit"
        wrapper |= bool(nodes(node, "selections")) and identify(name).kind is Kind.UNKNOWN
        if not wrapper:
            number = whole_number(first(node, "number") or 1, f"{where}: {name[:40]}", MOST_GOLD)
            yield from [name] * max(1, min(10, number // models))
        yield from _items(node, models, where)

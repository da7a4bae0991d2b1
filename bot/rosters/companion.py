"""mordheim-companion JSON. Its three dialects differ mostly in the names of their keys."""

from bot.rosters.cells import whole_number
from bot.rosters.entries import MOST_ITEMS
from bot.rosters.notes import lists_entry
from bot.rosters.roster import Reading, Roster
from bot.rosters.tree import Node, first, nodes, text
from rules.hero import STATS, Malformed

_LONG_NAMES = (
    "movement weaponskill ballisticskill strength toughness wounds initiative attacks leadership"
)
_MOST_LISTED = 1000
_HENCHMAN, _HERO, _HIRED_SWORD = range(3)


def recognises(root: Node) -> bool:
    return "units" in root or "warriors" in root


def read(root: Node) -> Roster:
    reading = Reading()
    for what, name in (
        ("name", "name"),
        ("type", "faction"),
        ("gold", "cash"),
        ("shards", "treasure"),
    ):
        reading.state(what, first(root, name), f"“{name}”")
    if "stash" in root:
        reading.state("stash", "\n".join(_items(root, "the stash", ("stash",))), "“stash”")
    for number, warrior in enumerate(nodes(root, "units") + nodes(root, "warriors"), 1):
        where = f"warrior {number}"
        if number > _MOST_LISTED:
            raise Malformed(f"it lists over {_MOST_LISTED} warriors, which no roster does")
        rank = _rank(warrior, where)
        profile = warrior["stats"] if isinstance(warrior.get("stats"), dict) else warrior
        stats = {
            stat: first(profile, stat.casefold(), long)
            for stat, long in zip(STATS, _LONG_NAMES.split(), strict=True)
        }
        name, unit = first(warrior, "name"), first(warrior, "type", "warriortype")
        xp, cost = first(warrior, "xp", "experience"), first(warrior, "totalcost", "cost")
        items = _items(warrior, where, ("rules", "weapons", "wargear", "equipment", "injuries"))
        if rank == _HENCHMAN:
            count = first(warrior, "headcount")  # the oldest dialect lists each model
            reading.add_group(
                where, name, stats, 1 if count is None else count, unit, xp, items, cost
            )
        else:
            items += lists_entry(", ".join(_items(warrior, where, ("skilllists", "skills"))))
            reading.add(where, name, stats, unit, xp, items, cost, hired_sword=rank == _HIRED_SWORD)
    return reading.finish()


def _rank(warrior: Node, where: str) -> int:
    marked = first(warrior, "hero")
    if marked is None:
        return _HERO if warrior.get("skilllists") is not None and "stats" in warrior else _HENCHMAN
    word = str(marked).strip().casefold().removesuffix(".0")
    rank = {"false": _HENCHMAN, "true": _HERO, "0": _HENCHMAN, "1": _HERO, "2": _HIRED_SWORD}
    if word not in rank:
        raise Malformed(f"{where}: “hero” is {word[:20]}, which is neither hero nor henchman")
    return rank[word]


def _items(warrior: Node, where: str, lists: tuple[str, ...]) -> list[str]:
    items = []
    for name in lists:
        listed = warrior.get(name)
        for entry in listed if isinstance(listed, list) else []:
            if isinstance(entry, dict):
                count = first(entry, "quantity")
                copies = (
                    1 if count is None else whole_number(count, f"{where}: a quantity", MOST_ITEMS)
                )
                items += [
                    text(entry, "name", "rule", "rulename", "weapon", "equipmentname")
                ] * copies
            elif isinstance(entry, str):
                items.append(entry)
    return items

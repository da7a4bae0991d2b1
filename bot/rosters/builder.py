"""The hmVBfv Roster Builder, whose files hold classes and advances, but no profiles."""

import re
from collections import Counter

from bot.rosters._from_list import Unprofiled, add_from_list
from bot.rosters._words import stats_from
from bot.rosters.cells import tidy
from bot.rosters.roster import LONGEST_NAME, MOST_HEROES, Reading, Roster, Unreadable
from bot.rosters.tree import Node, first, nodes, text
from rules.hero import STATS, Malformed
from rules.lists import BUNDLED, Catalogue
from rules.names import key

MARKER = "MORDHEIM-DATA:"
"""In the builder's text export, its JSON follows this."""
_MOST_LISTED = 20
_BLANK_PROFILE = " ".join(f"{stat}?" for stat in STATS)
_TYPES = {"merc": "Mercenaries"}
# The builder's keys for gear are mostly German.
_GERMAN_NAMES = {
    "Armbrust": "Crossbow",
    "Axt": "Axe",
    "Bogen": "Bow",
    "Dolch": "Dagger",
    "Duellpistole": "Duelling pistol",
    "Flegel": "Flail",
    "Glücksbringer": "Lucky charm",
    "Hellebarde": "Halberd",
    "Helm": "Helmet",
    "Keule": "Club",
    "Kurzbogen": "Short bow",
    "Langbogen": "Long bow",
    "Lanze": "Lance",
    "Leichte Rüstung": "Light armour",
    "Morgenstern": "Morning star",
    "Pistole": "Pistol",
    "Schild": "Shield",
    "Schleuder": "Sling",
    "Schwere Rüstung": "Heavy armour",
    "Schwert": "Sword",
    "Schwertbrecher": "Sword breaker",
    "Speer": "Spear",
    "Streitkolben": "Mace",
    "Wurfmesser": "Throwing knives",
    "Zweihandwaffe": "Double-handed weapon",
}
_IN_ENGLISH = {key(german): english for german, english in _GERMAN_NAMES.items()}


def recognises(root: Node) -> bool:
    """Whether this is one of the builder's files."""
    return "wb" in root and "models" in root


def read(root: Node, catalogue: Catalogue = BUNDLED) -> Roster:
    """The roster, filled in from its list. If that fails, raises the `refusal`, with the cause."""
    reading = Reading(catalogue=catalogue)
    for what, value in _warband(root, catalogue).items():
        reading.state(what, value, "the roster")
    try:
        for number, model in enumerate(nodes(root, "models")[: 2 * MOST_HEROES], 1):
            warrior = Unprofiled(
                where=f"warrior {number}",
                name=_short(first(model, "name")),
                unit=_class_of(model),
                entries=(*_entries(model, root.get("leaderuid")), *_advances(model)),
                count=first(model, "qty"),
                under="heroes" if model.get("promoted") else "",
            )
            add_from_list(reading, warrior)
    except Malformed as error:
        refused = refusal(root)
        raise Unreadable(f"{refused}; {error}", refused.template) from None
    if hired := len(nodes(root, "hired") + nodes(root, "dp")):
        reading.warnings.insert(0, f"Its hired swords ({hired}) are not read: add them by hand")
    return reading.finish()


def refusal(root: Node) -> Unreadable:
    """A refusal whose template is the roster as hero lines, with the profiles left blank."""
    headings = {"name": "Warband"}
    lines = [
        f"{headings.get(what, what.title())}: {value}"
        for what, value in _warband(root, BUNDLED).items()
    ]
    models = nodes(root, "models")[:MOST_HEROES]
    # The file does not say who is a hero, but a group of several is not.
    groups = [model for model in models if text(model, "qty") not in ("", "1")]
    for model in models:
        if model not in groups:
            lines += _lines(model, leader=root.get("leaderuid"))
    lines += ["# Move any lone henchman below the next line", "Henchmen"]
    for model in groups:
        lines += _lines(model, leader=None, count=_short(model["qty"]))
    why = "this Roster Builder file has no profiles (stats) inside, only advances"
    return Unreadable(why, "\n".join(lines))


def _warband(root: Node, catalogue: Catalogue) -> dict[str, str]:
    """What the file says of the warband, as `Reading.state` names it."""
    typed = _short(first(root, "wb"))
    found = catalogue.list_named(typed) or catalogue.list_named(_short(first(root, "subtype")))
    stated = {
        "name": _short(first(root, "name")),
        "type": found.name if found else _TYPES.get(typed, typed.title()),
        "gold": _short(first(root, "goldnow")),
    }
    stash = root.get("stash")
    if isinstance(stash, dict):
        things = (_gear(text(item, "name"), item.get("qty")) for item in nodes(stash, "items"))
        stated["shards"] = _short(first(stash, "wyrd")) or "0"
        stated["stash"] = ", ".join(things)
    return stated


def _short(value: object) -> str:
    if not isinstance(value, str | int | float):
        return ""
    return tidy(str(value)[:1000])[:LONGEST_NAME]


def _class_of(model: Node) -> str:
    return _short(first(model, "uid_def")).replace("_", " ").title()


def _gear(name: str, count: object) -> str:
    """An entry for so many of an item. A rare item's count is in an object, with its price."""
    if isinstance(count, dict):
        count = count.get("q")
    number = _short(count)
    english = _IN_ENGLISH.get(key(name[:100].partition("(")[0]), _short(name).title())
    return english if number in ("", "1") else f"{number}x {english}"


def _pairs(node: Node, name: str) -> list[tuple[str, object]]:
    found = node.get(name)
    return list(found.items())[:_MOST_LISTED] if isinstance(found, dict) else []


def _names(model: Node, name: str) -> list[str]:
    """The names in a list of texts or of objects."""
    found = model.get(name)
    listed = found[:_MOST_LISTED] if isinstance(found, list) else []
    return [_short(first(each, "name") if isinstance(each, dict) else each) for each in listed]


def _entries(model: Node, leader: object) -> list[str]:
    entries = []
    if xp := _short(first(model, "exp")):
        entries.append(f"{xp} XP")
    if "uid" in model and model["uid"] == leader:
        entries.append("Leader")
    for name, count in (*_pairs(model, "eq"), *_pairs(model, "rare")):
        entries.append(_gear(name, count))
    for listed in ("skills", "inj", "mut", "spells"):
        entries += filter(None, _names(model, listed))
    if first(model, "miss"):
        entries.append(f"Misses {_short(model['miss'])} games")
    return entries


def _advances(model: Node) -> list[str]:
    """What advances and injuries have done to his profile, such as `+1 WS`."""
    changes: Counter[str] = Counter()
    by_injuries = [_pairs(injury, "mod") for injury in nodes(model, "inj")[:_MOST_LISTED]]
    for pairs in (_pairs(model, "adv"), *by_injuries):
        for stat, change in stats_from(dict(pairs)).items():
            if not re.fullmatch(r"[+-]?\d{1,2}", str(change)):
                raise Malformed(f"a change to {stat} is “{_short(change)}”, and must be a number")
            changes[stat] += int(str(change))
    return [f"{change:+} {stat}" for stat, change in changes.items() if change]


def _lines(model: Node, leader: object, count: str = "") -> list[str]:
    name = _short(first(model, "name") or first(model, "uid_def"))
    unit = f"{count} {_class_of(model)}".strip()
    lines = [", ".join([f"{name} ({unit}): {_BLANK_PROFILE}", *_entries(model, leader)])]
    if advances := _advances(model):
        lines.append(f"# Add to the profile of {name}: {', '.join(advances)}")
    return lines

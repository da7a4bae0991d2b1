"""Telling henchmen from a hero on a line that stands under no heading."""

import re
from dataclasses import dataclass, replace

from bot.rosters.entries import fact, split_items
from rules.catalogue import Unit, find_unit
from rules.items import Kind, identify
from rules.names import key, singular
from rules.roster.henchmen import Group

_USUAL_FEE = 25
_WORDS = ("two", "three", "four", "five")
_N = rf"(?P<count>\d{{1,2}}|{'|'.join(_WORDS)})"
_X, _DASH, _MODELS = r"[x\u00d7]", r"[-\u2013\u2014]", r"(?:models?|men|strong)"
_IN_CLASS = (
    rf"(?:(?P<unit>.+?)(?:,| {_DASH}) ?)?{_X}?{_N}(?: {_MODELS})?",
    rf"{_N}(?: ?{_X})?,? (?P<unit>.+)",
)
_IN_NAME = (
    rf"(?P<name>.+?) ?\((?P<unit>[^()]+)\) ?(?:{_X} ?|\[){_N}\]?",
    rf"(?P<name>.+?) ?[\[(]{_X}?{_N}[\])]",
    rf"(?P<name>.+?) {_DASH} {_N}(?: ?{_X})? (?P<unit>.+)",
    rf"{_N}(?: ?{_X})? (?P<name>.+)",
)
_AS_ENTRY = re.compile(
    rf"(?i)(?:^|(?<=[,;])) ?(?:(?:{_X}|(?:number|count|qty|quantity|models) ?[:=]?) ?(\d{{1,2}})"
    r"|(\d{1,2}) models?) ?(?=[,;]|$)"
)
_HERO = re.compile(r"(?i)(?:^|(?<=[,;])) ?hero ?(?=[,;]|$)")


@dataclass(frozen=True)
class Line:
    name: str
    unit: str
    entries: str
    count: str | None = None
    is_group: bool = False
    doubt: str = ""
    """What he was taken for, where the line does not settle it."""


def without_hero_mark(entries: str) -> str | None:
    """None if they do not say `Hero`."""
    return _HERO.sub("", entries) if _HERO.search(entries) else None


def class_named(text: str, warband_type: str = "") -> Unit | None:
    found = find_unit(singular(text), warband_type)
    return found[1] if found else None


def priced_as_a_whole(group: Group) -> bool:
    """Whether its stated cost is nearer the list price of them all than of one."""
    model, unit = group.model, class_named(group.model.unit)
    listed = ((unit and unit.cost) or _USUAL_FEE) + sum(identify(t).price for t in model.items)
    return group.count > 1 and abs((cost := model.cost or 0) - listed * group.count) < cost - listed


def _plural(text: str) -> bool:
    return bool(re.search(r"(?i)(?:[^su]s|men|yz)$", text))


def _numbered(line: Line, exact_name: bool) -> Line:
    """With a number taken out of the class, the name or the entries."""
    places = [(pattern, line.unit) for pattern in _IN_CLASS]
    places += [] if exact_name else [(pattern, line.name) for pattern in _IN_NAME]
    for pattern, text in places:
        if found := re.fullmatch(pattern, text, re.I | re.ASCII):
            parts = {part: value or "" for part, value in found.groupdict().items()}
            if (word := parts["count"].lower()) in _WORDS:
                parts["count"] = str(_WORDS.index(word) + 2)
            name, unit = parts.get("name", line.name), parts.get("unit", line.unit)
            if pattern == _IN_NAME[-1] and word in _WORDS and not class_named(name):
                continue  # Two Fingers
            # As in `3 Spearmen`, where the name is the class too.
            unit = unit or (
                name if pattern == _IN_NAME[-1] or (class_named(name) and not exact_name) else ""
            )
            return Line(name, unit, line.entries, parts["count"])
    if found := _AS_ENTRY.search(line.entries):
        entries = _AS_ENTRY.sub("", line.entries, count=1)
        return replace(line, entries=entries, count=found[1] or found[2])
    first, _, rest = line.entries.strip(" ,").partition(",")
    found = None if line.unit else re.fullmatch(rf"(\d{{1,2}})(?: ?{_X})? (.+)", first)
    if found and class_named(found[2].strip()):
        return Line(line.name, found[2].strip(), rest, found[1])
    return line


def weigh(line: Line, under: str, exact_name: bool = False, warband_type: str = "") -> Line:
    """A hero comes back as he was written, and a group with its number set apart."""
    counted = _numbered(line, exact_name)
    if under == "henchmen":
        return replace(counted, is_group=True)
    items = split_items(line.entries)
    ranks = {found[0] for found in map(fact, items) if found}
    if under == "hiredswords" or ranks & {"leader", "hiredsword"}:
        return line
    what = counted.unit or counted.name
    known, many = class_named(what, warband_type), int(counted.count or 0) > 1
    if known and not known.hero and many:
        return replace(counted, is_group=True)
    if under == "heroes":
        return line
    if known and not known.hero:
        skills = {each for each in map(identify, items) if each.kind is Kind.SKILL}
        promoted = skills - set(map(identify, known.innate))
        # An animal is never promoted.
        if known.race == "-" or (key(what) != key(known.name) and _plural(what) and not promoted):
            return replace(counted, is_group=True, doubt="henchmen")
        return replace(line, doubt="a hero")
    if many and not known and (_plural(what) or _plural(counted.name)):
        return replace(counted, is_group=True, doubt="henchmen")
    return replace(line, doubt="one hero") if many else line

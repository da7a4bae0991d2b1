"""Finding a group's number wherever it is written, and telling henchmen from a hero."""

import re
from dataclasses import dataclass, replace

from bot.rosters._known import has_learnt_a_skill
from bot.rosters.entries import fact, split_items
from rules.catalogue import Unit, find_unit
from rules.items import identify
from rules.names import key, singular
from rules.roster.henchmen import Group

_USUAL_FEE = 25
_NUMBER_WORDS = {"two": "2", "three": "3", "four": "4", "five": "5"}
_COUNT = rf"(?P<count>\d{{1,2}}|{'|'.join(_NUMBER_WORDS)})"
_TIMES = r"[x\u00d7]"
_DASH = r"[-\u2013\u2014]"
_MODELS = r"(?:models?|men|strong)"


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.I | re.ASCII)


_IN_CLASS = (
    # Warriors, 3 models
    _pattern(rf"(?:(?P<unit>.+?)(?:,| {_DASH}) ?)?{_TIMES}?{_COUNT}(?: {_MODELS})?"),
    # three Warriors
    _pattern(rf"{_COUNT}(?: ?{_TIMES})?,? (?P<unit>.+)"),
)
_BEFORE_NAME = _pattern(rf"{_COUNT}(?: ?{_TIMES})? (?P<name>.+)")  # 3 Spearmen
_IN_NAME = (
    # Pikes (Warriors) x3
    _pattern(rf"(?P<name>.+?) ?\((?P<unit>[^()]+)\) ?(?:{_TIMES} ?|\[){_COUNT}\]?"),
    # Pikes [3]
    _pattern(rf"(?P<name>.+?) ?[\[(]{_TIMES}?{_COUNT}[\])]"),
    # Pikes - 3 Warriors
    _pattern(rf"(?P<name>.+?) {_DASH} {_COUNT}(?: ?{_TIMES})? (?P<unit>.+)"),
    _BEFORE_NAME,
)
_ENTRY_START = r"(?:^|(?<=[,;])) ?"
_ENTRY_END = r" ?(?=[,;]|$)"
_COUNT_LABEL = r"(?:number|count|qty|quantity|models) ?[:=]?"
# x3, Number: 3, 3 models
_AS_ENTRY = re.compile(
    rf"{_ENTRY_START}(?:(?:{_TIMES}|{_COUNT_LABEL}) ?(\d{{1,2}})|(\d{{1,2}}) models?){_ENTRY_END}",
    re.I,
)
_AS_FIRST_ENTRY = re.compile(rf"(?P<count>\d{{1,2}})(?: ?{_TIMES})? (?P<unit>.+)")
_HERO_MARK = re.compile(rf"{_ENTRY_START}hero{_ENTRY_END}", re.I)
_PLURAL = re.compile(r"(?i)(?:[^su]s|men|yz)$")


@dataclass(frozen=True)
class Line:
    """The parts of a hero line, other than its profile."""

    name: str
    unit: str
    entries: str
    count: str | None = None
    is_group: bool = False
    doubt: str = ""
    """What he was taken for, where the line does not settle it."""


def without_hero_mark(entries: str) -> str | None:
    """The entries without `Hero`, or None if they do not say it."""
    if _HERO_MARK.search(entries):
        return _HERO_MARK.sub("", entries)
    return None


def class_named(text: str, warband_type: str = "") -> Unit | None:
    """The class of this name, singular or plural, from the warband's own list or else from any."""
    found = find_unit(singular(text.lower()), warband_type)
    return found[1] if found else None


def priced_as_a_whole(group: Group) -> bool:
    """Whether its stated cost is nearer the list price of them all than of one."""
    if group.count <= 1:
        return False
    unit = class_named(group.model.unit)
    fee = unit.cost if unit and unit.cost else _USUAL_FEE
    price_of_one = fee + sum(identify(item).price for item in group.model.items)
    stated = group.model.cost or 0
    return abs(stated - price_of_one * group.count) < stated - price_of_one


def weigh(line: Line, under: str, exact_name: bool = False, warband_type: str = "") -> Line:
    """Decide whether a line under this section's heading is a hero or a group.

    A hero comes back as he was written, and a group with its number set apart.
    With `exact_name`, no number is looked for in the name.
    """
    counted = _numbered(line, exact_name)
    as_group = replace(counted, is_group=True)
    if under == "henchmen":
        return as_group
    items = split_items(line.entries)
    ranks = {found[0] for found in map(fact, items) if found}
    if under == "hiredswords" or ranks & {"leader", "hiredsword"}:
        return line
    called = counted.unit or counted.name
    unit = class_named(called, warband_type)
    several = int(counted.count or 0) > 1
    if unit and not unit.hero and several:
        return as_group
    if under == "heroes":
        return line
    if unit and not unit.hero:
        is_animal = unit.race == "-"  # and so is never promoted
        in_the_plural = key(called) != key(unit.name) and _PLURAL.search(called)
        if is_animal or (in_the_plural and not has_learnt_a_skill(unit, items)):
            return replace(as_group, doubt="henchmen")
        return replace(line, doubt="a hero")
    if not several:
        return line
    if not unit and (_PLURAL.search(called) or _PLURAL.search(counted.name)):
        return replace(as_group, doubt="henchmen")
    return replace(line, doubt="one hero")


def _numbered(line: Line, exact_name: bool) -> Line:
    """The line with a number taken out of the class, the name or the entries, if it has one."""
    places = [(pattern, line.unit) for pattern in _IN_CLASS]
    if not exact_name:
        places += [(pattern, line.name) for pattern in _IN_NAME]
    for pattern, text in places:
        found = pattern.fullmatch(text)
        if not found:
            continue
        parts = found.groupdict(default="")
        name = parts.get("name", line.name)
        unit = parts.get("unit", line.unit)
        count = parts["count"].lower()
        if pattern is _BEFORE_NAME and count in _NUMBER_WORDS and not class_named(name):
            continue  # a name, such as Two Fingers
        name_is_class = pattern is _BEFORE_NAME or (class_named(name) and not exact_name)
        if not unit and name_is_class:
            unit = name
        return Line(name, unit, line.entries, count=_NUMBER_WORDS.get(count, count))
    return _numbered_among_entries(line)


def _numbered_among_entries(line: Line) -> Line:
    if found := _AS_ENTRY.search(line.entries):
        entries = _AS_ENTRY.sub("", line.entries, count=1)
        return replace(line, entries=entries, count=found[1] or found[2])
    first, _, rest = line.entries.strip(" ,").partition(",")
    found = _AS_FIRST_ENTRY.fullmatch(first)  # Pikes: 3 Warriors, Spear
    if found and not line.unit and class_named(found["unit"].strip()):
        return Line(line.name, found["unit"].strip(), rest, count=found["count"])
    return line

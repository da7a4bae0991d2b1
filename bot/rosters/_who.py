"""Who a hero line is about: the name, the class and the number that stand before its profile."""

import re
from dataclasses import replace

from bot.rosters._known import is_class
from bot.rosters.entries import BRACKETED_XP, PRICE_BESIDE_A_NAME, XP, fact, split_items
from bot.rosters.numbers import Line, class_named, weigh, without_hero_mark
from rules.catalogue import find_unit
from rules.items import Kind, identify
from rules.lists import BUNDLED
from rules.names import key

QUOTED_NAME = re.compile(r'".+?"(?=(?: \([^()]*\))?: )')
"""A name in quotation marks, before any class and the colon. It is taken just as it stands."""
BULLET = re.compile(r"^(?:[-*•>]|\d{1,2}[.)]) ")
GROUP_LABEL = re.compile(r"(?i)\W*hench(?:man|men)(?: group)?(?: \d+)?\** ?:\** ?(?=.*\w)")
"""`Henchmen:` or `Henchman group 2:` at the start of a group's own line."""
COUNTED = re.compile(
    r"(?P<before>\d{1,2})(?: ?[x\u00d7])? (?P<what>.+)"  # 3 Warriors, 3x Warriors
    r"|(?P<what_first>.+?),? [x\u00d7] ?(?P<after>\d{1,2})"  # Warriors x3
    r"|[x\u00d7]?(?P<alone>\d{1,2})"  # 3, x3
)
_NAME_AND_CLASS = re.compile(r'(?:"(?P<quoted>.+)"|(?P<name>.*?)) ?(?:\((?P<unit>[^()]*)\))?')
_NICKNAME = re.compile(r"""(?i)(?:the|der|die|le|la|el|aka|a\.k\.a\.) |["']""")
_EDGES = " ,;|-\u2013\u2014"


def split_head(before: str, quoted: re.Match[str] | None) -> tuple[str, str, str]:
    """The name, the class and any entries in what stands before the profile."""
    if quoted:
        unit, _, entries = before[quoted.end() :].partition(":")
        return quoted[0][1:-1], unit, entries
    before = BULLET.sub("", before).replace("**", "")
    has_colon = ":" in before
    head = before
    entries = ""
    if has_colon:
        head, _, entries = before.rpartition(":")
    for pattern in (BRACKETED_XP, XP):
        if xp := pattern.search(head):
            head = head.replace(xp[0], " ")
            entries = f"{xp[0]}, {entries}"
    if price := PRICE_BESIDE_A_NAME.search(head := head.strip(_EDGES)):
        head = head[: price.start()] + head[price.end() :]
        head = re.sub(r" ?\(\)| ?\[\]|[ ,]+(?=\))", "", head)
        entries = f"{price['sum']}{price['each'] or ''}, {entries}"
    named = _NAME_AND_CLASS.fullmatch(head.strip(_EDGES))
    assert named  # it matches anything
    name = named["quoted"] or named["name"]
    if named["unit"] and is_a_nickname(named["unit"]):
        return head.strip(_EDGES), "", entries
    if named["unit"]:
        return name, named["unit"], entries
    if not has_colon:  # Ulf, Captain, M4...
        name, _, unit = name.partition(",")
        return name, unit, entries
    if not named["quoted"] and (both := name_before_class(name)):
        return *both, entries
    if find_unit(name) and _is_a_name(entries.strip(" ,")):  # Captain: Ulf M4...
        return entries.strip(" ,"), name, ""
    return name, "", entries


def name_before_class(text: str) -> tuple[str, str] | None:
    """The parts of `Odo, Captain` or `Odo - Captain`, if the second is surely a class."""
    found = re.fullmatch(r"(.+)(?:,| [-\u2013\u2014]) (.+)", text)
    return (found[1], found[2]) if found and is_class(found[2]) else None


def is_a_nickname(text: str) -> bool:
    """Whether what stands in brackets is part of a name, as in `Kurt (the Red)`, and no class."""
    return bool(_NICKNAME.match(text)) and not class_named(text)


def _is_a_name(text: str) -> bool:
    if not text or re.search(r"[\d,;]", text):
        return False
    return not fact(text) and identify(text).kind is Kind.UNKNOWN


def hero_or_group(line: Line, under: str, exact_name: bool, warband_type: str = "") -> Line:
    """The line, marked as a group with its number if it is one."""
    unmarked = without_hero_mark(line.entries)
    if unmarked is not None:
        return replace(line, entries=unmarked)
    name, count, unit = counted_class(line.name, line.unit, under, exact_name)
    # `Pikes (Warriors) x3` and `Pikes (3 models)` are left to `weigh`, which tidies them.
    is_one_of_rank = count == "1" and under != "henchmen" and _has_a_heros_rank(line.entries)
    if is_one_of_rank:
        return Line(name, unit, line.entries)
    if count and unit and "(" not in unit and key(unit) not in ("model", "models"):
        could_be_a_remark = under != "henchmen" and unit.islower() and not class_named(unit)
        doubt = "henchmen" if could_be_a_remark else ""  # Sven (2 kills)
        return Line(name, unit, line.entries, count=count, is_group=True, doubt=doubt)
    weighed = weigh(line, under, exact_name, warband_type)
    if weighed.is_group:
        return weighed
    if count:
        return Line(name, unit, line.entries, count=count, is_group=True)
    if unit != line.unit:
        return Line(name, unit, line.entries)
    return weighed


def _has_a_heros_rank(entries: str) -> bool:
    facts = filter(None, map(fact, split_items(entries)))
    return any(what in ("leader", "hiredsword") for what, _ in facts)


def counted_class(
    name: str, unit: str, under: str, exact_name: bool = False
) -> tuple[str, str | None, str]:
    """The name, a group's number, and the class, from the likes of `Pikes (3 Warriors)`."""
    unit = unit.strip(" ()")
    if found := COUNTED.fullmatch(unit):
        count, bare = count_and_rest(found)
        # A number alone, or a heading of Heroes, leaves it to the class.
        doubtful = not bare or under in ("heroes", "hiredswords")
        if count == "1" and (class_named(bare) or BUNDLED.hireling(bare)):
            doubtful = True
        if under == "henchmen" or not doubtful or _is_henchmans_class(bare):
            return name, count, bare
        return name, None, bare if class_named(bare) else unit
    found = COUNTED.fullmatch(name.strip())
    if found and not exact_name and not found["alone"]:
        count, bare = count_and_rest(found)
        if under == "henchmen" or found["after"] or _is_henchmans_class(unit or bare):
            return bare, count, unit or bare
    return name, None, unit


def count_and_rest(counted: re.Match[str]) -> tuple[str, str]:
    """The number in a match of `COUNTED`, and what it is the number of."""
    count = counted["before"] or counted["after"] or counted["alone"]
    return count, counted["what"] or counted["what_first"] or ""


def _is_henchmans_class(text: str) -> bool:
    unit = class_named(text)
    return unit is not None and not unit.hero

"""Toolheim's YAML, read by line and section, since real files are not always valid YAML."""

import re

from bot.rosters.cells import tidy, yes
from bot.rosters.lines import counted_class, not_stats, stats_in
from bot.rosters.notes import lists_entry
from bot.rosters.roster import Reading, Roster
from rules.hero import Malformed

_KEY = re.compile(r"(- *)?[\"']?([A-Za-z]+)[\"']? ?:(?: (.*)|$)")
_LISTS = ("rules", "skills", "weapons", "weapon", "armour", "armor", "equipment", "injuries")
_FIELDS = (
    *_LISTS,
    "hero",
    "group",
    "stats",
    "xp",
    "skilllists",
    "hiredsword",
    "dramatispersonae",
    "large",
)
_STATED = {"gc": "gold", "shards": "shards", "equipment": "stash"}
_IDLE = ("warbandaddition", "slowwitted", "mount")
_Entry = tuple[str, dict[str, str], bool]
"""Where it begins, its fields, and whether it is among the henchmen."""


def recognises(text: str) -> bool:
    return bool(re.search(r"(?im)^[ \t]*-?[ \t]*[\"']?hero[\"']?[ \t]*:", text)) and bool(
        re.search(r"(?im)^[ \t]*[\"']?heroe?s[\"']?[ \t]*:", text)
    )


def _plain(value: str) -> str:
    """Without YAML's quotes, comment or block marker."""
    if quoted := re.fullmatch(r"""(["'])(.*)\1(?: #.*)?""", value):
        return quoted[2].replace("''", "'") if quoted[1] == "'" else quoted[2].replace('\\"', '"')
    value = re.sub(r"(^| )#.*", "", value)
    if value.startswith("[") and value.endswith("]"):
        return ", ".join(_plain(item.strip()) for item in value[1:-1].lstrip("[").split(","))
    return "" if value in ("|", ">", "|-", ">-", "~", "null") else value


def _name_and_kind(text: str) -> tuple[str, str]:
    found = re.fullmatch(r"(.*)\(([^()]*)\)", text.strip())
    return (found[1], found[2]) if found else (text, "")


def read(text: str) -> Roster:
    reading = Reading()
    entries: list[_Entry] = []
    section = field = ""
    block, listing = False, 0
    margin: int | None = None
    for number, raw in enumerate(text.splitlines(), 1):
        line, where = tidy(raw[:4000]), f"line {number}"
        if not line or line.startswith(("#", "---", "...")):
            continue
        indent, found = len(raw) - len(raw.lstrip()), _KEY.fullmatch(line)
        name, value = (found[2].lower(), _plain(found[3] or "")) if found else ("", "")
        margin = indent if margin is None and found else margin
        if (
            found
            and not found[1]
            and indent <= (margin or 0)
            and (name == "equipment" or name not in _FIELDS)
        ):
            section = name
            if name == "warband":
                for what, part in zip(("name", "type"), _name_and_kind(value), strict=True):
                    reading.state(what, part, where)
            elif name in _STATED:
                reading.state(_STATED[name], value, where)
            listing = len(entries)
        elif section == "equipment":
            reading.state("stash", _plain(line.removeprefix("- ")), where)
        elif section not in ("heros", "heroes", "henchmen"):
            continue
        elif found and (not found[1] or name in _FIELDS):
            if found[1] or len(entries) == listing:
                entries.append((where, {}, section == "henchmen"))
            fields = entries[-1][1]
            if name in fields and name not in _LISTS:
                raise Malformed(f"{where}: this warrior has “{name}” twice; is a dash missing?")
            field, block = name, (found[3] or "").startswith("|")
            fields[field] = f"{fields[field]}, {value}" if field in fields else value
        elif entries and field in (*_LISTS, "skilllists", "stats"):  # a list or line carried on
            more = (", " if block or line.startswith("- ") else " ") + _plain(
                line.removeprefix("- ")
            )
            entries[-1][1][field] += more
        elif section == "henchmen":
            reading.warnings.append(f"Not read, on {where}: “{line[:40]}”")
        else:
            raise Malformed(f"{where}: “{line[:40]}” is no part of a hero")
    for entry in entries:
        _add(reading, *entry)
    return reading.finish()


def _add(reading: Reading, where: str, fields: dict[str, str], henchmen: bool) -> None:
    title = fields.get("hero") or fields.get("group", "")
    henchmen = "group" in fields or (henchmen and "hero" not in fields)
    xp = re.search(r"\[([^\[\]]*)xp ?\]", title, re.I)
    cost = re.search(r"\{([^{}]*)gc ?\}", title, re.I)
    for tag in filter(None, (xp, cost)):
        title = title.replace(tag[0], " ")
    name, unit = _name_and_kind(title)
    try:
        if not xp and re.search(r"\[|\d ?xp", title, re.I):
            raise Malformed("the experience must be written like [20XP]")
        stats = stats_in(fields.get("stats", ""))
        if rest := not_stats(fields.get("stats", "")):
            raise Malformed(f"“{rest[:20]}” among the stats is no characteristic")
        hired = any(yes(fields.get(flag), flag) for flag in ("hiredsword", "dramatispersonae"))
        large = ["Large Target"] if yes(fields.get("large"), "large") else []
    except Malformed as error:
        if not henchmen:
            raise Malformed(f"{where}: {error}") from None
        reading.leave_out(f"The group at {where}", str(error))
        return
    items = [fields.get(field, "") for field in _LISTS] + large
    items += lists_entry(fields.get("skilllists", ""))
    if unread := [key for key in fields if key not in (*_FIELDS, *_IDLE)]:
        reading.warnings.append(f"Not read for the hero at {where}: {', '.join(unread[:5])}")
    experience = xp[1] if xp else fields.get("xp")
    price = cost and cost[1]
    if henchmen and not hired:
        name, count, unit = counted_class(name, unit, "henchmen", exact_name=True)
        reading.add_group(where, name, stats, count, unit, experience, items, price, True)
    else:
        reading.add(where, name, stats, unit, experience, items, price, hired_sword=hired)

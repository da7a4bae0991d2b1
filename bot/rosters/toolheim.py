"""Toolheim's YAML, read by line and section, since real files are not always valid YAML."""

import re
from dataclasses import dataclass, field

from bot.rosters._limits import LONGEST_LINE
from bot.rosters._profiles import not_stats, stats_in
from bot.rosters._who import counted_class
from bot.rosters._words import PROFILE_WORDS
from bot.rosters.cells import tidy, yes
from bot.rosters.notes import lists_entry
from bot.rosters.roster import Reading, Roster
from rules.hero import Malformed

_KEY_AND_VALUE = re.compile(r"(?P<dash>- *)?[\"']?(?P<key>[A-Za-z]+)[\"']? ?:(?: (?P<value>.*)|$)")
_HERO_KEY = re.compile(r"(?im)^[ \t]*-?[ \t]*[\"']?hero[\"']?[ \t]*:")
_HEROES_KEY = re.compile(r"(?im)^[ \t]*[\"']?heroe?s[\"']?[ \t]*:")
_QUOTED = re.compile(r"""(?P<quote>["'])(?P<text>.*)(?P=quote)(?: #.*)?""")
_XP_TAG = re.compile(r"\[([^\[\]]*)xp ?\]", re.I)  # [23XP]
_COST_TAG = re.compile(r"\{([^{}]*)gc ?\}", re.I)  # {175GC}
_NO_VALUE = ("|", ">", "|-", ">-", "~", "null")

_LISTS = ("rules", "skills", "weapons", "weapon", "armour", "armor", "equipment", "injuries")
_HIRED_FLAGS = ("hiredsword", "dramatispersonae")
_WARRIORS_KEYS = (*_LISTS, *_HIRED_FLAGS, "hero", "group", "stats", "xp", "skilllists", "large")
_MAY_RUN_ON = (*_LISTS, "skilllists", "stats")
_IGNORED_KEYS = ("warbandaddition", "slowwitted", "mount")
_WARBANDS_KEYS = {"gc": "gold", "shards": "shards", "equipment": "stash"}
_WARRIOR_SECTIONS = ("heros", "heroes", "henchmen")


@dataclass
class _Warrior:
    """One warrior's keys and their values."""

    where: str
    among_henchmen: bool
    fields: dict[str, str] = field(default_factory=dict)


@dataclass
class _Parser:
    """Sorts the file's lines into the warband's own values and its warriors."""

    reading: Reading
    warriors: list[_Warrior] = field(default_factory=list)
    margin: int | None = None
    """The indent of the first key, which is that of the top level."""
    section: str = ""
    section_is_empty: bool = True
    last_key: str = ""
    in_block: bool = False
    """The last key began a block with `|`, in which each line is an entry."""

    def take(self, line: str, indent: int, where: str) -> None:
        pair = _KEY_AND_VALUE.fullmatch(line)
        if pair and self.margin is None:
            self.margin = indent
        if pair and self._begins_section(pair, indent):
            self._begin_section(pair, where)
        elif self.section == "equipment":
            self.reading.state("stash", _plain(line.removeprefix("- ")), where)
        elif self.section not in _WARRIOR_SECTIONS:
            return
        elif pair and (not pair["dash"] or pair["key"].lower() in _WARRIORS_KEYS):
            self._take_field(pair, where)
        elif self.warriors and self.last_key in _MAY_RUN_ON:
            joint = ", " if self.in_block or line.startswith("- ") else " "
            self.warriors[-1].fields[self.last_key] += joint + _plain(line.removeprefix("- "))
        elif self.section == "henchmen":
            self.reading.warnings.append(f"Not read, on {where}: “{line[:40]}”")
        else:
            raise Malformed(f"{where}: “{line[:40]}” is no part of a hero")

    def _begins_section(self, pair: re.Match[str], indent: int) -> bool:
        if pair["dash"] or indent > (self.margin or 0):
            return False
        name = pair["key"].lower()
        return name == "equipment" or name not in _WARRIORS_KEYS

    def _begin_section(self, pair: re.Match[str], where: str) -> None:
        self.section = pair["key"].lower()
        self.section_is_empty = True
        value = _plain(pair["value"] or "")
        if self.section == "warband":
            name, warband_type = _split_brackets(value)
            self.reading.state("name", name, where)
            self.reading.state("type", warband_type, where)
        elif self.section in _WARBANDS_KEYS:
            self.reading.state(_WARBANDS_KEYS[self.section], value, where)

    def _take_field(self, pair: re.Match[str], where: str) -> None:
        if pair["dash"] or self.section_is_empty:
            self.warriors.append(_Warrior(where, among_henchmen=self.section == "henchmen"))
            self.section_is_empty = False
        fields = self.warriors[-1].fields
        name = pair["key"].lower()
        if name in PROFILE_WORDS:
            name = "stats"
        written = pair["value"] or ""
        if name not in fields:
            fields[name] = _plain(written)
        elif name in _LISTS:
            fields[name] += f", {_plain(written)}"
        else:
            raise Malformed(f"{where}: this warrior has “{name}” twice; is a dash missing?")
        self.last_key = name
        self.in_block = written.startswith("|")


def recognises(text: str) -> bool:
    """Whether the text has Toolheim's keys for the heroes and for one hero."""
    return bool(_HERO_KEY.search(text) and _HEROES_KEY.search(text))


def read(text: str) -> Roster:
    """The roster in a Toolheim file."""
    reading = Reading()
    parser = _Parser(reading)
    for number, raw in enumerate(text.splitlines(), 1):
        line = tidy(raw[:LONGEST_LINE])
        if line and not line.startswith(("#", "---", "...")):
            parser.take(line, indent=len(raw) - len(raw.lstrip()), where=f"line {number}")
    for warrior in parser.warriors:
        _add(reading, warrior)
    return reading.finish()


def _plain(value: str) -> str:
    """A value without YAML's quotes, comment, list brackets or block marker."""
    if quoted := _QUOTED.fullmatch(value):
        if quoted["quote"] == "'":
            return quoted["text"].replace("''", "'")
        return quoted["text"].replace('\\"', '"')
    value = re.sub(r"(^| )#.*", "", value)
    if value.startswith("[") and value.endswith("]"):
        return ", ".join(_plain(item.strip()) for item in value[1:-1].lstrip("[").split(","))
    return "" if value in _NO_VALUE else value


def _split_brackets(text: str) -> tuple[str, str]:
    """The two parts of `Name (Class)`. The second is empty if there are no brackets at the end."""
    if found := re.fullmatch(r"(.*)\(([^()]*)\)", text.strip()):
        return found[1], found[2]
    return text, ""


def _take_tag(tag: re.Pattern[str], title: str) -> tuple[str | None, str]:
    """The figure in a tag, if the title has it, and the title without the tag."""
    if found := tag.search(title):
        return found[1], title.replace(found[0], " ")
    return None, title


def _stats(written: str) -> dict[str, str]:
    stats = stats_in(written)
    if rest := not_stats(written):
        raise Malformed(f"“{rest[:20]}” among the stats is no characteristic")
    return stats


def _add(reading: Reading, warrior: _Warrior) -> None:
    fields = warrior.fields
    where = warrior.where
    is_group = "group" in fields or (warrior.among_henchmen and "hero" not in fields)
    title = fields.get("hero") or fields.get("group", "")
    xp, title = _take_tag(_XP_TAG, title)
    cost, title = _take_tag(_COST_TAG, title)
    name, unit = _split_brackets(title)
    items = [fields.get(listed, "") for listed in _LISTS]
    try:
        if xp is None and re.search(r"\[|\d ?xp", title, re.I):
            raise Malformed("the experience must be written like [20XP]")
        stats = _stats(fields.get("stats", ""))
        hired = any(yes(fields.get(flag), flag) for flag in _HIRED_FLAGS)
        if yes(fields.get("large"), "large"):
            items.append("Large Target")
    except Malformed as error:
        if not is_group:
            raise Malformed(f"{where}: {error}") from None
        reading.leave_out(f"The group at {where}", str(error), written=name.strip())
        return
    items += lists_entry(fields.get("skilllists", ""))
    if unread := [key for key in fields if key not in (*_WARRIORS_KEYS, *_IGNORED_KEYS)]:
        reading.warnings.append(f"Not read for the hero at {where}: {', '.join(unread[:5])}")
    if xp is None:
        xp = fields.get("xp")
    if is_group and not hired:
        name, count, unit = counted_class(name, unit, "henchmen", exact_name=True)
        reading.add_group(
            where, name, stats, count, unit, xp=xp, items=items, cost=cost, cost_is_for_all=True
        )
    else:
        reading.add(where, name, stats, unit, xp=xp, items=items, cost=cost, hired_sword=hired)

"""The lines of a roster that are about the whole warband, or that begin a section of it."""

import re

from bot.rosters._profiles import has_profile
from bot.rosters._words import SECTION_WORDS, WARBAND_WORDS, by_word
from rules.hero import STATS
from rules.names import key

HEADINGS = {**by_word(WARBAND_WORDS), "type": "type", "tipo": "type", "typ": "type"}
"""From the `key` of a label to what it states, as `Reading.state` names it."""

_SECTIONS = by_word(SECTION_WORDS)
_LABEL_AND_VALUE = re.compile(r"([^:=]{1,20})[:=](.*)")
_REMARK = re.compile(r"(?i)[(\[].*|:\W*none\W*$")  # Henchmen (7), Henchmen: none


def section(text: str) -> str | None:
    """`heroes`, `henchmen` or `hiredswords`, if this is such a heading."""
    return _SECTIONS.get(key(_REMARK.sub("", text[:60])))


def heading_of(line: str) -> re.Match[str] | None:
    """The label and the value of a line like `Gold: 120`, but not of a hero who is called Gold."""
    found = _LABEL_AND_VALUE.fullmatch(line)
    if found and key(found[1]) == "stash" and not has_profile(line):
        return found  # a stash may hold any number of numbers
    if len(re.findall(r"\d+", line)) >= len(STATS):
        return None
    return found

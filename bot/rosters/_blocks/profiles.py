"""Profiles that stand on lines of their own: in a row, under a header row, or down the page."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from bot.rosters._profiles import has_profile, in_english, not_stats
from bot.rosters._words import (
    FEWEST_STATS,
    PROFILE_WORDS,
    SAVE_WORDS,
    STAT_WORDS,
    WARRIOR_WORDS,
    by_word,
    stats_named,
)
from rules.hero import STATS, Malformed
from rules.names import key

# 4, 4", 2D6, 3(4), 1/2, 1+1, 3* or a dash
_VALUE = re.compile(r'(?:\d?d[36]|\d{1,2}(?:\([-+]?\d+\*?\)|[/+]\d+|\*)?|-)"?', re.I)
_SAVE = re.compile(r"\d\+\S*|\+\d|-")
_VALUE_OR_WORD = re.compile(rf"{_VALUE.pattern}|[^\s:=|,;.]\D*?(?=[\s:=|,;.\d]|$)", re.I)
_TWO_WORD_STAT = re.compile(r"(?i)\b(weapon|ballistic) skill")
_FURTHER_COLUMNS = by_word({"XP": WARRIOR_WORDS["xp"], "Cost": WARRIOR_WORDS["cost"]})
_WORD = re.compile(r"(?<![^\W\d])(?!\w{0,2}d[36])[^\W\d]+", re.I)
_WORDS_IN_A_PROFILE = {*STAT_WORDS, *SAVE_WORDS, "none"}
_LONGEST_ROW = 200


@dataclass(frozen=True)
class Header:
    """The row of letters above a profile."""

    stats: tuple[str, ...] = STATS
    further: tuple[str, ...] = ()
    """The titles of any columns after the characteristics, such as Sv."""


def _cells(line: str) -> list[str]:
    """The cells of a row, without any caption such as `Profile`."""
    line = _TWO_WORD_STAT.sub(r"\1skill", line[:_LONGEST_ROW])
    # A slash or a dash parts the cells only if it parts them all: 1/2 and - are values too.
    for mark in ("/", " - "):
        if line.count(mark) >= len(STATS) - 1:
            line = line.replace(mark, " ")
    cells = [cell for cell in re.split(r"[|,;· ]+", line) if cell not in ("", ":")]
    if cells and key(cells[0]) in PROFILE_WORDS:
        return cells[1:]
    return cells


def header_in(line: str) -> Header | None:
    """The header, if the line begins with the nine characteristics' names."""
    cells = _cells(line)
    if len(cells) < len(STATS):
        return None
    stats = tuple(filter(None, stats_named(cells[: len(STATS)])))
    if set(stats) != set(STATS):
        return None
    return Header(stats, further=tuple(cells[len(STATS) :]))


def is_an_unknown_header(line: str) -> bool:
    """Whether the line looks like a header, though not one that `header_in` reads."""
    cells = _cells(line)
    if len(cells) < len(STATS) - 1 or not all(cell.isalpha() for cell in cells):
        return False
    short = [cell for cell in cells if len(cell) <= 3 and cell[0].isupper()]
    return len(short) >= len(STATS) - 1 or len(set(stats_named(cells))) > FEWEST_STATS


def is_a_row_of_values(line: str) -> bool:
    """Whether the line begins with nine bare values, and holds no words."""
    cells = _cells(line)
    if len(cells) < len(STATS) or any(cell.isalpha() for cell in cells):
        return False
    return all(map(_VALUE.fullmatch, cells[: len(STATS)]))


def under_header(line: str, header: Header) -> str:
    """A row of values as a hero line writes them, with any experience or cost after them."""
    cells = _cells(line)
    parts = [" ".join(f"{stat}{cell}" for stat, cell in zip(header.stats, cells, strict=False))]
    values = cells[len(STATS) :]
    titles = list(header.further)
    if not titles and len(values) == 1 and _SAVE.fullmatch(values[0]):
        return parts[0]
    if len(values) < len(titles):  # a warrior with no armour may have a blank for his save
        titles = [title for title in titles if key(title) not in SAVE_WORDS]
    if values and len(values) != len(titles):
        raise Malformed(f"it has {len(cells)} values, and I cannot tell which is which")
    for title, value in zip(titles, values, strict=False):
        if key(title) in SAVE_WORDS or value == "-":
            continue
        if key(title) not in _FURTHER_COLUMNS:
            raise Malformed(f"I do not know what the {value[:10]} under “{title[:20]}” is")
        parts.append(f"{_FURTHER_COLUMNS[key(title)]}: {value}")
    return ", ".join(parts)


def lettered(line: str) -> str | None:
    """The profile, if the line is one such as `M4 WS4 BS4` and holds nothing else."""
    row = " ".join(_cells(line))
    words = (key(word) for word in _WORD.findall(row))
    if len(line) >= _LONGEST_ROW or not all(word in _WORDS_IN_A_PROFILE for word in words):
        return None
    profile = in_english(row)
    if has_profile(profile) and not not_stats(profile):
        return profile
    return None


def down_the_page(lines: Iterable[str]) -> tuple[str, int] | None:
    """A profile that is spread over the first of these lines, and how many of them it takes."""
    names: list[str] = []
    values: list[str] = []
    for count, line in enumerate(lines, 1):
        for token in _VALUE_OR_WORD.findall(_TWO_WORD_STAT.sub(r"\1skill", line[:_LONGEST_ROW])):
            if key(token) in STAT_WORDS:
                names.append(token)
            elif names and _VALUE.fullmatch(token):
                values.append(token)
            else:
                return None
        if len(values) >= len(STATS):
            stats = stats_named(names)
            if count == 1 or not len(names) == len(values) == len(set(stats) - {None}):
                return None
            return " ".join(f"{stat}{n}" for stat, n in zip(stats, values, strict=True)), count
    return None

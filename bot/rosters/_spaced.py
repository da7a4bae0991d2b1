"""Tables that are set out with spaces, as Army Builder prints them, turned into rows of cells."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from bot.rosters._columns import columns_named, is_header
from bot.rosters._known import is_class, is_entry
from bot.rosters._words import SAVE_WORDS, WARRIOR_WORDS, by_word
from rules.hero import STATS, Malformed
from rules.names import key

_WORD = re.compile(r"\S+")
_CELL = re.compile(r"\S+(?: \S+)*")  # words with single spaces between them
_FIGURE = re.compile(r"[-\u2013\u2014]|[-+$£€]?\d[\d.,/+*()\"]*(?:gc)?|\d?d[36]\"?", re.I)
_PRICE = re.compile(r" ?\[-?\d+\]$")  # at the end of a row that explains one entry
_TEXT_COLUMNS = ("name", "unit", "skills", "gear", "lists", "rank", "leader", "hired")
_TITLES = {*by_word(WARRIOR_WORDS), *SAVE_WORDS, "hiredsword"}
_LONGEST_ROW = 1000


@dataclass(frozen=True)
class _Cell:
    text: str
    start: int
    end: int


def _found(pattern: re.Pattern[str], line: str) -> list[_Cell]:
    return [_Cell(cell[0], *cell.span()) for cell in pattern.finditer(line[:_LONGEST_ROW])]


def _header(line: str) -> list[_Cell] | None:
    """The header's cells, if it names its rows and has more to it than their profiles."""
    cells: list[_Cell] = []
    for word in _found(_WORD, line):
        if cells and word.start == cells[-1].end + 1 and _is_one_title(cells[-1].text, word.text):
            first = cells.pop()
            word = _Cell(f"{first.text} {word.text}", first.start, word.end)
        cells.append(word)
    titles = [cell.text for cell in cells]
    if not is_header(titles) or "name" not in columns_named(titles):
        return None
    # With only a name and a profile, each row is a hero line already.
    further = [title for title in titles if key(title) not in SAVE_WORDS]
    return cells if len(further) > len(STATS) + 1 else None


def _is_one_title(first: str, second: str) -> bool:
    return second.isalpha() and key(first + second) in _TITLES


def recognises(lines: list[str]) -> bool:
    """Whether one of these lines is such a table's header."""
    return any(map(_header, lines))


def rows_of(text: str) -> Iterator[tuple[str, list[str]]]:
    """Each line's place and its cells."""
    header: list[_Cell] = []
    for number, line in enumerate(text.expandtabs().splitlines(), 1):
        where = f"line {number}"
        words = _found(_WORD, line)
        figures = [word for word in words if _FIGURE.fullmatch(word.text)]
        if len(figures) >= len(STATS) - 1 and header:
            yield where, _warriors_cells(line, header, where)
        elif len(words) > len(STATS) and (found := _header(line)):
            header = found
            yield where, [cell.text for cell in header]
        else:
            yield where, _other_cells(line)


def _other_cells(line: str) -> list[str]:
    """A heading, or a warrior's entries, or one entry and its explanation."""
    cells = [cell.text for cell in _found(_CELL, line)]
    if len(cells) != 1 or not _PRICE.search(cells[0]):
        return cells
    words = _PRICE.sub("", cells[0]).split()
    for length in range(min(len(words), 5), 0, -1):
        if is_entry(" ".join(words[:length])):
            return [" ".join(words[:length])]
    return [" ".join(words)]


def _warriors_cells(line: str, header: list[_Cell], where: str) -> list[str]:
    wide = [cell.text for cell in _found(_CELL, line)]
    if len(wide) == len(header):
        return wide
    cells = _by_position(line, header) or _by_counting(line, header)
    if cells is None:
        raise Malformed(
            f"{where}: I cannot tell which of its values is in which column."
            " Write a dash in each empty one, or save the table as CSV"
        )
    return cells


def _by_position(line: str, header: list[_Cell]) -> list[str] | None:
    """The cells, if every characteristic stands right below its letter."""
    meanings = columns_named([title.text for title in header])
    cells: list[list[str]] = [[] for _ in header]
    column = 0
    for word in _found(_WORD, line):
        below = [n for n, t in enumerate(header) if word.start < t.end and t.start < word.end]
        if len(below) > 1 or (not below and meanings[column] not in _TEXT_COLUMNS):
            return None
        column = below[0] if below else column
        cells[column].append(word.text)
    for meaning, cell in zip(meanings, cells, strict=True):
        if meaning in STATS and not (len(cell) == 1 and _FIGURE.fullmatch(cell[0])):
            return None
    return [" ".join(cell) for cell in cells]


def _by_counting(line: str, header: list[_Cell]) -> list[str] | None:
    """The cells, if the row has one unbroken run of figures that just fills their columns."""
    meanings = columns_named([title.text for title in header])
    numeric = [n for n, meaning in enumerate(meanings) if meaning not in _TEXT_COLUMNS]
    words = line[:_LONGEST_ROW].split()
    start = next((n for n, word in enumerate(words) if n and _FIGURE.fullmatch(word)), 0)
    figures = words[start : start + len(numeric)]
    rest = words[start + len(numeric) :]
    if len(figures) < len(numeric) or not all(map(_FIGURE.fullmatch, figures)):
        return None
    columns_after = len(header) - numeric[-1] - 1
    if numeric[-1] - numeric[0] >= len(numeric) or (rest and columns_after != 1):
        return None
    if rest and _FIGURE.fullmatch(rest[0]):
        return None
    before = _name_and_class(words[:start], meanings[: numeric[0]])
    return None if before is None else [*before, *figures, " ".join(rest)]


def _name_and_class(words: list[str], columns: list[str | None]) -> list[str] | None:
    if columns == ["name"]:
        return [" ".join(words)]
    if columns == ["name", "unit"]:
        for cut in range(1, len(words)):
            if is_class(" ".join(words[cut:])) or len(words) == 2:
                return [" ".join(words[:cut]), " ".join(words[cut:])]
    return None

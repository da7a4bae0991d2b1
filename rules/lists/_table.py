"""A TOML table whose every value is checked as it is taken. Errors give their line and cause."""

import difflib
import re
import tomllib
from collections.abc import Sequence
from typing import Any

from rules.hero import Malformed
from rules.lists._effects import Throw

LONGEST_FILE = 40_000
"""In characters. The longest bundled list has under a quarter of this."""
_LONGEST_LINE = 1000
_LONGEST_NAME = 60
_LONGEST_TEXT = 300
_MOST_ENTRIES = 120

_Path = tuple[str | int, ...]
_THROW = re.compile(r"([1-9]|10)?D([36])(?:x([1-9][0-9]?))?([+-][1-9])?", re.I)
_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
_HEADER = re.compile(r"\s*(\[\[?)([\w. -]+)\]\]?\s*(#.*)?")
_KEY = re.compile(r"""\s*(?:"([^"]*)"|'([^']*)'|([\w-]+))\s*[=.]""")


class BadList(Malformed):
    """A list, or a club's prices, that cannot be used. `line` is 0 if no one line is at fault."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"Line {line}: {cause}" if line else cause)
        self.line = line
        self.cause = cause


def parse(source: str) -> "Table":
    """The file's top table."""
    if len(source) > LONGEST_FILE:
        raise BadList(0, f"The file has {len(source):,} characters. The limit is {LONGEST_FILE:,}.")
    lines = source.split("\n")
    for number, line in enumerate(lines, 1):
        # A long dotted key takes the parser memory by the square of its length.
        if len(line) > _LONGEST_LINE:
            raise BadList(number, f"a line may have {_LONGEST_LINE} characters at most")
    try:
        return Table(tomllib.loads(source), source)
    except tomllib.TOMLDecodeError as error:
        raise _not_toml(str(error), lines) from None
    except RecursionError:
        raise BadList(0, "The file has too many brackets inside brackets.") from None


def _not_toml(message: str, lines: list[str]) -> BadList:
    position = _POSITION.search(message)
    number = int(position[1]) if position and position[1] else len(lines)
    cause = _POSITION.sub("", message)[:_LONGEST_TEXT]
    if any(quote in lines[number - 1] for quote in "\u201c\u201d\u201e"):
        cause = 'curly quotes do not work here. Type straight ones: "'
    return BadList(number, f"this is not TOML: {cause}")


def _line_of(path: _Path, source: str) -> int:
    """Where a value is written, or else the nearest table around it. tomllib does not say."""
    lines: dict[_Path, int] = {}
    counts: dict[_Path, int] = {}
    table: _Path = ()
    array: _Path = ()
    for number, line in enumerate(source.split("\n"), 1):
        if header := _HEADER.fullmatch(line):
            table = _table_at(header[2], header[1] == "[[", counts)
            lines.setdefault(table, number)
        elif named := _KEY.match(line):
            array = (*table, named[1] or named[2] or named[3] or "")
            lines.setdefault(array, number)
        elif line.lstrip().startswith("{"):
            counts[array] = counts.get(array, -1) + 1
            lines.setdefault((*array, counts[array]), number)
    while path and path not in lines:
        path = path[:-1]
    return lines.get(path, 0)


def _table_at(header: str, repeated: bool, counts: dict[_Path, int]) -> _Path:
    """The path of a header such as `[[class]]`. `counts` has the last index of each array."""
    *parents, last = (part.strip() for part in header.split("."))
    path: _Path = ()
    for part in parents:
        path = (*path, part)
        if path in counts:
            path = (*path, counts[path])
    path = (*path, last)
    if repeated:
        counts[path] = counts.get(path, -1) + 1
        path = (*path, counts[path])
    return path


def suggestion(wrong: str, known: Sequence[str]) -> str:
    """What to add to an error about a word that is not among those known."""
    if close := difflib.get_close_matches(wrong, known, n=1):
        return f'Did you mean "{close[0]}"?'
    if 0 < len(known) <= 20:
        return f"It can be: {', '.join(known)}."
    return ""


class Table:
    """A getter gives its default, or an empty value, for a key that is left out."""

    def __init__(self, values: dict[str, Any], source: str, path: _Path = ()) -> None:
        self._values = values
        self._source = source
        self._path = path

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def error(self, key: str, cause: str) -> BadList:
        line = _line_of((*self._path, key), self._source)
        return BadList(line, f"{key[:_LONGEST_NAME]} {cause}".strip())

    def allow(self, *keys: str) -> None:
        for key in self._values:
            if key not in keys:
                raise self.error(key, f"does not belong here. {suggestion(key, keys)}")

    def require(self, *keys: str) -> None:
        for key in keys:
            if key not in self._values:
                raise self.error(key, "is missing")

    def names_of_keys(self) -> list[str]:
        """For a table whose keys are names."""
        if len(self._values) > _MOST_ENTRIES:
            raise self.error("", f"a table may have {_MOST_ENTRIES} entries at most")
        return [self._words(key, key, _LONGEST_NAME) for key in self._values]

    def flag(self, key: str, default: bool = False) -> bool:
        value = self._values.get(key, default)
        if not isinstance(value, bool):
            raise self.error(key, "must be true or false")
        return value

    def number(self, key: str, least: int, most: int, default: int | None = None) -> int:
        """Required, unless it has a default."""
        if key not in self._values:
            if default is None:
                raise self.error(key, "is missing")
            return default
        value = self._values[key]
        if type(value) is not int or not least <= value <= most:
            raise self.error(key, f"must be a whole number from {least} to {most}, without quotes")
        return value

    def number_or_none(self, key: str, least: int, most: int) -> int | None:
        return self.number(key, least, most) if key in self._values else None

    def name(self, key: str, default: str | None = None) -> str:
        return self._string(key, default, _LONGEST_NAME)

    def text(self, key: str, default: str | None = None) -> str:
        return self._string(key, default, _LONGEST_TEXT)

    def choice(self, key: str, known: Sequence[str], default: str | None = None) -> str:
        if default is not None and key not in self._values:
            return default
        return self._one_of(key, self.name(key), known)

    def names(self, key: str) -> tuple[str, ...]:
        """A single name may stand without its brackets."""
        return self._names(key, self._values.get(key, []), _LONGEST_NAME)

    def texts(self, key: str) -> tuple[str, ...]:
        return self._names(key, self._values.get(key, []), _LONGEST_TEXT)

    def choices(self, key: str, known: Sequence[str]) -> tuple[str, ...]:
        return tuple(self._one_of(key, name, known) for name in self.names(key))

    def sets_of_names(self, key: str) -> tuple[tuple[str, ...], ...]:
        each = self._array(key, self._values.get(key, []))
        return tuple(self._names(key, names, _LONGEST_NAME) for names in each)

    def throw(self, key: str) -> Throw | None:
        if key not in self._values:
            return None
        dice = _THROW.fullmatch(self.name(key))
        if not dice:
            raise self.error(key, 'must be dice, such as "2D6", "D3+1" or "D6x10"')
        return Throw(int(dice[1] or 1), int(dice[2]), int(dice[3] or 1), int(dice[4] or 0))

    def is_table(self, key: str) -> bool:
        return isinstance(self._values.get(key), dict)

    def table(self, key: str) -> "Table":
        value = self._values.get(key, {})
        if not isinstance(value, dict):
            raise self.error(key, "must be a table, such as { name = value }")
        return Table(value, self._source, (*self._path, key))

    def tables(self, key: str, most: int = _MOST_ENTRIES) -> list["Table"]:
        values = self._values.get(key, [])
        if not isinstance(values, list) or not all(isinstance(each, dict) for each in values):
            raise self.error(key, f"must be a list of tables, such as [[{key}]] or [{{ ... }}]")
        if len(values) > most:
            raise self.error(key, f"is given {len(values)} times. The limit is {most}.")
        return [Table(each, self._source, (*self._path, key, n)) for n, each in enumerate(values)]

    def _string(self, key: str, default: str | None, longest: int) -> str:
        if key in self._values:
            return self._words(key, self._values[key], longest)
        if default is None:
            raise self.error(key, "is missing")
        return default

    def _words(self, key: str, value: object, longest: int) -> str:
        if not isinstance(value, str):
            raise self.error(key, "must be text in quotes")
        words = " ".join(value.split())
        if not words or not words.isprintable():
            raise self.error(key, "must be visible text")
        if len(words) > longest:
            raise self.error(key, f"may have {longest} characters at most")
        return words

    def _one_of(self, key: str, value: str, known: Sequence[str]) -> str:
        for each in known:
            if each.casefold() == value.casefold():
                return str(each)
        raise self.error(key, f'cannot be "{value}". {suggestion(value, known)}')

    def _array(self, key: str, value: object) -> list[object]:
        if not isinstance(value, list):
            raise self.error(key, 'must be a list, such as ["one", "two"]')
        if len(value) > _MOST_ENTRIES:
            raise self.error(key, f"may have {_MOST_ENTRIES} entries at most")
        return value

    def _names(self, key: str, value: object, longest: int) -> tuple[str, ...]:
        each = [value] if isinstance(value, str) else self._array(key, value)
        return tuple(self._words(key, name, longest) for name in each)

"""The files that come with the bot. Reading them is the only I/O in `rules`.

Parsing them all takes longer than a duel's odds do, so each file is parsed when it is first
needed. A search by name parses only the files whose text has that name in it.
"""

import re
import string
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import Generic, TypeVar

from rules.lists import _entries
from rules.lists._model import Gear, Hireling, Lore, Mutation, Race, Rule, Skill, WarbandList
from rules.lists._table import Table, parse
from rules.lists._vocabulary import SKILL_LISTS
from rules.lists._warband_file import read_warband
from rules.names import stem, without_variants

_FOLDER = Path(__file__).parent
_NOT_IN_A_STEM = (string.punctuation + string.whitespace).encode()
_NAMING = re.compile(r"\n *(?:name|plural|aliases) *= *(\[[^\]]*|.*)")
_QUOTED = re.compile(r'"([^"]+)"')
_Entry = TypeVar("_Entry")


class _File(Generic[_Entry]):
    def __init__(self, path: Path, read: Callable[[Table, str, str], Iterable[_Entry]]) -> None:
        self.key = path.stem
        self._path = path
        self._read = read

    @cached_property
    def entries(self) -> tuple[_Entry, ...]:
        source = self._path.read_text("utf-8")
        return tuple(self._read(parse(source), self.key, source))

    @cached_property
    def naming(self) -> str:
        """Each name and alias in it, in quotes."""
        return " ".join(_NAMING.findall("\n" + self._path.read_text("utf-8")))

    @cached_property
    def stems(self) -> bytes:
        """Those names, run together as a stem is."""
        return without_variants(self.naming).encode().translate(None, _NOT_IN_A_STEM)


class Shelf(Generic[_Entry]):
    """The files of one kind. Those that `order.toml` names come first, and the rest by name."""

    def __init__(self, pattern: str, read: Callable[[Table, str, str], Iterable[_Entry]]) -> None:
        self._pattern = pattern
        self._read = read

    @cached_property
    def _files(self) -> list[_File[_Entry]]:
        first = _order()
        paths = sorted(_FOLDER.glob(self._pattern))
        paths.sort(key=lambda path: first.index(path.stem) if path.stem in first else len(first))
        return [_File(path, self._read) for path in paths]

    @cached_property
    def _all_stems(self) -> bytes:
        return b" ".join(file.stems for file in self._files)

    def __iter__(self) -> Iterator[_Entry]:
        for file in self._files:
            yield from file.entries

    def in_file(self, key: str) -> tuple[_Entry, ...]:
        """The entries of the file so named, or none."""
        return next((file.entries for file in self._files if file.key == key), ())

    def names(self) -> list[str]:
        """Of everything in these files, without parsing them."""
        return [name for file in self._files for name in _QUOTED.findall(file.naming)]

    def naming(self, name: str) -> Iterator[_Entry]:
        """The entries of each file that may have something of this name."""
        wanted = stem(name).encode(errors="replace")
        if not wanted or wanted not in self._all_stems:
            return
        for file in self._files:
            if wanted in file.stems:
                yield from file.entries


@cache
def _order() -> tuple[str, ...]:
    return parse((_FOLDER / "order.toml").read_text("utf-8")).names("first")


@cache
def common_rules() -> dict[str, Rule]:
    """By the stem of each name and alias."""
    return {stem(name): rule for rule in RULES for name in (rule.name, *rule.aliases)}


def _each(
    key: str, read: Callable[[Table], _Entry]
) -> Callable[[Table, str, str], Iterable[_Entry]]:
    """A reader for a file that holds only `[[key]]` tables."""

    def read_file(top: Table, file_key: str, source: str) -> Iterable[_Entry]:
        top.allow(key)
        return map(read, top.tables(key))

    return read_file


def _warband(top: Table, file_key: str, source: str) -> list[WarbandList]:
    return [read_warband(top, file_key, source, common_rules())]


def _skills(top: Table, file_key: str, source: str) -> list[Skill]:
    top.allow("skill_list", "skill")
    skill_list = top.choice("skill_list", SKILL_LISTS)
    return [_entries.read_skill(table, skill_list) for table in top.tables("skill")]


def _lore(top: Table, file_key: str, source: str) -> list[Lore]:
    return [_entries.read_lore(top)]


def _race(table: Table) -> Race:
    return _entries.read_race(table, common_rules())


def _hireling(table: Table) -> Hireling:
    return _entries.read_hireling(table, common_rules())


WARBANDS: Shelf[WarbandList] = Shelf("warbands/*.toml", _warband)
RULES: Shelf[Rule] = Shelf("common_rules.toml", _each("rule", _entries.read_rule))
SKILLS: Shelf[Skill] = Shelf("skills/*.toml", _skills)
MUTATIONS: Shelf[Mutation] = Shelf("mutations.toml", _each("mutation", _entries.read_mutation))
ITEMS: Shelf[Gear] = Shelf("items/*.toml", _each("item", _entries.read_gear))
LORES: Shelf[Lore] = Shelf("lores/*.toml", _lore)
RACES: Shelf[Race] = Shelf("races.toml", _each("race", _race))
HIRELINGS: Shelf[Hireling] = Shelf("hired_swords/*.toml", _each("hired_sword", _hireling))

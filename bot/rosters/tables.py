"""CSV, TSV and XLSX: a header row, then a warrior to a row."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from bot.rosters import _spaced
from bot.rosters._columns import (
    LIST_COLUMNS,
    check_not_on_its_side,
    columns_named,
    is_header,
    read_header,
)
from bot.rosters._errors import at
from bot.rosters._gone import check_not_gone
from bot.rosters._headings import HEADINGS, section
from bot.rosters._known import has_learnt_a_skill
from bot.rosters._labels import is_no_name
from bot.rosters._who import counted_class
from bot.rosters._workbook import UNWORKED_FORMULA, sheets_of
from bot.rosters.cells import blank, tidy, whole_number, yes
from bot.rosters.entries import MOST_ITEMS, split_items
from bot.rosters.notes import lists_entry
from bot.rosters.numbers import class_named
from bot.rosters.roster import MOST_HEROES, MOST_IN_A_GROUP, Reading, Roster, Unreadable
from rules.hero import STATS, Malformed
from rules.names import key

TEMPLATE = """\
Warband:,The Crimson Hand
Type:,Reikland Mercenaries
Gold:,100
Shards:,0
Stash:,Lantern
Name,Type,M,WS,BS,S,T,W,I,A,Ld,XP,Leader,Skills,Equipment,Cost,Count
Orczy,Mercenary Captain,4,4,4,3,3,1,4,1,8,20,yes,Step Aside,"Sword, Helmet",80
Pieter,Youngblood,4,2,2,3,3,1,3,1,6,0,,,Dagger,15
Henchmen
Pikes,Warriors,4,3,3,3,3,1,3,1,7,0,,,Spear,35,3
"""

_MOST_ROWS = 100_000
_MOST_WARRIORS = 4 * MOST_HEROES
_DELIMITERS = ",;\t|"
_TOTALS = ("total", "totals", "sum", "totalcost", "totalrostercost")
_RANKS = ("hero", "henchman", "henchmen", "hiredsword")
# Army Builder writes these among a warrior's gear, and his class after his name.
_TREASURE = re.compile(r"(?i)(?P<what>gold|wyrdstone)[a-z ]* \(x(?P<amount>\d+)\)")
_COMPOSITION = re.compile(r"(?i)(?:composition: ?)?(?P<rank>hero|henchm[ae]n|hired sword)e?s?")
_NAME_AND_CLASS = re.compile(r"(.+) \(([^()]+)\)")

_Rows = Iterable[tuple[str, list[str]]]
"""Each row's place, such as `line 4`, and its cells."""


@dataclass
class _Row:
    """A warrior's row."""

    where: str
    cells: list[tuple[str, str]]
    """Each cell's column and text."""
    under: str
    """The section that it stands in."""
    army_builder: bool
    below: list[str] = field(default_factory=list)
    """Army Builder lists skills and gear in rows of their own."""


def _first_lines(text: str) -> list[str]:
    return text[:100_000].splitlines()[:60]


def delimiter(text: str) -> str | None:
    """The character between the cells of the text's header row, or None if it has no such row."""
    for line in _first_lines(text):
        for mark in _DELIMITERS:
            if is_header(line.split(mark)):
                return mark
    return None


def names_its_rows(text: str, mark: str) -> bool:
    """Whether the header has a column for the warriors' names."""
    rows = (line.split(mark) for line in _first_lines(text))
    return any("name" in columns_named(row) for row in rows if is_header(row))


def read_text(text: str, mark: str) -> Roster:
    """The roster in a table whose cells are parted by `mark`."""
    return _read_rows(_csv_rows(text, mark))


def is_spaced(text: str) -> bool:
    """Whether the text is a table whose cells are parted by spaces."""
    return _spaced.recognises(_first_lines(text))


def read_spaced(text: str) -> Roster:
    """The roster in such a table."""
    return _read_rows(_spaced.rows_of(text))


def _csv_rows(text: str, mark: str) -> Iterator[tuple[str, list[str]]]:
    if mark == "|":
        text = text.replace("**", "")  # Markdown's bold
    rows = csv.reader(io.StringIO(text, newline=None), delimiter=mark, skipinitialspace=True)
    try:
        for row in rows:
            if any(_holds_further_rows(cell, mark) for cell in row):
                raise Malformed(f"a quotation mark before line {rows.line_num} is never closed")
            yield f"line {rows.line_num}", row
    except csv.Error as error:
        raise Malformed(f"line {rows.line_num}: {error}") from None


def _holds_further_rows(cell: str, mark: str) -> bool:
    if "\n" not in cell or cell.count(mark) <= len(STATS) + 3:
        return False
    a_profile = rf"(\d[{mark}] ?){{8}}"
    return bool(re.search(a_profile, cell))


def read_workbook(data: bytes) -> Roster:
    """The roster in an XLSX file: one sheet of heroes, and perhaps others named for henchmen."""
    all_sheets = sheets_of(data)
    sheets = {title: rows for title, rows in all_sheets.items() if any(map(is_header, rows))}
    henchmen_rows = []
    if len(sheets) > 1:
        for title in [title for title in sheets if "hench" in key(title)]:
            for number, row in enumerate([["Henchmen"], *sheets.pop(title)]):
                henchmen_rows.append((f"{tidy(title)[:30]}, row {number}", row))
    if not sheets:
        for rows in all_sheets.values():
            check_not_on_its_side(rows)
        raise Unreadable("no sheet has a header row with Name and M to Ld")
    if len(sheets) > 1:
        raise Malformed(f"the sheets {' and '.join(list(sheets)[:2])} both hold heroes; keep one")
    (rows,) = sheets.values()
    hero_rows = [(f"row {number}", row) for number, row in enumerate(rows, 1)]
    return _read_rows([*hero_rows, *henchmen_rows])


def _read_rows(rows: _Rows) -> Roster:
    reading = Reading()
    for row in _warriors_rows(reading, rows):
        _add_warrior(reading, row)
    return reading.finish()


def _warriors_rows(reading: Reading, rows: _Rows) -> list[_Row]:
    """The rows that are warriors. What the others say of the warband goes to `reading`."""
    header: list[str | None] = []
    under = ""
    army_builder = False
    warriors: list[_Row] = []
    for count, (where, row) in enumerate(rows):
        if count > _MOST_ROWS:
            raise Malformed("it has far too many rows for a roster")
        filled = [cell for cell in map(tidy, row) if cell.strip("-:")]
        if not filled:
            continue
        if is_header(row):
            header = read_header(row, where, reading.warnings)
            army_builder = "##" in map(tidy, row)
            continue
        if len(filled) == 1 and (begins := section(filled[0])):
            under = begins
            continue
        is_short = len(filled) < len(STATS)
        if is_short and _take_headings(reading, row, where):
            continue
        is_comment = is_short and filled[0].startswith("#")
        if not header or is_comment or key(filled[0].partition(":")[0]) in _TOTALS:
            continue
        if army_builder and warriors and is_short:
            warriors[-1].below.append(_nearest_the_name(header, row))  # the rest explains it
            if len(warriors[-1].below) > 2 * MOST_ITEMS:
                raise Malformed(f"{where}: one warrior has more skills and gear than fit")
            continue
        if len(warriors) > _MOST_WARRIORS:
            raise Malformed(f"{where}: a roster may hold {MOST_HEROES} heroes, and this has more")
        with at(where):
            check_not_gone(cell for column, cell in zip(header, row, strict=False) if not column)
        cells = _cells(header, row, where)
        values = dict(cells)
        # An unused row may still have a number or an unticked box.
        if not all(blank(values.get(column)) for column in ("name", "unit", *STATS)):
            warriors.append(_Row(where, cells, under, army_builder))
        for what in ("name", "type", "gold"):
            reading.state(what, values.get(f"warband {what}"), where)
    return warriors


def _nearest_the_name(header: list[str | None], row: list[str]) -> str:
    """Of the row's filled cells, the one that is closest to the column of names."""
    names = header.index("name") if "name" in header else 0
    filled = [place for place, cell in enumerate(row) if tidy(cell).strip("-:")]
    return tidy(row[min(filled, key=lambda place: abs(place - names))])


def _take_headings(reading: Reading, row: list[str], where: str) -> bool:
    """Take each `Gold: 100`, in one cell or in two. Returns whether there was any such."""
    cells = [tidy(cell) for cell in row]
    found = False
    for before, cell, following in zip(["", *cells], cells, [*cells[1:], ""], strict=False):
        label, colon, value = cell.partition(":")
        what = HEADINGS.get(key(label[:60]))
        if what is None:
            continue
        if not value.strip() and _can_be_value(following, what):
            value = following
        # After an earlier label, the cell before this one may be that label's value.
        lacks_a_value = bool(colon) and not value.strip()
        if lacks_a_value and not found and before and _can_be_value(before, what):
            raise Malformed(f"{where}: put “{before[:40]}” after “{cell[:40]}”, not before it")
        reading.state(what, value, where)
        found = True
    return found


def _can_be_value(cell: str, what: str) -> bool:
    is_label = cell.endswith(":") or key(cell[:60].partition(":")[0]) in HEADINGS
    if what in ("gold", "shards") and not re.search(r"\d", cell):
        return False
    return not is_label


def _cells(header: list[str | None], row: list[str], where: str) -> list[tuple[str, str]]:
    if any(tidy(cell) for cell in row[len(header) :]):
        raise Malformed(f"{where} has more cells than the header; put lists in quotation marks")
    cells = [(column, cell) for column, cell in zip(header, row, strict=False) if column]
    if any(cell == UNWORKED_FORMULA for _, cell in cells):
        raise Malformed(
            f"{where} has a formula that was saved without its result;"
            " open the sheet and save it again"
        )
    return cells


def _entries_and_rank(reading: Reading, row: _Row) -> tuple[list[str], str]:
    """His skills and gear, and the `key` of his rank. Any treasure among them goes to `reading`."""
    values = dict(row.cells)
    rank = values.get("rank", "")
    entries = []
    for wanted in LIST_COLUMNS:
        entries += [cell for column, cell in row.cells if column == wanted and not blank(cell)]
    for line in row.below:
        for part in map(str.strip, line.split(";")):
            if treasure := _TREASURE.fullmatch(part):
                reading.state(HEADINGS[key(treasure["what"])], treasure["amount"], row.where)
            elif composition := _COMPOSITION.fullmatch(part):
                rank = composition["rank"]
            else:
                entries.append(part)
    return entries + lists_entry(values.get("lists", "")), key(rank[:60])


def _add_warrior(reading: Reading, row: _Row) -> None:
    values = dict(row.cells)
    entries, rank = _entries_and_rank(reading, row)
    name = tidy(values.get("name", ""))
    unit = values.get("unit", "")
    if key(unit[:60]) in _RANKS:
        rank = key(unit)
        unit = ""
    if row.army_builder and not unit and (both := _NAME_AND_CLASS.fullmatch(name)):
        name, unit = both.groups()
    name, count, unit = counted_class(tidy(name), tidy(unit), row.under)
    count = count or tidy(values.get("count", ""))
    if not unit and is_no_name(name):
        raise Malformed(f"{row.where}: “{name}” is a heading or a number, and no warrior's name")
    standing = rank or row.under
    with at(row.where):
        leader = yes(values.get("leader"), "leader") or rank in ("leader", "captain")
        hired = yes(values.get("hired"), "hired sword") or standing.startswith("hired")
    is_group = _is_several(count) or standing.startswith("hench")
    rank_is_told = is_group or rank or leader or hired
    if count and not rank_is_told and _is_a_henchman(unit or name, reading.type or "", entries):
        is_group = True
        reading.warnings.append(
            f"{name} ({row.where}) is taken for a henchman; a Rank of Hero mends that"
        )
    if is_group:
        reading.add_group(
            row.where,
            name,
            stats=values,
            count=count,
            unit=unit,
            xp=values.get("xp"),
            items=entries,
            cost=values.get("cost"),
            cost_is_for_all=row.army_builder,
        )
    else:
        reading.add(
            row.where,
            name,
            stats=values,
            unit=unit,
            xp=values.get("xp"),
            items=entries,
            cost=values.get("cost"),
            leader=leader,
            hired_sword=hired,
        )


def _is_several(count: str) -> bool:
    try:
        return whole_number(re.sub(r"[.,]0+$", "", count), "the count", MOST_IN_A_GROUP) > 1
    except Malformed:
        return False


def _is_a_henchman(class_name: str, warband_type: str, entries: list[str]) -> bool:
    """Whether he is of a henchman's class, with nothing to show that he was promoted."""
    unit = class_named(class_name, warband_type)
    if unit is None or unit.hero:
        return False
    items = [item for text in entries for item in split_items(text)]
    return not has_learnt_a_skill(unit, items) and "leader" not in map(key, items)

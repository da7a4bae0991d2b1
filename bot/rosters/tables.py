"""CSV, TSV and XLSX: a header row, then a hero to a row."""

import csv
import io
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from bot.rosters.cells import blank, tidy, whole_number, yes
from bot.rosters.entries import split_items
from bot.rosters.lines import HEADINGS, counted_class, section
from bot.rosters.notes import lists_entry
from bot.rosters.roster import MOST_HEROES, MOST_IN_A_GROUP, Reading, Roster, Unreadable
from rules.catalogue import find_unit
from rules.hero import STATS, Malformed
from rules.items import Kind, identify
from rules.names import key, singular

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

_MOST_ROWS, _MOST_COLUMNS, _MOST_SHEETS = 2000, 100, 12
_MOST_CELLS = 100_000
_SYNONYMS = {
    "name": "name unitname groupname hero heroes heroname warrior warriorname model character",
    "unit": "type class unit unittype herotype warriortype profile",
    "M": "m move movement mv",
    "WS": "ws weaponskill",
    "BS": "bs ballisticskill",
    "S": "s str strength",
    "T": "t tough toughness",
    "W": "w wound wounds",
    "I": "i ini init initiative",
    "A": "a att atk attack attacks",
    "Ld": "ld lead leadership",
    "xp": "xp exp experience totalxp totalexperience experiencepoints groupxp",
    "leader": "leader isleader captain",
    "hired": "hiredsword hired",
    "rank": "rank role category kind",
    "count": "## qty quantity count models groupsize",
    "cost": "cost totalcost price value points pts",
    "skills": "skills skill specialrules rules abilities skillsandspells spells injuries mutations"
    " traits skillsandabilities",
    "gear": "equipment gear wargear weapons weapon armour items",
    "lists": "skilllists",
    "warband name": "warband warbandname",
    "warband type": "warbandtype faction",
    "warband gold": "gold treasury goldcrowns",
}
_COLUMNS = {word: column for column, words in _SYNONYMS.items() for word in words.split()}
_LISTS = ("skills", "gear")
_FORMULA = "=a formula that was saved without its result"


@dataclass
class _Row:
    where: str
    cells: list[tuple[str, str]]
    under: str
    army_builder: bool
    below: list[str] = field(default_factory=list)
    """Army Builder lists skills and gear in rows of their own."""


def _column(cell: str) -> str | None:
    return _COLUMNS.get(key(re.sub(r"[(\[].*", "", cell[:60])))


def _is_header(row: Sequence[str]) -> bool:
    return len({_column(cell) for cell in row[:_MOST_COLUMNS]}.intersection(STATS)) >= 5


def delimiter(text: str) -> str | None:
    """What parts the cells of its header row, if it has one."""
    for line in text[:100_000].splitlines()[:60]:
        for mark in ",;\t|":
            if _is_header(line.split(mark)):
                return mark
    return None


def names_its_rows(text: str, mark: str) -> bool:
    rows = (line.split(mark) for line in text[:100_000].splitlines()[:60])
    return any("name" in map(_column, row) for row in rows if _is_header(row))


def read_text(text: str, mark: str) -> Roster:
    rows = csv.reader(io.StringIO(text, newline=None), delimiter=mark, skipinitialspace=True)

    def numbered() -> Iterator[tuple[str, list[str]]]:
        for row in rows:
            # A cell that swallows further heroes has a quotation mark left open.
            if any(
                "\n" in cell
                and cell.count(mark) > len(STATS) + 3
                and re.search(rf"(\d[{mark}] ?){{8}}", cell)
                for cell in row
            ):
                raise Malformed(f"a quotation mark before line {rows.line_num} is never closed")
            yield f"line {rows.line_num}", row

    try:
        return _read_rows(numbered())
    except csv.Error as error:
        raise Malformed(f"line {rows.line_num}: {error}") from None


def read_workbook(data: bytes) -> Roster:
    try:
        sheets = _sheets(data)
    except Malformed:
        raise
    except Exception as error:  # openpyxl raises anything at all on a damaged file
        raise Unreadable("the spreadsheet is damaged; save it again, or as CSV") from error
    rosters = {title: rows for title, rows in sheets.items() if any(map(_is_header, rows))}
    henchmen = [title for title in rosters if "hench" in key(title) and len(rosters) > 1]
    below = [
        (f"{tidy(title)[:30]}, row {number}", row)
        for title in henchmen
        for number, row in enumerate([["Henchmen"], *rosters.pop(title)])
    ]
    if not rosters:
        raise Unreadable("no sheet has a header row with Name and M to Ld")
    if len(rosters) > 1:
        raise Malformed(f"the sheets {' and '.join(list(rosters)[:2])} both hold heroes; keep one")
    (rows,) = rosters.values()
    return _read_rows([*((f"row {number}", row) for number, row in enumerate(rows, 1)), *below])


def _sheets(data: bytes) -> dict[str, list[list[str]]]:
    import openpyxl  # large, and most hosts never see a spreadsheet
    from openpyxl.cell.read_only import EMPTY_CELL

    room = 2 * _MOST_CELLS  # it is read twice

    def used(row: Sequence[Any]) -> Sequence[Any]:
        """One stray cell makes every row above it, and each as wide as can be."""
        nonlocal room
        end = max((n for n, cell in enumerate(row, 1) if cell is not EMPTY_CELL), default=0)
        kept = row[:end]
        if (room := room - len(kept)) < 0:
            raise Malformed("the spreadsheet is far too large; save its roster as CSV")
        return kept

    def cells(results: bool) -> dict[str, list[list[object]]]:
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=results)
        return {
            sheet.title: [
                # A formula whose result is empty text has no value, but does have a type.
                ["" if cell.value is None and cell.data_type != "n" else cell.value for cell in row]
                for row in map(
                    used, islice(sheet.iter_rows(1, _MOST_ROWS, 1, _MOST_COLUMNS), _MOST_ROWS)
                )
            ]
            for sheet in book.worksheets[:_MOST_SHEETS]
            if sheet.sheet_state == "visible"
        }

    with warnings.catch_warnings(action="ignore"):
        values, typed = cells(results=True), cells(results=False)
    return {
        title: [
            [
                str(value) if value is not None else _FORMULA if source else ""
                for value, source in zip(row, sources, strict=True)
            ]
            for row, sources in zip(rows, typed[title], strict=True)
        ]
        for title, rows in values.items()
    }


def _read_rows(rows: Iterable[tuple[str, list[str]]]) -> Roster:
    reading = Reading()
    header: list[str | None] = []
    under, army_builder = "", False
    warriors: list[_Row] = []
    for count, (where, row) in enumerate(rows):
        if count > 50 * _MOST_ROWS:
            raise Malformed("it has far too many rows for a roster")
        filled = [tidy(cell) for cell in row if tidy(cell).strip("-:")]
        if not filled:
            continue
        if _is_header(row):
            header = _read_header(reading, row, where)
            army_builder = "##" in map(tidy, row)
        elif len(filled) == 1 and (begins := section(filled[0])):
            under = begins
        elif (
            (len(filled) < len(STATS) and _states(reading, [tidy(cell) for cell in row], where))
            or not header
            or key(filled[0]) in ("total", "totals", "sum")
            or (filled[0].startswith("#") and len(filled) < len(STATS))
        ):
            continue
        elif army_builder and warriors and len(filled) < len(STATS):
            warriors[-1].below.append(filled[0])  # the rest of the row explains it
        elif len(warriors) > 4 * MOST_HEROES:
            raise Malformed(f"{where}: a roster may hold {MOST_HEROES} heroes, and this has more")
        else:
            row_of = _Row(where, _cells(header, row, where), under, army_builder)
            if not all(blank(dict(row_of.cells).get(c)) for c in ("name", "unit", *STATS)):
                warriors.append(row_of)  # else it is unused, with only a number or an unticked box
            for what in ("name", "type", "gold"):
                reading.state(what, dict(row_of.cells).get(f"warband {what}"), where)
    for warrior in warriors:
        _read_warrior(reading, warrior)
    return reading.finish()


def _states(reading: Reading, cells: list[str], where: str) -> bool:
    """Take `Gold: 100`, in one cell or in two. Returns whether there was any such."""
    found = False
    for cell, following in zip(cells, [*cells[1:], ""], strict=True):
        heading, _, value = cell.partition(":")
        if what := HEADINGS.get(key(heading[:60])):
            labelled = following.endswith(":") or key(following[:60].partition(":")[0]) in HEADINGS
            if not labelled and (what not in ("gold", "shards") or re.search(r"\d", following)):
                value = value.strip() or following
            reading.state(what, value, where)
            found = True
    return found


def _read_header(reading: Reading, row: list[str], where: str) -> list[str | None]:
    header = [_column(cell) for cell in row]
    for needed in ("Name", *STATS):
        if _column(needed) not in header:
            raise Malformed(f"{where}: the header has no {needed} column")
    for column in set(header) - {None, *_LISTS}:
        if header.count(column) > 1:
            twins = [tidy(cell) for cell, name in zip(row, header, strict=True) if name == column]
            raise Malformed(
                f"{where}: the columns {' and '.join(twins[:2])} mean the same; keep one"
            )
    if unread := [
        tidy(c)[:20] for c, name in zip(row, header, strict=True) if tidy(c) and not name
    ]:
        reading.warnings.append(f"Columns not read: {', '.join(unread[:10])}")
    while header and not tidy(row[len(header) - 1]):
        header.pop()
    return header


def _cells(header: list[str | None], row: list[str], where: str) -> list[tuple[str, str]]:
    if any(tidy(cell) for cell in row[len(header) :]):
        raise Malformed(f"{where} has more cells than the header; put lists in quotation marks")
    cells = [(column, cell) for column, cell in zip(header, row, strict=False) if column]
    if any(cell == _FORMULA for _, cell in cells):
        raise Malformed(f"{where} has {_FORMULA[1:]}; open the sheet and save it again")
    return cells


def _entries(reading: Reading, row: _Row, values: dict[str, str]) -> list[str]:
    """His skills and gear. Army Builder lists his rank, and the warband's treasure, among them."""
    entries = [c for kind in _LISTS for column, c in row.cells if column == kind and not blank(c)]
    for part in (part.strip() for line in row.below for part in line.split(";")):
        if treasure := re.fullmatch(r"(?i)(gold|wyrdstone)[a-z ]* \(x(\d+)\)", part):
            reading.state(HEADINGS[key(treasure[1])], treasure[2], row.where)
        elif rank := re.fullmatch(
            r"(?i)(?:composition: ?)?(hero|henchm[ae]n|hired sword)e?s?", part
        ):
            values["rank"] = rank[1]
        else:
            entries.append(part)
    return entries + lists_entry(values.get("lists", ""))


def _read_warrior(reading: Reading, row: _Row) -> None:
    values, where = dict(row.cells), row.where
    entries = _entries(reading, row, values)
    name, unit = values.get("name", ""), values.get("unit", "")
    rank = key(values.get("rank", "")[:60])
    if key(unit[:60]) in ("hero", "henchman", "henchmen", "hiredsword"):
        rank, unit = key(unit), ""
    if row.army_builder and not unit and (both := re.fullmatch(r"(.+) \(([^()]+)\)", tidy(name))):
        name, unit = both[1], both[2]
    name, count, unit = counted_class(tidy(name), tidy(unit), row.under)
    count = count or tidy(values.get("count", ""))
    try:
        leader = yes(values.get("leader"), "leader") or rank in ("leader", "captain")
        hired = yes(values.get("hired"), "hired sword") or (rank or row.under).startswith("hired")
    except Malformed as error:
        raise Malformed(f"{where}: {error}") from None
    many = _is_many(count)
    unranked = count and not (many or rank or leader or hired or row.under == "henchmen")
    if lone := unranked and _is_a_lone_henchman(unit or name, reading.type or "", entries):
        reading.warnings.append(
            f"{name} ({where}) is taken for a henchman; a Rank of Hero mends that"
        )
    xp, cost = values.get("xp"), values.get("cost")
    if many or lone or (rank or row.under).startswith("hench"):
        reading.add_group(where, name, values, count, unit, xp, entries, cost, row.army_builder)
    else:
        reading.add(where, name, values, unit, xp, entries, cost, leader, hired)


def _is_many(count: str) -> bool:
    try:
        return whole_number(re.sub(r"[.,]0+$", "", count), "the count", MOST_IN_A_GROUP) > 1
    except Malformed:
        return False


def _is_a_lone_henchman(unit: str, warband_type: str, entries: list[str]) -> bool:
    """Of a henchman's class, with no skill to show that he was promoted."""
    found = find_unit(singular(unit), warband_type)
    if found is None or found[1].hero:
        return False
    born_with = set(map(identify, found[1].innate))
    items = [item for text in entries for item in split_items(text)]
    skills = {each for each in map(identify, items) if each.kind is Kind.SKILL}
    return not (skills - born_with or "leader" in map(key, items))

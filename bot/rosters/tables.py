"""CSV, TSV and XLSX: a header row, then a hero to a row."""

import csv
import io
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from bot.rosters.cells import blank, tidy, yes
from bot.rosters.lines import HEADINGS, section
from bot.rosters.roster import Reading, Roster, Unreadable
from rules.hero import STATS, Malformed
from rules.names import key

TEMPLATE = """\
Warband:,The Crimson Hand
Type:,Reikland Mercenaries
Gold:,100
Name,Type,M,WS,BS,S,T,W,I,A,Ld,XP,Leader,Skills,Equipment,Cost
Orczy,Mercenary Captain,4,4,4,3,3,1,4,1,8,20,yes,Step Aside,"Sword, Helmet",80
Pieter,Youngblood,4,2,2,3,3,1,3,1,6,0,,,Dagger,15
"""

_MOST_ROWS, _MOST_COLUMNS, _MOST_SHEETS = 2000, 100, 12
_SYNONYMS = {
    "name": "name hero heroes heroname warrior warriorname model character",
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
    "xp": "xp exp experience totalxp totalexperience experiencepoints",
    "leader": "leader isleader captain",
    "hired": "hiredsword hired",
    "rank": "rank role category kind",
    "count": "qty quantity count models groupsize",
    "cost": "cost totalcost price value points pts",
    "skills": "skills skill specialrules rules abilities skillsandspells spells injuries mutations"
    " traits skillsandabilities",
    "gear": "equipment gear wargear weapons weapon armour items",
    "warband name": "warband warbandname",
    "warband type": "warbandtype faction",
    "warband gold": "gold treasury goldcrowns",
}
_COLUMNS = {word: column for column, words in _SYNONYMS.items() for word in words.split()}
_LISTS = ("skills", "gear")
_FORMULA = "=a formula that was saved without its result"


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
    except Exception as error:  # openpyxl raises anything at all on a damaged file
        raise Unreadable("the spreadsheet is damaged; save it again, or as CSV") from error
    rosters = {title: rows for title, rows in sheets.items() if any(map(_is_header, rows))}
    if len(rosters) > 1:
        rosters = {title: rows for title, rows in rosters.items() if "hench" not in key(title)}
    if not rosters:
        raise Unreadable("no sheet has a header row with Name and M to Ld")
    if len(rosters) > 1:
        raise Malformed(f"the sheets {' and '.join(list(rosters)[:2])} both hold heroes; keep one")
    (rows,) = rosters.values()
    return _read_rows((f"row {number}", row) for number, row in enumerate(rows, 1))


def _sheets(data: bytes) -> dict[str, list[list[str]]]:
    import openpyxl  # large, and most hosts never see a spreadsheet

    def cells(results: bool) -> dict[str, list[list[object]]]:
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=results)
        return {
            sheet.title: [
                # A formula whose result is empty text has no value, but does have a type.
                ["" if cell.value is None and cell.data_type != "n" else cell.value for cell in row]
                for row in islice(
                    sheet.iter_rows(max_row=_MOST_ROWS, max_col=_MOST_COLUMNS), _MOST_ROWS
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
    under = "heroes"
    for count, (where, row) in enumerate(rows):
        if count > 50 * _MOST_ROWS:
            raise Malformed("it has far too many rows for a roster")
        filled = [tidy(cell) for cell in row if tidy(cell).strip("-:")]
        if not filled:
            continue
        if _is_header(row):
            header = _read_header(reading, row, where)
        elif len(filled) == 1 and (begins := section(filled[0])):
            under = begins
        elif (
            (len(filled) < len(STATS) and _states(reading, [tidy(cell) for cell in row], where))
            or not header
            or key(filled[0]) in ("total", "totals", "sum")
            or (filled[0].startswith("#") and len(filled) < len(STATS))
        ):
            continue
        else:
            _read_hero(reading, header, row, where, under)
    return reading.finish()


def _states(reading: Reading, cells: list[str], where: str) -> bool:
    """Take `Gold: 100`, in one cell or in two. Returns whether there was any such."""
    found = False
    for cell, following in zip(cells, [*cells[1:], ""], strict=True):
        heading, _, value = cell.partition(":")
        if what := HEADINGS.get(key(heading[:60])):
            labelled = following.endswith(":") or key(following[:60].partition(":")[0]) in HEADINGS
            if not labelled and (what != "gold" or re.search(r"\d", following)):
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


def _read_hero(
    reading: Reading, header: list[str | None], row: list[str], where: str, under: str
) -> None:
    if any(tidy(cell) for cell in row[len(header) :]):
        raise Malformed(f"{where} has more cells than the header; put lists in quotation marks")
    cells = [(column, cell) for column, cell in zip(header, row, strict=False) if column]
    if any(cell == _FORMULA for _, cell in cells):
        raise Malformed(f"{where} has {_FORMULA[1:]}; open the sheet and save it again")
    values = dict(cells)
    for what in ("name", "type", "gold"):
        reading.state(what, values.get(f"warband {what}"), where)
    if all(blank(values.get(column)) for column in ("name", "unit", *STATS)):
        return  # an unused row, with only a number or an unticked box in it
    rank = key(values.get("rank", "")[:60]) or under
    if (kind := key(values.get("unit", "")[:60])) in ("hero", "henchman", "henchmen", "hiredsword"):
        rank, values["unit"] = kind, ""
    if rank.startswith("hench") or re.fullmatch(r"[2-9]|\d\d", tidy(values.get("count", ""))):
        reading.warnings.append(f"The henchmen on {where} are left out")
        return
    try:
        leader = yes(values.get("leader"), "leader") or rank in ("leader", "captain")
        hired = yes(values.get("hired"), "hired sword") or rank.startswith("hired")
    except Malformed as error:
        raise Malformed(f"{where}: {error}") from None
    reading.add(
        where,
        values.get("name"),
        values,
        values.get("unit"),
        values.get("xp"),
        [cell for kind in _LISTS for column, cell in cells if column == kind and not blank(cell)],
        values.get("cost"),
        leader,
        hired,
    )

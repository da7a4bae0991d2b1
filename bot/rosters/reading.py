"""Telling a roster's format by its content, and refusing what is too big or no roster."""

import re
from collections.abc import Iterator
from dataclasses import replace

from bot.rosters import _json, battlescribe, blocks, builder, lines, sheet, tables, toolheim
from bot.rosters._archive import LARGEST_UNPACKED, unpack
from bot.rosters._columns import check_not_on_its_side
from bot.rosters._encoding import decode
from bot.rosters._gone import check_for_a_list_of_the_dead
from bot.rosters._limits import LARGEST_TEXT, LONGEST_PROSE
from bot.rosters._marks import with_usual_marks
from bot.rosters._near import with_near_names_matched
from bot.rosters.cells import tidy, without_colours
from bot.rosters.roster import Roster, Unreadable
from bot.rosters.tree import load_json
from rules.hero import Malformed
from rules.lists import BUNDLED, Catalogue

__all__ = ["LARGEST_FILE", "LARGEST_UNPACKED", "TOO_BIG", "read_roster", "text_of"]

LARGEST_FILE = 8 * 2**20
TOO_BIG = "it is over 8 MiB, which no roster needs"
_LARGEST_PLAIN_TEXT = 2**20
_MOST_LINES = 20_000
_MOST_ROWS_SEARCHED = 60
_MOST_WARNINGS = 12
# Each different name or entry is looked up in the lists, which is where a reader's time goes.
_MOST_THINGS = 8000
_MOST_DIFFERENT = 750
_LONGEST_DIFFERENT = 30_000
_BETWEEN_THINGS = re.compile(r"[\n,;|·•/&+(]| [-\u2013\u2014] | and | with ")

_ZIP_MARK = b"PK\x03\x04"
_PDF_MARK = b"%PDF-"
_OLD_OFFICE_MARK = b"\xd0\xcf\x11\xe0"
# The line of three backticks that comes along when a roster is copied from a chat.
_CODE_FENCE = re.compile(r"(?m)^```\w*(?=\r?$)")
_FORUM_TAG = re.compile(r"(?i)\[/?(?:b|i|u|size|colou?r|font|center|list|quote|\*)(?:=[^\[\]]*)?\]")
# What one warrior's line does not have so many times: a profile, a label, a price.
_SEVERAL_LINES = {
    r"(?i)\b(?:ws|cc|ha|kg) ?(?:\d|bs|ct|hp|bf)": 2,
    r"\w{3}\)? ?:": 4,
    r"(?i)^\W*(?:warband|type|gold) ?:.*:": 1,  # a heading, and then more
    r"\d ?gc\b|\d\)": 4,
}
# `WS,4` or `WS 4 3`, but not `WS 4`, which is how a block writes a profile down the page.
_WORD_AND_FIGURES = re.compile(r'[\W_]{0,9}([A-Za-z ]{1,20})("?[,;]"?\d|(?:[^\w(+/]{1,40}\d+){2})')
_XML_START = re.compile(r"<[?!]|<(\w+:)?(roster|html)\b")
_JSON_START = re.compile(r"(?://.*\n)?(?:\{\s*[\"}]|\[\s*[\[{\]])")


def read_roster(data: bytes, catalogue: Catalogue = BUNDLED) -> Roster:
    """The roster in a file of any format that the bot knows.

    A warrior with a class but no profile is filled in from the `catalogue`, which may be a club's.
    Raises `Malformed`, with the cause and the place, for anything that it cannot be sure of.
    """
    roster = with_near_names_matched(_read_file(data, catalogue), catalogue)
    return replace(roster, warnings=tuple(map(tidy, roster.warnings[:_MOST_WARNINGS])))


def text_of(data: bytes) -> str:
    """Any other text file that a player sends, in whichever encoding a roster may have."""
    if len(data) > LARGEST_TEXT:
        raise Malformed("it is over 2 MiB of text")
    return decode(data)[0]


def _read_file(data: bytes, catalogue: Catalogue) -> Roster:
    if len(data) > LARGEST_FILE:
        raise Malformed(TOO_BIG)
    if data.startswith(_ZIP_MARK):
        inner = unpack(data)
        return tables.read_workbook(data) if inner is None else _read_text_file(inner, catalogue)
    if _PDF_MARK in data[:1024]:
        return sheet.read(data)
    if data.startswith(_OLD_OFFICE_MARK):
        raise Unreadable("this is an old or locked Office file; save it as XLSX or CSV")
    return _read_text_file(data, catalogue)


def _read_text_file(data: bytes, catalogue: Catalogue) -> Roster:
    if len(data) > LARGEST_TEXT:
        raise Unreadable("it is over 2 MiB of text, and so far too long to be a roster")
    text, warnings = decode(data)
    roster = _read_text(_CODE_FENCE.sub("", without_colours(text)), catalogue)
    return replace(roster, warnings=(*warnings, *roster.warnings))


def _read_text(text: str, catalogue: Catalogue) -> Roster:
    start = text.lstrip("\ufeff \t\r\n")
    if builder.MARKER in text:
        return _read_tree(load_json(text.partition(builder.MARKER)[2]), catalogue)
    if _XML_START.match(start):
        return _read_tree(battlescribe.load_xml(start), catalogue)
    if _JSON_START.match(start):
        return _read_tree(load_json(text.lstrip("\ufeff")), catalogue)
    return _read_plain_text(text, catalogue)


def _read_plain_text(text: str, catalogue: Catalogue) -> Roster:
    line_count = max(text.count("\n"), text.count("\r"))
    if line_count > _MOST_LINES or len(text) > _LARGEST_PLAIN_TEXT:
        raise Unreadable("it is far too long to be a roster")
    text = "\n".join(text.replace("\xa0", " ").splitlines())
    if "[/" in text:
        text = _FORUM_TAG.sub("", text)
    if "\n" not in text.strip():
        text = text.replace(" // ", "\n")
    try:
        return _read_lines(text, catalogue)
    except Malformed as error:
        if "\n" in text.strip() or not _has_lost_its_breaks(text):
            raise
        raise Malformed(
            "it is all on one line, so I cannot tell where each warrior begins. A slash command's"
            " option loses line breaks; a form or a file keeps them"
        ) from error


def _has_lost_its_breaks(line: str) -> bool:
    if len(line) > LONGEST_PROSE:
        return False
    return any(len(re.findall(mark, line)) >= count for mark, count in _SEVERAL_LINES.items())


def _read_lines(text: str, catalogue: Catalogue) -> Roster:
    if toolheim.recognises(text):
        return toolheim.read(text)
    check_for_a_list_of_the_dead(text)
    mark = tables.delimiter(text)
    # A block's profile may be a small table too, but one with no column for names.
    if mark and tables.names_its_rows(text, mark):
        return tables.read_text(text, mark)
    _check_length_of_prose(text)
    check_not_on_its_side(_rows_of_a_sheet(text))
    if tables.is_spaced(text):
        return tables.read_spaced(text)
    prose = "\n".join(map(with_usual_marks, text.splitlines()))
    if blocks.recognises(prose):
        return blocks.read(prose, catalogue)
    if mark:
        return tables.read_text(text, mark)
    return lines.read(prose, catalogue)


def _rows_of_a_sheet(text: str) -> Iterator[list[str]]:
    """The word and the figures of each line that could be a row of a sheet on its side."""
    for line in text.splitlines()[:_MOST_ROWS_SEARCHED]:
        if found := _WORD_AND_FIGURES.match(line):
            yield list(found.groups())


def _check_length_of_prose(text: str) -> None:
    if len(text) - text.count(" ") - text.count("\n") > LONGEST_PROSE:
        raise Unreadable("it is far too long to be a roster")
    things = list(filter(None, map(str.strip, _BETWEEN_THINGS.split(text))))
    different = {" ".join(thing.split()) for thing in things}
    too_varied = len(different) > _MOST_DIFFERENT or sum(map(len, different)) > _LONGEST_DIFFERENT
    if too_varied or len(things) > _MOST_THINGS:
        raise Unreadable("it is far too long to be a roster, with too many entries")


def _read_tree(root: object, catalogue: Catalogue) -> Roster:
    if isinstance(root, list):
        root = {"listed": root}
    if isinstance(root, dict):
        if battlescribe.recognises(root):
            return battlescribe.read(root)
        if builder.recognises(root):
            return builder.read(root, catalogue)
        if _json.recognises(root):
            return _json.read(root, catalogue)
    raise Unreadable("it is no kind of Mordheim roster that I know")

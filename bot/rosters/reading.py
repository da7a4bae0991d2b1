"""Telling a roster's format by its content, and refusing what is too big or no roster."""

import codecs
import io
import re
import zipfile
from dataclasses import replace

from bot.rosters import battlescribe, blocks, builder, companion, lines, sheet, tables, toolheim
from bot.rosters.cells import tidy
from bot.rosters.roster import Roster, Unreadable
from bot.rosters.tree import Node, load_json
from rules.hero import Malformed

LARGEST_FILE = 8 * 2**20
LARGEST_UNPACKED = 32 * 2**20
TOO_BIG = "it is over 8 MiB, which no roster needs"
_LARGEST_TEXT = 2 * 2**20
_MOST_TAGS = 50_000  # in a workbook, which is about half a second of reading
_MOST_LINES = 20_000
_MOST_WARNINGS = 12
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What Polish or Cyrillic looks like when it is read as Western European.
_GARBLED = re.compile(r"[À-ÿ]{4}|[A-Za-z][³¹¿£¥¯]|[³¹¿£¥¯][a-z]|\ufffd")


def read_roster(data: bytes) -> Roster:
    """Raises `Malformed`, with the cause and the place, for anything that it cannot be sure of."""
    if len(data) > LARGEST_FILE:
        raise Malformed(TOO_BIG)
    if data.startswith(b"PK\x03\x04"):
        roster = _read_archive(data)
    elif b"%PDF-" in data[:1024]:
        roster = sheet.read(data)
    elif data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Unreadable("this is an old or locked Office file; save it as XLSX or CSV")
    else:
        text, warnings = _decode(data)
        roster = _read_text(text)
        roster = replace(roster, warnings=(*warnings, *roster.warnings))
    return replace(roster, warnings=tuple(map(tidy, roster.warnings[:_MOST_WARNINGS])))


def _decode(data: bytes) -> tuple[str, list[str]]:
    if len(data) > _LARGEST_TEXT:
        raise Unreadable("it is over 2 MiB of text, and so far too long to be a roster")
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8-sig")
    if encoding == "utf-8-sig" and data[:200].count(0) > len(data[:200]) // 4:
        encoding = "utf-16-be" if data[:200:2].count(0) > data[1:200:2].count(0) else "utf-16-le"
    try:
        return data.decode(encoding), []
    except UnicodeDecodeError:
        if encoding != "utf-8-sig" or b"\0" in data:
            raise Unreadable("it is not text, a spreadsheet or a PDF") from None
    encoding, text = "cp1252", data.decode("cp1252", "replace")
    if re.search("[ÃÅÐ][\x80-¿]", data.decode("latin-1")) and re.search("[ÃÅÐ][\xa0-¿]", text):
        raise Malformed("it mixes two text encodings; save it again as UTF-8")
    if _GARBLED.search(text):
        from charset_normalizer import from_bytes

        guess = from_bytes(data, cp_isolation=["cp1250", "cp1251"]).best()
        if guess is None:
            raise Unreadable("I cannot tell its text encoding; save it again as UTF-8")
        encoding, text = guess.encoding, str(guess)
    return text, [f"The file is not UTF-8, and is read as Windows-{encoding[2:]}: check accents"]


def _read_archive(data: bytes) -> Roster:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        members = archive.infolist()
        # zipfile stops at a member's stated size, but only for methods that it can meter.
        metered = all(
            m.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members
        )
        if not metered or sum(member.file_size for member in members) > LARGEST_UNPACKED:
            raise Malformed("the archive unpacks to over 32 MiB, or is packed in an unusual way")
        if any(member.filename.startswith("xl/") for member in members):
            parts = [m for m in members if not m.filename.startswith("xl/media/")]
            if sum(m.file_size for m in parts) > _LARGEST_TEXT or (
                sum(archive.read(m).count(b"<") for m in parts) > _MOST_TAGS
            ):
                raise Malformed("the spreadsheet is far too large; save its roster as CSV")
            return tables.read_workbook(data)
        files = [m for m in members if not m.is_dir() and not m.filename.startswith("__MACOSX")]
        if len(files) != 1:
            raise Unreadable("the archive is neither a .rosz nor an XLSX spreadsheet")
        with archive.open(files[0]) as member:
            inner = member.read(_LARGEST_TEXT + 1)
    except Malformed:
        raise
    except Exception as error:  # zipfile and zlib raise many things on a damaged file
        raise Unreadable("the archive is damaged") from error
    return _read_text(_decode(inner)[0])


def _read_text(text: str) -> Roster:
    if "```" in text:  # copied from a chat, fence and all
        text = re.sub(r"(?m)^```\w*(?=\r?$)", "", text)
    start = text.lstrip("\ufeff \t\r\n")
    if builder.MARKER in text:
        return _read_tree(load_json(text.partition(builder.MARKER)[2]))
    if re.match(r"<[?!]|<(\w+:)?(roster|html)\b", start):
        return _read_tree(battlescribe.load_xml(start))
    if re.match(r"\{\s*[\"}]|\[\s*[\[{\]]", start):
        return _read_tree(load_json(text.lstrip("\ufeff")))
    if max(text.count("\n"), text.count("\r")) > _MOST_LINES or len(text) > LARGEST_FILE // 8:
        raise Unreadable("it is far too long to be a roster")
    text = "\n".join(text.replace("\xa0", " ").splitlines())
    if toolheim.recognises(text):
        return toolheim.read(text)
    mark = tables.delimiter(text)
    if not (mark and tables.names_its_rows(text, mark)) and blocks.recognises(text):
        return blocks.read(text)
    if mark:
        return tables.read_text(text, mark)
    if not any(lines.has_profile(tidy(line[:4000])) for line in text.splitlines()):
        raise Unreadable("it holds no hero profiles, so it is no Mordheim roster that I can read")
    return lines.read(text)


def _read_tree(root: Node | object) -> Roster:
    if isinstance(root, dict):
        if battlescribe.recognises(root):
            return battlescribe.read(root)
        if builder.recognises(root):
            raise builder.refusal(root)
        if companion.recognises(root):
            return companion.read(root)
    raise Unreadable("it is no kind of Mordheim roster that I know")

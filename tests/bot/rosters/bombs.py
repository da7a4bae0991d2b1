"""Small files that cost a reader as much as they can."""

import io
import zlib

import openpyxl

from bot.rosters.tables import TEMPLATE
from tests.bot.rosters.samples import zipped

MIB = 2**20
BLOCK = b"Ulf\n4 4 3 3 3 1 3 1 7\nGear\n"


def workbook(sheets, cells):
    book = openpyxl.Workbook()
    for line in TEMPLATE.splitlines()[5:9:2]:
        book.active.append(line.split(","))
    for n in range(sheets):
        sheet = book.create_sheet(str(n)) if n else book.active
        for row, column in cells:
            sheet.cell(row, column, 1)
    book.save(out := io.BytesIO())
    return out.getvalue()


def pdf(size):
    """Its catalogue is in a packed stream, after a great deal of nothing."""
    packed = zlib.compress(b"1 0 " + b" " * size + b"<</Type/Catalog>>")
    head = b"%%PDF-1.5\n2 0 obj<</Type/ObjStm/N 1/First 4/Filter/FlateDecode/Length %d>>stream\n"
    body = head % len(packed) + packed + b"\nendstream endobj\n"
    rows = bytes([0, 0, 0, 0, 2, 0, 2, 0, 1, 0, 9, 0])
    table = b"3 0 obj<</Type/XRef/Size 3/W[1 2 1]/Root 1 0 R/Length 12>>stream\n" + rows
    return body + table + b"\nendstream endobj\nstartxref\n%d\n%%%%EOF" % len(body)


def keys(pattern, count):
    return "".join(pattern % n for n in range(count)).encode()


def block(lines, times=1):
    ulf = b"Ulf\n4 4 3 3 3 1 3 1 7\n"
    return ulf + lines * times + ulf


def unknown_gear(head, lines, in_each):
    """Fifty warriors, no two of whose entries are the same."""
    return b"".join(
        head + b"".join(keys(f"- odd {n}-{line}-%d, ", in_each) + b"\n" for line in range(lines))
        for n in range(50)
    )


BOMBS = {
    "32 MiB of JSON, zipped": lambda: zipped(b'{"a":[' + b"0," * (16 * MIB - 9) + b"0]}"),
    "8 MiB of JSON": lambda: b'{"a":[' + b"0," * (4 * MIB - 9) + b"0]}",
    "JSON with as many keys as allowed": lambda: b"{" + keys('"k%d":"v",', 119_000) + b'"a":0}',
    "JSON with as many objects as allowed": lambda: (
        b'{"units":[' + b'{"a":1,"b":2},' * 39_000 + b"{}]}"
    ),
    "XML with as many elements as allowed": lambda: (
        b"<roster>" + b'<a b="1" c="2"/>' * 29_000 + b"</roster>"
    ),
    "XML with as many attributes as allowed": lambda: (
        b"<roster " + keys('k%d="v" ', 69_000) + b"/>"
    ),
    "1 MiB of text": lambda: b"Ulf: M4 WS4 BS4 S3 T3 W1 I4 A1 Ld8, Sword, Axe, Club\n" * 19_000,
    "as many blocks as fit": lambda: keys("Ulf %d\nChampion\n4 4 3 3 3 1 3 1 7\n", 660),
    "a block of lines that could be names": lambda: block(keys("Ulf the Bold %d\n", 1990)),
    "a block of lines that could be lists": lambda: block(
        b"Gear\n" + b"".join(keys(f"a{n}x%d, ", 10) + b"\n" for n in range(1990))
    ),
    "many blocks of unknown gear": lambda: unknown_gear(BLOCK, lines=19, in_each=3),
    "blocks with as much unknown gear as fits": lambda: unknown_gear(BLOCK, lines=14, in_each=1),
    "classes with as much unknown gear as fits": lambda: (
        b"Type: Reikland\n" + unknown_gear(b"Ulf (Champion)\n", lines=11, in_each=1)
    ),
    "a block of labels": lambda: block(b"Gear: a Gear: b " * 240 + b"\n", 65),
    "a block of long rows of letters": lambda: block(b"M4 CC4 a1 " * 390 + b"\n", 60),
    "lines of foreign letters": lambda: (b"a1 b2 c3 d4 " * 25 + b"\n") * 990,
    "a table set out with spaces": lambda: (
        b"Name XP M WS BS S T W I A Ld\n" + (b"x " * 490 + b"\n") * 400
    ),
    "an Army Builder warrior with endless gear": lambda: (
        b"Name ## M WS BS S T W I A Ld\nUlf 1 4 4 3 3 3 1 3 1 7\n"
        + keys("Odd thing %d that is long [1]\n", 7000)
    ),
    "JSON with as many warbands as fit": lambda: (
        b"[" + b'{"a":[{"b":{"m":1,"ws":1,"bs":1,"s":1}}]},' * 9000 + b"{}]"
    ),
    "JSON with as many lists as fit": lambda: (
        b"{" + keys('"k%d":[{"a":[{"m":1,"n":2,"o":3}]}],', 9000) + b'"a":0}'
    ),
    "1 MiB of accents in Windows-1252": lambda: "Hélène Muñoz ".encode("cp1252") * 80_000,
    "a far stray cell on 20 sheets": lambda: workbook(20, [(1_000_000, 16_000), (1999, 99)]),
    "a stray cell on every row": lambda: workbook(6, [(row, 99) for row in range(9, 1500)]),
    "as many cells as allowed": lambda: workbook(
        1, [(9 + n // 20, 1 + n % 20) for n in range(11_000)]
    ),
    "a PDF that unpacks to 64 MiB": lambda: pdf(64 * MIB),
    "a PDF that unpacks to just under the limit": lambda: pdf(MIB - 100),
}

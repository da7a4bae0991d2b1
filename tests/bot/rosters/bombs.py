"""Small files that cost a reader as much as they can."""

import io
import zlib

import openpyxl

from bot.rosters.tables import TEMPLATE
from tests.bot.rosters.samples import zipped

MIB = 2**20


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
    "a far stray cell on 20 sheets": lambda: workbook(20, [(1_000_000, 16_000), (1999, 99)]),
    "a stray cell on every row": lambda: workbook(6, [(row, 99) for row in range(9, 1500)]),
    "as many cells as allowed": lambda: workbook(
        1, [(9 + n // 20, 1 + n % 20) for n in range(11_000)]
    ),
    "a PDF that unpacks to 64 MiB": lambda: pdf(64 * MIB),
    "a PDF that unpacks to just under the limit": lambda: pdf(MIB - 100),
}

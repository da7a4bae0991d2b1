"""Opening a zip file, which is a workbook or one packed roster, without unpacking a bomb."""

import io
import zipfile

from bot.rosters._errors import Unreadable
from bot.rosters._limits import LARGEST_TEXT
from rules.hero import Malformed

LARGEST_UNPACKED = 32 * 2**20
_MOST_TAGS = 50_000  # in a workbook, which is about half a second of reading
# zipfile stops at a member's stated size only for these ways of packing.
_SAFE_PACKING = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def unpack(data: bytes) -> bytes | None:
    """The one file inside, or None for a workbook that is small enough to open."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        _check_size(archive)
        if any(name.startswith("xl/") for name in archive.namelist()):
            _check_workbook(archive)
            return None
        return _only_file(archive)
    except Malformed:
        raise
    except Exception as error:  # zipfile and zlib raise many things on a damaged file
        raise Unreadable("the archive is damaged") from error


def _check_size(archive: zipfile.ZipFile) -> None:
    members = archive.infolist()
    safe = all(member.compress_type in _SAFE_PACKING for member in members)
    if not safe or sum(member.file_size for member in members) > LARGEST_UNPACKED:
        raise Malformed("the archive unpacks to over 32 MiB, or is packed in an unusual way")


def _check_workbook(archive: zipfile.ZipFile) -> None:
    parts = [part for part in archive.infolist() if not part.filename.startswith("xl/media/")]
    too_long = sum(part.file_size for part in parts) > LARGEST_TEXT
    if too_long or sum(archive.read(part).count(b"<") for part in parts) > _MOST_TAGS:
        raise Malformed("the spreadsheet is far too large; save its roster as CSV")


def _only_file(archive: zipfile.ZipFile) -> bytes:
    files = [
        member
        for member in archive.infolist()
        if not member.is_dir() and not member.filename.startswith("__MACOSX")
    ]
    if len(files) != 1:
        raise Unreadable("the archive is neither a .rosz nor an XLSX spreadsheet")
    with archive.open(files[0]) as opened:
        return opened.read(LARGEST_TEXT + 1)

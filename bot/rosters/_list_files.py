"""Reads the file of a warband list that a club has written or edited."""

from bot.rosters._encoding import decode
from bot.rosters._errors import Unreadable
from rules.hero import Malformed
from rules.lists import LONGEST_FILE, BadList, WarbandList, read_list

LARGEST_LIST_FILE = 4 * LONGEST_FILE
"""In bytes. No encoding takes more than four for a character."""
TOO_LONG = f"The file is too big. A list may have {LONGEST_FILE:,} characters."


def read_list_file(data: bytes) -> tuple[WarbandList, list[str]]:
    """The list, and a warning if the file's encoding is a guess. Raises `BadList`."""
    if len(data) > LARGEST_LIST_FILE:
        raise BadList(0, TOO_LONG)
    try:
        text, warnings = decode(data)
    except Unreadable:
        raise BadList(0, "The file is not plain text. Save it as text, in UTF-8.") from None
    except Malformed as error:
        raise BadList(0, f"The file cannot be read: {error}.") from None
    return read_list(text), warnings

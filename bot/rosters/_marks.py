"""Punctuation that is typed in place of a hero line's own."""

import re

from bot.rosters._known import is_class

# Chinese and Japanese keyboards give wide forms, which lie in the order of ASCII.
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3001: ord(",")}
_WIDE_COLON = "\uff1a"
_OPENING = r"\[{\uff08\uff3b\u3010"
_CLOSING = r"\]}\uff09\uff3d\u3011"
_IN_OTHER_BRACKETS = re.compile(
    rf'(?P<name>[^"(:{_OPENING}]+)[{_OPENING}](?P<unit>[^{_CLOSING}]+)[{_CLOSING}](?![^:]*\()'
)
_COUNT = re.compile(r"^\d+ ?[x\u00d7]? | [x\u00d7] ?\d+$")


def with_usual_marks(line: str) -> str:
    """The line with narrow punctuation if its colon is wide, and a class in round brackets.

    Any other line keeps its marks, since they may be part of a name.
    """
    if _WIDE_COLON in line and ":" not in line:
        line = line.translate(_NARROW)
    found = _IN_OTHER_BRACKETS.match(line)
    if found and is_class(_COUNT.sub("", unit := found["unit"].translate(_NARROW))):
        return f"{found['name'].rstrip()} ({unit}){line[found.end() :]}"
    return line

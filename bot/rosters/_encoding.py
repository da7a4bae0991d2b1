"""Turning a file's bytes into text."""

import contextlib
import re

from bot.rosters._errors import Unreadable
from rules.hero import Malformed

_ENCODINGS = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp1250", "cp1251")
_WESTERN = "Windows-1252"
# One name is little to judge by, and Muñoz could as well be Muńoz. Most such files are Western.
_WESTERN_ODDS = 3
_ACCENTED_WORD = re.compile(rb"[A-Za-z]{0,30}[\x80-\xff][A-Za-z\x80-\xff]*")
# An accented letter, or two Cyrillic ones, in UTF-8.
_SOME_UTF_8 = re.compile(rb"[\xc3\xc5][\xa0-\xbf]|(?:\xd0[\x90-\xbf]){2}")


def decode(data: bytes) -> tuple[str, list[str]]:
    """The text, and a warning if its encoding is a guess."""
    wide = b"\0" in data
    if not wide:
        with contextlib.suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig"), []
        if _SOME_UTF_8.search(data):
            raise Malformed("it mixes two text encodings; save it again as UTF-8")
    # The English words and the figures of a roster would outvote its few accented names.
    encoding = _guess(data if wide else b" ".join(_ACCENTED_WORD.findall(data)))
    if encoding is None or (wide and encoding.startswith("Windows")):
        raise Unreadable("it is not text, a spreadsheet or a PDF")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise Unreadable("I cannot tell its text encoding; save it again as UTF-8") from None
    if wide:
        return text, []
    return text, [f"The file is not UTF-8, and is read as {encoding}: check accents"]


def _guess(sample: bytes) -> str | None:
    import chardet  # its models take 26 MB, and most hosts see nothing but UTF-8

    def likelihood(guess: chardet.DetectionDict) -> float:
        if guess["encoding"] == _WESTERN:
            return guess["confidence"] * _WESTERN_ODDS
        return guess["confidence"]

    guesses = chardet.detect_all(sample, ignore_threshold=True, include_encodings=_ENCODINGS)
    return max(guesses, key=likelihood)["encoding"]

"""Single values as people type them and spreadsheets save them."""

import re
import unicodedata
from decimal import Decimal

from rules.hero import Malformed

_STRAIGHT_QUOTES = str.maketrans("\u2018\u2019\u201a\u201c\u201d\u201e", "'''\"\"\"")
_JOINERS = "\u200c\u200d"  # parts of emoji and of some scripts' spelling
_INVISIBLE = ("Cc", "Cf", "Cs")  # Unicode's control, format and surrogate characters

_UNIT = re.compile(r"(?i)\s*(gc|gold crowns|crowns|gold|xp|exp|pts)\.?$")
_IN_THOUSANDS = re.compile(r"\+?\d{1,3}([, ']\d{3})+")  # 1,200 or 1 200
_SCIENTIFIC = re.compile(r"\d(\.\d{1,9})?[eE]\+?0?\d")  # 2.3E+01
_WHOLE = re.compile(r"\+?(?P<digits>\d{1,12})([.,]00?)?")  # 23, +23, 23.0 or 23,00

_BLANKS = ("", "-", "\u2013", "\u2014", "?")
_YES = ("yes", "y", "true", "x", "1", "✓", "✔", "ja", "wahr", "tak", "oui", "vrai")
_NO = ("no", "n", "false", "0", "nein", "falsch", "nie", "non", "faux")


def tidy(text: str) -> str:
    """One line of plain text, without control characters or marks that turn the line around."""
    line = " ".join(text.translate(_STRAIGHT_QUOTES).split())
    if not line.isascii() or not line.isprintable():
        line = "".join(filter(_is_kept, line))
    line = " ".join(unicodedata.normalize("NFC", line).split())
    return line.strip(f"{_JOINERS} ")


def _is_kept(character: str) -> bool:
    return character in _JOINERS or unicodedata.category(character) not in _INVISIBLE


def whole_number(value: object, what: str, most: int) -> int:
    """The value as a number from 0 to `most`. Otherwise raises `Malformed`, naming it `what`."""
    text = _UNIT.sub("", tidy(str(value)))
    if _IN_THOUSANDS.fullmatch(text):
        text = re.sub(r"[, ']", "", text)
    if _SCIENTIFIC.fullmatch(text):
        text = f"{Decimal(text).normalize():f}"
    found = _WHOLE.fullmatch(text)
    if not found or int(found["digits"]) > most:
        raise Malformed(f"{what} is “{text[:30]}”, and must be a whole number from 0 to {most:,}")
    return int(found["digits"])


def blank(value: object) -> bool:
    """Whether it is missing, empty, a dash or a question mark."""
    return value is None or tidy(str(value)) in _BLANKS


def yes(value: object, what: str) -> bool:
    """Whether a box is ticked. Its own name, `what`, counts as a tick, and a blank as none."""
    if blank(value):
        return False
    word = tidy(str(value)).casefold().removesuffix(".0")
    if word in _YES or word == what:
        return True
    if word in _NO:
        return False
    raise Malformed(f"{what} is “{word[:30]}”, and must be yes or no")

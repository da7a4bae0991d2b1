"""Single values as people type them and spreadsheets save them."""

import re
import unicodedata
from decimal import Decimal

from rules.hero import Malformed

_STRAIGHT = str.maketrans("\u2018\u2019\u201a\u201c\u201d\u201e", "'''\"\"\"")


_JOINERS = "\u200c\u200d"  # parts of emoji and of some scripts' spelling


def tidy(text: str) -> str:
    """One line of plain text, without control characters or marks that turn the line around."""
    spaced = " ".join(text.translate(_STRAIGHT).split())
    if not spaced.isascii() or not spaced.isprintable():
        hidden = ("Cc", "Cf", "Cs")
        spaced = "".join(
            c for c in spaced if c in _JOINERS or unicodedata.category(c) not in hidden
        )
    return " ".join(unicodedata.normalize("NFC", spaced).split()).strip(f"{_JOINERS} ")


def whole_number(value: object, what: str, most: int) -> int:
    text = re.sub(r"(?i)\s*(gc|gold crowns|crowns|gold|xp|exp|pts)\.?$", "", tidy(str(value)))
    if re.fullmatch(r"\+?\d{1,3}([, ']\d{3})+", text):
        text = re.sub(r"[, ']", "", text)
    if re.fullmatch(r"\d(\.\d{1,9})?[eE]\+?0?\d", text):  # a spreadsheet's scientific format
        text = f"{Decimal(text).normalize():f}"
    found = re.fullmatch(r"\+?(\d{1,12})([.,]00?)?", text)
    if not found or int(found[1]) > most:
        raise Malformed(f"{what} is “{text[:30]}”, and must be a whole number from 0 to {most:,}")
    return int(found[1])


def blank(value: object) -> bool:
    return value is None or tidy(str(value)) in ("", "-", "\u2013", "\u2014", "?")


def yes(value: object, what: str) -> bool:
    word = "" if blank(value) else tidy(str(value)).casefold().removesuffix(".0")
    if word in ("yes", "y", "true", "x", "1", "✓", "✔", "ja", "wahr", "tak", "oui", "vrai", what):
        return True
    if word in ("", "no", "n", "false", "0", "nein", "falsch", "nie", "non", "faux"):
        return False
    raise Malformed(f"{what} is “{word[:30]}”, and must be yes or no")

"""Single values as people type them and spreadsheets save them."""

import re
import unicodedata
from decimal import Decimal

from rules.hero import Malformed

_STRAIGHT_QUOTES = str.maketrans("\u2018\u2019\u201a\u201c\u201d\u201e", "'''\"\"\"")
_JOINERS = "\u200c\u200d"  # parts of emoji and of some scripts' spelling
_INVISIBLE = ("Cc", "Cf", "Cs")  # Unicode's control, format and surrogate characters

# A terminal's codes: a colour or a movement, a link, a choice of character set.
# A workbook spells the escape character _x001B_.
_TERMINAL_CODE = re.compile(
    r"(?:\x1b|_x001[bB]_)(?:\[[0-9;:?]*[A-Za-z]|\][^\x07\x1b]{0,500}(?:\x07|\x1b\\)|[()][A-Z0-9])"
)

CROWNS = r"(?:gcs?|gold crowns?|crowns?|gold|co|gk|couronnes(?: d'or)?|coronas|(?:gold)?kronen)"
"""The pattern of a word for gold crowns, as it follows a number."""
_UNIT = re.compile(rf"(?i)\s*({CROWNS}|xp|exp|px|pts)\.?$")
# A spreadsheet's currency format puts its own sign on a sum.
_CURRENCY = re.compile(r"(?i)^(?:[$£€]|gc) ?|(?<=\d) ?(?:[$£€g]|zł)$")
_IN_THOUSANDS = re.compile(r"\+?\d{1,3}([, ']\d{3})+")  # 1,200 or 1 200
_SCIENTIFIC = re.compile(r"\d(\.\d{1,9})?[eE]\+?0?\d")  # 2.3E+01
_WHOLE = re.compile(r"\+?(?P<digits>\d{1,12})([.,]00?)?")  # 23, +23, 23.0 or 23,00

_BLANKS = ("", "-", "\u2013", "\u2014", "?")
_YES = ("yes", "y", "true", "x", "1", "✓", "✔", "ja", "wahr", "tak", "oui", "vrai", "sí")
_NO = ("no", "n", "false", "0", "nein", "falsch", "nie", "non", "faux")


def tidy(text: str) -> str:
    """One line of plain text, without control characters or marks that turn the line around."""
    line = " ".join(without_colours(text).translate(_STRAIGHT_QUOTES).split())
    if not line.isascii() or not line.isprintable():
        line = "".join(filter(_is_kept, line))
    line = " ".join(unicodedata.normalize("NFC", line).split())
    return line.strip(f"{_JOINERS} ")


def without_colours(text: str) -> str:
    """The text without the codes that come along when it is copied from a terminal."""
    return _TERMINAL_CODE.sub("", text)


def as_words(text: str) -> str:
    """`CULT_OF_THE_POSSESSED` as `Cult of the Possessed`. Text in mixed case stays as it is."""
    if not text.isupper():
        return text
    first, *rest = text.replace("_", " ").lower().split()
    later = (word if word in ("of", "the", "and") else word.capitalize() for word in rest)
    return " ".join([first.capitalize(), *later])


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


def sum_of_gold(value: object, what: str, most: int) -> int:
    """As `whole_number`, for a sum that may carry a currency's sign, such as `$80`."""
    return whole_number(_CURRENCY.sub("", tidy(str(value))), what, most)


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

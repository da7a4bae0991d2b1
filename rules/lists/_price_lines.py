"""Takes apart the lines of a club's prices, however a forum, a spreadsheet or Discord set them."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple

from rules.names import stem

_BANS = ("banned", "ban", "banneditem", "forbidden", "notallowed")
_GOLD = ("startinggold", "startgold", "gold", "startinggc", "startingtreasury", "startingfund")
_HEADINGS = ("price", "clubprice", "houseprice", "pricelist", "pricechange", "houserule")
_COLUMNS = ("item", "name")

_NUMBER = r"(?:[0-9]{1,3}(?:[,.][0-9]{3})+|[0-9]{1,9})"
_CROWNS = r"(?: ?(?:gold crowns?|gcs?|gold|crowns?)\b)?(?: each\b)?"
_PRICE = re.compile(
    rf"(?:({_NUMBER}){_CROWNS}|free)(?: ?\((?:was|instead of) [^()]*\))?[.,;]?", re.I
)

_BULLET = re.compile(r"^(?:[-+>\u2022]\s*|[0-9]{1,3}[.)]\s+)")
_DECORATION = re.compile(r"[*_`\"\u201c\u201d\u200b\ufeff]")
_DASH = re.compile("[\u2013\u2014\u2212]")
_RULE = re.compile(r"[-=:|\s]*")
_WITH_A_COLON = re.compile(r"([^:=\t|]+?) ?(?:[-=]>|[:=\t|\u2192])[\s|]*(.*)")
_WITHOUT_A_COLON = re.compile(
    r"(\D*?[^\d\s,;-])(?: - |[,;] ?| (?:costs?|is|are) | )(\d.*|free\.?|banned\.?)", re.I
)
_A_BAN_WITHOUT_A_COLON = re.compile(r"(banned|ban)(?: -)? (.+)", re.I)
_AFTER_A_PRICE = re.compile(rf"(?:\b|(?<=:))(?>(?:{_NUMBER}|free\b){_CROWNS})[.,;]? ", re.I)
_LONGEST_LINE = 200
"""Of one price, or of one name in a list of bans."""
_MOST_WORDS_IN_A_NAME = 8


class Statement(NamedTuple):
    """`Sword: 8` has the subject Sword and the value 8. A heading has no value."""

    subject: str
    value: str


def means_a_ban(text: str) -> bool:
    return stem(text) in _BANS


def means_starting_gold(text: str) -> bool:
    return stem(text) in _GOLD


def is_a_heading(statement: Statement) -> bool:
    """Such as `Prices:`, or the first row of a table."""
    if statement.value:
        return stem(statement.subject) in _COLUMNS and crowns_in(statement.value) is None
    return stem(statement.subject) in _HEADINGS


def crowns_in(value: str) -> int | None:
    """None unless it is one whole sum, such as `10`, `1,000 gc` or `free`."""
    price = _PRICE.fullmatch(value)
    if price is None:
        return None
    return int(re.sub(r"\D", "", price[1] or "0"))


def lines_of(text: str) -> Iterator[tuple[int, str]]:
    """Each line that says something, with its number. `//` ends a line too."""
    lines = (part for line in text.splitlines() for part in line.split("//"))
    for number, written in enumerate(lines, 1):
        line = _DECORATION.sub("", unicodedata.normalize("NFKC", written))
        line = re.sub(" +", " ", _DASH.sub(" - ", line)).strip(" \t|")
        if _RULE.fullmatch(line):
            continue
        if means_a_ban(line):  # a heading, which may be marked with # as a comment is
            yield number, "Banned"
        elif not line.startswith("#"):
            yield number, _BULLET.sub("", line)


def statement_of(line: str) -> Statement:
    """A line that cannot be taken apart is all subject."""
    parts = _WITH_A_COLON.fullmatch(line) or _A_BAN_WITHOUT_A_COLON.fullmatch(line)
    if parts is None and len(line) <= _LONGEST_LINE:
        parts = _WITHOUT_A_COLON.fullmatch(line)
    if parts is None:
        return Statement(line, "")
    return Statement(parts[1].strip(), parts[2].strip())


def run_together(line: str, is_a_name: Callable[[str], bool]) -> Iterator[str]:
    """The lines that this one was made of. Discord joins those pasted into a command's option."""
    while line:
        start = line[:_LONGEST_LINE]
        if means_a_ban(statement_of(start).subject):
            end = _end_of_bans(line, is_a_name)
        else:
            end = _end_of_a_price(line, is_a_name)
        yield line[:end].strip(" ,;")
        line = _BULLET.sub("", line[end:].lstrip(" ,;"))


def _end_of_a_price(line: str, is_a_name: Callable[[str], bool]) -> int:
    subject, value = statement_of(line[:_LONGEST_LINE])
    if ":" in value and is_a_heading(Statement(subject, "")):
        return line.index(":") + 1
    price = _AFTER_A_PRICE.search(line)
    if price and not is_a_name(line[: price.start()]):  # the figure may be part of the name
        price = _AFTER_A_PRICE.search(line, len(subject))
    if price is None:
        return len(line)
    following = statement_of(_BULLET.sub("", line[price.end() :][:_LONGEST_LINE]))
    starts_with_a_word = following.subject[:1].isalpha()
    if starts_with_a_word and (following.value or is_a_name(following.subject)):
        return price.end()
    return len(line)


def _end_of_bans(line: str, is_a_name: Callable[[str], bool]) -> int:
    """Before the name that the next colon belongs to."""
    first, _, rest = line.partition(":")
    between, next_colon, _ = rest.partition(":")
    if not next_colon:
        return len(line)
    spaces = [space.start() for space in re.finditer(" ", between.rstrip())]
    for space in spaces[-_MOST_WORDS_IN_A_NAME:]:
        banned = re.split("[,;]", between[:space].strip(" ,;.-"))[-1]
        if is_a_name(banned) and is_a_name(between[space:]):
            return len(first) + 1 + space
    return len(line)

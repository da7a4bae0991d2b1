"""Lists of skills and gear, as people write them. One thing in such a list is an entry."""

import re
from collections.abc import Iterator

from bot.rosters._words import WARRIOR_WORDS
from bot.rosters.cells import CROWNS, tidy
from rules.hero import Malformed
from rules.items import Kind, identify
from rules.names import key

MOST_ITEMS = 60
LONGEST_ITEM = 150
LONGEST_LIST = 1500
MOST_STASHED = 200

_NUMBER = r"([-+]?[\d.]*\d)"
_XP_WORD = (
    r"(?:points d'|puntos de )?"
    r"(?:xp|exp|exp[eé]rience|experiencia|erfahrung(?:spunkte)?|px|ep)(?:\.? (?:points|pts))?"
)
_TIMES = r"(?: ?[x\u00d7](?= ?\d| exp| xp))?"
_NUMBER_THEN_XP = rf"{_NUMBER}{_TIMES} ?{_XP_WORD}\b"  # 20 XP, 20x Experience
_XP_THEN_NUMBER = rf"{_XP_WORD}\.?{_TIMES} ?[:=]? ?{_NUMBER}"  # Exp. 20, XP: 20
XP = re.compile(rf"(?<![\w.])(?:{_NUMBER_THEN_XP}|{_XP_THEN_NUMBER})", re.I)
BRACKETED_XP = re.compile(rf"[(\[]({XP.pattern})[)\]]", re.I)
_XP_THEN_BRACKET = re.compile(rf"(?i){_XP_WORD}\.? ?[(\[][x\u00d7]?(\d+)[)\]]")  # Experience (9)
_COST_WORD = r"(?:cost[eo]?|co[uû]t|kosten) ?[:=]? ?"
_CURRENCY = r"[$£€]"
_COST = re.compile(
    rf"(?:{_COST_WORD})?{_NUMBER} ?(?:{CROWNS}|{_CURRENCY}|pts)"  # 80 gc, Cost: 80 gc
    rf"|(?:{_COST_WORD}{_CURRENCY}?|{_CURRENCY}) ?{_NUMBER}",  # Cost: 80, $80
    re.I,
)
_SUM = rf"(?:je )?(?P<sum>\d+ ?(?:{CROWNS}|{_CURRENCY}|pts)|{_CURRENCY} ?\d+)(?P<each> each)?"
PRICE_BESIDE_A_NAME = re.compile(rf"(?i)(?<=[ ,(\[]){_SUM}(?=[)\]]|$)")
"""As in `Odo (80 gc)` and `Odo (Captain) - 80 gc`."""
# The words around a figure in `Group XP: 2` and `35 gc each`.
_QUALIFIED = re.compile(r"(?i)(?:(?:group|total|current) )?(.+?)(?: each| per (?:model|man))?")
# 2x Axe, Axe x2, Axe (x2)
_COPIES = re.compile(r"(\d{1,2}) ?[x\u00d7] (.+)|(.+?) \(?[x\u00d7] ?(\d{1,2})\)?", re.I)
_LABEL = re.compile(r"(?P<word>[^:]{1,24}): ?")
_LIST_WORDS = f"{WARRIOR_WORDS['skills']} {WARRIOR_WORDS['gear']}".split()
# The price chart has one row for these, and some builders give that row as the weapon's name.
_ANY_BLUDGEON = re.compile(
    r"(?i)\b(club|mace|hammer)(?:, (?:club|mace|hammer|staff)){1,2},? or \w+"
)
# A bracket, or what parts two entries. A dash or a dot does so only where it stands alone.
_BRACKET_OR_SEPARATOR = re.compile(r"[(),;|]|(?<=[ ,;|])[-\u2013\u2014·•](?=[ ,;|])")
_AND = re.compile(r" ?[/&+·•] ?| and ", re.I)
_ONLY_DASHES = re.compile(r"[\s\u2013\u2014-]*")
_NOTHING = ("none", "n/a", "nothing", "no equipment", "no gear")
_EDGES = ' ."•/'


def fact(text: str) -> tuple[str, str] | None:
    """What an entry says of the warrior himself, or None if it is a skill or gear.

    It is `xp` or `cost` with the figure as written, or `leader` or `hiredsword` with "1".
    """
    for what, pattern in (("xp", XP), ("cost", _COST)):
        if found := pattern.fullmatch(text):
            return what, found[1] or found[2]
    rank = key(text.partition("(")[0])
    if rank in ("leader", "hiredsword"):
        return rank, "1"
    return None


def split_items(text: str) -> list[str]:
    """The entries in a list, one for each copy. Splitting the result again changes nothing."""
    if len(text) > 20 * LONGEST_LIST:
        raise Malformed("the list of skills and gear is far too long")
    items: list[str] = []
    for line in map(tidy, text.splitlines()):
        if not _brackets_match(line):
            line = tidy(re.sub(r"[()]", " ", line))
        for part in _parts(line):
            items += _entries(part)
            # Some entries are facts, such as `20 XP`, so the cut is well past what a warrior holds.
            if len(items) > MOST_STASHED:
                return items  # too many already, and the caller will say so
    return items


def split_stash(text: str) -> list[str]:
    """As `split_items`, for a list that may be longer than any one warrior's."""
    items = []
    for line in text[:20_000].splitlines():
        for part in _parts(tidy(line)):
            items += split_items(part)
    return items[: MOST_STASHED + 1]


def _brackets_match(text: str) -> bool:
    depth = 0
    for bracket in re.findall(r"[()]", text):
        depth += 1 if bracket == "(" else -1
        if depth < 0:
            return False
    return depth == 0


def _parts(line: str) -> Iterator[str]:
    """The line, cut at each separator that stands outside brackets."""
    line = _ANY_BLUDGEON.sub(r"\1", line)
    padded = f" {line} "  # so that a dash at either end stands alone
    start = 1
    depth = 0
    for mark in _BRACKET_OR_SEPARATOR.finditer(padded):
        if mark[0] == "(":
            depth += 1
        elif mark[0] == ")":
            depth -= 1
        elif depth == 0:
            yield padded[start : mark.start()]
            start = mark.end()
    yield padded[start:-1]


def _known(text: str) -> bool:
    return identify(text).kind is not Kind.UNKNOWN


def _entries(part: str) -> list[str]:
    """What one part of a list holds: nothing, one entry, or several."""
    item = tidy(part).strip(_EDGES)
    if len(item) > LONGEST_ITEM:  # a rule's whole text: keep its name
        return split_items(re.split(r"[:(]", item)[0][:LONGEST_ITEM])
    if _ONLY_DASHES.fullmatch(item) or item.casefold() in _NOTHING:
        return []
    if figure := _figure(item):
        return [figure]
    label = _LABEL.match(item)
    if label and key(label["word"]) in _LIST_WORDS:
        return split_items(item[label.end() :])
    if xp := BRACKETED_XP.search(item):
        return [xp[1], *split_items(item.replace(xp[0], " "))]
    if copies := _COPIES.fullmatch(item):
        one = split_items(copies[2] or copies[3])
        count = int(copies[1] or copies[4])
        return (one * count)[: MOST_STASHED + 1]
    if item != part.strip():
        return split_items(item)
    if _known(item) or fact(item):
        return [item]
    return _known_pieces(item)


def _figure(item: str) -> str | None:
    """Experience, or one model's cost, reworded so that `fact` reads it."""
    if xp := _XP_THEN_BRACKET.fullmatch(item):
        return f"{xp[1]} XP"
    if XP.fullmatch(item):
        return item
    qualified = _QUALIFIED.fullmatch(item)
    bare = qualified[1] if qualified else item
    if XP.fullmatch(bare):
        return bare
    # `35 gc each` is one model's cost, but `Total 105 gc` may be a whole group's.
    if _COST.fullmatch(bare) and bare != item and item.startswith(bare):
        return bare
    return None


def _known_pieces(item: str) -> list[str]:
    """Take apart `2 Swords`, `Helmet 10gc` and `Sword & Shield`, if the pieces are known."""
    counted = re.fullmatch(r"(\d) (.+)", item)
    if counted and _known(counted[2]):
        return split_items(counted[2]) * int(counted[1])
    priced = re.fullmatch(r"(.+?) \d+ ?gc", item, re.I)
    if priced and _known(priced[1]):
        return split_items(priced[1])
    if " / " in item and "(" not in item and any(map(_known, item.split(" / "))):
        return split_items(item.replace(" / ", ", "))
    pieces = _AND.split(item)
    if "(" not in item and all(map(_known, pieces)):
        return [entry for piece in pieces for entry in split_items(piece)]
    return [item]

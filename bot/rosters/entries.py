"""Lists of skills and gear, as people write them."""

import re
from collections.abc import Iterator

from bot.rosters.cells import tidy
from rules.hero import Malformed
from rules.items import Kind, identify
from rules.names import key

MOST_ITEMS = 60
LONGEST_ITEM = 150
LONGEST_LIST = 1500
MOST_STASHED = 200

_NUMBER, _XP_WORD = r"([-+]?[\d.]*\d)", r"(?:xp|exp|experience)(?:\.? (?:points|pts))?"
_TIMES = r"(?: ?[x\u00d7](?= ?\d| exp| xp))?"
XP = re.compile(
    rf"(?<![\w.])(?:{_NUMBER}{_TIMES} ?{_XP_WORD}\b|{_XP_WORD}\.?{_TIMES} ?[:=]? ?{_NUMBER})", re.I
)
BRACKETED_XP = re.compile(rf"[(\[]({XP.pattern})[)\]]", re.I)
_COST = re.compile(rf"(?:cost ?[:=]? ?)?{_NUMBER} ?gc|cost ?[:=]? ?{_NUMBER}", re.I)
_QUALIFIED = re.compile(r"(?i)(?:(?:group|total|current) )?(.+?)(?: each| per (?:model|man))?")
_COPIES = re.compile(r"(\d{1,2}) ?[x\u00d7] (.+)|(.+?) \(?[x\u00d7] ?(\d{1,2})\)?", re.I)
_LABEL = re.compile(
    r"(?:skills?|equipment|gear|weapons?|armou?r|items|(?:special )?rules|injuries|mutations) ?: ?",
    re.I,
)
_SEPARATOR = re.compile(r"[(),;|]|(?<=[ ,;|])[-\u2013\u2014](?=[ ,;|])")
_AND = re.compile(r" ?[/&+] ?| and ", re.I)
_EDGES = ' ."•/'


def fact(text: str) -> tuple[str, str] | None:
    """What an entry says of the hero himself, if it is no skill or gear."""
    for what, pattern in (("xp", XP), ("cost", _COST)):
        if found := pattern.fullmatch(text):
            return what, found[1] or found[2]
    rank = key(re.sub(r"\(.*", "", text))
    return (rank, "1") if rank in ("leader", "hiredsword") else None


def split_items(text: str) -> list[str]:
    """One entry for each copy. Splitting the result again changes nothing."""
    if len(text) > 20 * LONGEST_LIST:
        raise Malformed("the list of skills and gear is far too long")
    items: list[str] = []
    for line in map(tidy, text.splitlines()):
        for part in _parts(line if _balanced(line) else tidy(re.sub(r"[()]", " ", line))):
            items += _entries(part)
            if len(items) > MOST_ITEMS:
                return items  # too many already, and the caller will say so
    return items


def split_stash(text: str) -> list[str]:
    """As `split_items`, for a list that may be longer than any one warrior's."""
    parts = (part for line in text[:20_000].splitlines() for part in _parts(tidy(line)))
    return [item for part in parts for item in split_items(part)][: MOST_STASHED + 1]


def _balanced(text: str) -> bool:
    depth = 0
    for bracket in re.findall(r"[()]", text):
        depth += 1 if bracket == "(" else -1
        if depth < 0:
            return False
    return depth == 0


def _parts(line: str) -> Iterator[str]:
    start = depth = 0
    for mark in _SEPARATOR.finditer(f" {line} "):
        depth += (mark[0] == "(") - (mark[0] == ")")
        if depth == 0 and mark[0] != ")":
            yield line[start : mark.start() - 1]
            start = mark.start()
    yield line[start:]


def _known(text: str) -> bool:
    return identify(text).kind is not Kind.UNKNOWN


def _entries(part: str) -> list[str]:
    item = tidy(part).strip(_EDGES)
    if len(item) > LONGEST_ITEM:  # a rule's whole text: keep its name
        return split_items(re.split(r"[:(]", item)[0][:LONGEST_ITEM])
    if not re.search(r"[^\s\u2013\u2014-]", item) or item.casefold() in ("none", "n/a"):
        return []
    if xp := re.fullmatch(rf"(?i){_XP_WORD}\.? ?[(\[][x\u00d7]?(\d+)[)\]]", item):
        return [f"{xp[1]} XP"]
    if XP.fullmatch(item):
        return [item]
    bare = found[1] if (found := _QUALIFIED.fullmatch(item)) else item
    # A total cost may be a whole group's, so it is not taken for one model's.
    if XP.fullmatch(bare) or (_COST.fullmatch(bare) and bare != item and item.startswith(bare)):
        return [bare]
    if label := _LABEL.match(item):
        return split_items(item[label.end() :])
    if xp := BRACKETED_XP.search(item):
        return [xp[1], *split_items(item.replace(xp[0], " "))]
    if copies := _COPIES.fullmatch(item):
        return (split_items(copies[2] or copies[3]) * int(copies[1] or copies[4]))[: MOST_ITEMS + 1]
    if item != part.strip():
        return split_items(item)
    return [item] if _known(item) or fact(item) else _guess(item)


def _guess(item: str) -> list[str]:
    """`2 Swords`, `Helmet 10gc` and `Sword & Shield`, but only where the pieces are known."""
    if (counted := re.fullmatch(r"(\d) (.+)", item)) and _known(counted[2]):
        return split_items(counted[2]) * int(counted[1])
    if (priced := re.fullmatch(r"(.+?) \d+ ?gc", item, re.I)) and _known(priced[1]):
        return split_items(priced[1])
    pieces = _AND.split(item)
    if "(" not in item and all(map(_known, pieces)):
        return [entry for piece in pieces for entry in split_items(piece)]
    return [item]

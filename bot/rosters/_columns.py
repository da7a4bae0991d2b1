"""What the columns of a table mean, by the words in its header row."""

import re
from collections.abc import Sequence

from bot.rosters._workbook import MOST_COLUMNS
from bot.rosters.cells import tidy
from rules.hero import STATS, Malformed
from rules.names import key

_SYNONYMS = {
    "name": "name unitname groupname hero heroes heroname warrior warriorname model character",
    "unit": "type class unit unittype herotype warriortype profile",
    "M": "m move movement mv",
    "WS": "ws weaponskill",
    "BS": "bs ballisticskill",
    "S": "s str strength",
    "T": "t tough toughness",
    "W": "w wound wounds",
    "I": "i ini init initiative",
    "A": "a att atk attack attacks",
    "Ld": "ld lead leadership",
    "xp": "xp exp experience totalxp totalexperience experiencepoints groupxp",
    "leader": "leader isleader captain",
    "hired": "hiredsword hired",
    "rank": "rank role category kind",
    "count": "## qty quantity count models groupsize",
    "cost": "cost totalcost price value points pts",
    "skills": "skills skill specialrules rules abilities skillsandspells spells injuries mutations"
    " traits skillsandabilities",
    "gear": "equipment gear wargear weapons weapon armour items",
    "lists": "skilllists",
    "warband name": "warband warbandname",
    "warband type": "warbandtype faction",
    "warband gold": "gold treasury goldcrowns",
}
_COLUMNS = {word: column for column, words in _SYNONYMS.items() for word in words.split()}
LIST_COLUMNS = ("skills", "gear")
"""A table may have several of each of these."""
_FEWEST_STATS = 5


def column_named(cell: str) -> str | None:
    """What a header's cell means, whatever remark follows it in brackets."""
    return _COLUMNS.get(key(re.sub(r"[(\[].*", "", cell[:60])))


def is_header(row: Sequence[str]) -> bool:
    """Whether the row names most of the characteristics."""
    columns = {column_named(cell) for cell in row[:MOST_COLUMNS]}
    return len(columns.intersection(STATS)) >= _FEWEST_STATS


def read_header(row: list[str], where: str, warnings: list[str]) -> list[str | None]:
    """The meaning of each column, or None for one that is not read and is warned of."""
    titles = [tidy(cell) for cell in row]
    header = [column_named(cell) for cell in row]
    for needed in ("Name", *STATS):
        if column_named(needed) not in header:
            raise Malformed(f"{where}: the header has no {needed} column")
    for column in header:
        if column and column not in LIST_COLUMNS and header.count(column) > 1:
            twins = [title for title, meant in zip(titles, header, strict=True) if meant == column]
            both = " and ".join(twins[:2])
            raise Malformed(f"{where}: the columns {both} mean the same; keep one")
    unread = [
        title[:20] for title, meant in zip(titles, header, strict=True) if title and not meant
    ]
    if unread:
        warnings.append(f"Columns not read: {', '.join(unread[:10])}")
    while header and not titles[len(header) - 1]:
        header.pop()
    return header

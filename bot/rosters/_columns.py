"""What the columns of a table mean, by the words in its header row."""

import re
from collections.abc import Iterable, Sequence

from bot.rosters._words import (
    FEWEST_STATS,
    LIKE_XP,
    WARBAND_WORDS,
    WARRIOR_WORDS,
    by_word,
    stats_named,
)
from bot.rosters._workbook import MOST_COLUMNS
from bot.rosters.cells import tidy
from rules.hero import STATS, Malformed
from rules.names import key

_COLUMNS = {
    **by_word(WARRIOR_WORDS),
    **by_word(
        {
            "name": "hero heroes warrior model character",
            "unit": "profile profil perfil",
            "leader": "leader isleader captain chef lider anfuhrer",
            "hired": "hiredsword hired",
            "rank": "rank role category kind",
            "count": "##",
            "cost": "value points pts",
            "warband name": WARBAND_WORDS["name"],
            "warband type": WARBAND_WORDS["type"],
            "warband gold": "gold treasury goldcrowns",
        }
    ),
}
_NUMBER_WORDS = ("number", "numero", "no", "nr", "#")
del _COLUMNS["number"], _COLUMNS["numero"]
LIST_COLUMNS = ("skills", "gear")
"""A table may have several of each of these."""
_REMARK = re.compile(r"[(\[].*")


def columns_named(row: Sequence[str]) -> list[str | None]:
    """What each of a header's cells means, whatever remark follows it in brackets."""
    words = [key(_REMARK.sub("", cell[:60])) for cell in row[:MOST_COLUMNS]]
    if "nom" in words:  # Nombre is a name in Spanish, but a number in French
        words = ["count" if word == "nombre" else word for word in words]
    words = [re.sub(r"(?<=[a-z]{4})\d$", "", word) for word in words]  # Weapon 1
    named = [
        stat or _COLUMNS.get(word) for stat, word in zip(stats_named(words), words, strict=True)
    ]
    # Such a column numbers the rows if it comes before the names, and the models if after.
    if "name" in named and "count" not in named:
        for index in range(named.index("name"), len(words)):
            if words[index] in _NUMBER_WORDS:
                named[index] = "count"
    return named + [None] * (len(row) - len(named))


def is_header(row: Sequence[str]) -> bool:
    """Whether the row names most of the characteristics."""
    if len(row) < FEWEST_STATS:
        return False
    return len(set(columns_named(row)).intersection(STATS)) >= FEWEST_STATS


def check_not_on_its_side(rows: Iterable[Sequence[str]]) -> None:
    """Refuse a table whose header runs down its first column."""
    if is_header([row[0] for row in rows if len(row) > 1]):
        raise Malformed(
            "it has a column for each warrior, and I need a row for each. In your spreadsheet,"
            " copy the table and use Paste special, Transpose"
        )


def read_header(row: list[str], where: str, warnings: list[str]) -> list[str | None]:
    """The meaning of each column, or None for one that is not read and is warned of."""
    titles = [tidy(cell) for cell in row]
    header = columns_named(row)
    unread = [
        title[:20] for title, meant in zip(titles, header, strict=True) if title and not meant
    ]
    for needed in ("Name", *STATS):
        if needed not in header and needed.lower() not in header:
            advice = f"; if it is “{'” or “'.join(unread[:5])}”, call it {needed}" if unread else ""
            raise Malformed(f"{where}: the header has no {needed} column{advice}")
    for column in header:
        if column and column not in LIST_COLUMNS and header.count(column) > 1:
            twins = [title for title, meant in zip(titles, header, strict=True) if meant == column]
            both = " and ".join(twins[:2])
            raise Malformed(f"{where}: the columns {both} mean the same; keep one")
    if "xp" not in header and (like_xp := list(filter(LIKE_XP.search, map(key, unread)))):
        raise Malformed(f"{where}: if the column “{like_xp[0]}” is the experience, call it XP")
    if unread:
        warnings.append(f"Columns not read: {', '.join(unread[:10])}")
    while header and not titles[len(header) - 1]:
        header.pop()
    return header

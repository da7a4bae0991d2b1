"""A club's own warband lists, stored as the files that were uploaded, and its catalogue."""

import hashlib
from dataclasses import dataclass

from bot.store.books import Books
from bot.store.campaigns import save_campaign
from bot.store.records import Row
from bot.store.rows import Rows
from rules.lists import BUNDLED, Catalogue, WarbandList, read_list

_CHARACTERS_REMEMBERED = 1_000_000
"""Of the files. That is about 150 lists of the usual length."""
_parsed: dict[str, tuple[WarbandList, ...]] = {}
"""By `Campaign.lists_stamp`, the most lately used last. Parsing is too slow for every visit."""


@dataclass
class ClubList(Row):
    key: str
    source: str


class ClubLists(Rows[ClubList]):
    table = "club_lists"
    record = ClubList


def catalogue_of(books: Books) -> Catalogue:
    """The bundled lists, with this club's own lists and prices over them."""
    campaign = books.campaign
    if not campaign.lists_stamp and campaign.prices == BUNDLED.club:
        return BUNDLED
    return Catalogue(_own_lists(books), campaign.prices)


def _own_lists(books: Books) -> tuple[WarbandList, ...]:
    stamp = books.campaign.lists_stamp
    if not stamp:
        return ()
    if lists := _parsed.pop(stamp, None):
        _parsed[stamp] = lists
        return lists
    lists = tuple(read_list(row.source) for row in books.table(ClubLists).all())
    _remember(stamp, lists)
    return lists


def _remember(stamp: str, lists: tuple[WarbandList, ...]) -> None:
    _parsed[stamp] = lists
    while (
        sum(len(kind.source) for each in _parsed.values() for kind in each) > _CHARACTERS_REMEMBERED
    ):
        del _parsed[next(iter(_parsed))]


def keep(books: Books, catalogue: Catalogue) -> None:
    """Make this catalogue's own lists and prices the campaign's, in place of any that it had."""
    table = books.table(ClubLists)
    for old in table.all():
        table.delete(old)
    for kind in catalogue.own_lists:
        table.add(ClubList(kind.key, kind.source))
    books.campaign.prices = catalogue.club
    books.campaign.lists_stamp = _stamp(catalogue.own_lists)
    save_campaign(books.db, books.campaign)
    if catalogue.own_lists:
        _remember(books.campaign.lists_stamp, catalogue.own_lists)


def _stamp(lists: tuple[WarbandList, ...]) -> str:
    if not lists:
        return ""
    return hashlib.sha256(repr([kind.source for kind in lists]).encode()).hexdigest()

"""Veterans and rare items, from a finished aftermath until the next battle."""

from dataclasses import dataclass, replace

from bot.campaign import gold, lookups
from bot.campaign.club import Club, Refusal
from bot.campaign.postbattle import bands
from bot.campaign.postbattle.replay import judge_throws, keep
from bot.campaign.roster import trading
from bot.store.aftermaths import Aftermath, Search, Throw
from bot.store.posts import Post
from bot.store.records import Kind, Step
from bot.store.roster import Warrior
from rules.postbattle import trading as rules
from rules.postbattle.band import Band, Member
from rules.roster.market import RARE


@dataclass(frozen=True)
class Market:
    gold: int
    seekers: list[Member]
    """Those who have yet to look."""
    searches: list[tuple[Warrior, Search, bool]]
    """Each, with whether it is still to be had."""
    veterans: int | None
    may_haggle: bool


class _Dice:
    """The typed faces for as long as they last, and then the judge's."""

    def __init__(self, club: Club, row: Aftermath, typed: tuple[int, ...]) -> None:
        self._club, self._row, self._typed = club, row, typed

    def throw(self, key: str, what: str, count: int) -> tuple[int, ...]:
        if thrown := self._row.throw(key):
            return thrown.faces
        faces, self._typed = self._typed[:count], self._typed[count:]
        if len(faces) == count:
            return keep(self._row, Throw(key, what, faces)).faces
        return judge_throws(self._club, self._row, key, what, count).faces


def _aftermath(club: Club) -> tuple[Aftermath, Band]:
    mine = club.mine()
    last = next(iter(club.books.sides.fought_by(mine.id, 1)), None)
    if last is None:
        raise Refusal("Before its first battle a warband needs no roll for rare items: use Buy.")
    row = club.books.aftermaths.of(last.battle_id, mine.id)
    if row is None or row.result is None:
        raise Refusal(
            f"The market follows the aftermath of battle {last.battle_id}. If you rolled for an"
            " item at the table, Buy takes it at any time.",
            steps=[Step("Aftermath", "aftermath", (last.battle_id,))],
        )
    return row, bands.band_of(club, mine.id, None)


def look(club: Club) -> Market:
    row, band = _aftermath(club)
    assert row.result
    joined = row.result.joined
    stood = {str(joined.get(m.key, m.key)) for m in row.result.report.band.searchers()}
    stood -= set(map(str, row.searches))
    pool = row.throw(rules.VETERANS)
    return Market(
        gold.purse(club.books, row.warband_id).gold,
        [member for member in band.heroes() if member.key in stood],
        [(club.books.heroes.get(id), s, _on_offer(club, s)) for id, s in row.searches.items()],
        sum(pool.faces) if pool else None,
        not row.throw(rules.HAGGLE) and any(rules.haggles(band, m) for m in band.heroes()),
    )


def _on_offer(club: Club, search: Search) -> bool:
    bought = search.bought_by and not club.books.edits.get(search.bought_by).undone
    return search.price is not None and not bought


def _saved(club: Club, row: Aftermath) -> Market:
    club.books.aftermaths.save(row)
    club.card(Kind.AFTERMATH, row.id)
    return look(club)


def seek(club: Club, hero_id: int, name: str, typed: tuple[int, ...]) -> Market:
    row, band = _aftermath(club)
    ware = lookups.pick(name, [(each.name, each) for each in RARE], "No rare item is")
    seeker = next((m for m in look(club).seekers if m.key == str(hero_id)), None)
    if seeker is None:
        raise Refusal("Each hero who stayed standing looks for one thing, once.")
    total, price = rules.seek(_Dice(club, row, typed), band, seeker, ware)
    row.searches[hero_id] = Search(ware.name, total, price)
    club.log(f"{seeker} looks for {ware.name}: {total}, needing {ware.rarity}.")
    return _saved(club, row)


def roll_veterans(club: Club, typed: tuple[int, ...]) -> Market:
    row, _ = _aftermath(club)
    rules.veterans(_Dice(club, row, typed))
    return _saved(club, row)


def _found(club: Club, row: Aftermath, hero_id: int) -> tuple[Search, int]:
    search = row.searches.get(hero_id)
    if search is None or search.price is None or not _on_offer(club, search):
        raise Refusal("That is no longer on offer. Market shows what is.")
    return search, search.price


def haggle(club: Club, hero_id: int, typed: tuple[int, ...]) -> Market:
    row, _ = _aftermath(club)
    search, price = _found(club, row, hero_id)
    if look(club).may_haggle:
        row.searches[hero_id] = replace(search, price=rules.haggled(_Dice(club, row, typed), price))
    return _saved(club, row)


def buy(club: Club, hero_id: int) -> Post:
    """For the stash, since whoever found it may not be the one to carry it."""
    row, _ = _aftermath(club)
    search, price = _found(club, row, hero_id)
    row.searches[hero_id] = replace(search, bought_by=club.books.edits.next_id())
    club.books.aftermaths.save(row)
    return trading.buy(club, 0, [search.ware], price)

"""Rare items, haggling and veterans, from a finished aftermath until the next battle."""

from dataclasses import dataclass, field, replace

from bot.campaign import gold
from bot.campaign.club import Club, Refusal
from bot.campaign.postbattle import _wares, bands
from bot.campaign.postbattle.replay import judge_throws, keep
from bot.campaign.roster import trading
from bot.store.aftermaths import Aftermath, Search, Throw
from bot.store.posts import Post
from bot.store.records import Kind, Step
from bot.store.roster import Warrior
from rules.lists import BUNDLED
from rules.lists import Step as RuleStep
from rules.postbattle import trading as rules
from rules.postbattle.band import Band, Member, Report
from rules.roster.market import ware_named

NOBODY = 0
"""In place of a hero's id, for a common item that was haggled over. Nobody had to look for it."""


@dataclass(frozen=True)
class Market:
    """What a warband has done at the market since its last battle, and what it still may."""

    gold: int
    seekers: list[Member]
    """Those who have yet to look."""
    searches: list[tuple[Warrior, Search, bool]]
    """Each, with whether it is still to be had."""
    veterans: int | None
    may_haggle: bool
    bargain: Search | None = None
    """The common item that was haggled over, until it is bought."""
    reminders: list[str] = field(default_factory=list)
    """Its rules about trading that the player must apply himself."""


class _Dice:
    """The typed faces for as long as they last, and then the judge's."""

    def __init__(self, club: Club, row: Aftermath, typed: tuple[int, ...]) -> None:
        self._club = club
        self._row = row
        self._typed = typed

    def throw(self, key: str, what: str, count: int) -> tuple[int, ...]:
        if thrown := self._row.throw(key):
            return thrown.faces
        faces = self._typed[:count]
        self._typed = self._typed[count:]
        if not faces:
            return judge_throws(self._club, self._row, key, what, count).faces
        if len(faces) < count:
            raise Refusal(f"{what}: that takes {count} dice. Type them all, or none of them.")
        return keep(self._row, Throw(key, what, faces)).faces


def _aftermath(club: Club) -> tuple[Aftermath, Band]:
    """That of the visitor's last battle, with his warband as it is now."""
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
    """The market as the visitor's warband finds it."""
    row, band = _aftermath(club)
    veterans = row.throw(rules.VETERANS)
    bargain = row.searches.get(NOBODY)
    notes = Report(band)
    notes.remind(band.living(), RuleStep.TRADING)
    return Market(
        gold=gold.purse(club.books, row.warband_id).gold,
        seekers=_seekers(row, band),
        searches=[
            (club.books.heroes.get(hero_id), _with_its_rarity(search), _on_offer(club, search))
            for hero_id, search in row.searches.items()
            if hero_id != NOBODY
        ],
        veterans=sum(veterans.faces) if veterans else None,
        may_haggle=_may_haggle(row, band),
        bargain=bargain if bargain and _on_offer(club, bargain) else None,
        reminders=notes.reminders,
    )


def _seekers(row: Aftermath, band: Band) -> list[Member]:
    """The heroes who stayed on their feet, and have not looked for anything yet."""
    assert row.result
    stood = row.result.report.band.searchers()
    keys = {str(row.result.joined.get(member.key, member.key)) for member in stood}
    keys -= {str(hero_id) for hero_id in row.searches}
    return [hero for hero in band.heroes() if hero.key in keys and rules.may_seek(band, hero)]


def _with_its_rarity(search: Search) -> Search:
    if search.rarity is not None:
        return search
    ware = ware_named(search.ware, catalogue=BUNDLED)  # stored before a club had lists of its own
    return replace(search, rarity=ware.rarity if ware else 0)


def _may_haggle(row: Aftermath, band: Band) -> bool:
    """Once after each battle."""
    hagglers = [member for member in band.living() if rules.haggles(band, member)]
    return bool(hagglers) and not row.throw(rules.HAGGLE)


def _on_offer(club: Club, search: Search) -> bool:
    bought = search.bought_by and not club.books.edits.get(search.bought_by).undone
    return search.price is not None and not bought


def _saved(club: Club, row: Aftermath) -> Market:
    club.books.aftermaths.save(row)
    club.card(Kind.AFTERMATH, row.id)
    return look(club)


def wares(club: Club) -> _wares.Wares:
    """What the visitor's menus offer, at his warband's own prices and rarities."""
    _, band = _aftermath(club)
    return _wares.for_menus(band, club.catalogue)


def seek(club: Club, hero_id: int, name: str, typed: tuple[int, ...]) -> Market:
    """A hero looks for one rare item. `typed` has his dice from the table, and then its price's."""
    row, band = _aftermath(club)
    seeker = next((each for each in _seekers(row, band) if each.key == str(hero_id)), None)
    if seeker is None:
        raise Refusal("Each hero who stayed standing looks for one thing, once.")
    ware = _wares.named(name, band, club.catalogue, seeker)
    if not ware.rarity:
        raise Refusal(f"{ware.name} is common, so it needs no roll. Use Buy on your roster.")
    total, price = rules.seek(_Dice(club, row, typed), band, seeker, ware)
    row.searches[hero_id] = Search(ware.name, total, price, rarity=ware.rarity)
    club.log(f"{seeker} looks for {ware.name}: rolled {total}, needed {ware.rarity}.")
    return _saved(club, row)


def roll_veterans(club: Club, typed: tuple[int, ...]) -> Market:
    """Throw for the experience that recruits to old groups may bring."""
    row, _ = _aftermath(club)
    rules.veterans(_Dice(club, row, typed))
    return _saved(club, row)


def _found(club: Club, row: Aftermath, hero_id: int) -> tuple[Search, int]:
    """What this hero found and is still for sale, with its price."""
    search = row.searches.get(hero_id)
    if search is None or search.price is None or not _on_offer(club, search):
        raise Refusal("That is no longer on offer. Market shows what is.")
    return search, search.price


def haggle(club: Club, hero_id: int, typed: tuple[int, ...]) -> Market:
    """Bring down the price of what this hero found."""
    row, band = _aftermath(club)
    search, price = _found(club, row, hero_id)
    if _may_haggle(row, band):
        row.searches[hero_id] = replace(search, price=rules.haggled(_Dice(club, row, typed), price))
    return _saved(club, row)


def haggle_over(club: Club, name: str, typed: tuple[int, ...]) -> Market:
    """Bring down the price of one common item, which is then on offer like a rare find."""
    row, band = _aftermath(club)
    if not _may_haggle(row, band):
        raise Refusal("A warband with the Haggle skill haggles once after each battle.")
    ware = _wares.named(name, band, club.catalogue, buyer=None)
    if ware.rarity:
        raise Refusal(f"{ware.name} is rare. Find it first, and then haggle. No dice were rolled.")
    price = rules.haggled(_Dice(club, row, typed), ware.price)
    row.searches[NOBODY] = Search(ware.name, total=0, price=price, rarity=0)
    return _saved(club, row)


def buy(club: Club, hero_id: int) -> Post:
    """Buy what this hero found. It goes to the stash, since he may not be the one to carry it."""
    row, _ = _aftermath(club)
    search, price = _found(club, row, hero_id)
    row.searches[hero_id] = replace(search, bought_by=club.books.edits.next_id())
    club.books.aftermaths.save(row)
    return trading.buy(club, 0, [search.ware], price)

"""Bringing a warband from an ended season into the running one."""

from dataclasses import replace

from bot.campaign import changes, gold
from bot.campaign.changes import BY_PLAYER, changing, enlist
from bot.campaign.club import Club, Refusal
from bot.campaign.importing import drift
from bot.campaign.roster import edits, warbands, whole
from bot.rosters.roster import LONGEST_NAME
from bot.store.books import Books
from bot.store.campaigns import seasons
from bot.store.edits import THE_WARBAND
from bot.store.posts import Post
from bot.store.records import Cause
from bot.store.roster import Warband, Warrior
from rules.injuries import Status
from rules.names import unused

_CARRIED = (
    "shards",
    "stash",
    "lingering",
    "wizards",
    "lives_here",
    "last_import",
    "in_file",
    "former_names",
)


def _last_led(club: Club) -> tuple[Books, Warband] | None:
    """The visitor's warband in the latest ended season in which he had one."""
    for season in reversed(seasons(club.books.db, club.campaign.place_id)):
        books = Books(club.books.db, season)
        if season.ended_at and (warband := books.warbands.owned_by(club.visit.user_id)):
            return books, warband
    return None


def _origin(books: Books, warband: Warband) -> str:
    return f"{books.campaign.season}/{warband.id}"


def _was_carried_over(club: Club, books: Books, old: Warband) -> bool:
    """Into any later season, whoever has led it since: a warband has one line of descent."""
    for season in seasons(club.books.db, club.campaign.place_id):
        if season.season > books.campaign.season:
            later = Books(club.books.db, season).warbands.all()
            if any(each.carried_from == _origin(books, old) for each in later):
                return True
    return False


def left_behind(club: Club) -> Warband | None:
    """His warband of an earlier season, if he can still carry it over."""
    found = _last_led(club)
    if found is None:
        return None
    books, old = found
    return None if _was_carried_over(club, books, old) else old


def carry_over(club: Club) -> Post:
    """Its roster, gold, debt and open slip come along. Its record with the Watch does not."""
    found = _last_led(club)
    if found is None:
        raise Refusal("You led no warband in an earlier season here. /goat musters one.")
    books, old = found
    if _was_carried_over(club, books, old):
        raise Refusal(f"{old} has been carried over already. /goat musters another.")
    warband = _register(club, old, _origin(books, old))
    purse = gold.purse(books, old.id)
    worth = purse.total - purse.owes
    gold.move(club, gold.OUTSIDE, gold.treasury(warband.id), worth, BY_PLAYER, "carried over")
    _bring_warriors(club, books, old, warband)
    text = (
        f"{warband} returns from season {books.campaign.season} with {worth} gc."
        f" Rating {whole.rating_of(club, warband)}."
    )
    if warband.name != old.name:
        text += f" Another warband is called {old.name} now; Rename is on /warband show."
    return club.announce(text)


def _register(club: Club, old: Warband, origin: str) -> Warband:
    """Under its old name, with a number if somebody has taken that."""
    taken = [each.name for each in club.books.warbands.playing()]
    name = unused([old.name], taken)
    if len(name) > LONGEST_NAME:
        name = unused([old.name[: LONGEST_NAME - 4]], taken)
    warband = warbands.register(club, name, old.type)
    with changing(club, warband, BY_PLAYER):
        for field in _CARRIED:
            setattr(warband, field, getattr(old, field))
        warband.carried_from = origin
        if name != old.name:  # so that its file does not ask for the old name back
            warband.in_file = {"name": old.name} | old.in_file
    return warband


def _bring_warriors(club: Club, books: Books, old: Warband, warband: Warband) -> None:
    """With what its file still lacks. One who is gone comes only if the slip speaks of him."""
    slip = books.changes.slip(old.id)
    new_ids = {
        warrior.id: enlist(club, _afresh(warrior, warband), BY_PLAYER).id
        for warrior in books.heroes.with_henchmen(old.id)
        if not warrior.status.gone or any(line.hero_id == warrior.id for line in slip)
    }
    for line in slip:
        if line.hero_id is None or line.hero_id in new_ids:
            hero_id = None if line.hero_id is None else new_ids[line.hero_id]
            copy = replace(line, id=0, warband_id=warband.id, hero_id=hero_id)
            changes.note(club, copy, Cause(f"{line.cause} of season {books.campaign.season}"))
    new_ids[THE_WARBAND] = THE_WARBAND
    unfiled = {new_ids[id]: delta for id, delta in drift.of(books, old).items() if id in new_ids}
    edits.draw_a_line(club, warband.id, unfiled)


def _afresh(warrior: Warrior, warband: Warband) -> Warrior:
    """The pits and any rest ended with the season, and so did his record of duels."""
    status = Status.ACTIVE if warrior.status in (Status.PITS, Status.CAPTIVE) else warrior.status
    rested = replace(warrior, status=status, rest_until=0, earned_after=None)
    rested = replace(rested, captor_id=None, taken_in=None, taken_after=None)
    return replace(rested, id=0, warband_id=warband.id, wins=0, losses=0, draws=0, kills=0)

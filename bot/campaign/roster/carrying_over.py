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
from bot.store.posts import Post
from bot.store.records import Cause
from bot.store.roster import Warband, Warrior
from rules.injuries import Status
from rules.names import unused


def _last_led(club: Club) -> tuple[Books, Warband]:
    for season in reversed(seasons(club.books.db, club.campaign.place_id)):
        books = Books(club.books.db, season)
        if season.ended_at and (warband := books.warbands.owned_by(club.visit.user_id)):
            return books, warband
    raise Refusal("You led no warband in an earlier season here. /goat musters one.")


def left_behind(club: Club) -> Warband | None:
    """His warband of an earlier season, if he can still carry it over."""
    try:
        books, old = _last_led(club)
    except Refusal:
        return None
    origin = f"{books.campaign.season}/{old.id}"
    return None if any(w.carried_from == origin for w in club.books.warbands.all()) else old


def carry_over(club: Club) -> Post:
    """Its roster, gold, debt and open slip come along. Its record with the Watch does not."""
    books, old = _last_led(club)
    origin = f"{books.campaign.season}/{old.id}"
    if left_behind(club) is None:
        raise Refusal(f"{old} has been carried over already. /goat musters another.")
    taken = [each.name for each in club.books.warbands.playing()]
    name = unused([old.name], taken)
    name = name if len(name) <= LONGEST_NAME else unused([old.name[: LONGEST_NAME - 4]], taken)
    warband = warbands.register(club, name, old.type)
    with changing(club, warband, BY_PLAYER):
        warband.shards, warband.stash, warband.lives_here = old.shards, old.stash, old.lives_here
        warband.last_import, warband.in_file = old.last_import, old.in_file
        warband.former_names, warband.lingering = old.former_names, old.lingering
        warband.carried_from = origin
        if name != old.name:  # or its file would ask for the old name back
            warband.in_file = {"name": old.name} | old.in_file
    purse = gold.purse(books, old.id)
    worth = purse.total - purse.owes
    gold.move(club, gold.OUTSIDE, gold.treasury(warband.id), worth, BY_PLAYER, "carried over")
    slip = books.changes.slip(old.id)
    ids = {
        warrior.id: enlist(club, _afresh(warrior, warband), BY_PLAYER).id
        for warrior in books.heroes.with_henchmen(old.id)
        if not warrior.status.gone or any(line.hero_id == warrior.id for line in slip)
    }
    for line in slip:
        if line.hero_id is None or line.hero_id in ids:
            copy = replace(line, id=0, warband_id=warband.id, hero_id=ids.get(line.hero_id or 0))
            changes.note(club, copy, Cause(f"{line.cause} of season {books.campaign.season}"))
    moved = {0: 0} | ids
    unfiled = {moved[id]: delta for id, delta in drift.of(books, old).items() if id in moved}
    edits.draw_a_line(club, warband.id, unfiled)
    return club.announce(
        f"{warband} returns from season {books.campaign.season} with {worth} gc."
        f" Rating {whole.rating_of(club, warband)}."
        + f" Another warband is called {old.name} now; Rename is on /warband show."
        * (name != old.name)
    )


def _afresh(warrior: Warrior, warband: Warband) -> Warrior:
    """The pits and any rest ended with the season, and so did his record of duels."""
    status = Status.ACTIVE if warrior.status in (Status.PITS, Status.CAPTIVE) else warrior.status
    rested = replace(warrior, status=status, rest_until=0, earned_after=None)
    rested = replace(rested, captor_id=None, taken_in=None, taken_after=None)
    return replace(rested, id=0, warband_id=warband.id, wins=0, losses=0, draws=0, kills=0)

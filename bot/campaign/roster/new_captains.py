"""The offer of a new captain to a warband that has nobody left to lead it."""

from bot.campaign import lookups
from bot.campaign.club import Club
from bot.store.records import Kind
from bot.store.roster import Warband
from rules.catalogue import leader_of

_PLAIN_FEE = 60  # for a type with no list, what a Mercenary Captain asks


def fee(warband: Warband) -> int:
    """What its new captain costs."""
    return leader_of(warband.type).cost or _PLAIN_FEE


def wanted_by(club: Club, warband: Warband) -> bool:
    """Whether it is playing, and has no living leader."""
    return not warband.retired and not any(w.hero.leader for w in lookups.living(club, warband.id))


def withdraw_offers(club: Club) -> None:
    """Once a newcomer leads, the cards that offered a captain lose that button."""
    books = club.books
    for change in list(books.changes.saved.values()):
        if change.hero_id is None or change.delta.swaps.get("enlisted") != (False, True):
            continue
        if not books.heroes.get(change.hero_id).hero.leader:
            continue
        for post in books.posts.offering_captain(change.warband_id):
            club.redraw(post)
        if edit := books.edits.latest(change.warband_id):
            club.refresh(Kind.EDIT, edit.run_id)
        for gone in (w for w in books.heroes.of(change.warband_id) if w.status.gone):
            for duel in books.duels.of_hero(gone.id, slice(0, 1)):
                if books.campaign.in_server:  # in a private chat it would be posted anew
                    club.refresh(Kind.RESULT, duel.id)

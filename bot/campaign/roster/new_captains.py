"""The offer of a new captain to a warband that has nobody left to lead it."""

from bot.campaign import lookups
from bot.campaign.club import Club
from bot.store.records import Kind
from bot.store.roster import Warband
from rules.catalogue import leader_of
from rules.command import against_a_new_leader
from rules.hero import Hero
from rules.lists import BUNDLED, Catalogue, class_of

_LONGEST_WAIT = 10  # games; no list makes a warband wait longer for a new leader
_PLAIN_FEE = 60  # for a type with no list, what a Mercenary Captain asks


def fee(warband: Warband, catalogue: Catalogue = BUNDLED) -> int:
    """What its new captain costs."""
    cost = leader_of(warband.type, catalogue).cost
    return _PLAIN_FEE if cost is None else cost


def against_hiring(club: Club, warband: Warband, recruit: Hero) -> list[str]:
    """The warning, if he is of the leader's class and the warband has lost one such."""
    catalogue = club.catalogue
    kind = catalogue.list_named(warband.type)
    if kind is None or class_of(recruit, warband.type, catalogue) is not kind.leader:
        return []
    lost = [
        warrior
        for warrior in club.books.heroes.of(warband.id)
        if warrior.status.gone and class_of(warrior.hero, warband.type, catalogue) is kind.leader
    ]
    if not lost:
        return []
    died_at = max(warrior.died_at for warrior in lost)
    lately = club.books.sides.fought_by(warband.id, _LONGEST_WAIT)
    games = sum(club.books.battles.get(side.battle_id).reported_at > died_at for side in lately)
    warning = against_a_new_leader(warband.type, catalogue, games_since=games)
    return [warning] if warning else []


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

"""Gold and experience for a whole warband at once, so that a latecomer can catch up."""

from dataclasses import dataclass, replace
from statistics import median_low

from bot.campaign import gold, limits
from bot.campaign.changes import changing
from bot.campaign.club import Club, Refusal
from bot.campaign.games import league
from bot.campaign.roster import availability, whole
from bot.store.league import CatchUp, CatchUps
from bot.store.posts import Post
from bot.store.records import Kind
from bot.store.roster import Warband, Warrior
from rules.roster.experience import track

MOST_XP = 99


@dataclass(frozen=True)
class Gap:
    """How far a warband is behind the others."""

    warband: Warband
    rating: int
    usual_rating: int
    """The middle one, among the other warbands that still play."""


def _playing(club: Club, warband_id: int) -> Warband:
    club.need_organiser()
    warband = club.warband(warband_id)
    if warband.retired:
        raise Refusal(f"{warband} has retired. /organiser handover brings it back.")
    return warband


def gap(club: Club, warband_id: int) -> Gap:
    """What an organiser weighs before she gives anything."""
    warband = _playing(club, warband_id)
    ratings = {
        line.warband.id: line.rating for line in league.table(club) if not line.warband.retired
    }
    own = ratings.pop(warband.id)
    return Gap(warband, rating=own, usual_rating=median_low(ratings.values() or [own]))


def give(club: Club, warband_id: int, crowns: int, xp: int, reason: str) -> Post:
    """Give the warband this gold, and each of its warriors who can learn this experience."""
    warband = _playing(club, warband_id)
    reason = limits.checked_reason(reason)
    limits.checked_gold(crowns, "gold")
    if not 0 <= xp <= MOST_XP:
        raise Refusal(f"The experience must be from 0 to {MOST_XP}.")
    if not (crowns or xp):
        raise Refusal("Give some gold, some experience, or both.")
    catch_ups = club.books.table(CatchUps)
    row = CatchUp(warband.id, gold=crowns, xp=xp, id=catch_ups.next_id())
    text = f"Catch-up {row.id}: {warband} gains {in_words(row)}."
    row.log_id = club.log_decree(text, reason, [warband.id]).id
    catch_ups.add(row)
    gold.move(club, gold.OUTSIDE, gold.treasury(warband.id), crowns, row.cause, reason)
    for warrior in whole.warriors(club, warband.id):
        if gained := _gain(club, warband, warrior, xp):
            availability.need_free(club, warrior)
            with changing(club, warrior, row.cause):
                warrior.hero = replace(warrior.hero, xp=warrior.hero.xp + gained)
    return club.card(Kind.CATCH_UP, row.id, club.noticeboard)


def _gain(club: Club, warband: Warband, warrior: Warrior, xp: int) -> int:
    """Animals and their like gain none, and a group none past the end of its track."""
    boxes = track(warrior.hero, warband.type, warrior.is_group, club.catalogue)
    if not boxes:
        return 0
    if warrior.is_group:
        return max(0, min(xp, boxes[-1] - warrior.hero.xp))
    return xp


def in_words(row: CatchUp) -> str:
    """Such as `100 gc and 3 XP for each hero and henchman`."""
    parts = []
    if row.gold:
        parts.append(f"{row.gold} gc")
    if row.xp:
        parts.append(f"{row.xp} XP for each hero and henchman")
    return ", and ".join(parts)

"""How a captivity ends, and the event that it belongs to."""

from bot.campaign import lookups
from bot.campaign.changes import changing
from bot.campaign.club import Club
from bot.store.records import Cause, Kind
from bot.store.roster import Warrior
from rules.injuries import Status


def _cause(warrior: Warrior) -> Cause:
    """Whatever becomes of him belongs to the duel or aftermath, and is voided with it."""
    if warrior.taken_after:
        return Cause.of(Kind.AFTERMATH, warrior.taken_after)
    return Cause.of(Kind.DUEL, warrior.taken_in or 0)


def _end_captivity(club: Club, warrior: Warrior, status: Status) -> str:
    cause = _cause(warrior)
    with changing(club, warrior, cause):
        warrior.status = status
        warrior.captor_id = warrior.taken_in = warrior.taken_after = None
    news = lookups.succeed(club, club.warband(warrior.warband_id), cause)
    return f" {news}" if news else ""

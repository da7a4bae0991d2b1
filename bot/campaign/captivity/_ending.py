"""How a captivity ends, and the event that it belongs to."""

from bot.campaign.changes import changing
from bot.campaign.club import Club
from bot.campaign.roster import leaders
from bot.store.records import Cause, Kind
from bot.store.roster import Warrior
from rules.injuries import Status


def cause_of(warrior: Warrior) -> Cause:
    """The duel or aftermath that took him. Whatever becomes of him is voided with it."""
    if warrior.taken_after:
        return Cause.of(Kind.AFTERMATH, warrior.taken_after)
    return Cause.of(Kind.DUEL, warrior.taken_in or 0)


def end_captivity(club: Club, warrior: Warrior, status: Status) -> str | None:
    """He leaves his captor with this status. Returns the news, if that changes who leads."""
    cause = cause_of(warrior)
    with changing(club, warrior, cause):
        warrior.status = status
        warrior.captor_id = None
        warrior.taken_in = None
        warrior.taken_after = None
    return leaders.succeed(club, club.warband(warrior.warband_id), cause)

"""Shorthands for `agreement` on a bounty claim."""

from bot.campaign.club import Club
from bot.campaign.events import agreement
from bot.store.posts import Post
from bot.store.records import Kind


def confirm(club: Club, bounty_id: int, revision: int) -> Post:
    """Agree to the claim."""
    return agreement.confirm(club, Kind.BOUNTY, bounty_id, revision)


def dispute(club: Club, bounty_id: int) -> Post:
    """Refer the claim to the organisers."""
    return agreement.dispute(club, Kind.BOUNTY, bounty_id, None)


def withdraw(club: Club, bounty_id: int) -> Post:
    """Take the claim back."""
    return agreement.withdraw(club, Kind.BOUNTY, bounty_id)


def time_is_up(club: Club, bounty_id: int) -> None:
    """The claim's deadline has come."""
    agreement.time_is_up(club, Kind.BOUNTY, bounty_id)


def rule(club: Club, bounty_id: int, uphold: bool, reason: str) -> Post:
    """Uphold the claim or throw it out, as an organiser."""
    return agreement.decide(club, Kind.BOUNTY, bounty_id, uphold, reason)

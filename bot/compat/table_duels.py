"""Shorthands for `agreement` on a table duel's result."""

from bot.campaign.club import Club
from bot.campaign.events import agreement
from bot.store.duelling import Duel
from bot.store.posts import Post
from bot.store.records import Kind


def confirm(club: Club, duel_id: int, revision: int) -> Post:
    """Agree to the result."""
    return agreement.confirm(club, Kind.DUEL, duel_id, revision)


def dispute(club: Club, duel_id: int, revision: int) -> Post:
    """Refer the result to the organisers."""
    return agreement.dispute(club, Kind.DUEL, duel_id, revision)


def refer(club: Club, duel: Duel, why: str) -> Post:
    """Refer the result to the organisers, for this reason."""
    return agreement.refer(club, Kind.DUEL, duel.id, why)


def rule(club: Club, duel_id: int, uphold: bool, reason: str) -> Post:
    """Uphold the result or throw it out, as an organiser."""
    return agreement.decide(club, Kind.DUEL, duel_id, uphold, reason)

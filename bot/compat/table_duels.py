"""Shorthands for `agreement` on a table duel's result."""

from bot.campaign.club import Club
from bot.campaign.events import agreement
from bot.store.duelling import Duel
from bot.store.posts import Post
from bot.store.records import Kind


def confirm(club: Club, duel_id: int, revision: int) -> Post:
    return agreement.confirm(club, Kind.DUEL, duel_id, revision)


def dispute(club: Club, duel_id: int, revision: int) -> Post:
    return agreement.dispute(club, Kind.DUEL, duel_id, revision)


def refer(club: Club, duel: Duel, why: str) -> Post:
    return agreement.refer(club, Kind.DUEL, duel.id, why)


def rule(club: Club, duel_id: int, uphold: bool, reason: str) -> Post:
    return agreement.decide(club, Kind.DUEL, duel_id, uphold, reason)

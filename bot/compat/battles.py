"""Shorthands for `agreement` on a battle report."""

from bot.campaign.club import Club
from bot.campaign.events import agreement
from bot.store.games import Battle
from bot.store.posts import Post
from bot.store.records import Kind


def unconfirmed(club: Club, battle_id: int, revision: int | None = None) -> Battle:
    agreement.unsettled(club, Kind.BATTLE, battle_id, revision)
    return club.books.battles.get(battle_id)


def confirm(club: Club, battle_id: int, revision: int) -> Post:
    return agreement.confirm(club, Kind.BATTLE, battle_id, revision)


def dispute(club: Club, battle_id: int) -> Post:
    return agreement.dispute(club, Kind.BATTLE, battle_id, None)


def withdraw(club: Club, battle_id: int) -> Post:
    return agreement.withdraw(club, Kind.BATTLE, battle_id)


def rule(club: Club, battle_id: int, uphold: bool, reason: str) -> Post:
    return agreement.decide(club, Kind.BATTLE, battle_id, uphold, reason)

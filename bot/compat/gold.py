"""The first way of asking whether a player had restated his gold."""

from bot.campaign.club import Club
from bot.campaign.roster import restated


def restated_since(club: Club, warband_id: int, at: float = 0, entry_id: int = 0) -> int:
    """By how much its player has moved its gold by hand or by an import."""
    return restated.since(club, warband_id, at=at, entry_id=entry_id).gold

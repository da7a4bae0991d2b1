"""All that the cards of captives and ransoms show."""

from dataclasses import dataclass

from bot.campaign.views import Warbands
from bot.store.captivity import Ransom
from bot.store.roster import Warrior


@dataclass(frozen=True)
class RansomView:
    ransom: Ransom
    warbands: Warbands
    captive: Warrior


@dataclass(frozen=True)
class CaptiveView:
    captive: Warrior
    warbands: Warbands
    free_at: float | None
    wanted: bool = False
    """Whether his captor could hand him in for a bounty."""

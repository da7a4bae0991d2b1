"""All that the cards of captives and ransoms show."""

from dataclasses import dataclass

from bot.campaign.views import Warbands
from bot.store.captivity import Ransom
from bot.store.roster import Warrior
from rules.lists import Rule


@dataclass(frozen=True)
class RansomView:
    """An offer of ransom, and the captive whom it is for."""

    ransom: Ransom
    warbands: Warbands
    captive: Warrior


@dataclass(frozen=True)
class CaptiveView:
    """A hero who is held, or who was."""

    captive: Warrior
    warbands: Warbands
    free_at: float | None
    wanted: bool = False
    """Whether his captor could hand him in for a bounty."""
    captors_rules: tuple[Rule, ...] = ()
    """What his captor's list says about captives."""
    claim_id: int | None = None
    """The open claim to his bounty, if there is one."""

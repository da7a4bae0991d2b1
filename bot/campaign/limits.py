"""Limits on what one club or player can store. They are stated in docs/hosting.md."""

from bot.campaign.club import Refusal
from bot.rosters.cells import tidy
from bot.rosters.roster import LONGEST_NAME, MOST_GOLD

MOST_WARBANDS = 60
MOST_FOUNDED = 500
MOST_OPEN_DUELS = 20
MOST_OPEN_REPORTS = 10
MOST_OPEN_CLAIMS = 30
MOST_OPEN_WAGERS = 20
MOST_OPEN_FIXTURES = 10
LONGEST_REASON = 200
ACTIONS_A_MINUTE = 600


def checked_text(text: str, what: str, longest: int = LONGEST_NAME) -> str:
    """A player's text, tidied. Refuses one that is empty or too long, and names it as `what`."""
    text = tidy(text)
    if not text:
        raise Refusal(f"The {what} is empty. Type one and try again.")
    if len(text) > longest:
        raise Refusal(f"The {what} is {len(text)} characters long. Shorten it to {longest}.")
    return text


def checked_reason(text: str) -> str:
    """As `checked_text`, for the reason given for an act."""
    return checked_text(text, "reason", LONGEST_REASON)


def checked_gold(amount: int, what: str, least: int = 0) -> int:
    """Refuses a sum that is out of range, and names it as `what`."""
    if not least <= amount <= MOST_GOLD:
        raise Refusal(f"The {what} must be from {least} to {MOST_GOLD:,} gc.")
    return amount

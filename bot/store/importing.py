"""Rosters that have been read or mustered, and are not yet saved."""

from dataclasses import dataclass, field

from bot.rosters.roster import Roster
from bot.store.records import Row
from bot.store.rows import Rows

SOMEBODY_NEW = 0
"""How a draft stores that a near name is none of the known heroes."""


@dataclass(frozen=True)
class Muster:
    """Where a player is in picking a new warband from the lists."""

    arming: str = ""
    """The warrior or group that gear goes to; formats up to 8 left it empty for all the heroes."""
    shelf: int = 0
    """The page of his list, where it is too long for one menu."""
    prices: dict[str, int] = field(default_factory=dict)
    """What the player has typed as the price of an entry."""
    untouched: bool = False
    """Nothing has been picked yet, so another muster may take its place unasked."""


@dataclass
class Draft(Row):
    """A roster that has been read or mustered, and awaits its owner's word."""

    user_id: int | None
    roster: Roster | None
    fingerprint: str
    same: dict[str, int] = field(default_factory=dict)
    """Answers on near names: the file's name to a hero's id, or to `SOMEBODY_NEW`."""
    file_wins: bool = False
    included: tuple[int, ...] = ()
    """Lines of the slip that the file includes, where it does not include them all."""
    afresh: bool = False
    """Read it as a new file, though it is the one imported last."""
    as_read: dict[str, str] = field(default_factory=dict)
    """The file's own `name` and `type`, before Fill in."""
    yielded: tuple[str, ...] = ()
    """The corrections over which the file wins."""
    lives_here: bool = False
    muster: Muster | None = None


class Drafts(Rows[Draft]):
    table = "drafts"
    record = Draft

    def of(self, user_id: int) -> list[Draft]:
        """A player's open drafts. A saved or cancelled one belongs to nobody."""
        return self._select("user_id = ?", user_id)

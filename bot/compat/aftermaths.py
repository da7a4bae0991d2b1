"""Released functions about aftermaths that the bot itself does not call."""

from bot.campaign.club import Club, Refusal
from bot.store.records import Step
from bot.store.roster import Warrior


def need_no_injury_waiting(club: Club, warrior: Warrior) -> None:
    """Refuse to change a warrior whose injury roll is in an aftermath that is still open."""
    for row in club.books.aftermaths.open():
        if any(throw.key.split()[:2] == ["injury", str(warrior.id)] for throw in row.throws):
            resume = Step("Resume it", "aftermath", (row.battle_id or 0,))
            raise Refusal(f"{warrior} fell in an aftermath that is not finished.", steps=[resume])

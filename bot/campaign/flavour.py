"""Picking an event's lines of flavour, from those that the club has not heard this week."""

from collections.abc import Callable

from bot.campaign.club import WEEK, Club
from bot.store import heard
from bot.telling.flavour import Fresh, Voice


def choose(club: Club, luck: int, tell: Callable[[Voice], object]) -> tuple[int, ...]:
    """The numbers of the lines that `tell` used, to be stored with the event."""
    db = club.books.db
    place_id = club.campaign.place_id
    lately = {n: at for n, at in heard.lately(db, place_id).items() if at >= club.now - WEEK}
    voice = Fresh(luck, lately)
    tell(voice)
    heard.note(db, place_id, lately | dict.fromkeys(voice.said, int(club.now) + 1))
    return tuple(voice.said)

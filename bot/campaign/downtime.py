"""Deadlines that wait for a player do not run while the bot cannot hear him."""

import sqlite3

from bot.campaign.club import Club, Visit, secret_seed
from bot.campaign.events import kinds
from bot.store.books import Books
from bot.store.campaigns import all_campaigns
from bot.store.database import recall, remember, transaction

SHORTEST_GAP = 300
_LAST_SEEN = "last seen"


def note_alive(db: sqlite3.Connection, now: float) -> None:
    """Store the time, as the last at which the bot is known to have been listening."""
    remember(db, _LAST_SEEN, str(now))


def make_up_for_it(db: sqlite3.Connection, now: float) -> float:
    """Put deadlines off by the time since the bot was last noted alive. Returns that gap, or 0."""
    with transaction(db):
        last_seen = float(recall(db, _LAST_SEEN) or now)
        note_alive(db, now)
        if (gap := now - last_seen) < SHORTEST_GAP:
            return 0
        for campaign in all_campaigns(db):
            visit = Visit(campaign.place_id, campaign.in_server, now, "downtime")
            club = Club(Books(db, campaign), visit, secret_seed)
            for kind, ref, due_at in club.books.deadlines_after(last_seen):
                if kinds.of(kind).put_off(club, ref, gap):
                    club.books.set_deadline(kind, ref, due_at + gap)
    return gap

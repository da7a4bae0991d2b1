"""Erasing everything that one server or chat has stored."""

import sqlite3

from bot.store.campaigns import seasons


def erase_place(db: sqlite3.Connection, place_id: int) -> int:
    """Within a transaction. Returns how many seasons there were."""
    campaigns = [(campaign.id,) for campaign in seasons(db, place_id)]
    db.execute("PRAGMA defer_foreign_keys = ON")
    guard = "journal_is_never_cut"
    (definition,) = db.execute("SELECT sql FROM sqlite_master WHERE name = ?", (guard,)).fetchone()
    db.execute(f"DROP TRIGGER {guard}")
    tables = db.execute(
        "SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c"
        " WHERE t.type = 'table' AND c.name = 'campaign_id'"
    )
    for (table,) in tables.fetchall():
        db.executemany(f"DELETE FROM {table} WHERE campaign_id = ?", campaigns)
    db.execute(definition)
    for table in ("campaigns", "lines_heard"):
        db.execute(f"DELETE FROM {table} WHERE place_id = ?", (place_id,))
    for note in ("warned", "house rules"):
        db.execute("DELETE FROM meta WHERE name = ?", (f"{note} {place_id}",))
    return len(campaigns)


def places_of(db: sqlite3.Connection, user_id: int) -> list[tuple[int, bool]]:
    """Each server or chat that holds this user's id, and whether it is a server."""
    rows = db.execute(
        "SELECT DISTINCT place_id, in_server FROM campaigns WHERE organiser_id = ?1 OR id IN ("
        " SELECT campaign_id FROM warbands WHERE owner_id = ?1"
        " UNION SELECT campaign_id FROM log WHERE ?1 IN (organiser_id, from_id, to_id)"
        " UNION SELECT campaign_id FROM drafts WHERE user_id = ?1"
        " UNION SELECT campaign_id FROM warrants WHERE user_id = ?1"
        " UNION SELECT campaign_id FROM organisers WHERE user_id = ?1)",
        (user_id,),
    )
    return [(place_id, bool(in_server)) for place_id, in_server in rows]

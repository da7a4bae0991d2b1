"""What is due: deadlines to settle and posts to deliver. These queries cross campaigns."""

import sqlite3

from bot.store.records import Kind


def overdue(db: sqlite3.Connection, campaign_id: int, now: float) -> tuple[Kind, int] | None:
    """The kind and number of the campaign's earliest deadline that has passed, if any."""
    row = db.execute(
        "SELECT kind, ref FROM deadlines WHERE campaign_id = ? AND due_at <= ?"
        " ORDER BY due_at LIMIT 1",
        (campaign_id, now),
    ).fetchone()
    return (Kind(row[0]), row[1]) if row else None


def posts_owed(
    db: sqlite3.Connection, place_id: int, courier: str, now: float, *, parked: bool
) -> list[tuple[int, int]]:
    """The campaign and id of each post that this courier should deliver, oldest first."""
    return db.execute(
        "SELECT p.campaign_id, p.id FROM campaigns c"
        " JOIN posts p INDEXED BY posts_owed ON p.campaign_id = c.id"
        " WHERE c.place_id = ? AND p.revision != p.shown"
        " AND (p.courier = ? OR p.retry_at <= ? OR (? AND p.retry_at IS NULL))"
        " ORDER BY p.campaign_id, p.id",
        (place_id, courier, now, parked),
    ).fetchall()


def undertake(
    db: sqlite3.Connection, posts: list[tuple[int, int]], courier: str, until: float
) -> None:
    """Make this courier the one to deliver these posts. After `until`, the sweeper takes over."""
    db.executemany(
        "UPDATE posts SET courier = ?, retry_at = ? WHERE campaign_id = ? AND id = ?",
        [(courier, until, *post) for post in posts],
    )


def places_due(db: sqlite3.Connection, now: float) -> list[tuple[int, bool]]:
    """Each server or chat with a deadline or a post that is due, and whether it is a server."""
    rows = db.execute(
        "SELECT DISTINCT place_id, in_server FROM campaigns WHERE id IN ("
        " SELECT campaign_id FROM deadlines WHERE due_at <= ?1 UNION ALL"
        " SELECT campaign_id FROM posts INDEXED BY posts_by_retry"
        " WHERE revision != shown AND retry_at <= ?1)",
        (now,),
    )
    return [(place_id, bool(in_server)) for place_id, in_server in rows]


def next_due(db: sqlite3.Connection) -> float | None:
    """When the sweeper must next wake, or None if nothing waits."""
    due: float | None = db.execute(
        "SELECT min(at) FROM (SELECT min(due_at) AS at FROM deadlines UNION ALL"
        " SELECT min(retry_at) FROM posts INDEXED BY posts_by_retry WHERE revision != shown)"
    ).fetchone()[0]
    return due


def recall_couriers(db: sqlite3.Connection) -> None:
    """After a restart, no interaction is left to deliver what it promised, and no beat waits."""
    db.execute(
        "UPDATE posts SET retry_at = 0, told_by = 0"
        " WHERE revision != shown AND retry_at IS NOT NULL"
    )


def parked(db: sqlite3.Connection, place_id: int) -> dict[tuple[int, int], int]:
    """The channel of each post that waits for a way into it."""
    rows = db.execute(
        "SELECT p.campaign_id, p.id, p.channel_id FROM campaigns c"
        " JOIN posts p INDEXED BY posts_owed ON p.campaign_id = c.id"
        " WHERE c.place_id = ? AND p.revision != p.shown AND p.retry_at IS NULL",
        (place_id,),
    )
    return {(campaign_id, id): channel_id for campaign_id, id, channel_id in rows}

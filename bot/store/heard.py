"""The lines of flavour that each server or chat has heard lately."""

import sqlite3

import msgspec

Heard = dict[int, int]
"""Each line's number, and when it was last said."""
_decode = msgspec.json.Decoder(Heard).decode


def lately(db: sqlite3.Connection, place_id: int) -> Heard:
    """The lines that this server or chat has heard."""
    row = db.execute("SELECT lines FROM lines_heard WHERE place_id = ?", (place_id,)).fetchone()
    return _decode(row[0]) if row else {}


def note(db: sqlite3.Connection, place_id: int, heard: Heard) -> None:
    """Replace what `lately` returns."""
    lines = msgspec.json.encode(heard).decode()
    db.execute("INSERT OR REPLACE INTO lines_heard VALUES (?, ?)", (place_id, lines))

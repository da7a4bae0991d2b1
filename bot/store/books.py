"""One campaign's tables, for the length of one transaction."""

import sqlite3
from collections.abc import Callable
from typing import Any, Generic, TypeVar, cast

from bot.store import tables
from bot.store.aftermaths import Aftermaths, Amendments
from bot.store.agreements import Agreements
from bot.store.betting import Fixtures, PriceBets, Wagers
from bot.store.edits import Edits, Mends
from bot.store.journal import Journal
from bot.store.records import Campaign, Kind
from bot.store.reliances import Reliances
from bot.store.rows import layout

T = TypeVar("T")


class _Lazy(Generic[T]):
    """Opens a table on first use: most commands need two or three."""

    def __init__(self, table: Callable[[sqlite3.Connection, int], T]) -> None:
        self._table = table

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, books: "Books", owner: type) -> T:
        opened = vars(books)[self._name] = books.table(self._table)
        return opened


class Books:
    warbands = _Lazy(tables.Warbands)
    heroes = _Lazy(tables.Heroes)
    journal = _Lazy(Journal)
    changes = _Lazy(tables.Changes)
    log = _Lazy(tables.Log)
    duels = _Lazy(tables.Duels)
    bouts = _Lazy(tables.Bouts)
    bets = _Lazy(tables.Bets)
    fears = _Lazy(tables.Fears)
    ransoms = _Lazy(tables.Ransoms)
    battles = _Lazy(tables.Battles)
    sides = _Lazy(tables.Sides)
    verdicts = _Lazy(tables.Verdicts)
    bounties = _Lazy(tables.Bounties)
    drafts = _Lazy(tables.Drafts)
    warrants = _Lazy(tables.Warrants)
    posts = _Lazy(tables.Posts)
    edits = _Lazy(Edits)
    mends = _Lazy(Mends)
    agreements = _Lazy(Agreements)
    reliances = _Lazy(Reliances)
    price_bets = _Lazy(PriceBets)
    wagers = _Lazy(Wagers)
    fixtures = _Lazy(Fixtures)
    aftermaths = _Lazy(Aftermaths)
    amendments = _Lazy(Amendments)

    def __init__(self, db: sqlite3.Connection, campaign: Campaign) -> None:
        self.db, self.campaign = db, campaign
        self._opened: dict[object, Any] = {}

    def table(self, table: Callable[[sqlite3.Connection, int], T]) -> T:
        """Any table, so that a feature's own need not be listed above."""
        if table not in self._opened:
            self._opened[table] = table(self.db, self.campaign.id)
        return cast("T", self._opened[table])

    def set_deadline(self, kind: Kind, ref: int, due_at: float) -> None:
        self.db.execute(
            "INSERT OR REPLACE INTO deadlines VALUES (?, ?, ?, ?)",
            (self.campaign.id, kind, ref, due_at),
        )

    def deadline(self, kind: Kind, ref: int) -> float | None:
        row = self.db.execute(
            "SELECT due_at FROM deadlines WHERE campaign_id = ? AND kind = ? AND ref = ?",
            (self.campaign.id, kind, ref),
        ).fetchone()
        return float(row[0]) if row else None

    def deadlines_after(self, at: float) -> list[tuple[Kind, int, float]]:
        query = "SELECT kind, ref, due_at FROM deadlines WHERE campaign_id = ? AND due_at > ?"
        return [
            (Kind(kind), ref, due)
            for kind, ref, due in self.db.execute(query, (self.campaign.id, at))
        ]

    def clear_deadline(self, kind: Kind, ref: int) -> None:
        self.db.execute(
            "DELETE FROM deadlines WHERE campaign_id = ? AND kind = ? AND ref = ?",
            (self.campaign.id, kind, ref),
        )

    def clear_deadlines(self) -> None:
        self.db.execute("DELETE FROM deadlines WHERE campaign_id = ?", (self.campaign.id,))

    def organisers(self) -> list[int]:
        """Those who were organisers when they last did something here."""
        query = "SELECT user_id FROM organisers WHERE campaign_id = ? LIMIT 5"
        return [user_id for (user_id,) in self.db.execute(query, (self.campaign.id,))]

    def note_organiser(self, user_id: int, is_one: bool) -> None:
        self.db.execute(
            "INSERT OR IGNORE INTO organisers VALUES (?, ?)"
            if is_one
            else "DELETE FROM organisers WHERE campaign_id = ? AND user_id = ?",
            (self.campaign.id, user_id),
        )

    def erase_user(self, user_id: int) -> None:
        self.note_organiser(user_id, False)
        for table, column in (
            ("warbands", "owner_id"),
            ("log", "organiser_id"),
            ("log", "from_id"),
            ("log", "to_id"),
            ("drafts", "user_id"),
            ("warrants", "user_id"),
        ):
            self.db.execute(
                f"UPDATE {table} SET {column} = NULL WHERE campaign_id = ? AND {column} = ?",
                (self.campaign.id, user_id),
            )
        if self.campaign.organiser_id == user_id:
            self.campaign.organiser_id = None
            save_campaign(self.db, self.campaign)


def _campaigns(db: sqlite3.Connection, where: str, *values: object) -> list[Campaign]:
    shape = layout(Campaign)
    rows = db.execute(f"SELECT {shape.columns} FROM campaigns WHERE {where} ORDER BY id", values)
    return [shape.read(row) for row in rows]


def all_campaigns(db: sqlite3.Connection) -> list[Campaign]:
    return _campaigns(db, "1")


def seasons(db: sqlite3.Connection, place_id: int) -> list[Campaign]:
    """A server's or chat's campaigns, the running one last."""
    return _campaigns(db, "place_id = ?", place_id)


def save_campaign(db: sqlite3.Connection, campaign: Campaign) -> Campaign:
    shape = layout(Campaign)
    _, *values = shape.write(campaign)
    if campaign.id:
        columns = " = ?, ".join(shape.names[1:])
        db.execute(f"UPDATE campaigns SET {columns} = ? WHERE id = ?", (*values, campaign.id))
    else:
        query = f"INSERT INTO campaigns ({shape.columns}) VALUES (NULL{', ?' * len(values)})"
        campaign.id = db.execute(query, values).lastrowid or 0
    return campaign

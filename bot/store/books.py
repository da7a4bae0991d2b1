"""One campaign's tables, for the length of one transaction."""

import sqlite3
from collections.abc import Callable
from typing import Any, Generic, TypeVar, cast

from bot.store.aftermaths import Aftermaths, Amendments
from bot.store.agreements import Agreements, Requests
from bot.store.betting import Bets, Fixtures, PriceBets, Wagers
from bot.store.campaigns import Campaign, save_campaign
from bot.store.captivity import Ransoms
from bot.store.changes import Changes
from bot.store.duelling import Bouts, Duels, Fears
from bot.store.edits import Edits, Mends
from bot.store.games import Battles, Sides
from bot.store.importing import Drafts
from bot.store.journal import Journal
from bot.store.organising import Log, Warrants
from bot.store.outlaws import Bounties, Verdicts
from bot.store.posts import Posts
from bot.store.records import Kind
from bot.store.reliances import Reliances
from bot.store.roster import Heroes, Warbands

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
    """Use cases reach every table through this, as `club.books.duels`."""

    warbands = _Lazy(Warbands)
    heroes = _Lazy(Heroes)
    journal = _Lazy(Journal)
    changes = _Lazy(Changes)
    log = _Lazy(Log)
    duels = _Lazy(Duels)
    bouts = _Lazy(Bouts)
    bets = _Lazy(Bets)
    fears = _Lazy(Fears)
    ransoms = _Lazy(Ransoms)
    battles = _Lazy(Battles)
    sides = _Lazy(Sides)
    verdicts = _Lazy(Verdicts)
    bounties = _Lazy(Bounties)
    drafts = _Lazy(Drafts)
    warrants = _Lazy(Warrants)
    posts = _Lazy(Posts)
    edits = _Lazy(Edits)
    mends = _Lazy(Mends)
    agreements = _Lazy(Agreements)
    requests = _Lazy(Requests)
    reliances = _Lazy(Reliances)
    price_bets = _Lazy(PriceBets)
    wagers = _Lazy(Wagers)
    fixtures = _Lazy(Fixtures)
    aftermaths = _Lazy(Aftermaths)
    amendments = _Lazy(Amendments)

    def __init__(self, db: sqlite3.Connection, campaign: Campaign) -> None:
        self.db = db
        self.campaign = campaign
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
        """Remember whether he is an organiser, so that a dispute can call on him."""
        if is_one:
            query = "INSERT OR IGNORE INTO organisers VALUES (?, ?)"
        else:
            query = "DELETE FROM organisers WHERE campaign_id = ? AND user_id = ?"
        self.db.execute(query, (self.campaign.id, user_id))

    def erase_user(self, user_id: int) -> None:
        """Remove his Discord id from every row of this campaign. The rows stay."""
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

"""The append-only journal of transfers, and the balances that it adds up to."""

import hashlib
import json
import sqlite3

from bot.store import shorthand
from bot.store.entries import Entry
from bot.store.rows import Rows

# SQLite uses a partial index only if the query repeats its condition to the letter.
_OF_A_TREASURY = (
    "SELECT id FROM journal INDEXED BY journal_by_{0}"
    " WHERE campaign_id = ?1 AND {0}_short = ?2 AND {0}_short + 0 > 0"
)

_CLOCKS_DIFFER_BY = 3600  # a visit that was kept waiting writes its earlier time after a later one


def seal_of(entry: Entry, previous_seal: str) -> str:
    """Chains each entry to the one before, so that `check` can name an altered one."""
    facts = [previous_seal, entry.id, entry.key, float(entry.at), entry.cause, entry.memo]
    facts += [entry.source, entry.target, entry.amount]
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:16]


class Journal(Rows[Entry]):
    table = "journal"
    record = Entry
    short = {  # noqa: RUF012
        "key": shorthand.key,
        "cause": lambda entry: shorthand.cause(entry.cause),
        "source": lambda entry: shorthand.account(entry.source),
        "target": lambda entry: shorthand.account(entry.target),
        "seal": lambda entry: bytes.fromhex(entry.seal),
    }

    def __init__(self, db: sqlite3.Connection, campaign_id: int) -> None:
        super().__init__(db, campaign_id)
        self._balances: dict[str, int] = {}

    def post(self, entry: Entry) -> None:
        """Append a transfer, sealed to the one before it, and move both balances."""
        entry.id = self.next_id()
        entry.source_balance = self._credit(entry.source, -entry.amount)
        entry.target_balance = self._credit(entry.target, entry.amount)
        entry.seal = seal_of(entry, self._previous_seal())
        self._db.executemany(
            "INSERT OR REPLACE INTO accounts VALUES (?, ?, ?)",
            [
                (self._campaign, entry.source, entry.source_balance),
                (self._campaign, entry.target, entry.target_balance),
            ],
        )
        self.add(entry)

    def _previous_seal(self) -> str:
        last_id = self.next_id() - 1
        return self.get(last_id).seal if last_id else ""

    def _credit(self, account: str, amount: int) -> int:
        self._balances[account] = self.balance(account) + amount
        return self._balances[account]

    def balance(self, account: str) -> int:
        (balance,) = self.several(account)
        return balance

    def several(self, *accounts: str) -> list[int]:
        """Their balances, in one query."""
        if unknown := [name for name in accounts if name not in self._balances]:
            placeholders = ", ".join("?" for _ in unknown)
            self._balances |= dict.fromkeys(unknown, 0)
            self._balances.update(
                self._db.execute(
                    "SELECT name, balance FROM accounts WHERE campaign_id = ?"
                    f" AND name IN ({placeholders})",
                    (self._campaign, *unknown),
                )
            )
        return [self._balances[name] for name in accounts]

    def balances(self) -> dict[str, int]:
        query = "SELECT name, balance FROM accounts WHERE campaign_id = ?"
        return dict(self._db.execute(query, (self._campaign,)))

    def caused_by(self, cause: str) -> list[Entry]:
        return self._select("cause_short = ?", shorthand.cause(cause), index="journal_by_cause")

    def causes_since(self, at: float) -> list[str]:
        """Whatever has moved gold since then. No older entry is read."""
        rows = self._db.execute(
            "SELECT at, cause FROM journal WHERE campaign_id = ? ORDER BY id DESC",
            (self._campaign,),
        )
        causes = []
        for posted_at, cause in rows:
            if posted_at <= at:
                break
            causes.append(cause)
        return list(dict.fromkeys(causes))

    def of_treasury(self, account: str, *, at: float, first_id: int) -> list[Entry]:
        """Every transfer into or out of a treasury from that time and entry on, oldest first."""
        either = " UNION ALL ".join(
            f"{_OF_A_TREASURY.format(column)} AND id >= ?3" for column in ("source", "target")
        )
        where = f"id IN ({either}) AND at >= ?4"
        if at and not first_id:
            first_id = self._last_id_before(at - _CLOCKS_DIFFER_BY)
        return self._select(where, shorthand.account(account), first_id, at)

    def _last_id_before(self, at: float) -> int:
        """Found from the newest back, so that no older entry is read. 0 if there is none."""
        query = "SELECT id FROM journal WHERE campaign_id = ? AND at < ? ORDER BY id DESC LIMIT 1"
        found = self._db.execute(query, (self._campaign, at)).fetchone()
        return int(found[0]) if found else 0

    def statement(self, account: str, page: slice) -> list[Entry]:
        """One page of the transfers into and out of an account, newest first."""
        short = shorthand.account(account)
        if isinstance(short, str) or short < 0:  # only treasuries are indexed
            return self._newest_where_either("source", "target", account, page)
        return self._newest_where_either("source", "target", short, page, _OF_A_TREASURY)

"""The append-only journal of transfers, and the balances that it adds up to."""

import hashlib
import json
from itertools import takewhile

from bot.store.records import Entry
from bot.store.rows import Rows


def seal_of(entry: Entry, previous_seal: str) -> str:
    """Chains each entry to the one before, so that `check` can name an altered one."""
    facts = [previous_seal, entry.id, entry.key, float(entry.at), entry.cause, entry.memo]
    facts += [entry.source, entry.target, entry.amount]
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:16]


class Journal(Rows[Entry]):
    table, record = "journal", Entry

    def post(self, entry: Entry) -> None:
        last = self._db.execute(
            "SELECT id, seal FROM journal WHERE campaign_id = ? ORDER BY id DESC LIMIT 1",
            (self._campaign,),
        ).fetchone() or (0, "")
        entry.id = last[0] + 1
        entry.source_balance = self._credit(entry.source, -entry.amount)
        entry.target_balance = self._credit(entry.target, entry.amount)
        entry.seal = seal_of(entry, last[1])
        self.add(entry)

    def _credit(self, account: str, amount: int) -> int:
        balance = self.balance(account) + amount
        self._db.execute(
            "INSERT OR REPLACE INTO accounts VALUES (?, ?, ?)", (self._campaign, account, balance)
        )
        return balance

    def balance(self, account: str) -> int:
        row = self._db.execute(
            "SELECT balance FROM accounts WHERE campaign_id = ? AND name = ?",
            (self._campaign, account),
        ).fetchone()
        return int(row[0]) if row else 0

    def balances(self) -> dict[str, int]:
        query = "SELECT name, balance FROM accounts WHERE campaign_id = ?"
        return dict(self._db.execute(query, (self._campaign,)))

    def caused_by(self, cause: str) -> list[Entry]:
        return self._select("cause = ?", cause, index="journal_by_cause")

    def causes_since(self, at: float) -> list[str]:
        """Whatever has moved gold since then. No older entry is read."""
        rows = self._db.execute(
            "SELECT at, cause FROM journal WHERE campaign_id = ? ORDER BY id DESC",
            (self._campaign,),
        )
        return list(dict.fromkeys(cause for _, cause in takewhile(lambda row: row[0] > at, rows)))

    def statement(self, account: str, page: slice) -> list[Entry]:
        return self._newest_where_either("source", "target", account, page)

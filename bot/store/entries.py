"""One transfer of gold, as the journal stores it."""

from dataclasses import dataclass

from bot.store.records import Row


@dataclass
class Entry(Row):
    key: str
    at: float
    cause: str
    memo: str
    source: str
    target: str
    amount: int
    source_balance: int = 0
    target_balance: int = 0
    seal: str = ""

"""Dataclasses to rows and back, always within one campaign."""

import sqlite3
from collections.abc import Callable, Hashable, Sequence
from dataclasses import fields
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Generic, TypeVar, cast, get_args, get_type_hints

import msgspec

from bot.store.records import Row

R = TypeVar("R", bound=Row)
_Convert = Callable[[Any], Any]


class Layout(Generic[R]):
    """A record's columns: plain values as they are, anything nested as JSON."""

    def __init__(self, record: type[R]) -> None:
        self._record = record
        hints = get_type_hints(record)
        self.names = [field.name for field in fields(record)]
        self.columns = ", ".join(self.names)
        self._readers: dict[str, _Convert] = {}
        self._json: set[str] = set()
        for name in self.names:
            kind = hints[name]
            if isinstance(kind, UnionType):
                kind = next(option for option in get_args(kind) if option is not NoneType)
            if kind is bool or (isinstance(kind, type) and issubclass(kind, Enum)):
                self._readers[name] = kind
            elif kind not in (int, float, str):
                self._readers[name] = msgspec.json.Decoder(kind).decode
                self._json.add(name)

    def read(self, row: Sequence[Any]) -> R:
        values = dict(zip(self.names, row, strict=True))
        for name, convert in self._readers.items():
            if values[name] is not None:
                values[name] = convert(values[name])
        return self._record(**values)

    def write(self, record: R) -> list[Any]:
        return [
            msgspec.json.encode(value).decode()
            if name in self._json and value is not None
            else value
            for name in self.names
            for value in [getattr(record, name)]
        ]


_layouts = cache(Layout)


def layout(record: type[R]) -> Layout[R]:
    return cast("Layout[R]", _layouts(cast("Hashable", record)))


class Missing(LookupError):
    """No such row in this campaign."""


class Rows(Generic[R]):
    """One table. A row is loaded once per transaction, so two changes to it cannot collide."""

    table: str
    record: type[R]

    def __init__(self, db: sqlite3.Connection, campaign_id: int) -> None:
        self._db, self._campaign = db, campaign_id
        self._layout: Layout[R] = layout(self.record)
        self._loaded: dict[int, R] = {}
        self.saved: dict[int, R] = {}

    def _select(self, where: str, *values: object, order: str = "id", index: str = "") -> list[R]:
        indexed = f"INDEXED BY {index}" if index else ""
        found = self._db.execute(
            f"SELECT {self._layout.columns} FROM {self.table} {indexed}"
            f" WHERE campaign_id = ? AND {where} ORDER BY {order}",
            (self._campaign, *values),
        ).fetchall()
        for row in found:
            if row[0] not in self._loaded:
                self._loaded[row[0]] = self._layout.read(row)
        return [self._loaded[row[0]] for row in found]

    def _newest_where_either(self, column: str, other: str, value: object, page: slice) -> list[R]:
        """Two walks down two indexes; one OR would read the whole history to sort it."""
        walk = f"SELECT id FROM {self.table} WHERE campaign_id = ?1 AND {{}} = ?2"
        ids = f"{walk.format(column)} UNION ALL {walk.format(other)} ORDER BY {newest_first(page)}"
        return self._select(f"id IN ({ids})", value, order="id DESC")

    def get(self, id: int) -> R:
        if id not in self._loaded and not self._select("id = ?", id):
            raise Missing(f"{self.record.__name__.lower()} {id}")
        return self._loaded[id]

    def all(self) -> list[R]:
        return self._select("1")

    def newest(self, page: slice) -> list[R]:
        return self._select("1", order=newest_first(page))

    def next_id(self) -> int:
        query = f"SELECT coalesce(max(id), 0) + 1 FROM {self.table} WHERE campaign_id = ?"
        return int(self._db.execute(query, (self._campaign,)).fetchone()[0])

    def add(self, row: R) -> R:
        row.id = row.id or self.next_id()
        self._db.execute(
            f"INSERT INTO {self.table} (campaign_id, {self._layout.columns})"
            f" VALUES (?{', ?' * len(self._layout.names)})",
            (self._campaign, *self._layout.write(row)),
        )
        self._loaded[row.id] = self.saved[row.id] = row
        return row

    def save(self, row: R) -> R:
        id, *values = self._layout.write(row)
        self._db.execute(
            f"UPDATE {self.table} SET {' = ?, '.join(self._layout.names[1:])} = ?"
            " WHERE campaign_id = ? AND id = ?",
            (*values, self._campaign, id),
        )
        self.saved[row.id] = row
        return row

    def delete(self, row: R) -> None:
        """Frees the id for another row, so campaigns hide their rows instead."""
        query = f"DELETE FROM {self.table} WHERE campaign_id = ? AND id = ?"
        self._db.execute(query, (self._campaign, row.id))
        self._loaded.pop(row.id, None)
        self.saved.pop(row.id, None)


def newest_first(page: slice) -> str:
    return f"id DESC LIMIT {page.stop - page.start:d} OFFSET {page.start:d}"

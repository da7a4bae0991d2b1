"""Dataclasses to rows and back, always within one campaign."""

import sqlite3
from collections.abc import Callable, Hashable, Sequence
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache, lru_cache
from types import NoneType, UnionType
from typing import Any, ClassVar, Generic, TypeVar, cast, get_args, get_origin, get_type_hints

import msgspec

from bot.store.packing import pack, unpack
from bot.store.records import Row

R = TypeVar("R", bound=Row)
_Convert = Callable[[Any], Any]
_REMEMBERED = 256  # values of each column
_LONG_ONES_REMEMBERED = 64  # of a packed column; a duel's dice take 10 KB once they are read
_encode = msgspec.json.Encoder().encode


def _as_json(value: object) -> str:
    return _encode(value).decode()


def _packed_json(value: object) -> str | bytes:
    text = _as_json(value)
    return text if getattr(value, "is_searched", False) else pack(text)


def _never_changes(kind: Any) -> bool:
    """Whether one decoded value can serve every row that has the same text."""
    if kind is Any or get_origin(kind) is list:
        return False
    if isinstance(kind, type) and is_dataclass(kind):
        # A dict within a frozen record is never written to.
        parts = (part for part in get_type_hints(kind).values() if get_origin(part) is not dict)
        return cast("Any", kind).__dataclass_params__.frozen and all(map(_never_changes, parts))
    return get_origin(kind) is not dict and all(map(_never_changes, get_args(kind)))


class Layout(Generic[R]):
    """A record's columns: plain values as they are, anything nested as JSON."""

    def __init__(self, record: type[R]) -> None:
        self._record = record
        hints = get_type_hints(record)
        self.names = [field.name for field in fields(record)]
        self.columns = ", ".join(self.names)
        self._readers: dict[str, _Convert] = {}
        self._writers: dict[str, _Convert] = {}
        self.mutable: set[str] = set()
        """The columns whose values can be changed in place."""
        for name in self.names:
            kind = hints[name]
            if isinstance(kind, UnionType):
                kind = next(option for option in get_args(kind) if option is not NoneType)
            self._add(name, kind)
        self._readers_by_place = [(self.names.index(n), read) for n, read in self._readers.items()]

    def _add(self, name: str, kind: Any) -> None:
        """Choose how a column of this type is read and written."""
        packed = name in self._record.packed
        if kind is bool:
            self._readers[name] = bool
        elif isinstance(kind, type) and issubclass(kind, Enum):
            self._readers[name] = cache(kind)
        elif kind is str and packed:
            self._readers[name] = unpack
            self._writers[name] = pack
        elif kind not in (int, float, str):
            self._add_json(name, kind, packed)

    def _add_json(self, name: str, kind: Any, packed: bool) -> None:
        decoder = msgspec.json.Decoder(kind)

        def read(value: str | bytes) -> Any:
            return decoder.decode(unpack(value) if packed else value)

        self._writers[name] = _packed_json if packed else _as_json
        if _never_changes(kind):
            self._readers[name] = lru_cache(_LONG_ONES_REMEMBERED if packed else _REMEMBERED)(read)
        else:
            self._readers[name] = read
            self.mutable.add(name)

    def read(self, row: Sequence[Any]) -> R:
        """The record that a row of `columns` holds."""
        values = list(row)
        for place, convert in self._readers_by_place:
            if values[place] is not None:
                values[place] = convert(values[place])
        return self._record(*values[1:], id=values[0])

    def reader(self, name: str) -> _Convert:
        return self._readers[name]

    def stored(self, name: str, value: Any) -> Any:
        """A value as its column holds it."""
        convert = self._writers.get(name)
        return value if convert is None or value is None else convert(value)

    def write(self, record: R) -> list[Any]:
        """A value for each of `columns`."""
        values = {name: getattr(record, name) for name in self.names}
        for name in self._writers:
            values[name] = self.stored(name, values[name])
        return list(values.values())


_layouts = cache(Layout)


def layout(record: type[R]) -> Layout[R]:
    """This record's layout, which is worked out once."""
    return cast("Layout[R]", _layouts(cast("Hashable", record)))


class Missing(LookupError):
    """No such row in this campaign."""


class Rows(Generic[R]):
    """One table. A row is loaded once per transaction, so two changes to it cannot collide."""

    table: str
    record: type[R]
    short: ClassVar[dict[str, Callable[[Any], object]]] = {}
    """Columns that SQLite spells out from a `_short` one, and how to write that. None changes."""

    def __init__(self, db: sqlite3.Connection, campaign_id: int) -> None:
        self._db = db
        self._campaign = campaign_id
        self._layout: Layout[R] = layout(self.record)
        self._loaded: dict[int, R] = {}
        self._on_disk: dict[int, dict[str, Any]] = {}
        self._answers: dict[Hashable, list[R]] = {}
        self._next_id: int | None = None
        self.saved: dict[int, R] = {}
        """The rows that this transaction has written, by id."""

    def _select(self, where: str, *values: object, order: str = "id", index: str = "") -> list[R]:
        """The same question is put to SQLite once, until the table is written."""
        question = (where, order, values)
        if question not in self._answers:
            indexed = f"INDEXED BY {index}" if index else ""
            rows = self._db.execute(
                f"SELECT {self._layout.columns} FROM {self.table} {indexed}"
                f" WHERE campaign_id = ? AND {where} ORDER BY {order}",
                (self._campaign, *values),
            ).fetchall()
            self._answers[question] = [self._loaded.get(row[0]) or self._load(row) for row in rows]
        return self._answers[question].copy()

    def _load(self, row: Sequence[Any]) -> R:
        record = self._loaded[row[0]] = self._layout.read(row)
        self._on_disk[record.id] = vars(record).copy()
        return record

    def _newest_where_either(
        self, column: str, other: str, value: object, page: slice, walk: str = ""
    ) -> list[R]:
        """Two walks down two indexes; one OR would read the whole history to sort it."""
        walk = walk or f"SELECT id FROM {self.table} WHERE campaign_id = ?1 AND {{}} = ?2"
        ids = f"{walk.format(column)} UNION ALL {walk.format(other)} ORDER BY {newest_first(page)}"
        return self._select(f"id IN ({ids})", value, order="id DESC")

    def get(self, id: int) -> R:
        """Raises `Missing` if this campaign has no row of that id."""
        if id not in self._loaded and not self._select("id = ?", id):
            raise Missing(f"{self.record.__name__.lower()} {id}")
        return self._loaded[id]

    def all(self) -> list[R]:
        return self._select("1")

    def newest(self, page: slice) -> list[R]:
        return self._select("1", order=newest_first(page))

    def next_id(self) -> int:
        """The id that the next row to be added will have."""
        if self._next_id is None:
            query = f"SELECT coalesce(max(id), 0) + 1 FROM {self.table} WHERE campaign_id = ?"
            self._next_id = int(self._db.execute(query, (self._campaign,)).fetchone()[0])
        return self._next_id

    def add(self, row: R) -> R:
        """Insert it, under the next id unless it has one."""
        row.id = row.id or self.next_id()
        values = self._layout.write(row)
        for name, shorten in self.short.items():
            values[self._layout.names.index(name)] = shorten(row)
        self._db.execute(self._insert(), (self._campaign, *values))
        if self._next_id is not None:
            self._next_id = max(self._next_id, row.id + 1)
        self._loaded[row.id] = row
        return self._written(row)

    @classmethod
    @cache
    def _insert(cls) -> str:
        names = [
            f"{name}_short" if name in cls.short else name for name in layout(cls.record).names
        ]
        columns = ", ".join(names)
        placeholders = ", ".join("?" for _ in names)
        return f"INSERT INTO {cls.table} (campaign_id, {columns}) VALUES (?, {placeholders})"

    def save(self, row: R) -> R:
        """Only what has changed is written, which spares the other columns' indexes."""
        if changed := self._changed_columns(row):
            assignments = ", ".join(f"{name} = ?" for name in changed)
            values = [self._layout.stored(name, getattr(row, name)) for name in changed]
            self._db.execute(
                f"UPDATE {self.table} SET {assignments} WHERE campaign_id = ? AND id = ?",
                (*values, self._campaign, row.id),
            )
        return self._written(row)

    def _changed_columns(self, row: R) -> list[str]:
        """A value that can be changed in place may have been, so it always counts."""
        writable = [name for name in self._layout.names if name != "id" and name not in self.short]
        if row.id not in self._on_disk:
            return writable
        now = vars(row)
        was = self._on_disk[row.id]
        mutable = self._layout.mutable
        return [name for name in writable if now[name] is not was[name] or name in mutable]

    def _written(self, row: R) -> R:
        self._on_disk[row.id] = vars(row).copy()
        self.saved[row.id] = row
        self._answers.clear()
        return row

    def delete(self, row: R) -> None:
        """Frees the id for another row, so campaigns hide their rows instead."""
        query = f"DELETE FROM {self.table} WHERE campaign_id = ? AND id = ?"
        self._db.execute(query, (self._campaign, row.id))
        for kept in (self._loaded, self._on_disk, self.saved):
            kept.pop(row.id, None)
        self._answers.clear()
        self._next_id = None


def newest_first(page: slice) -> str:
    """The end of an ORDER BY clause that gives this page."""
    return f"id DESC LIMIT {page.stop - page.start:d} OFFSET {page.start:d}"

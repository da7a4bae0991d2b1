"""A new database, copied rather than migrated, since nearly every test needs one."""

import tempfile
from functools import cache
from pathlib import Path

from bot.store.database import connect


@cache
def _migrated():
    with tempfile.TemporaryDirectory() as folder:
        connect(path := Path(folder) / "blank.db").close()
        return path.read_bytes()


def unless_there(path):
    if not path.exists() and path.parent.is_dir():
        path.write_bytes(_migrated())
    return path

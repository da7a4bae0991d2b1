"""What a duel and the daily backups take on disk: python -m benchmarks.storage"""

import tempfile
from datetime import date, timedelta
from pathlib import Path

from benchmarks import history
from bot.store import backups
from bot.store.database import snapshot

DUELS = 1000
BY_TABLE = """
    SELECT tbl_name, sum(pgsize) FROM dbstat JOIN sqlite_master USING (name)
    GROUP BY tbl_name ORDER BY 2 DESC LIMIT 7
"""


def main(folder):
    history.play(empty := folder / "empty.db", 1, 1)
    history.play(live := folder / "goat.db", 1, 1 + DUELS)
    size = live.stat().st_size
    print(f"{(size - empty.stat().st_size) / DUELS:.0f} bytes for each duel, of which")
    with snapshot(live) as db:
        print(*(f"{table} {taken // DUELS}" for table, taken in db.execute(BY_TABLE)), sep=", ")
    for day in range(20):
        backups.back_up_daily(live, date(2027, 1, 1) + timedelta(day))
    kept = [path.stat().st_size for path in backups.newest_first(live)]
    print(f"{len(kept)} daily backups: {sum(kept) / size:.1f} times the live file")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))

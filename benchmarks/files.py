"""The worst files that the roster readers can be given: python -m benchmarks.files

Each gets its processor time, and how much the peak memory grew.
"""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bot.rosters.reading import read_roster
from rules.hero import Malformed


def peak():
    return int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1])


def once(path):
    data, before = Path(path).read_bytes(), peak()
    began = time.process_time()
    try:
        how = f"read, {len(read_roster(data).heroes)} heroes"
    except Malformed as error:
        how = f"refused: {str(error)[:50]}"
    grown = peak() - before
    print(f"{time.process_time() - began:5.2f} s {grown / 1000:4.0f} MB  {how}")


def main():
    from tests.bot.rosters.bombs import BOMBS

    with tempfile.TemporaryDirectory() as folder:
        for name, make in BOMBS.items():
            (path := Path(folder) / "bomb").write_bytes(make())
            # A new process for each, so that its memory and its imports are counted.
            line = subprocess.check_output(
                [sys.executable, "-m", "benchmarks.files", path], text=True
            )
            print(f"{name:44}{line}", end="")


if __name__ == "__main__":
    once(sys.argv[1]) if sys.argv[1:] else main()

"""Naming, printing and checking warband lists."""

import io
import sys
from argparse import Namespace
from pathlib import Path

from bot.rosters._list_files import LARGEST_LIST_FILE, read_list_file
from bot.telling._list_words import list_called, list_summary
from rules.hero import Malformed
from rules.lists import BUNDLED, BadList


def lists(options: Namespace) -> None:
    """Name the warband lists, print one, or check a file of your own."""
    if options.check:
        _check(options.check)
    elif options.type is not None:
        kind = list_called(options.type, BUNDLED)
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")  # as TOML must be, whatever the console's is
        print(kind.source, end="")
    else:
        for kind in BUNDLED.lists():
            print(kind.name)


def _check(file: Path) -> None:
    with file.open("rb") as opened:
        data = opened.read(LARGEST_LIST_FILE + 1)
    try:
        kind, warnings = read_list_file(data)
    except BadList as error:
        raise Malformed(f"{file}: {error}") from None
    print(f"{list_summary(kind)}.")
    for warning in warnings:
        print(f"{warning}.")
    if BUNDLED.list_with_key(kind.key):
        print("The file is sound. In a club it takes the place of the bundled list of that name.")
    else:
        print("The file is sound. In a club it is a new type of warband.")

"""The command line."""

import argparse
import errno
import io
import sqlite3
import sys
from collections.abc import Callable, Sequence
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import NoReturn

from platformdirs import user_data_path

from bot.cli import _lists, hosting, offline
from bot.store.backups import Damaged
from bot.store.database import Unusable
from bot.store.files import DISK_IS_FULL, is_for_want_of_space
from bot.telling.record import Mismatch
from rules.hero import Illegal, Malformed
from rules.terms import Weapon


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Malformed(f"{message} (see {self.prog} --help)")


def _id(typed: str) -> int:
    if not (typed.isascii() and typed.isdigit() and 0 < int(typed) < 2**63):
        raise argparse.ArgumentTypeError("give the number from Discord's Copy ID")
    return int(typed)


def _version() -> str:
    try:
        return version("twisted-goat")
    except PackageNotFoundError:
        return "not installed"


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="twisted-goat", description="A Discord bot for Mordheim clubs.")
    parser.add_argument("--version", action="version", version=_version())
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(
        action: Callable[[argparse.Namespace], int | None], *, db: bool = False
    ) -> argparse.ArgumentParser:
        command = commands.add_parser(
            action.__name__, help=action.__doc__, description=action.__doc__
        )
        command.set_defaults(action=action)
        if db:
            default = user_data_path("twisted-goat", appauthor=False) / "campaigns.db"
            command.add_argument(
                "--db", type=Path, default=default, metavar="FILE", help="default: %(default)s"
            )
        return command

    run = add(hosting.run, db=True)
    run.add_argument("--no-demo", action="store_true", help="with no token, fail instead")
    run.add_argument(
        "--paced", action="store_true", help="after a failed start, wait out two minutes first"
    )
    run.set_defaults(port=None, no_browser=False)
    demo = add(hosting.demo)
    demo.add_argument("--port", type=int, help="on 127.0.0.1; default: any free one")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    duel = add(offline.duel)
    odds = add(offline.odds)
    roster = add(offline.roster)
    verify = add(offline.verify)
    for command in (duel, odds):
        command.add_argument("a", metavar="A", help="the challenger, as a hero line")
        command.add_argument("b", metavar="B", help="the challenged, as a hero line")
        command.add_argument("--weapon", required=True, choices=[weapon.value for weapon in Weapon])
        command.add_argument("--shields", action="store_true", help="allow shields and bucklers")
        command.add_argument("--helmets", action="store_true", help="allow helmets")
        command.add_argument(
            "--stances", metavar="A,B", help="such as lunge,feint; or best, for best play"
        )
    duel.add_argument("--seed", metavar="TEXT", help="the same seed fights the same duel")
    duel.add_argument("--rolls", action="store_true", help="list every roll too")
    roster.add_argument("--prices", type=Path, metavar="FILE", help="a club's prices and bans")
    for command in (duel, odds, roster):
        command.add_argument("--json", action="store_true", help="print JSON")
    for command in (roster, verify):
        command.add_argument("file", type=Path, metavar="FILE")
    which = add(_lists.lists).add_mutually_exclusive_group()
    which.add_argument("type", nargs="?", metavar="TYPE", help="print this list, to edit")
    which.add_argument("--check", type=Path, metavar="FILE", help="check a list's file")
    add(hosting.doctor, db=True).add_argument(
        "--post", type=_id, metavar="CHANNEL", help="post, edit and delete a trial card there"
    )
    whose = add(hosting.erase, db=True).add_mutually_exclusive_group(required=True)
    whose.add_argument("--server", type=_id, metavar="ID", help="a server's id, or a group DM's")
    whose.add_argument("--user", type=_id, metavar="ID")
    add(hosting.export, db=True)
    add(hosting.check, db=True)
    add(hosting.backup, db=True).add_argument(
        "to", type=Path, nargs="?", metavar="COPY", help="default: beside the database"
    )
    add(hosting.restore, db=True).add_argument("backup", type=Path, metavar="COPY")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    """Exits 0 when all is well, 1 when a check fails, and 2 on bad input."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a Windows console lacks most letters
    try:
        options = _parser().parse_args(arguments)
        return int(options.action(options) or 0)
    except (Mismatch, ConnectionError) as error:
        return _fail(error, 1)
    except (Malformed, Illegal, Unusable, Damaged) as error:
        return _fail(error, 2)
    except sqlite3.Error as error:
        if is_for_want_of_space(error, options.db):
            return _fail(DISK_IS_FULL, 1)  # not 2, so that a service keeps trying
        return _fail(f"The database cannot be used: {error}", 2)
    except OSError as error:
        if error.errno == errno.ENOSPC:
            return _fail(DISK_IS_FULL, 1)
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else error, 2)
    except KeyboardInterrupt:
        return 130


def _fail(why: object, code: int) -> int:
    print("twisted-goat:", *str(why).split(), file=sys.stderr)
    return code


if __name__ == "__main__":
    sys.exit(main())

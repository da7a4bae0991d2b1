"""Running the bot and looking after its database. discord.py is loaded only when it is needed."""

import json
import sys
import time
from argparse import Namespace
from contextlib import closing
from importlib.util import find_spec

from bot.campaign import audit, warbands
from bot.campaign.club import Visit
from bot.campaign.desk import Desk
from bot.cli import token as tokens
from bot.store import backups, erasing
from bot.store.database import Unusable, connect, forget_old_pages, snapshot, sole_use, transaction
from bot.store.files import damage_to
from bot.telling.aftermath import plural
from bot.telling.record import Mismatch


def run(options: Namespace) -> None:
    """Run the bot, with the token in DISCORD_TOKEN or a .env file."""
    token = os.environ.get("DISCORD_TOKEN") or _token_on_file()
    if token.strip():
        if not (token.isascii() and token.strip().isprintable()):
            raise Unusable("That is no Discord token. Copy it again from the developer portal.")
        from bot import host

        host.run(options.db, token.strip())
    elif options.no_demo or not find_spec("simcord"):
        raise Unusable(_NO_TOKEN)
    else:
        print(f"{_NO_TOKEN}\nMeanwhile, here is the demo.", flush=True)
        demo(options)


def _token_on_file() -> str:
    try:
        return dotenv_values(Path(".env"), encoding="utf-8-sig").get("DISCORD_TOKEN") or ""
    except UnicodeDecodeError:  # Windows PowerShell writes UTF-16
        return dotenv_values(Path(".env"), encoding="utf-16").get("DISCORD_TOKEN") or ""


def demo(options: Namespace) -> None:
    """Try the bot in a simulated Discord in your browser, with no token."""
    if not find_spec("simcord"):
        raise Unusable(
            'The demo needs its extra. In the project\'s folder: pipx install --force ".[demo]"'
        )
    if options.port is not None and not 0 < options.port < 65536:
        raise Unusable("The port must be from 1 to 65535.")
    from bot import demo as playground

    playground.run(options.port, sys.stdout.isatty() and not options.no_browser)


def erase(options: Namespace) -> None:
    """Erase one server's campaigns, or one user's id everywhere. The bot must be stopped."""
    if not options.db.is_file():
        raise Unusable(f"There is no database at {options.db}.")
    with sole_use(options.db), closing(connect(options.db)) as db:
        if options.server is not None:
            with transaction(db):
                count = erasing.erase_place(db, options.server)
            done = f"Erased {plural(count, 'season')} of {options.server}."
        else:
            places = erasing.places_of(db, options.user)
            for place_id, in_server in places:
                visit = Visit(place_id, in_server, time.time(), "erased", user_id=options.user)
                Desk().amend(db, visit, warbands.forget_me)
            count, done = len(places), f"Erased that user's id in {plural(len(places), 'place')}."
        forget_old_pages(db)
    if not count:
        raise Unusable("Nothing is stored under that id.")
    print(f"{done} Daily backups lose it within 14 days; delete any others yourself.")


def export(options: Namespace) -> None:
    """Print every campaign's warbands and heroes as JSON."""
    with snapshot(options.db) as db:
        print(json.dumps(audit.export(db), indent=2))


def check(options: Namespace) -> int:
    """Prove the books from the journal."""
    try:
        backups.need_sound(options.db)
    except backups.Damaged as damage:
        if "not a database" in str(damage):
            raise  # it may be the wrong file altogether
        print(damage)
        return 1
    with snapshot(options.db) as db:
        faults = audit.check(db)
    print(
        *faults
        or ["The books balance: all accounts sum to zero, and escrow equals the open wagers."],
        sep="\n",
    )
    return int(bool(faults))


def backup(options: Namespace) -> None:
    """Copy the database safely, even while the bot runs."""
    backups.need_sound(options.db)
    with snapshot(options.db):
        target = options.to or backups.stamped(options.db, "by-hand")
        if target.exists():
            raise Unusable(f"{target} exists already. Name a new file.")
        print(backups.back_up(options.db, target))


def restore(options: Namespace) -> None:
    """Put a backup in the database's place. The bot must be stopped."""
    with snapshot(options.backup) as db:
        if faults := [*filter(None, [damage_to(options.backup)])] or audit.check(db):
            raise Mismatch(
                f"{options.backup} fails its check, so nothing was restored: {faults[0]}"
            )
    with sole_use(options.db):
        aside = backups.restore(options.backup, options.db)
    print(f"Restored {options.db}." + (f" What it held is kept as {aside}." if aside else ""))

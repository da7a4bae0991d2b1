"""Running the bot and looking after its database.

Every command imports this module, so discord.py and the campaign are loaded only where needed.
"""

import json
import sys
import time
from argparse import Namespace
from contextlib import closing
from importlib.util import find_spec

from bot.cli import token as tokens
from bot.store import backups
from bot.store.database import Unusable, connect, forget_old_pages, snapshot, sole_use, transaction
from bot.store.files import damage_to
from bot.telling.record import Mismatch
from bot.telling.words import plural


def run(options: Namespace) -> None:
    """Run the bot, with the token in DISCORD_TOKEN or a .env file."""
    if getattr(options, "paced", False):
        from bot._pacing import paced

        with paced(options.db):
            _run(options)
    else:
        _run(options)


def _run(options: Namespace) -> None:
    token = tokens.find()
    has_demo = find_spec("simcord") is not None
    if not token and not options.no_demo and sys.stdin and sys.stdin.isatty():
        print(tokens.MISSING, flush=True)
        token = tokens.ask("press Enter for the demo" if has_demo else "press Enter to stop")
    elif not token and not options.no_demo and has_demo:
        print(f"{tokens.MISSING}\nMeanwhile, here is the demo.", flush=True)
    if token:
        from bot import host

        host.run(options.db, token)
    elif options.no_demo or not has_demo:
        raise Unusable(tokens.MISSING)
    else:
        demo(options)


def doctor(options: Namespace) -> int:
    """Check this host's set-up, and say how to cure what is wrong."""
    from bot.doctor import examine

    return 0 if examine(options.db, options.post) else 1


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
    from bot.campaign.club import Visit
    from bot.campaign.desk import Desk
    from bot.campaign.roster import warbands
    from bot.store import erasing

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
            count = len(places)
            done = f"Erased that user's id in {plural(count, 'place')}."
        forget_old_pages(db)
    if not count:
        raise Unusable("Nothing is stored under that id.")
    print(f"{done} It stays in backups: 14 more daily ones replace them, but no others.")


def export(options: Namespace) -> None:
    """Print every campaign's warbands and heroes as JSON."""
    from bot.campaign import audit

    with snapshot(options.db) as db:
        print(json.dumps(audit.export(db), indent=2))


def check(options: Namespace) -> int:
    """Prove the books from the journal."""
    from bot.campaign import audit

    try:
        backups.need_sound(options.db)
    except backups.Damaged as damage:
        if "not a database" in str(damage):
            raise  # it may be the wrong file altogether
        print(damage)
        return 1
    with snapshot(options.db) as db:
        faults = audit.check(db)
    if faults:
        print("\n".join(faults))
        return 1
    print("The books balance: all accounts sum to zero, and escrow equals the open wagers.")
    return 0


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
    from bot.campaign import audit

    with snapshot(options.backup) as db:
        harm = damage_to(options.backup)
        faults = [harm] if harm else audit.check(db)
        if faults:
            raise Mismatch(
                f"{options.backup} fails its check, so nothing was restored: {faults[0]}"
            )
    with sole_use(options.db):
        aside = backups.restore(options.backup, options.db)
    if aside:
        print(f"Restored {options.db}. What it held is kept as {aside}.")
    else:
        print(f"Restored {options.db}.")

"""Databases with a long past: one campaign played through the use cases, then copied."""

import random
import time

from bot.campaign.betting import pool_bets
from bot.campaign.duelling import challenges, duels
from bot.campaign.games import income, reports
from bot.campaign.games.reports import Told
from bot.campaign.importing import slips
from bot.campaign.organising import organiser
from bot.campaign.roster import heroes, hiring, warbands
from bot.compat.battles import confirm
from bot.store.duelling import Offer
from rules.terms import Injuries, Weapon
from tests.bot.campaign.office import ORGANISER, Office

PLAYERS = range(1, 13)


def place(number):
    return 1000 * number


def play(path, number, duel_count):
    """12 warbands of 5 heroes and a group; two bets on each duel; a battle for every ten duels."""
    office, luck = Office(path, place_id=place(number), now=time.time() - 10**8), random.Random(1)
    for player in PLAYERS:
        office.do(player, warbands.found, f"Band {player}", "Reikland", 10**5, f"Captain {player}")
        for _ in range(4):
            office.do(player, heroes.add, "Champion", None, None)
        office.do(player, hiring.hire, hiring.Hire("Warrior", count=5))
    quick = {"injuries": Injuries.NONE, "last_call_seconds": 0}
    office.do(ORGANISER, organiser.configure, quick, "quick", "to keep everyone fit")
    for n in range(duel_count):
        a, b, *punters = luck.sample(PLAYERS, 4)
        duel = office.do(a, challenges.challenge, challenges.Challenge(b, offer=Offer(10))).ref
        office.do(b, duels.accept, duel, 2, luck.choice(list(Weapon)))
        for side, punter in enumerate(punters):
            office.do(punter, pool_bets.place, duel, side, 5)
        for player in (a, b):
            office.do(player, duels.ready, duel)
        if n % 10 == 9:
            battle = office.do(a, reports.report, [Told(None, True), Told(b)]).ref
            office.do(b, confirm, battle, 1)
            office.do(a, income.enter_income, battle, 40)
            office.now += 4 * 86400
    for player in PLAYERS:
        # Players copy their slips as they go; the last few lines are still open.
        lines = office.books(lambda books, player=player: books.changes.slip(player))
        office.do(player, slips.copied, lines[-5:][0].id)
    office.db.execute("UPDATE heroes SET advances_owed = 0")  # nobody saves up twenty of them
    office.db.execute(
        "UPDATE posts SET shown = revision, message_id = id, courier = '', retry_at = NULL"
    )
    office.db.close()


def copy(path, campaigns):
    """Repeat campaign 1 until there are this many."""
    db = Office(path).db
    db.execute("PRAGMA foreign_keys = OFF")
    db.execute("BEGIN")
    tables = [row[0] for row in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
    for table in sorted(set(tables) - {"meta", "lines_heard"}):
        columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
        key = "id" if table == "campaigns" else "campaign_id"
        new = {key: "?1", "place_id": "?1 * 1000", "channel_id": "?1 * 1000 + 1"}
        values = ", ".join(new.get(column, column) for column in columns)
        db.executemany(
            f"INSERT INTO {table} ({', '.join(columns)}) SELECT {values} FROM {table} WHERE {key}"
            " = 1",
            [(number,) for number in range(2, campaigns + 1)],
        )
    # No two clubs' heroes are the same, so that no cache serves one with another's odds.
    db.execute("UPDATE heroes SET hero = json_set(hero, '$.xp', campaign_id)")
    db.execute("COMMIT")
    db.close()

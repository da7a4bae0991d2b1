"""Where the slowest commands spend their time, with no Discord: python -m benchmarks.breakdown"""

import cProfile
import pstats
import random
import statistics
import tempfile
import time
from collections import defaultdict
from itertools import groupby
from pathlib import Path

from benchmarks import history
from bot.campaign.betting import pool_bets
from bot.campaign.duelling import challenges, duels
from bot.campaign.games import reports, standings
from bot.campaign.games.reports import Told
from bot.campaign.postbattle import walking
from bot.campaign.tavern import home
from bot.compat.battles import confirm
from bot.store.duelling import Offer
from rules.terms import Weapon
from tests.bot.campaign.office import Office

ROUNDS = 30
PARTS = {
    "SQLite": ("sqlite3.",),
    "rows": ("/bot/store/", "msgspec", "zlib"),
    "rules": ("/rules/",),
    "use cases": ("/bot/",),
}


def a_round(office, luck, measure):
    a, b, c, d = luck.sample(history.PLAYERS, 4)
    measure("/goat", a, home.home, keep=False)
    measure("/standings", a, standings.standings, keep=False)
    wish = challenges.Challenge(b, offer=Offer(10))
    duel = measure("/challenge", a, challenges.challenge, wish).ref
    office.do(b, duels.accept, duel, 2, Weapon.SWORD)
    for side, punter in enumerate((c, d)):
        office.do(punter, pool_bets.place, duel, side, 5)
    office.do(a, duels.ready, duel)
    measure("a duel settled", b, duels.ready, duel)
    battle = office.do(a, reports.report, [Told(None), Told(b)]).ref
    office.do(b, confirm, battle, 1)
    walk = office.do(a, walking.start, battle)
    while walk.replay.page.id != "finish":
        walk = office.do(a, walking.turn, walk.row.id, walk.stamp)
    measure("an aftermath finished", a, walking.finish, walk.row.id, walk.stamp)
    office.db.execute("UPDATE posts SET shown = revision")
    office.db.execute("UPDATE heroes SET advances_owed = 0, misses = 0")
    office.now += 4 * 86400


def shares(profile):
    spent = defaultdict(float)
    for (file, _, name), (_, _, own, *_) in pstats.Stats(profile).stats.items():
        found = (part for part, signs in PARTS.items() if any(s in file + name for s in signs))
        spent[next(found, "Python's own")] += own
    return ", ".join(
        f"{part} {spent[part] / sum(spent.values()):.0%}" for part in [*PARTS, "Python's own"]
    )


def main(path):
    history.play(path, 1, 200)
    office, luck = Office(path, "later", history.place(1), time.time()), random.Random(1)
    times, statements = defaultdict(list), defaultdict(list)
    profiles = defaultdict(cProfile.Profile)

    def timed(name, *request, **how):
        began = time.perf_counter()
        answer = office.do(*request, **how)
        times[name].append(1000 * (time.perf_counter() - began))
        return answer

    def counted(name, *request, **how):
        run = []
        office.db.set_trace_callback(run.append)
        answer = office.do(*request, **how)
        office.db.set_trace_callback(None)
        # A trigger is traced as its statement over again.
        statements[name].append(len(list(groupby(run))))
        return answer

    def profiled(name, *request, **how):
        return profiles[name].runcall(office.do, *request, **how)

    for measure in (timed, counted, profiled) * ROUNDS:
        a_round(office, luck, measure)
    for name, each in times.items():
        count = statistics.median(statements[name])
        print(f"{name}: {statistics.median(each):.1f} ms, {count:.0f} statements;", end=" ")
        print(shares(profiles[name]))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder) / "goat.db")

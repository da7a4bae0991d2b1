"""How long each picture takes to draw: python -m benchmarks.pictures"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks import history
from bot.campaign.games import league
from bot.campaign.roster import whole
from bot.campaign.tavern import awards, cryer
from rules.fortunes import fortunes
from tests.bot.campaign.office import Office

NAMES = ["Orczy the Unwashed", "山田 דוד Ψυχή"]
RUNS = 7


def pictures(club):
    from bot.telling import broadsheet, fortunes_chart, poster, ratings_chart, sheet

    duel = club.books.duels.get(20)
    turns = fortunes(duel.terms, club.books.bouts.of(duel.id).outcome.log)
    week = cryer.issue(club, duel.fought_at + 60).page
    prizes = awards.page(club, league.table(club))
    roster = whole.roster_of(club, club.warband(1))
    ratings = {f"{NAMES[n % 2]} {n}": list(range(90, 250 + 8 * n, 8 + n)) for n in range(12)}
    return {
        "a duel's chances": lambda: fortunes_chart.draw(turns, NAMES, "turn"),
        "a wanted poster": lambda: poster.draw(NAMES[1], [(name, 60) for name in NAMES * 3]),
        "the Town Cryer": lambda: broadsheet.draw(week, turns),
        "the awards": lambda: broadsheet.draw(prizes),
        "a roster sheet and its PDF": lambda: sheet.draw(roster),
        "the chart of ratings": lambda: ratings_chart.draw(ratings),
    }


def timed(draw):
    began = time.perf_counter()
    draw()
    return 1000 * (time.perf_counter() - began)


def one(path, name):
    draw = Office(path, place_id=history.place(1)).do(1, pictures, keep=False)[name]
    first, *others = (timed(draw) for _ in range(1 + RUNS))
    print(f"{name}: {statistics.median(others):.0f} ms; {first:.0f} ms while its fonts are opened")


def main():
    with tempfile.TemporaryDirectory() as folder:
        history.play(path := Path(folder) / "goat.db", 1, 40)
        for name in Office(path, place_id=history.place(1)).do(1, pictures, keep=False):
            subprocess.run([sys.executable, "-m", "benchmarks.pictures", path, name], check=True)


if __name__ == "__main__":
    one(Path(sys.argv[1]), sys.argv[2]) if sys.argv[1:] else main()

"""How fast the odds are, with cold caches: python -m benchmarks.odds [stances]"""

import io
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
import timeit
from functools import partial
from pathlib import Path

from bot.rosters.lines import read_hero_line
from rules import odds
from rules.chances import TooHeavy
from rules.dice import Cup, stream
from rules.fighter import fighters
from rules.swords import fence
from rules.terms import Duellist, Terms
from rules.traits import DRUGS

_MONSTER = (
    "M6 WS8 BS0 S6 T6 W4 I7 A5 Ld10, Frenzy, Crimson Shade, Mandrake Root, Step Aside, Resilient,"
    " Mighty Blow, Web of Steel, Strike to Injure, Hatred, Light armour, Shield, Helmet"
)
_GIANT = _MONSTER.replace("W4", "W10").replace("A5", "A10")
_GIANT += ", Great Claw, Scorpion Tail, Spines, Blackblood"
PAIRS = {
    "starting heroes": ("M4 WS4 BS4 S3 T3 W1 I4 A1 Ld8", "M4 WS4 BS3 S3 T3 W1 I3 A1 Ld7"),
    "veterans": (
        "M4 WS6 BS5 S4 T4 W3 I5 A3 Ld9, Step Aside, Mighty Blow, Web of Steel, Hatred, Helmet",
        "M4 WS5 BS3 S4 T4 W3 I5 A4 Ld7, Step Aside, Resilient, Strike to Injure, Jump Up, Buckler",
    ),
    "worst pair": (_MONSTER, _MONSTER),
    "worst pair, mutated": (f"{_MONSTER}, Great Claw, Scorpion Tail, Spines, Blackblood",) * 2,
    "the heaviest that a campaign breeds": (
        f"{_MONSTER}, Great Claw, Great Claw, Scorpion Tail, Spines, Blackblood",
        f"{_MONSTER}, Great Claw, Scorpion Tail, Spines, Blackblood, Stupidity",
    ),
    "W10 A10": ("M4 WS4 BS4 S3 T3 W10 I4 A10 Ld8",) * 2,
    "W10 A10, mutated and drunk": (f"{_GIANT}, Drunken",) * 2,
    "W10 A10, with all that can be had": (
        f"{_GIANT}, Drunken, Bite Attack, Regeneration, Scorpion Tail, Great Claw, Trample",
    )
    * 2,
}
RUNS, PLAYED = 7, 20_000
YARDSTICK = "7f01941"
"""The last release before the solver was tuned."""


def terms_of(pair):
    a, b = (
        Duellist(read_hero_line(f"Hero: {line}"), drugs=DRUGS, hates_anyone=True)
        for line in PAIRS[pair]
    )
    return Terms(a, b, shields=True, helmets=True)


def once(pair):
    terms = terms_of(pair)
    began = time.perf_counter()
    try:
        margin = getattr(getattr(odds, "odds_or_estimate", odds.odds)(terms), "margin", 0)
        note = f"within {100 * margin:.1f} points" if margin else "exact"
    except TooHeavy:
        note = "gave up"
    print(time.perf_counter() - began, note)


def stances():
    """Best play beside one plain solve. A solver remembers nothing, so both start cold."""
    from rules.best_play import best_play

    for pair in PAIRS:
        terms = terms_of(pair)
        try:
            plain, best = (
                statistics.median(timeit.repeat(partial(solve, terms), number=1, repeat=3))
                for solve in (odds.odds, best_play)
            )
        except TooHeavy:
            print(f"{pair}: too heavy for best play")
        else:
            print(f"{pair}: best play takes {1000 * best:.0f} ms, {best / plain:.1f} times one")


def timed(pair, folders):
    """A new process for each run, so that no cache is warm; and the folders turn about."""
    runs = {folder: [] for folder in folders}
    for _ in range(RUNS):
        for folder in folders:
            command = [sys.executable, "-m", "benchmarks.odds", pair]
            runs[folder].append(
                subprocess.check_output(command, text=True, cwd=folder).split(" ", 1)
            )
    return [
        (statistics.median(float(t) for t, _ in each), each[0][1].strip()) for each in runs.values()
    ]


def main():
    cold, here = {}, Path(__file__).parents[1]
    with tempfile.TemporaryDirectory() as old:
        tar = subprocess.check_output(["git", "archive", YARDSTICK], cwd=here)
        with tarfile.open(fileobj=io.BytesIO(tar)) as archive:
            archive.extractall(old, filter="data")
        (Path(old) / "benchmarks/odds.py").write_text(Path(__file__).read_text())
        for pair in PAIRS:
            (cold[pair], note), (was, then) = timed(pair, [here, old])
            share = f"{cold[pair] / was:.2f} of {YARDSTICK}'s {1000 * was:.0f} ms, {then}"
            print(f"{pair}: {1000 * cold[pair]:.0f} ms, {note}; {share}")
    # The fight alone, with its fighters built once: the cheapest that sampling could be.
    both, faces = fighters(terms_of("starting heroes")), stream("benchmark")
    began = time.perf_counter()
    for _ in range(PLAYED):
        fence(Cup(faces), *both)
    million = (time.perf_counter() - began) * 1_000_000 / PLAYED
    print(
        f"1,000,000 played duels: {million:.0f} s, {million / cold['starting heroes']:,.0f} times"
        " as long"
    )


if __name__ == "__main__":
    if sys.argv[1:] == ["stances"]:
        stances()
    elif sys.argv[1:]:
        once(sys.argv[1])
    else:
        main()

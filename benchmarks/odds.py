"""How fast the odds are, with cold caches: python -m benchmarks.odds"""

import statistics
import subprocess
import sys
import time

from bot.rosters.lines import read_hero_line
from rules.chances import TooHeavy
from rules.dice import Cup, stream
from rules.fighter import fighters
from rules.odds import odds
from rules.swords import fence
from rules.terms import Duellist, Terms
from rules.traits import DRUGS

_MONSTER = (
    "M6 WS8 BS0 S6 T6 W4 I7 A5 Ld10, Frenzy, Crimson Shade, Mandrake Root, Step Aside, Resilient,"
    " Mighty Blow, Web of Steel, Strike to Injure, Hatred, Light armour, Shield, Helmet"
)
PAIRS = {
    "starting heroes": ("M4 WS4 BS4 S3 T3 W1 I4 A1 Ld8", "M4 WS4 BS3 S3 T3 W1 I3 A1 Ld7"),
    "veterans": (
        "M4 WS6 BS5 S4 T4 W3 I5 A3 Ld9, Step Aside, Mighty Blow, Web of Steel, Hatred, Helmet",
        "M4 WS5 BS3 S4 T4 W3 I5 A4 Ld7, Step Aside, Resilient, Strike to Injure, Jump Up, Buckler",
    ),
    "worst pair": (_MONSTER, _MONSTER),
    "worst pair, mutated": (f"{_MONSTER}, Great Claw, Scorpion Tail, Spines, Blackblood",) * 2,
    "beyond any campaign": (
        _MONSTER.replace("W4", "W10").replace("A5", "A10")
        + ", Great Claw, Scorpion Tail, Spines, Blackblood, Drunken",
    )
    * 2,
}
RUNS, PLAYED = 7, 20_000


def terms_of(pair):
    a, b = (
        Duellist(read_hero_line(f"Hero: {line}"), drugs=DRUGS, hates_anyone=True)
        for line in PAIRS[pair]
    )
    return Terms(a, b, shields=True, helmets=True)


def once(pair):
    terms, note = terms_of(pair), ""
    began = time.perf_counter()
    try:
        odds(terms)
    except TooHeavy:
        note = "(gave up: odds unavailable)"
    print(time.perf_counter() - began, note)


def main():
    cold = {}
    for pair in PAIRS:
        # A new process for each run, so that no cache is warm.
        command = [sys.executable, "-m", "benchmarks.odds", pair]
        runs = [subprocess.check_output(command, text=True).partition(" ") for _ in range(RUNS)]
        cold[pair] = statistics.median(float(seconds) for seconds, _, _ in runs)
        print(f"{pair}: {1000 * cold[pair]:.1f} ms {runs[0][2].strip()}")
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
    once(sys.argv[1]) if sys.argv[1:] else main()

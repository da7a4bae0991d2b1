"""Imports each module named on the command line with nothing else of its layer loaded.

A process for each would take minutes. Lower layers may stay loaded, since the import contracts
keep them from importing upwards.
"""

import importlib
import sys

LOWEST_FIRST = ("rules", "bot.rosters", "bot.telling", "bot.store", "bot.campaign", "cogs", "bot")


def ours():
    return {name for name in sys.modules if name.partition(".")[0] in ("bot", "cogs", "rules")}


def forget_all_but(kept):
    for name in ours() - kept:
        del sys.modules[name]
        parent, _, child = name.rpartition(".")
        if parent in kept:
            vars(sys.modules[parent]).pop(child, None)


def main(left):
    for layer in LOWEST_FIRST:
        names = [name for name in left if f"{name}.".startswith(f"{layer}.")]
        left = [name for name in left if name not in names]
        below = ours()
        for name in names:
            importlib.import_module(name)
            print(name)
            forget_all_but(below)
        for name in names:
            importlib.import_module(name)


if __name__ == "__main__":
    main(sys.argv[1:])

"""Duellists from a club's own list, whose rules a test writes."""

from dataclasses import replace

from rules.lists import BUNDLED, read_list
from rules.readings import sealed
from tests.rules.arena import man

OUTLINE = """
name = "Rat Catchers"
counts_as = [{counts_as}]

[[class]]
name = "Catcher"
plural = "Catchers"
rank = "leader"
profile = {{ M = 4, WS = 4, BS = 4, S = 3, T = 3, W = 1, I = 3, A = 1, Ld = 7 }}
fee = 60
race = "human"
skill_lists = ["Combat"]
"""
RULE = """
[[rule]]
name = "{name}"
text = "As the club plays it."
step = "duel"
effects = [{effects}]
"""


def rule(*effects, name="Knack"):
    """Each effect is the inside of its TOML table, such as `word = 'ward', n = 5`."""
    return RULE.format(name=name, effects=", ".join(f"{{ {each} }}" for each in effects))


def list_text(*tables, counts_as="human"):
    return OUTLINE.format(counts_as=f'"{counts_as}"') + "".join(tables)


def from_list(text, items="", **stats):
    duellist = replace(man(items, "Catcher", **stats), warband_type="Rat Catchers")
    return sealed(duellist, BUNDLED.with_list(read_list(text)))


def gifted(*effects, items="", **stats):
    """A hero whose list gives him one rule, Knack, with these effects."""
    return from_list(list_text(rule(*effects)), items, **stats)

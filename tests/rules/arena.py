from bot.rosters.lines import read_hero_line
from rules.dice import Cup
from rules.duel import fight
from rules.terms import Duellist, Terms, Weapon
from rules.traits import DRUGS


def hero(items="", unit="", name="Hero", **stats):
    profile = {"M": 4, "WS": 4, "BS": 4, "S": 3, "T": 3, "W": 1, "I": 3, "A": 1, "Ld": 7} | stats
    numbers = " ".join(f"{stat}{value}" for stat, value in profile.items())
    return read_hero_line(f"{name} ({unit}): {numbers}, {items}")


def man(items="", unit="", *, breaches=(), **stats):
    return Duellist(hero(items, unit, **stats), drugs=DRUGS, breaches=breaches, hates_anyone=True)


def terms(a, b, weapon="sword", **options):
    return Terms(a, b, Weapon(weapon), **{"shields": True, "helmets": True} | options)


def scripted(a, b, *faces, weapon="sword"):
    """Fight with exactly these dice: one too few or too many fails the test."""
    dice = iter([face for group in faces for face in group])
    cup = Cup(dice)
    result = fight(cup, terms(a, b, weapon))
    assert list(dice) == []
    return result, cup.log


def thrown(log):
    return [event.what for event in log if event.dice]

"""A new warrior as he is hired, and what gear adds to him."""

from dataclasses import replace

from rules.catalogue import Unit
from rules.hero import Hero
from rules.items import Kind, identify
from rules.names import plural_of

FOR_EACH_XP = 2
"""What a veteran asks on top, to join a group with experience."""


def recruit(unit: Unit, name: str) -> Hero:
    """With his free dagger, if he can hold one. A group's class is written in the plural."""
    armed = unit.race != "-" and "No Weapons" not in unit.innate
    hero = replace(unit.recruit(name), items=("Dagger",) * armed)
    return hero if unit.hero else replace(hero, unit=plural_of(unit.name))


def price_of(gear: list[str], owner: Hero | None = None) -> int:
    """At list price, for one model. Every mutation after his first costs double."""
    total = 0
    mutant = any(identify(text).kind is Kind.MUTATION for text in (owner.items if owner else ()))
    for item in map(identify, gear):
        total += item.price * (1 + (mutant and item.kind is Kind.MUTATION))
        mutant |= item.kind is Kind.MUTATION
    return total


def with_gear(warrior: Hero, gear: list[str]) -> Hero:
    """A stated cost covers his gear, so it rises by the gear's price."""
    cost = warrior.cost and warrior.cost + price_of(gear, warrior)
    return replace(warrior, items=(*warrior.items, *gear), cost=cost)

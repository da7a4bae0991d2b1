"""Henchmen, who are bought, armed and advanced as a group."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.hero import Hero

LARGEST_GROUP = 5


@dataclass(frozen=True)
class Group:
    """Henchmen of one class, all alike."""

    model: Hero
    """Each of them, under the group's name. His gear and cost are one model's."""
    count: int
    raised: tuple[str, ...] = ()
    """The characteristics that its advances have raised, which can rise no further."""


def everyone(heroes: Sequence[Hero], groups: Sequence[Group]) -> list[tuple[Hero, int, bool]]:
    """Each hero and each group's model, with how many there are and whether they are henchmen."""
    singly = [(hero, 1, False) for hero in heroes]
    return singly + [(group.model, group.count, True) for group in groups]

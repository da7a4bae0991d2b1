"""Henchmen, who are bought, armed and advanced as a group."""

from dataclasses import dataclass

from rules.hero import Hero

LARGEST_GROUP = 5


@dataclass(frozen=True)
class Group:
    model: Hero
    """Each of them, under the group's name. His gear and cost are one model's."""
    count: int
    raised: tuple[str, ...] = ()
    """The characteristics that its advances have raised, which can rise no further."""

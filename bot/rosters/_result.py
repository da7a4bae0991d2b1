"""A roster that has been read, and its form as JSON."""

from dataclasses import dataclass, field
from typing import Any

from bot.rosters.notes import Notes
from rules.hero import Hero
from rules.items import Kind, identify, with_advice
from rules.roster.henchmen import Group
from rules.roster.rating import rating

_MOST_NAMED = 20


@dataclass(frozen=True)
class Roster:
    """A whole warband. Its name, type, gold, shards and stash are None if the file does not say."""

    name: str | None
    type: str | None
    gold: int | None
    heroes: tuple[Hero, ...]
    warnings: tuple[str, ...] = ()
    henchmen: tuple[Group, ...] = ()
    shards: int | None = None
    stash: tuple[str, ...] | None = None
    notes: dict[str, Notes] = field(default_factory=dict, hash=False)
    """By the warrior's name, for those who have any."""
    unread: tuple[str, ...] = field(default=(), compare=False)
    """The name, or else the line, of each warrior who could not be read."""
    no_henchmen: bool = field(default=False, compare=False)
    """It has a heading for them with nobody under it, as against saying nothing of them."""

    @property
    def rating(self) -> int:
        """The warband rating, as the rulebook sums it."""
        return rating(self.heroes, self.henchmen, self.type or "")

    def unrecognised(self) -> list[str]:
        """A note on the entries that are kept but will do nothing in a duel, if there are any."""
        items = dict.fromkeys(item for hero in self.heroes for item in hero.items)
        unknown = [item for item in items if identify(item).kind is Kind.UNKNOWN]
        if not unknown:
            return []
        named = ", ".join(map(with_advice, unknown[:_MOST_NAMED]))
        if len(unknown) > _MOST_NAMED:
            named += ", and more"
        return [f"Kept, but with no effect in duels: {named}"]


def as_json(hero: Hero) -> dict[str, Any]:
    """A hero as the command line prints him."""
    return {
        "name": hero.name,
        "unit": hero.unit,
        "xp": hero.xp,
        "leader": hero.leader,
        "hired_sword": hero.hired_sword,
        **dict(hero.profile.items()),
        "items": list(hero.items),
        "cost": hero.cost,
    }


def group_as_json(group: Group) -> dict[str, Any]:
    """A group of henchmen as the command line prints it."""
    model = as_json(group.model)
    del model["leader"], model["hired_sword"]
    return {**model, "count": group.count, "raised": list(group.raised)}


def roster_as_json(roster: Roster) -> dict[str, Any]:
    """What `twisted-goat roster --json` prints."""

    def noted(name: str) -> dict[str, Any]:
        notes = roster.notes.get(name, Notes())
        return {"misses": notes.misses, "skill_lists": notes.skill_lists, "upkeep": notes.upkeep}

    return {
        "name": roster.name,
        "type": roster.type,
        "gold": roster.gold,
        "shards": roster.shards or 0,
        "stash": roster.stash or (),
        "rating": roster.rating,
        "heroes": [as_json(hero) | noted(hero.name) for hero in roster.heroes],
        "henchmen": list(map(group_as_json, roster.henchmen)),
        "warnings": roster.warnings,
    }

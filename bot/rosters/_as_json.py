"""A roster as `twisted-goat roster --json` prints it."""

from typing import Any

from bot.rosters._result import Roster
from bot.rosters.checking import check
from bot.rosters.notes import Notes
from rules.hero import Hero
from rules.lists import BUNDLED, Catalogue
from rules.roster.henchmen import Group
from rules.roster.rating import rating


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


def roster_as_json(roster: Roster, catalogue: Catalogue = BUNDLED) -> dict[str, Any]:
    """The whole roster, priced and checked by the `catalogue`."""
    checked = check(roster, catalogue)

    def noted(name: str) -> dict[str, Any]:
        notes = roster.notes.get(name, Notes())
        return {"misses": notes.misses, "skill_lists": notes.skill_lists, "upkeep": notes.upkeep}

    return {
        "name": roster.name,
        "type": roster.type,
        "list": checked.list_name,
        "value": checked.value,
        "gold": roster.gold,
        "shards": roster.shards or 0,
        "stash": roster.stash or (),
        "rating": rating(roster.heroes, roster.henchmen, roster.type or "", catalogue),
        "heroes": [as_json(hero) | noted(hero.name) for hero in roster.heroes],
        "henchmen": list(map(group_as_json, roster.henchmen)),
        "warnings": (*roster.warnings, *checked.warnings),
    }

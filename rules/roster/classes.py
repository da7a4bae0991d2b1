"""What a warband's list says of each class: how many, which skills, and how far it can rise."""

from rules import lists
from rules.catalogue import Unit, find_type
from rules.hero import Hero
from rules.lists import BUNDLED, Catalogue, Word, effects_of, hireling_of
from rules.names import plural_of, singular
from rules.roster.profiles import TRAINING_MANUAL as TRAINING_MANUAL
from rules.roster.profiles import maximums as maximums
from rules.roster.skills import lists_in as lists_in
from rules.roster.skills import skill_lists as skill_lists
from rules.roster.skills import skills_of_list

MOST_HEROES = 6
LIST_NAMES = {"C": "Combat", "H": "Shooting", "A": "Academic", "S": "Strength", "P": "Speed"}
SPECIAL = "Special"


def type_key(warband_type: str, catalogue: Catalogue = BUNDLED) -> str:
    """The name of its list's file; empty for a type that has no list."""
    kind = catalogue.list_named(warband_type)
    return kind.key if kind else ""


def starting_gold(warband_type: str, catalogue: Catalogue = BUNDLED) -> int:
    """Its list's, or the club's."""
    return catalogue.starting_gold(warband_type)


def largest_size(warband_type: str, catalogue: Catalogue = BUNDLED) -> int | None:
    """Before anything that raises it; None for a type that has no list."""
    kind = catalogue.list_named(warband_type)
    return kind.max_size if kind else None


def class_of(warrior: Hero, warband_type: str, catalogue: Catalogue = BUNDLED) -> Unit | None:
    """His class on his own warband's list, whether his roster writes one or many of it."""
    his = lists.class_of(warrior, warband_type, catalogue)
    kind = find_type(warband_type, catalogue)
    return kind.unit(his.name) if kind and his else None


def name_for_one(unit: str, warband_type: str, catalogue: Catalogue = BUNDLED) -> str:
    """A class's name in the singular: as its list has it, or else a guess."""
    listed = catalogue.class_named(unit, warband_type)
    return listed.name if listed else singular(unit)


def name_for_many(unit: str, warband_type: str, catalogue: Catalogue = BUNDLED) -> str:
    """A class's name in the plural: as its list has it, or else a guess."""
    listed = catalogue.class_named(unit, warband_type)
    return listed.plural if listed else plural_of(unit)


def counted_as(count: int, unit: str, warband_type: str, catalogue: Catalogue = BUNDLED) -> str:
    """A group's number and class, such as `3 Warriors` or `1 Rat Ogre`."""
    if count == 1:
        unit = name_for_one(unit, warband_type, catalogue)
    return f"{count} {unit}".strip()


def limit_of(unit: Unit, warband_type: str, catalogue: Catalogue = BUNDLED) -> int | None:
    """How many of this class a warband may have; None for any number."""
    listed = catalogue.class_named(unit.name, warband_type)
    return listed.most if listed else None


def skills_on(
    name: str, hero: Hero, warband_type: str, catalogue: Catalogue = BUNDLED
) -> list[str]:
    """The names of the skills on one list that are for his kind of hero."""
    return [skill.name for skill in skills_of_list(name, hero, warband_type, catalogue)]


def race_of(warrior: Hero, warband_type: str, catalogue: Catalogue = BUNDLED) -> str | None:
    """As `Unit.race` has it; None where it is unknown."""
    if unit := class_of(warrior, warband_type, catalogue):
        return unit.race
    race = lists.race_of(warrior, warband_type, catalogue)
    return race.name if race else None


def gains_experience(warrior: Hero, warband_type: str, catalogue: Catalogue = BUNDLED) -> bool:
    """False for animals and the mindless."""
    recruit = hireling_of(warrior) or lists.class_of(warrior, warband_type, catalogue)
    if recruit and not recruit.gains_xp:
        return False
    return not effects_of(warrior, warband_type, Word.NO_XP, catalogue)


def is_large(warrior: Hero, warband_type: str, catalogue: Catalogue = BUNDLED) -> bool:
    """A large warrior adds more to the rating."""
    return bool(effects_of(warrior, warband_type, Word.LARGE, catalogue))

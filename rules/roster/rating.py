"""A warband's rating, and what about it breaks its list. A breach is only ever a warning."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from rules.hero import Hero
from rules.names import plural_of, stem
from rules.roster import classes
from rules.roster.henchmen import LARGEST_GROUP, Group
from rules.roster.hired_swords import terms_of, will_serve


@lru_cache(maxsize=2048)
def rating_of_one(warrior: Hero, warband_type: str) -> int:
    """5, or 20 if he is large, or a hired sword's own figure; and all his XP."""
    hired, large = terms_of(warrior), classes.is_large(warrior, warband_type)
    return (hired.rating if hired else 20 if large else 5) + warrior.xp


def rating(heroes: Sequence[Hero], groups: Sequence[Group], warband_type: str) -> int:
    each = [(1, hero) for hero in heroes] + [(group.count, group.model) for group in groups]
    return sum(count * rating_of_one(warrior, warband_type) for count, warrior in each)


def size(heroes: Sequence[Hero], groups: Sequence[Group]) -> int:
    """Hired swords do not count."""
    return sum(not hero.hired_sword for hero in heroes) + sum(group.count for group in groups)


def room(heroes: Sequence[Hero], groups: Sequence[Group], warband_type: str) -> int | None:
    """How many more warriors its list allows; below 0 if it has too many, None if unknown."""
    largest = classes.largest_size(warband_type)
    if largest is None:
        return None
    cooks = classes.type_key(warband_type) not in ("undead", "carnival")
    gear = {stem(item) for hero in heroes for item in hero.items}
    largest += cooks and stem("Halfling cookbook") in gear
    largest += any((kind := terms_of(hero)) and kind.name == "Halfling Scout" for hero in heroes)
    largest += 2 * any(stem(group.model.unit) == stem("Plague Cart") for group in groups)
    return largest - size(heroes, groups)


@lru_cache(maxsize=1024)
def past_maximums(warrior: Hero, warband_type: str) -> str | None:
    """What a class is born with is never too much."""
    most, unit = classes.maximums(warrior, warband_type), classes.class_of(warrior, warband_type)
    over = [
        f"{stat}{value} is past the racial maximum of {getattr(most, stat)}"
        for stat, value in warrior.profile.items()
        if value > max(getattr(most, stat), getattr(unit.profile, stat) if unit else 0)
    ]
    return f"{warrior.name}: {', '.join(over)}" if over else None


def warnings(heroes: Sequence[Hero], groups: Sequence[Group], warband_type: str) -> list[str]:
    everyone = [*heroes, *(group.model for group in groups)]
    past = filter(None, (past_maximums(warrior, warband_type) for warrior in everyone))
    return [*_too_many(heroes, groups, warband_type), *_ill_hired(heroes, warband_type), *past]


def _too_many(heroes: Sequence[Hero], groups: Sequence[Group], warband_type: str) -> Iterator[str]:
    if (spare := room(heroes, groups, warband_type) or 0) < 0:
        count = size(heroes, groups)
        yield f"{count} warriors, where the list allows {count + spare}"
    if (count := size(heroes, ())) > classes.MOST_HEROES:
        yield f"{count} heroes, where the rules allow {classes.MOST_HEROES}"
    for group in groups:
        if group.count > LARGEST_GROUP:
            yield f"{group.model.name}: {group.count} in a group, where {LARGEST_GROUP} is the most"
    taken = Counter(classes.class_of(hero, warband_type) for hero in heroes)
    for group in groups:
        taken[classes.class_of(group.model, warband_type)] += group.count
    for unit, count in taken.items():
        if unit and count > (most := classes.limit_of(unit, warband_type) or count):
            yield f"{count} {plural_of(unit.name)}, where the list allows {most}"


def _ill_hired(heroes: Sequence[Hero], warband_type: str) -> Iterator[str]:
    for kind, count in Counter(filter(None, map(terms_of, heroes))).items():
        if count > 1:
            yield f"More than one {kind.name}"
        if not kind.famous and not will_serve(kind, classes.type_key(warband_type)):
            yield f"No {kind.name} serves {warband_type}"

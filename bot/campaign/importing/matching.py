"""Who in a roster file is who in the bot's books."""

from collections.abc import Callable, Mapping, Sequence
from itertools import product
from string import digits

from rapidfuzz import fuzz

from bot.store.roster import Warrior
from bot.telling.duel_words import differences
from rules.hero import Hero
from rules.names import key, words

_NEAR = 80


def pair_off(
    listed: Sequence[Hero], known: Sequence[Warrior], answers: Mapping[str, int]
) -> tuple[dict[str, Warrior], tuple[str, Warrior] | None]:
    """The file's names that are known heroes, and the next near name to ask about."""
    free = sorted(known, key=lambda warrior: warrior.status.gone)
    matched: dict[str, Warrior] = {}
    tests: list[Callable[[str, Warrior], bool]] = [
        lambda name, warrior: answers.get(name) == warrior.id,
        lambda name, warrior: key(str(warrior)) == key(name),
        lambda name, warrior: key(name) in map(key, warrior.former_names),
    ]
    for fits in tests:
        for hero in listed:
            found = next((warrior for warrior in free if fits(hero.name, warrior)), None)
            if found and hero.name not in matched:
                matched[hero.name] = found
                free.remove(found)

    unasked = [hero for hero in listed if hero.name not in answers]
    for hero in unasked:
        if hero.name in matched:
            twin = _likelier_twin(hero, matched[hero.name], free)
            twin = twin or _twin_in_his_place(hero, listed, matched, answers)
            if twin:
                return matched, (hero.name, twin)

    strangers = [hero.name for hero in unasked if hero.name not in matched]
    return matched, _nearest_pair(strangers, free)


def _nearest_pair(names: list[str], warriors: list[Warrior]) -> tuple[str, Warrior] | None:
    def likeness(pair: tuple[str, Warrior]) -> float:
        name, warrior = pair
        return _likeness(name, str(warrior))

    nearest = max(product(names, warriors), key=likeness, default=None)
    return nearest if nearest and likeness(nearest) >= _NEAR else None


def _unlike(hero: Hero, warrior: Warrior) -> int:
    return abs(warrior.hero.xp - hero.xp) + len(differences(warrior.hero, hero))


def _are_twins(one: str, other: str) -> bool:
    """Whether two names differ only in a number, as `Youngblood` and `Youngblood 2` do."""
    return key(one).rstrip(digits) == key(other).rstrip(digits)


def _likelier_twin(hero: Hero, namesake: Warrior, unmatched: Sequence[Warrior]) -> Warrior | None:
    """When one of two Youngbloods leaves the file, the other takes over his name."""
    twins = [warrior for warrior in unmatched if _are_twins(str(warrior), hero.name)]
    likeliest = min([namesake, *twins], key=lambda twin: (twin.status.gone, _unlike(hero, twin)))
    return None if likeliest is namesake else likeliest


def _twin_in_his_place(
    hero: Hero, listed: Sequence[Hero], matched: Mapping[str, Warrior], answers: Mapping[str, int]
) -> Warrior | None:
    """Twins are numbered in the file's order, so two who change places change names."""
    his = matched[hero.name]
    for other in listed:
        twin = matched.get(other.name)
        if twin and other.name not in answers and _are_twins(other.name, hero.name):
            swapped = _unlike(hero, twin) + _unlike(other, his)
            if swapped < _unlike(hero, his) + _unlike(other, twin):
                return twin
    return None


def _likeness(one: str, other: str) -> float:
    """Out of 100. A respelling is near, and so is a name that has gained or lost a title."""
    spelling = fuzz.ratio(key(one), key(other))
    shorter, longer = sorted((set(words(one)), set(words(other))), key=len)
    if shorter and shorter <= longer:
        return max(spelling, _NEAR)
    return spelling


def is_among(warrior: Warrior, unread: Sequence[str]) -> bool:
    """Whether he may be one of those whose lines could not be read."""
    names = (str(warrior), *warrior.former_names)
    return any(_likeness(name, text) >= _NEAR for name in names for text in unread)

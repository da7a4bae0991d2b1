"""What about a roster breaks its list. A breach is only ever a warning."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from rules.hero import Hero
from rules.lists import (
    BUNDLED,
    Catalogue,
    Effect,
    Hireling,
    WarbandList,
    Word,
    class_of,
    effects_of,
    goods_of,
    hireling_of,
    rules_of,
)
from rules.roster._gear_warnings import gear_warnings
from rules.roster.classes import MOST_HEROES
from rules.roster.equipment import Equipment
from rules.roster.founding import value
from rules.roster.henchmen import LARGEST_GROUP, Group, everyone
from rules.roster.hired_swords import may_hire
from rules.roster.numbers import places_taken, room, size, takes_a_heros_place
from rules.roster.profiles import maximums


def warnings(
    heroes: Sequence[Hero],
    groups: Sequence[Group],
    warband_type: str,
    catalogue: Catalogue = BUNDLED,
    founding: bool = False,
) -> list[str]:
    """`founding` adds what binds only a new warband: its gold, its least size and its own gear."""
    return list(_of_all(tuple(heroes), tuple(groups), warband_type, catalogue, founding))


@lru_cache(maxsize=256)
def _of_all(
    heroes: tuple[Hero, ...],
    groups: tuple[Group, ...],
    warband_type: str,
    catalogue: Catalogue,
    founding: bool,
) -> tuple[str, ...]:
    roster = _Roster(heroes, groups, warband_type, catalogue)
    found = [*roster.too_many(), *roster.ill_hired(), *roster.banned()]
    if kind := catalogue.list_named(warband_type):
        found.extend(roster.not_on(kind))
        found.extend(roster.depending_on_others(kind))
        if founding:
            found.extend(roster.ill_founded(kind))
    for warrior, _, henchman in everyone(heroes, groups):
        found.extend(_of_one(Equipment(warrior, warband_type, catalogue, henchman), founding))
    return tuple(dict.fromkeys(found))


@lru_cache(maxsize=256)
def _of_one(equipment: Equipment, founding: bool) -> tuple[str, ...]:
    found = list(gear_warnings(equipment, founding))
    if past := past_maximums(equipment.warrior, equipment.warband_type, equipment.catalogue):
        found.append(past)
    return tuple(found)


def past_maximums(warrior: Hero, warband_type: str, catalogue: Catalogue = BUNDLED) -> str | None:
    """What a class is born with is never too much, nor is a named character's profile."""
    recruit = hireling_of(warrior) or class_of(warrior, warband_type, catalogue)
    if isinstance(recruit, Hireling) and recruit.famous:
        return None
    most = maximums(warrior, warband_type, catalogue)
    born = recruit.profile if recruit and recruit.profile else most
    over = [
        f"{stat}{number} is past the racial maximum of {getattr(most, stat)}"
        for stat, number in warrior.profile.items()
        if number > max(getattr(most, stat), getattr(born, stat))
    ]
    return f"{warrior.name}: {', '.join(over)}" if over else None


def _any_of(names: Sequence[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} or {last}" if others else last


class _Roster:
    def __init__(
        self,
        heroes: Sequence[Hero],
        groups: Sequence[Group],
        warband_type: str,
        catalogue: Catalogue,
    ) -> None:
        self._heroes = heroes
        self._groups = groups
        self._type = warband_type
        self._catalogue = catalogue
        self._everyone = everyone(heroes, groups)
        self._taken: Counter[str] = Counter()
        """How many there are of each class, by its name."""
        for warrior, count, _ in self._everyone:
            if his := class_of(warrior, warband_type, catalogue):
                self._taken[his.name] += count

    def _effects(self, word: Word) -> Iterator[Effect]:
        for warrior, _, henchman in self._everyone:
            yield from effects_of(warrior, self._type, word, self._catalogue, henchman)

    def too_many(self) -> Iterator[str]:
        whole = (self._heroes, self._groups, self._type, self._catalogue)
        spare = room(*whole)
        if spare is not None and spare < 0:
            count = places_taken(*whole)
            yield f"{count} warriors, but the list allows {count + spare}"
        heroes = sum(map(takes_a_heros_place, self._heroes))
        if heroes > MOST_HEROES:
            yield f"{heroes} heroes, but the rules allow {MOST_HEROES}"
        for group in self._groups:
            model = group.model
            swarm = effects_of(model, self._type, Word.ANY_GROUP_SIZE, self._catalogue, True)
            if group.count > LARGEST_GROUP and not swarm:
                yield f"{model.name}: {group.count} in a group, but the limit is {LARGEST_GROUP}"
        unlimited = {name for effect in self._effects(Word.NO_LIMIT) for name in effect.what}
        for name, count in self._taken.items():
            his = self._catalogue.class_named(name, self._type)
            if his and his.most and count > his.most and name not in unlimited:
                yield f"{count} {his.plural}, but the list allows {his.most}"

    def ill_hired(self) -> Iterator[str]:
        hired: Counter[str] = Counter()
        for hero in self._heroes:
            if hireling := hireling_of(hero):
                hired[hireling.name] += 1
                yield from self._against(hireling, hired)

    def _against(self, hireling: Hireling, hired: Counter[str]) -> Iterator[str]:
        if hired[hireling.name] > 1:
            yield f"More than one {hireling.name}"
        if self._catalogue.is_banned(hireling.name):
            yield f"The club has banned the {hireling.name}"
        elif not may_hire(hireling, self._type, self._catalogue, self._heroes):
            if hireling.famous:
                yield f"{hireling.name} does not serve {self._type}"
            else:
                yield f"No {hireling.name} serves {self._type}"
        for other in filter(None, map(self._catalogue.hireling, hired)):
            if other.name in hireling.never_with or hireling.name in other.never_with:
                yield f"No {hireling.name} serves beside the {other.name}"

    def banned(self) -> Iterator[str]:
        catalogue = self._catalogue
        if not catalogue.club.banned:
            return
        kind = catalogue.list_named(self._type)
        if kind and catalogue.is_banned(kind.name):
            yield f"The club has banned {kind.name}"
        for warrior, _, _ in self._everyone:
            names = dict.fromkeys(self._names_on(warrior))
            if banned := [name for name in names if catalogue.is_banned(name)]:
                yield f"{warrior.name}: the club has banned {', '.join(banned)}"

    def _names_on(self, warrior: Hero) -> Iterator[str]:
        if his := class_of(warrior, self._type, self._catalogue):
            yield his.name
        for text in warrior.items:
            if goods := goods_of(text, self._type, self._catalogue):
                yield from (gear.name for gear in (goods.gear, goods.make) if gear)
            elif entry := self._catalogue.entry(text, self._type, warrior.unit):
                yield entry.name

    def not_on(self, kind: WarbandList) -> Iterator[str]:
        for warrior, _, henchman in self._everyone:
            if warrior.hired_sword or not warrior.unit:
                continue
            his = class_of(warrior, self._type, self._catalogue)
            if his is None:
                yield f"{warrior.name}: {kind.name} has no class called {warrior.unit}"
            elif his.hero and henchman:
                yield f"{warrior.name}: {his.plural} are heroes, not henchmen"

    def depending_on_others(self, kind: WarbandList) -> Iterator[str]:
        """Such as a bear on its tamer, or Squigs on Goblins."""
        bound: dict[Effect, Counter[str]] = {}
        for warrior, count, henchman in self._everyone:
            his = class_of(warrior, self._type, self._catalogue)
            rules = rules_of(warrior, self._type, self._catalogue, henchman)
            for effect in (effect for rule in rules for effect in rule.effects):
                if his and effect.word in (Word.NEEDS, Word.AT_MOST):
                    bound.setdefault(effect, Counter())[his.name] += count
        for effect, dependants in bound.items():
            masters = sum(self._taken[name] for name in effect.what)
            who = " and ".join(
                each.counted(dependants[each.name])
                for each in kind.classes
                if each.name in dependants
            )
            whom = _any_of(effect.what)
            if masters == 0:
                yield f"{who}, but no {whom}"
            elif effect.word is Word.AT_MOST and dependants.total() > effect.n * masters:
                yield f"{who}, but the list allows {effect.n} for each {whom}"

    def ill_founded(self, kind: WarbandList) -> Iterator[str]:
        count = size(self._heroes, self._groups)
        if count < kind.min_size:
            yield f"A new warband needs {kind.min_size} warriors, and this has {count}"
        for each in kind.classes:
            taken = self._taken[each.name]
            if taken < each.least:
                yield f"A new warband needs {each.counted(each.least)}, and this has {taken}"
            if taken and not each.for_hire:
                yield f"{each.plural} are captured, never hired"
        cost = value(self._heroes, self._groups, self._type, self._catalogue)
        gold = self._catalogue.starting_gold(self._type)
        if cost is not None and cost > gold:
            yield f"It costs {cost} gc, but a new warband has only {gold} gc"

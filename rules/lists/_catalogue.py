"""Every look-up in the lists: the bundled ones, with a club's own lists and prices over them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import TypeVar

from rules.lists import _bundled
from rules.lists._matching import Match, Named, first_called, is_called, match
from rules.lists._model import (
    Gear,
    Hireling,
    Lore,
    Mutation,
    Race,
    Rule,
    Skill,
    Spell,
    WarbandList,
    WarriorClass,
)
from rules.names import singular, stem, words

Entry = Rule | Gear | Spell
"""Anything that a roster can list after a warrior's profile."""

_USUAL_GOLD = 500
_LABEL = re.compile(r"^(?:mutation|blessing|marking|skill|spell|prayer)\s*[:-]\s*", re.I)
_REMARK = re.compile(r"\s*[(\[].*")
_Thing = TypeVar("_Thing", bound=Named)


@dataclass(frozen=True)
class ClubPrices:
    """Each name is the proper one of an item, mutation, hired sword, class, skill or list."""

    prices: tuple[tuple[str, int], ...] = ()
    banned: tuple[str, ...] = ()
    starting_gold: int | None = None


@dataclass(frozen=True)
class Catalogue:
    """`BUNDLED` is the one with nothing of a club's.

    A `warband_type` is a list's name or alias, and may be one that has no list. What a list
    defines for itself comes before anything else of that name.
    """

    own_lists: tuple[WarbandList, ...] = ()
    """Each takes the place of any bundled list of the same name."""
    club: ClubPrices = ClubPrices()

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Worked out once, since a catalogue is part of the key of every look-up that is cached."""
        return hash((self.own_lists, self.club))

    def with_list(self, own: WarbandList) -> "Catalogue":
        others = (each for each in self.own_lists if each.key != own.key)
        return replace(self, own_lists=(*others, own))

    def with_prices(self, club: ClubPrices) -> "Catalogue":
        return replace(self, club=club)

    # The club's prices

    def club_price(self, name: str) -> int | None:
        return next((price for each, price in self.club.prices if each == name), None)

    def is_banned(self, name: str) -> bool:
        return name in self.club.banned

    def fee_of(self, recruit: WarriorClass | Hireling) -> int:
        price = self.club_price(recruit.name)
        return recruit.fee if price is None else price

    def starting_gold(self, warband_type: str) -> int:
        """A list that starts richer than most keeps its lead over the club's figure."""
        kind = self.list_named(warband_type)
        listed = kind.gold if kind else _USUAL_GOLD
        if self.club.starting_gold is None:
            return listed
        return max(0, self.club.starting_gold + listed - _USUAL_GOLD)

    # Warbands and their classes

    def lists(self) -> tuple[WarbandList, ...]:
        """The official ones first, and the club's new ones last. This parses every list."""
        by_key = {each.key: each for each in (*_bundled.WARBANDS, *self.own_lists)}
        return tuple(by_key.values())

    def list_with_key(self, key: str) -> WarbandList | None:
        kinds = (*self.own_lists, *_bundled.WARBANDS.in_file(key))
        return next((each for each in kinds if each.key == key), None)

    def list_named(self, warband_type: str) -> WarbandList | None:
        """None also for a name that several lists share, such as Mercenaries."""
        kinds = self._lists_called(warband_type)
        return kinds[0] if len(kinds) == 1 else None

    def _lists_called(self, name: str) -> tuple[WarbandList, ...]:
        bundled = _bundled_lists_called(name)
        if not self.own_lists:
            return bundled
        if named := tuple(each for each in self.own_lists if stem(each.name) == stem(name)):
            return named
        # A list made from another may still have that one's aliases, which stay with the other.
        own = {each.key: each for each in self.own_lists}
        if bundled:
            return tuple(own.get(each.key, each) for each in bundled)
        return tuple(each for each in self.own_lists if is_called(each, name))

    def match_list(self, typed: str) -> Match[WarbandList]:
        if kind := self.list_named(typed):
            return Match(kind)
        return match(typed, self.lists())

    def class_named(self, name: str, warband_type: str) -> WarriorClass | None:
        """On that type's own list, in the singular or the plural."""
        kind = self.list_named(warband_type)
        return _class_on(kind, name) if kind else None

    def find_class(
        self, name: str, warband_type: str = ""
    ) -> tuple[WarbandList, WarriorClass] | None:
        """On his own list if it is there, and otherwise on the list that it plainly comes from."""
        kind = self.list_named(warband_type)
        if kind and (own := _class_on(kind, name)):
            return kind, own
        return _borrowed_class(name)

    def match_class(self, typed: str, warband_type: str) -> Match[WarriorClass]:
        kind = self.list_named(warband_type)
        if kind is None:
            return Match()
        own = _class_on(kind, typed)
        return Match(own) if own else match(typed, kind.classes)

    # Hired swords

    def hirelings(self) -> tuple[Hireling, ...]:
        """The official ones first. The Dramatis Personae are among them."""
        return tuple(_bundled.HIRELINGS)

    def official_hirelings(self) -> tuple[Hireling, ...]:
        return _bundled.HIRELINGS.in_file("official")

    def hireling(self, name: str) -> Hireling | None:
        return _bundled_one(_bundled.HIRELINGS, name)

    def match_hireling(self, typed: str) -> Match[Hireling]:
        return match(typed, self.hirelings())

    # What a roster lists

    def items(self, warband_type: str = "") -> tuple[Gear, ...]:
        kind = self.list_named(warband_type)
        own = kind.items if kind else ()
        return tuple({item.name: item for item in (*_bundled.ITEMS, *own)}.values())

    def item(self, name: str, warband_type: str = "") -> Gear | None:
        """By its name, an alias, or that list's own word for it."""
        if kind := self.list_named(warband_type):
            name = _own_words(kind).get(stem(name), name)
            if own := first_called(name, kind.items):
                return own
        others = (item for each in self.own_lists for item in each.items)
        return _bundled_one(_bundled.ITEMS, name) or first_called(name, others)

    def match_item(self, typed: str, warband_type: str = "") -> Match[Gear]:
        item = self.item(typed, warband_type)
        return Match(item) if item else match(typed, self.items(warband_type))

    def skills(self, skill_list: str, warband_type: str = "") -> tuple[Skill, ...]:
        """A skill list. `Special` is that type's own."""
        if skill_list != "Special":
            return _bundled.SKILLS.in_file(skill_list.lower())
        kind = self.list_named(warband_type)
        return kind.skills if kind else ()

    def skill(self, name: str, warband_type: str = "") -> Skill | None:
        """That list's own, or a common one, or else any other list's or hired sword's."""
        kind = self.list_named(warband_type)
        own = first_called(name, kind.skills) if kind else None
        common = own or _bundled_one(_bundled.SKILLS, name)
        return common or first_called(name, self._special_skills(name))

    def _special_skills(self, name: str) -> Iterator[Skill]:
        for kind in self._lists_naming(name):
            yield from kind.skills
        for hireling in _bundled.HIRELINGS.naming(name):
            yield from hireling.skills

    def _lists_naming(self, name: str) -> Iterator[WarbandList]:
        yield from _bundled.WARBANDS.naming(name)
        yield from self.own_lists

    def common_rules(self) -> tuple[Rule, ...]:
        """The rules that any list may name without writing them out."""
        return tuple(_bundled.RULES)

    def mutations(self) -> tuple[Mutation, ...]:
        """A mark is here twice, since it does one thing for a leader and another for a seer."""
        return tuple(_bundled.MUTATIONS)

    def mutation(self, name: str, class_name: str = "") -> Mutation | None:
        """Of two with this name, the one for that class."""
        called = [each for each in _bundled.MUTATIONS.naming(name) if is_called(each, name)]
        his = [each for each in called if stem(class_name) in map(stem, each.only)]
        return next(iter(his or called), None)

    def lores(self) -> tuple[Lore, ...]:
        return (*_bundled.LORES, *self._own_lores())

    def lore(self, name: str, warband_type: str = "") -> Lore | None:
        kind = self.list_named(warband_type)
        own = first_called(name, kind.lores) if kind else None
        return own or _bundled_one(_bundled.LORES, name) or first_called(name, self._own_lores())

    def _own_lores(self) -> Iterator[Lore]:
        for kind in self.own_lists:
            yield from kind.lores

    def spell(self, name: str, warband_type: str = "") -> Spell | None:
        """Of two with this name, the one that this type's casters learn."""
        kind = self.list_named(warband_type)
        casters = [each.caster for each in kind.classes if each.caster] if kind else []
        own = filter(None, (self.lore(caster.lore, warband_type) for caster in casters))
        lores = (*own, *_bundled.LORES.naming(name), *self._own_lores())
        return first_called(name, (spell for lore in lores for spell in lore.spells))

    def races(self) -> tuple[Race, ...]:
        return tuple(_bundled.RACES)

    def race(self, name: str, warband_type: str = "") -> Race | None:
        kind = self.list_named(warband_type)
        own = first_called(name, kind.races) if kind else None
        return own or _bundled_one(_bundled.RACES, name)

    def names_of_entries(self) -> list[str]:
        """For mending a misspelling. Some, such as a class's, will prove to be no entry's."""
        shelves = (_bundled.SKILLS, _bundled.RULES, _bundled.MUTATIONS, _bundled.ITEMS)
        names = [name for shelf in shelves for name in shelf.names()]
        names.extend((*_bundled.WARBANDS.names(), *_bundled.LORES.names()))
        for kind in self.own_lists:
            own: tuple[Named, ...] = (*kind.skills, *kind.rules, *kind.items)
            names.extend(each.name for each in own)
        return names

    def entry(self, text: str, warband_type: str = "", class_name: str = "") -> Entry | None:
        """What an entry on this class's roster is. A label or a remark in brackets may be on it."""
        return _entry(self, text, warband_type, class_name)


BUNDLED = Catalogue()


@lru_cache(maxsize=4096)
def _entry(catalogue: Catalogue, text: str, warband_type: str, class_name: str) -> Entry | None:
    bare = _REMARK.sub("", _LABEL.sub("", text))
    for name in dict.fromkeys((text, bare)):
        if found := next(filter(None, _meanings(catalogue, name, warband_type, class_name)), None):
            return found
    return None


def _meanings(
    catalogue: Catalogue, name: str, warband_type: str, class_name: str
) -> Iterator[Entry | None]:
    """What a name might mean, the likeliest and the cheapest to look for first."""
    kind = catalogue.list_named(warband_type)
    found = catalogue.find_class(class_name, warband_type)
    if found:
        yield first_called(name, found[0].rules_for(found[1], hero=True))
    if kind:
        yield first_called(name, kind.skills)
    yield _bundled.common_rules().get(stem(name))
    yield _bundled_one(_bundled.SKILLS, name)
    yield catalogue.mutation(name, found[1].name if found else class_name)
    yield catalogue.item(name, warband_type)
    if kind:
        yield first_called(name, kind.rules)
    if found and found[1].caster:
        yield catalogue.spell(name, warband_type)
    yield catalogue.skill(name, warband_type)
    yield catalogue.spell(name, warband_type)
    for other in catalogue._lists_naming(name):
        yield first_called(name, other.rules)
    for hireling in _bundled.HIRELINGS.naming(name):
        yield first_called(name, hireling.rules)


def _bundled_one(shelf: _bundled.Shelf[_Thing], name: str) -> _Thing | None:
    found: _Thing | None = _first_on(shelf, name)  # type: ignore[assignment]
    return found


@lru_cache(maxsize=4096)
def _first_on(shelf: _bundled.Shelf[Named], name: str) -> Named | None:
    return first_called(name, shelf.naming(name))


@lru_cache(maxsize=512)
def _bundled_lists_called(name: str) -> tuple[WarbandList, ...]:
    called = []
    for kind in _bundled.WARBANDS.naming(name):
        if stem(kind.name) == stem(name):
            return (kind,)
        if is_called(kind, name):
            called.append(kind)
    return tuple(called)


@lru_cache(maxsize=128)
def _own_words(kind: WarbandList) -> dict[str, str]:
    listings = (listing for each in kind.equipment for listing in each.listings)
    return {stem(listing.called): listing.item for listing in listings if listing.called}


def _shorter_and_shorter(name: str) -> Iterable[str]:
    """A Dwarf Troll Slayer is a Troll Slayer."""
    parts = words(name)
    return (" ".join(parts[start:]) for start in range(len(parts)))


@lru_cache(maxsize=2048)
def _class_on(kind: WarbandList, name: str) -> WarriorClass | None:
    for wanted in _shorter_and_shorter(name):
        called = first_called(wanted, kind.classes) or first_called(singular(wanted), kind.classes)
        if called:
            return called
        # As its own players say it: among Dwarfs, an Engineer is a Dwarf Engineer.
        heroes = [each for each in kind.classes if each.hero]
        short = [each for each in heroes if [stem(wanted)] == _last_word(each.name)]
        if len(short) == 1:
            return short[0]
    return None


def _last_word(name: str) -> list[str]:
    return [stem(word) for word in words(name)[-1:]]


@lru_cache(maxsize=1024)
def _borrowed_class(name: str) -> tuple[WarbandList, WarriorClass] | None:
    """By its proper name alone.

    A name of one word, such as Sorcerer, says too little to pick an unofficial list by.
    """
    for dropped, wanted in enumerate(_shorter_and_shorter(name)):
        for kind in _bundled.WARBANDS.naming(wanted):
            if kind.grade != "official" and " " not in wanted:
                break  # the official lists come first
            for each in kind.classes:
                proper = stem(wanted) in (stem(each.name), stem(each.plural))
                if proper and (each.hero or not dropped):
                    return kind, each
    return None

"""What the lists say of one warrior: his kind, his race, and the rules that he has."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rules.hero import Hero, Profile
from rules.lists import _bundled
from rules.lists._catalogue import BUNDLED, Catalogue
from rules.lists._effects import Effect, Word
from rules.lists._matching import first_called
from rules.lists._model import Hireling, Mutation, Race, Rule, WarriorClass
from rules.lists._vocabulary import PEOPLES
from rules.names import singular, stem, words

_SHORTEST_HINT = 4
_ANY_PROFILE = Profile(M=4, WS=3, BS=3, S=3, T=3, W=1, I=3, A=1, Ld=7)


def class_of(
    warrior: Hero, warband_type: str, catalogue: Catalogue = BUNDLED
) -> WarriorClass | None:
    """His class on his own warband's list."""
    return None if warrior.hired_sword else catalogue.class_named(warrior.unit, warband_type)


def hireling_of(warrior: Hero) -> Hireling | None:
    """What kind of hired sword he is, if he is one of a known kind."""
    return _hireling(warrior.unit, warrior.name) if warrior.hired_sword else None


@lru_cache(maxsize=512)
def _hireling(unit: str, name: str) -> Hireling | None:
    plain = BUNDLED.hireling(unit) or _official_hireling_like(stem(unit))
    for famous in _bundled.HIRELINGS.in_file("dramatis_personae"):
        if stem(unit).startswith(stem(famous.name)):
            return famous
        if plain is None and stem(name).startswith(stem(famous.name)):
            return famous
    return plain


def _official_hireling_like(unit: str) -> Hireling | None:
    """A Bodyguard is an Ogre Bodyguard."""
    if len(unit) < _SHORTEST_HINT:
        return None
    for kind in BUNDLED.official_hirelings():
        if stem(kind.name).startswith(unit) or stem(kind.name).endswith(unit):
            return kind
    return None


def race_of(warrior: Hero, warband_type: str, catalogue: Catalogue = BUNDLED) -> Race | None:
    """His class's; or the one that his class or type names; or that of all the list's heroes."""
    if known := hireling_of(warrior) or class_of(warrior, warband_type, catalogue):
        return catalogue.race(known.race, warband_type)
    own_type = "" if warrior.hired_sword else warband_type
    for word in words(f"{warrior.unit} {own_type}"):
        if race := catalogue.race(singular(word)):
            return race
    kind = catalogue.list_named(own_type)
    races = {each.race for each in kind.classes if each.hero} if kind else set()
    return catalogue.race(races.pop(), warband_type) if len(races) == 1 else None


@lru_cache(maxsize=1024)
def peoples_of(warrior: Hero, warband_type: str, catalogue: Catalogue = BUNDLED) -> frozenset[str]:
    """Which of `PEOPLES` he counts as, to one who hates them."""
    own_type = "" if warrior.hired_sword else warband_type
    kind = catalogue.list_named(own_type)
    race = race_of(warrior, warband_type, catalogue)
    found = None if kind or hireling_of(warrior) else catalogue.find_class(warrior.unit)
    if found and not own_type:
        kind = found[0]
    if found and not race:
        race = catalogue.race(found[1].race)
    by_race = set(race.counts_as) if race else set()
    if kind:
        # A Necromancer is a man, but his is no human warband.
        return frozenset(kind.counts_as) | (by_race - {"human"})
    told = {stem(word) for word in words(f"{own_type} {warrior.unit}")}
    by_name = {people for people in PEOPLES if stem(people) in told}
    if by_name & {"chaos", "undead"}:
        by_name.add("evil")
        by_race.discard("human")
    return frozenset(by_name | by_race)


class _Who(NamedTuple):
    """All of a warrior that decides his rules.

    They are remembered under this, and not under him, since his figures change with every game.
    """

    name: str
    unit: str
    leader: bool
    hired_sword: bool
    items: tuple[str, ...] = ()

    def as_hero(self) -> Hero:
        return Hero(profile=_ANY_PROFILE, **self._asdict())


def born_with(
    warrior: Hero, warband_type: str, catalogue: Catalogue = BUNDLED, henchman: bool = False
) -> tuple[Rule, ...]:
    """The rules and skills that his class and his list give him, whatever his roster says."""
    who = _Who(warrior.name, warrior.unit, warrior.leader, warrior.hired_sword)
    return _born_with(who, warband_type, catalogue, henchman)


@lru_cache(maxsize=2048)
def _born_with(
    who: _Who, warband_type: str, catalogue: Catalogue, henchman: bool
) -> tuple[Rule, ...]:
    rules = list(_given(who.as_hero(), warband_type, catalogue, henchman))
    rules.extend(_skills_gained(rules, warband_type, catalogue))
    return tuple({rule.name: rule for rule in rules}.values())


def _given(
    warrior: Hero, warband_type: str, catalogue: Catalogue, henchman: bool
) -> Iterator[Rule]:
    if hireling := hireling_of(warrior):
        yield from hireling.rules
        yield from filter(None, map(catalogue.skill, hireling.starts_with))
        return
    own_type = "" if warrior.hired_sword else warband_type
    kind = catalogue.list_named(own_type)
    found = catalogue.find_class(warrior.unit, own_type)
    if found:
        home, his = found
        rules = home.rules_for(his, hero=not henchman, leader=warrior.leader)
        if own_type and home != kind:
            # A class borrowed by another warband leaves its own warband's ways behind.
            rules = tuple(rule for rule in rules if rule.who or rule not in home.rules)
        yield from rules
        yield from filter(None, (catalogue.skill(name, home.name) for name in his.starts_with))
    if kind:
        yield from kind.rules_for(None, hero=not henchman, leader=warrior.leader)
    if found is None or found[0] != kind:
        race = race_of(warrior, warband_type, catalogue)
        if race is None and found:
            race = catalogue.race(found[1].race)
        yield from race.rules if race else ()


def _skills_gained(rules: list[Rule], warband_type: str, catalogue: Catalogue) -> list[Rule]:
    names = (
        name
        for rule in rules
        for effect in rule.effects
        if effect.word is Word.GAIN_SKILL
        for name in effect.what
    )
    return [skill for name in names if (skill := catalogue.skill(name, warband_type))]


def rules_of(
    warrior: Hero, warband_type: str, catalogue: Catalogue = BUNDLED, henchman: bool = False
) -> tuple[Rule, ...]:
    """What he is born with, then the skills, mutations and rules that his roster adds.

    Each is here once, but for a mutation that he has twice.
    """
    who = _Who(warrior.name, warrior.unit, warrior.leader, warrior.hired_sword, warrior.items)
    return _rules_of(who, warband_type, catalogue, henchman)


@lru_cache(maxsize=2048)
def _rules_of(
    who: _Who, warband_type: str, catalogue: Catalogue, henchman: bool
) -> tuple[Rule, ...]:
    warrior = who.as_hero()
    born = born_with(warrior, warband_type, catalogue, henchman)
    added: list[Rule] = []
    for text in warrior.items:
        entry = first_called(text, born) or catalogue.entry(text, warband_type, warrior.unit)
        if not isinstance(entry, Rule) or first_called(entry.name, born):
            continue
        if isinstance(entry, Mutation) or entry not in added:
            added.append(entry)
    gained = _skills_gained(added, warband_type, catalogue)
    rules = (*born, *added, *(skill for skill in gained if skill not in (*born, *added)))
    if any(Effect(Word.CASTER) in rule.effects for rule in added):  # a mark that leaves no lore
        return tuple(rule for rule in rules if Effect(Word.WIZARD) not in rule.effects)
    return rules


def effects_of(
    warrior: Hero,
    warband_type: str,
    word: Word,
    catalogue: Catalogue = BUNDLED,
    henchman: bool = False,
) -> tuple[Effect, ...]:
    """His rules' effects of one word. The caller weighs their conditions."""
    rules = rules_of(warrior, warband_type, catalogue, henchman)
    return tuple(effect for rule in rules for effect in rule.effects if effect.word is word)

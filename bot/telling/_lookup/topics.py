"""Everything that can be looked up, and the search for a name among it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from bot.telling._lookup.injuries import INJURY_ROWS, InjuryRow
from rules.lists import (
    SKILL_LISTS,
    Catalogue,
    Gear,
    Hireling,
    Lore,
    Mutation,
    Rule,
    Spell,
    WarbandList,
    WarriorClass,
    goods_of,
)
from rules.lists._matching import match, names_of
from rules.names import key, stem

Thing = Gear | Rule | Spell | Lore | WarriorClass | Hireling | WarbandList | InjuryRow
_LONGEST_LABEL = 100  # Discord's limit for a choice, in UTF-16


@dataclass
class Topic:
    """One meaning of a name."""

    thing: Thing
    kind: str
    """Such as `skill` or `hired sword`."""
    homes: list[str] = field(default_factory=list)
    """The lists or hired swords whose own it is. Empty for what belongs to all."""
    label: str = ""
    """Its name, with what tells it from its namesakes. No two are the same."""

    @property
    def name(self) -> str:
        return self.thing.name

    @property
    def aliases(self) -> tuple[str, ...]:
        return names_of(self.thing)[1:]


def _everything(catalogue: Catalogue) -> Iterator[tuple[Thing, str, str]]:
    """Each thing, its kind and its home. Of namesakes, the likeliest to be meant comes first."""
    for item in catalogue.items():
        yield item, "item", ""
    for skill_list in SKILL_LISTS:
        for skill in catalogue.skills(skill_list):
            yield skill, "skill", ""
    for row in INJURY_ROWS:
        yield row, "injury", ""
    for rule in catalogue.common_rules():
        yield rule, "rule", ""
    for mutation in catalogue.mutations():
        yield mutation, "mutation", ""
    for hireling in catalogue.hirelings():
        yield hireling, "hired sword", ""
    for lore in catalogue.lores():
        yield lore, "lore", ""
        for spell in lore.spells:
            yield spell, "spell", ""
    for kind in catalogue.lists():
        yield kind, "warband", ""
        for each in kind.classes:
            yield each, "class", kind.name
        for item in kind.items:
            yield item, "item", kind.name
    owners: tuple[WarbandList | Hireling, ...] = (*catalogue.lists(), *catalogue.hirelings())
    for owner in owners:
        for skill in owner.skills:
            yield skill, "skill", owner.name
        for rule in owner.rules:
            yield rule, "rule", owner.name


@lru_cache(maxsize=4)
def topics_of(catalogue: Catalogue) -> tuple[Topic, ...]:
    """A rule or skill that several lists have in the same words is one topic."""
    found: dict[object, Topic] = {}
    for number, (thing, kind, home) in enumerate(_everything(catalogue)):
        identity: object = number
        if isinstance(thing, Rule) and not isinstance(thing, Mutation):
            identity = thing.name, thing.text
        if identity not in found:
            found[identity] = Topic(thing, kind, [home] if home else [])
        elif found[identity].homes:
            found[identity].homes.append(home)
    taken: set[str] = set()
    for topic in found.values():
        topic.label = _label(topic, taken)
        taken.add(key(topic.label))
    return tuple(found.values())


def _label(topic: Topic, taken: set[str]) -> str:
    about = [topic.kind, *topic.homes[:1]]
    if isinstance(topic.thing, Spell):
        about.append(topic.thing.lore)
    elif isinstance(topic.thing, Mutation):
        about.extend(topic.thing.only[:1])
    label = f"{topic.name} ({', '.join(about)})"
    while len(label.encode("utf-16-le")) > 2 * (_LONGEST_LABEL - 4):
        label = label[:-1]
    numbered = label
    number = 1
    while key(numbered) in taken:
        number += 1
        numbered = f"{label} {number}"
    return numbered


def called(name: str, topics: Sequence[Topic]) -> list[Topic]:
    """Those whose proper name it is, then those that have it as an alias."""
    wanted = stem(name)
    proper = [topic for topic in topics if stem(topic.name) == wanted]
    by_alias = [
        topic
        for topic in topics
        if stem(topic.name) != wanted and wanted in map(stem, topic.aliases)
    ]
    return [*proper, *by_alias]


def meant_by(typed: str, catalogue: Catalogue) -> list[Topic]:
    """Every meaning of a label, a name, a roster's entry or a small misspelling."""
    topics = topics_of(catalogue)
    labelled = [topic for topic in topics if topic.label == typed]
    if found := labelled or called(typed, topics):
        return found
    if goods := goods_of(typed, "", catalogue):
        return called((goods.make or goods.gear).name, topics)
    if entry := catalogue.entry(typed):
        return called(entry.name, topics)
    if holding := _holding(typed, topics):
        # The first letters of one name are likelier than a misspelling of another.
        return holding if len({topic.name for topic in holding}) == 1 else []
    near = match(typed, _one_of_each_name(topics)).found
    return called(near.name, topics) if near else []


def near_to(typed: str, catalogue: Catalogue) -> list[Topic]:
    """Those that begin with it or hold it, then those that resemble it."""
    topics = topics_of(catalogue)
    near = _holding(typed, topics)
    if not near:
        alike = match(typed, _one_of_each_name(topics))
        for each in filter(None, (alike.found, *alike.candidates)):
            near.extend(topic for topic in topics if topic.name == each.name)
    return near


def _one_of_each_name(topics: Sequence[Topic]) -> list[Topic]:
    return list({topic.name: topic for topic in reversed(topics)}.values())


def _holding(typed: str, topics: Sequence[Topic]) -> list[Topic]:
    wanted = stem(typed)

    def rank(topic: Topic) -> tuple[bool, bool]:
        return stem(topic.name) != wanted, not key(topic.name).startswith(wanted)

    holding = [
        topic
        for topic in topics
        if any(wanted in key(name) for name in (topic.label, *topic.aliases))
    ]
    return sorted(holding, key=rank)


def labels_like(typed: str, catalogue: Catalogue) -> list[str]:
    """For autocomplete, best first."""
    return [topic.label for topic in near_to(typed, catalogue)]


def types_like(typed: str, catalogue: Catalogue) -> list[str]:
    """The names of warband lists, for autocomplete. The club's own come first."""
    lists = dict.fromkeys((*catalogue.own_lists, *catalogue.lists()))
    wanted = key(typed)
    fitting = [kind for kind in lists if wanted in key(kind.name)]
    fitting += [kind for kind in lists if any(wanted in key(name) for name in kind.aliases)]
    if not fitting:
        near = catalogue.match_list(typed)
        fitting = list(filter(None, (near.found, *near.candidates)))
    return list(dict.fromkeys(kind.name for kind in fitting))

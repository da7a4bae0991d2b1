"""Whether a text is something that the lists know, which helps to tell a name from the rest."""

import re
from functools import lru_cache

from bot.rosters.entries import fact, split_items
from bot.rosters.notes import is_note
from rules.catalogue import Unit
from rules.items import Kind, identify
from rules.lists import BUNDLED
from rules.names import words

# These bound the work on a long line, whose start is enough to judge it by.
_LONGEST_NAME = 60
_FIRST_ENTRIES = re.compile(r"(?:[^,;|·•]{0,100}[,;|·•]?){0,4}")


@lru_cache(maxsize=1024)
def is_class(text: str) -> bool:
    """Whether it names a class or a kind of hired sword. `Old Champion` only ends with one."""
    if len(text) > _LONGEST_NAME or re.search(r"[\d,;(]", text):
        return False
    if BUNDLED.hireling(text):
        return True
    found = BUNDLED.find_class(text)
    if found is None:
        return False
    extra = words(text)[: -len(words(found[1].name))]
    return not extra or bool(BUNDLED.race(" ".join(extra))) or is_type(" ".join(extra))


def is_type(text: str) -> bool:
    """Whether it names a type of warband."""
    return len(text) <= _LONGEST_NAME and BUNDLED.list_named(text) is not None


def is_entry(text: str) -> bool:
    """Whether it is a skill, a spell, an item, a note or a fact such as `20 XP`."""
    if fact(text) or is_note(text) or identify(text).kind is not Kind.UNKNOWN:
        return True
    return len(text) <= _LONGEST_NAME and BUNDLED.entry(text) is not None


@lru_cache(maxsize=1024)
def known_share(text: str) -> float:
    """How much of a list's start is known, from 0 to 1. A list of `none` is wholly known."""
    start = _FIRST_ENTRIES.match(text)
    assert start  # it matches anything
    entries = split_items(start[0])[:4]
    if not entries:
        return 1
    return len(list(filter(is_entry, entries))) / len(entries)


def has_learnt_a_skill(unit: Unit, items: list[str]) -> bool:
    """Only a hero learns skills, so one that his class lacks shows that he was promoted."""
    skills = {item for item in map(identify, items) if item.kind is Kind.SKILL}
    return bool(skills - set(map(identify, unit.innate)))

"""What a roster says of a warrior beyond his profile, skills and gear."""

import re
from dataclasses import dataclass, replace

from rapidfuzz import fuzz, process

from rules.hero import STATS, Hero
from rules.roster.classes import LIST_NAMES, SPECIAL
from rules.roster.experience import HERO_TRACK

MOST_ADVANCES_OWED = len(HERO_TRACK)
"""No warrior has more boxes to cross."""

_NUMBER_WORDS = {"next": 1, "a": 1, "one": 1, "two": 2, "three": 3}
# Misses 2 games, Must miss the next battle
_MISSES = re.compile(
    r"(?i)(?:must )?miss(?:es|ing)? (?:the )?(?:next )?"
    r"(\d{1,3}|next|a|one|two|three) (?:game|battle)s?"
)
_UPKEEP = re.compile(r"(?i)upkeep ?:? ?(\d{1,3})(?: ?gc)?")
_ADVANCES_OWED = re.compile(r"(?i)advances owed ?:? ?(\d{1,3})(?: ?gc)?")
_SKILL_LISTS = re.compile(r"(?i)skill lists ?\((.*)\)")
_RAISED = re.compile(r"(?i)raised ?\((.*)\)")
_LETTER = re.compile(r"[^\W\d]")


@dataclass(frozen=True)
class Notes:
    """One warrior's notes. A roster writes them among his skills and gear."""

    misses: int = 0
    """Games that he must still sit out."""
    skill_lists: tuple[str, ...] = ()
    """Empty for his class's own."""
    upkeep: int | None = None
    """None for the usual one."""
    advances_owed: int = 0
    raised: tuple[str, ...] = ()
    """The characteristics that a group's advances have raised."""

    def entries(self) -> list[str]:
        """The notes as a hero line writes them."""
        written = []
        if self.misses:
            games = "games" if self.misses > 1 else "game"
            written.append(f"Misses {self.misses} {games}")
        if self.skill_lists:
            written.append(f"Skill lists ({', '.join(self.skill_lists)})")
        if self.upkeep is not None:
            written.append(f"Upkeep {self.upkeep}")
        if self.advances_owed > 0:
            written.append(f"Advances owed {self.advances_owed}")
        if self.raised:
            written.append(f"Raised ({', '.join(self.raised)})")
        return written


def lists_named(text: str) -> tuple[str, ...]:
    """The skill lists in a text. One that is none of the five common lists is the warband's own."""
    common = list(LIST_NAMES.values())
    lists = []
    for name in filter(_LETTER.search, re.split(r"[,/;]", text[:300])):
        first_word = name.title().split()[0]
        near = process.extractOne(first_word, common, scorer=fuzz.ratio, score_cutoff=80)
        lists.append(near[0] if near else SPECIAL)
    return tuple(dict.fromkeys(lists))


def is_note(entry: str) -> bool:
    """Whether the entry is one of those that `taken_from` takes."""
    patterns = (_MISSES, _UPKEEP, _ADVANCES_OWED, _RAISED, _SKILL_LISTS)
    return any(pattern.fullmatch(entry) for pattern in patterns)


def taken_from(hero: Hero) -> tuple[Hero, Notes]:
    """The warrior without the entries that are notes, and what they said."""
    notes = Notes()
    items = []
    for item in hero.items:
        if found := _MISSES.fullmatch(item):
            notes = replace(notes, misses=_NUMBER_WORDS.get(found[1].lower()) or int(found[1]))
        elif found := _UPKEEP.fullmatch(item):
            notes = replace(notes, upkeep=int(found[1]))
        elif found := _ADVANCES_OWED.fullmatch(item):
            notes = replace(notes, advances_owed=int(found[1]))
        elif found := _RAISED.fullmatch(item):
            named = re.findall(r"[a-z]+", found[1].lower())
            notes = replace(notes, raised=tuple(stat for stat in STATS if stat.lower() in named))
        elif found := _SKILL_LISTS.fullmatch(item):
            notes = replace(notes, skill_lists=lists_named(found[1]))
        else:
            items.append(item)
    return replace(hero, items=tuple(items)), notes


def lists_entry(names: str) -> list[str]:
    """A format's own field of skill lists as one entry, or as none if it is empty."""
    return Notes(skill_lists=lists_named(names)).entries()

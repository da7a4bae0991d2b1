"""What a roster says of a warrior beyond his profile, skills and gear."""

import re
from dataclasses import dataclass, replace

from rapidfuzz import fuzz, process

from rules.hero import STATS, Hero
from rules.roster.classes import LIST_NAMES, SPECIAL

_NUMBERS = {"next": 1, "a": 1, "one": 1, "two": 2, "three": 3}
_MISSES = re.compile(
    r"(?i)(?:must )?miss(?:es|ing)? (?:the )?(?:next )?"
    r"(\d{1,3}|next|a|one|two|three) (?:game|battle)s?"
)
_COUNTED = re.compile(r"(?i)(upkeep|advances owed) ?:? ?(\d{1,3})(?: ?gc)?")
_LISTED = re.compile(r"(?i)(skill lists|raised) ?\((.*)\)")


@dataclass(frozen=True)
class Notes:
    misses: int = 0
    skill_lists: tuple[str, ...] = ()
    """Empty for his class's own."""
    upkeep: int | None = None
    """None for the usual one."""
    advances_owed: int = 0
    raised: tuple[str, ...] = ()

    def entries(self) -> list[str]:
        """As a hero line writes them."""
        written = (
            (self.misses, f"Misses {self.misses} game{'s' * (self.misses > 1)}"),
            (self.skill_lists, f"Skill lists ({', '.join(self.skill_lists)})"),
            (self.upkeep is not None, f"Upkeep {self.upkeep}"),
            (self.advances_owed > 0, f"Advances owed {self.advances_owed}"),
            (self.raised, f"Raised ({', '.join(self.raised)})"),
        )
        return [text for given, text in written if given]


def lists_named(text: str) -> tuple[str, ...]:
    """Whatever is none of the five common lists is the warband's own."""
    names = (word.title() for word in re.findall(r"[^,/;]*[^\W\d][^,/;]*", text[:300]))
    near = (
        process.extractOne(
            name.split()[0], list(LIST_NAMES.values()), scorer=fuzz.ratio, score_cutoff=80
        )
        for name in names
    )
    return tuple(dict.fromkeys(found[0] if found else SPECIAL for found in near))


def taken_from(hero: Hero) -> tuple[Hero, Notes]:
    """The warrior without these entries, and what they said."""
    notes, items = Notes(), []
    for item in hero.items:
        if found := _MISSES.fullmatch(item):
            notes = replace(notes, misses=_NUMBERS.get(found[1].lower()) or int(found[1]))
        elif (found := _COUNTED.fullmatch(item)) and found[1].lower() == "upkeep":
            notes = replace(notes, upkeep=int(found[2]))
        elif found:
            notes = replace(notes, advances_owed=int(found[2]))
        elif (found := _LISTED.fullmatch(item)) and found[1].lower() == "raised":
            named = re.findall(r"[a-z]+", found[2].lower())
            notes = replace(notes, raised=tuple(stat for stat in STATS if stat.lower() in named))
        elif found:
            notes = replace(notes, skill_lists=lists_named(found[2]))
        else:
            items.append(item)
    return replace(hero, items=tuple(items)), notes


def lists_entry(names: str) -> list[str]:
    """A format's own field of skill lists, as an entry."""
    return Notes(skill_lists=lists_named(names)).entries()

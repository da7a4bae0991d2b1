"""Writing a roster as hero lines that read back the same."""

import re
from dataclasses import replace

from bot.rosters._labels import is_never_a_name
from bot.rosters._marks import with_usual_marks
from bot.rosters._profiles import RUN, STAT, in_english
from bot.rosters._who import (
    BULLET,
    COUNTED,
    GROUP_LABEL,
    hero_or_group,
    is_a_nickname,
    name_before_class,
)
from bot.rosters.entries import PRICE_BESIDE_A_NAME, XP
from bot.rosters.notes import Notes
from bot.rosters.numbers import Line, class_named, priced_as_a_whole
from bot.rosters.roster import Roster
from rules.hero import Hero
from rules.roster.henchmen import Group

# Punctuation that the reader would trim from a name, or take for something else.
_PUNCTUATED = re.compile(r'^\W|\*\*|[-\u2013\u2014)\]",;|]$')


def write(roster: Roster) -> str:
    """The whole roster, as `/warband export` gives it."""
    stated = {
        "Warband": roster.name,
        "Type": roster.type,
        "Gold": roster.gold,
        "Shards": roster.shards,
    }
    if roster.stash is not None:
        stated["Stash"] = ", ".join(roster.stash) or "none"
    lines = [f"{heading}: {value}" for heading, value in stated.items() if value is not None]
    if any(COUNTED.fullmatch(hero.unit) or _read_back(hero).doubt for hero in roster.heroes):
        lines.append("Heroes")
    lines += [hero_line(hero, roster.notes.get(hero.name)) for hero in roster.heroes]
    if roster.henchmen:
        lines.append("Henchmen")
    lines += [group_line(group, roster.notes.get(group.model.name)) for group in roster.henchmen]
    return "\n".join(lines) + "\n"


def hero_line(hero: Hero, notes: Notes | None = None) -> str:
    """A hero's line, which says `Hero` if he would otherwise be taken for henchmen."""
    line = _line(hero, notes)
    if _read_back(hero).is_group:
        line += ", Hero"
    return line


def group_line(group: Group, notes: Notes | None = None) -> str:
    """A group's line, with its number before its class."""
    counted = replace(group.model, unit=f"{group.count} {group.model.unit}".strip())
    notes = replace(notes or Notes(), raised=group.raised)
    return _line(counted, notes, say_each=priced_as_a_whole(group))


def _line(hero: Hero, notes: Notes | None, say_each: bool = False) -> str:
    # Unquoted, `Warriors (3)` would be read as three of the class Warriors.
    name_is_a_class = hero.unit.isdigit() and class_named(hero.name)
    class_misleads = is_a_nickname(hero.unit) or PRICE_BESIDE_A_NAME.search(f" {hero.unit}")
    quoted = _needs_quotes(hero.name) or name_is_a_class or class_misleads
    head = f'"{hero.name}"' if quoted else hero.name
    if hero.unit:
        head += f" ({hero.unit})"
    parts = [f"{head}: {hero.profile}", f"{hero.xp} XP", *_ranks(hero)]
    if hero.cost:
        parts.append(f"{hero.cost} gc each" if say_each else f"{hero.cost} gc")
    parts += map(_entry, hero.items)
    if notes:
        parts += notes.entries()
    return ", ".join(parts)


def _ranks(hero: Hero) -> list[str]:
    ranks = []
    if hero.leader:
        ranks.append("Leader")
    if hero.hired_sword:
        ranks.append("Hired sword")
    return ranks


def _entry(item: str) -> str:
    """The item, in quotation marks if it could be taken for a characteristic."""
    outside_brackets = re.sub(r"\([^()]*\)", "()", item)
    return f'"{item}"' if STAT.search(outside_brackets) else item


def _needs_quotes(name: str) -> bool:
    """Whether any of it could be taken for something other than a name."""
    return bool(
        _PUNCTUATED.search(name)
        or COUNTED.fullmatch(name)
        or GROUP_LABEL.match(f"{name}: M")
        or BULLET.match(f"{name} ")
        or RUN.search(in_english(name))
        or XP.search(name)
        or PRICE_BESIDE_A_NAME.search(name)
        or name_before_class(name)
        or is_never_a_name(name)
        or with_usual_marks(f"{name}:") != f"{name}:"
    )


def _read_back(hero: Hero) -> Line:
    """What the reader would make of his line, under no heading."""
    line = Line(hero.name, hero.unit, ", ".join([*_ranks(hero), *hero.items]))
    return hero_or_group(line, under="", exact_name=_needs_quotes(hero.name))

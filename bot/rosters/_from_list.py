"""Filling in a warrior who has a class but no profile, from his warband's list."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from bot.rosters._classes import Kind
from bot.rosters._errors import at
from bot.rosters._known import is_class, is_entry
from bot.rosters._limits import MOST_HEROES
from bot.rosters._near import either
from bot.rosters._profiles import STAT, read_steps
from bot.rosters.cells import blank, whole_number
from bot.rosters.entries import fact, split_items
from bot.rosters.roster import Reading
from rules.hero import STATS, Malformed
from rules.lists import Hireling, WarbandList, WarriorClass
from rules.names import key, words
from rules.roster.recruits import filled_in

_MOST_CLASSES = 10


@dataclass(frozen=True)
class Unprofiled:
    """A warrior or group as a roster with no profiles gives him."""

    where: str
    name: str
    unit: str
    entries: tuple[str, ...] = ()
    """As a hero line has them. An advance is one too, such as `+1 WS`."""
    count: object = None
    under: str = ""
    """`heroes`, `henchmen` or `hiredswords`, if the roster says which he is."""


def settle_type(reading: Reading, warriors: Iterable[Unprofiled]) -> None:
    """Where no type is stated, take the one list that has all these classes, if there is one."""
    if reading.type is not None:
        return
    fitting = _lists_with(reading, warriors)
    if len(fitting) == 1:
        reading.type = fitting[0].name
        reading.warnings.append(f"No type is stated. By its classes, I take it for {reading.type}")


def _lists_with(reading: Reading, warriors: Iterable[Unprofiled]) -> list[WarbandList]:
    catalogue = reading.catalogue
    fitting = list(catalogue.lists())
    units = dict.fromkeys(warrior.unit for warrior in warriors if warrior.under != "hiredswords")
    own_units = [unit for unit in units if not catalogue.hireling(unit)]
    for unit in own_units[:_MOST_CLASSES]:
        having = [each for each in fitting if catalogue.class_named(unit, each.name)]
        fitting = having or fitting  # a misspelt class tells nothing
    return fitting


def add_from_list(reading: Reading, warrior: Unprofiled) -> None:
    """Add him with his class's profile, experience and gear, and what his entries add to those."""
    steps, rest = read_steps(", ".join(warrior.entries))
    with at(warrior.where):
        entries = split_items(rest)
        _check_entries(reading, entries)
        if re.fullmatch(r"\d+ ?[x\u00d7]?", warrior.name):
            raise Malformed(
                f"I cannot tell what the {warrior.name[:10]} is. If it is their number, write it"
                " like “3 Warriors”; if not, take it out"
            )
    ranks = {found[0] for found in map(fact, entries) if found}
    if "hiredsword" in ranks:
        warrior = replace(warrior, under="hiredswords")
    elif "leader" in ranks or "hero" in map(key, entries):
        warrior = replace(warrior, under="heroes")
    kind = _kind_of(reading, warrior)
    if isinstance(kind, Hireling) and kind.famous:
        raise Malformed(f"{warrior.where}: no list here has {kind.name}'s profile, so type it")
    entries = _respelt(reading, entries, warrior.where)
    model = filled_in(kind, warrior.name, entries, reading.type or "", reading.catalogue)
    entries = list(model.items)
    xp = None if "xp" in ranks else kind.xp + steps["xp"]
    stats: dict[str, object] = dict(model.profile.shifted(steps).items())
    if isinstance(kind, WarriorClass):
        stats.update((stat, str(dice)) for stat, dice in kind.rolled)
    if isinstance(kind, WarriorClass) and not kind.hero and warrior.under != "heroes":
        if raised := [stat for stat in STATS if steps[stat] > 0]:
            entries.append(f"Raised ({', '.join(raised)})")
        _add_group(reading, warrior, kind, stats=stats, xp=xp, entries=entries)
        return
    count = 1
    if not blank(warrior.count):
        count = whole_number(warrior.count, f"{warrior.where}: their number", MOST_HEROES)
    for _ in range(count):
        reading.add(
            warrior.where,
            warrior.name or kind.name,
            stats,
            unit=kind.name,
            xp=xp,
            items=entries,
            hired_sword=isinstance(kind, Hireling),
        )
        if model.leader:
            reading.note_likely_leader()


def _add_group(
    reading: Reading,
    warrior: Unprofiled,
    kind: WarriorClass,
    stats: dict[str, object],
    xp: int | None,
    entries: list[str],
) -> None:
    count = warrior.count
    if blank(count) and key(warrior.unit) == key(kind.name) != key(kind.plural):
        count = 1
    unit = kind.name if str(count) == "1" else kind.plural
    reading.add_group(warrior.where, warrior.name, stats, count, unit, xp=xp, items=entries)


def _check_entries(reading: Reading, entries: list[str]) -> None:
    for entry in entries:
        if STAT.fullmatch(entry):
            raise Malformed(
                f"“{entry}” is only part of a profile. Give all nine characteristics, or write an"
                " advance like “+1 WS”"
            )
        if entry.isdigit():
            raise Malformed(
                f"I cannot tell what the {entry[:10]} is; write it like “8 XP”, “35 gc” or, for a"
                " group's number, “3 Warriors”"
            )
        if _is_another_warrior(reading, entry):
            raise Malformed(f"“{entry[:30]}” looks like another warrior; give each his own line")


def _is_another_warrior(reading: Reading, entry: str) -> bool:
    """Whether an entry that means nothing else names a class of the list, as `2 Champions` does."""
    if is_entry(entry):
        return False
    parts = (part.strip(" x") for part in re.split(r"[():\d]+", entry)[:3])
    own = (part for part in parts if reading.catalogue.class_named(part, reading.type or ""))
    return any(is_class(part) and not is_entry(part) for part in own)


def _kind_of(reading: Reading, warrior: Unprofiled) -> Kind:
    """His class or kind of hired sword. Raises `Malformed`, with a question, if that is unsure."""
    catalogue = reading.catalogue
    unit = warrior.unit
    is_hired = warrior.under == "hiredswords"
    warband_list = None if is_hired else catalogue.match_list(reading.type or "").found
    own = catalogue.class_named(unit, warband_list.name) if warband_list else None
    hireling = catalogue.hireling(unit)
    # An Elf Ranger is a hired sword, even in a warband that has a Ranger.
    if own and (not hireling or len(words(unit)) <= len(words(own.name))):
        return own
    if hireling and (warband_list or is_hired or not catalogue.find_class(unit)):
        return hireling
    candidates: tuple[Kind, ...]
    if is_hired:
        found = catalogue.match_hireling(unit)
        candidates = (found.found,) if found.found else found.candidates
        is_sure = found.found is not None
        missing = "no hired sword that I know"
    elif warband_list:
        near = catalogue.match_class(unit, warband_list.name)
        candidates = (near.found,) if near.found else near.candidates
        is_sure = near.found is not None
        missing = f"no class of {warband_list.name}"
    else:
        raise Malformed(f"{warrior.where} has no profile, and {_why_no_list(reading, warrior)}")
    is_short_for_it = len(candidates) == 1 and set(words(unit)) < set(words(candidates[0].name))
    if is_sure or is_short_for_it:
        reading.warnings.append(f"“{unit}” ({warrior.where}) is read as {candidates[0].name}")
        return candidates[0]
    advice = f"Do you mean {either(candidates)}? Write that" if candidates else "Write his class"
    raise Malformed(
        f"{warrior.where} has no profile, and “{unit[:40]}” is {missing}. {advice}, or his profile"
    )


def _why_no_list(reading: Reading, warrior: Unprofiled) -> str:
    if reading.type is None:
        example = _lists_with(reading, [warrior])[0].name
        return f"I need the warband's type to fill it in. Add a line such as “Type: {example}”"
    if candidates := reading.catalogue.match_list(reading.type).candidates:
        return f"“{reading.type}” could be {either(candidates)}. Write which after “Type:”"
    return (
        f"I have no list for “{reading.type}” to fill it in from. Type each warrior's profile, or"
        " ask an organiser to add the list with /organiser list"
    )


def _respelt(reading: Reading, entries: list[str], where: str) -> list[str]:
    """The entries, with each small misspelling of an item mended, so that it can be priced."""
    mended = {}
    unknown = [entry for entry in dict.fromkeys(entries) if not is_entry(entry)]
    for entry in unknown[: reading.respellings_left]:
        reading.respellings_left -= 1
        if reading.catalogue.entry(entry, reading.type or ""):
            continue
        if item := reading.catalogue.match_item(entry, reading.type or "").found:
            mended[entry] = item.name
            reading.warnings.append(f"“{entry}” ({where}) is read as {item.name}")
    return [mended.get(entry, entry) for entry in entries]

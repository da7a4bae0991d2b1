"""Matching a type or a class that is not quite written as its list has it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.rosters._classes import Kind
from bot.rosters._result import Roster
from rules.hero import Hero
from rules.lists import Catalogue, WarbandList, class_of, hireling_of


def either(candidates: Sequence[Kind | WarbandList]) -> str:
    """Their names as `A, B or C`."""
    *others, last = (candidate.name for candidate in candidates)
    return f"{', '.join(others)} or {last}" if others else last


def with_near_names_matched(roster: Roster, catalogue: Catalogue) -> Roster:
    """The roster with each such name put right, and a warning that says so."""
    warnings = list(roster.warnings)
    warband_type = roster.type
    if warband_type is None:
        return roster
    if catalogue.list_named(warband_type) is None:
        found = catalogue.match_list(warband_type).found
        if found is None:
            return roster
        warnings.append(f"The type “{warband_type}” is read as {found.name}")
        warband_type = found.name

    def matched(warrior: Hero) -> Hero:
        if class_of(warrior, warband_type, catalogue) or hireling_of(warrior):
            return warrior
        kind: Kind | None
        if warrior.hired_sword:
            kind = catalogue.match_hireling(warrior.unit).found
        else:
            kind = catalogue.match_class(warrior.unit, warband_type).found
        if kind is None:
            return warrior
        warnings.append(f"{warrior.name}'s class “{warrior.unit}” is read as {kind.name}")
        return replace(warrior, unit=kind.name)

    heroes = tuple(map(matched, roster.heroes))
    henchmen = tuple(replace(group, model=matched(group.model)) for group in roster.henchmen)
    return replace(
        roster, type=warband_type, heroes=heroes, henchmen=henchmen, warnings=tuple(warnings)
    )

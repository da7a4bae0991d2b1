"""Comparing a roster with its list: what it is worth, and what in it looks wrong."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from bot.rosters._classes import Kind, advances_since_hired, differences
from bot.rosters._near import either
from bot.rosters._result import Roster
from rules.hero import Hero
from rules.items import Kind as ItemKind
from rules.items import identify
from rules.lists import BUNDLED, Catalogue, Hireling, class_of, hireling_of
from rules.roster import founding
from rules.roster.henchmen import Group, everyone
from rules.roster.profiles import changes_by
from rules.roster.rating import warnings

# Not every gain is an advance, and injuries take points away, so a little either way is no fault.
_SPARE_GAINS = 1
_MOST_LOST_IN_ONE = 2
_MOST_LOST_IN_ALL = 3
_M_IN_CENTIMETRES = 10


@dataclass(frozen=True)
class Check:
    """What the lists make of a roster."""

    list_name: str | None
    value: int | None
    """What its warriors and their gear cost at founding. None if somebody has no known price."""
    is_new: bool
    """Nobody has gained experience, so the limits on a new warband apply."""
    breaches: tuple[str, ...]
    """What breaks the list or the club's rules."""
    doubts: tuple[str, ...]
    """What may have been mistyped or misread."""
    no_list: str | None
    """If its type has no list, what that means and what to do about it."""

    @property
    def warnings(self) -> tuple[str, ...]:
        """All that there is to say."""
        return tuple(filter(None, (self.no_list, *self.breaches, *self.doubts)))


def check(roster: Roster, catalogue: Catalogue = BUNDLED) -> Check:
    """Price and check the roster, by the bundled lists or by a club's."""
    warband_type = roster.type or ""
    warband_list = catalogue.list_named(warband_type)
    whole = (roster.heroes, roster.henchmen, warband_type, catalogue)
    is_new = founding.looks_new(*whole)
    doubts: list[str] = []
    for warrior, _, henchman in everyone(roster.heroes, roster.henchmen):
        doubts += _doubts_about(warrior, henchman, warband_type, catalogue)
    for group in roster.henchmen:
        doubts += _doubts_about_gear(group)
    return Check(
        list_name=warband_list.name if warband_list else None,
        value=founding.value(*whole) if warband_list else None,
        is_new=is_new,
        breaches=tuple(warnings(*whole, founding=is_new)),
        doubts=tuple(doubts),
        no_list=_no_list(warband_type, catalogue) if warband_type and not warband_list else None,
    )


def _no_list(warband_type: str, catalogue: Catalogue) -> str:
    near = catalogue.match_list(warband_type)
    candidates = (near.found,) if near.found else near.candidates
    mend = "An organiser can add one with /organiser list"
    if candidates:
        mend = f"If it is {either(candidates)}, give that as its type"
    return (
        f"There is no list for “{warband_type}”. It can play, but nothing in it is checked, and"
        f" you type the profile and price of each recruit. {mend}"
    )


def _doubts_about_gear(group: Group) -> Iterator[str]:
    """Forums often give a group's gear in all, as `3 Warriors: 3 spears`."""
    for item, copies in Counter(group.model.items).items():
        is_a_pair_of_weapons = copies == 2 and identify(item).kind is ItemKind.WEAPON
        if copies == group.count > 1 and not is_a_pair_of_weapons:
            yield f"{group.model.name}: each is given {copies}x {item}. For one each, write it once"


def _doubts_about(
    warrior: Hero, henchman: bool, warband_type: str, catalogue: Catalogue
) -> Iterator[str]:
    kind = hireling_of(warrior) or class_of(warrior, warband_type, catalogue)
    if kind is None:
        if warrior.profile.M >= _M_IN_CENTIMETRES:
            yield f"{warrior.name} has M{warrior.profile.M}. Movement is in inches: 10 cm is M4"
        if candidates := _near_classes(warrior, warband_type, catalogue):
            yield f"{warrior.name}: is “{warrior.unit}” {either(candidates)}? If so, write that"
        return
    if warrior.xp < kind.xp:
        yield f"{warrior.name} has {warrior.xp} XP; a new {kind.name} has {kind.xp}"
    if kind.profile is None:
        return
    start = kind.profile.shifted(changes_by(warrior.items, warrior, warband_type, catalogue))
    changed = differences(warrior.profile, start)
    if not isinstance(kind, Hireling):
        changed = {stat: by for stat, by in changed.items() if stat not in dict(kind.rolled)}
    if _is_far(changed, earned=advances_since_hired(warrior, kind, henchman)):
        his = " ".join(f"{stat}{getattr(warrior.profile, stat)}" for stat in changed)
        usual = " ".join(f"{stat}{getattr(start, stat)}" for stat in changed)
        yield f"{warrior.name} has {his} at {warrior.xp} XP; a new {kind.name} has {usual}"


def _near_classes(warrior: Hero, warband_type: str, catalogue: Catalogue) -> tuple[Kind, ...]:
    if warrior.hired_sword:
        return catalogue.match_hireling(warrior.unit).candidates
    return catalogue.match_class(warrior.unit, warband_type).candidates


def _is_far(changed: dict[str, int], earned: int) -> bool:
    """Whether so many advances, and a few injuries, cannot explain these changes."""
    gains = [by for by in changed.values() if by > 0]
    losses = [-by for by in changed.values() if by < 0]
    if changed.get("M", 0) > 0:  # no advance raises Movement
        return True
    if sum(gains) > earned + _SPARE_GAINS:
        return True
    return max(losses, default=0) > _MOST_LOST_IN_ONE or sum(losses) > _MOST_LOST_IN_ALL

"""A warband's rating, with its size and the warnings for what breaks its list."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from rules.hero import Hero
from rules.lists import BUNDLED, Catalogue, hireling_of
from rules.roster._warnings import past_maximums as past_maximums
from rules.roster._warnings import warnings as warnings
from rules.roster.classes import is_large
from rules.roster.henchmen import Group, everyone
from rules.roster.numbers import room as room
from rules.roster.numbers import size as size

_FOR_A_WARRIOR = 5
_FOR_A_LARGE_ONE = 20
_STATED = re.compile(r"(?i)rates \+?(\d{1,3})")


@lru_cache(maxsize=512)
def rating_of_one(warrior: Hero, warband_type: str, catalogue: Catalogue = BUNDLED) -> int:
    """5, or 20 if he is large, or a hired sword's own figure; and all his XP."""
    hireling = hireling_of(warrior)
    if hireling and hireling.rating is not None:
        return hireling.rating + warrior.xp
    if warrior.hired_sword and not hireling:
        for stated in filter(None, map(_STATED.fullmatch, warrior.items)):
            return int(stated[1]) + warrior.xp
    if is_large(warrior, warband_type, catalogue):
        return _FOR_A_LARGE_ONE + warrior.xp
    return _FOR_A_WARRIOR + warrior.xp


def is_a_rating(text: str) -> bool:
    """Whether an entry gives a hired sword's rating, such as `Rates 12`."""
    return _STATED.fullmatch(text) is not None


def with_stated_rating(warrior: Hero, figure: int) -> Hero:
    """A hired sword whom no list has, with an entry for what he adds before his experience."""
    others = (text for text in warrior.items if not is_a_rating(text))
    return replace(warrior, items=(*others, f"Rates {figure}"))


def rating(
    heroes: Sequence[Hero],
    groups: Sequence[Group],
    warband_type: str,
    catalogue: Catalogue = BUNDLED,
) -> int:
    """The sum for every model, with a group's experience counted for each."""
    return sum(
        count * rating_of_one(warrior, warband_type, catalogue)
        for warrior, count, _ in everyone(heroes, groups)
    )

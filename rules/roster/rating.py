"""A warband's rating, with its size and the warnings for what breaks its list."""

from collections.abc import Sequence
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


@lru_cache(maxsize=2048)
def rating_of_one(warrior: Hero, warband_type: str, catalogue: Catalogue = BUNDLED) -> int:
    """5, or 20 if he is large, or a hired sword's own figure; and all his XP."""
    hireling = hireling_of(warrior)
    if hireling and hireling.rating is not None:
        return hireling.rating + warrior.xp
    if is_large(warrior, warband_type, catalogue):
        return _FOR_A_LARGE_ONE + warrior.xp
    return _FOR_A_WARRIOR + warrior.xp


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

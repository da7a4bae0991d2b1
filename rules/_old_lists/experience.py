"""KEPT FOR COMPATIBILITY: the experience at which each kind of warrior earns an advance."""

from rules._old_lists.catalogue import traits_of
from rules._old_lists.classes import gains_experience
from rules.hero import Hero
from rules.traits import Trait

HERO_TRACK = (2, 4, 6, 8, 11, 14, 17, 20, 24, 28, 32, 36, 41, 46, 51, 57, 63, 69, 76, 83, 90)
HENCHMAN_TRACK = (2, 5, 9, 14)


def track(warrior: Hero, warband_type: str, henchmen: bool = False) -> tuple[int, ...]:
    """Empty for one who never gains experience."""
    if not gains_experience(warrior, warband_type):
        return ()
    rate = 2 if Trait.SLOW_WITTED in traits_of(warrior, warband_type) else 1
    steps = HENCHMAN_TRACK if henchmen or warrior.hired_sword else HERO_TRACK
    return tuple(rate * step for step in steps)


def advances_earned(
    warrior: Hero, warband_type: str, earlier_xp: int, henchmen: bool = False
) -> int:
    return sum(earlier_xp < step <= warrior.xp for step in track(warrior, warband_type, henchmen))

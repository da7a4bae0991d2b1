"""The experience at which each kind of warrior earns an advance."""

from rules.hero import Hero
from rules.lists import BUNDLED, Catalogue, Word, effects_of
from rules.roster.classes import gains_experience
from rules.roster.numbers import takes_a_heros_place

HERO_TRACK = (2, 4, 6, 8, 11, 14, 17, 20, 24, 28, 32, 36, 41, 46, 51, 57, 63, 69, 76, 83, 90)
HENCHMAN_TRACK = (2, 5, 9, 14)


def track(
    warrior: Hero, warband_type: str, henchmen: bool = False, catalogue: Catalogue = BUNDLED
) -> tuple[int, ...]:
    """Empty for one who never gains experience. A group gains none past its last step."""
    if not gains_experience(warrior, warband_type, catalogue):
        return ()
    steps = HERO_TRACK if takes_a_heros_place(warrior) and not henchmen else HENCHMAN_TRACK
    if effects_of(warrior, warband_type, Word.HALF_RATE, catalogue, henchmen):
        return tuple(2 * step for step in steps)
    return steps


def advances_earned(
    warrior: Hero,
    warband_type: str,
    earlier_xp: int,
    henchmen: bool = False,
    catalogue: Catalogue = BUNDLED,
) -> int:
    """How many steps of his track he has passed since he had `earlier_xp`."""
    steps = track(warrior, warband_type, henchmen, catalogue)
    return sum(earlier_xp < step <= warrior.xp for step in steps)

"""What his race, mutations and armour make of a warrior's numbers."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from rules.hero import BEST_STAT, STATS, Hero, Profile
from rules.items import identify
from rules.lists import (
    BUNDLED,
    Catalogue,
    Effect,
    Mutation,
    Word,
    class_of,
    effects_of,
    goods_of,
    race_of,
)
from rules.names import stem
from rules.roster.henchmen import Group
from rules.traits import Trait

TRAINING_MANUAL = "Training manual"
_NO_SAVE = 7
_BEST_SAVE = 2
_NO_SHIELD = Effect(Word.BARS, what=("shield",))


def changes_by(
    entries: Iterable[str], warrior: Hero, warband_type: str = "", catalogue: Catalogue = BUNDLED
) -> dict[str, int]:
    """What the mutations among these entries add to his profile, or take from it."""
    changes: Counter[str] = Counter()
    for text in entries:
        entry = catalogue.entry(text, warband_type, warrior.unit)
        for effect in entry.effects if isinstance(entry, Mutation) else ():
            if effect.word is Word.STAT and "in_profile" in effect.options:
                changes.update(dict(effect.stats))
    return dict(changes)


def with_mutations_shown(warrior: Hero, warband_type: str, catalogue: Catalogue = BUNDLED) -> Hero:
    """For a roster whose profile is too low to include what his mutations add."""
    found = catalogue.find_class(warrior.unit, warband_type)
    if found is None:
        return warrior
    changes = changes_by(warrior.items, warrior, warband_type, catalogue)
    above = {s: getattr(warrior.profile, s) - getattr(found[1].profile, s) for s in changes}
    gains = {stat: n - max(0, above[stat]) for stat, n in changes.items()}
    missing = {stat: n for stat, n in gains.items() if n > 0}
    if missing:
        missing |= {stat: n for stat, n in changes.items() if n < 0 and above[stat] == 0}
    return replace(warrior, profile=warrior.profile.shifted(missing))


@lru_cache(maxsize=256)
def maximums(warrior: Hero, warband_type: str, catalogue: Catalogue = BUNDLED) -> Profile:
    """His race's, with what his mutations change. 10 throughout where his race is unknown."""
    race = race_of(warrior, warband_type, catalogue)
    for effect in effects_of(warrior, warband_type, Word.AS_RACE, catalogue):
        race = catalogue.race(effect.what[0], warband_type)
    if race is None:
        return Profile(*[BEST_STAT] * len(STATS))
    most = race.maximums.shifted(changes_by(warrior.items, warrior, warband_type, catalogue))
    if any(stem(item) == stem(TRAINING_MANUAL) for item in warrior.items):
        most = most.shifted({"WS": 1})
    return most


def raised_in(group: Group, warband_type: str, catalogue: Catalogue = BUNDLED) -> tuple[str, ...]:
    """What cannot rise again: what it is known to have raised, or has above its class's profile."""
    his = class_of(group.model, warband_type, catalogue)
    if his is None:
        return group.raised
    born = dict(his.profile.items())
    above = (stat for stat, value in group.model.profile.items() if value > born[stat])
    return tuple(dict.fromkeys((*group.raised, *above)))


def armour_save(
    warrior: Hero, warband_type: str, catalogue: Catalogue = BUNDLED, henchman: bool = False
) -> int | None:
    """The roll that saves him on foot, with his best suit, shield and skin. None for no save."""
    owned = (goods_of(text, warband_type, catalogue) for text in warrior.items)
    gear = [goods.gear for goods in owned if goods]
    about = (warrior, warband_type)
    shield = max((each.shield for each in gear), default=0)
    if any("shield" in each.what for each in effects_of(*about, Word.BARS, catalogue, henchman)):
        shield = 0
    saves = [_NO_SAVE - shield]
    for suit in gear:
        if suit.save:
            saves.append(suit.save if _NO_SHIELD in suit.effects else suit.save - shield)
    bonuses = effects_of(*about, Word.SAVE_BONUS, catalogue, henchman)
    save = min(saves) - sum(effect.n for effect in bonuses if not effect.when)
    # A stated save may be his armour's, written out, so it adds to nothing.
    for item in map(identify, warrior.items):
        if item.trait is Trait.STATED_SAVE and item.figure:
            save = min(save, item.figure)
    return max(_BEST_SAVE, save) if save < _NO_SAVE else None

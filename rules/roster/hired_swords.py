"""Hired swords: what they ask, and who may employ them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from rules.hero import Hero, Profile
from rules.lists import BUNDLED, Catalogue, Hireling, Word, effects_of, hireling_of, race_of


def may_hire(
    hireling: Hireling,
    warband_type: str,
    catalogue: Catalogue = BUNDLED,
    heroes: Sequence[Hero] = (),
) -> bool:
    """A type with no list may hire anyone whom the club allows.

    Where the sources differ, it may. A skill of one of its `heroes` can open another list's.
    """
    if catalogue.is_banned(hireling.name):
        return False
    kind = catalogue.list_named(warband_type)
    if kind is None:
        return True
    employers = [kind]
    for hero in heroes:
        for effect in effects_of(hero, warband_type, Word.HIRES_AS, catalogue):
            employers.extend(filter(None, map(catalogue.list_named, effect.what)))
    return any(hireling.name in (*each.hires, *each.perhaps_hires) for each in employers)


def for_hire(
    warband_type: str, catalogue: Catalogue = BUNDLED, heroes: Sequence[Hero] = ()
) -> list[Hireling]:
    """Those to offer it, the official ones first: each has a profile, and surely serves it."""
    kind = catalogue.list_named(warband_type)
    doubtful = kind.perhaps_hires if kind else ()
    plain = (each for each in catalogue.hirelings() if not each.famous)
    sure = (each for each in plain if each.name not in doubtful)
    return [each for each in sure if may_hire(each, warband_type, catalogue, heroes)]


def upkeep_of(
    hireling: Hireling, comrades: Sequence[Hero], warband_type: str, catalogue: Catalogue = BUNDLED
) -> int:
    """In gold, after each battle. Some ask more to serve beside a people they dislike."""
    for people, upkeep in hireling.upkeep_with:
        races = (race_of(each, warband_type, catalogue) for each in comrades)
        if any(race and people in race.counts_as for race in races):
            return upkeep
    return hireling.upkeep


def gear_of(hireling: Hireling) -> tuple[str, ...]:
    """What he comes with, taking the first of any choice."""
    chosen = hireling.gear_choice[0] if hireling.gear_choice else ()
    return (*chosen, *hireling.gear)


# The rest is kept for compatibility: a `Hireling` in the form that was released.

_LETTERS = {"Combat": "C", "Shooting": "H", "Academic": "A", "Strength": "S", "Speed": "P"}


@dataclass(frozen=True)
class HiredSword:
    """A kind of hired sword. `rules.lists.Hireling` has all that the lists say of him."""

    name: str
    fee: int
    upkeep: int
    rating: int
    profile: str = ""
    """Empty for the Dramatis Personae, whose player types it."""
    race: str = "human"
    lists: str = ""
    gear: str = ""
    never: str = ""
    only: str = ""
    """Types of warband, by their keys, for one whom the lists do not have."""

    @property
    def famous(self) -> bool:
        return not self.profile

    def recruit(self, name: str) -> Hero:
        profile = Profile(*map(int, self.profile.split()))
        gear = tuple(filter(None, self.gear.split(", ")))
        return Hero(name, profile, self.name, hired_sword=True, items=gear, cost=self.fee)


HIRED_SWORDS: tuple[HiredSword, ...]
"""The official ones. They are read when they are first asked for."""


def __getattr__(name: str) -> tuple[HiredSword, ...]:
    if name != "HIRED_SWORDS":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return tuple(_released(each.name) for each in BUNDLED.official_hirelings())


@cache
def _released(name: str) -> HiredSword:
    hireling = BUNDLED.hireling(name)
    assert hireling is not None
    stats = hireling.profile.items() if hireling.profile else []
    return HiredSword(
        name=hireling.name,
        fee=hireling.fee,
        upkeep=hireling.upkeep,
        rating=5 if hireling.rating is None else hireling.rating,
        profile=" ".join(str(number) for _, number in stats),
        race=hireling.race or "-",
        lists="".join(_LETTERS[each] for each in hireling.skill_lists),
        gear=", ".join(gear_of(hireling)),
    )


def as_hired_sword(hireling: Hireling, catalogue: Catalogue = BUNDLED) -> HiredSword:
    """With the club's fee."""
    return replace(_released(hireling.name), fee=catalogue.fee_of(hireling))


def terms_of(warrior: Hero) -> HiredSword | None:
    """What kind of hired sword he is, if he is one of a known kind."""
    hireling = hireling_of(warrior)
    return _released(hireling.name) if hireling else None


def will_serve(kind: HiredSword, type_key: str, catalogue: Catalogue = BUNDLED) -> bool:
    """A type with no list, whose key is empty, may hire anyone."""
    employer = catalogue.list_with_key(type_key)
    hireling = catalogue.hireling(kind.name)
    if hireling:
        return may_hire(hireling, employer.name if employer else "", catalogue)
    if kind.only:
        return not type_key or type_key in kind.only.split()
    return type_key not in kind.never.split()

"""Which reading of the lists a duellist fights under.

A duellist is `sealed` before his duel is stored or recorded, and from then on he needs no list.
"""

from dataclasses import replace
from functools import lru_cache

from rules import _old_rules, _reader
from rules._reading import FIRST_VERSION_WITH_LISTS, Reading
from rules.hero import Hero
from rules.lists import BUNDLED, Catalogue
from rules.terms import Duellist, Terms


def reading_of(duellist: Duellist, catalogue: Catalogue = BUNDLED) -> Reading:
    """What he has, and what each thing does: as he was sealed, or else by these lists."""
    if duellist.rules_version < FIRST_VERSION_WITH_LISTS:
        return _read_as_of_old(duellist.hero, duellist.warband_type, duellist.rules_version)
    if duellist.reading is not None:
        return duellist.reading
    # His experience changes with every duel and is no part of a reading, so the cache ignores it.
    return _read(replace(duellist.hero, xp=0), duellist.warband_type, catalogue)


def sealed(duellist: Duellist, catalogue: Catalogue = BUNDLED) -> Duellist:
    """With his reading by these lists, unless he has one. Older rules versions need none.

    A sealed duellist keeps his reading, so a hero who has changed needs a new `Duellist`.
    """
    if duellist.reading is not None or duellist.rules_version < FIRST_VERSION_WITH_LISTS:
        return duellist
    return replace(duellist, reading=reading_of(duellist, catalogue))


def sealed_terms(terms: Terms, catalogue: Catalogue = BUNDLED) -> Terms:
    """With both duellists sealed."""
    return replace(terms, a=sealed(terms.a, catalogue), b=sealed(terms.b, catalogue))


@lru_cache(maxsize=512)
def _read(hero: Hero, warband_type: str, catalogue: Catalogue) -> Reading:
    return _reader.read(hero, warband_type, catalogue)


@lru_cache(maxsize=64)
def _read_as_of_old(hero: Hero, warband_type: str, version: int) -> Reading:
    return _old_rules.read(hero, warband_type, version)

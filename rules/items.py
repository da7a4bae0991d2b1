"""What an entry on a roster is: a skill, a weapon, a drug, or something the rules do not know."""

import difflib
import re
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache, lru_cache

from rules import prices
from rules.names import stem, words
from rules.traits import IDLE_SKILLS, Trait


class Kind(Enum):
    SKILL = auto()
    MUTATION = auto()
    WEAPON = auto()
    ARMOUR = auto()
    UNFAIR_GEAR = auto()
    OTHER_GEAR = auto()
    UNKNOWN = auto()


GEAR = (Kind.WEAPON, Kind.ARMOUR, Kind.UNFAIR_GEAR, Kind.OTHER_GEAR)


@dataclass(frozen=True)
class Item:
    name: str
    kind: Kind
    price: int = 0
    trait: Trait | None = None
    hated: str = ""
    """Whom a hatred is of."""


@cache
def _known() -> dict[str, Item]:
    known = {stem(name): Item(name.strip(), Kind.SKILL) for name in IDLE_SKILLS.split(",")}
    for kind, listed in (
        (Kind.WEAPON, prices.WEAPONS),
        (Kind.ARMOUR, prices.ARMOUR),
        (Kind.UNFAIR_GEAR, prices.UNFAIR_GEAR),
        (Kind.OTHER_GEAR, prices.OTHER_GEAR),
        (Kind.MUTATION, prices.MUTATIONS),
    ):
        known |= {stem(name): Item(name, kind, price) for name, price in listed.items()}
    for trait in Trait:
        main = known.get(stem(trait), Item(trait.value, Kind.SKILL))
        for name in (trait.value, *trait.aliases):
            known[stem(name)] = replace(known.get(stem(name), main), trait=trait)
    return known


_HATRED = re.compile(r"(?:hatred|hates?|bitter enmity)\b[\s:(-]*(?:of |for |against )?(.+)", re.I)
_LABEL = re.compile(r"^(?:mutation|blessing|skill|injury|madness)\s*[:-]\s*", re.I)
_REMARK = re.compile(r"\s*[(\[].*")


@lru_cache(maxsize=4096)
def identify(text: str) -> Item:
    if item := _known().get(stem(text)):
        return item
    if hatred := _HATRED.fullmatch(text):
        return Item(text, Kind.SKILL, trait=Trait.HATRED, hated=hatred[1])
    bare = _REMARK.sub("", _LABEL.sub("", text))
    if stem(bare) == "madnes":  # Madness (Frenzy)
        bare = text[len(bare) :]
    return _known().get(stem(bare)) or _fancy_weapon(bare) or Item(text, Kind.UNKNOWN)


def _fancy_weapon(text: str) -> Item | None:
    """A brace of pistols, or a weapon of special metal."""
    first, *rest = words(text) or [""]
    factor = {"brace": 2, **prices.METAL_FACTOR}.get(first)
    plain = _known().get(stem(" ".join(word for word in rest if word != "of")))
    if factor and plain and plain.kind is Kind.WEAPON:
        return Item(text, Kind.WEAPON, plain.price * factor)
    return None


@lru_cache(maxsize=1024)
def nearest(text: str) -> str | None:
    """The known name that an unknown one most resembles, if any is close."""
    close = difflib.get_close_matches(stem(text), _known(), n=1, cutoff=0.7)
    return _known()[close[0]].name if close else None


def with_advice(text: str) -> str:
    """An entry that does nothing as it is written, with what would mend it."""
    item = identify(text)
    if item.kind is Kind.UNKNOWN and (near := nearest(text)):
        return f"{text} (did you mean {near}?)"
    if item.trait is Trait.HATRED and not item.hated:
        return f"{text} (say of whom, as in Hates Skaven)"
    return text

"""An entry of gear as rosters write it: a plain item, a brace, or a weapon of special make."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from rules.lists._catalogue import BUNDLED, Catalogue
from rules.lists._model import Gear, ItemKind, Price
from rules.names import words

_COUNTS_AS = re.compile(r"(?:^|\()counts? as (?:an? )?([^()]+)", re.I)
_REMARK = re.compile(r"\s*[(\[].*")
_WEAPONS = (ItemKind.MELEE, ItemKind.MISSILE)
_LONGEST_MAKE = 2
"""In words, as in Dark Elf."""


@dataclass(frozen=True)
class Goods:
    gear: Gear
    count: int = 1
    """2 for a brace."""
    make: Gear | None = None
    """Such as Gromril weapon, for a Gromril sword."""

    @property
    def name(self) -> str:
        name = self.gear.name
        if self.make:
            name = f"{self.make.name.rpartition(' ')[0]} {name.lower()}"
        if self.count == 2:
            name = f"Brace of {name.lower()}s"
        return name

    def cost(self, price_of: Callable[[Gear], Price | None]) -> int | None:
        """Given the price of each plain item and each make. None if one of them has none."""
        plain = price_of(self.gear)
        if plain is None or plain.times > 1:  # "Gromril weapon" does not say which
            return None
        each = plain.on(0)
        if self.make:
            dearer = price_of(self.make)
            if dearer is None:
                return None
            each = dearer.on(each)
        return self.count * each


@lru_cache(maxsize=4096)
def goods_of(text: str, warband_type: str = "", catalogue: Catalogue = BUNDLED) -> Goods | None:
    """None for what is not gear, or is not known."""
    other = _COUNTS_AS.search(text)
    if other and (meant := _goods(other[1], warband_type, catalogue)):
        return meant
    if item := catalogue.item(text, warband_type):
        return Goods(item)
    return _goods(_REMARK.sub("", text), warband_type, catalogue)


def _goods(name: str, warband_type: str, catalogue: Catalogue) -> Goods | None:
    if item := catalogue.item(name, warband_type):
        return Goods(item)
    parts = words(name)
    if "brace" in parts:
        single = " ".join(word for word in parts if word not in ("a", "brace", "of"))
        weapon = catalogue.item(single, warband_type)
        return Goods(weapon, count=2) if weapon and weapon.kind in _WEAPONS else None
    for length in range(1, min(_LONGEST_MAKE + 1, len(parts))):
        weapon = catalogue.item(" ".join(parts[length:]), warband_type)
        if weapon and weapon.kind in _WEAPONS:
            make = _make(" ".join(parts[:length]), warband_type, catalogue)
            if make:
                return Goods(weapon, make=make)
    return None


def _make(name: str, warband_type: str, catalogue: Catalogue) -> Gear | None:
    for noun in ("weapon", "blade"):
        make = catalogue.item(f"{name} {noun}", warband_type)
        if make and make.price and make.price.relative:
            return make
    return None

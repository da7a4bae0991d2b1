"""What the market sells each warband, at what price and how rarely, and what it pays for gear."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from rules._old_lists.shelves import SHELVES
from rules.hero import Hero
from rules.items import GEAR, Kind, identify
from rules.lists import (
    BUNDLED,
    Bargain,
    Catalogue,
    Gear,
    Goods,
    ItemKind,
    Price,
    Word,
    class_of,
    effects_of,
    goods_of,
)
from rules.roster.equipment import ways_to_buy
from rules.roster.first_spells import is_spell

_WORTH = re.compile(r"\(.*worth (\d+) gc\)")


@dataclass(frozen=True)
class Ware:
    """An item as the market sells it to one buyer."""

    name: str
    rarity: int = 0
    """0 for what is common."""
    dice: int = 0
    """How many D6 add to its price."""
    each_pip: int = 1
    gold: int | None = None
    """Its price to this buyer, where that is known."""

    @property
    def price(self) -> int:
        """Without its dice."""
        return identify(self.name).price if self.gold is None else self.gold


@dataclass(frozen=True)
class Market:
    """The market as one warband finds it. Some terms are only for one `buyer`, or need comrades."""

    warband_type: str = ""
    catalogue: Catalogue = BUNDLED
    buyer: Hero | None = None
    comrades: Sequence[Hero] = ()

    def wares(self) -> list[Ware]:
        """All that it may buy, with braces, and each make of weapon as each plain weapon."""
        items = self.catalogue.items(self.warband_type)
        sold = [gear for gear in items if gear.kind is not ItemKind.KIT and self.sells(gear)]
        each = (self._ware(goods) for gear in sold for goods in ways_to_buy(gear, sold))
        return list(filter(None, each))

    def ware(self, text: str) -> Ware | None:
        """Its terms for this entry, even if it is barred. None if nothing prices it."""
        goods = goods_of(text, self.warband_type, self.catalogue)
        return self._ware(goods) if goods else None

    def sells(self, gear: Gear) -> bool:
        allowed = is_sold_to(gear, self.warband_type, self.catalogue)
        return allowed and not self.catalogue.is_banned(gear.name)

    def bar_on(self, text: str) -> str | None:
        """Why it should not buy this, as a warning; None if it may."""
        goods = goods_of(text, self.warband_type, self.catalogue)
        for gear in filter(None, (goods.gear, goods.make) if goods else ()):
            if self.catalogue.is_banned(gear.name):
                return f"The club has banned {gear.name}"
            if not is_sold_to(gear, self.warband_type, self.catalogue):
                return f"{gear.name} is not sold to {self.warband_type}"
        return None

    def _ware(self, goods: Goods) -> Ware | None:
        gold = goods.cost(self._price)
        if gold is None:
            return None
        rarest = goods.make or goods.gear
        bargain = self._bargain(rarest)
        rarity = rarest.rarity if bargain.rarity is None else bargain.rarity
        dice = rarest.dice if bargain.price is None else bargain.dice
        if dice is None or self.catalogue.club_price(rarest.name) is not None:
            return Ware(goods.name, rarity, gold=gold)
        return Ware(goods.name, rarity, goods.count * dice.count, dice.times, gold + dice.plus)

    def _price(self, gear: Gear) -> Price | None:
        for gold in (self.catalogue.club_price(gear.name), self._bargain(gear).price):
            if gold is not None:
                return Price(gold)
        for warrior in filter(None, (self.buyer, *self.comrades)):
            for effect in effects_of(warrior, self.warband_type, Word.PRICE, self.catalogue):
                if gear.price and gear.name in effect.items and not (effect.when or effect.dice):
                    return Price(ceil(gear.price.gold * effect.n / 100))
        return gear.price

    def _bargain(self, gear: Gear) -> Bargain:
        """The first of the list's that applies; or else one that changes nothing."""
        kind = self.catalogue.list_named(self.warband_type)
        for bargain in kind.bargains if kind else ():
            if bargain.item != gear.name:
                continue
            buyers = [self.buyer] if self.buyer else []
            if self._any_of(bargain.buyers, buyers) and self._any_of(bargain.having, self.comrades):
                return bargain
        return Bargain(item=gear.name)

    def _any_of(self, wanted: Sequence[str], warriors: Sequence[Hero]) -> bool:
        classes = (class_of(each, self.warband_type, self.catalogue) for each in warriors)
        return not wanted or any(each and each.name in wanted for each in classes)


def is_sold_to(gear: Gear, warband_type: str, catalogue: Catalogue = BUNDLED) -> bool:
    """By its list. A type with no list is trusted with everything."""
    kind = catalogue.list_named(warband_type)
    if kind is None:
        return True
    if gear.name in kind.never_sold:
        return False
    on_its_lists = any(
        listing.item == gear.name for equipment in kind.equipment for listing in equipment.listings
    )
    return not gear.restricted or on_its_lists or gear.name in kind.also_sold or gear in kind.items


def ware_named(name: str, warband_type: str = "", catalogue: Catalogue = BUNDLED) -> Ware | None:
    """The market's terms for it; None if nothing prices it."""
    return Market(warband_type, catalogue).ware(name)


def may_be_gear(text: str, catalogue: Catalogue = BUNDLED) -> bool:
    """What the rules do not know may be gear too, and its owner is trusted to say."""
    if is_treasure(text):
        return True
    kind = identify(text, catalogue=catalogue).kind
    return kind in GEAR or (kind is Kind.UNKNOWN and not is_spell(text, catalogue=catalogue))


def is_treasure(text: str) -> bool:
    """Whether it is a find that states its own worth, such as `Jewels (worth 60 gc)`."""
    return _WORTH.search(text) is not None


def tradable(owner: Hero, warband_type: str = "", catalogue: Catalogue = BUNDLED) -> list[str]:
    """His entries that can leave him. His free dagger cannot, or it would be gold from nothing."""
    gear = [text for text in owner.items if may_be_gear(text, catalogue)]
    for text in gear:
        if _is_a_plain_dagger(text, warband_type, catalogue):
            gear.remove(text)
            break
    return gear


def _is_a_plain_dagger(text: str, warband_type: str, catalogue: Catalogue) -> bool:
    goods = goods_of(text, warband_type, catalogue)
    return bool(goods and goods.gear.free and not goods.make and not is_treasure(text))


def sale_price(text: str, warband_type: str = "", catalogue: Catalogue = BUNDLED) -> int | None:
    """Half the market's price, rounded down, or what a find is worth. None if nobody knows."""
    if worth := _WORTH.search(text):
        return int(worth[1])
    goods = goods_of(text, warband_type, catalogue)
    if goods and not goods.gear.resale:
        return 0
    ware = ware_named(text, warband_type, catalogue)
    return ware.price // 2 if ware else None


def sale_of(
    gear: Sequence[str], owner: Hero, warband_type: str = "", catalogue: Catalogue = BUNDLED
) -> int | None:
    """What one model gets for these entries of his. His free dagger fetches nothing."""
    prices = [sale_price(text, warband_type, catalogue) for text in gear]
    if None in prices:
        return None
    total = sum(filter(None, prices))

    def is_free(text: str) -> bool:
        return _is_a_plain_dagger(text, warband_type, catalogue)

    kept = Counter(owner.items) - Counter(gear)
    dagger = next(filter(is_free, gear), None)
    if dagger and not any(map(is_free, kept)):
        total -= sale_price(dagger, warband_type, catalogue) or 0
    return total


# Kept for compatibility: the shelves that every warband was shown. `Market.wares` has its own.

COMMON_WEAPONS: tuple[Ware, ...]
COMMON_GEAR: tuple[Ware, ...]
RARE: tuple[Ware, ...]
MUTATIONS: tuple[Ware, ...]


def __getattr__(name: str) -> tuple[Ware, ...]:
    """Each shelf is read from the lists when it is asked for."""
    if name not in SHELVES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return tuple(ware_named(each) or Ware(each) for each in SHELVES[name])

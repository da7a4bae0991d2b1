"""What warriors and their gear cost a new warband."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import ceil

from rules.hero import Hero
from rules.lists import (
    BUNDLED,
    Catalogue,
    Goods,
    Mutation,
    When,
    Word,
    class_of,
    effects_of,
    goods_of,
    hireling_of,
)
from rules.roster.equipment import Equipment, callings, mutation_price
from rules.roster.henchmen import Group, everyone


def value(
    heroes: Sequence[Hero],
    groups: Sequence[Group],
    warband_type: str,
    catalogue: Catalogue = BUNDLED,
) -> int | None:
    """What they all cost. None if there is one whom no list prices and whose cost is not stated."""
    total = 0
    for warrior, count, henchman in everyone(heroes, groups):
        cost = cost_of(warrior, warband_type, catalogue, henchman)
        if cost is None:
            cost = warrior.cost
        if cost is None:
            return None
        total += count * cost
    return total


@lru_cache(maxsize=256)
def cost_of(
    warrior: Hero, warband_type: str, catalogue: Catalogue = BUNDLED, henchman: bool = False
) -> int | None:
    """His fee, gear and mutations, for one model. None if the lists do not have his class.

    His first dagger, and the gear that comes with his class, are free. Gear that nothing prices
    adds nothing.
    """
    recruit = hireling_of(warrior) or class_of(warrior, warband_type, catalogue)
    if recruit is None:
        return None
    equipment = Equipment(warrior, warband_type, catalogue, henchman)
    return (
        catalogue.fee_of(recruit)
        + _gear_cost(equipment)
        + _mutations_cost(warrior, warband_type, catalogue)
        + _callings_cost(warrior, warband_type, catalogue)
    )


def looks_new(
    heroes: Sequence[Hero],
    groups: Sequence[Group],
    warband_type: str,
    catalogue: Catalogue = BUNDLED,
) -> bool:
    """Whether it has a list, and nobody has more experience than his class starts with."""
    for warrior, _, _ in everyone(heroes, groups):
        recruit = hireling_of(warrior) or class_of(warrior, warband_type, catalogue)
        if warrior.xp > (recruit.xp if recruit else 0):
            return False
    return catalogue.list_named(warband_type) is not None


def _gear_cost(equipment: Equipment) -> int:
    owned = _singly(equipment.warrior.items, equipment)
    owned -= _without_charge(owned, equipment)
    total = _take_out_kits(owned, equipment)
    prices = {}
    for goods, count in owned.items():
        prices[goods] = equipment.cost(goods) or 0
        braces = count // 2 if goods.gear.brace else 0
        total += braces * (equipment.cost(replace(goods, count=2)) or 0)
        total += (count - 2 * braces) * prices[goods]
    return total - _discount(prices, equipment)


def _singly(texts: Sequence[str], equipment: Equipment) -> Counter[Goods]:
    """The gear among these entries, with a brace counted as two."""
    owned: Counter[Goods] = Counter()
    for text in texts:
        if goods := goods_of(text, equipment.warband_type, equipment.catalogue):
            owned[replace(goods, count=1)] += goods.count
    return owned


def _without_charge(owned: Counter[Goods], equipment: Equipment) -> Counter[Goods]:
    hireling = hireling_of(equipment.warrior)
    if hireling and hireling.famous:
        return owned.copy()  # no list here says what a named character brings
    if hireling:
        sets = [(*hireling.gear, *each, hireling.mount) for each in hireling.gear_choice or [()]]
        options = [_singly(each, equipment) for each in sets]
        free = max(options, key=lambda option: (option & owned).total())
    else:
        free = _singly(equipment.own_gear(), equipment)
    daggers = [goods for goods in owned if goods.gear.free and not goods.make]
    return free | Counter(daggers[:1])


def _take_out_kits(owned: Counter[Goods], equipment: Equipment) -> int:
    """If he has all that a kit holds, it is removed from `owned`, and this is its price."""
    if not +owned:
        return 0
    kits = []
    for kit, contents in equipment.kits():
        paid_for = _singly(contents, equipment)
        paid_for -= Counter(goods for goods in paid_for if goods.gear.free)
        if paid_for <= owned:
            kits.append((kit, paid_for))
    if not kits:
        return 0
    kit, paid_for = max(kits, key=lambda each: each[1].total())
    owned.subtract(paid_for)
    return equipment.cost(Goods(kit)) or 0


def _discount(prices: dict[Goods, int], equipment: Equipment) -> int:
    """What a rule such as a captain's heirloom saves. It is taken on the dearest item."""
    about = (equipment.warrior, equipment.warband_type)
    saved = 0
    for effect in effects_of(*about, Word.PRICE, equipment.catalogue, equipment.henchman):
        if effect.dice:
            continue
        eligible = [
            price
            for goods, price in prices.items()
            if goods.gear.name in effect.items
            or (not effect.items and equipment.listing_for(goods.gear))
        ]
        if When.ONCE in effect.when:
            eligible = sorted(eligible)[-1:]
        saved += sum(price - ceil(price * effect.n / 100) for price in eligible)
    return saved


def _mutations_cost(warrior: Hero, warband_type: str, catalogue: Catalogue) -> int:
    """The dearest is taken as bought first, since each later one costs double."""
    entries = (catalogue.entry(text, warband_type, warrior.unit) for text in warrior.items)
    prices = [mutation_price(each, catalogue) for each in entries if isinstance(each, Mutation)]
    return 2 * sum(prices) - max(prices, default=0)


def _callings_cost(warrior: Hero, warband_type: str, catalogue: Catalogue) -> int:
    entries = (catalogue.entry(text, warband_type, warrior.unit) for text in warrior.items)
    has = {entry.name for entry in entries if entry}
    offers = callings(warrior, warband_type, catalogue)
    return sum(offer.price for offer in offers if offer.name in has)

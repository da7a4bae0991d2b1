"""What about one warrior's gear and mutations breaks his list."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

from rules.lists import Gear, Goods, ItemKind, Mutation, Word, class_of, effects_of, goods_of
from rules.roster.equipment import ARMS, Equipment
from rules.roster.market import is_sold_to

_MOST_WEAPONS = 2
_SET_NAMES = {
    "mutations": "mutation",
    "blessings": "Blessing of Nurgle",
    "markings": "sacred marking",
    "marks": "mark of Chaos",
}


def gear_warnings(equipment: Equipment, founding: bool) -> Iterator[str]:
    """Nothing is said of a warrior whose class is not on the list."""
    warrior = equipment.warrior
    his = class_of(warrior, equipment.warband_type, equipment.catalogue)
    if his is None:
        return
    found = (goods_of(text, equipment.warband_type, equipment.catalogue) for text in warrior.items)
    owned = list(filter(None, found))
    illegal = [goods.name for goods in owned if not _may_carry(goods, equipment, founding)]
    if illegal:
        names = ", ".join(dict.fromkeys(illegal))
        yield f"{warrior.name}: the list does not allow {names} for {his.plural}"
    for kind, called in ((ItemKind.MELEE, "close combat"), (ItemKind.MISSILE, "missile")):
        count = _weapons(kind, owned)
        given = (goods_of(name, equipment.warband_type) for name in his.gear)
        if count > max(_MOST_WEAPONS, _weapons(kind, list(filter(None, given)))):
            yield f"{warrior.name}: {count} {called} weapons, but the limit is {_MOST_WEAPONS}"
    yield from _mutation_warnings(equipment)


def _may_carry(goods: Goods, equipment: Equipment, founding: bool) -> bool:
    gear = goods.gear
    if equipment.is_banned(gear):
        return False
    if gear.free and not goods.make:
        return True
    if goods.make and not (
        equipment.listing_for(goods.make) or _bought_later(goods.make, equipment)
    ):
        return False
    if founding:
        made_as_listed = goods.make is None or equipment.listing_for(goods.make) is not None
        return made_as_listed and equipment.is_trained_for(gear)
    if equipment.is_trained_for(gear):
        return True
    if gear.kind in ARMS:
        return _bought_later(gear, equipment) and _needs_no_training(gear, equipment)
    return not equipment.henchman and _bought_later(gear, equipment)


def _bought_later(gear: Gear, equipment: Equipment) -> bool:
    return is_sold_to(gear, equipment.warband_type, equipment.catalogue)


def _needs_no_training(gear: Gear, equipment: Equipment) -> bool:
    """A hero may use his warband's own special arms, leathers, or a finer suit than his list's."""
    if equipment.henchman:
        return False
    kind = equipment.catalogue.list_named(equipment.warband_type)
    listed = {each.item for lists in kind.equipment for each in lists.listings} if kind else set()
    if gear.restricted:
        return gear.name not in listed  # if it is on a list, it is another class's
    if gear.price and gear.price.relative:
        return True
    if gear.save is None:
        return False
    wears_armour = any(each.save for each in equipment.listed_gear())
    return not gear.resale or (gear.rarity > 0 and wears_armour)


def _weapons(kind: ItemKind, owned: list[Goods]) -> int:
    """A brace is one, and his first dagger is none."""
    counts: Counter[Gear] = Counter()
    for goods in owned:
        an_improvement = goods.gear.price is not None and goods.gear.price.plus > 0
        if goods.gear.kind is kind and not an_improvement:
            counts[goods.gear] += goods.count
    total = sum(ceil(count / 2) if gear.brace else count for gear, count in counts.items())
    return total - 1 if any(gear.free for gear in counts) else total


def _mutation_warnings(equipment: Equipment) -> Iterator[str]:
    warrior = equipment.warrior
    catalogue = equipment.catalogue
    entries = (
        catalogue.entry(text, equipment.warband_type, warrior.unit) for text in warrior.items
    )
    has = [entry for entry in entries if isinstance(entry, Mutation)]
    # What costs nothing is a god's gift to a leader, not a purchase.
    open_to_him = equipment.mutations()
    if foreign := [each.name for each in has if each.price and each not in open_to_him]:
        yield f"{warrior.name}: the list does not let him buy {', '.join(foreign)}"
    about = (warrior, equipment.warband_type)
    effects = effects_of(*about, Word.MAY_BUY, catalogue, equipment.henchman)
    for effect in effects:
        count = sum(1 for each in has if set(each.sets).intersection(effect.what))
        called = _SET_NAMES[effect.what[0]]
        if count < effect.least:
            yield f"{warrior.name}: he must start with a {called}"
        elif effect.most is not None and count > effect.most * _times_taken(equipment):
            yield f"{warrior.name}: he may buy only {effect.most} {called}, and has {count}"


def _times_taken(equipment: Equipment) -> int:
    """How often he has learnt a skill that buys a mutation, where it can be learnt again."""
    warrior = equipment.warrior
    skills = (equipment.catalogue.skill(text, equipment.warband_type) for text in warrior.items)
    buying = [
        skill
        for skill in skills
        if skill and skill.repeat and any(each.word is Word.MAY_BUY for each in skill.effects)
    ]
    return max(1, len(buying))

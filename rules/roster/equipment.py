"""What a warrior's own equipment lists hold, what it costs a new warband, and what he may carry."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from rules.hero import Hero
from rules.lists import (
    BUNDLED,
    Catalogue,
    Gear,
    Goods,
    ItemKind,
    Listing,
    Mutation,
    Price,
    WarriorClass,
    Word,
    class_of,
    effects_of,
)
from rules.roster.skills import is_one_of

ARMS = (ItemKind.MELEE, ItemKind.MISSILE, ItemKind.ARMOUR)
"""What a warrior must be trained to use. Heroes may carry anything else."""
_FREE_WEAPON = "Dagger"


@dataclass(frozen=True)
class Offer:
    """Something that a new warrior may buy."""

    name: str
    price: int
    """For one model. `founding.cost_of` has the sum, with what is free, halved or doubled."""
    text: str
    entries: tuple[str, ...]
    """What it puts on his roster."""


@dataclass(frozen=True)
class Equipment:
    """The equipment lists as they stand for one warrior."""

    warrior: Hero
    warband_type: str
    catalogue: Catalogue = BUNDLED
    henchman: bool = False

    def listings(self) -> list[Listing]:
        """Those on his lists that he may take."""
        kind = self.catalogue.list_named(self.warband_type)
        his = class_of(self.warrior, self.warband_type, self.catalogue)
        if kind is None or his is None:
            return []
        names = list(his.equipment)
        for other in self._granted(Word.AS_CLASS):
            grown = self.catalogue.class_named(other, self.warband_type)
            names.extend(grown.equipment if grown else ())
        he_is = {his.name} if self.henchman else {his.name, "heroes"}
        found: dict[str, Listing] = {}
        for equipment in kind.equipment:
            for listing in equipment.listings if equipment.name in names else ():
                if not listing.only or he_is.intersection(listing.only):
                    found.setdefault(listing.item, listing)
        return list(found.values())

    def listed_gear(self) -> list[Gear]:
        found = (self.catalogue.item(each.item, self.warband_type) for each in self.listings())
        return list(filter(None, found))

    def listing_for(self, gear: Gear) -> Listing | None:
        """A Club is on any list that has a Mace."""
        return self._among(self.listings(), gear)

    def price(self, gear: Gear) -> Price | None:
        """The club's, or his list's, or another list's in his warband, or else the chart's."""
        club = self.catalogue.club_price(gear.name)
        if club is not None:
            return Price(club)
        kind = self.catalogue.list_named(self.warband_type)
        others = [each for lists in kind.equipment for each in lists.listings] if kind else []
        listing = self.listing_for(gear) or self._among(others, gear)
        return listing.price if listing else gear.price

    def cost(self, goods: Goods) -> int | None:
        listing = self.listing_for(goods.gear) if goods.count == 2 else None
        if listing and listing.brace and self.catalogue.club_price(goods.gear.name) is None:
            return listing.brace
        return goods.cost(self.price)

    def is_banned(self, gear: Gear) -> bool:
        """By his class's rules."""
        his = class_of(self.warrior, self.warband_type, self.catalogue)
        return his is not None and (gear.name in his.bans or gear.kind in his.bans)

    def own_gear(self) -> list[str]:
        """What comes with his class."""
        his = class_of(self.warrior, self.warband_type, self.catalogue)
        return list(his.gear) if his else []

    def kits(self) -> Iterator[tuple[Gear, tuple[str, ...]]]:
        """Each kit on his lists, with its contents: once for each way of making its choices."""
        for gear in self.listed_gear():
            if gear.kind is ItemKind.KIT:
                for chosen in product(*gear.choices):
                    yield gear, (*gear.contains, *(name for option in chosen for name in option))

    def mutations(self) -> list[Mutation]:
        """Those that his rules let him buy."""
        about = (self.warrior, self.warband_type)
        allowed = effects_of(*about, Word.MAY_BUY, self.catalogue, self.henchman)
        return [
            mutation
            for mutation in (self.catalogue.mutations() if allowed else ())
            if (not mutation.only or is_one_of(mutation.only, *about, self.catalogue))
            and any(
                set(effect.what).intersection(mutation.sets)
                and (not effect.items or mutation.name in effect.items)
                for effect in allowed
            )
        ]

    def is_trained_for(self, gear: Gear) -> bool:
        """Whether it is on his lists, comes with him, or is open to him by a skill."""
        if self.is_banned(gear):
            return False
        in_a_kit = any(gear.name in contents for _, contents in self.kits())
        if in_a_kit or self.listing_for(gear) or gear.name in self.own_gear():
            return True
        return gear.kind in self._granted(Word.ANY_GEAR)

    def _granted(self, word: Word) -> list[str]:
        effects = effects_of(self.warrior, self.warband_type, word, self.catalogue, self.henchman)
        return [name for effect in effects for name in effect.what]

    def _among(self, listings: list[Listing], gear: Gear) -> Listing | None:
        for listing in listings:
            if listing.item == gear.name:
                return listing
        for listing in listings:
            listed = self.catalogue.item(listing.item, self.warband_type)
            if listed and (listed.same_as or listed.name) == (gear.same_as or gear.name):
                return listing
        return None


def offers_for(
    warrior: Hero, warband_type: str, catalogue: Catalogue = BUNDLED, henchman: bool = False
) -> list[Offer]:
    """All that he may buy when he is hired: gear in his list's order, then mutations and callings.

    Nothing is here that his class or the club bans.
    """
    equipment = Equipment(warrior, warband_type, catalogue, henchman)
    offers = [*_gear_offers(equipment), *_kit_offers(equipment)]
    for mutation in equipment.mutations():
        if not catalogue.is_banned(mutation.name):
            price = mutation_price(mutation, catalogue)
            offers.append(Offer(mutation.name, price, mutation.text, (mutation.name,)))
    return [*offers, *callings(warrior, warband_type, catalogue)]


def starting_gear(
    kind: WarriorClass, warband_type: str, catalogue: Catalogue = BUNDLED
) -> tuple[str, ...]:
    """What comes with his class, and a free dagger if he uses weapons and no kit will bring one."""
    equipment = Equipment(Hero("", kind.profile, kind.name), warband_type, catalogue, not kind.hero)
    dagger = catalogue.item(_FREE_WEAPON, warband_type)
    if dagger is None or not kind.equipment or dagger.name in kind.gear:
        return kind.gear
    if equipment.is_banned(dagger) or any(equipment.kits()):
        return kind.gear
    return (dagger.name, *kind.gear)


def beyond_starting_gear(
    warrior: Hero, warband_type: str, catalogue: Catalogue = BUNDLED
) -> tuple[str, ...]:
    """His entries, less those that came with him."""
    his = class_of(warrior, warband_type, catalogue)
    return warrior.losing(starting_gear(his, warband_type, catalogue) if his else ()).items


def mutation_price(mutation: Mutation, catalogue: Catalogue = BUNDLED) -> int:
    """As a warrior's first. Each later one costs double."""
    club = catalogue.club_price(mutation.name)
    return mutation.price if club is None else club


def callings(warrior: Hero, warband_type: str, catalogue: Catalogue = BUNDLED) -> list[Offer]:
    """What his class may choose to be, such as a Wizard, with what each costs."""
    kind = catalogue.list_named(warband_type)
    his = class_of(warrior, warband_type, catalogue)
    if kind is None or his is None:
        return []
    offers = [
        Offer(rule.name, rule.fee, rule.text, (rule.name,))
        for rule in kind.rules
        if rule.optional and (not rule.who or his.name in rule.who)
    ]
    if his.caster and his.caster.extra_fee:
        text = f"He can cast the spells of {his.caster.lore}."
        offers.append(Offer("Wizard", his.caster.extra_fee, text, ("Wizard",)))
    return offers


def _gear_offers(equipment: Equipment) -> Iterator[Offer]:
    listed = [
        gear
        for gear in equipment.listed_gear()
        if gear.kind is not ItemKind.KIT
        and not equipment.is_banned(gear)
        and not equipment.catalogue.is_banned(gear.name)
    ]
    for gear in listed:
        for goods in ways_to_buy(gear, listed):
            price = equipment.cost(goods)
            if price is not None:
                yield Offer(goods.name, price, gear.text, (goods.name,))


def ways_to_buy(gear: Gear, beside: list[Gear]) -> list[Goods]:
    """Singly, and as a brace. A make such as gromril is sold as each plain weapon `beside` it."""
    if gear.price and gear.price.times > 1:
        return [Goods(weapon, make=gear) for weapon in beside if _takes_a_make(weapon)]
    if gear.brace:
        return [Goods(gear), Goods(gear, count=2)]
    return [Goods(gear)]


def _takes_a_make(weapon: Gear) -> bool:
    plain = weapon.price is not None and not weapon.price.relative
    return weapon.kind is ItemKind.MELEE and plain and not (weapon.restricted or weapon.rarity)


def _kit_offers(equipment: Equipment) -> Iterator[Offer]:
    for kit, contents in equipment.kits():
        price = equipment.cost(Goods(kit))
        if price is None or any(map(equipment.catalogue.is_banned, (kit.name, *contents))):
            continue
        chosen = contents[len(kit.contains) :]
        name = f"{kit.name} ({', '.join(chosen)})" if chosen else kit.name
        yield Offer(name, price, kit.text, contents)

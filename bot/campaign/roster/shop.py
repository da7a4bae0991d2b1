"""What the shop offers each warrior, what it charges, and what it pays for gear.

Until its first battle a new warband buys at its list's founding prices, and after that at the
market's. The club's own prices come before either.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from bot.campaign.club import Club, Refusal
from bot.campaign.roster import _names, whole
from bot.store.records import Origin
from bot.store.roster import Warrior
from bot.telling.record import fingerprint
from rules.catalogue import leader_of
from rules.hero import Hero
from rules.lists import Mutation, class_of, goods_of
from rules.roster import founding, market
from rules.roster.equipment import ARMS, Equipment, Offer, callings, offers_for
from rules.roster.recruits import price_of


@dataclass(frozen=True)
class Shelves:
    """What is on offer to one warrior or group, or to the stash."""

    on_his_list: list[Offer]
    common: list[Offer]
    """What else of the market's common goods he may carry."""


def key_of(offer: Offer) -> str:
    """What a menu sends back for it. It changes with the price, so a stale pick finds nothing."""
    return f"#{fingerprint([offer.name, offer.price])[:10]}"


def picked(offers: Sequence[Offer], keys: Sequence[str]) -> list[Offer]:
    """The offers with these keys, or a refusal if one is no longer as it was shown."""
    known = {key_of(offer): offer for offer in offers}
    if not known.keys() >= set(keys):
        raise Refusal("The prices have changed since that list was shown. Open it again.")
    return [known[key] for key in keys]


def is_founding(club: Club) -> bool:
    """Whether the visitor's warband has yet to fight, here or anywhere else."""
    mine = club.mine()
    if club.books.sides.latest(mine.id, 1) or mine.earlier_scenarios or mine.carried_from:
        return False
    heroes, groups = whole.split(whole.warriors(club, mine.id))
    return founding.looks_new(heroes, groups, mine.type, club.catalogue)


class Prices:
    """The visitor's prices, for one model of this warrior or group, or for the stash."""

    def __init__(self, club: Club, owner: Warrior | None) -> None:
        self._club = club
        self._owner = owner
        self._type = club.mine().type
        self._catalogue = club.catalogue
        self._founding = is_founding(club)
        # The stash has no list of its own, so it is priced as the leader is.
        self._hero = owner.hero if owner else leader_of(self._type, club.catalogue).recruit("")
        self._henchman = owner is not None and owner.is_group
        self._equipment = Equipment(self._hero, self._type, club.catalogue, self._henchman)
        self._market = market.Market(
            self._type,
            club.catalogue,
            buyer=owner.hero if owner else None,
            comrades=[each.hero for each in whole.warriors(club, club.mine().id)],
        )

    def of_one(self, text: str) -> int | None:
        """For this entry alone, without any dice. None if nothing prices it."""
        if ware := self._from_the_market(text):
            return ware.price
        if goods := goods_of(text, self._type, self._catalogue):
            return self._equipment.cost(goods)
        if self._is_mutation(text):
            return price_of([text], self._hero, self._type, self._catalogue)
        offers = callings(self._hero, self._type, self._catalogue)
        return next((offer.price for offer in offers if offer.name == text), None)

    def _from_the_market(self, text: str) -> market.Ware | None:
        """The market's terms for it, unless he has it from his list at the founding price."""
        goods = goods_of(text, self._type, self._catalogue)
        if goods and self._founding and self._equipment.is_trained_for(goods.make or goods.gear):
            return None
        return self._market.ware(text)

    def _is_mutation(self, text: str) -> bool:
        return isinstance(self._catalogue.entry(text, self._type, self._hero.unit), Mutation)

    def of(self, gear: Sequence[str]) -> int:
        """For all of these together, or a refusal that names one whose price must be typed."""
        for text in gear:
            self._need_a_price(text)
        mutations = [text for text in gear if self._is_mutation(text)]
        from_the_market = [text for text in gear if self._from_the_market(text)]
        listed = [text for text in gear if text not in (*mutations, *from_the_market)]
        total = price_of(mutations, self._hero, self._type, self._catalogue)
        total += self._one_by_one(from_the_market)
        if self._has_founders_terms:
            armed = replace(self._hero, items=(*self._hero.items, *listed))
            return total + max(0, self._founding_cost(armed) - self._founding_cost(self._hero))
        return total + self._one_by_one(listed)

    def _one_by_one(self, gear: Sequence[str]) -> int:
        return sum(self.of_one(text) or 0 for text in gear)

    def _need_a_price(self, text: str) -> None:
        if self.of_one(text) is None:
            raise _names.no_price(self._club, text, self._type, "To buy it, type the price too.")
        ware = self._from_the_market(text)
        if ware and ware.dice:
            dice = f"{ware.dice}D6" if ware.each_pip == 1 else f"{ware.dice}D6x{ware.each_pip}"
            raise Refusal(
                f"{ware.name} costs {ware.price}+{dice} gc. Roll that and type the price, or look"
                " for it in the Market after a battle."
            )

    @cached_property
    def _has_founders_terms(self) -> bool:
        """A free dagger, a kit or a cheap heirloom. He cannot pass one on and ask again."""
        if self._owner is None or not self._founding or not self._has_a_list:
            return False
        his = self._club.books.changes.to_hero(self._owner.id)
        return not any(change.delta.lost for change in his if change.origin is not Origin.VOID)

    @property
    def _has_a_list(self) -> bool:
        return bool(self._owner and class_of(self._hero, self._type, self._catalogue))

    def _founding_cost(self, hero: Hero) -> int:
        return founding.cost_of(hero, self._type, self._catalogue, self._henchman) or 0

    def of_a_sale(self, text: str) -> int | None:
        """What he gets for one. A new warband gets no more than half of its founding price."""
        price = market.sale_price(text, self._type, self._catalogue)
        if price and self._founding and not market.is_treasure(text):
            goods = goods_of(text, self._type, self._catalogue)
            founding_price = self._equipment.cost(goods) if goods else None
            if founding_price is not None:
                return min(price, founding_price // 2)
        return price

    def bar_on(self, text: str) -> str | None:
        """Why he may not buy this at any price, if he may not."""
        return self._market.bar_on(text)

    def warnings_on(self, text: str) -> list[str]:
        """What the market has against selling him this."""
        if bar := self.bar_on(text):
            return [bar]
        ware = self._from_the_market(text)
        if ware and ware.rarity:
            return [f"{ware.name} is rare: it needs a roll of {ware.rarity} at the table"]
        return []

    def shelves(self) -> Shelves:
        """His list at today's prices, and the common goods beside it."""
        listed = []
        if self._owner:
            listed = offers_for(self._hero, self._type, self._catalogue, self._henchman)
        return Shelves(
            on_his_list=list(filter(None, map(self._today, listed))),
            common=self._common(besides={offer.name for offer in listed}),
        )

    def _today(self, offer: Offer) -> Offer | None:
        """None for what has no fixed price today."""
        try:
            price = self.of(offer.entries)
        except Refusal:
            return None
        ware = self._from_the_market(offer.name)
        text = f"Rare {ware.rarity}. {offer.text}" if ware and ware.rarity else offer.text
        return replace(offer, price=price, text=text)

    def _common(self, besides: set[str]) -> list[Offer]:
        """Weapons and armour come only from his own list, if he has one. Henchmen get no more."""
        if self._has_a_list and self._henchman:
            return []
        offers = []
        for ware in self._market.wares():
            goods = goods_of(ware.name, self._type, self._catalogue)
            if goods is None or ware.rarity or ware.name in besides:
                continue
            gear = goods.gear
            if self._has_a_list and (gear.kind in ARMS or self._equipment.is_banned(gear)):
                continue
            offers.append(self._today(Offer(ware.name, 0, gear.text, entries=(ware.name,))))
        return list(filter(None, offers))

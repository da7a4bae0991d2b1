"""What a muster can pick from its list, and what its picks cost. Nothing here reads the books."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from bot.rosters.roster import Roster
from rules.hero import Hero
from rules.lists import Catalogue, Hireling, WarbandList, WarriorClass, class_of
from rules.roster import founding, hired_swords
from rules.roster.classes import MOST_HEROES
from rules.roster.equipment import Offer, beyond_starting_gear, offers_for
from rules.roster.first_spells import is_spell
from rules.roster.henchmen import LARGEST_GROUP, everyone

_A_MENU = 25


@dataclass(frozen=True)
class Choices:
    """One list, as one club plays it."""

    kind: WarbandList
    catalogue: Catalogue

    @property
    def leader(self) -> WarriorClass:
        """Where the player may name any hero, it is the first of them."""
        return self.kind.leader or next(each for each in self.kind.classes if each.hero)

    def _on_offer(self) -> dict[int, WarriorClass]:
        return {
            number: each
            for number, each in enumerate(self.kind.classes)
            if each.for_hire and not self.catalogue.is_banned(each.name)
        }

    def places(self) -> dict[str, WarriorClass]:
        """Each hero whom the list allows but does not demand, under a key such as `1-0`."""
        return {
            f"{number}-{copy}": each
            for number, each in self._on_offer().items()
            if each.hero and each is not self.kind.leader
            for copy in range(min(each.most or MOST_HEROES, MOST_HEROES - 1))
        }

    def by_copy(self) -> list[str]:
        """The places, with one of each class before a second of any."""
        return sorted(self.places(), key=lambda place: place.partition("-")[2])

    def usual_places(self) -> list[str]:
        """As many as a warband may have, and can pay for."""
        leader = self.kind.leader
        gold = self.catalogue.starting_gold(self.kind.name)
        if leader:
            gold -= self.catalogue.fee_of(leader)
        usual = []
        for place in self.by_copy():
            fee = self.catalogue.fee_of(self.places()[place])
            if fee <= gold:
                usual.append(place)
                gold -= fee
        return usual[: MOST_HEROES - 1 if leader else MOST_HEROES]

    def filled(self, roster: Roster) -> list[str]:
        """The places that this roster's heroes take."""
        own = Counter(hero.unit for hero in roster.heroes if not hero.hired_sword)
        return [
            place
            for place, each in self.places().items()
            if int(place.partition("-")[2]) < own[each.name]
        ]

    def groups(self) -> list[tuple[int, WarriorClass, int]]:
        """Each class of henchmen, after its number on the list, in each size of group."""
        return [
            (number, each, count)
            for number, each in self._on_offer().items()
            if not each.hero
            for count in range(1, min(LARGEST_GROUP, each.most or LARGEST_GROUP) + 1)
        ]

    def hirelings(self) -> list[Hireling]:
        """Those who will serve it for a fixed sum of gold."""
        willing = hired_swords.for_hire(self.kind.name, self.catalogue)
        return [each for each in willing if not (each.fee_dice or each.fee_shards)]

    def offers(self, model: Hero) -> list[Offer]:
        """All that his class may buy."""
        his_class = class_of(model, self.kind.name, self.catalogue)
        if his_class is None:
            return []
        return offers_for(model, self.kind.name, self.catalogue, henchman=not his_class.hero)

    def shelf(self, model: Hero, page: int) -> list[Offer]:
        """His offers if they fit one menu, or else a page of them, with room left to turn it."""
        offers = self.offers(model)
        if len(offers) <= _A_MENU:
            return offers
        first = page % ceil(len(offers) / (_A_MENU - 1)) * (_A_MENU - 1)
        return offers[first : first + _A_MENU - 1]

    def bought(self, model: Hero) -> list[str]:
        """His entries, but for his spells and what came with him."""
        if model.hired_sword:
            return []
        return [
            text
            for text in beyond_starting_gear(model, self.kind.name, self.catalogue)
            if not is_spell(text, self.kind.name, self.catalogue, model.unit)
        ]

    def taken(self, model: Hero, offers: Sequence[Offer]) -> list[Offer]:
        """Those of these offers that he has. What a kit holds is not counted again."""
        left = Counter(self.bought(model))
        taken = []
        for offer in sorted(offers, key=lambda offer: len(offer.entries), reverse=True):
            if Counter(offer.entries) <= left:
                left -= Counter(offer.entries)
                taken.append(offer)
        return taken

    def cost_of(self, model: Hero, henchman: bool, typed_prices: Mapping[str, int]) -> int:
        """For one model. A price that the player has typed comes before the list's."""
        own_priced = [text for text in self.bought(model) if text in typed_prices]
        rest = model.losing(own_priced)
        listed = founding.cost_of(rest, self.kind.name, self.catalogue, henchman) or 0
        return listed + sum(typed_prices[text] for text in own_priced)

    def gold_left(self, roster: Roster, typed_prices: Mapping[str, int]) -> int:
        """Below 0 if it has overspent."""
        spent = sum(
            count * self.cost_of(model, henchman, typed_prices)
            for model, count, henchman in everyone(roster.heroes, roster.henchmen)
        )
        return self.catalogue.starting_gold(self.kind.name) - spent


def models_of(roster: Roster) -> list[Hero]:
    """Its heroes, then one model of each group."""
    return [*roster.heroes, *(group.model for group in roster.henchmen)]

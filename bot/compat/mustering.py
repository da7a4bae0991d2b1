"""The first muster's look-ups, which knew only the bundled lists."""

from bot.campaign.roster.muster_choices import Choices
from bot.rosters.roster import Roster
from rules.catalogue import Unit, WarbandType
from rules.lists import BUNDLED
from rules.roster import founding
from rules.roster.recruits import recruit_of

_A_SHELF = 23


def _choices(warband_type: str) -> Choices:
    kind = BUNDLED.list_named(warband_type) or BUNDLED.lists()[0]
    return Choices(kind, BUNDLED)


def shelves(warband_type: str) -> list[list[str]]:
    """What any class of this type can buy, in pages. An entry may be several things."""
    choices = _choices(warband_type)
    recruits = (recruit_of(each, "", choices.kind.name) for each in choices.kind.classes)
    offers = (offer for recruit in recruits for offer in choices.offers(recruit))
    names = list(dict.fromkeys(", ".join(offer.entries) for offer in offers))
    return [names[first : first + _A_SHELF] for first in range(0, len(names), _A_SHELF)]


def places(kind: WarbandType) -> dict[str, Unit]:
    """Each hero whom the list allows beside the leader, under a key such as `1-2`."""
    return {
        place: unit
        for place, each in _choices(kind.name).places().items()
        if (unit := kind.unit(each.name))
    }


def filled(kind: WarbandType, roster: Roster) -> list[str]:
    """The places, and the hired swords, that this roster has taken."""
    hired = [hero.unit for hero in roster.heroes if hero.hired_sword]
    return [*_choices(kind.name).filled(roster), *hired]


def swords_for(kind: WarbandType) -> dict[str, int]:
    """The fee of each hired sword who will serve this type."""
    return {each.name: each.fee for each in _choices(kind.name).hirelings()}


def gold_left(roster: Roster) -> int | None:
    """Of a founding purse, if everyone on the roster has a known price that it covers."""
    value = founding.value(roster.heroes, roster.henchmen, roster.type or "")
    gold = BUNDLED.starting_gold(roster.type or "")
    return gold - value if value is not None and value <= gold else None

"""What the market's menus offer one warband, and what a typed name means there."""

from dataclasses import dataclass, field

from bot.campaign import lookups
from bot.campaign.club import Refusal
from rules.lists import Catalogue, goods_of
from rules.postbattle.band import Band, Member
from rules.roster.equipment import ARMS, Equipment
from rules.roster.market import Market, Ware


@dataclass(frozen=True)
class Wares:
    """The likeliest first in each, since a menu may not hold them all."""

    rare_arms: list[Ware] = field(default_factory=list)
    rare_gear: list[Ware] = field(default_factory=list)
    common_arms: list[Ware] = field(default_factory=list)
    common_gear: list[Ware] = field(default_factory=list)
    texts: dict[str, str] = field(default_factory=dict)
    """What each does, by its name."""


def _market(band: Band, catalogue: Catalogue, buyer: Member | None) -> Market:
    comrades = [member.hero for member in band.living()]
    return Market(band.type, catalogue, buyer.hero if buyer else None, comrades)


def for_menus(band: Band, catalogue: Catalogue) -> Wares:
    """The usual items, and those that are this warband's own. Anything else has to be typed."""
    equipment = [Equipment(member.hero, band.type, catalogue) for member in band.living()]
    listed = {gear.name for each in equipment for gear in each.listed_gear()}
    wares = Wares()
    for ware in _market(band, catalogue, buyer=None).wares():
        goods = goods_of(ware.name, band.type, catalogue)
        if goods is None:
            continue
        its_own = goods.gear.restricted or goods.gear.name in listed
        if goods.make and not goods.gear.usual:
            continue
        if ware.rarity and not (its_own or goods.gear.usual):
            continue
        if goods.gear.kind in ARMS:
            shelf = wares.rare_arms if ware.rarity else wares.common_arms
        else:
            shelf = wares.rare_gear if ware.rarity else wares.common_gear
        shelf.insert(0 if its_own else len(shelf), ware)
        wares.texts[ware.name] = (goods.make or goods.gear).text
    return wares


def named(name: str, band: Band, catalogue: Catalogue, buyer: Member | None) -> Ware:
    """The market's terms for it. A near name is matched or asked about, and a bar is refused."""
    market = _market(band, catalogue, buyer)
    ware = market.ware(name)
    if ware is None and (meant := catalogue.match_item(name, band.type).found):
        ware = market.ware(meant.name)
    if ware is None:
        ware = lookups.pick(name, [(each.name, each) for each in market.wares()], "No item is")
    if bar := market.bar_on(ware.name):
        raise Refusal(f"{bar}. If your club allows it, use Buy. No dice were rolled.")
    return ware

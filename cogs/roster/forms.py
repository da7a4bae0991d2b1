"""The forms that the roster card opens."""

from collections.abc import Iterable

from bot.campaign.roster.hiring import ForHire
from bot.campaign.roster.trading import Belonging, Holdings
from bot.store.roster import Warband, Warrior
from bot.telling.words import counted
from cogs.cards.forms import Box, Choice, Form
from rules.roster import market

_A_LIST = 25


def named(warriors: Iterable[Warrior]) -> dict[str, str]:
    return {str(w.id): f"{w} ({w.what})" if w.what else str(w) for w in warriors}


def priced(wares: Iterable[market.Ware]) -> dict[str, str]:
    return {ware.name: f"{ware.name} · {ware.price} gc" for ware in wares}


def _price(hint: str) -> Box:
    return Box("price", "Another price", hint=hint, required=False)


def hire(offer: ForHire) -> Form:
    warriors = {
        f"group-{group.id}": f"More for {group}" + (f" · {price} gc each" if price else "")
        for group, price in offer.groups[:15]
    }
    for unit in offer.classes:
        what = unit.name if unit.hero else f"A new group: {unit.name}"
        warriors[unit.name] = f"{what} · {unit.cost} gc"
    swords = {k.name: f"{k.name} · {k.fee} gc, upkeep {k.upkeep}" for k in offer.hired_swords}
    counts = {str(n): str(n) for n in range(1, 6)}
    fields: list[Box | Choice] = [
        Choice("warrior", "A warrior", warriors, optional=True),
        Choice("count", "How many henchmen", counts, ["1"], optional=True),
        Choice("sword", "Or a hired sword", swords, optional=True),
        Box("name", "Name", hint="Or a whole hero line, for anyone not listed", required=False),
        _price("For each. Empty takes the list's"),
    ]
    return Form(f"Hire, with {offer.gold} gc", "hire-set", (), fields)


def buy(held: Holdings) -> Form:
    owners = {"0": "The stash"} | named(held.owners)
    fields: list[Box | Choice] = [
        Choice("owner", "For", owners, ["0"], hint="A group gets one each"),
        Choice("weapons", "Weapons", priced(market.COMMON_WEAPONS), several=True),
        Choice("gear", "Armour and gear", priced(market.COMMON_GEAR), several=True),
        Box("other", "Anything else", hint="With commas", required=False),
        _price("For one model's. Empty takes the list's"),
    ]
    return Form(f"Buy, with {held.gold} gc", "buy-set", (), fields)


def _belongings(held: Holdings, label: str, for_sale: bool) -> list[Box | Choice]:
    def words(each: Belonging) -> str:
        price = market.sale_price(each.name)
        what = f"{each.copies}x {each.name}" if each.copies > 1 else each.name
        worth = f" · {price * each.copies} gc" if for_sale and price is not None else ""
        return f"{each.owner or 'Stash'}: {what}{worth}"

    # Everyone has a dagger, and they would crowd out the rest.
    things = sorted(held.belongings, key=lambda each: each.name == "Dagger")[: 4 * _A_LIST]
    return [
        Choice(
            f"things-{n // _A_LIST}",
            "More" if n else label,
            {each.id: words(each) for each in things[n : n + _A_LIST]},
            several=True,
        )
        for n in range(0, len(things), _A_LIST)
    ]


def sell(held: Holdings) -> Form:
    fields = [*_belongings(held, "Sell", True), _price("For the lot. Empty takes half the list's")]
    return Form("Sell", "sell-set", (), fields)


def move(held: Holdings) -> Form:
    to = Choice("owner", "To", {"0": "The stash"} | named(held.owners), ["0"])
    return Form("Move gear", "move-set", (), [*_belongings(held, "Move", False), to])


def dismiss(warriors: list[Warrior]) -> Form:
    ones = {f"{w.id}-1": f"One of {w}" for w in warriors if (w.count or 0) > 1}
    everyone = {f"{id}-0": words for id, words in named(reversed(warriors)).items()}
    options, hint = ones | everyone, "Their gear goes to the stash"
    if len(options) > _A_LIST:
        options = everyone | ones
        hint += f". Only {_A_LIST} fit here: for the rest, /hero remove or /hero edit"
    who = Choice("warrior", "Who", options, hint=hint)
    return Form("Dismiss", "dismiss-set", (), [who])


def rename(warriors: list[Warrior]) -> Form:
    who = Choice("warrior", "Who", {"0": "The warband"} | named(warriors))
    return Form("Rename", "rename-set", (), [who, Box("name", "New name")])


def treasure(warband: Warband) -> Form:
    stash = ", ".join(counted(warband.stash))
    fields = [
        Box("shards", "Wyrdstone", str(warband.shards)),
        Box("stash", "The stash", stash, "With commas. No gold moves", required=False, long=True),
    ]
    return Form("Correct the treasure", "treasure-set", (), fields)

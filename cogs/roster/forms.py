"""The forms that the roster card opens."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from bot.campaign.roster.hiring import ForHire
from bot.campaign.roster.trading import Belonging, Holdings, treasure_stamp
from bot.rosters.roster import LONGEST_NAME
from bot.store.roster import Warband, Warrior
from bot.telling.words import counted
from cogs.cards import long_lists
from cogs.cards.forms import LONGEST_TEXT, Box, Choice, Form
from cogs.cards.message import size_of
from rules.roster.henchmen import LARGEST_GROUP

GROUP = "group-"
"""How the value begins that hires more for a group. Its id follows."""
_A_FORM = 5


def named(warriors: Iterable[Warrior]) -> dict[str, str]:
    """Each one's name and class, by his id."""
    return {str(warrior.id): _with_its_class(warrior) for warrior in warriors}


def _with_its_class(warrior: Warrior) -> str:
    if warrior.count and (warrior.count == 1 or str(warrior) == warrior.hero.unit):
        return f"{warrior} (group of {warrior.count})"
    return f"{warrior} ({warrior.what})" if warrior.what else str(warrior)


def owners(held: Holdings) -> dict[str, str]:
    """Whoever can be given gear, and the stash."""
    return named(held.owners) | {"0": "The stash"}


def price_box(hint: str) -> Box:
    """For a price in place of the list's."""
    return Box("price", "Another price", hint=hint, required=False)


def warriors_for_hire(offer: ForHire) -> dict[str, str]:
    """More for each group, and then each class."""
    options = {}
    for group, price in offer.groups:
        each = "" if price is None else f" · {price} gc each"
        options[f"{GROUP}{group.id}"] = f"More for {group}{each}"
    for unit in offer.classes:
        what = unit.name if unit.hero else f"A new group: {unit.name}"
        options[unit.name] = f"{what} · {unit.cost} gc"
    return options


def swords_for_hire(offer: ForHire) -> dict[str, str]:
    """Each hired sword, with what he asks."""
    return {
        each.name: f"{each.name} · {offer.terms.get(each.name, f'{each.fee} gc')}"
        for each in offer.hired_swords
    }


def hire(offer: ForHire, picked: str = "") -> Form:
    """A list that is too long ends in `MORE`. `picked` is what he then chose from the whole."""
    warriors = _opening_at(warriors_for_hire(offer), picked)
    swords = _opening_at(swords_for_hire(offer), picked)
    counts = {str(count): str(count) for count in range(1, LARGEST_GROUP + 1)}
    hint = "Leave empty and the bot picks one. For anyone not listed, type a whole hero line"
    fields: list[Box | Choice] = [
        Choice("warrior", "A warrior", warriors, [picked], optional=True),
        Choice("count", "How many henchmen", counts, ["1"], optional=True),
        Choice("sword", "Or a hired sword", swords, [picked], optional=True),
        Box("name", "Name", hint=hint, required=False, longest=LONGEST_TEXT),
        price_box("For each warrior. Leave empty for the usual price"),
    ]
    return Form(f"Hire, with {offer.gold} gc", "hire-set", (), fields)


def _opening_at(options: Mapping[str, str], picked: str) -> dict[str, str]:
    page = long_lists.page_with(picked, options) if picked in options else 0
    return long_lists.page_of(options, page, more=f"Show all {len(options)}…")


def buy(held: Holdings) -> Form:
    """Kept for compatibility: the bot now shows `shop_card.card` instead."""
    fields: list[Box | Choice] = [
        Choice("owner", "For", {"0": "The stash"} | named(held.owners), ["0"]),
        Box("other", "What to buy", hint="With commas between them"),
        price_box("For one warrior's gear. Leave empty for the usual price"),
    ]
    return Form(f"Buy, with {held.gold} gc", "buy-set", (), fields)


def portions(held: Holdings, for_sale: bool) -> list[Holdings]:
    """The belongings, in as many portions as it takes for each to fit one form."""
    other_fields = 1 if for_sale else long_lists.lists_needed(owners(held))
    size = (_A_FORM - other_fields) * long_lists.A_MENU
    things = held.belongings
    return [replace(held, belongings=things[n : n + size]) for n in range(0, len(things), size)]


def words_for(thing: Belonging) -> str:
    """Such as `Pikes: 3x Sword · 15 gc`."""
    what = f"{thing.copies}x {thing.name}" if thing.copies > 1 else thing.name
    worth = "" if thing.worth is None else f" · {thing.worth * thing.copies} gc"
    return f"{thing.owner or 'Stash'}: {what}{worth}"


def _belongings(held: Holdings, label: str) -> list[Box | Choice]:
    options = {each.id: words_for(each) for each in held.belongings}
    return [
        Choice(f"things-{number}", "More" if number else label, part, several=True)
        for number, part in enumerate(long_lists.parts(options))
    ]


def sell(held: Holdings) -> Form:
    """For the first of its `portions`."""
    things = _belongings(portions(held, for_sale=True)[0], "Sell") if held.belongings else []
    price = price_box("For all of it. Leave empty for half the usual price")
    return Form("Sell", "sell-set", (), [*things, price])


def move(held: Holdings) -> Form:
    """For the first of its `portions`."""
    things = _belongings(portions(held, for_sale=False)[0], "Move") if held.belongings else []
    to = long_lists.choices("owner", "To", {"0": "The stash"} | named(held.owners), ["0"])
    return Form("Move gear", "move-set", (), [*things, *to])


def dismiss(warriors: list[Warrior]) -> Form:
    """Each value is an id and a number of models, where 0 is all of them."""
    ones = {f"{w.id}-1": f"One of {w}" for w in warriors if (w.count or 0) > 1}
    everyone = {f"{id}-0": words for id, words in named(reversed(warriors)).items()}
    who = long_lists.choices("warrior", "Who", ones | everyone, hint="Their gear goes to the stash")
    return Form("Dismiss", "dismiss-set", (), who)


def rename(warriors: list[Warrior]) -> Form:
    """The warband is among them, as 0."""
    who = long_lists.choices("warrior", "Who", {"0": "The warband"} | named(warriors))
    return Form("Rename", "rename-set", (), [*who, Box("name", "New name", longest=LONGEST_NAME)])


def treasure(warband: Warband) -> Form:
    """Its wyrdstone and stash, to correct by hand. A stash too long for a box is left out."""
    stash = ", ".join(counted(warband.stash))
    shards = Box("shards", "Wyrdstone", str(warband.shards))
    title = "Correct the treasure"
    if size_of(stash) > LONGEST_TEXT:
        intro = "The stash is too long to show here. **Buy**, **Sell** and **Move gear** change it."
        return Form(title, "treasure-edit", (treasure_stamp(warband), False), [shards], intro)
    hint = "With commas between them. This does not change your gold"
    box = Box("stash", "The stash", stash, hint, required=False, long=True)
    return Form(title, "treasure-edit", (treasure_stamp(warband), True), [shards, box])

"""The shop: one private card, with the gear that one warrior may buy."""

from bot.campaign.roster import shop
from bot.campaign.roster.shopping import ShopView
from bot.campaign.roster.trading import Holdings
from bot.store.roster import Warrior
from cogs.cards import long_lists
from cogs.cards.forms import LONGEST_TEXT, Box, Form
from cogs.cards.message import HOME, Button, Menu, Message, plain
from cogs.roster.edit_card import undo_button
from cogs.roster.forms import owners, price_box
from cogs.roster.warband_card import gear_and_skills
from rules.roster.equipment import Offer

_MOST_SHELVES = 3  # of a message's five rows


def counter(news: str, held: Holdings) -> Message:
    """The way in after an aftermath, which asks whom to buy for."""
    options = long_lists.page_of(owners(held), 0)
    row = [Button("Hire", "hire"), Button("Market", "market"), Button("Roster", "my-roster"), HOME]
    text = f"{news} You have **{held.gold} gc**. Shopping can wait until your next battle."
    return Message(text, rows=[[Menu("Buy gear for…", "shop-whose", (0, 0), options)], row])


def card(view: ShopView, news: str = "", page: int | None = None) -> Message:
    """`page` is that of the menu of warriors, if it is not the one with the buyer."""
    owner_id = view.owner.id if view.owner else 0
    options = {id: f"For: {name}" for id, name in owners(view.held).items()}
    if page is None:
        page = long_lists.page_with(str(owner_id), options)
    whose = Menu(
        "Buy gear for…",
        "shop-whose",
        (owner_id, page),
        long_lists.page_of(options, page),
        chosen=[str(owner_id)],
    )
    buttons = [Button("Something else", "shop-type", (owner_id,))]
    if view.undo and news:
        buttons.append(undo_button(view.undo))
    buttons += [Button("Roster", "my-roster"), HOME]
    lines = [news, f"You have **{view.held.gold} gc**. {_what_he_has(view.owner)}"]
    menus = [[menu] for menu in (whose, *_shelves(view, owner_id))]
    return Message("\n\n".join(filter(None, lines)), rows=[*menus, buttons])


def _what_he_has(owner: Warrior | None) -> str:
    if owner is None:
        return "What you pick is bought for the stash."
    has = gear_and_skills(owner.hero.items, 400) or "nothing"
    if owner.is_group:
        return f"What you pick is bought for each of **{plain(owner)}**, who have: *{has}*"
    return f"What you pick is bought for **{plain(owner)}**, who has: *{has}*"


def _shelves(view: ShopView, owner_id: int) -> list[Menu]:
    shelves = {
        "Buy from the equipment list": view.shelves.on_his_list,
        "Buy common goods": view.shelves.common,
    }
    menus: list[Menu] = []
    for prompt, offers in shelves.items():
        for first in range(0, len(offers), long_lists.A_MENU):
            some = offers[first : first + long_lists.A_MENU]
            menus.append(
                Menu(
                    f"{prompt}: more" if first else prompt,
                    "shop-buy",
                    (owner_id, view.last_edit_id, len(menus)),
                    {shop.key_of(offer): _label(offer, view.owner) for offer in some},
                    most=long_lists.A_MENU,
                    notes={shop.key_of(offer): offer.text for offer in some},
                )
            )
    return menus[:_MOST_SHELVES]


def _label(offer: Offer, owner: Warrior | None) -> str:
    count = owner.count if owner and owner.count else 1
    if count == 1:
        return f"{offer.name} · {offer.price} gc"
    return f"{offer.name} · {count * offer.price} gc for {count}"


def anything_else(owner: Warrior | None) -> Form:
    """For gear that the menus do not have, or at a price that they do not give."""
    fields = [
        Box("other", "What to buy", hint="With commas between them", longest=LONGEST_TEXT),
        price_box("For one warrior's gear. Leave empty for the usual price"),
    ]
    return Form(
        f"Buy for {owner or 'the stash'}", "shop-typed", (owner.id if owner else 0,), fields
    )

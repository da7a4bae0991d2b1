"""The menus and buttons of the shop."""

from dataclasses import replace

from bot.campaign.roster import shopping, trading
from bot.rosters.entries import split_items
from cogs.cards import long_lists
from cogs.cards.message import ways_on
from cogs.roster import edit_card, shop_card
from cogs.roster.card_buttons import my_last_run
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk


async def show_purchase(talk: Talk, owner_id: int) -> None:
    """The shop again, saying what has just been bought."""
    run = await talk.read(my_last_run)
    card = shop_card.card(await talk.read(shopping.look, owner_id), edit_card.last_words(run))
    *menus, buttons = card.rows
    await talk.turn(replace(card, rows=[*menus, [*ways_on(run.steps[:1]), *buttons]]))


class Shop(GoatCog):
    """Whatever is picked is bought at once, and can be undone."""

    @on("shop-of")
    async def look(self, talk: Talk, owner_id: int) -> None:
        await talk.turn(shop_card.card(await talk.read(shopping.look, owner_id)))

    @on("shop-whose")
    async def whose(self, talk: Talk, owner_id: int, page: int) -> None:
        if talk.picked[0] == long_lists.MORE:
            await talk.turn(shop_card.card(await talk.read(shopping.look, owner_id), page=page + 1))
        else:
            await self.look(talk, int(talk.picked[0]))

    @on("shop-buy")
    async def buy(self, talk: Talk, owner_id: int, last_edit_id: int, shelf: int) -> None:
        if not talk.picked:
            await self.look(talk, owner_id)
            return
        await talk.do(shopping.buy_picked, owner_id, talk.picked, last_edit_id)
        await show_purchase(talk, owner_id)

    @on("shop-type")
    async def ask_what(self, talk: Talk, owner_id: int) -> None:
        await talk.ask(shop_card.anything_else(await talk.read(trading.owner_with_id, owner_id)))

    @on("shop-typed")
    async def buy_typed(self, talk: Talk, owner_id: int) -> None:
        gear = split_items(talk.answers.text("other"))
        await talk.do(trading.buy, owner_id, gear, talk.answers.gold_if_given("price"))
        await show_purchase(talk, owner_id)

"""Shopping after a battle: common gear in three taps, rare items and veterans by the dice."""

from bot.campaign.postbattle import market
from bot.campaign.roster import warband_view
from cogs.cards.forms import Form
from cogs.compat.old_shop import OldShop
from cogs.postbattle import _stalls
from cogs.roster import warband_card
from cogs.roster.card_buttons import show_edit
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk


class Market(OldShop, GoatCog):
    """`OldShop` is a base for compatibility: its methods were released on this class."""

    @on("my-roster")
    async def roster(self, talk: Talk) -> None:
        await talk.turn(warband_card.card(await talk.read(warband_view.warband_named, None)))

    @on("market")
    async def look(self, talk: Talk) -> None:
        await talk.turn(_stalls.card(await talk.read(market.look)))

    @on("market-seek")
    async def ask_seek(self, talk: Talk) -> None:
        view = await talk.read(market.look)
        if view.seekers:
            await talk.ask(_stalls.seek_form(view, await talk.read(market.wares)))
        else:
            await talk.turn(_stalls.card(view))

    @on("market-seek-set")
    async def seek(self, talk: Talk) -> None:
        hero_id = int(talk.answers.text("hero"))
        item = _stalls.item_chosen(talk.answers)
        view = await talk.do(market.seek, hero_id, item, _stalls.dice_typed(talk.answers))
        await talk.turn(_stalls.card(view))

    @on("market-veterans")
    async def ask_veterans(self, talk: Talk) -> None:
        await talk.ask(Form("Veterans", "market-veterans-set", (), [_stalls.DICE]))

    @on("market-veterans-set")
    async def veterans(self, talk: Talk) -> None:
        view = await talk.do(market.roll_veterans, _stalls.dice_typed(talk.answers))
        await talk.turn(_stalls.card(view))

    @on("market-haggle")
    async def ask_haggle(self, talk: Talk, hero_id: int) -> None:
        if hero_id == market.NOBODY:
            await talk.ask(_stalls.haggle_form(await talk.read(market.wares)))
        else:
            await talk.ask(Form("Haggle", "market-haggle-set", (hero_id,), [_stalls.DICE]))

    @on("market-haggle-set")
    async def haggle(self, talk: Talk, hero_id: int) -> None:
        dice = _stalls.dice_typed(talk.answers)
        if hero_id == market.NOBODY:
            view = await talk.do(market.haggle_over, _stalls.item_chosen(talk.answers), dice)
        else:
            view = await talk.do(market.haggle, hero_id, dice)
        await talk.turn(_stalls.card(view))

    @on("market-buy")
    async def buy_rare(self, talk: Talk, hero_id: int) -> None:
        await show_edit(talk, await talk.do(market.buy, hero_id))

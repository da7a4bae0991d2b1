"""Shopping after a battle: common gear in three taps, rare items and veterans by the dice."""

from bot.campaign.club import Refusal
from bot.campaign.postbattle import market
from bot.campaign.roster import trading, warband_view
from cogs.cards.forms import Form
from cogs.cards.message import HOME, Button, Menu, Message
from cogs.postbattle import _stalls
from cogs.roster import edit_card, warband_card
from cogs.roster.card_buttons import my_last_run, show_edit
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk
from rules.names import stem
from rules.roster.market import COMMON_GEAR, COMMON_WEAPONS, Ware


def _key(ware: Ware) -> str:
    return "".join(filter(str.isalpha, stem(ware.name)))[:15]


def _ware(key: str) -> Ware:
    for ware in (*COMMON_WEAPONS, *COMMON_GEAR):
        if _key(ware) == key:
            return ware
    raise Refusal("That is not on the list. Buy, on /warband show, takes anything.")


def counter(news: str, held: trading.Holdings) -> Message:
    shelves = {"Buy a weapon": COMMON_WEAPONS, "Buy armour or gear": COMMON_GEAR}
    menus = [
        [Menu(prompt, "shop", (n,), {_key(w): f"{w.name} · {w.price} gc" for w in wares})]
        for n, (prompt, wares) in enumerate(shelves.items())
    ]
    row = [Button("Hire", "hire"), Button("Market", "market"), Button("Roster", "my-roster")]
    text = f"{news} You have **{held.gold} gc**. Shopping can wait until your next battle."
    return Message(text, rows=[*menus, [*row, HOME]])


class Market(GoatCog):
    @on("my-roster")
    async def roster(self, talk: Talk) -> None:
        await talk.turn(warband_card.card(await talk.read(warband_view.warband_named, None)))

    @on("shop")
    async def for_whom(self, talk: Talk, shelf: int) -> None:
        ware, held = _ware(talk.picked[0]), await talk.read(trading.holdings)
        owners = {"0": "The stash"} | {str(owner.id): str(owner) for owner in held.owners}
        buttons = [Button(name, "shop-for", (_key(ware), id)) for id, name in owners.items()][:20]
        rows = [buttons[n : n + 4] for n in range(0, len(buttons), 4)]
        rows[-1].append(Button("Back", "shop-back"))
        await talk.turn(Message(f"**{ware.name}**, {ware.price} gc each. For whom?", rows=rows))

    @on("shop-back")
    async def buy_nothing(self, talk: Talk) -> None:
        await talk.turn(counter("Nothing was bought.", await talk.read(trading.holdings)))

    @on("shop-for")
    async def buy_common(self, talk: Talk, ware: str, owner_id: int) -> None:
        await talk.do(trading.buy, owner_id, [_ware(ware).name])
        news = edit_card.last_words(await talk.read(my_last_run))
        await talk.turn(counter(news, await talk.read(trading.holdings)))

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

"""The shop of an earlier release, which asked for the gear first and then for whom.

The bot loads `OldShop`, so that those buttons still work, but no longer shows them.
"""

from collections.abc import Iterable

from bot.campaign.club import Refusal
from bot.campaign.roster import shopping, trading
from bot.store.records import Step
from cogs.cards.message import Button, Message
from cogs.roster import forms, shop_card
from cogs.roster.shop_buttons import show_purchase
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk
from rules.names import stem
from rules.roster import market

_MOST_BUYERS = 20
_IN_A_ROW = 4


def priced(wares: Iterable[market.Ware]) -> dict[str, str]:
    """Each ware's label, by its name."""
    return {ware.name: f"{ware.name} · {ware.price} gc" for ware in wares}


def _name_of(key: str) -> str:
    for ware in (*market.COMMON_WEAPONS, *market.COMMON_GEAR):
        if "".join(filter(str.isalpha, stem(ware.name)))[:15] == key:
            return ware.name
    raise Refusal("That is not on the list.", steps=[Step("Buy", "buy")])


class OldShop(GoatCog):
    """Its purchases are priced as any other."""

    @on("shop")
    async def for_whom(self, talk: Talk, shelf: int) -> None:
        key = talk.picked[0]
        buyers = forms.owners(await talk.read(trading.holdings))
        buttons = [Button(name, "shop-for", (key, id)) for id, name in buyers.items()]
        buttons = buttons[:_MOST_BUYERS]
        rows = [buttons[n : n + _IN_A_ROW] for n in range(0, len(buttons), _IN_A_ROW)]
        rows[-1].append(Button("Back", "shop-back"))
        await talk.turn(Message(f"**{_name_of(key)}**. For whom?", rows=rows))

    @on("shop-back")
    async def buy_nothing(self, talk: Talk) -> None:
        await talk.turn(shop_card.counter("Nothing was bought.", await talk.read(trading.holdings)))

    @on("shop-for")
    async def buy_common(self, talk: Talk, ware: str, owner_id: int) -> None:
        await talk.do(shopping.buy_once, owner_id, _name_of(ware))
        await show_purchase(talk, owner_id)

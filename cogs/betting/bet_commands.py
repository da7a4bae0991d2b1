"""/bet and /bets, and the buttons that back a duellist."""

from typing import Literal

from discord import app_commands

from bot.campaign.tavern import ledgers
from cogs.betting import backing
from cogs.cards.lists import listing
from cogs.cards.message import HOME, Button, pager
from cogs.options import Price, Runner
from cogs.wiring.cog import GoatCog, on, talks
from cogs.wiring.talk import Talk


class Bets(GoatCog):
    """/bet, /bets, and the buttons for bets on a duel's card."""

    @app_commands.command()
    @talks
    async def bet(
        self,
        talk: Talk,
        on: Runner,
        amount: Price,
        at: Literal["price", "pool"] | None = None,
        dies: bool = False,
    ) -> None:
        """Bet on a hero or warband in somebody else's duel or game. Gold is play money.

        Args:
            on: The hero, or a fixture's warband
            amount: Gold crowns. The judge holds them until the result
            at: The judge's fixed price, or the pool (the default)
            dies: Bet that this hero dies, at the judge's price
        """
        await backing.by_name(talk, on, amount, at, dies)

    @on("back")
    async def back(self, talk: Talk, duel_id: int, side: bool) -> None:
        await backing.ask(talk, duel_id, int(side))

    @on("back-set")
    async def place(self, talk: Talk, duel_id: int, side: bool) -> None:
        how = talk.answers.text("at") or backing.POOL
        # Whoever backs one hero is offered the death of the other.
        hero = 1 - side if how == backing.DIES else int(side)
        await backing.place(talk, how, duel_id, hero, talk.answers.gold("amount"))

    @app_commands.command(name="bets")
    @talks
    async def my_bets(self, talk: Talk) -> None:
        """Your open bets, and how your last ones ended."""
        await self.riding(talk)

    @on("my-bets")
    async def riding(self, talk: Talk) -> None:
        book = Button("The judge's winnings", "judges-book", (0, 0))
        await talk.turn(listing(await talk.read(ledgers.betting_record), [book, HOME]))

    @on("judges-book")
    async def judges_book(self, talk: Talk, _: int, page: int) -> None:
        found = await talk.read(ledgers.judges_ledger, page)
        await talk.turn(listing(found, pager("judges-book", 0, page, found.more)))

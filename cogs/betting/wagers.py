"""/wager, and its card."""

import discord
from discord import app_commands

from bot.campaign.betting import wagers
from cogs.options import Price, Sentence
from cogs.wiring.cog import GoatCog, on, talks
from cogs.wiring.talk import Talk


class Wagers(GoatCog):
    """/wager, and the buttons of a wager's card."""

    @app_commands.command()
    @talks
    async def wager(self, talk: Talk, opponent: discord.User, amount: Price, on: Sentence) -> None:
        """Bet against another player on anything. Gold is play money.

        Args:
            opponent: The player that you bet against
            amount: The gold that each of you risks. The judge holds yours from now
            on: What you say will happen
        """
        await talk.act(wagers.offer, opponent.id, amount, on)

    @on("wager-accept")
    async def accept(self, talk: Talk, id: int) -> None:
        await talk.act(wagers.accept, id)

    @on("wager-won")
    async def claim(self, talk: Talk, id: int) -> None:
        await talk.act(wagers.claim, id)

    @on("wager-lost")
    async def concede(self, talk: Talk, id: int) -> None:
        await talk.act(wagers.concede, id)

    @on("wager-off")
    async def call_off(self, talk: Talk, id: int) -> None:
        await talk.act(wagers.call_off, id)

"""The bot on loopback, plus two commands to measure it against, and with no limit on rate."""

import time

import discord

from bot import host
from bot.app import create_bot
from bot.store.database import remember
from cogs.wiring import house
from tests.loopback.child import run_on_loopback


def with_yardsticks(database):
    bot = create_bot(database)

    @bot.tree.command()
    async def nothing(interaction: discord.Interaction):
        await interaction.response.send_message("Nothing.", ephemeral=True)

    @bot.tree.command()
    async def commit(interaction: discord.Interaction):
        await bot.house.database.run(lambda db: remember(db, "yardstick", str(time.time())))
        await interaction.response.send_message("Committed.", ephemeral=True)

    return bot


if __name__ == "__main__":
    host.create_bot, house.ACTIONS_A_MINUTE = with_yardsticks, 10**9
    run_on_loopback()

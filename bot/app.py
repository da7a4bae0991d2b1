"""Wiring: the complete bot, not yet connected."""

from pathlib import Path

import discord
from discord import app_commands
from discord.ext import commands

from bot.discovery import import_all
from bot.store.database import recall, remember
from bot.telling.record import fingerprint
from cogs.wiring.cog import GoatCog, Switchboard
from cogs.wiring.house import House, invite_link
from cogs.wiring.talk import Talk


def _features() -> list[type[GoatCog]]:
    """Every cog in the `cogs` package, but for the wiring's own."""
    import_all("cogs")
    found = (cog for cog in GoatCog.__subclasses__() if cog.__module__.startswith("cogs."))
    return sorted((cog for cog in found if cog is not Switchboard), key=lambda cog: cog.__name__)


class _Tree(app_commands.CommandTree["TwistedGoat"]):
    async def on_error(
        self,
        interaction: "discord.Interaction[TwistedGoat]",
        error: app_commands.AppCommandError,
        /,
    ) -> None:
        """Handlers answer their own errors, so this is an option that discord.py could not read."""
        text = (
            "I could not read that command. Check its options, or restart Discord, and try again."
        )
        await Talk(self.client.house, interaction).hold(lambda talk: talk.say(text))


class TwistedGoat(commands.Bot):
    def __init__(self, database: Path) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            max_messages=None,
        )
        self.house = House(self, database)

    @property
    def invite_link(self) -> str:
        return invite_link(self.application_id)

    async def setup_hook(self) -> None:
        await self.house.open()
        cogs: list[GoatCog] = [cog(self.house) for cog in _features()]
        for cog in (*cogs, Switchboard(self.house, cogs)):
            await self.add_cog(cog)
        await self._sync_commands()

    async def _sync_commands(self) -> None:
        """Only when they have changed, since Discord rations it."""
        ours = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        stamp = fingerprint([self.application_id, ours])
        if await self.house.database.run(lambda db: recall(db, "commands")) == stamp:
            theirs = await self.tree.fetch_commands()
            if {command.name for command in theirs} == {command["name"] for command in ours}:
                return
        await self.tree.sync()
        await self.house.database.run(lambda db: remember(db, "commands", stamp))

    async def on_ready(self) -> None:
        await self.house.sweeper.wake()

    on_resumed = on_ready

    async def close(self) -> None:
        try:
            await self.house.close()
        finally:
            await super().close()


def create_bot(database: Path) -> TwistedGoat:
    """`await bot.close()` releases everything."""
    return TwistedGoat(Path(database))

"""Wiring: the complete bot, not yet connected."""

import logging
from pathlib import Path

import discord
from discord import app_commands
from discord.ext import commands

from bot.discovery import import_all
from bot.store.database import recall, remember
from bot.telling.record import fingerprint
from cogs.cards import command_links
from cogs.duelling.user_menu import challenge_menu
from cogs.wiring.cog import GoatCog, Switchboard
from cogs.wiring.house import House, invite_link
from cogs.wiring.talk import Talk

log = logging.getLogger(__name__)


def _features() -> list[type[GoatCog]]:
    """Every cog in the `cogs` package, but for the wiring's own."""
    import_all("cogs")
    found = (cog for cog in GoatCog.__subclasses__() if cog.__module__.startswith("cogs."))
    return sorted((cog for cog in found if cog is not Switchboard), key=lambda cog: cog.__name__)


def command_names() -> set[str]:
    """The top-level slash commands that the bot registers."""
    members = (member for cog in _features() for member in vars(cog).values())
    declared = (m for m in members if isinstance(m, app_commands.Command | app_commands.Group))
    return {command.name for command in declared if command.parent is None}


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
        self.links_commands = True
        """Whether a command that a message names can be tapped. Set it before the bot starts."""

    @property
    def invite_link(self) -> str:
        return invite_link(self.application_id)

    async def setup_hook(self) -> None:
        await self.house.open()
        cogs: list[GoatCog] = [cog(self.house) for cog in _features()]
        for cog in (*cogs, Switchboard(self.house, cogs)):
            await self.add_cog(cog)
        self.tree.add_command(challenge_menu(self.house))
        self._follow_the_portal()
        registered = await self._sync_commands()
        if self.links_commands:
            self._link_commands(registered)

    def _follow_the_portal(self) -> None:
        """Ask only for the installs that the application has enabled, where Discord says which."""
        app = self.application
        guild = bool(app and app.guild_integration_config)
        user = bool(app and app.user_integration_config)
        if guild or user:
            self.tree.allowed_installs = app_commands.AppInstallationType(guild=guild, user=user)
            self.tree.allowed_contexts = app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=user
            )

    async def _sync_commands(self) -> list[app_commands.AppCommand]:
        """Only when they have changed, since Discord rations it. Returns them as it has them."""
        ours = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        stamp = fingerprint([self.application_id, ours])
        if await self.house.database.run(lambda db: recall(db, "commands")) == stamp:
            theirs = await self.tree.fetch_commands()
            if {command.name for command in theirs} == {command["name"] for command in ours}:
                return theirs
        theirs = await self.tree.sync()
        await self.house.database.run(lambda db: remember(db, "commands", stamp))
        return theirs

    def _link_commands(self, theirs: list[app_commands.AppCommand]) -> None:
        """A subcommand is mentioned by the id of its group, which cannot itself be run."""
        ids = {command.name: command.id for command in theirs}
        runnable = (c for c in self.tree.walk_commands() if isinstance(c, app_commands.Command))
        names = (command.qualified_name for command in runnable)
        command_links.learn({name: ids[name.partition(" ")[0]] for name in names})

    async def on_member_update(self, _: object, now: discord.Member) -> None:
        """Without the members intent, Discord tells the bot only of its own roles."""
        await self.house.herald.try_the_doors(now.guild)

    async def on_guild_role_delete(self, role: discord.Role) -> None:
        await self.house.herald.try_the_doors(role.guild)

    async def on_thread_join(self, thread: discord.Thread) -> None:
        """discord.py also calls this when an archived thread is opened again."""
        await self.house.herald.try_the_doors(thread.guild)

    async def on_thread_update(self, was: discord.Thread, now: discord.Thread) -> None:
        if was.locked and not now.locked:
            await self.house.herald.try_the_doors(now.guild)

    async def on_guild_channel_update(self, _: object, now: discord.abc.GuildChannel) -> None:
        await self.house.herald.try_the_doors(now.guild)

    async def on_guild_role_update(self, _: object, now: discord.Role) -> None:
        await self.house.herald.try_the_doors(now.guild)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.house.herald.try_the_doors(guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        log.info(
            "Removed from server %s. Its campaigns are kept, in case it asks me back. To erase"
            " them: twisted-goat erase --server %s",
            guild.id,
            guild.id,
        )

    async def on_ready(self) -> None:
        await self.house.sweeper.wake()

    on_connect = on_resumed = on_ready

    async def on_disconnect(self) -> None:
        self.house.sweeper.online = False

    async def close(self) -> None:
        try:
            await self.house.close()
        finally:
            await super().close()


def create_bot(database: Path) -> TwistedGoat:
    """`await bot.close()` releases everything."""
    return TwistedGoat(Path(database))

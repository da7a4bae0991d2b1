"""Where the bot may post by itself: as Discord has said, or as a refusal has shown."""

import discord

from bot.campaign.club import Visit
from cogs.cards import permissions
from cogs.cards.permissions import Lacks

_REMEMBERED_FOR = 600  # refusals count towards a ban, so one stands for this long
_NO_ACCESS = 50001
THREAD_ARCHIVED = 50083
_THREAD_LOCKED = 160005
ARCHIVED = "an open thread"


def shuts_out(error: discord.HTTPException) -> bool:
    """Whether Discord refused because the bot may not post there."""
    return error.status == 403 or error.code in (THREAD_ARCHIVED, _THREAD_LOCKED)


def lacks_in(interaction: discord.Interaction) -> Lacks | None:
    """What an interaction says that the bot lacks. None if it lists no permissions at all."""
    if interaction.guild_id is None or not interaction.app_permissions.value:
        return None
    in_thread = isinstance(interaction.channel, discord.Thread)
    return permissions.lacking(interaction.app_permissions, in_thread)


class Doors:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._learnt: dict[int, tuple[Lacks, float]] = {}
        self._refusals: set[int] = set()

    def in_cache(self, place_id: int, channel_id: int) -> Lacks | None:
        """What the bot lacks there by discord.py's cache; None if the cache cannot say."""
        guild = self._client.get_guild(place_id)
        channel = guild.get_channel_or_thread(channel_id) if guild else None
        me: discord.Member | None = guild.me if guild else None
        if channel is None or me is None:
            return None
        in_thread = isinstance(channel, discord.Thread)
        if isinstance(channel, discord.Thread) and channel.parent is None:
            return None
        return permissions.lacking(channel.permissions_for(me), in_thread)

    def known(self, place_id: int, channel_id: int) -> Lacks:
        """What it lacks there; nothing, where nothing is known."""
        learnt, until = self._learnt.get(channel_id, ((), 0))
        if until > discord.utils.utcnow().timestamp():
            return learnt
        return self.in_cache(place_id, channel_id) or ()

    def are_open(self, visit: Visit, channel_id: int) -> bool:
        lacks = self.known(visit.place_id, channel_id)
        return visit.in_server and not (permissions.keeps_out(lacks) or ARCHIVED in lacks)

    def is_public(self, place_id: int, channel_id: int) -> bool:
        """Whether everyone is known to see it, and the bot too."""
        guild = self._client.get_guild(place_id)
        channel = guild.get_channel(channel_id) if guild else None
        if channel is None:
            return False
        hidden = any(each.view_channel is False for each in channel.overwrites.values())
        return not hidden and permissions.VIEW not in self.known(place_id, channel_id)

    def is_stranger(self, visit: Visit) -> bool:
        """Whether a server has the bot's commands, but not the bot."""
        client = self._client
        return visit.in_server and client.is_ready() and client.get_guild(visit.place_id) is None

    def learn(self, channel_id: int, lacks: Lacks) -> None:
        if lacks:
            self._learnt[channel_id] = lacks, discord.utils.utcnow().timestamp() + _REMEMBERED_FOR
        else:
            self._learnt.pop(channel_id, None)
            self._refusals.discard(channel_id)

    def has_refused(self, channel_id: int) -> bool:
        _, until = self._learnt.get(channel_id, ((), 0))
        return channel_id in self._refusals and until > discord.utils.utcnow().timestamp()

    def hear(self, interaction: discord.Interaction) -> None:
        """Learn from the permissions that an interaction carries."""
        lacks = lacks_in(interaction)
        # Without the bot scope its permissions may look whole, and would wipe out a true refusal.
        is_member = self._client.get_guild(interaction.guild_id or 0) is not None
        if lacks or (lacks is not None and is_member):
            self.learn(interaction.channel_id or 0, lacks)

    def refused(self, channel_id: int, error: discord.HTTPException) -> None:
        lacks = {_NO_ACCESS: permissions.VIEW, THREAD_ARCHIVED: ARCHIVED, _THREAD_LOCKED: ARCHIVED}
        lack = lacks.get(error.code)
        self.learn(channel_id, (lack or permissions.SEND,))
        self._refusals.add(channel_id)

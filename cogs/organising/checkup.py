"""What is wrong with the bot's place in one server: for its organiser, and for the host."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum

import discord

from bot.store.campaigns import Settings
from cogs.cards import permissions
from cogs.cards.message import plain
from cogs.wiring.doors import Doors


class Health(Enum):
    WELL = "ok"
    NOTE = "note"
    """It works, though not as well as it could."""
    ILL = "FAIL"


@dataclass(frozen=True)
class Finding:
    health: Health
    text: str
    channel_id: int | None = None
    channel_name: str = ""
    """How its text names that channel."""

    def for_discord(self) -> str:
        """Its text, escaped, with the channel as a mention, which each reader's Discord names."""
        if self.channel_id is None:
            return plain(self.text)
        before, _, after = self.text.partition(self.channel_name)
        return f"{plain(before)}<#{self.channel_id}>{plain(after)}"


def can_call(role: discord.Role) -> bool:
    """Whether the bot's mention of it notifies anybody."""
    me: discord.Member | None = role.guild.me
    return role.mentionable or bool(me and me.guild_permissions.mention_everyone)


def role_findings(guild: discord.Guild, role_id: int | None) -> list[Finding]:
    """Whether the organisers' role is there, and can be called."""
    role = guild.get_role(role_id or 0)
    if role_id is None:
        return [Finding(Health.WELL, "Anyone with Manage Server is an organiser.")]
    if role is None:
        cure = "Name another with /organiser settings."
        return [Finding(Health.ILL, f"The organisers' role has been deleted. {cure}")]
    if not can_call(role):
        return [Finding(Health.NOTE, unmentionable(role.name))]
    return [Finding(Health.WELL, f"I can ping the organisers' role, {role.name}.")]


def unmentionable(role_name: str) -> str:
    """What happens when the organisers' role cannot be pinged, and the cure."""
    return (
        f"The role {role_name} cannot be mentioned, so I ping the organisers whom I have seen"
        " instead. To call them all, allow anyone to mention it, under Server Settings, Roles."
    )


def of_server(
    client: discord.Client, place_id: int, settings: Settings, played_in: Iterable[int]
) -> list[Finding]:
    """A finding for each channel that the club uses, and one for the organisers' role."""
    guild = client.get_guild(place_id)
    if guild is None:
        link = permissions.invite_link(client.application_id)
        text = f"I am no member of this server, so nothing timed can be posted. Invite me: {link}"
        return [Finding(Health.ILL, text)]
    findings = []
    doors = Doors(client)
    for channel_id in dict.fromkeys(filter(None, [settings.channel_id, *played_in])):
        channel = guild.get_channel_or_thread(channel_id)
        lacks = doors.in_cache(place_id, channel_id)
        if channel is None and channel_id == settings.channel_id:
            cure = "Name another with /organiser settings."
            findings.append(Finding(Health.ILL, f"The announcement channel is gone. {cure}"))
        elif channel and lacks:
            # Discord hides the name of a channel that the bot cannot see.
            name = f"channel {channel_id}" if permissions.VIEW in lacks else f"#{channel.name}"
            findings.append(
                Finding(Health.ILL, permissions.in_words(lacks, name), channel_id, name)
            )
        elif channel and lacks is not None:
            name = f"#{channel.name}"
            findings.append(
                Finding(Health.WELL, f"I have all that I need in {name}.", channel_id, name)
            )
    return findings + role_findings(guild, settings.organiser_role_id)

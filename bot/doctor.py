"""`twisted-goat doctor`: a line for each thing that the bot needs, with the cure if it fails."""

import asyncio
import contextlib
import logging
import os
import shutil
import sqlite3
import ssl
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from email.utils import parsedate_to_datetime
from pathlib import Path
from typing import Any

import aiohttp
import discord
from PIL import features

from bot import connection
from bot.app import command_names
from bot.campaign import audit
from bot.cli import token as tokens
from bot.store import backups
from bot.store.books import Books
from bot.store.campaigns import Settings, all_campaigns
from bot.store.database import Unusable, snapshot
from bot.store.files import DISK_IS_FULL, damage_to, is_for_want_of_space
from bot.telling.words import plural
from cogs.cards import permissions
from cogs.organising import checkup
from cogs.organising.checkup import Finding, Health

WELL = Health.WELL
NOTE = Health.NOTE
ILL = Health.ILL
Tell = Callable[[str, Health, str], None]
# In seconds.
_PATIENCE = 30
_MOST_DRIFT = 60
_STALE_BACKUP = 2 * 86400
_SPARE_BYTES = 16 * 2**20
_PORTAL = "On the developer portal"


@dataclass
class _Stored:
    servers: dict[int, tuple[Settings, list[int]]] = field(default_factory=dict)
    """Each one's settings, and the channels lately used."""
    last_deed: float = 0


def examine(database: Path, trial_channel: int | None = None) -> bool:
    """Prints what it finds. True if nothing fails."""
    logging.getLogger("discord").setLevel(logging.CRITICAL)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    healths: list[Health] = []

    def tell(what: str, health: Health, text: str) -> None:
        healths.append(health)
        # Names of servers and channels are anybody's text, and must not steer the terminal.
        print(f"{health.value:4}  {what}: {''.join(filter(str.isprintable, text))}", flush=True)

    stored = _database(database, tell)
    _backup(database, tell)
    _fonts(tell)
    why = tokens.MISSING
    try:
        token = tokens.find()
    except Unusable as error:
        token = ""
        why = str(error)
    if token:
        if tokens.is_exposed():
            tell("token", NOTE, "Others on this machine can read .env. Run: chmod 600 .env")
        asyncio.run(_ask_discord(token, stored, trial_channel, tell))
    else:
        _certificates(tell)
        _clock(stored, None, tell)
        tell("token", ILL, f"{why} Discord was not contacted.")
    return ILL not in healths


def _database(path: Path, tell: Tell) -> _Stored:
    stored = _Stored()
    try:
        backups.need_sound(path)
        if path.exists() and path.stat().st_size:
            with snapshot(path) as db:
                faults = audit.check(db)
                for campaign in all_campaigns(db):
                    books = Books(db, campaign)
                    for last_line in books.log.newest(slice(0, 1)):
                        stored.last_deed = max(stored.last_deed, last_line.at)
                    if campaign.in_server:
                        channels = [campaign.channel_id, *books.posts.channels_lately()]
                        stored.servers[campaign.place_id] = campaign.settings, channels
            if faults:
                raise Unusable(f"{faults[0]}. Restore a backup, with twisted-goat restore.")
    except (Unusable, sqlite3.Error, OSError) as error:
        is_full = isinstance(error, sqlite3.Error) and is_for_want_of_space(error, path)
        tell("database", ILL, DISK_IS_FULL if is_full else str(error))
        return stored
    folder = next(each for each in path.resolve().parents if each.exists())
    size = path.stat().st_size if path.exists() else 0
    if not all(os.access(each, os.W_OK) for each in (folder, path) if each.exists()):
        tell("database", ILL, f"This user cannot write {path}. Run as its owner, or give --db.")
    elif shutil.disk_usage(folder).free < 3 * size + _SPARE_BYTES:
        tell("database", ILL, f"The disk of {path} is too full for a backup. Free some space.")
    elif path.exists():
        tell("database", WELL, f"{path} is sound, and its books balance.")
    else:
        tell("database", WELL, f"{path} will be made when the bot first runs.")
    return stored


def _backup(database: Path, tell: Tell) -> None:
    newest = next(iter(backups.newest_first(database)), None)
    if newest is None:
        tell("backup", NOTE, "There is none yet. The bot makes one each day that it runs.")
        return
    try:
        harm = damage_to(newest)
    except (sqlite3.Error, OSError) as error:
        tell("backup", ILL, f"{newest} could not be checked: {error}. Is the disk full?")
        return
    if harm:
        tell(
            "backup",
            ILL,
            f"{newest} is damaged: {harm}. Check the disk, and run twisted-goat backup.",
        )
    elif database.exists() and database.stat().st_mtime > newest.stat().st_mtime + _STALE_BACKUP:
        tell(
            "backup",
            ILL,
            f"{newest} is days older than the database. Run twisted-goat backup.",
        )
    else:
        tell("backup", WELL, f"{newest} is sound.")


def _fonts(tell: Tell) -> None:
    if not features.check("raqm"):
        tell("fonts", NOTE, "Arabic and Hebrew names will print backwards. Install libfribidi0.")


def _certificates(tell: Tell) -> None:
    """With no token Discord is not contacted, so it only checks that there are some."""
    context = ssl.create_default_context()
    paths = ssl.get_default_verify_paths()
    if context.cert_store_stats()["x509_ca"] or (paths.capath and os.listdir(paths.capath)):
        tell("certificates", WELL, "This machine has root certificates.")
    else:
        tell("certificates", ILL, connection.cure(ssl.SSLError()))


def _clock(stored: _Stored, ahead: float | None, tell: Tell) -> None:
    """`ahead` is by how many seconds this machine is ahead of Discord, if that is known."""
    cure = "Deadlines go by it. Switch on network time: timedatectl set-ntp true"
    if ahead is not None and abs(ahead) > _MOST_DRIFT:
        how = f"{abs(ahead):.0f} seconds {'ahead of' if ahead > 0 else 'behind'} Discord's"
        tell("clock", ILL, f"It is {how}. {cure}")
    elif ahead is None and time.time() < stored.last_deed - _MOST_DRIFT:
        tell("clock", ILL, f"It is earlier than the last entry in the database. {cure}")
    elif ahead is None:
        tell(
            "clock",
            WELL,
            "It is no earlier than anything stored. It was not compared with Discord's.",
        )
    else:
        tell("clock", WELL, "It agrees with Discord's.")


async def _ask_discord(token: str, stored: _Stored, trial_channel: int | None, tell: Tell) -> None:
    aheads: list[float] = []

    async def note_the_time(_: object, __: object, ended: Any) -> None:
        with contextlib.suppress(KeyError, ValueError):
            theirs = parsedate_to_datetime(ended.response.headers["Date"])
            aheads.append(time.time() - theirs.timestamp())

    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(note_the_time)
    client = discord.Client(
        intents=discord.Intents(guilds=True), http_trace=trace, guild_ready_timeout=0.5
    )
    async with client:
        try:
            await asyncio.wait_for(client.login(token), _PATIENCE)
        except discord.LoginFailure:
            tell("token", ILL, connection.BAD_TOKEN)
        except connection.TROUBLE as error:
            untrusted = isinstance(error, aiohttp.ClientSSLError)
            tell("certificates" if untrusted else "network", ILL, connection.cure(error))
        else:
            tell("certificates", WELL, "Discord was reached, and is trusted.")
            tell("token", WELL, f"It belongs to {client.user}.")
        _clock(stored, next(iter(aheads), None), tell)
        if client.application is None:
            return
        for finding in _installs(client.application):
            tell("install", finding.health, finding.text)
        await _commands(client, tell)
        if await _gateway(client, tell):
            _servers(client, stored, tell)
        if trial_channel:
            await _trial_card(client, trial_channel, tell)


def _installs(app: discord.AppInfo) -> Iterator[Finding]:
    guild = app.guild_integration_config
    user = app.user_integration_config
    page = f"{_PORTAL}'s Installation page"
    given = guild.oauth2_install_params if guild else app.install_params
    if app.interactions_endpoint_url:
        cure = f"{_PORTAL}, clear the Interactions Endpoint URL."
        yield Finding(ILL, f"Commands are sent to a web address, and not to the bot. {cure}")
    if app.bot_require_code_grant:
        yield Finding(ILL, f"No invite can work. {_PORTAL}, untick Requires OAuth2 Code Grant.")
    if user and not guild:
        yield Finding(ILL, f"No server can add the bot. {page}, tick Guild Install.")
    elif given and "bot" not in given.scopes:
        yield Finding(
            ILL, f"The Install Link lacks the bot scope. {page}, add bot under Guild Install."
        )
    elif given and (lacks := permissions.lacking(given.permissions)):
        yield Finding(ILL, f"The Install Link lacks {' and '.join(lacks)}. {page}, add them.")
    else:
        yield Finding(WELL, f"A server can invite the bot: {permissions.invite_link(app.id)}")
    if guild and not user:
        yield Finding(NOTE, f"Group DMs cannot use it. {page}, tick User Install, and restart.")


async def _commands(client: discord.Client, tell: Tell) -> None:
    try:
        theirs = await asyncio.wait_for(
            discord.app_commands.CommandTree(client).fetch_commands(), _PATIENCE
        )
    except connection.TROUBLE as error:
        tell("commands", ILL, connection.cure(error))
        return
    cure = "The bot registers them when it starts: run twisted-goat run."
    if missing := command_names() - {command.name for command in theirs}:
        tell("commands", ILL, f"Discord lacks {len(missing)}, such as /{min(missing)}. {cure}")
    else:
        tell("commands", WELL, f"All {len(command_names())} are registered.")


async def _gateway(client: discord.Client, tell: Tell) -> bool:
    """The connection is left open, until the client closes."""
    connected = asyncio.create_task(client.connect(reconnect=False))
    ready = asyncio.create_task(client.wait_until_ready())
    await asyncio.wait([connected, ready], timeout=_PATIENCE, return_when=asyncio.FIRST_COMPLETED)
    ready.cancel()
    if client.is_ready():
        tell("gateway", WELL, f"Connected, and in {plural(len(client.guilds), 'server')}.")
        return True
    error = connected.exception() if connected.done() else TimeoutError()
    connected.cancel()
    reset = isinstance(error, discord.ConnectionClosed) and error.code == connection.TOKEN_WAS_RESET
    tell("gateway", ILL, connection.BAD_TOKEN if reset else connection.cure(error, "the gateway"))
    return False


def _servers(client: discord.Client, stored: _Stored, tell: Tell) -> None:
    for place_id in dict.fromkeys([*(guild.id for guild in client.guilds), *stored.servers]):
        if (guild := client.get_guild(place_id)) is None:
            tell(
                f"server {place_id}",
                NOTE,
                "It has a campaign, but the bot was removed or added without the bot scope. Invite"
                f" it ({permissions.invite_link(client.application_id)}), or run:"
                f" twisted-goat erase --server {place_id}",
            )
            continue
        settings, channels = stored.servers.get(place_id, (Settings(), []))
        for finding in checkup.of_server(client, place_id, settings, channels):
            tell(f"server {place_id}", finding.health, f"{guild.name}: {finding.text}")


async def _trial_card(client: discord.Client, channel_id: int, tell: Tell) -> None:
    channel = client.get_partial_messageable(channel_id)
    step = "posted"
    try:
        card = discord.Embed(title="🐐 A trial card", description="It will be gone in a moment.")
        sent = await channel.send(embed=card)
        step = "edited"
        await sent.edit(embed=card.set_footer(text="Edited."))
        step = "deleted"
        await sent.delete()
    except discord.HTTPException as error:
        cures = {
            10003: "There is no such channel. Use Copy Channel ID.",
            50001: f"Give the bot {permissions.VIEW} there.",
            50013: f"Give the bot {permissions.SEND} and {permissions.EMBED} there.",
        }
        tell(
            "trial card",
            ILL,
            f"It could not be {step}. {cures.get(error.code) or connection.cure(error)}",
        )
    except connection.TROUBLE as error:
        tell("trial card", ILL, connection.cure(error))
    else:
        if sent.embeds:
            tell("trial card", WELL, "It was posted, edited and deleted.")
        else:
            tell("trial card", ILL, f"It was posted blank. Give the bot {permissions.EMBED} there.")

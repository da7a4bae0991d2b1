"""Delivering the outbox. A post is retried, moved or parked, but never dropped."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import TypeVar
from weakref import WeakValueDictionary

import aiohttp
import discord

from bot.campaign import posts
from bot.campaign.club import Club, Visit
from bot.campaign.desk import Desk
from bot.campaign.posts import Letter
from bot.campaign.views import NoticeView
from bot.store.database import Database
from bot.store.records import Post
from cogs.cards.message import Message
from cogs.wiring.painter import Painter

T = TypeVar("T")
log = logging.getLogger(__name__)

DISCORD_TROUBLE = (discord.HTTPException, aiohttp.ClientError, OSError)
_MOST_FOLLOW_UPS = 5
_PATIENCE = 90  # discord.py would sleep through a rate limit of any length
_THREAD_ARCHIVED = 50083


def describe(error: BaseException) -> str:
    """For the log. An aiohttp error's own text can hold a URL with an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


def _shut_out(error: discord.HTTPException) -> bool:
    """Retrying these would only count towards a ban."""
    return error.status in (403, 404) or error.code == _THREAD_ARCHIVED


def _reaching_an_organiser(notice: NoticeView, guild: discord.Guild) -> NoticeView:
    """Where the role's mention would notify nobody, call those known, or the server's owner."""
    role = guild.get_role(notice.role_id or 0)
    if notice.known_organisers is None or (role and role.mentionable):
        return notice
    called = notice.known_organisers or filter(None, [guild.owner_id])
    return replace(notice, users=list(dict.fromkeys([*notice.users, *called])))


@dataclass
class Errand:
    """One round of deliveries, which may have an interaction to post through."""

    visit: Visit
    interaction: discord.Interaction | None = None
    follow_ups: int = 0


class Herald:
    def __init__(
        self, client: discord.Client, database: Database, desk: Desk, painter: Painter
    ) -> None:
        self._client, self._database, self._desk, self._painter = client, database, desk, painter
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        # Sent, but a full disk kept that from being noted. Remembered so as not to send it again.
        self._unfiled: dict[tuple[int, int], tuple[Post, int, int]] = {}

    async def fetch(self, visit: Visit, campaign_id: int, post_id: int) -> Letter:
        here = replace(visit, campaign_id=campaign_id)
        letter = await self._database.run(
            lambda db: self._desk.glance(db, here, lambda club: posts.letter(club, post_id))
        )
        guild = self._client.get_guild(visit.place_id)
        if guild and isinstance(letter.view, NoticeView):
            return replace(letter, view=_reaching_an_organiser(letter.view, guild))
        return letter

    async def file(self, visit: Visit, campaign_id: int, chore: Callable[[Club], T]) -> T:
        here = replace(visit, campaign_id=campaign_id, now=discord.utils.utcnow().timestamp())
        return await self._database.run(lambda db: self._desk.file(db, here, chore))

    async def delivered(
        self, visit: Visit, campaign_id: int, sent: Post, channel: int, message: int
    ) -> bool:
        """Returns whether a newer revision is owed."""
        self._unfiled[campaign_id, sent.id] = sent, channel, message
        owed = await self.file(
            visit, campaign_id, lambda c: posts.delivered(c, sent, channel, message)
        )
        self._unfiled.pop((campaign_id, sent.id), None)
        return owed

    async def deliver(self, errand: Errand, owed: Iterable[tuple[int, int]]) -> None:
        async with self._turns.setdefault(errand.visit.place_id, asyncio.Lock()):
            for campaign_id, post_id in owed:
                try:
                    await self._attempt(errand, campaign_id, post_id)
                except sqlite3.Error as error:
                    log.warning("Post %s is put off by the database: %s", post_id, error)
                    return

    async def _attempt(self, errand: Errand, campaign_id: int, post_id: int) -> None:
        visit = errand.visit
        try:
            if unfiled := self._unfiled.get((campaign_id, post_id)):
                await self.delivered(visit, campaign_id, *unfiled)
            letter = await self.fetch(visit, campaign_id, post_id)
            if not posts.is_due(letter.post, visit):
                return
            async with asyncio.timeout(_PATIENCE):
                place = await self._send(errand, letter)
            if place:
                await self.delivered(visit, campaign_id, letter.post, *place)
            else:
                await self.file(visit, campaign_id, lambda club: posts.park(club, post_id))
            return
        except sqlite3.Error:
            raise
        except DISCORD_TROUBLE as error:
            log.warning("Post %s will be tried again: %s", post_id, describe(error))
        except Exception:
            log.exception("Post %s could not be drawn", post_id)
        await self.file(visit, campaign_id, lambda club: posts.try_later(club, post_id))

    async def _send(self, errand: Errand, letter: Letter) -> tuple[int, int] | None:
        """The channel and message where it now stands; None if there is nowhere to put it."""
        post, interaction = letter.post, errand.interaction
        may_follow = interaction is not None and errand.follow_ups < _MOST_FOLLOW_UPS
        if not errand.visit.in_server and not may_follow:
            return None
        message = await self._painter.paint(letter)
        if errand.visit.in_server:
            if post.message_id and await self._edit(letter, message):
                return post.channel_id, post.message_id
            # With an interaction to hand, its channel is a better guess than the fallbacks.
            for channel_id in dict.fromkeys(
                [post.channel_id, *([] if may_follow else letter.fallbacks)]
            ):
                if message_id := await self._post(letter, message, channel_id):
                    return channel_id, message_id
        if interaction is None or not may_follow:
            return None
        errand.follow_ups += 1
        sent = await interaction.followup.send(**message.to_send(letter.campaign_id), wait=True)
        return errand.visit.channel_id, sent.id

    async def _edit(self, letter: Letter, message: Message) -> bool:
        channel = self._client.get_partial_messageable(letter.post.channel_id)
        try:
            card = channel.get_partial_message(letter.post.message_id or 0)
            await card.edit(**message.to_edit(letter.campaign_id))
        except discord.HTTPException as error:
            if _shut_out(error):
                return False
            raise
        return True

    async def _post(self, letter: Letter, message: Message, channel_id: int) -> int | None:
        nonce = f"{letter.campaign_id:x}.{letter.post.id:x}.{letter.post.revision:x}"
        channel = self._client.get_partial_messageable(channel_id)
        try:
            return (await channel.send(**message.to_send(letter.campaign_id), nonce=nonce)).id
        except discord.HTTPException as error:
            if _shut_out(error):
                log.warning("Cannot post in channel %s: %s", channel_id, describe(error))
                return None
            raise

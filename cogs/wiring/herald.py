"""Delivering the outbox. A post is retried, moved or parked, but never dropped."""

import asyncio
import contextlib
import logging
import sqlite3
from collections.abc import Callable, Coroutine, Iterable
from dataclasses import dataclass, replace
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import discord

from bot.campaign import posts
from bot.campaign.club import Club, Visit
from bot.campaign.desk import Desk
from bot.campaign.posts import Letter
from bot.campaign.views import NoticeView
from bot.store import agenda
from bot.store.database import Database
from bot.store.posts import Lifetime, Post
from cogs.cards import permissions
from cogs.cards.message import Message
from cogs.organising.checkup import can_call
from cogs.wiring.painter import Painter
from cogs.wiring.postman import TROUBLE, Place, Postman, in_words
from cogs.wiring.tokens import Token

T = TypeVar("T")
log = logging.getLogger(__name__)

DISCORD_TROUBLE = TROUBLE
_A_FEW = 4


def describe(error: BaseException) -> str:
    """For the log, with no token in it."""
    return in_words(error)


def _reaching_an_organiser(notice: NoticeView, guild: discord.Guild) -> NoticeView:
    """Where the role's mention would notify nobody, call those known, or the server's owner."""
    role = guild.get_role(notice.role_id or 0)
    if notice.known_organisers is None or (role and can_call(role)):
        return notice
    called = notice.known_organisers or filter(None, [guild.owner_id])
    return replace(notice, users=list(dict.fromkeys([*notice.users, *called])))


@dataclass
class Errand:
    """One round of deliveries, which may have an interaction to post through."""

    visit: Visit
    interaction: discord.Interaction | None = None
    follow_ups: int = 0
    """How many of that interaction's have been used without the herald."""


class Herald:
    def __init__(
        self, client: discord.Client, database: Database, desk: Desk, painter: Painter
    ) -> None:
        self._client = client
        self._database = database
        self._desk = desk
        self._painter = painter
        self.postman = Postman(client)
        self.wake_by: Callable[[float | None], None] = lambda at: None
        """Told when a post is next due. The house sets it to the sweeper's."""
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        # Sent, but a full disk kept that from being noted. Remembered so as not to send it again.
        self._unfiled: dict[tuple[int, int], tuple[Post, int, int]] = {}
        self._painting: set[asyncio.Task[None]] = set()

    async def stop(self) -> None:
        for task in self._painting:
            task.cancel()
        await asyncio.gather(*self._painting, return_exceptions=True)

    def letter(self, club: Club, post_id: int) -> Letter:
        """What a post should show, with whom it must call. It runs on the database's thread."""
        letter = posts.letter(club, post_id)
        guild = self._client.get_guild(club.visit.place_id)
        if guild and isinstance(letter.view, NoticeView):
            return replace(letter, view=_reaching_an_organiser(letter.view, guild))
        return letter

    async def fetch(self, visit: Visit, campaign_id: int, post_id: int) -> Letter:
        """Read a post's letter from the database."""
        now = max(visit.now, discord.utils.utcnow().timestamp())
        here = replace(visit, campaign_id=campaign_id, now=now)
        return await self._database.run(
            lambda db: self._desk.glance(db, here, lambda club: self.letter(club, post_id))
        )

    async def file(self, visit: Visit, campaign_id: int, chore: Callable[[Club], T]) -> T:
        """Do some of the outbox's own bookkeeping."""
        here = replace(visit, campaign_id=campaign_id, now=discord.utils.utcnow().timestamp())
        return await self._database.run(lambda db: self._desk.file(db, here, chore))

    async def delivered(
        self,
        visit: Visit,
        campaign_id: int,
        sent: Post,
        channel: int,
        message: int,
        stale: bool = False,
    ) -> bool:
        """Returns whether a newer revision is owed."""
        self._unfiled[campaign_id, sent.id] = sent, channel, message
        owed = await self.file(
            visit, campaign_id, lambda c: posts.delivered(c, sent, channel, message, stale)
        )
        self._unfiled.pop((campaign_id, sent.id), None)
        return owed

    async def shown(self, visit: Visit, letter: Letter, at: Place, whole: bool) -> bool:
        """Note what is on show, and see to the rest. Returns whether a newer revision is owed."""
        post = letter.post
        campaign_id = letter.campaign_id
        where = at.channel_id, at.message_id
        lacks = self.postman.doors.known(visit.place_id, at.channel_id)
        if permissions.EMBED in lacks or permissions.ATTACH in lacks:
            await self._warn(visit, campaign_id, at.channel_id, lacks)
        if at.stale or (whole and not letter.next_beat):
            return await self.delivered(visit, campaign_id, post, *where, at.stale)
        # Noted as not yet shown, and not as delivered, so that a full disk cannot post it twice.
        self._unfiled[campaign_id, post.id] = replace(post, revision=post.shown), *where
        await self.file(
            visit, campaign_id, lambda c: posts.placed(c, post.id, *where, letter.next_beat)
        )
        del self._unfiled[campaign_id, post.id]
        self.wake_by(letter.next_beat)
        if not whole:
            self._apart(self._finish(visit, letter))
        return False

    async def _warn(
        self, visit: Visit, campaign_id: int, channel_id: int, lacks: permissions.Lacks
    ) -> None:
        text = permissions.in_words(lacks, "this channel")
        if await self.file(
            visit, campaign_id, lambda c: posts.warn_organisers(c, channel_id, text)
        ):
            log.warning("Channel %s lacks %s", channel_id, " and ".join(lacks))
            self.wake_by(0)

    def _apart(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._painting.add(task)
        task.add_done_callback(self._painting.discard)

    async def _finish(self, visit: Visit, letter: Letter) -> None:
        """Outside the place's turn, so that no post waits behind odds or a picture."""
        try:
            await self._painter.paint(letter)
        except Exception:
            log.exception("Post %s could not be finished", letter.post.id)
            return
        if not letter.next_beat:
            await self.deliver(Errand(visit), [(letter.campaign_id, letter.post.id)])

    async def try_the_doors(self, guild: discord.Guild) -> None:
        """Its permissions may have changed, so what was parked can be tried again."""
        for channel in (*guild.channels, *guild.threads):
            self.postman.doors.learn(channel.id, ())
        now = discord.utils.utcnow().timestamp()
        with contextlib.suppress(sqlite3.OperationalError):
            parked = await self._database.run(lambda db: agenda.parked(db, guild.id))
            await self.deliver(Errand(Visit(guild.id, True, now, f"doors {now}")), parked)

    def keep_token(self, visit: Visit, interaction: discord.Interaction) -> Token:
        """Keep an answered interaction's token, for posts that have no other way in."""
        token = Token.of(interaction)
        self.postman.tokens.keep(token, briefly=self._needs_no_token(visit, token.channel_id))
        return token

    def _needs_no_token(self, visit: Visit, channel_id: int) -> bool:
        doors = self.postman.doors
        sure = doors.in_cache(visit.place_id, channel_id) is not None
        return sure and doors.are_open(visit, channel_id)

    async def deliver(self, errand: Errand, owed: Iterable[tuple[int, int]]) -> None:
        """Deliver these posts in order. One server's deliveries never overlap."""
        visit = errand.visit
        owed = list(owed)
        if errand.interaction and (owed or not self._needs_no_token(visit, visit.channel_id)):
            self.keep_token(visit, errand.interaction).follow_ups += errand.follow_ups
        if not owed:
            return
        # No timeout: a request cancelled during a global rate limit would stall every later one.
        async with self._turns.setdefault(visit.place_id, asyncio.Lock()):
            try:
                parked = {}
                if len(owed) > _A_FEW:
                    parked = await self._database.run(lambda db: agenda.parked(db, visit.place_id))
                for key in owed:
                    if key not in parked or self.postman.can_post(visit, parked[key]):
                        await self._attempt(errand, *key)
            except sqlite3.Error as error:
                log.warning("A post is put off by the database: %s", error)

    async def _attempt(self, errand: Errand, campaign_id: int, post_id: int) -> None:
        visit = errand.visit
        try:
            if unfiled := self._unfiled.get((campaign_id, post_id)):
                await self.delivered(visit, campaign_id, *unfiled)
            letter = await self.fetch(visit, campaign_id, post_id)
            if not posts.is_due(letter.post, visit):
                return
            if letter.post.lifetime is Lifetime.OVER:
                await self.postman.remove(visit, letter.post)
                await self.delivered(visit, campaign_id, letter.post, letter.post.channel_id, 0)
                return
            place, whole = await self._send(errand, letter)
            if place:
                if await self.shown(visit, letter, place, whole):
                    self.wake_by(visit.now)
            elif letter.post.retry_at is not None:
                await self.file(visit, campaign_id, lambda club: posts.park(club, post_id))
            return
        except sqlite3.Error:
            raise
        except DISCORD_TROUBLE as error:
            log.warning("Post %s will be tried again: %s", post_id, describe(error))
        except Exception:
            log.exception("Post %s could not be drawn", post_id)
        self.wake_by(await self.file(visit, campaign_id, lambda c: posts.try_later(c, post_id)))

    async def _send(self, errand: Errand, letter: Letter) -> tuple[Place | None, bool]:
        """Where it now stands, if there was a way in, and whether that is all of it."""
        message, whole = self._painter.sketch(letter)
        try:
            return await self.postman.carry(errand.visit, letter, message), whole
        except discord.HTTPException as error:
            if error.status not in (400, 413):
                raise
            log.warning("Discord will not take post %s: %s", letter.post.id, describe(error))
        # The same words would be refused for ever, so plainer ones take their place.
        as_text = replace(message, files=()).making_do([permissions.EMBED])
        for plainer in (as_text, Message("Discord would not show this card. /log has the news.")):
            try:
                return await self.postman.carry(errand.visit, letter, plainer), True
            except discord.HTTPException as error:
                if error.status != 400:
                    raise
        return Place(letter.post.channel_id, letter.post.message_id or 0, stale=True), True

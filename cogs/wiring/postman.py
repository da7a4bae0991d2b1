"""Getting one message into its channel: with the bot's own access, or else through a token."""

import logging
from dataclasses import dataclass
from functools import partial
from typing import NoReturn

import aiohttp
import discord

from bot.campaign.club import Visit
from bot.campaign.posts import Letter
from bot.store.posts import Post
from bot.store.records import Kind
from cogs.cards.message import Message
from cogs.cards.permissions import EMBED, VIEW
from cogs.wiring.doors import THREAD_ARCHIVED, Doors, shuts_out
from cogs.wiring.tokens import Tokens, edit_through_a_token, make_up_for_what_was_dropped

log = logging.getLogger(__name__)

TROUBLE = (discord.HTTPException, aiohttp.ClientError, OSError)


def in_words(error: BaseException) -> str:
    """For the log. An aiohttp error's own text can hold a URL with an interaction's token."""
    if not isinstance(error, discord.HTTPException):
        return type(error).__name__
    fields = f" ({' '.join(error.text.split())[:500]})" if error.status == 400 else ""
    return f"HTTP {error.status}, code {error.code}{fields}"


@dataclass(frozen=True)
class Place:
    channel_id: int
    message_id: int
    stale: bool = False
    """The message there could not be brought up to date."""


class _Gone(Exception):
    """The message or channel has been deleted."""


def _raise_as_gone_if_deleted(error: discord.HTTPException) -> NoReturn:
    if error.status == 404:
        raise _Gone from None
    raise error


class Postman:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self.doors = Doors(client)
        self.tokens = Tokens()

    def can_post(self, visit: Visit, channel_id: int) -> bool:
        return self.doors.are_open(visit, channel_id) or bool(self.tokens.to_post(channel_id))

    async def carry(self, visit: Visit, letter: Letter, message: Message) -> Place | None:
        """Where it now stands; None if there is no way in."""
        post = letter.post
        if post.message_id:
            try:
                if await self._edit(
                    visit, letter, message, Place(post.channel_id, post.message_id)
                ):
                    return Place(post.channel_id, post.message_id)
                # A second copy would leave two cards with live buttons. The next press mends it.
                if any(message.rows) and not (post.kind is Kind.RESULT and not post.shown):
                    return Place(post.channel_id, post.message_id, stale=True)
            except _Gone:
                pass
        try:
            if place := await self._post(visit, letter, message, post.channel_id):
                return place
            # A post from a private channel must not move to one that others can read.
            if not (letter.on_noticeboard or self.doors.is_public(visit.place_id, post.channel_id)):
                return None
        except _Gone:
            pass
        others = [
            id for id in (*letter.fallbacks, visit.channel_id) if id and id != post.channel_id
        ]
        for channel_id in dict.fromkeys(others):
            try:
                if place := await self._post(visit, letter, message, channel_id):
                    return place
            except _Gone:
                continue
        return None

    async def remove(self, visit: Visit, post: Post) -> None:
        """Delete its message. One that is out of reach, as in a group DM, is left where it is."""
        if post.message_id is None:
            return
        try:
            if token := self.tokens.to_edit(post.channel_id, post.message_id):
                await token.delete(post.message_id)
            elif self.doors.are_open(visit, post.channel_id):
                channel = self._client.get_partial_messageable(post.channel_id)
                await channel.get_partial_message(post.message_id).delete()
        except discord.HTTPException as error:
            if error.status >= 500:  # worth trying again
                raise

    async def _edit(self, visit: Visit, letter: Letter, message: Message, at: Place) -> bool:
        lacks = self.doors.known(visit.place_id, at.channel_id)
        shown = message.making_do(lacks)
        while token := self.tokens.to_edit(at.channel_id, at.message_id):
            try:
                edit = partial(token.edit, at.message_id)
                await edit_through_a_token(edit, message, letter.campaign_id)
                return True
            except discord.HTTPException as error:
                if error.code == THREAD_ARCHIVED:
                    return False
                if not token.give_up_on(error):
                    _raise_as_gone_if_deleted(error)
        if not visit.in_server or VIEW in lacks or self.doors.has_refused(at.channel_id):
            return False
        card = self._client.get_partial_messageable(at.channel_id).get_partial_message(
            at.message_id
        )
        try:
            await card.edit(**shown.to_edit(letter.campaign_id))
        except discord.HTTPException as error:
            # An archived thread refuses edits, but it takes a post, which opens it again.
            if error.code != THREAD_ARCHIVED:
                self._note_refusal(at.channel_id, error)
            return False
        return True

    async def _post(
        self, visit: Visit, letter: Letter, message: Message, channel_id: int
    ) -> Place | None:
        if not self.doors.are_open(visit, channel_id):
            return await self._post_through_a_token(letter, message, channel_id)
        lacks = self.doors.known(visit.place_id, channel_id)
        shown = message.making_do(lacks)
        parts = shown.to_send(letter.campaign_id)
        nonce = f"{letter.campaign_id:x}.{letter.post.id:x}.{letter.post.revision:x}"
        channel = self._client.get_partial_messageable(channel_id)
        try:
            sent = await channel.send(**parts, nonce=nonce)
        except discord.HTTPException as error:
            self._note_refusal(channel_id, error)
            return await self._post_through_a_token(letter, message, channel_id)
        place = Place(channel_id, sent.id)
        if shown.card and not sent.embeds:  # Discord drops it, and says nothing
            self.doors.learn(channel_id, (*lacks, EMBED))
            await self._edit(visit, letter, message, place)
        elif shown.card and sent.embeds[0].description != parts["embed"].description:
            # For a nonce that it has seen, Discord returns the first copy: an earlier beat, say.
            await self._edit(visit, letter, message, place)
        return place

    async def _post_through_a_token(
        self, letter: Letter, message: Message, channel_id: int
    ) -> Place | None:
        while token := self.tokens.to_post(channel_id):
            try:
                sent = await token.post(**message.to_send(letter.campaign_id))
            except discord.HTTPException as error:
                if not token.give_up_on(error):
                    _raise_as_gone_if_deleted(error)
            else:
                edit = partial(token.edit, sent.id)
                await make_up_for_what_was_dropped(sent, edit, message, letter.campaign_id)
                return Place(channel_id, sent.id)
        return None

    def _note_refusal(self, channel_id: int, error: discord.HTTPException) -> None:
        """Raises whatever is not a closed door."""
        if error.status == 404:
            raise _Gone from None
        if not shuts_out(error):
            raise error
        log.warning("Cannot post in channel %s: %s", channel_id, in_words(error))
        self.doors.refused(channel_id, error)

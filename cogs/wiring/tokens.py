"""Interactions' tokens: the only way to post and edit where the bot has no access of its own."""

from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, cast

import discord

from cogs.cards.message import Message
from cogs.cards.permissions import ATTACH, EMBED

_Edit = Callable[..., Awaitable[discord.Message]]

MOST_FOLLOW_UPS = 5
_LASTS = 15 * 60 - 20  # seconds, with a margin
_BRIEFLY = 10
_KEPT = 40  # in each channel
# Discord's error codes.
_UNKNOWN_WEBHOOK = 10015
_TOKEN_EXPIRED = 50027
_TOO_MANY_FOLLOW_UPS = 40094


def _now() -> float:
    return discord.utils.utcnow().timestamp()


async def edit_through_a_token(edit: _Edit, message: Message, campaign_id: int) -> discord.Message:
    """Show the whole message, whatever the bot itself may do in that channel."""
    sent = await edit(**message.to_edit(campaign_id))
    await make_up_for_what_was_dropped(sent, edit, message, campaign_id)
    return sent


async def make_up_for_what_was_dropped(
    sent: discord.Message, edit: _Edit, message: Message, campaign_id: int
) -> None:
    """Discord promises a card and files only to a first answer. If it drops one, use words."""
    dropped = []
    if message.card and not sent.embeds:
        dropped.append(EMBED)
    # A picture that a card shows is not listed among the attachments.
    if message.files and not (sent.attachments or any(card.image for card in sent.embeds)):
        dropped.append(ATTACH)
    if dropped:
        await edit(**message.making_do(dropped).to_edit(campaign_id))


@dataclass
class Token:
    interaction: discord.Interaction
    channel_id: int
    expires: float
    follow_ups: int = 0
    original: int | None = None
    """The message that its first answer made or changed."""
    sent: set[int] = field(default_factory=set)

    @classmethod
    def of(cls, interaction: discord.Interaction) -> "Token":
        """The one token of this interaction, made when it is first asked for."""
        if "token" not in interaction.extras:
            channel_id = interaction.channel_id or 0
            interaction.extras["token"] = cls(interaction, channel_id, _now() + _LASTS)
        return cast("Token", interaction.extras["token"])

    async def post(self, **parts: Any) -> discord.Message:
        self.follow_ups += 1
        sent: discord.Message = await self.interaction.followup.send(**parts, wait=True)
        self.sent.add(sent.id)
        return sent

    async def edit(self, message_id: int, **parts: Any) -> discord.Message:
        if message_id == self.original:
            return await self.interaction.edit_original_response(**parts)
        return await self.interaction.followup.edit_message(message_id, **parts)

    async def delete(self, message_id: int) -> None:
        if message_id == self.original:
            await self.interaction.delete_original_response()
        else:
            await self.interaction.followup.delete_message(message_id)

    def give_up_on(self, error: discord.HTTPException) -> bool:
        """Whether the error means that it is of no more use."""
        if error.code == _TOO_MANY_FOLLOW_UPS:
            self.follow_ups = MOST_FOLLOW_UPS
        elif error.code in (_UNKNOWN_WEBHOOK, _TOKEN_EXPIRED) or error.status in (401, 403):
            self.expires = 0
        else:
            return False
        return True


class Tokens:
    """They are secrets that last minutes, so they are never stored."""

    def __init__(self) -> None:
        self._by_channel: dict[int, deque[Token]] = {}
        self._tidied = 0.0

    def keep(self, token: Token, briefly: bool = False) -> None:
        """Briefly, to save memory, where the bot is known to have access of its own."""
        kept = self._by_channel.setdefault(token.channel_id, deque(maxlen=_KEPT))
        if briefly:
            token.expires = min(token.expires, _now() + _BRIEFLY)
        if not any(each is token for each in kept):
            kept.appendleft(token)
        if _now() > self._tidied + _BRIEFLY:
            self._tidied = _now()
            live = {id: self._live(id) for id in self._by_channel}
            self._by_channel = {id: deque(each, _KEPT) for id, each in live.items() if each}

    def _live(self, channel_id: int) -> list[Token]:
        return [token for token in self._by_channel.get(channel_id, ()) if token.expires > _now()]

    def to_post(self, channel_id: int) -> Token | None:
        """The latest that has a follow-up left."""
        return next((t for t in self._live(channel_id) if t.follow_ups < MOST_FOLLOW_UPS), None)

    def to_edit(self, channel_id: int, message_id: int) -> Token | None:
        owners = (t for t in self._live(channel_id) if message_id in (t.original, *t.sent))
        return next(owners, None)

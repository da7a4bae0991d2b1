"""Clearing a menu whose pick opened a form.

A menu shows its last pick until its message is edited, and sends nothing when that is picked again.
A form must be the whole answer to its pick, so the edit goes through the token of the interaction
that last drew the message. None of this is stored.
"""

import contextlib

import discord

from cogs.cards.message import Menu, Message, controls_of
from cogs.wiring.tokens import Token

_MOST_KEPT = 200


class Menus:
    """For each message with a menu that an answer lately drew, the token that can edit it."""

    def __init__(self) -> None:
        self._tokens: dict[int, Token] = {}

    def note(self, message: Message, message_id: int, token: Token) -> None:
        """This token has just drawn this message."""
        self._tokens.pop(message_id, None)
        if any(isinstance(control, Menu) for row in message.rows for control in row):
            self._tokens[message_id] = token
        if len(self._tokens) > _MOST_KEPT:
            del self._tokens[next(iter(self._tokens))]

    async def clear(self, clicked: discord.Message, own: Token) -> None:
        """After a restart or 15 minutes only the pick's `own` token is left, which may fail."""
        for token in filter(None, (self._tokens.get(clicked.id), own)):
            with contextlib.suppress(discord.HTTPException):
                await token.edit(clicked.id, view=controls_of(clicked))
                return
            self._tokens.pop(clicked.id, None)

"""What a cog is here: commands and button handlers that each take a `Talk`."""

import functools
import inspect
import re
from collections.abc import Callable, Coroutine
from dataclasses import replace
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord.ext import commands

from bot.campaign.club import Refusal
from cogs.cards.message import ID_PREFIX
from cogs.wiring.house import House
from cogs.wiring.talk import Talk

P = ParamSpec("P")
C = TypeVar("C", bound="GoatCog")
Reply = Coroutine[Any, Any, None]
H = TypeVar("H", bound=Callable[..., Reply])

_ID = re.compile(
    rf"{ID_PREFIX}:([a-z-]+):(\d{{1,12}})((?::[\w-]{{1,15}})*)(?:~(\d{{1,9}}))?", re.ASCII
)


class GoatCog(commands.Cog):
    def __init__(self, house: House) -> None:
        self.house = house


def talks(
    handler: Callable[Concatenate[C, Talk, P], Reply],
) -> Callable[Concatenate[C, discord.Interaction, P], Reply]:
    """Makes a slash command's callback of a handler."""

    @functools.wraps(handler)
    async def callback(
        self: C, interaction: discord.Interaction, /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        await Talk(self.house, interaction).hold(lambda talk: handler(self, talk, *args, **kwargs))

    return callback


def on(action: str) -> Callable[[H], H]:
    """Marks the handler of a button or form. Its parameters after the talk are the id's keys."""

    def mark(handler: H) -> H:
        vars(handler)["action"] = action
        return handler

    return mark


class Switchboard(GoatCog):
    """Routes every click and form by its id, so that none depends on a view kept in memory."""

    def __init__(self, house: House, cogs: list[GoatCog]) -> None:
        super().__init__(house)
        self._handlers = {
            vars(function)["action"]: getattr(cog, name)
            for cog in cogs
            for name, function in vars(type(cog)).items()
            if inspect.isfunction(function) and "action" in vars(function)
        }
        self._key_types = {
            action: [key.annotation for key in inspect.signature(handler).parameters.values()][1:]
            for action, handler in self._handlers.items()
        }

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        kinds = discord.InteractionType.component, discord.InteractionType.modal_submit
        if interaction.type not in kinds:
            return
        found = _ID.fullmatch(str(dict(interaction.data or {}).get("custom_id")))

        async def route(talk: Talk) -> None:
            try:
                if found is None:
                    raise ValueError
                typed = zip(self._key_types[found[1]], found[3].split(":")[1:], strict=True)
                keys = [word == "1" if kind is bool else kind(word) for kind, word in typed]
            except (KeyError, ValueError):
                raise Refusal(
                    "I do not know that button. /goat shows what waits for you."
                ) from None
            await self._handlers[found[1]](talk, *keys)

        campaign_id = int(found[2]) if found else 0
        talk = Talk(self.house, interaction, campaign_id or None)
        if found and found[4]:
            talk.visit = replace(talk.visit, form_for=int(found[4]))
        await talk.hold(route)

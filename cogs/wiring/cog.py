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
from cogs.wiring import _pressed
from cogs.wiring.house import House
from cogs.wiring.talk import Talk

P = ParamSpec("P")
C = TypeVar("C", bound="GoatCog")
Reply = Coroutine[Any, Any, None]
H = TypeVar("H", bound=Callable[..., Reply])

_ID = re.compile(
    ID_PREFIX + r":(?P<action>[a-z-]+)"
    r":(?P<campaign>\d{1,12})"
    r"(?P<keys>(?::[\w-]{1,15})*)"
    # A form's goes on with the warband that an organiser was acting for, and then its own number.
    r"(?:~(?P<form_for>\d{1,9})?(?:-[0-9a-f]{1,16})?)?",
    re.ASCII,
)
_UNKNOWN = "I do not know that button. /goat shows what waits for you."


class GoatCog(commands.Cog):
    """Every direct subclass under `cogs/` is loaded when the bot starts."""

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
        id = _ID.fullmatch(_pressed.control_id(interaction))
        campaign_id = int(id["campaign"]) if id else 0
        talk = Talk(self.house, interaction, campaign_id or None)
        if id and id["form_for"]:
            talk.visit = replace(talk.visit, form_for=int(id["form_for"]))
        await talk.hold(lambda talk: self._route(talk, id))

    async def _route(self, talk: Talk, id: re.Match[str] | None) -> None:
        if id is None or id["action"] not in self._handlers:
            raise Refusal(_UNKNOWN)
        words = id["keys"].split(":")[1:]
        try:
            typed = zip(self._key_types[id["action"]], words, strict=True)
            keys = [word == "1" if kind is bool else kind(word) for kind, word in typed]
        except ValueError:
            raise Refusal(_UNKNOWN) from None
        await self._handlers[id["action"]](talk, *keys)

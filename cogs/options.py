"""The options that commands share, with their ranges and autocomplete."""

import asyncio
import sqlite3
from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Any, cast

import discord
from discord import app_commands

from bot.campaign import suggestions
from bot.campaign.club import Club, Refusal
from bot.campaign.events import kinds
from bot.campaign.limits import LONGEST_REASON
from bot.campaign.organising import seasons
from bot.rosters.roster import LONGEST_NAME, MOST_GOLD, MOST_XP
from bot.telling import _lookup
from cogs.wiring.talk import visit_of
from rules.league import scenarios
from rules.lists import Catalogue
from rules.names import key


class _Suggested(app_commands.Transformer[Any]):
    """Text for which there are suggestions. Anything else may be typed too."""

    @property
    def max_value(self) -> int:
        """For text, discord.py sends this as its greatest length."""
        return LONGEST_REASON

    async def transform(self, interaction: discord.Interaction, value: str, /) -> str:
        return value


class _Suggest(_Suggested):
    def __init__(self, names: Callable[[Club, app_commands.Namespace], list[str]]) -> None:
        self._names = names

    async def autocomplete(
        self, interaction: discord.Interaction, value: int | float | str, /
    ) -> list[app_commands.Choice[int | float | str]]:
        house = cast("Any", interaction.client).house
        visit = visit_of(interaction)
        filled = interaction.namespace

        def look(db: sqlite3.Connection) -> list[str]:
            at = visit
            if isinstance(season := filled.season, int):
                found = house.desk.glance(db, visit, lambda club: seasons.find(club, season))
                at = replace(visit, campaign_id=found)
            return list(house.desk.glance(db, at, lambda club: self._names(club, filled)))

        try:
            names = await house.database.run(look)
        except (Refusal, sqlite3.OperationalError):
            return []  # the command itself will say what is wrong
        typed = key(str(value)[:100])
        fitting = [name for name in dict.fromkeys(names) if typed in key(name)]
        return [app_commands.Choice(name=name, value=name) for name in fitting[:25]]


class _SuggestFromLists(_Suggested):
    """The search runs on a thread of its own, since the first one reads every list's file."""

    def __init__(self, names: Callable[[str, Catalogue], list[str]]) -> None:
        self._names = names

    async def autocomplete(
        self, interaction: discord.Interaction, value: int | float | str, /
    ) -> list[app_commands.Choice[int | float | str]]:
        house = cast("Any", interaction.client).house
        visit = visit_of(interaction)
        try:
            catalogue = await house.database.run(
                lambda db: house.desk.glance(db, visit, lambda club: club.catalogue)
            )
        except (Refusal, sqlite3.OperationalError):
            return []  # the command itself will say what is wrong
        names = await asyncio.to_thread(self._names, str(value)[:100], catalogue)
        return [app_commands.Choice(name=name, value=name) for name in names[:25]]


class _AsGiven(app_commands.Transformer[Any]):
    """A text channel that is not looked up in the cache, which a server without the bot lacks."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType.text, discord.ChannelType.news]

    async def transform(self, interaction: discord.Interaction, value: Any, /) -> Any:
        return value


def _challengers(club: Club, filled: app_commands.Namespace) -> list[str]:
    return suggestions.duellists(club, filled.challenger.id if filled.challenger else None)


def _targets(club: Club, filled: app_commands.Namespace) -> list[str]:
    return suggestions.duellists(club, filled.opponent.id) if filled.opponent else []


WarbandType = Annotated[str, _SuggestFromLists(_lookup.types_like)]
Topic = Annotated[str, _SuggestFromLists(_lookup.labels_like)]
WarbandName = Annotated[str, _Suggest(lambda club, _: suggestions.warbands(club))]
MyHero = Annotated[str, _Suggest(lambda club, _: suggestions.heroes(club, None))]
AnyHero = Annotated[
    str, _Suggest(lambda club, filled: suggestions.heroes(club, filled.warband, True))
]
MyDuellist = Annotated[str, _Suggest(_challengers)]
Target = Annotated[str, _Suggest(_targets)]
Class = Annotated[str, _Suggest(lambda club, _: suggestions.classes(club))]
Drug = Annotated[str, _Suggest(lambda club, filled: suggestions.drugs(club, filled.hero))]
Runner = Annotated[str, _Suggest(lambda club, _: suggestions.runners(club))]
Prisoner = Annotated[str, _Suggest(lambda club, _: suggestions.prisoners(club, False))]
AnyCaptive = Annotated[str, _Suggest(lambda club, _: suggestions.prisoners(club, True))]
Scenario = Annotated[str, _Suggest(lambda club, _: scenarios())]
TextChannel = Annotated[app_commands.AppCommandChannel, _AsGiven()]

Name = app_commands.Range[str, None, LONGEST_NAME]
Sentence = app_commands.Range[str, None, LONGEST_REASON]
Lines = app_commands.Range[str, None, 6000]  # the most that Discord takes
Gold = app_commands.Range[int, 0, MOST_GOLD]
Price = app_commands.Range[int, 1, MOST_GOLD]
Number = app_commands.Range[int, 1, 10**9]
Count = app_commands.Range[int, 0, 999]
Experience = app_commands.Range[int, 0, MOST_XP]
Die = app_commands.Range[int, 1, 6]


def kinds_that(wanted: Callable[[kinds.Card], bool]) -> list[app_commands.Choice[str]]:
    """The choices of a `kind` option."""
    names = [card.kind.value for card in kinds.cards() if wanted(card)]
    return [app_commands.Choice(name=name, value=name) for name in names]

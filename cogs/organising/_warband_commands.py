"""The /organiser commands that put one warband right."""

from typing import Literal

import discord
from discord.app_commands import Range

from bot.campaign.club import Refusal
from bot.campaign.organising import organiser
from bot.campaign.roster import heroes
from bot.rosters.roster import MOST_GOLD
from cogs.options import (
    AnyHero,
    Count,
    Lines,
    Name,
    Price,
    Sentence,
    WarbandName,
)
from cogs.organising._group import group
from cogs.wiring.cog import GoatCog, talks
from cogs.wiring.talk import Talk
from rules.injuries import Status
from rules.watch import Standing

_DECREES = {"outlaw": Standing.OUTLAW, "deputise": Standing.WATCHMEN, "pardon": Standing.CLEAN}


class WarbandCommands(GoatCog):
    @group.command()
    @talks
    async def gold(
        self,
        talk: Talk,
        warband: WarbandName,
        amount: Range[int, -MOST_GOLD, MOST_GOLD],
        reason: Sentence,
    ) -> None:
        """Give or take gold.

        Args:
            warband: Whose
            amount: Negative to take gold. What it cannot pay becomes a debt
            reason: Why
        """
        await talk.act(organiser.adjust_gold, warband, amount, reason)

    @group.command()
    @talks
    async def xp(
        self,
        talk: Talk,
        warband: WarbandName,
        hero: AnyHero,
        amount: Range[int, -99, 99],
        reason: Sentence,
    ) -> None:
        """Give or take experience.

        Args:
            warband: Which
            hero: Who
            amount: Negative to take
            reason: Why
        """
        await talk.act(organiser.adjust_xp, warband, hero, amount, reason)

    @group.command()
    @talks
    async def hero(
        self,
        talk: Talk,
        warband: WarbandName,
        hero: AnyHero,
        reason: Sentence,
        name: Name | None = None,
        stats: Sentence | None = None,
        add: Lines | None = None,
        drop: Lines | None = None,
        cost: Price | None = None,
        leader: bool | None = None,
        misses: Count | None = None,
        status: Literal["active", "absent", "dead", "retired"] | None = None,
    ) -> None:
        """Edit any hero, living or not.

        Args:
            warband: Which
            hero: Who
            reason: Why
            name: A new name
            stats: Such as WS5 T4
            add: Skills or gear to add
            drop: Skills or gear to take away
            cost: The total cost
            leader: Make this hero the leader
            misses: Games still to miss
            status: Bring the hero back, or remove the hero
        """
        wish = heroes.Edit(
            name=name,
            stats=stats,
            add=add,
            drop=drop,
            cost=cost,
            leader=leader,
            misses=misses,
            status=Status(status) if status else None,
        )
        await talk.act(organiser.edit_hero, warband, hero, wish, reason)

    @group.command()
    @talks
    async def decree(
        self,
        talk: Talk,
        warband: WarbandName,
        decree: Literal["outlaw", "deputise", "pardon"],
        reason: Sentence,
    ) -> None:
        """Outlaw a warband, pardon it, or make it Watchmen.

        Args:
            warband: Which
            decree: A pardon also takes away a star
            reason: Why
        """
        await talk.act(organiser.set_standing, warband, _DECREES[decree], reason)

    @group.command()
    @talks
    async def wizards(
        self,
        talk: Talk,
        warband: WarbandName,
        reason: Sentence,
        count: Range[int, 0, 20] | None = None,
    ) -> None:
        """Correct a warband's count of renegade wizards.

        Args:
            warband: Which
            reason: Why
            count: Leave empty to count them from the roster again
        """
        await talk.act(organiser.count_wizards, warband, count, reason)

    @group.command()
    @talks
    async def handover(
        self, talk: Talk, warband: WarbandName, player: discord.User, reason: Sentence
    ) -> None:
        """Give a warband, even a retired one, to a player.

        Args:
            warband: Which
            player: Its new player
            reason: Why
        """
        if player.bot:
            raise Refusal("A bot cannot lead a warband. Name a player.")
        await talk.act(organiser.hand_over, warband, player.id, reason)

    @group.command()
    @talks
    async def retire(self, talk: Talk, warband: WarbandName, reason: Sentence) -> None:
        """Retire a warband, even an outlaw or a debtor.

        Args:
            warband: Which
            reason: Why
        """
        await talk.act(organiser.retire, warband, reason)

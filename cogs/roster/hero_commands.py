"""/hero: adding, editing, removing and looking up heroes."""

from typing import Literal

from discord import app_commands

from bot.campaign.captivity import pit_fights
from bot.campaign.listing import Listing
from bot.campaign.roster import heroes
from bot.campaign.tavern import histories
from bot.rosters.roster import EXAMPLE
from cogs.captivity.captive_commands import CaptiveButtons
from cogs.cards.forms import Box, Form
from cogs.cards.lists import listing
from cogs.cards.message import Message, pager
from cogs.options import (
    AnyHero,
    Class,
    Count,
    Experience,
    Lines,
    MyHero,
    Name,
    Price,
    Sentence,
    WarbandName,
)
from cogs.roster.card_buttons import line_form, show_edit
from cogs.wiring.cog import GoatCog, on, talks
from cogs.wiring.talk import Talk


def _history(found: Listing, page: int) -> Message:
    return listing(found, pager("hero", found.ref, page, found.more))


class Heroes(CaptiveButtons, GoatCog):
    """`CaptiveButtons` is a base for compatibility: its methods were released on this class."""

    hero = app_commands.Group(name="hero", description="Add, edit and look up heroes")

    @hero.command()
    @app_commands.rename(unit="class")
    @talks
    async def add(
        self,
        talk: Talk,
        unit: Class | None = None,
        name: Name | None = None,
        line: Lines | None = None,
    ) -> None:
        """Add a hero by class or hero line. With no option, paste several.

        Args:
            unit: One of your warband type's classes
            name: The hero's name
            line: Name (Class): M4 WS4 BS4 S3 T3 W1 I4 A1 Ld8, 20 XP, skills, gear
        """
        if unit or name or line:
            await show_edit(talk, await talk.do(heroes.add, unit, name, line))
        else:
            box = Box("lines", "Hero lines, one each", hint=EXAMPLE, long=True)
            await talk.ask(Form("Add heroes", "hero-add", (), [box]))

    @on("hero-add")
    async def add_pasted(self, talk: Talk) -> None:
        lines = talk.answers.text("lines") or " "
        await show_edit(talk, await talk.do(heroes.add, None, None, lines))

    @hero.command()
    @talks
    async def edit(
        self,
        talk: Talk,
        hero: MyHero,
        name: Name | None = None,
        stats: Sentence | None = None,
        xp: Experience | None = None,
        add: Lines | None = None,
        drop: Lines | None = None,
        cost: Price | None = None,
        leader: bool | None = None,
        misses: Count | None = None,
    ) -> None:
        """Edit or rename a hero. With no other option, edit the whole hero line.

        Args:
            hero: Who
            name: A new name
            stats: Only those that change, such as WS5 T4, or +1 WS
            xp: The total experience
            add: Skills or gear to add, with commas; or +2 XP
            drop: Skills or gear to take away
            cost: The total cost with gear, for bounties
            leader: Make this hero the leader
            misses: Games still to miss
        """
        wish = heroes.Edit(
            name=name,
            stats=stats,
            xp=xp,
            add=add,
            drop=drop,
            cost=cost,
            leader=leader,
            misses=misses,
        )
        if wish != heroes.Edit():
            await show_edit(talk, await talk.do(heroes.edit, hero, wish))
            return
        await talk.ask(line_form(await talk.read(heroes.editable, hero)))

    @on("hero-edit")
    async def edit_line(self, talk: Talk, hero_id: int, stamp: str) -> None:
        typed = talk.answers.text("line")
        await show_edit(talk, await talk.do(heroes.edit_line, hero_id, stamp, typed))

    @hero.command()
    @talks
    async def remove(self, talk: Talk, hero: MyHero, died: bool = False) -> None:
        """Remove a hero from your roster. The hero's history stays.

        Args:
            hero: Who
            died: True if the hero died. Otherwise the hero retires
        """
        await show_edit(talk, await talk.do(heroes.remove, hero, died))

    @hero.command()
    @talks
    async def show(self, talk: Talk, hero: AnyHero, warband: WarbandName | None = None) -> None:
        """Show a hero, with past duels.

        Args:
            hero: Who
            warband: The hero's warband, if not yours
        """
        await talk.say(_history(await talk.read(histories.hero_named, warband, hero), 0))

    @on("hero")
    async def page(self, talk: Talk, hero_id: int, page: int) -> None:
        await talk.turn(_history(await talk.read(histories.hero_history, hero_id, page), page))

    @hero.command()
    @talks
    async def pits(
        self, talk: Talk, hero: MyHero, result: Literal["won", "lost"], injury: Sentence = ""
    ) -> None:
        """Record how a hero who was sold to the pits fared.

        Args:
            hero: Who
            result: How the fight went at the table
            injury: A loser's D66, from 11 to 35. Leave empty and the judge rolls
        """
        await talk.act(pit_fights.pits, hero, result == "won", injury)

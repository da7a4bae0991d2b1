"""/hero and /captive."""

from typing import Literal

from discord import app_commands

from bot.campaign.captivity import captives, pit_fights, ransoms
from bot.campaign.listing import Listing
from bot.campaign.roster import heroes
from bot.campaign.tavern import histories
from bot.rosters.roster import EXAMPLE
from cogs.cards.forms import Box, Form
from cogs.cards.lists import listing
from cogs.cards.message import Message, pager
from cogs.options import (
    AnyCaptive,
    AnyHero,
    Class,
    Count,
    Experience,
    Gold,
    MyHero,
    Price,
    Prisoner,
    WarbandName,
)
from cogs.roster.card_buttons import line_form, show_edit
from cogs.wiring.cog import GoatCog, on, talks
from cogs.wiring.talk import Talk


def _history(found: Listing, page: int) -> Message:
    return listing(found, pager("hero", found.ref, page, found.more))


class Heroes(GoatCog):
    hero = app_commands.Group(name="hero", description="Add, edit and look up heroes")
    captive = app_commands.Group(name="captive", description="Deal with a hero captured in a duel")

    @hero.command()
    @app_commands.rename(unit="class")
    @talks
    async def add(
        self,
        talk: Talk,
        unit: Class | None = None,
        name: str | None = None,
        line: str | None = None,
    ) -> None:
        """Add a hero by class or hero line. With no option, paste several.

        Args:
            unit: One of your warband type's classes
            name: His name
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
        name: str | None = None,
        stats: str | None = None,
        xp: Experience | None = None,
        add: str | None = None,
        drop: str | None = None,
        cost: Price | None = None,
        leader: bool | None = None,
        misses: Count | None = None,
    ) -> None:
        """Edit or rename a hero. With no other option, edit his whole line.

        Args:
            hero: Who
            name: His new name
            stats: Only those that change, such as WS5 T4, or +1 WS
            xp: His total experience
            add: Skills or gear to add, with commas; or +2 XP
            drop: Skills or gear to take away
            cost: His total cost, for bounties
            leader: Make him the leader
            misses: Games he must still miss
        """
        wish = heroes.Edit(None, name, stats, xp, add, drop, cost, leader, misses)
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
        """Strike a hero from your roster. His history stays.

        Args:
            hero: Who
            died: True if he died; otherwise he retires
        """
        await show_edit(talk, await talk.do(heroes.remove, hero, died))

    @hero.command()
    @talks
    async def show(self, talk: Talk, hero: AnyHero, warband: WarbandName | None = None) -> None:
        """Look up a hero and his duels.

        Args:
            hero: Who
            warband: His warband, if not yours
        """
        await talk.say(_history(await talk.read(histories.hero_named, warband, hero), 0))

    @on("hero")
    async def page(self, talk: Talk, hero_id: int, page: int) -> None:
        await talk.turn(_history(await talk.read(histories.hero_history, hero_id, page), page))

    @hero.command()
    @talks
    async def pits(
        self, talk: Talk, hero: MyHero, result: Literal["won", "lost"], injury: str = ""
    ) -> None:
        """Record how a hero who was sold to the pits fared.

        Args:
            hero: Who
            result: How the fight went at the table
            injury: A loser's D66, from 11 to 35. Empty lets the judge roll
        """
        await talk.act(pit_fights.pits, hero, result == "won", injury)

    @captive.command()
    @talks
    async def ransom(self, talk: Talk, hero: AnyCaptive, price: Gold) -> None:
        """Propose a ransom, as captor or owner. The other must agree.

        Args:
            hero: The captive
            price: In gold crowns
        """
        await talk.act(ransoms.propose_ransom, hero, price)

    @on("captive-ransom")
    async def ask_price(self, talk: Talk, hero_id: int) -> None:
        name = await talk.read(captives.held_name, hero_id)
        box = Box("price", "Gold crowns", hint="The other player must agree")
        await talk.ask(Form(f"A ransom for {name}", "captive-price", (hero_id,), [box]))

    @on("captive-price")
    async def propose_price(self, talk: Talk, hero_id: int) -> None:
        name = await talk.read(captives.held_name, hero_id)
        await talk.act(ransoms.propose_ransom, name, talk.answers.gold("price"))

    @on("captive-hand-in")
    async def hand_in_by_button(self, talk: Talk, hero_id: int) -> None:
        await talk.act(lambda club: captives.hand_in(club, captives.held_name(club, hero_id), None))

    @on("captive-release")
    async def release_from_card(self, talk: Talk, hero_id: int) -> None:
        await talk.act(captives.release, await talk.read(captives.held_name, hero_id))

    @on("captive-sell")
    async def sell_from_card(self, talk: Talk, hero_id: int) -> None:
        await talk.act(captives.sell, await talk.read(captives.held_name, hero_id))

    @on("ransom")
    async def answer_ransom(self, talk: Talk, ransom_id: int, agree: bool) -> None:
        await talk.act(ransoms.answer_ransom, ransom_id, agree)

    @captive.command()
    @talks
    async def release(self, talk: Talk, hero: Prisoner) -> None:
        """Let your captive go.

        Args:
            hero: The captive
        """
        await talk.act(captives.release, hero)

    @captive.command()
    @talks
    async def sell(self, talk: Talk, hero: Prisoner) -> None:
        """Sell your captive to slavers for D6 x 5 gc. He is gone for good.

        Args:
            hero: The captive
        """
        await talk.act(captives.sell, hero)

    @captive.command(name="hand-in")
    @talks
    async def hand_in(self, talk: Talk, hero: Prisoner, cost: Price | None = None) -> None:
        """Hand a captive outlaw to the Watch for his bounty.

        Args:
            hero: The captive
            cost: His total cost, if the bot has it wrong or not at all
        """
        await talk.act(captives.hand_in, hero, cost)

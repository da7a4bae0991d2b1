"""/warband: founding, showing, importing, exporting and retiring a warband."""

from typing import Literal

import discord
from discord import app_commands

from bot.campaign.club import Refusal
from bot.campaign.importing import imports
from bot.campaign.roster import carrying_over, warband_types, warband_view, warbands
from bot.rosters import lines, tables
from bot.rosters.reading import LARGEST_FILE, TOO_BIG
from cogs.cards.message import BAD, Button, File, Message, plain, ways_on
from cogs.importing.import_steps import begin_import
from cogs.importing.preview_card import paste_form
from cogs.options import Count, Gold, Lines, Name, Number, WarbandName, WarbandType
from cogs.roster import warband_card
from cogs.roster.card_buttons import show_edit
from cogs.roster.mustering import begin_muster
from cogs.wiring.cog import GoatCog, on, talks
from cogs.wiring.herald import DISCORD_TROUBLE
from cogs.wiring.talk import Talk


class Warbands(GoatCog):
    """The /warband commands, and the buttons that they show."""

    group = app_commands.Group(name="warband", description="Found and keep your warband")

    @group.command()
    @talks
    async def create(
        self,
        talk: Talk,
        name: Name,
        type: WarbandType,
        gold: Gold = 100,
        captain: Name | None = None,
        scenarios: Count = 0,
    ) -> None:
        """Found a warband, with its captain.

        Args:
            name: What it is called
            type: Pick a suggestion, or type any other
            gold: Its gold crowns (100 if left empty)
            captain: Your captain's name
            scenarios: Games it has fought already, if it joins mid-campaign
        """
        await talk.act(
            warbands.found, name, type, crowns=gold, captain=captain, scenarios=scenarios
        )
        if told := await talk.read(warband_types.without_a_list):
            text, steps = told
            await talk.say(Message(plain(text), rows=[ways_on(steps)]))

    @group.command()
    @talks
    async def muster(self, talk: Talk, name: Name, type: WarbandType) -> None:
        """Pick a whole new warband from its list, and keep its roster here.

        Args:
            name: What it is called
            type: Pick a suggestion. For any other type, you paste its warriors
        """
        await begin_muster(talk, name, type)

    @group.command()
    @talks
    async def home(self, talk: Talk, where: Literal["here", "in a file"]) -> None:
        """Say where your roster is kept. If here, there is nothing to copy anywhere.

        Args:
            where: With a file, /todo lists what to copy to it
        """
        await talk.act(warbands.set_home, where == "here")

    @group.command(name="carry-over")
    @talks
    async def carry_over(self, talk: Talk) -> None:
        """Bring your warband from the last season into this one."""
        await talk.act(carrying_over.carry_over)

    @group.command()
    @talks
    async def show(
        self, talk: Talk, warband: WarbandName | None = None, season: Number | None = None
    ) -> None:
        """Show a warband's roster. On your own you can hire, buy, sell and print it.

        Args:
            warband: Yours, unless you name another
            season: An earlier season
        """
        await talk.look_back(season)
        await talk.say(warband_card.card(await talk.read(warband_view.warband_named, warband)))

    @on("warband")
    async def page(self, talk: Talk, warband_id: int, page: int) -> None:
        await talk.turn(
            warband_card.card(await talk.read(warband_view.warband_for_visitor, warband_id), page)
        )

    @on("captain")
    async def hire_captain(self, talk: Talk, warband_id: int) -> None:
        await talk.act(warbands.new_captain, warband_id)

    @group.command()
    @talks
    async def gold(self, talk: Talk, amount: Gold) -> None:
        """Set your gold to what your roster says.

        Args:
            amount: All of it, with any stakes that the judge is holding
        """
        await show_edit(talk, await talk.do(warbands.set_gold, amount))

    @group.command()
    @talks
    async def scenarios(self, talk: Talk, count: Count) -> None:
        """Say how many games you played before you began reporting them here.

        Args:
            count: How many
        """
        await talk.act(warbands.set_scenarios, count)

    @group.command(name="import")
    @talks
    async def import_(
        self, talk: Talk, file: discord.Attachment | None = None, text: Lines | None = None
    ) -> None:
        """Read your roster from a file. With no option, paste it into a form.

        Args:
            file: Hero lines, CSV, XLSX, Toolheim, companion, PDF sheet or BattleScribe
            text: Hero lines, with // between them
        """
        if file and text:
            raise Refusal("Give a file or text, but not both.")
        if file and file.size > LARGEST_FILE:
            raise Refusal(f"I did not open that file: {TOO_BIG}. Export the roster alone.")
        if not (file or text):
            await talk.ask(paste_form())
            return
        await talk.think()
        try:
            data = await file.read() if file else (text or "").replace(" // ", "\n").encode()
        except DISCORD_TROUBLE:
            raise Refusal("I could not download that file. Please try again.") from None
        await begin_import(talk, data)

    @group.command()
    @talks
    async def export(
        self, talk: Talk, warband: WarbandName | None = None, season: Number | None = None
    ) -> None:
        """Download a warband as hero lines.

        Args:
            warband: Yours, unless you name another
            season: An earlier season
        """
        await talk.look_back(season)
        text = lines.write(await talk.read(imports.export, warband))
        said = "This is the roster as the bot has it now. It includes every change in /todo."
        await talk.say(Message(said, files=[File("warband.txt", text.encode())]))

    @group.command()
    @talks
    async def template(self, talk: Talk) -> None:
        """Download a spreadsheet to fill in and import."""
        file = File("warband-template.csv", tables.TEMPLATE.encode("utf-8-sig"))
        await talk.say(
            Message(
                "Fill in one row for each hero or group. Then send it with /warband import.",
                files=[file],
            )
        )

    @group.command()
    @talks
    async def away(self, talk: Talk, away: bool = True) -> None:
        """Take no new challenges for a while.

        Args:
            away: False when you are back
        """
        await talk.act(warbands.set_away, away)

    @group.command()
    @talks
    async def retire(self, talk: Talk) -> None:
        """Retire your warband, so that you can found another."""
        warband = await talk.read(warbands.may_retire)
        asked = (
            f"Retire {plain(warband)}? Its open challenges and offers end, and its history stays."
        )
        await talk.say(Message(asked, rows=[[Button("Retire", "retire", (warband.id,), BAD)]]))

    @on("retire")
    async def confirm_retirement(self, talk: Talk, warband_id: int) -> None:
        await talk.act(warbands.retire, warband_id)

"""/fixture, and its card."""

import discord
from discord import app_commands

from bot.campaign.games import fixtures
from cogs.cards.forms import Box, Form
from cogs.options import Gold, Scenario
from cogs.wiring.cog import GoatCog, on, talks
from cogs.wiring.talk import Talk


class Fixtures(GoatCog):
    """/fixture, and the buttons of a fixture's card."""

    @app_commands.command()
    @talks
    async def fixture(
        self,
        talk: Talk,
        opponent: discord.User,
        date: str = "",
        scenario: Scenario = "",
        stake: Gold = 0,
        third: discord.User | None = None,
        fourth: discord.User | None = None,
    ) -> None:
        """Fix a game ahead, with a briefing and a pool for others to bet in.

        Args:
            opponent: Whom you will play
            date: 2027-01-09 (noon UTC), or 2027-01-09 19:30+01:00. Bets close then
            scenario: If you have chosen one
            stake: What each player puts up
            third: A third player
            fourth: A fourth player
        """
        opponents = [user.id for user in (opponent, third, fourth) if user]
        await talk.act(fixtures.fix, fixtures.Wish(opponents, date, scenario, stake))

    @on("fixture-accept")
    async def accept(self, talk: Talk, id: int) -> None:
        await talk.act(fixtures.accept, id)

    @on("fixture-start")
    async def start(self, talk: Talk, id: int) -> None:
        await talk.act(fixtures.start, id)

    @on("fixture-cancel")
    async def cancel(self, talk: Talk, id: int) -> None:
        await talk.act(fixtures.cancel, id)

    @on("scenario")
    async def ask_scenario(self, talk: Talk, id: int) -> None:
        fields = [
            Box(
                "scenario",
                "The one you chose",
                hint="Leave both empty, and the judge rolls",
                required=False,
            ),
            Box("dice", "Or the 2D6 that you rolled", required=False),
        ]
        await talk.ask(Form("The scenario", "scenario-set", (id,), fields))

    @on("scenario-set")
    async def scenario(self, talk: Talk, id: int) -> None:
        dice = talk.answers.dice("dice", 2) if talk.answers.text("dice") else ()
        await talk.act(fixtures.set_scenario, id, talk.answers.text("scenario"), dice)

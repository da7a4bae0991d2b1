"""/standings, with its details and the chart of ratings."""

from discord import app_commands

from bot.campaign.games import league
from bot.campaign.games.standings import standings as read_standings
from cogs.cards.message import Message, with_home
from cogs.games.standings_card import rankings, standings
from cogs.options import Number
from cogs.wiring.cog import GoatCog, on, talks
from cogs.wiring.talk import Talk


class Standings(GoatCog):
    """/standings, and its buttons."""

    @on("rankings")
    async def rankings(self, talk: Talk) -> None:
        await talk.say(rankings(await talk.read(read_standings)))

    @on("standings")
    async def standings_for_one(self, talk: Talk) -> None:
        await talk.turn(with_home(standings(await talk.read(read_standings))))

    @on("ratings")
    async def chart(self, talk: Talk) -> None:
        ratings = await talk.read(league.ratings)
        await talk.think()
        await talk.say(Message(files=[await self.house.painter.chart(ratings)]))

    @app_commands.command(name="standings")
    @talks
    async def show_standings(self, talk: Talk, season: Number | None = None) -> None:
        """The league table, with the best duellists, the richest warbands and the best bettors.

        Args:
            season: An earlier season
        """
        await talk.look_back(season)
        await talk.say(standings(await talk.read(read_standings)), private=False)

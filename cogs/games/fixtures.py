"""/fixture, and its card."""

import discord
from discord import app_commands

from bot.campaign.club import Club
from bot.campaign.games import dates, fixtures
from bot.store.posts import Post
from cogs.cards.forms import Box, Form
from cogs.cards.message import Message
from cogs.games import _picking
from cogs.games.fixture_changes import ask_why_cancelled
from cogs.options import Gold, Scenario, Sentence
from cogs.wiring.cog import GoatCog, on, talks
from cogs.wiring.talk import Talk


def _fix_or_ask(club: Club, wish: fixtures.Wish) -> Post | Message:
    meant = dates.readings(club, wish.date)
    if len(meant) < 2:
        return fixtures.fix(club, wish)
    draft = fixtures.draft(club, wish)
    buttons = _picking.date_buttons(club, meant, "fixture-date", draft.id)
    return Message("Which date do you mean? Nothing is posted yet.", rows=[buttons])


def _judges(club: Club, fixture_id: int) -> bool:
    return club.judges(*club.books.fixtures.get(fixture_id).warbands)


class Fixtures(GoatCog):
    """/fixture, and the buttons of a fixture's card."""

    @app_commands.command()
    @talks
    async def fixture(
        self,
        talk: Talk,
        opponent: discord.User,
        date: Sentence = "",
        scenario: Scenario = "",
        stake: Gold = 0,
        third: discord.User | None = None,
        fourth: discord.User | None = None,
    ) -> None:
        """Plan a game. The club sees it, and can bet on it.

        Args:
            opponent: Whom you will play
            date: Such as Saturday 19:30, 2 Jan or 02/01/2027, in the club's time. Bets close then
            scenario: If you have chosen one
            stake: Gold that each player pays in. The winner takes it, less the judge's 10%
            third: A third player
            fourth: A fourth player
        """
        opponents = [user.id for user in (opponent, third, fourth) if user]
        answer = await talk.do(_fix_or_ask, fixtures.Wish(opponents, date, scenario, stake))
        await (talk.show(answer) if isinstance(answer, Post) else talk.say(answer))

    @on("fixture-date")
    async def date_meant(self, talk: Talk, id: int, at: int) -> None:
        await talk.act(fixtures.fix_draft, id, at)

    @on("fixture-accept")
    async def accept(self, talk: Talk, id: int) -> None:
        await talk.act(fixtures.accept, id)

    @on("fixture-start")
    async def start(self, talk: Talk, id: int) -> None:
        await talk.act(fixtures.start, id)

    @on("fixture-cancel")
    async def cancel(self, talk: Talk, id: int) -> None:
        if await talk.read(_judges, id):
            await ask_why_cancelled(talk, id)
        else:
            await talk.act(fixtures.cancel, id)

    @on("scenario")
    async def ask_scenario(self, talk: Talk, id: int) -> None:
        fields = [
            Box(
                "scenario",
                "The one you chose",
                hint="If you leave both boxes empty, the bot rolls for it",
                required=False,
            ),
            Box("dice", "Or the 2D6 that you rolled", required=False),
        ]
        await talk.ask(Form("The scenario", "scenario-set", (id,), fields))

    @on("scenario-set")
    async def scenario(self, talk: Talk, id: int) -> None:
        dice = talk.answers.dice("dice", 2) if talk.answers.text("dice") else ()
        await talk.act(fixtures.set_scenario, id, talk.answers.text("scenario"), dice)

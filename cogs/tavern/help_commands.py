"""/help, /rules and /privacy."""

from discord import app_commands

from bot.campaign.roster import warbands
from cogs.tavern import help_cards
from cogs.wiring.cog import GoatCog, on, talks
from cogs.wiring.talk import Talk


class Manual(GoatCog):
    @app_commands.command()
    @talks
    async def help(self, talk: Talk) -> None:
        """How to play, in one screen."""
        await talk.say(help_cards.help(talk.visit.in_server))

    @app_commands.command()
    @talks
    async def rules(self, talk: Talk) -> None:
        """The rules in short, and this club's settings."""
        settings, catalogue = await talk.read(lambda club: (club.settings, club.catalogue))
        await talk.say(help_cards.rules(settings, catalogue))

    @on("rulings")
    async def rulings(self, talk: Talk) -> None:
        await talk.say(help_cards.rulings())

    @app_commands.command()
    @talks
    async def privacy(self, talk: Talk) -> None:
        """What the bot stores about you, and how to erase it."""
        await talk.say(help_cards.privacy())

    @on("erase-ask")
    async def ask_first(self, talk: Talk) -> None:
        await talk.turn(help_cards.really_erase(*await talk.read(warbands.what_erasing_costs)))

    @on("erase")
    async def erase(self, talk: Talk) -> None:
        await talk.turn(await talk.do(warbands.forget_me))

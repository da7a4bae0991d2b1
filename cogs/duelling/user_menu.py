"""**Challenge to a duel**, in the menu that Discord shows on a user's name."""

import discord
from discord import app_commands

from bot.campaign.club import Club, Refusal
from cogs.duelling.challenge_form import open_form
from cogs.wiring.house import House
from cogs.wiring.talk import Talk


def _rival_id(club: Club, user_id: int) -> int:
    mine = club.mine()
    rival = club.theirs(user_id)
    if rival.id == mine.id:
        raise Refusal("That is your own warband. Open this menu on another player's name.")
    return rival.id


def challenge_menu(house: House) -> app_commands.ContextMenu:
    """It opens the same form as Challenge on /goat. The bot's own name asks for practice."""

    async def challenge(interaction: discord.Interaction, user: discord.User) -> None:
        async def ask(talk: Talk) -> None:
            is_the_house = user == interaction.client.user
            await open_form(talk, 0 if is_the_house else await talk.read(_rival_id, user.id))

        await Talk(house, interaction).hold(ask)

    return app_commands.ContextMenu(name="Challenge to a duel", callback=challenge)

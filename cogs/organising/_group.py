"""The /organiser command, to which several modules add their subcommands.

discord.py binds them all to the cog that holds the group, so none may use `self`.
"""

from discord import app_commands

group = app_commands.Group(name="organiser", description="Run the campaign, and put mistakes right")

"""/todo: the changes to copy back to a roster that you keep in a file."""

from discord import app_commands

from bot.campaign.importing import slips
from bot.campaign.listing import Listing
from cogs.cards.lists import listing
from cogs.cards.message import GOOD, Button, Message, with_home
from cogs.options import Number
from cogs.wiring.cog import GoatCog, on, talks
from cogs.wiring.talk import Talk


def _slip(found: Listing) -> Message:
    label = "Copied, show more" if found.more else "Copied"
    return listing(found, [Button(label, "copied", (found.ref,), GOOD)] if found.lines else [])


class Slips(GoatCog):
    @on("slip")
    async def slip(self, talk: Talk) -> None:
        await talk.turn(with_home(_slip(await talk.read(slips.slip))))

    @app_commands.command()
    @talks
    async def todo(self, talk: Talk, season: Number | None = None) -> None:
        """What the bot has changed, to copy back to a roster that you keep in a file.

        Args:
            season: An earlier season
        """
        await talk.look_back(season)
        found = await talk.read(slips.slip)
        await talk.say(listing(found) if season else _slip(found))

    @on("copied")
    async def copied(self, talk: Talk, up_to: int) -> None:
        await talk.turn(_slip(await talk.do(slips.copied, up_to)))

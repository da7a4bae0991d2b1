"""An organiser's set-up page."""

from bot.campaign import organiser
from cogs.cards import manual
from cogs.cards.message import with_home
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk


class SetUp(GoatCog):
    @on("goat-set-up")
    async def set_up(self, talk: Talk) -> None:
        await talk.turn(with_home(manual.settings(await talk.read(organiser.settings))))

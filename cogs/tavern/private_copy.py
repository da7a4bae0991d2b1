"""A private copy of any open card, so that nobody has to scroll back for it."""

from bot.campaign import posts
from bot.campaign.club import Refusal
from bot.campaign.events import kinds
from bot.store.records import Kind
from cogs.cards.message import with_home
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk


class Looking(GoatCog):
    @on("look")
    async def look(self, talk: Talk, kind: Kind, ref: int) -> None:
        if kind is Kind.NOTICE or not kinds.of(kind).on_request:
            raise Refusal("I do not know that button. /goat shows what waits for you.")
        letter = await talk.read(posts.copy_of, kind, ref)
        await talk.turn(with_home(await talk.patiently(self.house.painter.paint(letter))))

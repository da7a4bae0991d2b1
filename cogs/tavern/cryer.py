"""/cryer, and the Town Cryer's weekly post."""

from discord import app_commands

from bot.campaign.tavern import cryer
from bot.store.records import Kind
from cogs.cards import pages
from cogs.cards.drawings import Picture, draws, illustrates
from cogs.cards.message import File, Message, with_home, within
from cogs.wiring.cog import GoatCog, on, talks
from cogs.wiring.talk import Talk


@illustrates(Kind.CRYER)
def picture(issue: cryer.Issue) -> Picture:
    """The issue's printed page."""
    return pages.picture(issue.page, issue.duel)


@draws(Kind.CRYER)
def card(issue: cryer.Issue, page: File | None = None) -> Message:
    """In words until its page is printed, or if that fails."""
    cry = f"📯 **Hear ye!** The Town Cryer, for {issue.page.dateline}."
    if page:
        return Message(cry, files=[page])
    return Message(within([cry, *pages.as_lines(issue.page)], 1900))


async def _printed(talk: Talk, private: bool) -> Message:
    issue = await talk.read(cryer.issue)
    await talk.think(private)
    return card(issue, await talk.house.painter.illustrate(picture(issue), talk.visit.place_id))


class Cryer(GoatCog):
    @app_commands.command()
    @talks
    async def cryer(self, talk: Talk) -> None:
        """Post the Town Cryer: the club's week on one page."""
        await talk.say(await _printed(talk, private=False), private=False)

    @on("cryer")
    async def for_one_reader(self, talk: Talk) -> None:
        await talk.say(with_home(await _printed(talk, private=True)))

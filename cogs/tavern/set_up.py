"""An organiser's set-up page: what is wrong in his server, and the settings."""

from bot.campaign import organiser
from bot.campaign.club import Club
from bot.store.records import Settings
from cogs import checkup
from cogs.cards import manual
from cogs.cards.message import GOLD, HOME, Button, Message, embed, plain, with_home, within
from cogs.cards.permissions import not_a_member
from cogs.checkup import Health
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk

_MARKS = {Health.WELL: "✅", Health.NOTE: "⚠️", Health.ILL: "❌"}


def _facts(club: Club) -> tuple[Settings, list[int]]:
    return organiser.settings(club), [club.here, *club.books.posts.channels_lately()]


async def health(talk: Talk, ills_only: bool = False) -> str:
    """The doctor's lines about this server."""
    settings, channels = await talk.read(_facts)
    if not talk.visit.in_server:
        return "" if ills_only else "A group DM needs no permissions."
    if talk.house.herald.postman.doors.is_stranger(talk.visit):
        return f"❌ {not_a_member(talk.interaction.application_id)}"
    found = checkup.of_server(talk.interaction.client, talk.visit.place_id, settings, channels)
    shown = (each for each in found if each.health is not Health.WELL or not ills_only)
    return within(f"{_MARKS[each.health]} {plain(each.text)}" for each in shown)


class SetUp(GoatCog):
    @on("goat-set-up")
    async def set_up(self, talk: Talk) -> None:
        footer = "/organiser puts mistakes right, draws a round and ends the season."
        shown = embed("The bot in this club", await health(talk), (), GOLD, footer)
        await talk.turn(Message(card=shown, rows=[[Button("Settings", "goat-settings"), HOME]]))

    @on("goat-settings")
    async def settings(self, talk: Talk) -> None:
        await talk.turn(with_home(manual.settings(await talk.read(organiser.settings))))

"""Starting a warband from /goat: by mustering it, or by pasting its roster."""

from bot.campaign.club import Refusal
from bot.campaign.roster import mustering
from cogs.cards.forms import Box, Choice, Form
from cogs.importing.preview_card import paste_form
from cogs.roster import mustering as muster_card
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk
from rules.catalogue import warband_types


class MusterForm(GoatCog):
    @on("goat-muster")
    async def ask_muster(self, talk: Talk) -> None:
        types = {kind.key: kind.name for kind in warband_types()}
        hint = "For any other, go back and press Paste a roster"
        fields: list[Box | Choice] = [
            Box("name", "Its name"),
            Choice("type", "Its type", types, hint=hint),
        ]
        await talk.ask(Form("Muster a warband", "goat-muster-set", (), fields))

    @on("goat-muster-set")
    async def muster(self, talk: Talk) -> None:
        name, picked = talk.answers.text("name"), talk.answers.text("type")
        kind = next((kind.name for kind in warband_types() if kind.key == picked), None)
        if kind is None:
            raise Refusal("Choose one of the types, or press Paste a roster.")
        await talk.turn(muster_card.card(await talk.do(mustering.begin, name, kind)))

    @on("goat-paste")
    async def paste(self, talk: Talk) -> None:
        await talk.ask(paste_form())

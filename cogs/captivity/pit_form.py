"""Recording a pit fight from /goat."""

from bot.campaign.captivity import pit_fights
from bot.campaign.roster import whole
from cogs.cards.forms import Box, Choice, Form
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk


class PitForm(GoatCog):
    """The button and the form for a pit fight's result."""

    @on("pits")
    async def ask_pits(self, talk: Talk, hero_id: int) -> None:
        hint = "Only after a loss: the D66, from 11 to 35. Leave it empty and the judge rolls"
        fields: list[Box | Choice] = [
            Choice("result", "The fight", {"won": "Won", "lost": "Lost"}),
            Box("injury", "Injury", hint=hint, required=False),
        ]
        hero = await talk.read(whole.my_warrior, hero_id)
        await talk.ask(Form(f"{hero} in the pits", "pits-set", (hero_id,), fields))

    @on("pits-set")
    async def pits(self, talk: Talk, hero_id: int) -> None:
        won = talk.answers.text("result") == "won"
        injury = talk.answers.text("injury")
        await talk.act(
            lambda club: pit_fights.pits(club, str(whole.my_warrior(club, hero_id)), won, injury)
        )

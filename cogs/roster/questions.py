"""What the bot asks about a roster: a caster's dice, a stranger's upkeep, or its type."""

from bot.campaign.roster import hired_swords, spells, warband_types, warband_view, whole
from cogs.cards.forms import Box, Form
from cogs.roster import warband_card
from cogs.roster.card_buttons import show_edit
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk

_HIGHEST = 999  # a hero line has three digits for each


class Questions(GoatCog):
    """Each button opens a form, but for the type's."""

    @on("spells")
    async def ask_dice(self, talk: Talk, warrior_id: int) -> None:
        warrior, count = await talk.read(spells.beginner, warrior_id)
        has_some = bool(await talk.read(spells.entries_of, warrior))
        hint = f"{count}D6." if has_some else f"{count}D6. Leave empty and the judge rolls."
        box = Box("dice", "Dice from the table", hint=hint, required=has_some)
        await talk.ask(Form(f"The spells of {warrior}", "spells-set", (warrior_id, count), [box]))

    @on("spells-set")
    async def roll(self, talk: Talk, warrior_id: int, count: int) -> None:
        faces = talk.answers.dice("dice", count) if talk.answers.text("dice") else ()
        await show_edit(talk, await talk.do(spells.roll, warrior_id, faces))

    @on("figures")
    async def ask_figures(self, talk: Talk, warrior_id: int) -> None:
        warrior = await talk.read(whole.my_warrior, warrior_id)
        fields = [
            Box("upkeep", "Upkeep", hint="The gold that you pay after each battle"),
            Box(
                "rating",
                "Rating",
                hint="What this hired sword adds to your rating, without experience",
            ),
        ]
        await talk.ask(Form(f"Upkeep of {warrior}", "figures-set", (warrior_id,), fields))

    @on("figures-set")
    async def give_figures(self, talk: Talk, warrior_id: int) -> None:
        upkeep = talk.answers.number("upkeep", _HIGHEST)
        rating = talk.answers.number("rating", _HIGHEST)
        await show_edit(talk, await talk.do(hired_swords.give_figures, warrior_id, upkeep, rating))

    @on("warband-type")
    async def take_list(self, talk: Talk, warband_id: int, list_key: str) -> None:
        await talk.do(warband_types.take_list, warband_id, list_key)
        await talk.turn(warband_card.card(await talk.read(warband_view.warband_named, None)))

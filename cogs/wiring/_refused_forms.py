"""The button on a refusal that opens its form again."""

from dataclasses import replace

from cogs.cards.message import Message, with_home
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk

_GONE = "I no longer have what you typed. Open the form again from where you began."


class RefusedForms(GoatCog):
    """**Back to the form**, for every form."""

    @on("form-again")
    async def open_again(self, talk: Talk, key: str) -> None:
        kept = self.house.forms.refused(talk.visit.user_id, key, talk.visit.now)
        if kept is None:
            await talk.say(with_home(Message(_GONE)))
            return
        talk.visit = replace(talk.visit, form_for=kept.form_for)
        await talk.ask(kept.form)

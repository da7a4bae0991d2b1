"""Amending a confirmed report: its form and its card."""

from dataclasses import replace

from bot.campaign.games import amendments
from bot.store.records import Kind, Stage
from cogs.cards import agreeing
from cogs.cards.drawings import draws
from cogs.cards.message import ASH, GOLD, MOSS, Button, Message, embed, plain
from cogs.games import battle_card as cards
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk


@draws(Kind.AMENDMENT)
def card(view: amendments.AmendmentView) -> Message:
    """What would change, and who has yet to agree."""
    row = view.row
    title = f"✏️ An amendment to battle {row.battle_id}"
    footer = f"Amendment {row.id}"
    words = "\n".join(map(plain, row.words))
    if row.state is Stage.SETTLED:
        return Message(card=embed(title, f"{words}\nAgreed.", (), MOSS, footer))
    if not row.state.open:
        words += "\nThis was not agreed, so nothing changed."
        return Message(card=embed(title, words, (), ASH, footer))
    referred = row.state is Stage.REFERRED
    words += "\nAny verdict or aftermath will be worked out again, with the same dice."
    shown = embed(title, f"{words}\n{agreeing.status(view.waiting, referred)}", (), GOLD, footer)
    keys = (Kind.AMENDMENT, row.id, row.revision)
    amend = Button("Amend", "amend-late", (row.battle_id,))
    return agreeing.asking("Is this right?", shown, view.waiting, keys, referred, amend)


class Amending(GoatCog):
    """The Amend button of a confirmed battle."""

    @on("amend-late")
    async def ask(self, talk: Talk, battle_id: int) -> None:
        form = cards.amend_form(await talk.read(amendments.form, battle_id))
        await talk.ask(replace(form, action="amend-late-set", keys=(battle_id,)))

    @on("amend-again")
    async def work_out_again(self, talk: Talk, battle_id: int) -> None:
        await talk.act(amendments.work_out_again, battle_id)

    @on("amend-late-set")
    async def propose(self, talk: Talk, battle_id: int) -> None:
        view = await talk.read(amendments.form, battle_id)
        winner, facts = cards.amended_facts(view, talk.answers)
        particulars = cards.amended_particulars(talk.answers)
        await talk.act(amendments.propose, battle_id, winner, facts, particulars)

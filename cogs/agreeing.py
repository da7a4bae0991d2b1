"""The buttons that every report, roll, claim and result shares."""

from bot.campaign import limits
from bot.campaign.events import agreement
from bot.store.records import Kind
from cogs.cards import agreeing as cards
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk


class Agreeing(GoatCog):
    """Confirm, Dispute, Withdraw and Decide."""

    @on("agree")
    async def confirm(self, talk: Talk, kind: Kind, ref: int, revision: int) -> None:
        await talk.act(agreement.confirm, kind, ref, revision)

    @on("dispute")
    async def ask_why(self, talk: Talk, kind: Kind, ref: int, revision: int) -> None:
        title = await talk.read(agreement.to_dispute, kind, ref, revision)
        await talk.ask(cards.dispute_form(title, (kind, ref, revision)))

    @on("dispute-set")
    async def dispute(self, talk: Talk, kind: Kind, ref: int, revision: int) -> None:
        reason = limits.checked_reason(talk.answers.text("reason"))
        await talk.act(agreement.dispute, kind, ref, revision, reason)

    @on("retract")
    async def withdraw(self, talk: Talk, kind: Kind, ref: int) -> None:
        await talk.act(agreement.withdraw, kind, ref)

    @on("decide")
    async def ask_ruling(self, talk: Talk, kind: Kind, ref: int, revision: int) -> None:
        title = await talk.read(agreement.to_decide, kind, ref, revision)
        await talk.ask(cards.ruling_form(title, (kind, ref, revision)))

    @on("decide-set")
    async def decide(self, talk: Talk, kind: Kind, ref: int, revision: int) -> None:
        said = talk.answers
        await talk.read(agreement.to_decide, kind, ref, revision)
        uphold = said.text("ruling") != "out"
        await talk.act(agreement.decide, kind, ref, uphold, said.text("reason"), revision)

"""The buttons that every report, roll, claim and result shares."""

from bot.campaign import limits
from bot.campaign.events import agreement, requests
from bot.store.records import Kind
from cogs.cards import agreeing as cards
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk


class Agreeing(GoatCog):
    """Confirm, Dispute, Withdraw and Decide, and the answers to a request."""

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
        rivals = await talk.read(agreement.rivals, kind, ref)
        await talk.ask(cards.ruling_form(title, (kind, ref, revision), rivals))

    @on("decide-set")
    async def decide(self, talk: Talk, kind: Kind, ref: int, revision: int) -> None:
        said = talk.answers
        ruling = said.text("ruling")
        await talk.act(
            agreement.decide,
            kind,
            ref,
            uphold=ruling != "out",
            reason=said.text("reason"),
            revision=revision,
            in_favour_of=int(ruling) if ruling.isdecimal() else None,
        )

    @on("request-agree")
    async def agree_to_request(self, talk: Talk, request_id: int) -> None:
        await talk.act(requests.agree, request_id)

    @on("request-refuse")
    async def refuse_request(self, talk: Talk, request_id: int) -> None:
        await talk.act(requests.refuse, request_id)

    @on("request-back")
    async def take_request_back(self, talk: Talk, request_id: int) -> None:
        await talk.act(requests.take_back, request_id)

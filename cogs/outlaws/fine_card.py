"""The card of a fine that has been paid."""

from bot.campaign.outlaws.fine_event import FineView
from bot.store.records import Kind
from cogs.cards.drawings import draws
from cogs.cards.message import ASH, MOSS, Message, embed, plain


@draws(Kind.FINE)
def card(view: FineView) -> Message:
    """The news of the pardon, or that it was voided."""
    fine = view.fine
    name = plain(view.warband)
    footer = f"Fine {fine.id}"
    if not fine.state.stands:
        said = "Cancelled by an organiser."
        return Message(card=embed(f"The fine of {name}", said, colour=ASH, footer=footer))
    said = f"It has paid a fine of **{fine.amount} gc**, and is no longer outlawed."
    return Message(card=embed(f"🕊️ {name} is pardoned", said, colour=MOSS, footer=footer))

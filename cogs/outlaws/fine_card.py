"""The card of a fine that has been paid."""

from bot.campaign.outlaws.fine_event import FineView
from bot.store.records import Kind
from cogs.cards.drawings import draws
from cogs.cards.message import ASH, MOSS, Message, embed, plain


@draws(Kind.FINE)
def card(view: FineView) -> Message:
    fine, name = view.fine, plain(view.warband)
    if not fine.state.stands:
        return Message(
            card=embed(f"The fine of {name}", "Voided by an organiser.", (), ASH, f"Fine {fine.id}")
        )
    said = f"It has paid a fine of **{fine.amount} gc**, and the posters come down."
    return Message(card=embed(f"🕊️ {name} is pardoned", said, (), MOSS, f"Fine {fine.id}"))

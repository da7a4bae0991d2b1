"""The card of an offer of ransom."""

from bot.campaign.captivity.captive_views import RansomView
from bot.store.records import Kind, Stage
from cogs.cards.drawings import draws
from cogs.cards.message import (
    ASH,
    BAD,
    GOLD,
    GOOD,
    Button,
    Message,
    embed,
    mentions,
    owners,
    plain,
)


@draws(Kind.RANSOM)
def ransom(view: RansomView) -> Message:
    """An open offer is put to whichever player did not make it."""
    offer = view.ransom
    captor = view.warbands[offer.captor_id]
    owner = view.warbands[view.captive.warband_id]
    title = f"⛓️ A ransom for {plain(view.captive)}"
    footer = f"Ransom {offer.id}"
    deal = f"**{offer.price} gc** from {plain(owner)} to {plain(captor)}"
    if not offer.state.open:
        end = "paid" if offer.state is Stage.SETTLED else "not agreed"
        return Message(card=embed(title, f"{deal}: {end}.", colour=ASH, footer=footer))
    ping = owners([owner if offer.proposer_id == captor.id else captor])
    row = [
        Button("Agree", "ransom", (offer.id, True), GOOD),
        Button("Refuse", "ransom", (offer.id, False), BAD),
        Button("Withdraw", "retract", (Kind.RANSOM, offer.id)),
    ]
    said = f"{deal}, and the captive goes home with all gear."
    shown = embed(title, said, colour=GOLD, footer=footer)
    return Message(f"{mentions(ping)} Is it a deal?", shown, [row], ping=ping)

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
    offer = view.ransom
    captor, owner = view.warbands[offer.captor_id], view.warbands[view.captive.warband_id]
    title, footer = f"⛓️ A ransom for {plain(view.captive)}", f"Ransom {offer.id}"
    deal = f"**{offer.price} gc** from {plain(owner)} to {plain(captor)}"
    if not offer.state.open:
        end = "paid" if offer.state is Stage.SETTLED else "not agreed"
        return Message(card=embed(title, f"{deal}: {end}.", (), ASH, footer))
    ping = owners([owner if offer.proposer_id == captor.id else captor])
    row = [
        Button("Agree", "ransom", (offer.id, True), GOOD),
        Button("Refuse", "ransom", (offer.id, False), BAD),
        Button("Withdraw", "retract", (Kind.RANSOM, offer.id)),
    ]
    shown = embed(title, f"{deal}, and the captive goes home, gear and all.", (), GOLD, footer)
    return Message(f"{mentions(ping)} Is it a deal?", shown, [row], ping=ping)

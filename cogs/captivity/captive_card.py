"""A captive, and what his captor can do with him."""

from bot.campaign.captivity.captive_views import CaptiveView
from bot.store.records import Kind
from bot.store.roster import Warrior
from bot.telling.duel_words import STATUS_WORDS
from cogs.cards.drawings import draws
from cogs.cards.message import ASH, BAD, GOLD, PRIMARY, Button, Message, embed, plain, when, within


@draws(Kind.CAPTIVE)
def card(view: CaptiveView) -> Message:
    """While he is held it has his captor's choices. Afterwards it says what became of him."""
    captive = view.captive
    footer = f"Captive {captive.id}"
    who = f"{plain(captive)} of {plain(view.warbands[captive.warband_id])}"
    if captive.captor_id is None:
        title = f"{who} {STATUS_WORDS[captive.status]}"
        return Message(card=embed(title, colour=ASH, footer=footer))
    said = "Either player can propose a ransom. Only the captor can use the other buttons."
    if view.free_at:
        said += f" If nothing is decided, the captive goes free {when(view.free_at)}."
    row = []
    if view.claim_id:
        row.append(Button("Hand in", "look", (Kind.BOUNTY, view.claim_id), PRIMARY))
    elif view.wanted:
        row.append(Button("Hand in", "captive-hand-in", (captive.id,), PRIMARY))
    row += [
        Button("Ransom", "captive-ransom", (captive.id,), PRIMARY),
        Button("Release", "captive-release", (captive.id,)),
        Button("Sell", "captive-ask-sale", (captive.id,), BAD),
    ]
    title = f"⛓️ {who} is held by {plain(view.warbands[captive.captor_id])}"
    rules = [f"**{plain(rule.name)}:** {plain(rule.text)}" for rule in view.captors_rules]
    fields = [("The captor's own rules (apply these by hand)", within(rules))]
    return Message(card=embed(title, said, fields, colour=GOLD, footer=footer), rows=[row])


def sale_question(captive: Warrior) -> Message:
    """The private question that comes before a sale, since a sale cannot be taken back."""
    text = (
        f"Sell {plain(captive)} to slavers? You get D6 x 5 gc and the captive's gear."
        " The hero is gone for ever, so there can be no ransom or bounty."
    )
    sell = Button(f"Sell {captive}", "captive-sell", (captive.id,), BAD)
    return Message(text, rows=[[sell, Button("Do not sell", "look", (Kind.CAPTIVE, captive.id))]])

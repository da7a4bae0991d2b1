"""The card of a bounty, from its claim to its payment."""

from bot.campaign.listing import state_words
from bot.campaign.outlaws.watch_views import BountyView
from bot.store.records import Kind, Stage
from cogs.cards import agreeing
from cogs.cards.drawings import draws
from cogs.cards.message import ASH, GOLD, MOSS, Button, Message, embed, plain


@draws(Kind.BOUNTY)
def bounty(view: BountyView) -> Message:
    """An open claim asks for a word. Any other says how it ended."""
    claim = view.bounty
    deed = _deed(view)
    footer = f"Bounty {claim.id}"
    if claim.state is Stage.SETTLED:
        title = f"💰 Bounty paid: {claim.cost} gc"
        return Message(card=embed(title, deed, colour=MOSS, footer=footer))
    if not claim.state.open:
        return Message(
            card=embed(f"Bounty {state_words(claim.state)}", deed, colour=ASH, footer=footer)
        )
    referred = claim.state is Stage.REFERRED
    price = f"**{claim.cost} gc**" if claim.cost else "unknown. Press **Cost** to enter it"
    said = f"{deed}\nThe price: {price}.\n{agreeing.status(view.waiting, referred)}"
    return agreeing.asking(
        "Is this right?",
        card=embed("💰 A bounty is claimed", said, colour=GOLD, footer=footer),
        waiting=view.waiting,
        keys=(Kind.BOUNTY, claim.id, claim.revision),
        referred=referred,
        amend=Button("Cost", "bounty-cost", (claim.id,)),
    )


def _deed(view: BountyView) -> str:
    claim = view.bounty
    hunter = plain(view.warbands[claim.hunter_id])
    outlaw = plain(view.warbands[claim.outlaw_id])
    how = "killed"
    if claim.captured:
        how = "captured and handed in" if claim.state is Stage.SETTLED else "captured"
    fight = f"battle {claim.battle_id}" if claim.battle_id else f"duel {claim.duel_id}"
    lines = [f"{outlaw} lost {plain(claim.victim)}, {how} by {hunter} in {fight}."]
    if claim.captured and claim.state.open:
        lines.append("**Confirm** hands the captive to the Watch for ever, with no ransom or sale.")
    if view.aftermath_id and claim.struck and claim.state.stands:
        lines.append(f"This is the same loss as in aftermath {view.aftermath_id}.")
    elif view.aftermath_id and claim.state.open:
        lines.append(
            f"⚠️ Aftermath {view.aftermath_id} does not have this loss. If it is confirmed,"
            f" {outlaw} loses one more warrior."
        )
    if claim.unpriced:
        lines.append(f"Left out, because the price is unknown: {plain(', '.join(claim.unpriced))}.")
    return "\n".join(lines)

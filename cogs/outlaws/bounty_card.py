"""The card of a bounty, from its claim to its payment."""

from bot.campaign.outlaws.watch_views import BountyView
from bot.store.records import Kind, Stage
from cogs.cards import agreeing
from cogs.cards.drawings import draws
from cogs.cards.message import ASH, GOLD, MOSS, Button, Message, embed, plain


@draws(Kind.BOUNTY)
def bounty(view: BountyView) -> Message:
    claim = view.bounty
    hunter, outlaw = view.warbands[claim.hunter_id], view.warbands[claim.outlaw_id]
    source = f"battle {claim.battle_id}" if claim.battle_id else f"duel {claim.duel_id}"
    how = "captured and handed in" if claim.captured else "killed"
    deed = f"{plain(claim.victim)} of {plain(outlaw)}, {how} by {plain(hunter)} in {source}."
    if claim.unpriced:
        deed += f"\nNot priced: {plain(', '.join(claim.unpriced))}."
    price = f"**{claim.cost} gc**" if claim.cost else "unknown; press Cost to give it"
    footer = f"Bounty {claim.id}"
    if not claim.state.open:
        paid = claim.state is Stage.SETTLED
        title = f"💰 Bounty paid: {claim.cost} gc" if paid else f"Bounty {claim.state}"
        return Message(card=embed(title, deed, (), MOSS if paid else ASH, footer))
    referred = claim.state is Stage.REFERRED
    said = f"{deed}\nThe price: {price}.\n{agreeing.status(view.waiting, referred)}"
    return agreeing.asking(
        "Is this so?",
        embed("💰 A bounty is claimed", said, (), GOLD, footer),
        view.waiting,
        (Kind.BOUNTY, claim.id, claim.revision),
        referred,
        Button("Cost", "bounty-cost", (claim.id,)),
    )

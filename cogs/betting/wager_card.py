"""A wager's card."""

from dataclasses import replace

import discord

from bot.campaign.betting.wager_event import WagerView
from bot.store.betting import Deal
from bot.store.records import Kind, Stage
from cogs.cards import agreeing
from cogs.cards.drawings import draws
from cogs.cards.message import (
    ASH,
    BAD,
    GOLD,
    GOOD,
    MOSS,
    PLAIN,
    STEEL,
    Button,
    Message,
    embed,
    mentions,
    owners,
    plain,
    when,
)
from rules.stakes import split_pot


@draws(Kind.WAGER)
def card(view: WagerView) -> Message:
    wager, pot, keys = view.wager, split_pot(view.wager.amount), (view.wager.id,)
    a, b = (view.warbands[id] for id in wager.parties)

    def shown(status: str, colour: int) -> discord.Embed:
        title = f"🤝 {plain(a)} bets {plain(b)} {wager.amount} gc"
        return embed(title, f"*“{plain(wager.words)}”*\n{status}", (), colour, f"Wager {wager.id}")

    terms = f"The winner takes **{pot.prize} gc**, and the judge {pot.fee}."
    off, lost = Button("Call it off", "wager-off", keys), Button("I lost", "wager-lost", keys, BAD)
    won, winner = Button("I won", "wager-won", keys, GOOD), view.warbands.get(wager.winner_id or 0)
    if wager.state is Deal.OFFERED:
        ping, row = owners([b]), [Button("Accept", "wager-accept", keys, GOOD), off]
        offered = shown(f"{terms} Expires {when(view.due_at or 0)}.", GOLD)
        return Message(f"{mentions(ping)} Do you take this wager?", offered, [row], ping=ping)
    if wager.claim:
        referred = wager.claim is Stage.REFERRED
        claimed = shown(agreeing.status(view.waiting, referred), GOLD)
        ids = Kind.WAGER, wager.id, wager.revision
        question = f"**{plain(winner)}** claims to have won. Is that so?"
        asking = agreeing.asking(question, claimed, view.waiting, ids, referred, won)
        answers, lesser = asking.rows
        others = [replace(button, style=PLAIN) for button in (won, lost, off)]
        return replace(asking, rows=[[b for b in answers if b is not won], [*others, *lesser]])
    if wager.state is Deal.ON:
        quitter = view.warbands.get(wager.quitter_id or 0)
        terms += f" {plain(quitter)} would call it off." if quitter else ""
        return Message(card=shown(terms, STEEL), rows=[[won, lost, off]])
    if wager.state is Deal.SETTLED:
        return Message(card=shown(f"**{plain(winner)}** wins, and takes **{pot.prize} gc**.", MOSS))
    return Message(card=shown(f"{plain(wager.remark)} Every stake goes back.", ASH))

"""A wager's card."""

from dataclasses import replace

import discord

from bot.campaign.betting.wager_event import WagerView
from bot.store.betting import Deal, Wager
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
    """The wager, with the buttons that its state allows."""
    wager = view.wager
    pot = split_pot(wager.amount)
    terms = f"The winner takes **{pot.prize} gc**, and the judge keeps {pot.fee} gc."
    if wager.state is Deal.OFFERED:
        return _offer(view, terms)
    if wager.claim:
        return _contested(view) if wager.contested else _claimed(view)
    if wager.state is Deal.ON:
        return Message(card=_shown(view, terms, STEEL), rows=[_endings(wager)])
    if wager.state is Deal.SETTLED and wager.winner_id:
        winner = plain(view.warbands[wager.winner_id])
        return Message(card=_shown(view, f"**{winner}** wins, and takes **{pot.prize} gc**.", MOSS))
    return Message(card=_shown(view, f"{plain(wager.remark)} Every stake goes back.", ASH))


def _shown(view: WagerView, status: str, colour: int) -> discord.Embed:
    wager = view.wager
    proposer, opponent = (plain(view.warbands[id]) for id in wager.parties)
    title = f"🤝 {proposer} bets {opponent} {wager.amount} gc"
    said = f"*“{plain(wager.words)}”*\n{status}\n{agreeing.request_line(view.request)}"
    return embed(title, said.strip(), (), colour, f"Wager {wager.id}")


def _contested(view: WagerView) -> Message:
    wager = view.wager
    both = " and ".join(f"**{plain(view.warbands[id])}**" for id in wager.parties)
    status = f"{both} both say that they won.\n{agreeing.status(view.waiting, referred=True)}"
    decide = Button("Decide (organiser)", "decide", (Kind.WAGER, wager.id, wager.revision))
    _, lost, call_off = _endings(wager)
    return Message(card=_shown(view, status, GOLD), rows=[[lost, call_off, decide]])


def _endings(wager: Wager) -> list[Button]:
    keys = (wager.id,)
    return [
        Button("I won", "wager-won", keys, GOOD),
        Button("I lost", "wager-lost", keys, BAD),
        Button("Call it off", "wager-off", keys),
    ]


def _offer(view: WagerView, terms: str) -> Message:
    keys = (view.wager.id,)
    ping = owners([view.warbands[view.wager.opponent_id]])
    row = [Button("Accept", "wager-accept", keys, GOOD), Button("Call it off", "wager-off", keys)]
    shown = _shown(view, f"{terms} Expires {when(view.due_at or 0)}.", GOLD)
    return Message(f"{mentions(ping)} Do you take this wager?", shown, [row], ping=ping)


def _claimed(view: WagerView) -> Message:
    wager = view.wager
    assert wager.winner_id
    referred = wager.claim is Stage.REFERRED
    endings = [replace(button, style=PLAIN) for button in _endings(wager)]
    counter_claim = endings[0]
    asking = agreeing.asking(
        f"**{plain(view.warbands[wager.winner_id])}** claims to have won. Is that right?",
        card=_shown(view, agreeing.status(view.waiting, referred), GOLD),
        waiting=view.waiting,
        keys=(Kind.WAGER, wager.id, wager.revision),
        referred=referred,
        amend=counter_claim,
    )
    answers, lesser = asking.rows
    answers = [button for button in answers if button is not counter_claim]
    return replace(asking, rows=[answers, [*endings, *lesser]])

"""What every card that awaits somebody's word says, and its buttons."""

from collections.abc import Sequence
from dataclasses import replace

import discord

from bot.campaign.views import RequestView, Waiting
from bot.store.records import Kind
from bot.store.roster import Warband
from cogs.cards.drawings import draws
from cogs.cards.forms import Box, Choice, Form
from cogs.cards.message import BAD, GOOD, Button, Key, Message, mentions, owners, plain, when

Keys = tuple[Kind, int, int]
"""An event's kind, number and revision."""


def status(waiting: Waiting | None, referred: bool) -> str:
    """Who has it now, and what happens if nobody answers."""
    due = when(waiting.due_at) if waiting and waiting.due_at else "in time"
    lines = []
    if not referred:
        lines.append(
            f"It counts once it is confirmed. With no answer, it goes to the organisers {due}."
        )
    else:
        if waiting and waiting.disputer:
            why = f": “{plain(waiting.reason)}”" if waiting.reason else "."
            lines.append(f"⚠️ Disputed by {plain(waiting.disputer)}{why}")
        lines.append(
            "The organisers will decide it, or the players can still agree. If neither happens,"
            f" it ends {due} and does not count."
        )
    if waiting and waiting.request:
        lines.append(request_line(waiting.request))
    return "\n".join(lines)


def request_line(view: RequestView | None) -> str:
    """What an event's card says while a request about it is open. Empty if none is."""
    return f"✋ {plain(view.asker)} asks to {plain(view.request.words)}." if view else ""


@draws(Kind.REQUEST)
def request_card(view: RequestView) -> Message:
    """The question to the other players, and afterwards how it ended."""
    request = view.request
    if not request.state.open:
        return Message(f"-# {plain(f'{view.asker} asked to {request.words}. {request.remark}')}")
    keys = (request.id,)
    ping = owners(view.seconders)
    question = f"Do you agree? If nobody does, the request ends {when(view.due_at)}."
    buttons = [
        Button("Agree", "request-agree", keys, GOOD),
        Button("No", "request-refuse", keys, BAD),
        Button("Take it back", "request-back", keys),
    ]
    return Message(f"{mentions(ping)} {request_line(view)} {question}", rows=[buttons], ping=ping)


def asking(
    question: str,
    card: discord.Embed,
    waiting: Waiting | None,
    keys: Keys,
    referred: bool,
    amend: Button,
    dispute: str = "Dispute",
) -> Message:
    """The card with its question, put to those who have yet to answer."""
    answers = [Button("Confirm", "agree", keys, GOOD), amend]
    if not (waiting and waiting.disputer):
        answers.append(Button(dispute, "dispute", keys, BAD))
    lesser = [Button("Withdraw", "retract", keys[:2])]
    if referred:
        lesser.append(Button("Decide (organiser)", "decide", keys))
    ping = owners(waiting.awaited if waiting else ())
    return Message(f"{mentions(ping)} {question}", card, [answers, lesser], ping=ping)


def with_button(message: Message, button: Button) -> Message:
    """A message of `asking`, with one more button at the head of its lesser row."""
    return replace(message, rows=[message.rows[0], [button, *message.rows[1]]])


def dispute_form(title: str, keys: tuple[Key, ...]) -> Form:
    """Asks a player what is wrong."""
    box = Box("reason", "What is wrong?", hint="The club sees this, and an organiser is called")
    return Form(f"Dispute {title}", "dispute-set", keys, [box])


def ruling_form(title: str, keys: tuple[Key, ...], rivals: Sequence[Warband] = ()) -> Form:
    """Asks an organiser for his ruling, and his reason. Of `rivals` he picks one."""
    if rivals:
        rulings = {str(rival.id): f"{rival} won" for rival in rivals}
        ruling = Choice("ruling", "Decision", rulings | {"out": "Neither has won yet"})
    else:
        rulings = {"stands": "Accept it, as the card shows it", "out": "Reject it"}
        ruling = Choice("ruling", "Decision", rulings, ["stands"])
    return Form(f"Decide {title}", "decide-set", keys, [ruling, Box("reason", "Why")])

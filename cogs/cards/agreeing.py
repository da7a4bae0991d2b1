"""What every card that awaits somebody's word says, and its buttons."""

from dataclasses import replace

import discord

from bot.campaign.views import Waiting
from bot.store.records import Kind
from cogs.cards.forms import Box, Choice, Form
from cogs.cards.message import BAD, GOOD, Button, Key, Message, mentions, owners, plain, when

Keys = tuple[Kind, int, int]
"""An event's kind, number and revision."""


def status(waiting: Waiting | None, referred: bool) -> str:
    """Who has it now, and what happens if nobody answers."""
    due = when(waiting.due_at) if waiting and waiting.due_at else "in time"
    if not referred:
        return f"Nothing counts until it is confirmed. It goes to the organisers {due}."
    disputed = ""
    if waiting and waiting.disputer:
        why = f": “{plain(waiting.reason)}”" if waiting.reason else "."
        disputed = f"⚠️ Disputed by {plain(waiting.disputer)}{why}\n"
    return f"{disputed}With the organisers. Unless they decide it or you agree, it lapses {due}."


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


def ruling_form(title: str, keys: tuple[Key, ...]) -> Form:
    """Asks an organiser for his ruling, and his reason."""
    rulings = {"stands": "It stands, as the card shows it", "out": "It is thrown out"}
    fields: list[Box | Choice] = [Choice("ruling", "Ruling", rulings, ["stands"])]
    return Form(f"Decide {title}", "decide-set", keys, [*fields, Box("reason", "Why")])

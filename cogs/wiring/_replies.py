"""What a `Talk` says by itself, where a handler has no answer of its own."""

import sqlite3

from bot.campaign.club import Refusal
from bot.store.posts import Post
from cogs.cards import permissions
from cogs.cards.message import Message, plain, ways_on

CLOSING = "The tavern is closing for a moment, and nothing was done. Try again in a minute."
NOT_TAKEN = (
    "Discord would not show my answer. /log says whether anything counted; please tell the bot's"
    " host."
)
FAILED = (
    "Something went wrong on my side. /log shows whether it counted; please tell the bot's host."
)


class Invitation(Refusal):
    """Its link invites the bot to the server."""


def not_in_this_server(application_id: int | None) -> Message:
    """For a player who has the bot on his account, in a server that has not added it."""
    link = permissions.invite_link(application_id)
    return Message(
        f"I am not in this server yet. Someone who manages it can [invite me](<{link}>)."
    )


def refused(refusal: Refusal) -> Message:
    """Its words, with its link and the buttons that clear the way."""
    text = plain(refusal)
    if isinstance(refusal, Invitation):
        text += f" [Invite me properly](<{refusal.link}>)."
    elif refusal.link:
        text += f" [Card]({refusal.link})"
    return Message(text, rows=[ways_on(refusal.steps)])


def cannot_write(error: sqlite3.OperationalError) -> str:
    """For a full disk, or a database that is locked."""
    return (
        f"The judge cannot write in his book just now ({error}). Nothing was changed. Try"
        " again, and tell the bot's host if it goes on."
    )


def done(post: Post, channel_id: int, from_home: bool) -> Message:
    """Says where the post is, to a player who acted in this channel."""
    if post.channel_id != channel_id:
        return Message(f"Done. See <#{post.channel_id}>.")
    return Message("Done. It is posted for the club, below." if from_home else "Done.")

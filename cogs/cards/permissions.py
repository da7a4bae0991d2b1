"""What the bot needs in a channel, in the words of Discord's settings."""

import discord

VIEW = "View Channel"
SEND = "Send Messages"
SEND_IN_THREADS = "Send Messages in Threads"
EMBED = "Embed Links"
ATTACH = "Attach Files"
INVITE_PERMISSIONS = 274878024704  # see, send (in threads too), embed, attach and read history
Lacks = tuple[str, ...]


def invite_link(application_id: int | None) -> str:
    """The link that adds the bot to a server, with all that it needs."""
    permissions = discord.Permissions(INVITE_PERMISSIONS)
    return discord.utils.oauth_url(application_id or 0, permissions=permissions)


def lacking(has: discord.Permissions, in_thread: bool = False) -> Lacks:
    """The permissions that the bot needs and does not have."""
    if has.administrator:
        return ()
    needs = {VIEW: has.view_channel}
    if in_thread:
        needs[SEND_IN_THREADS] = has.send_messages_in_threads
    else:
        needs[SEND] = has.send_messages
    needs[EMBED] = has.embed_links
    needs[ATTACH] = has.attach_files
    return tuple(name for name, held in needs.items() if not held)


def keeps_out(lacks: Lacks) -> bool:
    """Whether the bot cannot post there at all by itself."""
    return any(name in lacks for name in (VIEW, SEND, SEND_IN_THREADS))


def in_words(lacks: Lacks, where: str) -> str:
    """What the bot lacks there, what follows from that, and the cure."""
    if keeps_out(lacks):
        so = "I can post there only for 15 minutes after somebody's command or press"
    elif EMBED in lacks:
        so = "the cards that I post there by myself are plain text"
    else:
        so = "what I post there by myself has no pictures"
    return (
        f"I lack {' and '.join(lacks)} in {where}, so {so}. Someone who manages the channel can"
        " allow it, under Edit Channel, Permissions."
    )


def not_a_member(application_id: int | None) -> str:
    """For a server that has the bot's commands, but not the bot."""
    return (
        "I was added to this server without the `bot` scope, so I can post only for 15 minutes"
        " after somebody's command or press. Someone who manages it can"
        f" [invite me properly](<{invite_link(application_id)}>)."
    )

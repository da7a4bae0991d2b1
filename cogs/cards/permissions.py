"""What the bot needs in a channel, in the words of Discord's settings."""

import discord

VIEW, SEND, SEND_IN_THREADS = "View Channel", "Send Messages", "Send Messages in Threads"
EMBED, ATTACH = "Embed Links", "Attach Files"
INVITE_PERMISSIONS = 274878024704  # see, send (in threads too), embed, attach and read history
Lacks = tuple[str, ...]


def invite_link(application_id: int | None) -> str:
    permissions = discord.Permissions(INVITE_PERMISSIONS)
    return discord.utils.oauth_url(application_id or 0, permissions=permissions)


def lacking(has: discord.Permissions, in_thread: bool = False) -> Lacks:
    send = (
        (SEND_IN_THREADS, has.send_messages_in_threads) if in_thread else (SEND, has.send_messages)
    )
    needs = (VIEW, has.view_channel), send, (EMBED, has.embed_links), (ATTACH, has.attach_files)
    return () if has.administrator else tuple(name for name, held in needs if not held)


def keeps_out(lacks: Lacks) -> bool:
    """Whether the bot cannot post there at all by itself."""
    return any(name in lacks for name in (VIEW, SEND, SEND_IN_THREADS))


def in_words(lacks: Lacks, where: str) -> str:
    if keeps_out(lacks):
        so = "I can post there only for 15 minutes after somebody's command or press"
    elif EMBED in lacks:
        so = "my cards there are plain text"
    else:
        so = "I cannot show pictures or hand out files there"
    return (
        f"I lack {' and '.join(lacks)} in {where}, so {so}. Someone who manages the channel can"
        " allow it, under Edit Channel, Permissions."
    )


def not_a_member(application_id: int | None) -> str:
    return (
        "I was added to this server without the `bot` scope, so I can post only for 15 minutes"
        " after somebody's command or press. Someone who manages it can"
        f" [invite me properly](<{invite_link(application_id)}>)."
    )

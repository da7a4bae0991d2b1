"""`twisted-goat`, pointed at a Discord on loopback: python -m tests.loopback.child PORT ARGS..."""

import os
import sys
from functools import partialmethod

import discord
import yarl

from bot.__main__ import main


def run_on_loopback():
    port, *arguments = sys.argv[1:]
    scheme = os.environ.get("LOOPBACK_SCHEME", "http")
    discord.http.Route.BASE = f"{scheme}://127.0.0.1:{int(port)}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(
        f"ws://127.0.0.1:{int(port)}/gateway"
    )
    # discord.py waits two seconds for more servers to arrive, and these all come at once.
    discord.Client.__init__ = partialmethod(discord.Client.__init__, guild_ready_timeout=0.1)
    sys.exit(main(arguments))


if __name__ == "__main__":
    run_on_loopback()

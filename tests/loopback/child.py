"""`twisted-goat`, pointed at a Discord on loopback: python -m tests.loopback.child PORT ARGS..."""

import sys

import discord
import yarl

from bot.__main__ import main


def run_on_loopback():
    port, *arguments = sys.argv[1:]
    discord.http.Route.BASE = f"http://127.0.0.1:{int(port)}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(
        f"ws://127.0.0.1:{int(port)}/gateway"
    )
    sys.exit(main(arguments))


if __name__ == "__main__":
    run_on_loopback()

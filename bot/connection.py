"""What can go wrong between the host and Discord, each in one line with its cure."""

import logging
import ssl

import aiohttp
import discord

BAD_TOKEN = (
    "Discord rejected the token. Reset it on the developer portal's Bot page, and set"
    " DISCORD_TOKEN again."
)
TOKEN_WAS_RESET = 4004
TROUBLE = (aiohttp.ClientError, discord.HTTPException, discord.ConnectionClosed, OSError)


def cure(error: BaseException | None, what: str = "Discord") -> str:
    """Never the error's own text, which can hold an address with a token in it."""
    if isinstance(error, ssl.SSLError | aiohttp.ClientSSLError):
        return (
            f"The certificate of {what} is not trusted here. Check this machine's clock, and"
            " install its root certificates: ca-certificates on Linux, or Install"
            " Certificates.command on a Mac. Behind a proxy, set SSL_CERT_FILE."
        )
    status = getattr(error, "status", None)
    if status == 429:
        return f"This address is rate-limited by {what}. Wait an hour before starting again."
    if isinstance(status, int) and status >= 500:
        return f"There is trouble at {what} (HTTP {status}). See discordstatus.com, and try later."
    why = f"HTTP {status}" if status else type(error).__name__
    return (
        f"Could not reach {what} ({why}). Check this machine's network, and that its firewall lets"
        " HTTPS and WebSocket traffic out on port 443."
    )


class Reconnections(logging.Filter):
    """Turns discord.py's traceback for each attempt into one line, and keeps the last cause."""

    def __init__(self, client: discord.Client) -> None:
        super().__init__()
        self._client = client
        self.cause: BaseException | None = None

    def filter(self, record: logging.LogRecord) -> bool:
        if not (record.exc_info and str(record.msg).startswith("Attempting a reconnect")):
            return True
        self.cause = record.exc_info[1]
        record.msg = f"{cure(self.cause, 'the gateway')} Trying again."
        record.args = ()
        record.exc_info = None
        record.levelno = logging.WARNING
        record.levelname = "WARNING"
        # A first connection is not tried again, so its line would be untrue.
        return self._client.ws is not None

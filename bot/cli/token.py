"""Finding the bot's token, and saving one that the host types."""

import getpass
import os
from pathlib import Path

from dotenv import dotenv_values

from bot.store.database import Unusable

_FILE = Path(".env")
MISSING = (
    "There is no DISCORD_TOKEN. To get one, open https://discord.com/developers/applications,"
    " make an application, press Reset Token on its Bot page, and put DISCORD_TOKEN=... in a"
    " file called .env in this folder."
)


def _encoding() -> str:
    """Windows PowerShell writes UTF-16."""
    marked = _FILE.is_file() and _FILE.read_bytes()[:2] in (b"\xff\xfe", b"\xfe\xff")
    return "utf-16" if marked else "utf-8-sig"


def _checked(token: str) -> str:
    token = token.strip()
    if not (token.isascii() and token.isprintable()) or " " in token:
        raise Unusable("That is no Discord token. Copy it again from the developer portal.")
    return token


def find() -> str:
    """The token from the environment or the .env file. Empty if there is none."""
    if token := os.environ.get("DISCORD_TOKEN"):
        return _checked(token)
    try:
        return _checked(dotenv_values(_FILE, encoding=_encoding()).get("DISCORD_TOKEN") or "")
    except UnicodeDecodeError:
        raise Unusable(f"{_FILE} is not text that I can read. Save it again as UTF-8.") from None


def is_exposed() -> bool:
    """Whether other users of this machine can read the file that holds it."""
    in_use = not os.environ.get("DISCORD_TOKEN") and _FILE.is_file()
    return in_use and os.name == "posix" and bool(_FILE.stat().st_mode & 0o044)


def ask(otherwise: str) -> str:
    """Saves what is typed, where only this user can read it. Empty if nothing was."""
    try:
        token = _checked(getpass.getpass(f"Paste the token (it will not show), or {otherwise}: "))
    except EOFError:
        return ""
    if token:
        kept = _FILE.read_text(_encoding()).splitlines() if _FILE.is_file() else []
        lines = [line for line in kept if not line.startswith("DISCORD_TOKEN=")]
        _FILE.touch(0o600)
        _FILE.chmod(0o600)
        _FILE.write_text("\n".join([*lines, f"DISCORD_TOKEN={token}", ""]), "utf-8")
        print(f"Saved in {_FILE.resolve()}, for your eyes only.", flush=True)
    return token

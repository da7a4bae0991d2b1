"""Short forms of the journal's names. The tables' generated columns spell them out again."""

import re

from bot.store.entries import Entry

_NUMBERED = re.compile(r"(duel |treasury:|escrow:)([1-9][0-9]{0,14})")


def cause(text: str) -> int | str:
    """`duel 7` is stored as 7, and any other cause in full."""
    found = _NUMBERED.fullmatch(text)
    return int(found[2]) if found and found[1] == "duel " else text


def account(name: str) -> int | str:
    """`treasury:7` is stored as 7, `escrow:7` as -7, and any other account in full."""
    found = _NUMBERED.fullmatch(name)
    if found and found[1] == "treasury:":
        return int(found[2])
    if found and found[1] == "escrow:":
        return -int(found[2])
    return name


def key(entry: Entry) -> str:
    """A key usually begins with the entry's own cause, memo and accounts. That part is left out."""
    usual = f"{entry.cause}/{entry.memo}/{entry.source}>{entry.target}"
    if entry.key == usual or entry.key.startswith(f"{usual}/"):
        return entry.key.removeprefix(usual)
    return entry.key

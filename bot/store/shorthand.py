"""Short forms of the journal's names. The tables' generated columns spell them out again."""

import re

from bot.store.entries import Entry

_NUMBERED = re.compile(r"(duel |treasury:|escrow:)([1-9][0-9]{0,14})")


def cause(text: str) -> int | str:
    found = _NUMBERED.fullmatch(text)
    return int(found[2]) if found and found[1] == "duel " else text


def account(name: str) -> int | str:
    found = _NUMBERED.fullmatch(name)
    if not found or found[1] == "duel ":
        return name
    return int(found[2]) if found[1] == "treasury:" else -int(found[2])


def key(entry: Entry) -> str:
    usual = f"{entry.cause}/{entry.memo}/{entry.source}>{entry.target}"
    return entry.key[len(usual) :] if f"{entry.key}/".startswith(f"{usual}/") else entry.key

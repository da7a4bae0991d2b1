"""The slip of changes that a player copies back to his roster."""

from collections.abc import Iterable
from dataclasses import replace

from bot.campaign.club import Club, Refusal
from bot.campaign.listing import Listing
from bot.store.changes import Change
from bot.store.records import Origin
from bot.telling.duel_words import STATUS_WORDS
from rules.injuries import Status

SLIP_LINES = 15


def slip(club: Club) -> Listing:
    """The first lines of the visitor's slip.

    The listing's `ref` is the last line shown, so that Copied clears no more than was seen.
    """
    mine = club.mine()
    if mine.lives_here:
        said = f"The roster of {mine} is kept here in the bot, so it is always up to date."
        return Listing("Nothing to copy", [], said)
    found = club.books.changes.slip(mine.id, SLIP_LINES + 1)
    shown: list[Change] = []
    room = 1800  # what a message holds, even if every character needs escaping
    for line in found[:SLIP_LINES]:
        room -= len(line.text) + len(line.cause) + 10
        if shown and room < 0:
            break
        shown.append(line)
    return Listing(
        f"To copy to the roster of {mine}",
        lines=[(slip_words(_still_true(line, found)), None) for line in shown],
        intro="" if shown else "Nothing: your roster is up to date.",
        ref=shown[-1].id if shown else 0,
        more=len(found) > len(shown),
    )


def _still_true(line: Change, slip: list[Change]) -> Change:
    """Without a death or capture that an organiser has since overruled."""
    overruled = "status" in line.delta.swaps and any(
        (later.hero_id, later.origin) == (line.hero_id, Origin.ORGANISER)
        and later.id > line.id
        and "status" in later.delta.swaps
        for later in slip
    )
    if not overruled:
        return line
    words = STATUS_WORDS[Status(line.delta.swaps["status"][1])]
    return replace(line, text=line.text.replace(f", {words}", ""))


def slip_words(line: Change) -> str:
    """A line with its cause, such as `+20 gc from duel 3`."""
    if not line.gold:
        return f"{line.text} ({line.cause})"
    amount, colon, why = line.text.partition(":")
    return f"{amount} from {line.cause}{colon}{why}"


def copied(club: Club, up_to: int) -> Listing:
    """Strike out the lines up to this one, and show what is left."""
    mine = club.mine()
    if club.books.changes.get(up_to).warband_id != mine.id:
        raise Refusal("Those changes are another warband's. /todo shows yours.")
    strike_out(club, (line for line in club.books.changes.slip(mine.id) if line.id <= up_to))
    return slip(club)


def strike_out(club: Club, lines: Iterable[Change]) -> None:
    """Take these lines off the slip."""
    for line in lines:
        line.on_slip = False
        club.books.changes.save(line)

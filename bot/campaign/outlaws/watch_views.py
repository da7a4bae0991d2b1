"""All that the cards of verdicts and bounties show."""

from dataclasses import dataclass

from bot.campaign.club import Club, Refusal
from bot.campaign.views import Waiting, Warbands, named, waiting
from bot.store.outlaws import Bounty, Verdict
from bot.store.records import Kind


@dataclass(frozen=True)
class VerdictView:
    """A verdict, and what its card shows besides."""

    verdict: Verdict
    warbands: Warbands
    waiting: Waiting | None = None
    way_back: bool = False
    """Whether the club lets an outlaw pay a fine or demand a trial."""
    judged_again: bool = False
    """Whether an amended report has given its dice to a later verdict."""


@dataclass(frozen=True)
class BountyView:
    """A claim, and what its card shows besides."""

    bounty: Bounty
    warbands: Warbands
    waiting: Waiting | None = None
    aftermath_id: int | None = None
    """The outlaw's finished aftermath of that battle. `bounty.struck` says if it has this loss."""


def sealed_verdict(club: Club, verdict_id: int) -> Verdict:
    """A verdict that the judge rolled. Raises `Refusal` for a roll from the table."""
    row = club.books.verdicts.get(verdict_id)
    if not row.seed:
        raise Refusal(f"Verdict {verdict_id} was rolled at the table, so it has no record.")
    return row


def verdict(club: Club, verdict_id: int) -> VerdictView:
    """What this verdict's card shows."""
    row = club.books.verdicts.get(verdict_id)
    return VerdictView(
        verdict=row,
        warbands=named(club, [row.accused_id, row.accuser_id]),
        waiting=waiting(club, Kind.VERDICT, verdict_id),
        way_back=club.settings.way_back,
        judged_again=any(_replaces(later, row) for later in club.books.verdicts.on(row.battle_id)),
    )


def _replaces(later: Verdict, old: Verdict) -> bool:
    """Only an amendment makes a verdict that has a sealed charge and another's very throw."""
    throws = {(each.accused_id, each.dice, each.seed, each.nonce) for each in (later, old)}
    return later.id > old.id and later.sealed_charge is not None and len(throws) == 1

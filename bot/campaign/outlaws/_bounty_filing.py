"""Storing a new claim, and asking the outlaw's player to agree to it."""

from bot.campaign.club import Club
from bot.campaign.events import agreement, reliance
from bot.store.outlaws import Bounty
from bot.store.posts import Post
from bot.store.records import Cause, Kind
from rules.watch import Standing

NO_OUTLAWS = "Outlaws collect no bounties. Only a pardon would change that."


def file(club: Club, bounty: Bounty) -> None:
    """Store the claim, with the battle or duel that it rests on."""
    club.books.bounties.add(bounty)
    if bounty.battle_id:
        reliance.on(club, bounty.cause, Cause.of(Kind.BATTLE, bounty.battle_id))
        return
    assert bounty.duel_id
    reliance.part_of(club, bounty.cause, Cause.of(Kind.DUEL, bounty.duel_id))
    reliance.on_standing(club, bounty.cause, bounty.outlaw_id, Standing.OUTLAW)


def await_answer(club: Club, bounty: Bounty) -> Post:
    """Post a stored claim for the outlaw's player to confirm."""
    return agreement.propose(club, Kind.BOUNTY, bounty.id, bounty.hunter_id)

"""Storing a new claim, and asking the outlaw's player to agree to it."""

from bot.campaign.club import Club
from bot.campaign.events import agreement, reliance
from bot.store.outlaws import Bounty
from bot.store.posts import Post
from bot.store.records import Cause, Kind
from rules.watch import Standing

_NO_OUTLAWS = "Outlaws collect no bounties. Only a pardon would change that."


def _file(club: Club, bounty: Bounty) -> Bounty:
    club.books.bounties.add(bounty)
    if bounty.battle_id:
        reliance.on(club, bounty.cause, Cause.of(Kind.BATTLE, bounty.battle_id))
    else:
        reliance.part_of(club, bounty.cause, Cause.of(Kind.DUEL, bounty.duel_id or 0))
        reliance.on_standing(club, bounty.cause, bounty.outlaw_id, Standing.OUTLAW)
    return bounty


def _await_answer(club: Club, bounty: Bounty) -> Post:
    return agreement.propose(club, Kind.BOUNTY, bounty.id, bounty.hunter_id)

"""A loss in an outlaw's aftermath and the claim on it are one death.

Whichever comes second is linked to the first. A linked claim is `struck`: it is a part of the
aftermath, and paying it takes nobody else off the roster.
"""

from dataclasses import dataclass

from bot.campaign.club import Club
from bot.campaign.events import reliance
from bot.campaign.outlaws import bounty_victims
from bot.store.aftermaths import Aftermath
from bot.store.games import Side
from bot.store.outlaws import Bounty
from bot.store.records import Stage
from bot.store.roster import Warrior
from rules.injuries import Status
from rules.postbattle.band import Member
from rules.watch import Standing


@dataclass(frozen=True)
class Loss:
    """What an aftermath took from one hero or group that a bounty can be claimed on."""

    heads: int = 0
    captured: bool = False
    hunter_id: int | None = None
    """The warband that put them out of action."""

    def earns(self, bounty: Bounty) -> bool:
        """Whether the claim tells of the same fate, at the same hands."""
        return bounty.captured == self.captured and bounty.hunter_id == self.hunter_id


def loss_of(member: Member | None) -> Loss:
    """The loss of a warrior as an aftermath left him."""
    if member is None or not member.fell:
        return Loss()
    if member.count is not None:
        heads = member.lost
    else:
        heads = 1 if member.status in (Status.DEAD, Status.CAPTIVE) else 0
    if not heads:
        return Loss()
    return Loss(heads, captured=member.status is Status.CAPTIVE, hunter_id=member.felled_by)


def finished_aftermath(club: Club, battle_id: int, warband_id: int) -> Aftermath | None:
    """This warband's aftermath of this battle, once it counts."""
    row = club.books.aftermaths.of(battle_id, warband_id)
    return row if row and row.state is Stage.SETTLED else None


def as_left_by(aftermath: Aftermath, warrior: Warrior) -> Member | None:
    """The warrior as a finished aftermath left him. None if he was not in it."""
    assert aftermath.result
    members = aftermath.result.report.band.members
    return next((member for member in members if member.key == str(warrior.id)), None)


def claims_in(club: Club, battle_id: int, warrior: Warrior) -> list[Bounty]:
    """The open and paid claims on him for this battle."""
    claims = bounty_victims.claims_on(club, warrior, battle_id)
    return [claim for claim in claims if claim.battle_id == battle_id]


def taken_by_bounties(club: Club, side: Side, group: Warrior) -> tuple[int, ...]:
    """The paid claims that each took one of this group before its aftermath could."""
    if side.standing is not Standing.OUTLAW or not group.is_group:
        return ()
    claims = claims_in(club, side.battle_id, group)
    return tuple(claim.id for claim in claims if claim.state is Stage.SETTLED and not claim.struck)


def link(club: Club, bounty: Bounty, aftermath: Aftermath) -> None:
    """Record that a stored claim is for one of this aftermath's losses."""
    bounty.struck = True
    club.books.bounties.save(bounty)
    reliance.part_of(club, bounty.cause, aftermath.cause)

"""An outlaw whom his own aftermath killed or lost becomes his opponent's bounty claim."""

from bot.campaign.club import Club
from bot.campaign.events import kinds
from bot.campaign.games import battles
from bot.campaign.outlaws import bounties, casualties
from bot.campaign.outlaws.casualties import Loss, loss_of
from bot.store.aftermaths import Aftermath
from bot.store.games import Side
from bot.store.outlaws import Bounty
from bot.store.records import Kind, Stage
from bot.store.roster import Warrior
from rules.postbattle.band import Band, Member
from rules.watch import Standing


def paid_against(club: Club, side: Side, warrior: Warrior, member: Member) -> Bounty | None:
    """A paid bounty that stands in the way of correcting this warrior's fate to `member`'s.

    Either it was paid for a loss that the correction would take back, or it has taken a model
    since the aftermath, and the correction would take him a second time.
    """
    row = casualties.finished_aftermath(club, side.battle_id, side.warband_id)
    assert row
    old = loss_of(casualties.as_left_by(row, warrior))
    new = loss_of(member)
    earned = 0
    for claim in casualties.claims_in(club, side.battle_id, warrior):
        if claim.state is not Stage.SETTLED:
            continue
        if claim.struck:
            earned += 1
            if earned > new.heads or not new.earns(claim):
                return claim
        elif new.heads > old.heads and claim.id not in member.bounties:
            return claim
    return None


def bring_into_line(club: Club, row: Aftermath, side: Side, before: Band, after: Band) -> None:
    """Give each loss of a finished or corrected aftermath exactly one claim."""
    if side.standing is not Standing.OUTLAW:
        return
    for claim in club.books.bounties.on(side.warband_id):
        if claim.battle_id == side.battle_id and claim.state.open:
            club.refresh(Kind.BOUNTY, claim.id)  # its card says whether the aftermath has its loss
    was = {member.key: member for member in before.members}
    for member in after.members:
        joined_in_it = not member.key.isdigit()
        loss = loss_of(member)
        if joined_in_it or loss == loss_of(was.get(member.key)):
            continue
        warrior = club.books.heroes.get(int(member.key))
        unclaimed = _link_claims(club, row, side, warrior, loss)
        if loss.hunter_id and _can_collect(club, side, loss.hunter_id):
            for _ in range(unclaimed):
                bounties.offer(club, row.cause, side.battle_id, loss.hunter_id, warrior)


def _link_claims(club: Club, row: Aftermath, side: Side, warrior: Warrior, loss: Loss) -> int:
    """Match the claims that there are to the loss. Returns how many heads still have none."""
    unclaimed = loss.heads
    claims = casualties.claims_in(club, side.battle_id, warrior)
    for claim in claims:
        if claim.state is Stage.SETTLED and claim.struck:
            unclaimed -= 1
    for claim in claims:
        if not claim.state.open:
            continue
        if unclaimed > 0 and loss.earns(claim):
            casualties.link(club, claim, row)
            unclaimed -= 1
        elif unclaimed > 0 or claim.struck:
            kinds.event(Kind.BOUNTY).call_off(club, claim, "The aftermath says otherwise.")
    return unclaimed


def _can_collect(club: Club, side: Side, hunter_id: int) -> bool:
    battle = club.books.battles.get(side.battle_id)
    stood_then = battles.side_of(club, battle, hunter_id).standing
    return Standing.OUTLAW not in (stood_then, club.warband(hunter_id).standing)

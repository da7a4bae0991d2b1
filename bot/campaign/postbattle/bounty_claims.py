"""An outlaw whom his own aftermath killed or lost becomes his opponent's bounty claim."""

from bot.campaign.club import Club
from bot.campaign.events import kinds, reliance
from bot.campaign.games import battles
from bot.campaign.outlaws import bounties, bounty_victims
from bot.store.aftermaths import Aftermath
from bot.store.games import Side
from bot.store.outlaws import Bounty
from bot.store.records import Kind, Stage
from bot.store.roster import Warrior
from rules.injuries import Status
from rules.postbattle.band import Band, Member
from rules.watch import Standing


def _fate(member: Member | None) -> tuple[int, bool, int | None]:
    """How many heads are there to claim, whether alive, and by whom."""
    if member is None or not member.fell or member.hero.hired_sword:
        return 0, False, None
    heads = member.lost if member.count is not None else member.status in _CLAIMED
    return int(heads), member.status is Status.CAPTIVE, member.felled_by


_CLAIMED = (Status.DEAD, Status.CAPTIVE)


def paid_against(club: Club, side: Side, warrior: Warrior, member: Member) -> Bounty | None:
    """A bounty that his aftermath led to and that is paid, if this fate would not earn it."""
    heads, *how = _fate(member)
    claims = bounty_victims.claims_on(club, warrior, side.battle_id)
    for n, paid in enumerate(b for b in claims if b.struck and b.state is Stage.SETTLED):
        if paid.battle_id == side.battle_id and (
            n >= heads or [paid.captured, paid.hunter_id] != how
        ):
            return paid
    return None


def bring_into_line(club: Club, row: Aftermath, side: Side, before: Band, after: Band) -> None:
    if side.standing is not Standing.OUTLAW:
        return
    was = {member.key: member for member in before.members}
    for member in after.members:
        if member.key.isdigit() and _fate(member) != _fate(was.get(member.key)):
            _claim(club, row, side, club.books.heroes.get(int(member.key)), member)


def _claim(club: Club, row: Aftermath, side: Side, warrior: Warrior, member: Member) -> None:
    heads, captured, hunter_id = _fate(member)
    made = bounty_victims.claims_on(club, warrior, side.battle_id)
    for bounty in sorted(made, key=lambda each: each.state.open):
        if bounty.state is Stage.SETTLED and not bounty.struck:
            continue  # that one had left the roster before this began
        if heads and (bounty.captured, bounty.hunter_id) == (captured, hunter_id):
            heads, bounty.struck = heads - 1, True
            club.books.bounties.save(bounty)
            reliance.part_of(club, bounty.cause, row.cause)
        elif bounty.state.open and (bounty.struck or heads):
            kinds.event(Kind.BOUNTY).call_off(club, bounty, "The aftermath says otherwise.")
    if not (heads and hunter_id):
        return
    then = battles.side_of(club, club.books.battles.get(side.battle_id), hunter_id).standing
    for _ in range(0 if Standing.OUTLAW in (then, club.warband(hunter_id).standing) else heads):
        bounties.offer(club, row.cause, side.battle_id, hunter_id, warrior)

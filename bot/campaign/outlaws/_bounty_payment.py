"""Paying a bounty, and taking its victim off the roster."""

from bot.campaign import gold
from bot.campaign.changes import apply, changing
from bot.campaign.club import Club, Refusal
from bot.campaign.events import reliance
from bot.campaign.games import battles
from bot.campaign.postbattle import holds
from bot.campaign.roster import availability, leaders
from bot.store.changes import Delta
from bot.store.outlaws import Bounty
from bot.store.posts import Post
from bot.store.records import Kind, Origin, Stage
from bot.store.roster import Warrior
from rules.injuries import Status


def move_to(club: Club, bounty: Bounty, state: Stage) -> Post:
    """Store how far the claim has come. Returns its card."""
    bounty.state = state
    club.books.bounties.save(bounty)
    if bounty.battle_id and not bounty.struck and state in (Stage.SETTLED, Stage.VOID):
        aftermath = club.books.aftermaths.of(bounty.battle_id, bounty.outlaw_id)
        if aftermath:
            club.refresh(Kind.AFTERMATH, aftermath.id)  # its summary names whom bounties took
    if bounty.captured and bounty.hero_id and state is not Stage.VOID:
        club.refresh(Kind.CAPTIVE, bounty.hero_id)  # its Hand in leads to an open claim
    return club.card(Kind.BOUNTY, bounty.id)


def pay_and_tell(club: Club, bounty: Bounty) -> Post:
    """Pay it, and ping the hunter unless his own press settled it."""
    card = pay(club, bounty)
    if not club.acts_for(bounty.hunter_id):
        text = f"The Watch pays {bounty.cost} gc for {bounty.victim}."
        club.nudge(card, text, [bounty.hunter_id])
    return card


def pay(club: Club, bounty: Bounty) -> Post:
    """The hunter gets the gold, and the outlaws lose the victim. Returns the bounty's card."""
    if bounty.cost is None:
        raise Refusal(f"Nobody has said what {bounty.victim} cost. Press Cost first.")
    hunter = club.warband(bounty.hunter_id)
    news = None
    if bounty.hero_id is not None:
        news = _strike_off(club, bounty, club.books.heroes.get(bounty.hero_id))
    purse = gold.treasury(hunter.id)
    gold.move(club, gold.OUTSIDE, purse, bounty.cost, bounty.cause, memo="bounty")
    club.log(f"Bounty {bounty.id}: {hunter} is paid {bounty.cost} gc for {bounty.victim}.")
    card = move_to(club, bounty, Stage.SETTLED)
    if news:
        club.announce(news, [bounty.outlaw_id])
    return card


def _strike_off(club: Club, bounty: Bounty, warrior: Warrior) -> str | None:
    """Take the victim off his roster. Returns the news, if that changes who leads."""
    killed_already = not bounty.captured and (bounty.struck or bounty.battle_id is None)
    if killed_already:  # by his own aftermath, or by the duel
        return None
    if warrior.is_group:
        _thin_out(club, bounty, warrior)
        return None
    if bounty.battle_id:
        availability.need_free(club, warrior)
    reliance.on_heroes(club, bounty.cause, [warrior.id])
    with changing(club, warrior, bounty.cause):
        warrior.status = Status.HANDED_IN if bounty.captured else Status.DEAD
        warrior.captor_id = None
        warrior.taken_in = None
        warrior.taken_after = None
    return leaders.succeed(club, club.warband(warrior.warband_id), bounty.cause)


def _thin_out(club: Club, bounty: Bounty, group: Warrior) -> None:
    """The group loses one, unless its player has taken the loss off his roster himself."""
    assert bounty.battle_id
    holds.need_not_held(club, group)
    if group.count and not _is_written_in(club, bounty.battle_id, group):
        with changing(club, group, bounty.cause):
            apply(group, Delta({"count": -1}))


def _is_written_in(club: Club, battle_id: int, group: Warrior) -> bool:
    """Whether he has struck off more of it since the report than paid claims account for."""
    battle = club.books.battles.get(battle_id)
    mark = battles.side_of(club, battle, group.warband_id).carried.mark
    struck_off = 0
    taken_by = set()
    for change in club.books.changes.to_hero(group.id, after=mark - 1):
        by = change.delta.counts.get("count", 0)
        if by < 0 and change.origin in (Origin.PLAYER, Origin.FILE):
            struck_off -= by
        elif by < 0:
            taken_by.add(change.event)
    accounted_for = [
        claim
        for claim in club.books.bounties.on(group.warband_id)
        if claim.hero_id == group.id and claim.state is Stage.SETTLED
        if (claim.battle_id or 0) >= battle_id and not claim.struck and claim.cause not in taken_by
    ]
    return struck_off > len(accounted_for)

"""Paying a bounty, and taking its victim off the roster."""

from bot.campaign import gold, lookups
from bot.campaign.changes import apply, changing
from bot.campaign.club import Club, Refusal
from bot.campaign.events import reliance
from bot.campaign.outlaws.bounty_prices import _as_fielded
from bot.campaign.outlaws.bounty_victims import claims_on
from bot.store.changes import Delta
from bot.store.outlaws import Bounty
from bot.store.posts import Post
from bot.store.records import Kind, Stage
from bot.store.roster import Warrior
from rules.injuries import Status


def move_to(club: Club, bounty: Bounty, state: Stage) -> Post:
    bounty.state = state
    club.books.bounties.save(bounty)
    return club.card(Kind.BOUNTY, bounty.id)


def pay_and_tell(club: Club, bounty: Bounty) -> Post:
    card = _pay(club, bounty)
    if not club.acts_for(bounty.hunter_id):
        text = f"The Watch pays {bounty.cost} gc for {bounty.victim}."
        club.nudge(card, text, [bounty.hunter_id])
    return card


def _pay(club: Club, bounty: Bounty) -> Post:
    if bounty.cost is None:
        raise Refusal(f"Nobody has said what {bounty.victim} cost. Press Cost first.")
    hunter = club.warband(bounty.hunter_id)
    news = (
        _strike_off(club, bounty, club.books.heroes.get(bounty.hero_id)) if bounty.hero_id else None
    )
    gold.move(club, gold.OUTSIDE, gold.treasury(hunter.id), bounty.cost, bounty.cause, "bounty")
    club.log(f"Bounty {bounty.id}: {hunter} is paid {bounty.cost} gc for {bounty.victim}.")
    card = move_to(club, bounty, Stage.SETTLED)
    if news:
        club.announce(news, [bounty.outlaw_id])
    return card


def _thin_out(club: Club, bounty: Bounty, group: Warrior) -> None:
    """Unless their player has taken the loss off his roster already."""
    fielded = _as_fielded(club, group, bounty.battle_id or 0)
    paid = sum(b.state is Stage.SETTLED for b in claims_on(club, group, bounty.battle_id or 0))
    if fielded and (group.count or 0) >= fielded.count - paid > 0:
        with changing(club, group, bounty.cause):
            apply(group, Delta({"count": -1}))


def _strike_off(club: Club, bounty: Bounty, warrior: Warrior) -> str | None:
    if bounty.struck and not bounty.captured:
        return None
    if warrior.is_group:
        _thin_out(club, bounty, warrior)
        return None
    if bounty.battle_id:
        lookups.need_free(club, warrior)
    elif not bounty.captured:
        return None  # the duel has killed him already
    reliance.on_heroes(club, bounty.cause, [warrior.id])
    with changing(club, warrior, bounty.cause):
        warrior.status = Status.HANDED_IN if bounty.captured else Status.DEAD
        warrior.captor_id = warrior.taken_in = warrior.taken_after = None
    return lookups.succeed(club, club.warband(warrior.warband_id), bounty.cause)

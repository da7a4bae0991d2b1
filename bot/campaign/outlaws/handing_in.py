"""The bounty on a captive outlaw whom his captor hands in."""

from bot.campaign.club import Club, Refusal
from bot.campaign.events import agreement
from bot.campaign.outlaws import (
    _bounty_filing,
    _bounty_payment,
    bounties,
    bounty_prices,
    bounty_victims,
)
from bot.store.outlaws import Bounty
from bot.store.posts import Post
from bot.store.records import Kind
from bot.store.roster import Warrior
from rules.catalogue import unpriced
from rules.watch import Standing


def is_worth_handing_in(club: Club, captive: Warrior) -> bool:
    """Whether his captor could claim a bounty, and has not."""
    if captive.captor_id is None or club.warband(captive.captor_id).standing is Standing.OUTLAW:
        return False
    if _is_claimed(club, captive):
        return False
    if battle_id := bounty_victims.battle_taken_in(club, captive):
        sides = club.books.sides.of(battle_id)
        outlaws = [side.warband_id for side in sides if side.standing is Standing.OUTLAW]
        return captive.warband_id in outlaws and captive.captor_id not in outlaws
    if not captive.taken_in:
        return False
    duel = club.books.duels.get(captive.taken_in)
    return duel.outlaws == (duel.heroes.index(captive.id),)


def _is_claimed(club: Club, hero: Warrior) -> bool:
    return any(bounty.hero_id == hero.id for bounty in club.books.bounties.on(hero.warband_id))


def hand_in(club: Club, warrior: Warrior, cost: int | None) -> Post:
    """Claim the bounty on this player's captive: at `cost`, or else at the roster's price."""
    if battle_id := bounty_victims.battle_taken_in(club, warrior):
        return _taken_in_battle(club, warrior, battle_id, cost)
    return _taken_in_a_duel(club, warrior, cost)


def _taken_in_battle(club: Club, captive: Warrior, battle_id: int, cost: int | None) -> Post:
    """His own aftermath may have filed the claim, which then needs only the captor's answer."""
    claims = bounty_victims.claims_on(club, captive, battle_id)
    if not claims:
        return bounties.claim(
            club, battle_id, captive.warband_id, captive.id, henchman="", cost=cost, captured=True
        )
    bounty = claims[0]
    if cost is not None and cost != bounty.cost:
        return bounties.set_cost(club, bounty.id, cost)
    return agreement.confirm(club, Kind.BOUNTY, bounty.id, bounty.revision)


def _taken_in_a_duel(club: Club, captive: Warrior, cost: int | None) -> Post:
    assert captive.taken_in
    duel = club.books.duels.get(captive.taken_in)
    side = duel.heroes.index(captive.id)
    hunter = club.mine()
    if side not in duel.outlaws:
        raise Refusal(
            f"{captive} was no outlaw when the duel began. Ransom, release or sell instead."
        )
    if 1 - side in duel.outlaws or hunter.standing is Standing.OUTLAW:
        raise Refusal(_bounty_filing.NO_OUTLAWS)
    if _is_claimed(club, captive):
        raise Refusal(f"{captive} has been claimed already. /duel list shows the claim.")
    listed = bounty_prices.in_duel(duel, side, club.catalogue)
    bounty = Bounty(
        hunter_id=hunter.id,
        outlaw_id=captive.warband_id,
        victim=str(captive),
        cost=bounty_prices.to_claim(str(captive), typed=cost, listed=listed),
        captured=True,
        hero_id=captive.id,
        duel_id=duel.id,
        unpriced=unpriced(duel.terms.side(side).hero, club.catalogue) if cost is None else (),
    )
    _bounty_filing.file(club, bounty)
    if bounty.cost != listed:  # a price that the captor names himself needs the owner's word
        return _bounty_filing.await_answer(club, bounty)
    return _bounty_payment.pay(club, bounty)

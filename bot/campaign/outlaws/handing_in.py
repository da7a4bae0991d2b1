"""The bounty on a captive outlaw whom his captor hands in."""

from bot.campaign.club import Club, Refusal
from bot.campaign.events import agreement
from bot.campaign.outlaws._bounty_filing import _NO_OUTLAWS, _await_answer, _file
from bot.campaign.outlaws._bounty_payment import _pay
from bot.campaign.outlaws.bounties import claim, set_cost
from bot.campaign.outlaws.bounty_prices import _cost, _price_in
from bot.campaign.outlaws.bounty_victims import _battle_of, claims_on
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
    if any(bounty.hero_id == captive.id for bounty in club.books.bounties.on(captive.warband_id)):
        return False
    if battle_id := _battle_of(club, captive.taken_after):
        outlaws = [
            s.warband_id for s in club.books.sides.of(battle_id) if s.standing is Standing.OUTLAW
        ]
        return captive.warband_id in outlaws and captive.captor_id not in outlaws
    duel = club.books.duels.get(captive.taken_in) if captive.taken_in else None
    return duel is not None and duel.outlaws == (duel.heroes.index(captive.id),)


def hand_in(club: Club, warrior: Warrior, cost: int | None) -> Post:
    if battle_id := _battle_of(club, warrior.taken_after):
        for bounty in claims_on(club, warrior, battle_id):
            if cost not in (None, bounty.cost):
                return set_cost(club, bounty.id, cost or 0)
            return agreement.confirm(club, Kind.BOUNTY, bounty.id, bounty.revision)
        return claim(club, battle_id, warrior.warband_id, warrior.id, "", cost, True)
    assert warrior.taken_in
    duel, mine = club.books.duels.get(warrior.taken_in), club.mine()
    side = duel.heroes.index(warrior.id)
    if side not in duel.outlaws:
        raise Refusal(
            f"{warrior} was no outlaw when the duel began. Ransom, release or sell instead."
        )
    if 1 - side in duel.outlaws or mine.standing is Standing.OUTLAW:
        raise Refusal(_NO_OUTLAWS)
    if any(b.hero_id == warrior.id for b in club.books.bounties.on(warrior.warband_id)):
        raise Refusal(f"{warrior} has been claimed already. /duel list shows the claim.")
    listed = _price_in(duel, side)
    bounty = Bounty(
        mine.id, warrior.warband_id, str(warrior), _cost(str(warrior), cost, listed), True
    )
    bounty.hero_id, bounty.duel_id = warrior.id, duel.id
    bounty.unpriced = unpriced(duel.terms.side(side).hero) if cost is None else ()
    _file(club, bounty)
    # A price that the captor names himself needs the owner's word.
    return _pay(club, bounty) if bounty.cost == listed else _await_answer(club, bounty)

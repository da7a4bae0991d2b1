"""The bounty on an outlaw who is killed in a duel."""

from bot.campaign.club import Club
from bot.campaign.events import kinds
from bot.campaign.outlaws._bounty_filing import _await_answer, _file
from bot.campaign.outlaws._bounty_payment import _pay
from bot.campaign.outlaws.bounty_prices import _price_in
from bot.store.duelling import Duel
from bot.store.outlaws import Bounty
from bot.store.records import Kind
from rules.catalogue import unpriced
from rules.watch import Standing


def for_a_kill(club: Club, duel: Duel, side: int) -> str | None:
    """A kill in a duel pays by itself. Returns the news, if there is a bounty."""
    hunter, victim = club.warband(duel.warbands[1 - side]), duel.terms.side(side)
    if duel.outlaws != (side,) or hunter.standing is Standing.OUTLAW:
        return None
    for older in club.books.bounties.on(duel.warbands[side]):
        if older.hero_id == duel.heroes[side]:
            if not older.state.open:
                return None
            kinds.event(Kind.BOUNTY).call_off(club, older, "The victim was alive to duel.")
    cost = _price_in(duel, side)
    bounty = Bounty(hunter.id, duel.warbands[side], victim.hero.name, cost, False)
    bounty.hero_id, bounty.duel_id = duel.heroes[side], duel.id
    bounty.unpriced = unpriced(victim.hero)
    _file(club, bounty)
    if cost is None:
        _await_answer(club, bounty)
        return f"There is a bounty on {bounty.victim}, once somebody names the cost."
    _pay(club, bounty)
    return f"The Watch pays {hunter} a bounty of {cost} gc."

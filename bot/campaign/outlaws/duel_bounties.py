"""The bounty on an outlaw who is killed in a duel, which needs no claim."""

from bot.campaign.club import Club
from bot.campaign.events import kinds
from bot.campaign.outlaws import _bounty_filing, _bounty_payment, bounty_prices
from bot.store.duelling import Duel
from bot.store.outlaws import Bounty
from bot.store.records import Kind
from rules.catalogue import unpriced
from rules.watch import Standing


def for_a_kill(club: Club, duel: Duel, side: int) -> str | None:
    """Pay any bounty on the hero who died on this side. Returns the news, if there is one."""
    hunter = club.warband(duel.warbands[1 - side])
    if duel.outlaws != (side,) or hunter.standing is Standing.OUTLAW:
        return None
    for older in club.books.bounties.on(duel.warbands[side]):
        if older.hero_id == duel.heroes[side]:
            if not older.state.open:
                return None
            kinds.event(Kind.BOUNTY).call_off(club, older, "The victim was alive to duel.")
    victim = duel.terms.side(side).hero
    bounty = Bounty(
        hunter_id=hunter.id,
        outlaw_id=duel.warbands[side],
        victim=victim.name,
        cost=bounty_prices.in_duel(duel, side, club.catalogue),
        captured=False,
        hero_id=duel.heroes[side],
        duel_id=duel.id,
        unpriced=unpriced(victim, club.catalogue),
    )
    _bounty_filing.file(club, bounty)
    if bounty.cost is None:
        _bounty_filing.await_answer(club, bounty)
        return f"There is a bounty on {bounty.victim}, once somebody names the cost."
    _bounty_payment.pay(club, bounty)
    return f"The Watch pays {hunter} a bounty of {bounty.cost} gc."

"""What a bounty is worth."""

from bot.campaign import limits
from bot.campaign.club import Club, Refusal
from bot.campaign.games import battles
from bot.campaign.roster import whole
from bot.store.duelling import Duel
from bot.store.games import Fielded
from bot.store.roster import Warband, Warrior
from rules.catalogue import bounty_price
from rules.watch import Standing


def note_prices(duel: Duel) -> None:
    """An outlaw who is challenged cannot lower his price by editing his roster."""
    a, b = (
        bounty_price(each.hero, each.warband_type) or 0 for each in (duel.terms.a, duel.terms.b)
    )
    duel.prices = max(duel.prices[0], a), max(duel.prices[1], b)


def note_outlaws(club: Club, duel: Duel) -> None:
    """A bounty goes by who was outlawed when the duel began."""
    duel.outlaws = tuple(
        side
        for side, id in enumerate(duel.warbands)
        if club.warband(id).standing is Standing.OUTLAW
    )


def _as_fielded(club: Club, warrior: Warrior, battle_id: int) -> Fielded | None:
    """None if he did not fight."""
    battle = club.books.battles.get(battle_id)
    carried = battles.side_of(club, battle, warrior.warband_id).carried
    if carried.fielded is not None:
        return next((each for each in carried.fielded if each.id == warrior.id), None)
    if warrior.id in carried.missing:
        return None
    return Fielded(warrior.id, bounty_price(warrior.hero, club.warband(warrior.warband_id).type))


def _price_in(duel: Duel, side: int) -> int | None:
    victim = duel.terms.side(side)
    return max(duel.prices[side], bounty_price(victim.hero, victim.warband_type) or 0) or None


def _cost(victim: str, typed: int | None, listed: int | None) -> int:
    cost = listed if typed is None else typed
    if cost is None:
        raise Refusal(f"I do not know what {victim} cost. Claim again, and type the total cost.")
    return limits.checked_gold(cost, "cost", least=1)


def prices(club: Club, warband: Warband) -> tuple[tuple[str, int | None], ...]:
    heroes = [warrior.hero for warrior in whole.warriors(club, warband.id)]
    heroes.sort(key=lambda hero: not hero.leader)
    return tuple((h.name, bounty_price(h, warband.type)) for h in heroes if not h.hired_sword)

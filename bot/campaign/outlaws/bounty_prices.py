"""What a bounty is worth: the victim's cost with his gear, as he was when he fought.

The sum for one warrior is `rules.catalogue.bounty_price`. This module says which moment counts.
"""

from bot.campaign import limits
from bot.campaign.club import Club, Refusal
from bot.campaign.games import battles
from bot.campaign.roster import whole
from bot.store.duelling import CHALLENGED, CHALLENGER, Duel
from bot.store.games import Fielded
from bot.store.roster import Warband, Warrior
from rules.catalogue import bounty_price
from rules.lists import BUNDLED, Catalogue
from rules.watch import Standing


def today(club: Club, warrior: Warrior) -> int | None:
    """One model's price by the club's lists, if they or his roster give one."""
    return bounty_price(warrior.hero, club.warband(warrior.warband_id).type, club.catalogue)


def prices(club: Club, warband: Warband) -> tuple[tuple[str, int | None], ...]:
    """For its wanted poster: each name with today's price, if it is known. The leader is first."""
    warriors = sorted(whole.warriors(club, warband.id), key=lambda each: not each.hero.leader)
    return tuple((str(warrior), today(club, warrior)) for warrior in warriors)


def in_battle(club: Club, warrior: Warrior, battle_id: int) -> Fielded | None:
    """His price and number when the battle was reported. None if he did not fight in it."""
    battle = club.books.battles.get(battle_id)
    carried = battles.side_of(club, battle, warrior.warband_id).carried
    if carried.fielded is not None:
        return next((each for each in carried.fielded if each.id == warrior.id), None)
    # A battle stored in format 1 lists only those who missed it.
    if warrior.id in carried.missing:
        return None
    return Fielded(warrior.id, today(club, warrior))


def in_duel(duel: Duel, side: int, catalogue: Catalogue) -> int | None:
    """The most that this side's hero has been worth since the challenge, if it is known."""
    victim = duel.terms.side(side)
    listed = bounty_price(victim.hero, victim.warband_type, catalogue) or 0
    return max(duel.prices[side], listed) or None


def note_prices(duel: Duel, catalogue: Catalogue = BUNDLED) -> None:
    """Keep each hero's highest price, or an outlaw could lower it by editing his roster."""
    duel.prices = (
        in_duel(duel, CHALLENGER, catalogue) or 0,
        in_duel(duel, CHALLENGED, catalogue) or 0,
    )


def note_outlaws(club: Club, duel: Duel) -> None:
    """Keep which sides are outlawed, since a bounty goes by who was when the duel began."""
    duel.outlaws = tuple(
        side
        for side, warband_id in enumerate(duel.warbands)
        if club.warband(warband_id).standing is Standing.OUTLAW
    )


def to_claim(victim: str, typed: int | None, listed: int | None) -> int:
    """The price that the hunter typed, or else the roster's. Raises `Refusal` with neither."""
    cost = listed if typed is None else typed
    if cost is None:
        raise Refusal(f"I do not know what {victim} cost. Claim again, and type the total cost.")
    return limits.checked_gold(cost, "cost", least=1)

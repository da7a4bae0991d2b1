"""Who can still be reported to the Watch."""

from bot.campaign import limits
from bot.campaign.club import Club, Refusal
from bot.campaign.games import battles
from bot.campaign.outlaws._cases import _why_not, charge_against
from bot.store.games import Battle
from bot.store.roster import Warband
from rules.watch import Finding, ways

_BATTLES_IN_MIND = 3


def suspects(club: Club, battle_id: int) -> tuple[list[Warband], bool]:
    """Whom this player can accuse, and whether he had only the one opponent."""
    battle = battles.confirmed(club, battle_id)
    mine = battles.my_side(club, battle)
    others = battles.opponents(club, mine)
    bars = [_why_not(club, battle, mine, side) for side in others]
    if all(bars):
        raise Refusal(" ".join(dict.fromkeys(filter(None, bars))))
    free = [side for side, bar in zip(others, bars, strict=True) if not bar]
    return [club.warband(side.warband_id) for side in free], len(others) == 1


def worth_accusing(club: Club, warband_id: int) -> dict[int, list[Warband]]:
    """By battle: the opponents whom it can still accuse, and who could be outlawed for it."""
    found: dict[int, list[Warband]] = {}
    for side in club.books.sides.fought_by(warband_id, _BATTLES_IN_MIND):
        battle = club.books.battles.get(side.battle_id)
        for other in battles.opponents(club, side) if club.now < battle.due_at else ():
            if (
                not _why_not(club, battle, side, other)
                and ways(charge_against(club, battle, other))[Finding.OUTLAWED]
            ):
                found.setdefault(battle.id, []).append(club.warband(other.warband_id))
    return found


def at_risk(club: Club, warband: Warband) -> Battle | None:
    """A battle for which it could still be outlawed."""
    for side in club.books.sides.fought_by(warband.id, limits.MOST_OPEN_REPORTS):
        battle = club.books.battles.get(side.battle_id)
        others = battles.opponents(club, side)
        accusable = any(not _why_not(club, battle, other, side) for other in others)
        if accusable and ways(charge_against(club, battle, side))[Finding.OUTLAWED]:
            return battle
    return None

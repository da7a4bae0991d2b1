"""Who can still be reported to the Watch, and who could be outlawed for it."""

from bot.campaign import limits
from bot.campaign.club import Club
from bot.campaign.games import battles
from bot.campaign.outlaws import _cases
from bot.store.games import Battle, Side
from bot.store.records import Kind, Stage
from bot.store.roster import Warband
from rules.watch import Finding, Standing, ways

_BATTLES_IN_MIND = 3  # how many of a warband's latest battles its home card suggests


def suspects(club: Club, battle_id: int) -> tuple[list[Warband], bool]:
    """Whom this player can accuse, and whether he had only the one opponent."""
    battle = battles.confirmed(club, battle_id)
    mine = battles.my_side(club, battle)
    others = battles.opponents(club, mine)
    cases = _cases.unbarred(club, battle, [(mine, other) for other in others])
    return [club.warband(accused.warband_id) for _, accused in cases], len(others) == 1


def chances(club: Club, battle: Battle) -> dict[int, dict[Finding, int]]:
    """For each warband that can still be reported for this battle: each finding's chance, in 36."""
    if battle.state is not Stage.SETTLED or club.now >= battle.due_at:
        return {}
    found = {}
    for side in club.books.sides.of(battle.id):
        others = battles.opponents(club, side)
        if all(_cases.why_barred(club, battle, other, side) for other in others):
            continue
        its = ways(_cases.charge_against(club, battle, side))
        if club.warband(side.warband_id).standing is Standing.WATCHMEN:  # it has its badge
            its[Finding.CLEAN] += its[Finding.DEPUTISED]
            its[Finding.DEPUTISED] = 0
        found[side.warband_id] = its
    return found


def show_new_chances(club: Club, changed: Battle) -> None:
    """A warband's record weighs on its later battles, so their cards follow this one."""
    for warband_id in battles.parties(club, changed):
        redraw_chances(club, warband_id, after=changed.id)


def redraw_chances(club: Club, warband_id: int, after: int = 0) -> None:
    """Redraw its battles that are still open to accusations, from the one after `after`."""
    for side in club.books.sides.latest(warband_id, limits.MOST_OPEN_REPORTS):
        if side.battle_id <= after:
            break
        battle = club.books.battles.get(side.battle_id)
        if battle.state is Stage.SETTLED and club.now < battle.due_at:
            club.refresh(Kind.BATTLE, battle.id)


def worth_accusing(club: Club, warband_id: int) -> dict[int, list[Warband]]:
    """By battle: the opponents whom it can still accuse, and who could be outlawed for it."""
    found: dict[int, list[Warband]] = {}
    for side in club.books.sides.fought_by(warband_id, _BATTLES_IN_MIND):
        battle = club.books.battles.get(side.battle_id)
        if club.now >= battle.due_at:
            continue
        for other in battles.opponents(club, side):
            if _could_outlaw(club, battle, accuser=side, accused=other):
                found.setdefault(battle.id, []).append(club.warband(other.warband_id))
    return found


def at_risk(club: Club, warband: Warband) -> Battle | None:
    """A battle for which it could still be outlawed, if there is one."""
    for side in club.books.sides.fought_by(warband.id, limits.MOST_OPEN_REPORTS):
        battle = club.books.battles.get(side.battle_id)
        for other in battles.opponents(club, side):
            if _could_outlaw(club, battle, accuser=other, accused=side):
                return battle
    return None


def _could_outlaw(club: Club, battle: Battle, accuser: Side, accused: Side) -> bool:
    if _cases.why_barred(club, battle, accuser, accused):
        return False
    return ways(_cases.charge_against(club, battle, accused))[Finding.OUTLAWED] > 0

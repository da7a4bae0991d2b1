"""A case before the Watch: its charge, and whether it can be opened."""

from bot.campaign.club import Club, Refusal
from bot.campaign.games import battles
from bot.store.games import Battle, Side
from bot.store.outlaws import Verdict
from bot.store.records import Stage
from bot.store.roster import Warband
from rules.watch import Charge, Standing


def charge_against(club: Club, battle: Battle, side: Side) -> Charge:
    earlier, blameless = club.books.sides.record_of(side.warband_id, before=battle.id)
    scenarios = side.earlier_scenarios + earlier + 1
    return Charge(side.conduct, scenarios, blameless, battle.threshold)


def _why_not(club: Club, battle: Battle, accuser: Side, accused: Side) -> str | None:
    warband = club.warband(accused.warband_id)
    if club.now >= battle.due_at:
        return f"Accusations over battle {battle.id} have closed."
    if accuser.standing is Standing.OUTLAW:
        return "An outlaw cannot report to the Watch, who would shoot on sight."
    for verdict in club.books.verdicts.on(battle.id):
        if verdict.accused_id == warband.id and verdict.state is Stage.SETTLED:
            return f"The Watch has judged {warband} for this battle: see verdict {verdict.id}."
        if verdict.accused_id == warband.id and verdict.state.open:
            return f"{warband} rolled at the table. Answer verdict {verdict.id} first."
    return _outlawed_already(warband, accused)


def _outlawed_already(warband: Warband, side: Side) -> str | None:
    if Standing.OUTLAW in (side.standing, warband.standing):
        return f"{warband} is outlawed already, and is not rolled for again."
    return None


def _open_case(club: Club, battle: Battle, accuser: Side, accused: Side) -> Verdict:
    if accuser is accused:
        raise Refusal("A warband does not accuse itself. Name the other side.")
    if why := _why_not(club, battle, accuser, accused):
        raise Refusal(why)
    charge = charge_against(club, battle, accused)
    verdict = Verdict(battle.id, accused.warband_id, accuser.warband_id, charge)
    return club.books.verdicts.add(verdict)


def why_moot(club: Club, verdict: Verdict) -> str | None:
    accused = battles.side_of(club, club.books.battles.get(verdict.battle_id), verdict.accused_id)
    return _outlawed_already(club.warband(verdict.accused_id), accused)

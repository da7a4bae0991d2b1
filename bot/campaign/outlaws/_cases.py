"""A case before the Watch: its charge, and whether it can be opened."""

from bot.campaign.club import Club, Refusal
from bot.campaign.games import battles
from bot.store.games import Battle, Side
from bot.store.outlaws import Verdict
from bot.store.records import Stage
from rules.watch import Charge, Standing


def charge_against(club: Club, battle: Battle, side: Side) -> Charge:
    """All that modifies the Watch's roll for this side: its conduct, and its record before."""
    earlier, blameless = club.books.sides.record_of(side.warband_id, before=battle.id)
    scenarios = side.earlier_scenarios + earlier + 1
    return Charge(side.conduct, scenarios, blameless, battle.threshold)


def why_barred(club: Club, battle: Battle, accuser: Side, accused: Side) -> str | None:
    """Why the one cannot report the other for this battle, if he cannot."""
    warband = club.warband(accused.warband_id)
    if club.now >= battle.due_at:
        return f"It is too late to report anyone to the Watch for battle {battle.id}."
    if accuser.standing is Standing.OUTLAW:
        return "An outlaw cannot report anyone to the Watch."
    for verdict in club.books.verdicts.on(battle.id):
        if verdict.accused_id != warband.id:
            continue
        if verdict.state is Stage.SETTLED:
            return f"The Watch has judged {warband} for this battle: see verdict {verdict.id}."
        if verdict.state.open:
            return f"{warband} rolled at the table. Answer verdict {verdict.id} first."
    return _why_past_judging(club, accused)


def unbarred(club: Club, battle: Battle, pairs: list[tuple[Side, Side]]) -> list[tuple[Side, Side]]:
    """Those pairs of accuser and accused that can have a case. With none, raises every reason."""
    allowed = []
    reasons = []
    for accuser, accused in pairs:
        why = why_barred(club, battle, accuser, accused)
        if why is None:
            allowed.append((accuser, accused))
        elif why not in reasons:
            reasons.append(why)
    if not allowed:
        raise Refusal(" ".join(reasons))
    return allowed


def _why_past_judging(club: Club, side: Side) -> str | None:
    warband = club.warband(side.warband_id)
    if Standing.OUTLAW in (side.standing, warband.standing):
        return f"{warband} is outlawed already, and is not rolled for again."
    if is_pardoned_since(club, side):
        return (
            f"{warband} has been pardoned since battle {side.battle_id}, so it cannot be reported"
            " for that battle."
        )
    return None


def is_pardoned_since(club: Club, side: Side) -> bool:
    """Whether a fine, a trial or a decree has ended its outlawry since the battle was reported."""
    for change in club.books.changes.notable(side.warband_id, None):
        swap = change.delta.swaps.get("standing")
        is_pardon = swap is not None and swap[0] == Standing.OUTLAW
        if is_pardon and not change.undone and change.id >= side.carried.mark:
            return True
    return False


def open_case(club: Club, battle: Battle, accuser: Side, accused: Side) -> Verdict:
    """Store a verdict that has no dice yet. Raises `Refusal` if the case is barred."""
    if accuser is accused:
        raise Refusal("A warband does not accuse itself. Name the other side.")
    if why := why_barred(club, battle, accuser, accused):
        raise Refusal(why)
    verdict = Verdict(
        battle_id=battle.id,
        accused_id=accused.warband_id,
        accuser_id=accuser.warband_id,
        charge=charge_against(club, battle, accused),
    )
    return club.books.verdicts.add(verdict)


def why_moot(club: Club, verdict: Verdict) -> str | None:
    """Why a roll that waits to be confirmed can no longer count, if it cannot."""
    battle = club.books.battles.get(verdict.battle_id)
    accused = battles.side_of(club, battle, verdict.accused_id)
    return _why_past_judging(club, accused)

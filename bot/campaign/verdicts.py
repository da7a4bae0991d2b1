"""Accusations, the Watch's verdicts, and the Watchmen's badge."""

from collections.abc import Iterable
from dataclasses import replace

from bot.campaign import battles, limits, muster
from bot.campaign.changes import changing
from bot.campaign.club import Club, Refusal
from bot.campaign.events import reliance
from bot.store.records import Battle, Cause, Kind, Post, Side, Stage, Verdict, Warband
from bot.telling.record import dice_for
from rules import RULES_VERSION
from rules.catalogue import total_cost
from rules.dice import Cup
from rules.watch import Charge, Conduct, Finding, Standing, judge, ways

_RECORD_MATTERS_UP_TO = 10  # scenarios; past that, one more or fewer changes no modifier


def charge_against(club: Club, battle: Battle, side: Side) -> Charge:
    earlier, blameless = club.books.sides.record_of(side.warband_id, before=battle.id)
    scenarios = club.warband(side.warband_id).earlier_scenarios + earlier + 1
    return Charge(side.conduct, scenarios, blameless, battle.threshold)


def _why_not(club: Club, battle: Battle, accuser: Side, accused: Side) -> str | None:
    warband = club.warband(accused.warband_id)
    if club.now >= battle.due_at:
        return f"Accusations over battle {battle.id} have closed."
    if accuser.standing is Standing.OUTLAW:
        return "An outlaw cannot report to the Watch: he would be shot on sight."
    for verdict in club.books.verdicts.on(battle.id):
        if verdict.accused_id == warband.id and verdict.state is Stage.SETTLED:
            return f"The Watch has judged {warband} for this battle: see verdict {verdict.id}."
        if verdict.accused_id == warband.id and verdict.state.open:
            return (
                f"{warband} has entered a roll from the table. Answer verdict {verdict.id} first."
            )
    return _outlawed_already(warband, accused)


def _outlawed_already(warband: Warband, side: Side) -> str | None:
    if Standing.OUTLAW in (side.standing, warband.standing):
        return f"{warband} is outlawed already, and is not rolled for again."
    return None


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


def _open_case(club: Club, battle: Battle, accuser: Side, accused: Side) -> Verdict:
    if accuser is accused:
        raise Refusal("A warband does not accuse itself. Name the other side.")
    if why := _why_not(club, battle, accuser, accused):
        raise Refusal(why)
    charge = charge_against(club, battle, accused)
    verdict = Verdict(battle.id, accused.warband_id, accuser.warband_id, charge)
    return club.books.verdicts.add(verdict)


def accuse(club: Club, battle_id: int, accused_id: int) -> Post:
    battle = battles.confirmed(club, battle_id)
    accused = battles.side_of(club, battle, accused_id)
    verdict = _open_case(club, battle, battles.my_side(club, battle), accused)
    verdict.seed, verdict.nonce = accused.seed, club.visit.nonce
    return _give(club, verdict, dice_for(verdict.seed, verdict.charge, verdict.nonce))


def enter_roll(club: Club, battle_id: int, dice: tuple[int, int], accuser_id: int | None) -> Post:
    """The accused enters the 2D6 that he threw at the table."""
    battle = battles.confirmed(club, battle_id)
    accused = battles.my_side(club, battle)
    others = battles.opponents(club, accused)
    if accuser_id is None and len(others) > 1:
        raise Refusal("Several warbands fought. Name the accuser.")
    accuser = battles.side_of(club, battle, club.theirs(accuser_id).id) if accuser_id else others[0]
    verdict = _open_case(club, battle, accuser, accused)
    verdict.dice = dice
    club.books.set_deadline(Kind.VERDICT, verdict.id, club.expiry)
    club.log(f"{club.mine()} enters a roll of {dice[0]} and {dice[1]} for battle {battle.id}.")
    return move_to(club, verdict, Stage.PENDING)


def _entered(club: Club, verdict_id: int) -> Verdict:
    verdict = club.books.verdicts.get(verdict_id)
    if not verdict.state.open:
        raise Refusal("That roll has been answered already.")
    return verdict


def answer_roll(club: Club, verdict_id: int, agree: bool) -> Post:
    verdict = _entered(club, verdict_id)
    if not club.acts_for(verdict.accuser_id):
        if verdict.state is Stage.REFERRED and club.judges(verdict.accused_id):
            return rule(club, verdict_id, agree, "it was referred to the organisers")
        raise Refusal(f"The accuser, {club.warband(verdict.accuser_id)}, must answer that.")
    if not agree:
        club.log(f"{club.mine()} rejects the roll entered for battle {verdict.battle_id}.")
    return _decide(club, verdict, agree)


def time_is_up(club: Club, verdict_id: int) -> None:
    verdict = club.books.verdicts.get(verdict_id)
    if verdict.state is Stage.PENDING:
        card = move_to(club, verdict, Stage.REFERRED)
        why = f"The roll entered as verdict {verdict.id} has gone unanswered."
        club.refer(card, why, [verdict.accused_id, verdict.accuser_id])


def rule(club: Club, verdict_id: int, uphold: bool, reason: str) -> Post:
    verdict = _entered(club, verdict_id)
    text = f"The roll entered as verdict {verdict.id} {'stands' if uphold else 'is thrown out'}."
    club.decree(text, reason, [verdict.accused_id, verdict.accuser_id])
    return _decide(club, verdict, uphold)


def _decide(club: Club, verdict: Verdict, uphold: bool) -> Post:
    battle = battles.confirmed(club, verdict.battle_id)
    accused = battles.side_of(club, battle, verdict.accused_id)
    if not uphold:
        return move_to(club, verdict, Stage.DROPPED)
    if why := _outlawed_already(club.warband(verdict.accused_id), accused):
        raise Refusal(f"{why} Reject this roll.")
    verdict.charge = charge_against(club, battle, accused)
    card = _give(club, verdict, verdict.dice)
    club.nudge(card, f"The Watch has spoken: {verdict.finding}.", [verdict.accused_id])
    return card


def at_risk(club: Club, warband: Warband) -> Battle | None:
    """A battle for which it could still be outlawed."""
    for side in club.books.sides.fought_by(warband.id, limits.MOST_OPEN_REPORTS):
        battle = club.books.battles.get(side.battle_id)
        others = battles.opponents(club, side)
        accusable = any(not _why_not(club, battle, other, side) for other in others)
        if accusable and ways(charge_against(club, battle, side))[Finding.OUTLAWED]:
            return battle
    return None


def move_to(club: Club, verdict: Verdict, state: Stage) -> Post:
    verdict.state = state
    club.books.verdicts.save(verdict)
    return club.card(Kind.VERDICT, verdict.id, club.noticeboard)


def prices(club: Club, warband: Warband) -> tuple[tuple[str, int | None], ...]:
    heroes = muster.on_roster(club, warband.id)
    heroes.sort(key=lambda hero: not hero.leader)
    return tuple((h.name, total_cost(h, warband.type)) for h in heroes if not h.hired_sword)


def _give(club: Club, verdict: Verdict, faces: Iterable[int]) -> Post:
    cup, accused = Cup(faces), club.warband(verdict.accused_id)
    verdict.finding = judge(cup, verdict.charge)
    verdict.dice, verdict.rules_version = cup.log[0].dice, RULES_VERSION
    if verdict.finding is Finding.OUTLAWED:
        verdict.prices = prices(club, accused)
        with changing(club, accused, verdict.cause):
            accused.standing = Standing.OUTLAW
    elif verdict.finding is Finding.DEPUTISED and accused.standing is Standing.CLEAN:
        verdict.badge = Stage.PENDING
    club.log(
        f"Verdict {verdict.id}, on {accused} for battle {verdict.battle_id}: {verdict.finding}."
    )
    card = move_to(club, verdict, Stage.SETTLED)
    reliance.on(club, verdict.cause, Cause.of(Kind.BATTLE, verdict.battle_id))
    _note_weighty_battles(club, verdict)
    reckon_income(club, verdict)
    return card


def _note_weighty_battles(club: Club, verdict: Verdict) -> None:
    """It relies on each earlier battle without which its modifiers would differ."""
    battle = club.books.battles.get(verdict.battle_id)
    charge = charge_against(club, battle, battles.side_of(club, battle, verdict.accused_id))
    if charge.scenarios > _RECORD_MATTERS_UP_TO:
        return
    earlier = [s for s in club.books.sides.fought_by(verdict.accused_id) if s.battle_id < battle.id]
    for side in earlier:
        blameless = all(other.conduct == Conduct() for other in earlier if other is not side)
        without = replace(charge, scenarios=charge.scenarios - 1, blameless_before=blameless)
        if without.modifiers() != charge.modifiers():
            reliance.on(club, verdict.cause, Cause.of(Kind.BATTLE, side.battle_id))


def weigh_again(club: Club, voided: Side) -> None:
    """With one battle gone, the warband's later verdicts lean harder on those that are left."""
    for side in club.books.sides.since(voided.warband_id, voided.battle_id):
        for verdict in club.books.verdicts.on(side.battle_id):
            if verdict.accused_id == voided.warband_id and verdict.state is Stage.SETTLED:
                _note_weighty_battles(club, verdict)


def reckon_income(club: Club, verdict: Verdict) -> None:
    """Halve the income of its battle and of any reported since; or, if it is void, restore it."""
    outlawed = verdict.state is Stage.SETTLED and verdict.finding is Finding.OUTLAWED
    for side in club.books.sides.since(verdict.accused_id, verdict.battle_id - 1):
        if side.outlawed_by in (None, verdict.id):
            side.outlawed_by = verdict.id if outlawed else None
        if club.books.battles.get(side.battle_id).state.stands:
            battles.pay_income(club, side)


def answer_badge(club: Club, verdict_id: int, accept: bool) -> Post:
    verdict = club.books.verdicts.get(verdict_id)
    warband = club.warband(verdict.accused_id)
    if not club.acts_for(warband.id):
        raise Refusal(f"The badge is offered to {warband}, and only its player can answer.")
    if verdict.badge is not Stage.PENDING or verdict.state is not Stage.SETTLED:
        raise Refusal("That offer is no longer open. Watchmen can leave with /watch resign.")
    if accept and warband.standing is Standing.OUTLAW:
        raise Refusal(f"{warband} has been outlawed since. The Watch wants its badge back.")
    verdict.badge = Stage.SETTLED if accept else Stage.DROPPED
    if accept:
        with changing(club, warband, verdict.cause):
            warband.standing = Standing.WATCHMEN
    club.log(f"{warband} {'takes' if accept else 'refuses'} the Watchmen's badge.")
    return move_to(club, verdict, Stage.SETTLED)


def resign(club: Club) -> Post:
    warband = club.mine()
    if warband.standing is not Standing.WATCHMEN:
        raise Refusal(f"{warband} has no badge to hand in. /watch record shows how it stands.")
    with changing(club, warband, "a resignation"):
        warband.standing = Standing.CLEAN
    return club.announce(f"{warband} hands in its star, and leaves the Watch.")

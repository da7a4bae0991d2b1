"""The house rule that a hero earns experience and the crowd's gold once between battles."""

from dataclasses import replace

from bot.campaign.club import Club
from bot.store.duelling import ACCEPTED, Duel
from rules.duel import Outcome
from rules.injuries import Injury, Status


def last_battle(club: Club, warband_id: int) -> int:
    """0 before its first."""
    return max((side.battle_id for side in club.books.sides.fought_by(warband_id, 1)), default=0)


def unpaid_sides(club: Club, duel: Duel) -> tuple[int, ...]:
    """Those who have had their one duel, and would fight this one for stakes and honour."""
    settings = duel.settings if duel.state in ACCEPTED else club.settings
    if duel.practice or not settings.one_paid_duel:
        return ()
    return tuple(
        side
        for side, warrior in enumerate(map(club.books.heroes.get, duel.heroes))
        if warrior.earned_after is not None
        and warrior.earned_after >= last_battle(club, warrior.warband_id)
    )


def as_settled(duel: Duel, outcome: Outcome) -> Outcome:
    """What the club's rules make of the dice. The record keeps the outcome as the dice gave it."""
    fates = list(outcome.fates)
    for side in duel.honour:
        xp = duel.terms.side(side).hero.xp
        fates[side] = replace(fates[side], hero=replace(fates[side].hero, xp=xp))
    if duel.trial and duel.b_warband is None and fates[0].status is Status.CAPTIVE:
        # The house has no warband to hold him.
        hurts = (Injury.RECOVERY if hurt is Injury.CAPTURED else hurt for hurt in fates[0].injuries)
        fates[0] = replace(fates[0], status=Status.ACTIVE, injuries=tuple(hurts))
    paid = outcome.result.winner not in duel.honour
    return replace(outcome, fates=(fates[0], fates[1]), crowd=outcome.crowd * paid)

"""The house rule that a hero earns experience and the crowd's gold once between battles.

It holds for every duel where the club has `one_paid_duel`, and always for duels to the yield.
"""

from dataclasses import replace

from bot.campaign.club import Club
from bot.store.duelling import CHALLENGER, Duel
from bot.store.roster import Warrior
from rules.duel import Outcome
from rules.injuries import Fate, Injury, Status


def last_battle(club: Club, warband_id: int) -> int:
    """The number of the warband's last battle, or 0 before its first."""
    return max((side.battle_id for side in club.books.sides.fought_by(warband_id, 1)), default=0)


def holds_for(club: Club, duel: Duel) -> bool:
    """Whether this duel is one that a hero is paid for only once between battles."""
    settings = duel.settings if duel.accepted_at else club.settings
    return settings.one_paid_duel or duel.terms.to_the_yield


def unpaid_sides(club: Club, duel: Duel) -> tuple[int, ...]:
    """The sides whose heroes have had their one duel, and fight this one for stakes and honour."""
    if duel.practice or not holds_for(club, duel):
        return ()
    return tuple(
        side
        for side, hero_id in enumerate(duel.heroes)
        if _has_had_his_duel(club, club.books.heroes.get(hero_id))
    )


def _has_had_his_duel(club: Club, warrior: Warrior) -> bool:
    if warrior.earned_after is None:
        return False
    return warrior.earned_after >= last_battle(club, warrior.warband_id)


def as_settled(duel: Duel, outcome: Outcome) -> Outcome:
    """What the club's rules make of the dice. The record keeps the outcome as the dice gave it."""
    fates = list(outcome.fates)
    for side in duel.honour:
        unrewarded = replace(fates[side].hero, xp=duel.terms.side(side).hero.xp)
        fates[side] = replace(fates[side], hero=unrewarded)
    if duel.trial and duel.b_warband is None:
        fates[CHALLENGER] = _never_captured(fates[CHALLENGER])
    crowd = 0 if outcome.result.winner in duel.honour else outcome.crowd
    return replace(outcome, fates=(fates[0], fates[1]), crowd=crowd)


def _never_captured(fate: Fate) -> Fate:
    """The house champion has no warband to hold a captive, so his opponent recovers instead."""
    if fate.status is not Status.CAPTIVE:
        return fate
    injuries = [Injury.RECOVERY if hurt is Injury.CAPTURED else hurt for hurt in fate.injuries]
    return replace(fate, status=Status.ACTIVE, injuries=tuple(injuries))

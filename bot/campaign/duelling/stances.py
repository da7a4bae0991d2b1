"""The stances of a duel: secret picks, those that the judge draws, and each player's past ones.

A pick is kept in `Duel.picks`, which no card reads before the duel is fought. Only then does it
join the terms, which cards, odds and records all show.
"""

import sqlite3
from dataclasses import replace

from bot.campaign.club import Club, Refusal
from bot.campaign.duelling import one_paid_duel
from bot.store.books import Books
from bot.store.campaigns import all_campaigns
from bot.store.duelling import CHALLENGED, CHALLENGER, SIDES, Duel, DuelState
from bot.telling.record import dice_for_a_stance
from rules.best_play import draw_stance
from rules.stances import Stance
from rules.terms import Terms

_DUELS_REMEMBERED = 20


def are_played(club: Club, state: DuelState) -> bool:
    """Whether a duel that is not yet accepted would have stances. One from the table has none."""
    return club.settings.stances and state is not DuelState.RECORDED


def note_pick(duel: Duel, side: int, stance: Stance) -> None:
    """Keep one side's pick. Raises `Refusal` if it is no stance of this duel, or not his first."""
    if not duel.terms.with_stances or stance not in duel.terms.weapon.stances:
        raise Refusal(f"Duel {duel.id} has no such stance. Use the buttons on its card.")
    if duel.pick_of(side):
        raise Refusal("You have picked your stance already, and it cannot be changed.")
    picks = [duel.pick_of(each) for each in SIDES]
    picks[side] = stance
    duel.picks = (picks[CHALLENGER], picks[CHALLENGED])


def revealed(duel: Duel) -> Terms:
    """The terms to fight it on. The judge draws a stance for whoever has picked none."""
    if not duel.terms.with_stances:
        return duel.terms
    a, b = (
        duel.pick_of(side) or draw_stance(duel.terms, side, dice_for_a_stance(duel.seed, side))
        for side in SIDES
    )
    return replace(duel.terms, stances=(a, b))


def still_to_draw(db: sqlite3.Connection, most: int) -> list[Terms]:
    """The terms of the duels in any club for which the judge may draw a stance, soonest first."""
    waiting = [
        duel
        for campaign in all_campaigns(db)
        for duel in Books(db, campaign).duels.accepted()
        if duel.terms.with_stances and not all(duel.pick_of(side) for side in SIDES)
    ]
    waiting.sort(key=lambda duel: duel.due_at)
    return [duel.terms for duel in waiting[:most]]


def bar_prices(club: Club, duel: Duel) -> bool:
    """Two friends could agree on their stances, so only a hero's first duel has prices."""
    if not duel.terms.with_stances or duel.practice:
        return False
    return any(
        club.books.duels.has_fought_since(hero_id, one_paid_duel.last_battle(club, warband_id))
        for hero_id, warband_id in zip(duel.heroes, duel.warbands, strict=True)
    )


def picked_before(club: Club, warband_id: int) -> list[Stance]:
    """What this player picked in his last duels against other players, the latest first."""
    duels = club.books.duels.with_picks(warband_id, _DUELS_REMEMBERED)
    picks = (duel.pick_of(duel.warbands.index(warband_id)) for duel in duels)
    return [pick for pick in picks if pick]

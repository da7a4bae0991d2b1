"""Looking again at open offers after their heroes have changed."""

from dataclasses import replace

from bot.campaign.club import Club
from bot.campaign.duelling.calling_off import close
from bot.campaign.duelling.duel_state import restart_clock, revise
from bot.campaign.duelling.duellists import obstacle, terms_today
from bot.campaign.outlaws.bounty_prices import note_prices
from bot.store.duelling import UNACCEPTED, Duel, DuelState
from bot.store.records import Kind
from bot.telling.table_injuries import injury_words
from rules.terms import Duellist
from rules.watch import Standing


def review(club: Club, warband_ids: set[int]) -> None:
    """An offer is for two heroes as they stood, so look again at those of changed warbands."""
    for duel in club.books.duels.open():
        if duel.state not in UNACCEPTED or not warband_ids.intersection(duel.warbands):
            continue
        if duel.state is DuelState.RECORDED:  # fought already, whatever has become of the heroes
            if any(club.warband(id).retired for id in duel.warbands):
                close(club, duel, DuelState.CALLED_OFF, "A warband has retired.", duel.warbands)
            else:
                _keep_result_true(club, duel)
            continue
        old, duel.terms = duel.terms, terms_today(club, duel)
        note_prices(duel)
        changed = [
            duel.terms.side(side).hero.name
            for side in (0, 1)
            if _is_another_foe(old.side(side), duel.terms.side(side))
        ]
        if why := obstacle(club, duel) or _trial_is_moot(club, duel):
            close(club, duel, DuelState.CALLED_OFF, f"The duel is off: {why}.", duel.warbands)
        elif changed and duel.trial:  # only the outlaw has agreed to anything yet
            revise(club, duel)
        elif changed:
            duel.terms = replace(duel.terms, b=replace(duel.terms.b, breaches=()))
            duel.remark = f"{' and '.join(changed)} changed since the challenge was made."
            if duel.state is DuelState.RETURNED:
                revise(club, duel)
            else:
                card = restart_clock(club, duel, DuelState.RETURNED)
                club.nudge(card, f"{duel.remark} Confirm it anew, or withdraw.", [duel.a_warband])
        elif duel.terms.injuries != old.injuries:
            revise(club, duel)
        elif duel.terms != old:
            club.books.duels.save(duel)
            club.card(Kind.DUEL, duel.id)


def _trial_is_moot(club: Club, duel: Duel) -> str | None:
    if duel.trial and club.warband(duel.a_warband).standing is not Standing.OUTLAW:
        return f"{club.warband(duel.a_warband)} is no longer outlawed"
    if duel.trial and not duel.terms.a.captain:
        return f"{duel.terms.a.hero.name} no longer leads"
    return None


def _keep_result_true(club: Club, duel: Duel) -> None:
    """A result is applied to the heroes as they are, so its card must show what that would do."""
    assert duel.report
    dice, old = duel.report.injury_dice, duel.terms
    duel.terms = terms_today(club, duel)
    if any(injury_words(old, n, dice[n]) != injury_words(duel.terms, n, dice[n]) for n in (0, 1)):
        revise(club, duel)
    elif duel.terms != old:
        club.books.duels.save(duel)
        club.card(Kind.DUEL, duel.id)


def _is_another_foe(before: Duellist, today: Duellist) -> bool:
    if _as_foe(before) != _as_foe(today):
        return True
    # The club may have edited his list. An offer from an older rules version kept no reading.
    if before.reading is None or today.reading is None:
        return False
    return before.reading.in_a_fight() != today.reading.in_a_fight()


def _as_foe(duellist: Duellist) -> object:
    """All of a hero that can matter to his opponent. Experience, cost and name do not."""
    hero = duellist.hero
    return hero.profile, hero.unit, sorted(hero.items), duellist.warband_type

"""An offer is made for two heroes as they stand, so it is looked at again when they change."""

from dataclasses import replace

from bot.campaign.club import Club
from bot.campaign.duelling import calling_off, duel_state, duellists
from bot.campaign.outlaws import bounty_prices
from bot.store.duelling import SIDES, UNACCEPTED, Duel, DuelState
from bot.store.records import Kind
from bot.telling.table_injuries import injury_words
from rules.terms import Duellist
from rules.watch import Standing


def review(club: Club, warband_ids: set[int]) -> None:
    """Bring the unaccepted duels of these warbands up to date with their heroes."""
    for duel in club.books.duels.open_of(warband_ids):
        if duel.state not in UNACCEPTED:
            continue
        if duel.state is DuelState.RECORDED:
            _review_result(club, duel)
        else:
            _review_offer(club, duel)


def _review_offer(club: Club, duel: Duel) -> None:
    """Call it off if it cannot be fought, or hand it back if a hero fights differently."""
    old = duel.terms
    duel.terms = duellists.terms_today(club, duel)
    bounty_prices.note_prices(duel, club.catalogue)
    changed = [
        duel.terms.side(side).hero.name
        for side in SIDES
        if _is_another_foe(old.side(side), duel.terms.side(side))
    ]
    if why := duellists.obstacle(club, duel) or _trial_is_moot(club, duel):
        remark = f"The duel is off: {why}."
        calling_off.close(club, duel, DuelState.CALLED_OFF, remark, tell=duel.warbands)
    elif changed and duel.trial:  # only the outlaw has agreed to anything yet
        duel_state.revise(club, duel)
    elif changed:
        _return_to_challenger(club, duel, changed)
    elif duel.terms.injuries != old.injuries:
        duel_state.revise(club, duel)
    elif duel.terms != old:
        _redraw(club, duel)


def _return_to_challenger(club: Club, duel: Duel, changed: list[str]) -> None:
    duel.terms = replace(duel.terms, b=replace(duel.terms.b, breaches=()))
    if not duel.yield_is_allowed:  # like a breach, it can be asked for again
        duel.terms = replace(duel.terms, to_the_yield=False)
    duel.remark = f"{' and '.join(changed)} changed since the challenge was made."
    if duel.state is DuelState.RETURNED:  # he has been told once
        duel_state.revise(club, duel)
        return
    card = duel_state.restart_clock(club, duel, DuelState.RETURNED)
    club.nudge(
        card, f"{duel.remark} Confirm the challenge again, or withdraw it.", [duel.a_warband]
    )


def _trial_is_moot(club: Club, duel: Duel) -> str | None:
    if not duel.trial:
        return None
    outlaw = club.warband(duel.a_warband)
    if outlaw.standing is not Standing.OUTLAW:
        return f"{outlaw} is no longer outlawed"
    if not duel.terms.a.captain:
        return f"{duel.terms.a.hero.name} no longer leads"
    return None


def _review_result(club: Club, duel: Duel) -> None:
    """A recorded duel has been fought, so it stands whatever has become of its heroes.

    Its result is applied to them as they are, so its card must show what that would do.
    """
    assert duel.report
    if any(club.warband(id).retired for id in duel.warbands):
        remark = "A warband has retired."
        calling_off.close(club, duel, DuelState.CALLED_OFF, remark, tell=duel.warbands)
        return
    old = duel.terms
    duel.terms = duellists.terms_today(club, duel)
    injuries_differ = any(
        injury_words(old, side, dice) != injury_words(duel.terms, side, dice)
        for side, dice in enumerate(duel.report.injury_dice)
    )
    if injuries_differ:
        duel_state.revise(club, duel)
    elif duel.terms != old:
        _redraw(club, duel)


def _redraw(club: Club, duel: Duel) -> None:
    """Save a change that nobody need agree to, so that the card's buttons still work."""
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

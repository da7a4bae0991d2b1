"""A duel at the table that has no agreed result yet: its deadline, and calling it off."""

from dataclasses import replace

from bot.campaign.club import DAY, Club, Refusal
from bot.campaign.duelling import calling_off, duel_state
from bot.campaign.events import agreement, requests
from bot.store.agreements import Ask
from bot.store.duelling import Duel, DuelState
from bot.store.posts import Post
from bot.store.records import Kind, Stage


def await_result(club: Club, duel: Duel, until: float = 0) -> Post:
    """Wait for the players to enter a result: for the full time, unless `until` is given."""
    duel.state = DuelState.TABLE
    duel.due_at = until or club.now + agreement.LAPSES_AFTER_DAYS * DAY
    club.books.set_deadline(Kind.DUEL, duel.id, agreement.reminder_before(club, duel.due_at))
    return duel_state.revise(club, duel)


def move_to(club: Club, duel: Duel, stage: Stage, due_at: float, withdrawn: bool = False) -> Post:
    """Store that its result is pending, referred or dropped. `due_at` is that result's deadline."""
    assert duel.report
    if not stage.open:
        lapsed = duel.report.referred and _has_passed(club, due_at)
        return _drop_result(club, duel, lapsed=lapsed, withdrawn=withdrawn)
    duel.report = replace(duel.report, referred=stage is Stage.REFERRED)
    if duel.state is DuelState.RECORDED:  # an accepted duel keeps its own deadline
        duel.due_at = due_at
    return duel_state.revise(club, duel)


def _drop_result(club: Club, duel: Duel, *, lapsed: bool, withdrawn: bool) -> Post:
    """An accepted duel waits for another result while it has time. Any other is called off."""
    out_of_time = withdrawn and _has_passed(club, duel.due_at)
    if duel.state is DuelState.RECORDED or lapsed or out_of_time:
        remark = "Its result does not count."
        return calling_off.close(club, duel, DuelState.CALLED_OFF, remark, tell=())
    duel.report = None
    if not withdrawn:
        return await_result(club, duel)
    card = await_result(club, duel, until=duel.due_at)
    left = agreement.time_left(club, duel.due_at)
    text = f"Duel {duel.id} has no result now. If none is entered, it is called off in {left}."
    club.nudge(card, text, [id for id in duel.warbands if not club.acts_for(id)])
    return card


def _has_passed(club: Club, deadline: float) -> bool:
    """A deadline is stored as 0 where there is none."""
    return deadline != 0 and club.now >= deadline


def too_late_to_withdraw(club: Club, duel: Duel) -> bool:
    """Whether withdrawing its result would leave under a day for another, and so call it off."""
    if duel.state is not DuelState.TABLE or not duel.due_at:
        return False
    return duel.due_at < club.now + DAY


def still_unplayed(club: Club, duel: Duel) -> None:
    """Its deadline has come with no result entered: remind the players once, then call it off."""
    if not duel.due_at:  # format 1 gave a table duel no deadline
        await_result(club, duel)
    elif club.now < duel.due_at:
        club.books.set_deadline(Kind.DUEL, duel.id, duel.due_at)
        left = agreement.time_left(club, duel.due_at)
        text = f"Duel {duel.id} still has no result, and is called off in {left}."
        club.nudge(club.card_of(Kind.DUEL, duel.id), text, duel.warbands)
    else:
        remark = "It was never played."
        calling_off.close(club, duel, DuelState.CALLED_OFF, remark, tell=duel.warbands)


def call_off(club: Club, duel_id: int) -> Post:
    """Ask to call it off, or agree. It takes both, or one could walk out of a duel that he lost."""
    duel = duel_state.load(club, duel_id, [DuelState.TABLE])
    if not club.acts_for(*duel.warbands):
        raise Refusal("Only the two duellists' players can call it off.")
    if duel.report:
        link = club.link_to(Kind.DUEL, duel.id)
        raise Refusal(f"Duel {duel.id} has a result. Answer that on its card.", link)
    words = f"call off duel {duel.id}"
    return requests.press(club, Kind.DUEL, duel.id, Ask.CALL_OFF, words, duel.warbands)

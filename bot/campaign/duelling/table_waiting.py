"""A duel at the table that has no agreed result yet: its deadline, and calling it off."""

from dataclasses import replace

from bot.campaign.club import DAY, Club, Refusal
from bot.campaign.duelling import calling_off, duel_state
from bot.campaign.events import agreement
from bot.store.duelling import Duel, DuelState
from bot.store.posts import Post
from bot.store.records import Kind, Stage


def move_to(club: Club, duel: Duel, stage: Stage, due_at: float, withdrawn: bool = False) -> Post:
    """Store how far its result has come. Without one, an accepted duel waits for another."""
    assert duel.report
    if stage.open:
        duel.report = replace(duel.report, referred=stage is Stage.REFERRED)
        if duel.state is DuelState.RECORDED:  # an accepted duel keeps its own deadline
            duel.due_at = due_at
        return duel_state.revise(club, duel)
    lapsed = duel.report.referred and club.now >= due_at > 0
    out_of_time = withdrawn and club.now >= duel.due_at > 0
    if duel.state is DuelState.RECORDED or lapsed or out_of_time:
        return calling_off.close(club, duel, DuelState.CALLED_OFF, "Its result does not stand.", ())
    duel.report = None
    if not withdrawn:
        return await_result(club, duel)
    card = await_result(club, duel, duel.due_at)
    left = agreement.time_left(club, duel.due_at)
    text = f"Duel {duel.id} has no result now, and without one is called off in {left}."
    club.nudge(card, text, [id for id in duel.warbands if not club.acts_for(id)])
    return card


def too_late_to_withdraw(club: Club, duel: Duel) -> bool:
    """With no time left to enter another result, withdrawing one would call the duel off."""
    return duel.state is DuelState.TABLE and 0 < duel.due_at < club.now + DAY


def await_result(club: Club, duel: Duel, until: float = 0) -> Post:
    duel.state = DuelState.TABLE
    duel.due_at = until or club.now + agreement.LAPSES_AFTER_DAYS * DAY
    club.books.set_deadline(Kind.DUEL, duel.id, agreement.reminder_before(club, duel.due_at))
    return duel_state.revise(club, duel)


def still_unplayed(club: Club, duel: Duel) -> None:
    """Its deadline has come with no result entered."""
    if not duel.due_at:
        await_result(club, duel)
    elif club.now < duel.due_at:
        club.books.set_deadline(Kind.DUEL, duel.id, duel.due_at)
        left = agreement.time_left(club, duel.due_at)
        text = f"Duel {duel.id} still has no result, and is called off in {left}."
        club.nudge(club.card_of(Kind.DUEL, duel.id), text, duel.warbands)
    else:
        calling_off.close(club, duel, DuelState.CALLED_OFF, "It was never played.", duel.warbands)


def call_off(club: Club, duel_id: int) -> Post:
    """It takes both players, or one could walk out of a duel that he had lost."""
    duel = duel_state.load(club, duel_id, [DuelState.TABLE], None, None)
    if not club.acts_for(*duel.warbands):
        raise Refusal("Only the two duellists' players can call it off.")
    side = duel.warbands.index(club.mine().id)
    if side in duel.quitting:
        raise Refusal("You have asked already. Your opponent must press it too.")
    duel.quitting = (*duel.quitting, side)
    if len(duel.quitting) == 2:
        return calling_off.close(club, duel, DuelState.CALLED_OFF, "Both think better of it.", ())
    card = duel_state.revise(club, duel)
    text = f"{club.mine()} would call duel {duel.id} off. Agreed?"
    club.nudge(card, text, [duel.warbands[1 - side]])
    return card

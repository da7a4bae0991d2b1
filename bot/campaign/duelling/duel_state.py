"""Loading the duel that a button means, and storing its next state and deadline."""

from collections.abc import Iterable

from bot.campaign.club import Club, Refusal
from bot.campaign.events import agreement
from bot.campaign.listing import state_words
from bot.store.duelling import CHALLENGED, CHALLENGER, Duel, DuelState
from bot.store.posts import Post
from bot.store.records import Kind

_WHY_STALE = {
    DuelState.OFFERED: "is waiting for the challenged player's answer",
    DuelState.RETURNED: "is waiting for the challenger to confirm it, because a hero changed",
    DuelState.ASKED: "is waiting for the challenger to allow or refuse other terms",
    DuelState.RECORDED: "is waiting to be confirmed",
    DuelState.BETTING: "has been accepted already",
    DuelState.TABLE: "is being fought at the table; press Enter result on its card",
    DuelState.FOUGHT: "has been fought; Every roll shows how it went",
}


def load(
    club: Club,
    duel_id: int,
    states: Iterable[DuelState],
    side: int | None = None,
    revision: int | None = None,
) -> Duel:
    """The duel that a button means. Raises `Refusal` unless it is in one of these states.

    Given a `side`, the visitor must play it. Given a `revision`, the duel must still be at it.
    """
    duel = club.books.duels.get(duel_id)
    if duel.state not in states:
        why = _WHY_STALE.get(
            duel.state, f"is over ({state_words(duel.state)}). /challenge starts another"
        )
        raise Refusal(f"Duel {duel.id} {why}.")
    if side is not None:
        _need_player_of(club, duel, side)
    if revision is not None and revision != duel.revision:
        raise Refusal(f"The terms of duel {duel.id} have changed. Look at its card, and try again.")
    return duel


def _need_player_of(club: Club, duel: Duel, side: int) -> None:
    if side == CHALLENGED and duel.trial:
        raise Refusal("In a trial the Watch's champion chooses the weapon.")
    if duel.b_warband is None:
        side = CHALLENGER  # against the house, he chooses for both
    warband = club.warband(duel.warbands[side])
    if not club.acts_for(warband.id):
        raise Refusal(f"That button is for the player of {warband}. /challenge starts your own.")


def restart_clock(club: Club, duel: Duel, state: DuelState) -> Post:
    """Put an offer in this state, with the club's full time to answer it. Returns its card."""
    duel.state = state
    card = due_at(club, duel, club.expiry)
    if state is DuelState.OFFERED and not duel.practice:
        club.books.set_deadline(Kind.DUEL, duel.id, agreement.reminder_before(club, duel.due_at))
    return card


def due_at(club: Club, duel: Duel, when: float) -> Post:
    """Save the duel with this deadline. Returns its card."""
    duel.due_at = when
    club.books.set_deadline(Kind.DUEL, duel.id, when)
    return revise(club, duel)


def revise(club: Club, duel: Duel) -> Post:
    """Save the duel and redraw its card. A button that carries the old revision is refused."""
    duel.revision += 1
    club.books.duels.save(duel)
    return club.card(Kind.DUEL, duel.id)


def show_who_waits(club: Club, duel: Duel) -> None:
    """Redraw the other offers to these heroes, whose cards say whether they wait for this duel."""
    for other in club.books.duels.open_of(duel.warbands):
        if other.state is DuelState.OFFERED and set(other.heroes) & set(duel.heroes):
            club.card(Kind.DUEL, other.id)

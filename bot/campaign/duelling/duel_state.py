"""Loading the duel that a button means, and storing its next state and deadline."""

from collections.abc import Iterable

from bot.campaign.club import Club, Refusal
from bot.campaign.events import agreement
from bot.store.duelling import Duel, DuelState
from bot.store.posts import Post
from bot.store.records import Kind

_WHY_STALE = {
    DuelState.OFFERED: "is waiting for the challenged player's answer",
    DuelState.RETURNED: "is back with the challenger, because a hero changed",
    DuelState.ASKED: "is back with the challenger, who is asked to allow other terms",
    DuelState.RECORDED: "is waiting to be confirmed",
    DuelState.BETTING: "has been accepted already",
    DuelState.TABLE: "is being fought at the table; press Enter result on its card",
    DuelState.FOUGHT: "has been fought; Every roll shows how it went",
}


def load(
    club: Club, duel_id: int, states: Iterable[DuelState], side: int | None, revision: int | None
) -> Duel:
    """The duel that a button means, if that button still applies and is this player's."""
    duel = club.books.duels.get(duel_id)
    if duel.state not in states:
        why = _WHY_STALE.get(duel.state, f"is over ({duel.state}). /challenge starts another")
        raise Refusal(f"Duel {duel.id} {why}.")
    if side and duel.trial:
        raise Refusal("In a trial the Watch's champion chooses the weapon.")
    if side is not None:
        # Against the house, the challenger chooses for both.
        warband = club.warband(duel.warbands[-1 if side else 0])
        if not club.acts_for(warband.id):
            raise Refusal(
                f"That button is for the player of {warband}. /challenge starts your own."
            )
    if revision is not None and revision != duel.revision:
        raise Refusal(f"The terms of duel {duel.id} have changed. Look at its card, and try again.")
    return duel


def restart_clock(club: Club, duel: Duel, state: DuelState) -> Post:
    duel.state = state
    card = due_at(club, duel, club.expiry)
    if state is DuelState.OFFERED and not duel.practice:
        club.books.set_deadline(Kind.DUEL, duel.id, agreement.reminder_before(club, duel.due_at))
    return card


def due_at(club: Club, duel: Duel, when: float) -> Post:
    duel.due_at = when
    club.books.set_deadline(Kind.DUEL, duel.id, when)
    return revise(club, duel)


def revise(club: Club, duel: Duel) -> Post:
    duel.revision += 1
    club.books.duels.save(duel)
    return club.card(Kind.DUEL, duel.id)


def show_who_waits(club: Club, duel: Duel) -> None:
    """Other offers to these heroes wait while this duel is pledged, and their cards say so."""
    for other in club.books.duels.open():
        if other.state is DuelState.OFFERED and set(other.heroes) & set(duel.heroes):
            club.card(Kind.DUEL, other.id)

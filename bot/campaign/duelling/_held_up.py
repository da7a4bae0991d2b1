"""A duel that is due, but cannot be fought while an aftermath holds one of its heroes."""

from bot.campaign.club import Club
from bot.campaign.postbattle import holds
from bot.store.aftermaths import Aftermath
from bot.store.duelling import Duel, DuelState
from bot.store.records import Kind


def by(club: Club, duel: Duel) -> list[Aftermath]:
    """The aftermaths that it waits for. None, until it is due."""
    if duel.state is not DuelState.BETTING or duel.practice or club.now < duel.due_at:
        return []
    found = (holds.holding(club, club.books.heroes.get(id)) for id in duel.heroes)
    return [row for row in found if row]


def tell_once(club: Club, duel: Duel) -> None:
    """Say so on its card, and give whoever must act the button that clears the way."""
    tried_at = club.books.deadline(Kind.DUEL, duel.id)
    if tried_at is None or tried_at > duel.due_at:  # a later try, and he has been told
        return
    card = club.card(Kind.DUEL, duel.id)
    for row in by(club, duel):
        text = f"Duel {duel.id} waits until {club.warband(row.warband_id)} finishes its aftermath."
        club.nudge(card, text, [row.warband_id], steps=[holds.way_back_to(row)])

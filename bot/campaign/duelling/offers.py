"""An open offer: its terms, and the ways it can come to nothing."""

from bot.campaign.club import Club
from bot.campaign.duelling._fear import _frighten, _never_afraid
from bot.campaign.duelling.calling_off import close
from bot.campaign.duelling.duel_state import (
    load,
)
from bot.campaign.events import agreement
from bot.store.duelling import UNACCEPTED, Duel, DuelState
from bot.store.posts import Post
from bot.store.records import Kind, Step
from bot.telling.duel_words import names


def remind(club: Club, duel: Duel) -> None:
    """Once, and only where silence could bring Fear."""
    club.books.set_deadline(Kind.DUEL, duel.id, duel.due_at)
    if duel.settings.silence_brings_fear and not _never_afraid(duel):
        a, b = names(duel.terms)
        text = f"{b} has {agreement.time_left(club, duel.due_at)} to answer {a}, or will know Fear."
        answer = Step("Answer", "look", (Kind.DUEL.value, duel.id))
        club.nudge(club.card_of(Kind.DUEL, duel.id), text, duel.warbands[1:], steps=[answer])


def withdraw(club: Club, duel_id: int) -> Post:
    duel = load(club, duel_id, UNACCEPTED, 0, None)
    remark = f"{duel.terms.a.hero.name} thinks better of it."
    return close(club, duel, DuelState.WITHDRAWN, remark, duel.warbands[1:])


def decline(club: Club, duel_id: int, revision: int) -> Post:
    duel = load(club, duel_id, [DuelState.OFFERED], 1, revision)
    remark = f"{duel.terms.b.hero.name} declines. {_frighten(club, duel)}"
    return close(club, duel, DuelState.DECLINED, remark, [duel.a_warband])


def expire(club: Club, duel: Duel) -> None:
    remark = "The offer has expired."
    if duel.state is DuelState.OFFERED and duel.settings.silence_brings_fear:
        remark = f"{duel.terms.b.hero.name} never answered. {_frighten(club, duel)}"
    close(club, duel, DuelState.EXPIRED, remark, duel.warbands)

"""The ways in which a challenge comes to nothing: withdrawn, declined, or left to expire."""

from bot.campaign.club import Club
from bot.campaign.duelling import _fear, calling_off, duel_state
from bot.campaign.events import agreement
from bot.store.duelling import CHALLENGED, CHALLENGER, UNACCEPTED, Duel, DuelState
from bot.store.posts import Post
from bot.store.records import Kind, Step
from bot.telling.duel_words import names


def withdraw(club: Club, duel_id: int) -> Post:
    """The challenger takes his challenge back, and his stake with it."""
    duel = duel_state.load(club, duel_id, UNACCEPTED, side=CHALLENGER)
    remark = f"{duel.terms.a.hero.name} thinks better of it."
    return calling_off.close(club, duel, DuelState.WITHDRAWN, remark, tell=duel.warbands[1:])


def decline(club: Club, duel_id: int, revision: int) -> Post:
    """The challenged player refuses the duel, which may bring his hero Fear."""
    duel = duel_state.load(club, duel_id, [DuelState.OFFERED], side=CHALLENGED, revision=revision)
    fear = _fear.frighten(club, duel)
    remark = f"{duel.terms.b.hero.name} declines. {fear}"
    return calling_off.close(club, duel, DuelState.DECLINED, remark, tell=[duel.a_warband])


def remind(club: Club, duel: Duel) -> None:
    """Warn the challenged player, once, if saying nothing could bring his hero Fear."""
    club.books.set_deadline(Kind.DUEL, duel.id, duel.due_at)
    if not duel.settings.silence_brings_fear or _fear.spared_by_the_terms(duel):
        return
    challenger, challenged = names(duel.terms)
    left = agreement.time_left(club, duel.due_at)
    text = f"{challenged} has {left} to answer {challenger}, or will know Fear."
    answer = Step("Answer", "look", (Kind.DUEL.value, duel.id))
    club.nudge(club.card_of(Kind.DUEL, duel.id), text, duel.warbands[1:], steps=[answer])


def expire(club: Club, duel: Duel) -> None:
    """Close an offer whose time has run out. By a house rule, silence counts as declining."""
    remark = "The offer has expired."
    if duel.state is DuelState.OFFERED and duel.settings.silence_brings_fear:
        fear = _fear.frighten(club, duel)
        remark = f"{duel.terms.b.hero.name} never answered. {fear}"
    calling_off.close(club, duel, DuelState.EXPIRED, remark, tell=duel.warbands)

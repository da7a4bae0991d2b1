"""The ways in which a challenge comes to nothing: withdrawn, declined, or left to expire."""

from bot.campaign.club import Club
from bot.campaign.duelling import _fear, calling_off, champion, duel_state
from bot.campaign.events import agreement
from bot.store.duelling import CHALLENGED, CHALLENGER, UNACCEPTED, Duel, DuelState
from bot.store.posts import Post
from bot.store.records import Kind, Step
from bot.telling.duel_words import names


def withdraw(club: Club, duel_id: int) -> Post:
    """The challenger takes his challenge back, and his stake with it."""
    duel = duel_state.load(club, duel_id, UNACCEPTED, side=CHALLENGER)
    remark = f"{duel.terms.a.hero.name} withdraws the challenge."
    return calling_off.close(club, duel, DuelState.WITHDRAWN, remark, tell=duel.warbands[1:])


def decline(club: Club, duel_id: int, revision: int) -> Post:
    """The challenged player refuses the duel, which may bring his hero Fear."""
    duel = duel_state.load(club, duel_id, [DuelState.OFFERED], side=CHALLENGED, revision=revision)
    fear = _fear.frighten(club, duel)
    remark = f"{duel.terms.b.hero.name} declines. {fear}"
    return _close_refused(club, duel, DuelState.DECLINED, remark, tell=[duel.a_warband])


def _close_refused(club: Club, duel: Duel, state: DuelState, remark: str, tell: list[int]) -> Post:
    """Close an offer that was declined or left to expire, which may cost a champion his title."""
    heir = champion.forfeit(club, duel)
    if heir is None:
        return calling_off.close(club, duel, state, remark, tell=tell)
    remark += f" 🏅 The champion may not refuse a duel to the yield, so {heir} takes the title."
    if heir.warband_id not in tell:
        tell = [*tell, heir.warband_id]
    card = calling_off.close(club, duel, state, remark, tell=tell)
    duel_state.show_who_waits(club, duel)
    return card


def remind(club: Club, duel: Duel) -> None:
    """Warn the challenged player, once, if saying nothing could bring Fear or cost the title."""
    club.books.set_deadline(Kind.DUEL, duel.id, duel.due_at)
    if champion.duty_from(club, duel) is not None:
        cost = "will lose the champion's title"
    elif duel.settings.silence_brings_fear and not _fear.spared_by_the_terms(duel):
        cost = "will Fear the challenger in their next battle"
    else:
        return
    challenger, challenged = names(duel.terms)
    left = agreement.time_left(club, duel.due_at)
    text = f"{challenged} has {left} to answer {challenger}, or {cost}."
    answer = Step("Answer", "look", (Kind.DUEL.value, duel.id))
    club.nudge(club.card_of(Kind.DUEL, duel.id), text, duel.warbands[1:], steps=[answer])


def expire(club: Club, duel: Duel) -> None:
    """Close an offer whose time has run out. By a house rule, silence counts as declining."""
    remark = "The offer has expired."
    if duel.state is DuelState.OFFERED and duel.settings.silence_brings_fear:
        fear = _fear.frighten(club, duel)
        remark = f"{duel.terms.b.hero.name} never answered. {fear}"
    _close_refused(club, duel, DuelState.EXPIRED, remark, tell=list(duel.warbands))

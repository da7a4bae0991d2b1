"""The challenged player asks for other terms, and the challenger answers.

A lower stake, or terms that hardly move the odds, need no answer. A breach of the code, a duel to
the yield, or terms that move the odds, go back to the challenger.
"""

from collections.abc import Iterable
from dataclasses import replace

from bot.campaign.club import Club, Refusal
from bot.campaign.duelling import champion, duel_state, duellists
from bot.store.duelling import CHALLENGED, CHALLENGER, Allowed, Duel, DuelState, Offer
from bot.store.posts import Post
from bot.telling.duel_words import WEAPON_NAMES
from bot.telling.words import percent
from rules.chances import TooHeavy
from rules.duel import weapons_offered
from rules.hero import Illegal
from rules.odds import odds
from rules.terms import Breach, Terms

_FREE_TO_MOVE = 0.05  # how far the challenger's chance may move without his being asked
_EFFORT = 200_000  # these odds hold up the database, so a pair that needs more is simply asked


def terms_form(club: Club, duel_id: int, revision: int) -> Duel:
    """The duel, if this player may change its terms."""
    return duel_state.load(club, duel_id, [DuelState.OFFERED], side=CHALLENGED, revision=revision)


def set_terms(
    club: Club,
    duel_id: int,
    revision: int,
    wish: Offer,
    drugs: Iterable[str] = (),
    breaches: tuple[Breach, ...] = (),
) -> Post:
    """The challenged player picks a stake and gear within the offer, his drugs and any breach."""
    duel = terms_form(club, duel_id, revision)
    if not 0 <= wish.stake <= duel.offer.stake:
        raise Refusal(f"The stake can be from 0 to the {duel.offer.stake} gc offered.")
    terms = replace(
        duel.terms,
        b=duellists.prepared(club, duel.terms.b, drugs, breaches),
        shields=wish.shields and duel.offer.shields,
        helmets=wish.helmets and duel.offer.helmets,
        to_the_yield=wish.to_the_yield or duel.offer.to_the_yield,
    )
    if not weapons_offered(terms):
        raise Refusal("On those terms neither hero could ever wound the other. Choose others.")
    # Each request starts the clock again, so a champion could put off his duty for ever.
    must_answer = duel.allowed is not None and champion.duty_from(club, duel) is not None
    terms_changed = terms != duel.terms
    stake_raised = wish.stake > duel.stake
    duel.terms = terms
    duel.stake = wish.stake
    requests = []
    if terms.to_the_yield and not duel.yield_is_allowed:
        requests.append("to fight only to the yield")
    # Any consent to a breach was for the odds and the stake that the challenger then saw.
    if breaches and (terms_changed or stake_raised):
        requests.append("to break the code")
    elif terms_changed and (moved := _moved_odds(duel)):
        requests.append(f"for terms that {moved}")
    if requests and must_answer:
        raise Refusal(
            "This challenge has been back to the challenger once, and the champion may not send"
            " it back again. Choose a weapon, or decline."
        )
    if requests:
        return _ask_the_challenger(club, duel, ", and ".join(requests))
    return duel_state.revise(club, duel)


def _ask_the_challenger(club: Club, duel: Duel, request: str) -> Post:
    duel.remark = f"{duel.terms.b.hero.name} asks {request}."
    card = duel_state.restart_clock(club, duel, DuelState.ASKED)
    club.nudge(card, duel.remark, [duel.a_warband])
    return card


def _as_allowed(duel: Duel) -> Terms:
    """The terms as the challenger last saw and agreed to them."""
    allowed = duel.allowed or Allowed(duel.offer.shields, duel.offer.helmets)
    foe = replace(duel.terms.b, drugs=allowed.drugs)
    return replace(duel.terms, b=foe, shields=allowed.shields, helmets=allowed.helmets)


def _moved_odds(duel: Duel) -> str | None:
    """How the terms move the challenger's chance, if it is by enough that he must be asked."""
    allowed = _as_allowed(duel)
    if allowed == duel.terms:
        return None
    for weapon in weapons_offered(duel.terms):
        try:
            before = odds(replace(allowed, weapon=weapon), _EFFORT).a_wins
            after = odds(replace(duel.terms, weapon=weapon), _EFFORT).a_wins
        except (TooHeavy, Illegal):
            return "may change the odds"
        if abs(after - before) > _FREE_TO_MOVE:
            return (
                f"change {duel.terms.a.hero.name}'s chance to win from {percent(before)} to"
                f" {percent(after)} ({WEAPON_NAMES[weapon].lower()})"
            )
    return None


def answer_breach(club: Club, duel_id: int, revision: int, allow: bool) -> Post:
    """The challenger allows or refuses what was asked for, and the offer is open again."""
    duel = duel_state.load(club, duel_id, [DuelState.ASKED], side=CHALLENGER, revision=revision)
    what = "Breaking the code is" if duel.terms.b.breaches else "The terms are"
    if allow:
        return _offer_again(club, duel, f"{what} allowed")
    duel.terms = replace(duel.terms, b=replace(duel.terms.b, breaches=()))
    if not duel.yield_is_allowed:
        duel.terms = replace(duel.terms, to_the_yield=False)
    if _moved_odds(duel):
        duel.terms = _as_allowed(duel)
        duel.terms_refused = True
    return _offer_again(club, duel, f"{what} refused")


def renew(club: Club, duel_id: int, revision: int) -> Post:
    """The challenger stands by a challenge that came back to him because a hero changed."""
    duel = duel_state.load(club, duel_id, [DuelState.RETURNED], side=CHALLENGER, revision=revision)
    return _offer_again(club, duel, "The challenge is renewed")


def _offer_again(club: Club, duel: Duel, news: str) -> Post:
    duel.remark = ""
    duel.allowed = Allowed(
        shields=duel.terms.shields,
        helmets=duel.terms.helmets,
        drugs=duel.terms.b.drugs,
        to_the_yield=duel.terms.to_the_yield,
    )
    card = duel_state.restart_clock(club, duel, DuelState.OFFERED)
    club.nudge(card, f"{news}. {duel.terms.b.hero.name} may choose a weapon.", duel.warbands[1:])
    return card

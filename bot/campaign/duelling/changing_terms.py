"""The challenged player asks for other terms, and the challenger answers."""

from collections.abc import Iterable
from dataclasses import replace

from bot.campaign.club import Club, Refusal
from bot.campaign.duelling.duel_state import load, restart_clock, revise
from bot.campaign.duelling.duellists import prepared
from bot.store.duelling import Allowed, Duel, DuelState, Offer
from bot.store.posts import Post
from bot.telling.duel_words import WEAPON_NAMES
from bot.telling.words import percent
from rules.chances import TooHeavy
from rules.duel import weapons_offered
from rules.hero import Illegal
from rules.odds import odds
from rules.terms import Breach, Terms

_FREE_TO_MOVE = 0.05
_EFFORT = 200_000  # these odds hold up the database, so a heavy pair is simply asked


def terms_form(club: Club, duel_id: int, revision: int) -> Duel:
    return load(club, duel_id, [DuelState.OFFERED], 1, revision)


def set_terms(
    club: Club,
    duel_id: int,
    revision: int,
    wish: Offer,
    drugs: Iterable[str] = (),
    breaches: tuple[Breach, ...] = (),
) -> Post:
    duel = terms_form(club, duel_id, revision)
    if not 0 <= wish.stake <= duel.offer.stake:
        raise Refusal(f"The stake can be from 0 to the {duel.offer.stake} gc offered.")
    agreed, at_stake = duel.terms, duel.stake
    duel.stake = wish.stake
    duel.terms = replace(
        duel.terms,
        b=prepared(club, duel.terms.b, drugs, breaches),
        shields=wish.shields and duel.offer.shields,
        helmets=wish.helmets and duel.offer.helmets,
    )
    if not weapons_offered(duel.terms):
        raise Refusal("On those terms neither hero could ever wound the other. Choose others.")
    # Consent to a breach was for the odds and the stake then in view.
    if breaches and (duel.terms != agreed or duel.stake > at_stake):
        wants = "to break the code"
    elif not breaches and duel.terms != agreed and (moved := _moved_odds(duel)):
        wants = f"for terms that {moved}"
    else:
        return revise(club, duel)
    duel.remark = f"{duel.terms.b.hero.name} asks {wants}."
    card = restart_clock(club, duel, DuelState.ASKED)
    club.nudge(card, duel.remark, [duel.a_warband])
    return card


def _as_allowed(duel: Duel) -> Terms:
    """The terms as the challenger last saw and agreed to them."""
    allowed = duel.allowed or Allowed(duel.offer.shields, duel.offer.helmets)
    foe = replace(duel.terms.b, drugs=allowed.drugs)
    return replace(duel.terms, b=foe, shields=allowed.shields, helmets=allowed.helmets)


def _moved_odds(duel: Duel) -> str | None:
    """How the terms move the challenger's chance, if it is by more than he is held to."""
    allowed = _as_allowed(duel)
    for weapon in [] if allowed == duel.terms else weapons_offered(duel.terms):
        try:
            was, now = (
                odds(replace(terms, weapon=weapon), _EFFORT).a_wins
                for terms in (allowed, duel.terms)
            )
        except (TooHeavy, Illegal):
            return "may change the odds"
        if abs(now - was) > _FREE_TO_MOVE:
            return (
                f"move the chance of {duel.terms.a.hero.name} from {percent(was)} to"
                f" {percent(now)} ({WEAPON_NAMES[weapon].lower()})"
            )
    return None


def answer_breach(club: Club, duel_id: int, revision: int, allow: bool) -> Post:
    duel = load(club, duel_id, [DuelState.ASKED], 0, revision)
    what = "The breach is" if duel.terms.b.breaches else "The terms are"
    if not allow:
        duel.terms = replace(duel.terms, b=replace(duel.terms.b, breaches=()))
        if _moved_odds(duel):
            duel.terms, duel.terms_refused = _as_allowed(duel), True
    return _offer_again(club, duel, f"{what} {'allowed' if allow else 'refused'}")


def renew(club: Club, duel_id: int, revision: int) -> Post:
    duel = load(club, duel_id, [DuelState.RETURNED], 0, revision)
    return _offer_again(club, duel, "The challenge is renewed")


def _offer_again(club: Club, duel: Duel, news: str) -> Post:
    duel.remark = ""
    duel.allowed = Allowed(duel.terms.shields, duel.terms.helmets, duel.terms.b.drugs)
    card = restart_clock(club, duel, DuelState.OFFERED)
    club.nudge(card, f"{news}. {duel.terms.b.hero.name} may choose a weapon.", duel.warbands[1:])
    return card

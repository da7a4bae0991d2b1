"""What takes two: one player asks to call something off or withdraw it, and a second agrees.

A request has a card of its own, and a line on the card of its event. Its asker can take it back,
the others can refuse it, and it lapses like an offer. It also ends when its event moves on, as when
the game starts or a result is entered: whatever moves an event calls `overtake`.
"""

from collections.abc import Sequence

from bot.campaign.club import Club, Refusal
from bot.campaign.events import kinds
from bot.store.agreements import Ask, Request
from bot.store.posts import Post
from bot.store.records import Kind, Stage, Step


def press(club: Club, kind: Kind, ref: int, ask: Ask, words: str, among: Sequence[int]) -> Post:
    """The visitor asks for it or, if another has asked, agrees. Returns the event's card.

    `words` say what is asked, as "cancel fixture 3". `among` are the warbands that may second it.
    """
    if asked := club.books.requests.on(kind, ref, ask):
        agree(club, asked[0].id)
        return club.card_of(kind, ref)
    mine = club.mine()
    seconders = tuple(id for id in among if id != mine.id)
    request = Request(kind, ref, ask, words, asker_id=mine.id, seconders=seconders)
    club.books.requests.add(request)
    club.books.set_deadline(Kind.REQUEST, request.id, club.expiry)
    club.log(f"{mine} asks to {words}.")
    card = club.card(kind, ref)
    club.card(Kind.REQUEST, request.id, card.channel_id)
    return card


def _waiting(club: Club, request_id: int) -> Request:
    request = club.books.requests.get(request_id)
    club.as_punter_among(request.asker_id, *request.seconders)
    if not request.state.open:
        raise Refusal(f"The request to {request.words} is over. {request.remark}")
    return request


def _need_a_seconder(club: Club, request: Request) -> None:
    if club.acts_for(*request.seconders):
        return
    names = " or ".join(str(club.warband(id)) for id in request.seconders)
    if club.acts_for(request.asker_id):
        take_it_back = Step("Take it back", "request-back", (request.id,))
        raise Refusal(f"You have asked already. {names} must agree.", steps=[take_it_back])
    raise Refusal(f"That is for the player of {names} to answer.")


def agree(club: Club, request_id: int) -> Post:
    """Second it, which does what was asked."""
    request = _waiting(club, request_id)
    _need_a_seconder(club, request)
    card = close(club, request, f"{club.mine()} agreed.", Stage.SETTLED)
    event = kinds.event(request.kind)
    event.grant(club, event.find(club, request.ref), request.ask)
    return card


def refuse(club: Club, request_id: int) -> Post:
    """Say no, which leaves the event as it is."""
    request = _waiting(club, request_id)
    _need_a_seconder(club, request)
    card = close(club, request, f"{club.mine()} said no.")
    text = f"{club.mine()} does not agree to {request.words}."
    club.log(text)
    club.tell_others(club.card_of(request.kind, request.ref), text, [request.asker_id])
    return card


def take_back(club: Club, request_id: int) -> Post:
    """The asker thinks better of it."""
    request = _waiting(club, request_id)
    if not club.acts_for(request.asker_id):
        raise Refusal(f"Only {club.warband(request.asker_id)}, who asked, can take it back.")
    club.log(f"{club.mine()} no longer asks to {request.words}.")
    return close(club, request, "It was taken back.")


def overtake(club: Club, kind: Kind, ref: int, why: str) -> None:
    """End any request about this event, since it is no longer as its asker saw it."""
    for request in club.books.requests.on(kind, ref):
        close(club, request, why)


def close(club: Club, request: Request, remark: str, state: Stage = Stage.DROPPED) -> Post:
    """End it, and take its line off its event's card."""
    request.state = state
    request.remark = remark
    club.books.requests.save(request)
    club.books.clear_deadline(Kind.REQUEST, request.id)
    club.refresh(request.kind, request.ref)
    return club.card(Kind.REQUEST, request.id)

"""A ping that only points at a card is deleted once it is answered or stale.

It is answered when everyone whom it called has acted on that card. It is stale when the card's
event has ended, when a newer ping calls the same players to it, or after nearly a day. A call to
the organisers does not go stale with time, since they may be away.
"""

from collections import defaultdict
from dataclasses import replace

from bot.campaign.club import Club
from bot.campaign.events.kinds import Card
from bot.store.posts import Lifetime, Post
from bot.store.records import Kind


class _Ping(Card):
    """Its deadline is kept under its post's id."""

    kind = Kind.NOTICE

    def comes_due(self, club: Club, ref: int) -> None:
        _withdraw(club, club.books.posts.get(ref))

    def view(self, club: Club, ref: int) -> object:
        raise LookupError("a notice has no card")


def tidy(club: Club) -> None:
    """After an act: withdraw the earlier pings that it has answered, or made stale."""
    written: dict[tuple[Kind, int], list[Post]] = defaultdict(list)
    for post in club.books.posts.saved.values():
        if post.lifetime is not Lifetime.OVER:
            written[post.kind, post.ref].append(post)
    for (kind, ref), news in written.items():
        for ping in club.books.posts.pings_about(kind, ref):
            if ping not in news:
                _look_again(club, ping, news)


def _look_again(club: Club, ping: Post, news: list[Post]) -> None:
    """`news` are its card, if this act has changed that, and any newer pings about it."""
    assert ping.notice
    done = {id for post in news if post.notice for id in post.notice.ping}
    if any(post.notice is None for post in news):
        if club.books.deadline(ping.kind, ping.ref) is None:  # every open event has one
            _withdraw(club, ping)
            return
        done |= _visitors_own(club)

    if ping.notice.organisers:
        if any(post.notice for post in news):  # a reminder, or word that it is settled
            _withdraw(club, ping)
    elif done.intersection(ping.notice.ping):
        still_called = tuple(id for id in ping.notice.ping if id not in done)
        if still_called:
            ping.notice = replace(ping.notice, ping=still_called)
            club.books.posts.save(ping)
        else:
            _withdraw(club, ping)


def _visitors_own(club: Club) -> set[int]:
    """His warband and his purse, and any warband that he has just acted for."""
    user_id = club.visit.user_id
    if not user_id:
        return set()
    his = (club.books.warbands.owned_by(user_id), club.books.warbands.purse_of(user_id))
    ids = {warband.id for warband in his if warband}
    if club.acted_for:
        ids.add(club.acted_for.ref)
    return ids


def withdraw_all(club: Club) -> None:
    """At a season's end, when no card waits for anybody."""
    for ping in club.books.posts.standing_pings():
        _withdraw(club, ping)


def _withdraw(club: Club, ping: Post) -> None:
    ping.lifetime = Lifetime.OVER
    club.books.clear_deadline(Kind.NOTICE, ping.id)
    club.redraw(ping)

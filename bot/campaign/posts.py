"""The outbox: what a post should show, and what to do when Discord would not take it."""

from dataclasses import dataclass

from bot.campaign import views
from bot.campaign.club import Club, Refusal, Visit
from bot.campaign.events import kinds
from bot.store.records import Kind, Post

_SOON, _LONGEST_WAIT = 5, 3600


@dataclass(frozen=True)
class Letter:
    campaign_id: int
    post: Post
    view: views.View
    link: str | None
    """To the card that a notice is about."""
    fallbacks: list[int]
    """Channels to try if its own is gone or shut."""


def letter(club: Club, post_id: int) -> Letter:
    post = club.books.posts.get(post_id)
    fallbacks = [id for id in (club.settings.channel_id, club.campaign.channel_id) if id]
    if post.notice is None:
        return Letter(club.campaign.id, post, views.of(club, post.kind, post.ref), None, fallbacks)
    link = club.link_to(post.kind, post.ref)
    return Letter(club.campaign.id, post, views.notice(club, post.notice), link, fallbacks)


def is_due(post: Post, visit: Visit) -> bool:
    """Whether it is still owed, and no other interaction has undertaken to deliver it."""
    free = post.retry_at is None or post.retry_at <= visit.now
    return post.shown != post.revision and (post.courier == visit.nonce or free)


def delivered(club: Club, sent: Post, channel_id: int, message_id: int) -> bool:
    """Note which revision is on show. Returns whether a newer one is still owed."""
    post = club.books.posts.get(sent.id)
    # Not max(): if a slow edit has overwritten a newer one, the card is owed again.
    post.shown, post.channel_id, post.message_id = sent.revision, channel_id, message_id
    post.attempts = 0
    if post.shown != post.revision:
        post.courier, post.retry_at = club.visit.nonce, club.now + _SOON
    club.books.posts.save(post)
    return post.shown != post.revision


def placed(club: Club, post_id: int, channel_id: int, message_id: int) -> None:
    """A card is up, but its odds are still to come."""
    post = club.books.posts.get(post_id)
    post.channel_id, post.message_id = channel_id, message_id
    club.books.posts.save(post)


def try_later(club: Club, post_id: int) -> None:
    post = club.books.posts.get(post_id)
    post.courier, post.retry_at = (
        "",
        club.now + min(_LONGEST_WAIT, _SOON * 2 ** min(post.attempts, 10)),
    )
    post.attempts += 1
    club.books.posts.save(post)


def park(club: Club, post_id: int) -> None:
    """Leave it for somebody's next interaction, which can post where the bot itself cannot."""
    post = club.books.posts.get(post_id)
    post.courier, post.retry_at = "", None
    club.books.posts.save(post)


def post_again(club: Club, kind: Kind, ref: int) -> Post:
    post = club.books.posts.card(kind, ref)
    declared = kinds.of(kind)
    if post:
        post.channel_id, post.message_id = club.here, None
    elif not (isinstance(declared, kinds.Event) and any(r.id == ref for r in declared.open(club))):
        raise Refusal(f"There is no {kind} {ref} this season. /duel list shows what is open.")
    return club.card(kind, ref)

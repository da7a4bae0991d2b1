"""The outbox: what a post should show, and what to do when Discord would not take it."""

from dataclasses import dataclass, replace
from math import ceil

from bot.campaign import views
from bot.campaign.club import BEAT_SECONDS, WEEK, Club, Refusal, Visit
from bot.campaign.duelling.duel_view import DuelView
from bot.campaign.events import kinds
from bot.store.database import recall, remember
from bot.store.posts import Notice, Post
from bot.store.records import Kind

_SOON, _TO_PAINT, _LONGEST_WAIT = 5, 60, 3600


@dataclass(frozen=True)
class Letter:
    campaign_id: int
    post: Post
    view: views.View
    link: str | None
    """To the card that a notice is about."""
    fallbacks: list[int]
    """Channels to try if its own is gone."""
    place_id: int = 0
    next_beat: float | None = None
    """When more of its story is to be told."""
    on_noticeboard: bool = False
    """Whether it is meant for the announcement channel, and so for everyone."""


def letter(club: Club, post_id: int) -> Letter:
    post = club.books.posts.get(post_id)
    fallbacks = [id for id in (club.settings.channel_id, club.campaign.channel_id) if id]
    link, next_beat = None, None
    if post.notice:
        view: views.View = views.notice(club, post.notice)
        link = club.link_to(post.kind, post.ref)
    else:
        view = views.of(club, post.kind, post.ref)
    if isinstance(view, DuelView) and post.told_by > club.now:
        beats_left = ceil(round((post.told_by - club.now) / BEAT_SECONDS, 3))
        view = replace(view, beats_left=beats_left)
        next_beat = post.told_by - (beats_left - 1) * BEAT_SECONDS if beats_left else None
    announced = post.channel_id == club.settings.channel_id and post.kind is Kind.NOTICE
    place_id = club.campaign.place_id
    return Letter(club.campaign.id, post, view, link, fallbacks, place_id, next_beat, announced)


def is_due(post: Post, visit: Visit) -> bool:
    """Whether it is still owed, and no other interaction has undertaken to deliver it."""
    free = post.retry_at is None or post.retry_at <= visit.now
    return post.shown != post.revision and (post.courier == visit.nonce or free)


def delivered(
    club: Club, sent: Post, channel_id: int, message_id: int, stale: bool = False
) -> bool:
    """Note which revision is on show. Returns whether a newer one is still owed."""
    post = club.books.posts.get(sent.id)
    # Not max(): if a slow edit has overwritten a newer one, the card is owed again.
    post.shown, post.channel_id, post.message_id = sent.revision, channel_id, message_id or None
    post.attempts, post.stale = 0, stale
    if post.shown != post.revision:
        post.courier, post.retry_at = club.visit.nonce, club.now + _SOON
    else:
        post.courier, post.retry_at = "", None
    club.books.posts.save(post)
    return post.shown != post.revision


def placed(
    club: Club, post_id: int, channel_id: int, message_id: int, next_beat: float | None = None
) -> None:
    """A card is up, but its next beat, its odds or its picture is still to come."""
    post = club.books.posts.get(post_id)
    post.channel_id, post.message_id, post.stale = channel_id, message_id, False
    if next_beat:
        post.courier, post.retry_at = "", next_beat
    elif post.courier in ("", club.visit.nonce):
        post.courier, post.retry_at = club.visit.nonce, club.now + _TO_PAINT
    club.books.posts.save(post)


def try_later(club: Club, post_id: int) -> float | None:
    """Returns when."""
    post = club.books.posts.get(post_id)
    post.courier, post.retry_at = (
        "",
        club.now + min(_LONGEST_WAIT, _SOON * 2 ** min(post.attempts, 10)),
    )
    post.attempts += 1
    return club.books.posts.save(post).retry_at


def park(club: Club, post_id: int) -> None:
    """Leave it for somebody's next interaction, which can post where the bot itself cannot."""
    post = club.books.posts.get(post_id)
    post.courier, post.retry_at = "", None
    club.books.posts.save(post)


def copy_of(club: Club, kind: Kind, ref: int) -> Letter:
    """A card as it stands, to show to one player."""
    view, post = views.of(club, kind, ref), Post(kind, ref, club.here)
    return Letter(club.campaign.id, post, view, None, [], club.campaign.place_id)


def behind(club: Club, message_id: int) -> Post | None:
    """The card that this message shows, if it is out of date."""
    return club.books.posts.behind(message_id)


def warn_organisers(club: Club, channel_id: int, text: str) -> bool:
    """Of something that the bot lacks. Returns whether it did, which is once a week at most."""
    db, name = club.books.db, f"warned {club.campaign.place_id}"
    if club.now - float(recall(db, name) or 0) < WEEK:
        return False
    remember(db, name, str(club.now))
    notice = Notice(text, organisers=True)
    club.books.posts.add(Post(Kind.NOTICE, 0, channel_id, notice, revision=1, retry_at=club.now))
    return True


def post_again(club: Club, kind: Kind, ref: int) -> Post:
    post = club.books.posts.card(kind, ref)
    declared = kinds.of(kind)
    if post:
        post.channel_id, post.message_id = club.here, None
    elif kind is Kind.VERDICT:  # a clean one has had no card of its own
        club.books.verdicts.get(ref)
    elif not (isinstance(declared, kinds.Event) and any(r.id == ref for r in declared.open(club))):
        raise Refusal(f"There is no {kind} {ref} this season. /duel list shows what is open.")
    return club.card(kind, ref)

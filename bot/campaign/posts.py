"""The outbox: what a post should show, and what to do when Discord would not take it."""

from dataclasses import dataclass, replace
from math import ceil

from bot.campaign import views
from bot.campaign.club import BEAT_SECONDS, WEEK, Club, Refusal, Visit
from bot.campaign.duelling.duel_view import DuelView
from bot.campaign.events import kinds
from bot.store.database import recall, remember
from bot.store.posts import Lifetime, Notice, Post
from bot.store.records import Kind

# In seconds.
_SOON = 5
_TO_PAINT = 60
_LONGEST_WAIT = 3600


@dataclass(frozen=True)
class Letter:
    """A post with everything needed to draw and deliver it, read in one transaction."""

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
    """What this post should show now."""
    post = club.books.posts.get(post_id)
    link = None
    if post.notice:
        view: views.View = views.notice(club, post.notice)
        link = club.link_to(post.kind, post.ref)
    else:
        view = views.of(club, post.kind, post.ref)
    next_beat = None
    if isinstance(view, DuelView) and post.told_by > club.now:
        beats_left = ceil(round((post.told_by - club.now) / BEAT_SECONDS, 3))
        view = replace(view, beats_left=beats_left)
        if beats_left:
            next_beat = post.told_by - (beats_left - 1) * BEAT_SECONDS
    return Letter(
        campaign_id=club.campaign.id,
        post=post,
        view=view,
        link=link,
        fallbacks=[id for id in (club.settings.channel_id, club.campaign.channel_id) if id],
        place_id=club.campaign.place_id,
        next_beat=next_beat,
        on_noticeboard=post.channel_id == club.settings.channel_id and post.kind is Kind.NOTICE,
    )


def _hand_over(post: Post, courier: str, until: float | None) -> None:
    """Leave it to this interaction, or to nobody, until the sweeper takes over."""
    post.courier = courier
    post.retry_at = until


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
    post.shown = sent.revision
    post.channel_id = channel_id
    post.message_id = message_id or None
    post.attempts = 0
    post.stale = stale
    if post.shown != post.revision:
        _hand_over(post, club.visit.nonce, until=club.now + _SOON)
    else:
        _hand_over(post, "", until=None)
    club.books.posts.save(post)
    return post.shown != post.revision


def placed(
    club: Club, post_id: int, channel_id: int, message_id: int, next_beat: float | None = None
) -> None:
    """A card is up, but its next beat, its odds or its picture is still to come."""
    post = club.books.posts.get(post_id)
    post.channel_id = channel_id
    post.message_id = message_id
    post.stale = False
    if next_beat:
        _hand_over(post, "", until=next_beat)
    elif post.courier in ("", club.visit.nonce):
        _hand_over(post, club.visit.nonce, until=club.now + _TO_PAINT)
    club.books.posts.save(post)


def try_later(club: Club, post_id: int) -> float | None:
    """Have the sweeper try again, after twice as long each time. Returns when."""
    post = club.books.posts.get(post_id)
    wait = min(_LONGEST_WAIT, _SOON * 2 ** min(post.attempts, 10))
    _hand_over(post, "", until=club.now + wait)
    post.attempts += 1
    return club.books.posts.save(post).retry_at


def park(club: Club, post_id: int) -> None:
    """Leave it for somebody's next interaction, which can post where the bot itself cannot."""
    post = club.books.posts.get(post_id)
    _hand_over(post, "", until=None)
    club.books.posts.save(post)


def copy_of(club: Club, kind: Kind, ref: int) -> Letter:
    """A card as it stands, to show to one player."""
    return Letter(
        campaign_id=club.campaign.id,
        post=Post(kind, ref, club.here),
        view=views.of(club, kind, ref),
        link=None,
        fallbacks=[],
        place_id=club.campaign.place_id,
    )


def behind(club: Club, message_id: int) -> Post | None:
    """The card that this message shows, if it is out of date."""
    post = club.books.posts.behind(message_id)
    return post if post and post.lifetime is not Lifetime.OVER else None


def warn_organisers(club: Club, channel_id: int, text: str) -> bool:
    """Of something that the bot lacks. Returns whether it did, which is once a week at most."""
    db = club.books.db
    name = f"warned {club.campaign.place_id}"
    if club.now - float(recall(db, name) or 0) < WEEK:
        return False
    remember(db, name, str(club.now))
    notice = Notice(text, organisers=True)
    club.books.posts.add(Post(Kind.NOTICE, 0, channel_id, notice, revision=1, retry_at=club.now))
    return True


def post_again(club: Club, kind: Kind, ref: int) -> Post:
    """Post an event's card afresh in this channel. Its old message is no longer edited."""
    post = club.books.posts.card(kind, ref)
    declared = kinds.of(kind)
    if post:
        post.channel_id = club.here
        post.message_id = None
    elif kind is Kind.VERDICT:  # a clean one has had no card of its own
        club.books.verdicts.get(ref)  # raises `Missing` if there is no such verdict
    elif not (isinstance(declared, kinds.Event) and any(r.id == ref for r in declared.open(club))):
        raise Refusal(f"There is no {kind} {ref} this season. /duel list shows what is open.")
    return club.card(kind, ref)

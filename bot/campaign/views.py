"""A view is everything that one card shows, read in one transaction. These are the shared parts."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.campaign.club import Club
from bot.campaign.events import kinds
from bot.campaign.roster import new_captains
from bot.store.agreements import Ask, Request
from bot.store.organising import LogLine
from bot.store.posts import Notice
from bot.store.records import Kind, Step
from bot.store.roster import Warband

Warbands = dict[int, Warband]


@dataclass(frozen=True)
class RequestView:
    """A request that takes two, as its own card and its event's show it."""

    request: Request
    asker: Warband
    seconders: list[Warband]
    due_at: float


@dataclass(frozen=True)
class Waiting:
    """Whose word an event awaits, and until when."""

    awaited: list[Warband]
    due_at: float
    disputer: Warband | None
    reason: str
    request: RequestView | None = None
    """To withdraw it."""


@dataclass(frozen=True)
class NoticeView:
    """A notice, with the users and the role that it calls."""

    text: str
    users: list[int]
    role_id: int | None
    organiser_id: int | None
    by_decree: bool
    known_organisers: list[int] | None = None
    """Given if it calls the organisers."""
    handover: tuple[int | None, int | None] = (None, None)
    leaderless: Warband | None = None
    steps: tuple[Step, ...] = ()
    captain_fee: int | None = None


View = object
"""Whatever a kind's `view` returns; only its own drawing reads it."""


def of(club: Club, kind: Kind, ref: int) -> View:
    """The view of any kind of card."""
    return kinds.of(kind).view(club, ref)


def named(club: Club, ids: Iterable[int]) -> Warbands:
    """These warbands, by id."""
    return {id: club.warband(id) for id in ids}


def notice(club: Club, row: Notice) -> NoticeView:
    """A notice's text, with the users whom it pings as they are now."""
    users = [club.warband(id).owner_id for id in row.ping]
    role_id = club.settings.organiser_role_id if row.organisers else None
    known = [*filter(None, [club.campaign.organiser_id]), *club.books.organisers()]
    if row.organisers and not role_id:
        users += known
    line = club.books.log.get(row.log_id) if row.log_id else LogLine(0, "")
    orphan = club.warband(row.leaderless) if row.leaderless else None
    return NoticeView(
        text=row.text,
        users=[user for user in dict.fromkeys([*users, line.from_id]) if user],
        role_id=role_id,
        organiser_id=line.organiser_id,
        by_decree=row.log_id is not None,
        known_organisers=known if row.organisers else None,
        handover=(line.from_id, line.to_id),
        leaderless=orphan if orphan and new_captains.wanted_by(club, orphan) else None,
        steps=row.steps,
        captain_fee=new_captains.fee(orphan, club.catalogue) if orphan else None,
    )


def waiting(club: Club, kind: Kind, ref: int) -> Waiting | None:
    """Where its agreement stands, if it has one."""
    found = club.books.agreements.on(kind, ref)
    if found is None:
        return None
    return Waiting(
        [club.warband(id) for id in found.awaited],
        found.due_at,
        club.warband(found.disputer_id) if found.disputer_id else None,
        found.reason,
        request_on(club, kind, ref, Ask.WITHDRAW),
    )


def request(club: Club, row: Request) -> RequestView:
    """Who asks whom, and until when."""
    return RequestView(
        request=row,
        asker=club.warband(row.asker_id),
        seconders=[club.warband(id) for id in row.seconders],
        due_at=club.books.deadline(Kind.REQUEST, row.id) or 0,
    )


def request_on(club: Club, kind: Kind, ref: int, ask: Ask = Ask.CALL_OFF) -> RequestView | None:
    """The request about this event that is open, if there is one."""
    found = club.books.requests.on(kind, ref, ask)
    return request(club, found[0]) if found else None

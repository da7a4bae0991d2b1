"""Where every visit is served: overdue deadlines first, then its use case as one transaction."""

import logging
import sqlite3
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import count
from typing import Generic, TypeVar

from bot.campaign import gold
from bot.campaign.club import COURIER_SECONDS, Club, Refusal, Visit, secret_seed
from bot.campaign.events import _pings, kinds
from bot.campaign.organising import recommended
from bot.campaign.postbattle.holds import Held
from bot.campaign.roster import new_captains
from bot.store import agenda
from bot.store.books import Books
from bot.store.campaigns import Campaign, save_campaign, seasons
from bot.store.database import forget_old_pages, transaction
from bot.store.organising import Warrant
from bot.store.records import Kind, Step
from bot.store.rows import Missing
from rules.hero import Malformed

T = TypeVar("T")
log = logging.getLogger(__name__)

_RETRY_SECONDS = 600
A_SLICE = 10  # deadlines settled in one go
_LONGEST_SLICE_SECONDS = 0.1  # ten large aftermaths would keep every other club waiting


@dataclass(frozen=True)
class Served(Generic[T]):
    """What came of one visit: the use case's answer or its refusal, and what is left to do."""

    answer: T | Refusal
    campaign_id: int
    owed: list[tuple[int, int]]
    """The posts that this visit should deliver."""
    next_due: float | None
    acting_for: int | None = None
    """The warband that an organiser was served as."""
    posted: bool = False
    """Whether its use case had news for the club."""
    club: Club | None = None
    """As the use case left it. It can be read on, until the database's thread does other work."""


class _Lapsed(Refusal):
    """An organiser's time acting for a warband ran out, and he may not know it."""

    def __init__(self, club: Club, warrant: Warrant, refusal: Refusal | None) -> None:
        warband = club.warband(warrant.ref)
        then = refusal or "Nothing was done. Do it again if you meant it for your own warband."
        again = Step(f"Act for {warband} again", "act-again", (warrant.id,))
        super().__init__(f"Your time acting for {warband} has run out. {then}", steps=[again])
        self.warrant = warrant


class Desk:
    """Runs use cases on the database's thread."""

    def __init__(self, new_seed: Callable[[], str] = secret_seed) -> None:
        self.new_seed = new_seed

    def serve(
        self, db: sqlite3.Connection, visit: Visit, use_case: Callable[[Club], T], *, keep: bool
    ) -> Served[T]:
        """Run a use case, however many deadlines are overdue. Without `keep` it is rolled back."""
        while (served := self.serve_in_turn(db, visit, use_case, keep=keep)) is None:
            pass
        return served

    def serve_in_turn(
        self, db: sqlite3.Connection, visit: Visit, use_case: Callable[[Club], T], *, keep: bool
    ) -> Served[T] | None:
        """None while deadlines are overdue: ask again, so that other clubs are served between."""
        next_due = agenda.next_due(db)
        changes_before = db.total_changes
        if next_due is not None and next_due <= visit.now:
            try:
                if not self.catch_up(db, visit, A_SLICE):
                    return None
            except sqlite3.OperationalError:
                if keep:
                    raise  # a bet must not slip in after its deadline; a look does no harm
        answer: T | Refusal
        club = None
        try:
            answer, club = self._run(db, visit, use_case, keep)
        except (Refusal, Malformed, Missing) as error:
            answer = _refusal(error)
            if isinstance(error, _Lapsed):
                told = replace(error.warrant, end_told=True)
                self.file(db, visit, lambda club: club.books.warrants.save(told))
        owed = agenda.posts_owed(db, visit.place_id, visit.nonce, visit.now, parked=True)
        if db.total_changes != changes_before:
            next_due = agenda.next_due(db)
        if club is None:
            return Served(answer, campaign_id=0, owed=owed, next_due=next_due)
        return Served(
            answer,
            campaign_id=club.campaign.id,
            owed=owed,
            next_due=next_due,
            acting_for=club.acted_for.ref if club.acted_for else None,
            posted=keep and bool(club.books.posts.saved),
            club=club,
        )

    def sweep(self, db: sqlite3.Connection, visit: Visit) -> list[tuple[int, int]]:
        """Settle what is overdue in one place, and undertake to deliver what it is owed."""
        self.catch_up(db, visit)
        with transaction(db, durable=False):
            owed = agenda.posts_owed(db, visit.place_id, visit.nonce, visit.now, parked=False)
            agenda.undertake(db, owed, visit.nonce, visit.now + COURIER_SECONDS)
        return owed

    def glance(self, db: sqlite3.Connection, visit: Visit, use_case: Callable[[Club], T]) -> T:
        """A read that settles no deadline, for autocomplete and for drawing cards."""
        return self._run(db, visit, use_case, keep=False)[0]

    def file(self, db: sqlite3.Connection, visit: Visit, chore: Callable[[Club], T]) -> T:
        """The bot's own bookkeeping, which an ended season allows too.

        It is not flushed to disk at once: losing it to a power cut would only repeat a post.
        """
        with transaction(db, durable=False):
            return chore(Club(Books(db, _campaign(db, visit)), visit, self.new_seed))

    def amend(self, db: sqlite3.Connection, visit: Visit, use_case: Callable[[Club], T]) -> T:
        """The host's own act, while the bot is stopped. It settles no deadline."""
        return self._run(db, visit, use_case, keep=True)[0]

    def _run(
        self, db: sqlite3.Connection, visit: Visit, use_case: Callable[[Club], T], keep: bool
    ) -> tuple[T, Club]:
        with transaction(db, keep=keep):
            campaign = _campaign(db, visit)
            if keep and campaign.ended_at is not None:
                raise Refusal(f"That belongs to season {campaign.season}, which has ended.")
            if keep and (not campaign.id or visit.channel_id not in (0, campaign.channel_id)):
                campaign.channel_id = visit.channel_id
                save_campaign(db, campaign)
            club = Club(Books(db, campaign), visit, self.new_seed)
            if keep and visit.in_server and visit.user_id:
                club.books.note_organiser(visit.user_id, club.is_organiser)
            try:
                answer = use_case(club)
            except Refusal as refusal:
                if keep and club.lapsed:
                    raise _Lapsed(club, club.lapsed, refusal) from None
                raise
            if keep and club.lapsed:
                raise _Lapsed(club, club.lapsed, None)
            if keep:
                _close_the_books(club)
        if club.erased:
            forget_old_pages(db)
        return answer, club

    def catch_up(self, db: sqlite3.Connection, visit: Visit, most: int | None = None) -> bool:
        """Settle overdue deadlines, each in a transaction of its own. True if none is left."""
        # A deadline must not run with the rights of whoever happened to come by.
        clock = replace(visit, user_id=0, channel_id=0, manager=False, roles=(), campaign_id=None)
        campaign = _campaign(db, clock)
        stop_at = time.perf_counter() + _LONGEST_SLICE_SECONDS
        for settled in count():
            due = agenda.overdue(db, campaign.id, visit.now)
            if due is None or settled == most:
                break
            if most and settled and time.perf_counter() > stop_at:
                break
            kind, ref = due
            try:
                self._settle(db, clock, kind, ref)
            except sqlite3.OperationalError:
                raise
            except Exception:
                log.exception("The deadline of %s %s failed, and is put off", kind, ref)
                Books(db, campaign).set_deadline(kind, ref, visit.now + _RETRY_SECONDS)
        return due is None

    def _settle(self, db: sqlite3.Connection, clock: Visit, kind: Kind, ref: int) -> None:
        """One deadline. If it would touch a held warrior, it is tried again later."""

        def time_is_up(club: Club) -> None:
            club.books.clear_deadline(kind, ref)
            kinds.of(kind).comes_due(club, ref)

        def wait(club: Club) -> None:
            kinds.of(kind).meets_a_hold(club, ref)
            club.books.set_deadline(kind, ref, club.now + _RETRY_SECONDS)

        try:
            self._run(db, clock, time_is_up, keep=True)
        except Held:
            self._run(db, clock, wait, keep=True)


def _campaign(db: sqlite3.Connection, visit: Visit) -> Campaign:
    played = seasons(db, visit.place_id)
    if visit.campaign_id is None:
        return played[-1] if played else Campaign(visit.place_id, visit.in_server, visit.channel_id)
    for campaign in played:
        if campaign.id == visit.campaign_id:
            return campaign
    raise Refusal("That button belongs to another campaign. /goat shows what you can do here.")


def _refusal(error: Exception) -> Refusal:
    if isinstance(error, Missing):
        return Refusal(f"This campaign has no {error}. /log lists what has happened here.")
    return error if isinstance(error, Refusal) else Refusal(f"{error}. Nothing was saved.")


def _close_the_books(club: Club) -> None:
    """What must hold after any act, kept in one place so that no use case can forget it."""
    books = club.books
    logged = list(books.log.saved.values())  # by the act itself, not by what follows from it
    changed = {warrior.warband_id for warrior in books.heroes.saved.values()}
    changed |= books.warbands.saved.keys()

    if changed:
        for event in kinds.events():
            event.review(club, changed)
    if afraid := {books.heroes.get(fear.hero_id).warband_id for fear in books.fears.saved.values()}:
        kinds.event(Kind.FIXTURE).review(club, afraid)  # only a briefing shows Fear
    new_captains.withdraw_offers(club)
    recommended.offer_the_rest(club)
    gold.square(club)
    gold.write_slips(club)
    _pings.tidy(club)
    if club.acted_for:
        deeds = " ".join(line.text for line in logged)
        text = f"The organiser acted for {club.warband(club.acted_for.ref)}. {deeds}".strip()
        club.decree(
            text, club.acted_for.reason, dict.fromkeys([club.acted_for.ref, *_involved(club)])
        )


def _involved(club: Club) -> list[int]:
    """Every warband that is party to something this transaction touched."""
    involved = [warrior.warband_id for warrior in club.books.heroes.saved.values()]
    for post in club.books.posts.saved.values():
        if post.notice is None and isinstance(event := kinds.of(post.kind), kinds.Event):
            involved += event.parties(club, event.find(club, post.ref))
    return involved

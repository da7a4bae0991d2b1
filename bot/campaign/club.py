"""The club as one visitor finds it: its books, who he is, and the ways of telling everyone."""

import secrets
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from bot.store._club_lists import catalogue_of
from bot.store.books import Books
from bot.store.campaigns import Settings
from bot.store.organising import LogLine, Warrant
from bot.store.posts import Lifetime, Notice, Post
from bot.store.records import Kind, Step
from bot.store.roster import Warband
from rules.lists import Catalogue

# How long an interaction has to deliver its own posts before the sweeper steps in.
COURIER_SECONDS = 20
BEAT_SECONDS = 3  # between the beats in which a result is told
HOUR = 3600
DAY = 24 * HOUR
WEEK = 7 * DAY
_A_PING_LASTS = 23 * HOUR  # so that it is gone when the club meets again the next evening


class Refusal(Exception):
    """A private reply that names the cause and the next step. Nothing was changed."""

    def __init__(self, text: str, link: str | None = None, steps: Iterable[Step] = ()) -> None:
        super().__init__(text)
        self.link = link
        self.steps = tuple(steps)


def secret_seed() -> str:
    """A seed for sealed dice, which nobody can guess."""
    return secrets.token_hex(16)


@dataclass(frozen=True)
class Visit:
    """Who is asking, where and when: one interaction, or one tick of the sweeper."""

    place_id: int
    in_server: bool
    now: float
    nonce: str
    """Unique to this visit and unknown before it: an interaction's id or the sweeper's clock."""
    channel_id: int = 0
    user_id: int = 0
    """0 for the sweeper."""
    manager: bool = False
    roles: tuple[int, ...] = ()
    campaign_id: int | None = None
    """The season that a button came from; None means the running one."""
    form_for: int | None = None
    """The warband that an organiser was acting for when he opened this form."""
    display_name: str = field(default="", repr=False)
    """Only suggested to an onlooker, and stored only if he takes it."""


class Club:
    """One campaign as one visitor finds it, for one transaction. Every use case takes it."""

    def __init__(self, books: Books, visit: Visit, new_seed: Callable[[], str]) -> None:
        self.books = books
        self.visit = visit
        self.new_seed = new_seed
        self.campaign = books.campaign
        self.now = visit.now
        self.gold_for_slips: dict[tuple[int, str], int] = {}
        self.why_gold_moved: dict[tuple[int, str], str] = {}
        self.acted_for: Warrant | None = None
        """Set once an organiser has been served as a warband, so that the desk announces it."""
        self.lapsed: Warrant | None = None
        """Set if his time as one ran out without his knowing, so that the desk stops the act."""
        self.leaderless: int | None = None
        """A warband that this act has left with nobody to lead it."""
        self.erased = False
        """Whether an id was erased, so that the desk clears the database's log of old pages."""
        self._purse: Warband | None = None

    @property
    def settings(self) -> Settings:
        return self.campaign.settings

    @property
    def catalogue(self) -> Catalogue:
        """The warband lists, items and prices as this club plays them."""
        return catalogue_of(self.books)

    @property
    def expiry(self) -> float:
        """When something that is offered or reported now will run out."""
        return self.now + self.settings.expiry_hours * HOUR

    @property
    def is_organiser(self) -> bool:
        if not self.visit.in_server:
            return self.campaign.organiser_id == self.visit.user_id
        return self.visit.manager or self.settings.organiser_role_id in self.visit.roles

    def need_organiser(self) -> None:
        if not self.is_organiser:
            who = (
                "someone with Manage Server or the organiser's role"
                if self.visit.in_server
                else "whoever founded this chat's first warband, or was handed the job"
            )
            raise Refusal(f"Only an organiser can do that. Ask {who}.")

    def my_warband(self) -> Warband | None:
        """Take the visitor as a player: his warband, or the one that he acts for as organiser."""
        if self._purse:
            warband: Warband | None = self._purse
        elif warrant := self._take_up_warrant():
            warband = self.warband(warrant.ref)
        else:
            warband = self.books.warbands.owned_by(self.visit.user_id)
        form_for = self.visit.form_for
        if form_for is not None and not (warband and warband.id == form_for):
            opened_for = self.warband(form_for)
            raise Refusal(f"That form was for {opened_for}, and you no longer act for them.")
        return warband

    def as_punter_among(self, *parties: int) -> None:
        """If his punter's purse is one of these, it is what he acts for from here on."""
        purse = self.books.warbands.purse_of(self.visit.user_id)
        self._purse = purse if purse and purse.id in parties else None

    def _take_up_warrant(self) -> Warrant | None:
        """An organiser's leave to act for a warband. Notes for the desk that it was used."""
        if not self.is_organiser:
            return None
        for warrant in self.books.warrants.to_act(self.visit.user_id):
            if warrant.until > self.now and not self.warband(warrant.ref).retired:
                self.acted_for = warrant
                return warrant
        self.lapsed = self.books.warrants.lapsed(self.visit.user_id, self.now)
        return None

    def mine(self) -> Warband:
        """As `my_warband`, but refuses a visitor who has none."""
        warband = self.my_warband()
        if warband is None:
            raise Refusal(
                "You have no warband here yet. Muster one, or import its roster from /goat.",
                steps=[Step("Muster a warband", "goat-muster")],
            )
        return warband

    def theirs(self, user_id: int) -> Warband:
        """Another player's warband. Refuses if he has none."""
        warband = self.books.warbands.owned_by(user_id)
        if warband is None:
            raise Refusal("That player has no warband here. They can muster one from /goat.")
        return warband

    def warband(self, id: int) -> Warband:
        return self.books.warbands.get(id)

    def acts_for(self, *warband_ids: int | None) -> bool:
        """Whether the visitor plays, or acts for, any of these."""
        mine = self.my_warband()
        return mine is not None and mine.id in warband_ids

    def judges(self, *parties: int) -> bool:
        """Whether a press of Confirm is an organiser's ruling. In his own case he must say why."""
        own = self.books.warbands.owned_by(self.visit.user_id)
        return self.is_organiser and not (self.acts_for(*parties) or (own and own.id in parties))

    def log(self, text: str, by_organiser: bool = False) -> None:
        """Add a line to the season's log, and post nothing."""
        who = self.visit.user_id if by_organiser else None
        self.books.log.add(LogLine(self.now, text, who, by_organiser))

    def announce(self, text: str, ping: Iterable[int] = (), steps: Iterable[Step] = ()) -> Post:
        """Log it, and tell the club."""
        self.log(text)
        return self.tell(text, ping, steps)

    def tell(self, text: str, ping: Iterable[int] = (), steps: Iterable[Step] = ()) -> Post:
        """Tell the club something that is no deed, and so is not logged."""
        notice = Notice(text, tuple(ping), leaderless=self.leaderless, steps=tuple(steps))
        return self._post(Post(Kind.NOTICE, 0, self.noticeboard, notice))

    def decree(
        self, text: str, reason: str, concerning: Iterable[int] = (), steps: Iterable[Step] = ()
    ) -> Post:
        """Announce an organiser's act, in the words of `log_decree`."""
        concerning = tuple(concerning)
        line = self.log_decree(text, reason, concerning)
        notice = Notice(
            line.text, concerning, log_id=line.id, leaderless=self.leaderless, steps=tuple(steps)
        )
        return self._post(Post(Kind.NOTICE, 0, self.noticeboard, notice))

    def log_decree(self, text: str, reason: str, concerning: Iterable[int]) -> LogLine:
        """Log an organiser's act with its reason, and say so if he is a party to it."""
        own = self.books.warbands.owned_by(self.visit.user_id)
        text = f"{text} Reason: {reason.rstrip('.')}."
        if own and own.id in concerning:
            text += f" The organiser's own warband, {own}, is involved."
        return self.books.log.add(LogLine(self.now, text, self.visit.user_id, by_organiser=True))

    def nudge(
        self,
        card: Post,
        text: str,
        ping: Iterable[int],
        organisers: bool = False,
        steps: Iterable[Step] = (),
    ) -> Post:
        """A short message beside a card, since an edit notifies nobody.

        It is deleted later (see `events/_pings.py`), so the card or the log must have its news too.
        Only one that hands the organisers a button of its own is kept.
        """
        notice = Notice(text, tuple(ping), organisers, steps=tuple(steps))
        lifetime = Lifetime.FOR_EVER if organisers and notice.steps else Lifetime.BRIEF
        post = Post(card.kind, card.ref, card.channel_id, notice, lifetime=lifetime)
        self._post(post)
        if not organisers:
            self.books.set_deadline(Kind.NOTICE, post.id, self.now + _A_PING_LASTS)
        return post

    def tell_others(self, card: Post, text: str, concerned: Iterable[int]) -> None:
        """As `nudge`, for those concerned other than the visitor. With none, nothing is posted."""
        if others := [id for id in dict.fromkeys(concerned) if not self.acts_for(id)]:
            self.nudge(card, text, others)

    def refer(self, card: Post, why: str, parties: Iterable[int]) -> None:
        """Call the organisers to a card that its players could not settle."""
        self.log(why)
        text = f"{why} An organiser can decide it on its card."
        self.nudge(card, text, parties, organisers=True)

    def card(self, kind: Kind, ref: int, channel_id: int | None = None) -> Post:
        """Have this card posted, or brought up to date."""
        post = self.books.posts.card(kind, ref)
        return self._post(post or Post(kind, ref, channel_id or self.here))

    def card_of(self, kind: Kind, ref: int) -> Post:
        """A card as it stands, for a nudge that does not change it."""
        return self.books.posts.card(kind, ref) or self.card(kind, ref)

    def refresh(self, kind: Kind, ref: int) -> None:
        """Have this card brought up to date, if it was ever posted."""
        if post := self.books.posts.card(kind, ref):
            self.redraw(post)

    def redraw(self, post: Post) -> None:
        self._post(post)

    def link_to(self, kind: Kind, ref: int) -> str | None:
        card = self.books.posts.card(kind, ref)
        if card is None or card.message_id is None:
            return None
        place = self.campaign.place_id if self.campaign.in_server else "@me"
        return f"https://discord.com/channels/{place}/{card.channel_id}/{card.message_id}"

    @property
    def here(self) -> int:
        return self.visit.channel_id or self.campaign.channel_id

    @property
    def noticeboard(self) -> int:
        return self.settings.channel_id or self.here

    def _post(self, post: Post) -> Post:
        post.revision += 1
        post.courier = self.visit.nonce
        post.retry_at = self.now + COURIER_SECONDS
        return self.books.posts.save(post) if post.id else self.books.posts.add(post)

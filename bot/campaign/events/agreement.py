"""One policy for everything that one player enters and the others must agree to.

It counts once every party has confirmed the same revision. Any party can amend it, which asks the
others anew. A dispute, or silence after one reminder, refers it to the organisers; the players can
still agree, but cannot take it back from them. If nobody decides it, it lapses.

Whoever entered it can withdraw it until it is referred, or somebody else amends it. From then on
that takes two, by way of a request.
"""

from abc import abstractmethod
from typing import Any, ClassVar

from bot.campaign import limits
from bot.campaign.club import DAY, HOUR, Club, Refusal
from bot.campaign.events import kinds, requests
from bot.campaign.events.kinds import Chore, Event, R
from bot.store.agreements import Agreement, Ask
from bot.store.posts import Post
from bot.store.records import Kind, Stage, Step
from bot.store.roster import Warband
from bot.telling.words import plural

LAPSES_AFTER_DAYS = 14
_NOBODY = 0


class Agreed(Event[R]):
    """A kind says who answers and what settling does. The rest is the policy's."""

    is_offer: ClassVar[bool] = False
    """An offer is refused or lapses where a report would be referred."""
    organiser_may_vouch: ClassVar[bool] = False
    """Whether an organiser's Confirm counts before it is referred."""
    whose_turn: ClassVar[str] = "{} must confirm it, or dispute it."

    @abstractmethod
    def title(self, club: Club, row: R) -> str:
        """Such as "the report of battle 3"."""

    @abstractmethod
    def stage(self, row: R) -> Stage:
        """How far it has come."""

    @abstractmethod
    def move_to(self, club: Club, row: R, stage: Stage, agreement: Agreement) -> Post:
        """Store that it is pending, referred or dropped, and return its card."""

    @abstractmethod
    def settle(self, club: Club, row: R) -> Post:
        """Apply it exactly as its card shows it, and return that card."""

    def revision(self, row: R) -> int:
        """Rises with each amendment, so that nobody confirms what he has not seen."""
        return int(getattr(row, "revision", 1))

    def moot(self, club: Club, row: R) -> str | None:
        """Why it can no longer be settled, if it cannot."""
        return None

    def binds(self, club: Club, row: R) -> bool:
        """Whether the kind has a reason of its own that one player cannot withdraw it now."""
        return False

    def rivals(self, club: Club, row: R) -> list[int]:
        """The warbands that each claim it, if an organiser must pick one to uphold it."""
        return []

    def favour(self, club: Club, row: R, warband_id: int) -> None:
        """Note which of its `rivals` an organiser has picked, just before it is settled."""

    def outsider(self, row: R) -> str:
        """What somebody who is no party to it is told first."""
        return ""

    def time_is_up(self, club: Club, row: R) -> None:
        time_is_up(club, self.kind, row.id)

    def call_off(self, club: Club, row: R, why: str) -> None:
        _drop(club, self, row)

    def grant(self, club: Club, row: R, ask: Ask) -> None:
        agreement = _agreement(club, self, row)
        agreement.opener_id = _NOBODY
        agreement.withdrawn = True
        text = _said(club, self, row, "is withdrawn by agreement.")
        club.log(text)
        club.tell_others(_drop(club, self, row), text, self.parties(club, row))

    def chores(self, club: Club, warband_id: int) -> list[Chore]:
        return [
            Chore.on_card(
                _said(club, self, row, "waits for your answer."),
                f"Answer {self.cause(row)}",
                self.kind,
                row.id,
            )
            for row in self.open(club)
            if self.stage(row).open
            and warband_id in _agreement(club, self, row).awaited
            and not self.rivals(club, row)
        ]

    def referrals(self, club: Club) -> list[Chore]:
        """What waits on the organisers."""
        return [
            Chore.on_card(
                _said(club, self, row, "needs your decision."),
                f"Decide {self.cause(row)}",
                self.kind,
                row.id,
            )
            for row in self.open(club)
            if self.stage(row) is Stage.REFERRED
        ]

    def review(self, club: Club, warband_ids: set[int]) -> None:
        for row in self.open(club):
            if self.stage(row).open and (why := self.moot(club, row)):
                _lapse(club, self, row, f"ends without counting. {why}")


def _declared(kind: Kind) -> Agreed[Any]:
    event = kinds.of(kind)
    assert isinstance(event, Agreed)
    return event


def _agreement(club: Club, event: Agreed[R], row: R) -> Agreement:
    found = club.books.agreements.on(event.kind, row.id)
    assert found
    return found


def _said(club: Club, event: Agreed[R], row: R, words: str) -> str:
    """A sentence that begins with its title."""
    title = event.title(club, row)
    return f"{title[0].upper()}{title[1:]} {words}"


def unsettled(club: Club, kind: Kind, ref: int, revision: int | None = None) -> Any:
    """The event that a button means. Raises `Refusal` if it has been settled or amended."""
    event = _declared(kind)
    row = event.find(club, ref)
    club.as_punter_among(*event.parties(club, row))
    if not event.stage(row).open:
        how = "is confirmed already" if event.stage(row) is Stage.SETTLED else "has ended"
        raise Refusal(_said(club, event, row, f"{how}. If that is wrong, ask an organiser."))
    if revision not in (None, event.revision(row)):
        words = "has been amended. Read its card, and try again."
        raise Refusal(_said(club, event, row, words), club.link_to(kind, ref))
    return row


def propose(club: Club, kind: Kind, ref: int, opener_id: int) -> Post:
    """Ask the other parties to agree to what this warband has entered."""
    event = _declared(kind)
    row = event.find(club, ref)
    requests.overtake(club, kind, ref, "A result was entered first.")
    older = club.books.agreements.on(kind, ref)
    awaited = tuple(id for id in event.parties(club, row) if id != opener_id)
    agreement = Agreement(kind, ref, opener_id, awaited)
    if older:  # a duel's result can be entered again after one was thrown out
        vars(older).update(vars(agreement), id=older.id)
    return _wait(club, event, row, Stage.PENDING, older or club.books.agreements.add(agreement))


def _wait(club: Club, event: Agreed[R], row: R, stage: Stage, agreement: Agreement) -> Post:
    """Put it in this stage, with the stage's full time to run."""
    referred = stage is Stage.REFERRED
    agreement.due_at = club.now + LAPSES_AFTER_DAYS * DAY if referred else club.expiry
    card = _store(club, event, row, stage, agreement)
    club.books.set_deadline(event.kind, row.id, reminder_before(club, agreement.due_at))
    return card


def _store(club: Club, event: Agreed[R], row: R, stage: Stage, agreement: Agreement) -> Post:
    club.books.agreements.save(agreement)
    return event.move_to(club, row, stage, agreement)


def reminder_before(club: Club, due_at: float) -> float:
    """One reminder goes out, with a third of the time left."""
    return due_at - (due_at - club.now) / 3


def time_left(club: Club, due_at: float) -> str:
    """Such as "24 hours" or "5 days"."""
    hours = max(1, round((due_at - club.now) / HOUR))
    return plural(hours, "hour") if hours <= 48 else plural(round(hours / 24), "day")


def _not_his_turn(club: Club, event: Agreed[R], row: R, agreement: Agreement) -> Refusal:
    parties = event.parties(club, row)
    lead = "You have agreed already." if club.acts_for(*parties) else event.outsider(row)
    names = " and ".join(str(club.warband(id)) for id in agreement.awaited)
    text = f"{lead} {event.whose_turn.format(names)}".strip()
    if not club.is_organiser or event.is_offer:
        return Refusal(text)
    decide = Step("Decide it", "decide", (event.kind.value, row.id, event.revision(row)))
    return Refusal(f"{text} As an organiser you can decide it, with a reason.", steps=[decide])


def confirm(club: Club, kind: Kind, ref: int, revision: int | None) -> Post:
    """Give the visitor's word. The last word settles it."""
    event = _declared(kind)
    row = unsettled(club, kind, ref, revision)
    agreement = _agreement(club, event, row)
    stage = event.stage(row)
    if not club.acts_for(*agreement.awaited):
        referred = stage is Stage.REFERRED
        if (referred or event.organiser_may_vouch) and club.judges(*event.parties(club, row)):
            why = "it was sent to the organisers" if referred else "an organiser confirms it"
            return decide(club, kind, ref, True, why)
        raise _not_his_turn(club, event, row, agreement)
    agreement.awaited = tuple(id for id in agreement.awaited if id != club.mine().id)
    if not agreement.awaited:
        return _settle(club, event, row, agreement)
    club.log(f"{club.mine()} confirms {event.title(club, row)}.")
    return _store(club, event, row, stage, agreement)


def _settle(club: Club, event: Agreed[R], row: R, agreement: Agreement) -> Post:
    if why := event.moot(club, row):
        return _lapse(club, event, row, f"ends without counting. {why}")
    club.books.agreements.save(agreement)
    club.books.clear_deadline(event.kind, row.id)
    requests.overtake(club, event.kind, row.id, "It was confirmed instead.")
    return event.settle(club, row)


def confirm_for_them(club: Club, kind: Kind, ref: int) -> Post:
    """Settle an open event without those who are awaited, where they can only gain by it."""
    event = _declared(kind)
    row = event.find(club, ref)
    return _settle(club, event, row, _agreement(club, event, row))


def to_amend(club: Club, kind: Kind, ref: int, revision: int | None = None) -> Any:
    """The event, if this visitor may amend it: any party may, and any organiser."""
    event = _declared(kind)
    row = unsettled(club, kind, ref, revision)
    if not (club.acts_for(*event.parties(club, row)) or club.is_organiser):
        words = "can be amended only by its players or an organiser."
        raise Refusal(f"{event.outsider(row)} {_said(club, event, row, words)}".strip())
    return row


def amended(club: Club, kind: Kind, ref: int, what: str = "") -> Post:
    """The visitor has changed its facts and its revision, so every other party is asked anew."""
    event = _declared(kind)
    row = event.find(club, ref)
    agreement = _agreement(club, event, row)
    parties = event.parties(club, row)
    requests.overtake(club, kind, ref, "It was amended instead.")
    agreement.awaited = tuple(id for id in parties if not club.acts_for(id))
    if agreement.withdrawn or not club.acts_for(agreement.opener_id):
        agreement.opener_id = _NOBODY
        agreement.withdrawn = False
    if event.stage(row) is Stage.REFERRED:
        card = _store(club, event, row, Stage.REFERRED, agreement)
    else:
        card = _wait(club, event, row, Stage.PENDING, agreement)
    by_a_party = club.acts_for(*parties)
    text = f"{club.mine() if by_a_party else 'An organiser'} amends {event.title(club, row)}{what}."
    club.log(text, by_organiser=not by_a_party)
    club.nudge(card, f"{text} Please confirm it again.", agreement.awaited)
    return card


def to_dispute(club: Club, kind: Kind, ref: int, revision: int | None = None) -> str:
    """Its title, if this visitor may dispute it."""
    event = _declared(kind)
    row = unsettled(club, kind, ref, revision)
    agreement = _agreement(club, event, row)
    if agreement.disputer_id:
        raise Refusal(_said(club, event, row, "is with the organisers already. You can Amend it."))
    his_own = club.acts_for(agreement.opener_id) and not club.acts_for(*agreement.awaited)
    if his_own or not club.acts_for(*event.parties(club, row)):
        raise _not_his_turn(club, event, row, agreement)
    return event.title(club, row)


def dispute(club: Club, kind: Kind, ref: int, revision: int | None, reason: str = "") -> Post:
    """Refer a report to the organisers, or refuse an offer."""
    to_dispute(club, kind, ref, revision)
    event = _declared(kind)
    row = unsettled(club, kind, ref)
    mine = club.mine()
    if event.is_offer:
        return _lapse(club, event, row, f"is refused by {mine}.")
    agreement = _agreement(club, event, row)
    requests.overtake(club, kind, ref, "It was disputed instead.")
    agreement.disputer_id = mine.id
    agreement.reason = limits.checked_reason(reason) if reason else ""
    agreement.awaited = tuple(dict.fromkeys((*agreement.awaited, mine.id)))
    why = f": “{agreement.reason}”" if reason else ""
    return refer(club, kind, ref, f"is disputed by {mine}{why}")


def refer(club: Club, kind: Kind, ref: int, why: str) -> Post:
    """Hand it to the organisers. `why` follows its title, as in "has had no answer"."""
    event = _declared(kind)
    row = event.find(club, ref)
    card = _wait(club, event, row, Stage.REFERRED, _agreement(club, event, row))
    others = [id for id in event.parties(club, row) if not club.acts_for(id)]
    club.refer(card, _said(club, event, row, f"{why}."), others)
    return card


def withdraw(club: Club, kind: Kind, ref: int) -> Post:
    """Drop it, if it is the visitor's alone. Otherwise that takes two."""
    event = _declared(kind)
    row = unsettled(club, kind, ref)
    agreement = _agreement(club, event, row)
    # Up to format 8, `withdrawn` on an open one meant that somebody had asked.
    shared = agreement.withdrawn or agreement.opener_id == _NOBODY
    asked = club.books.requests.on(kind, ref, Ask.WITHDRAW)
    if shared or asked or event.stage(row) is Stage.REFERRED or event.binds(club, row):
        return _withdraw_together(club, event, row, agreement)
    if not club.acts_for(agreement.opener_id):
        opener = club.warband(agreement.opener_id)
        raise Refusal(
            f"Only {opener}, who entered it, can withdraw it. Others can Amend or Dispute."
        )
    agreement.withdrawn = True
    club.log(_said(club, event, row, "is withdrawn."))
    return _drop(club, event, row)


def _withdraw_together(club: Club, event: Agreed[R], row: R, agreement: Agreement) -> Post:
    """One asks and another agrees. If it is disputed, the disputer is one of the two."""
    among = event.parties(club, row)
    title = event.title(club, row)
    if not club.acts_for(*among):
        raise Refusal(f"Only its players can withdraw {title}. An organiser can reject it.")
    if agreement.disputer_id and not club.acts_for(agreement.disputer_id):
        among = [agreement.disputer_id]
    return requests.press(club, event.kind, row.id, Ask.WITHDRAW, f"withdraw {title}", among)


def to_decide(club: Club, kind: Kind, ref: int, revision: int | None = None) -> str:
    """Its title, if this visitor may decide it."""
    club.need_organiser()
    return _declared(kind).title(club, unsettled(club, kind, ref, revision))


def rivals(club: Club, kind: Kind, ref: int) -> list[Warband]:
    """Those among whom an organiser must pick, if he is to uphold it."""
    event = _declared(kind)
    return [club.warband(id) for id in event.rivals(club, event.find(club, ref))]


def decide(
    club: Club,
    kind: Kind,
    ref: int,
    uphold: bool,
    reason: str,
    revision: int | None = None,
    *,
    in_favour_of: int | None = None,
) -> Post:
    """An organiser's ruling. To uphold what several claim, he names one of them."""
    club.need_organiser()
    event = _declared(kind)
    row = unsettled(club, kind, ref, revision)
    ruling = _said(club, event, row, "is accepted." if uphold else "is rejected.")
    if uphold and (claimants := event.rivals(club, row)):
        if in_favour_of is None or in_favour_of not in claimants:
            pick = Step("Decide it", "decide", (kind.value, ref, event.revision(row)))
            raise Refusal("Both players claim it. Say which of them has won.", steps=[pick])
        ruling = _said(club, event, row, f"is decided for {club.warband(in_favour_of)}.")
        event.favour(club, row, in_favour_of)
    club.decree(ruling, limits.checked_reason(reason), event.parties(club, row))
    agreement = _agreement(club, event, row)
    agreement.withdrawn = False
    if uphold:
        return _settle(club, event, row, agreement)
    return _drop(club, event, row)


def _drop(club: Club, event: Agreed[R], row: R) -> Post:
    agreement = _agreement(club, event, row)
    if club.now < agreement.due_at:
        agreement.due_at = 0  # only one that ran out of time keeps it
    club.books.clear_deadline(event.kind, row.id)
    requests.overtake(club, event.kind, row.id, "It has ended already.")
    return _store(club, event, row, Stage.DROPPED, agreement)


def ran_out(club: Club, kind: Kind, ref: int) -> bool:
    """Whether it was dropped because nobody agreed to it or decided it in time."""
    event = _declared(kind)
    agreement = club.books.agreements.on(kind, ref)
    dropped = event.stage(event.find(club, ref)) is Stage.DROPPED
    return dropped and agreement is not None and agreement.due_at > 0


def _lapse(club: Club, event: Agreed[R], row: R, words: str) -> Post:
    text = _said(club, event, row, words)
    card = _drop(club, event, row)
    club.log(text)
    club.nudge(card, text, event.parties(club, row))
    return card


def time_is_up(club: Club, kind: Kind, ref: int) -> None:
    """Its deadline has come: remind those who are awaited, refer it, or let it lapse."""
    event = _declared(kind)
    row = event.find(club, ref)
    if not (stage := event.stage(row)).open:
        return
    agreement = _agreement(club, event, row)
    last_chance = event.is_offer or stage is Stage.REFERRED
    if not agreement.due_at:
        _wait(club, event, row, stage, agreement)
    elif club.now < agreement.due_at:
        club.books.set_deadline(kind, ref, agreement.due_at)
        then = "ends" if last_chance else "goes to the organisers"
        words = f"still waits for an answer, and {then} in {time_left(club, agreement.due_at)}."
        text = _said(club, event, row, words)
        # Once it is referred, whoever entered it stands to lose by silence too.
        referred = stage is Stage.REFERRED
        told = event.parties(club, row) if referred else agreement.awaited
        club.nudge(club.card_of(kind, ref), text, told, referred)
    elif last_chance:
        _lapse(club, event, row, "has run out of time, and does not count.")
    else:
        refer(club, kind, ref, "has had no answer")

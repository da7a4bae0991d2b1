"""Every edit of a roster is public and can be undone. A run of them shares one line."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace

from bot.campaign import changes, gold
from bot.campaign.club import DAY, Club, Refusal
from bot.campaign.events import reliance
from bot.campaign.events.kinds import Card
from bot.campaign.postbattle import holds
from bot.campaign.roster import availability, leaders, new_captains, whole
from bot.store.changes import Change, Delta
from bot.store.edits import Before, LastImport, RosterEdit
from bot.store.posts import Post
from bot.store.records import Kind, Step
from bot.store.roster import Warband
from rules.injuries import Status

_RUN_SECONDS = 1800
_LONGEST_RUN = 20
_FINAL = {
    Kind.AFTERMATH: "an aftermath or an advance",
    Kind.FINE: "a fine",
    Kind.BOUNTY: "a bounty",
}
"""Events that price or judge the roster as they find it, so that no Undo can reach past one."""


@dataclass(frozen=True)
class RunView:
    """The edits that share one public line."""

    warband: Warband
    edits: list[RosterEdit]
    undo: RosterEdit | None
    steps: list[Step]
    """The mends that its last edit offered."""
    leaderless: bool
    captain_fee: int | None = None


class RunCard(Card):
    """The public line of a run of edits."""

    kind = Kind.EDIT

    def view(self, club: Club, ref: int) -> RunView:
        run = club.books.edits.run(club.books.edits.get(ref).run_id)
        warband = club.warband(run[0].warband_id)
        undo = undoable(club, warband.id)
        return RunView(
            warband=warband,
            edits=run,
            undo=undo if undo in run else None,
            steps=[] if run[-1].undone else list(run[-1].steps),
            leaderless=new_captains.wanted_by(club, warband),
            captain_fee=new_captains.fee(warband, club.catalogue),
        )


@contextmanager
def editing(club: Club, by_hand: bool, what: str = Before.what) -> Iterator[RosterEdit]:
    """The block changes the visitor's warband under the edit's cause, and sets the edit's text.

    `what` goes on the Undo button, as in `buying Axe`.
    """
    books = club.books
    warband = club.mine()
    id = books.edits.next_id()
    edit = RosterEdit(
        warband.id,
        run_id=_open_run(club, warband) or id,
        at=club.now,
        by_hand=by_hand,
        before=Before(next_change=books.changes.next_id(), what=what),
        id=id,
    )
    books.edits.add(edit)
    everyone = books.heroes.with_henchmen(warband.id)
    corrections = {warrior.id: warrior.corrections for warrior in everyone}
    yield edit
    corrected = {w.id: corrections[w.id] for w in everyone if w.corrections != corrections[w.id]}
    edit.before = replace(edit.before, corrections=corrected)
    books.edits.save(edit)
    club.log(edit.text)


def _open_run(club: Club, warband: Warband) -> int | None:
    """The run that its next edit joins, if its last edit was lately and there is room."""
    last = club.books.edits.latest(warband.id)
    if last is None or club.now - last.at >= _RUN_SECONDS:
        return None
    return last.run_id if len(club.books.edits.run(last.run_id)) < _LONGEST_RUN else None


def line_of(club: Club, edit: RosterEdit) -> Post:
    """Shopping straight after an aftermath is told in its summary, to spare the club a message."""
    last = club.books.aftermaths.last_finished(edit.warband_id)
    soon = last and last.result and edit.at - last.result.at < _RUN_SECONDS
    if last and (edit.id in last.trades or (soon and not (edit.by_hand or edit.undone))):
        last.trades = tuple(dict.fromkeys((*last.trades, edit.id)))
        club.refresh(Kind.EDIT, edit.run_id)
        return whole.take_stock(club, last)
    return club.card(Kind.EDIT, edit.run_id, club.noticeboard)


def set_slip(club: Club, edit: RosterEdit, lines: Mapping[int, bool]) -> None:
    """Put lines on the slip or strike them out, as part of an edit."""
    edit.before = replace(edit.before, slip=_set_slip(club, lines))


def _set_slip(club: Club, lines: Mapping[int, bool]) -> dict[int, bool]:
    was = {}
    for line in map(club.books.changes.get, lines):
        was[line.id] = line.on_slip
        line.on_slip = lines[line.id]
        club.books.changes.save(line)
    return was


def undoable(club: Club, warband_id: int) -> RosterEdit | None:
    """Its last edit that stands: for a day, and until something has happened that rests on it."""
    edit = club.books.edits.latest(warband_id, standing=True)
    return None if edit is None or _why_final(club, edit) else edit


def _why_final(club: Club, edit: RosterEdit) -> str | None:
    """Why a warband's last edit can no longer be undone, if it cannot."""
    books = club.books
    if club.now - edit.at > DAY:
        return "Undo works for only one day"
    imported = edit.id < books.edits.last_imports.of(edit.warband_id).next_edit
    battles = (books.battles.get(side.battle_id) for side in books.sides.latest(edit.warband_id, 1))
    if imported or any(battle.reported_at > edit.at for battle in battles):
        return "Undo works only until your next battle or import"
    if edit.before.final:
        return "gear has been taken back since"
    _, resting = reliance.resting_on(club, edit.cause)
    if resting:
        return f"{', '.join(resting)} relied on it"
    if event := _later_event(club, edit):
        return f"there has been {event} since"
    return None


def _later_event(club: Club, edit: RosterEdit) -> str | None:
    """The first thing since the edit that an Undo would reach through."""
    own = club.books.changes.caused_by(edit.cause)
    first_id = edit.before.next_change
    if first_id is None:
        first_id = own[0].id if own else 1
    its_warriors = {change.hero_id for change in own}
    for change in club.books.changes.to_warband_from(edit.warband_id, first_id):
        if change.event_kind is Kind.EDIT:
            continue
        if change.event_kind in (Kind.DUEL, Kind.AFTERMATH):
            # Whatever becomes of a captive is recorded under the event that took him.
            of_the_event = club.books.changes.caused_by(change.cause)
            if fate := _captives_fate(each for each in of_the_event if each.id >= first_id):
                return fate
        if change.event_kind in _FINAL:
            return _FINAL[change.event_kind]
        if change.event_kind is Kind.DUEL and club.books.duels.get(change.event_id or 0).trial:
            return "a trial by combat"
        if change.alters and change.hero_id in its_warriors:
            return f"a change to {club.books.heroes.get(change.hero_id or 0)}"
    return None


def _captives_fate(among: Iterable[Change]) -> str | None:
    """How a captivity ended, if one of these changes ended it."""
    for change in among:
        swap = change.delta.swaps.get("status")
        if swap == (Status.CAPTIVE, Status.SOLD):
            return "the sale of a captive"
        if swap == (Status.CAPTIVE, Status.ACTIVE):
            return "the ransom or release of a captive"
    return None


def end_undo(club: Club, warband_id: int) -> None:
    """Put a warband's edits so far beyond Undo."""
    if edit := undoable(club, warband_id):
        edit.before = replace(edit.before, final=True)
        club.books.edits.save(edit)
        club.refresh(Kind.EDIT, edit.run_id)


def draw_a_line(club: Club, warband_id: int, drift: dict[int, Delta]) -> None:
    """A file has restated the roster, so no earlier edit can be undone or mended."""
    books = club.books
    if edit := undoable(club, warband_id):
        club.refresh(Kind.EDIT, edit.run_id)
    last = LastImport(
        id=warband_id,
        next_edit=books.edits.next_id(),
        next_entry=books.journal.next_id(),
        next_battle=books.battles.next_id(),
        next_change=books.changes.next_id(),
        drift=drift,
    )
    books.edits.last_imports.put(last)
    withdraw_mends(club, warband_id)


def undo(club: Club, edit_id: int) -> Post:
    """Reverse a warband's last edit: its gold, its changes and its lines of the slip."""
    edit = club.books.edits.get(edit_id)
    if not club.acts_for(edit.warband_id):
        raise Refusal(f"Only the player of {club.warband(edit.warband_id)} can undo that.")
    roster = Step("Roster", "roster", (edit.warband_id,))
    if edit is not club.books.edits.latest(edit.warband_id, standing=True):
        raise Refusal("Only your last edit can be undone.", steps=[roster])
    if why := _why_final(club, edit):
        raise Refusal(f"That cannot be undone: {why}. Change the roster instead.", steps=[roster])
    own = club.books.changes.caused_by(edit.cause)
    for change in own:
        if change.hero_id:
            warrior = club.books.heroes.get(change.hero_id)
            availability.need_free(club, warrior)
            holds.need_aids_left_alone(club, warrior, change.delta)
        else:
            holds.need_aids_left_alone(club, club.warband(change.warband_id), change.delta)
    never_copied = all(change.on_slip for change in own if change.text)
    gold.reverse(club, edit.cause)
    for warrior in changes.undo(club, edit.cause):
        leaders.make_room_for(club, warrior, edit.cause.voided)
    if edit.by_hand or never_copied:
        _leave_no_trace_on_the_slip(club, edit, (change.id for change in own))
    _set_slip(club, edit.before.slip)
    for warrior_id, corrections in edit.before.corrections.items():
        warrior = club.books.heroes.get(warrior_id)
        with changes.changing(club, warrior, edit.cause.voided):
            warrior.corrections = corrections
    edit.undone = True
    club.books.edits.save(edit)
    withdraw_mends(club, edit.warband_id, edit.cause)
    club.log(f"{club.mine()} undoes this: {edit.text}")
    return line_of(club, edit)


def _leave_no_trace_on_the_slip(club: Club, edit: RosterEdit, own: Iterable[int]) -> None:
    reversals = (change.id for change in club.books.changes.caused_by(edit.cause.voided))
    _set_slip(club, dict.fromkeys([*own, *reversals], False))
    gold.keep_off_the_slip(club, edit.warband_id, edit.cause.voided)


def withdraw_mends(club: Club, warband_id: int | None, about: str | None = None) -> None:
    """Those of a warband or about a cause, once what they were worked out from has changed."""
    for mend in club.books.mends.on_offer():
        if warband_id in (None, mend.warband_id) and about in (None, mend.about):
            mend.on_offer = False
            club.books.mends.save(mend)

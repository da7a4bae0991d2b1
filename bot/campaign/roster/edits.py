"""Every edit of a roster is public and can be undone. A run of them shares one line."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace

from bot.campaign import changes, gold
from bot.campaign.club import DAY, Club, Refusal
from bot.campaign.events import reliance
from bot.campaign.events.kinds import Card
from bot.campaign.roster import availability, leaders, new_captains, whole
from bot.store.changes import Delta
from bot.store.edits import LastImport, RosterEdit
from bot.store.posts import Post
from bot.store.records import Kind, Step
from bot.store.roster import Warband

_RUN_SECONDS, _LONGEST_RUN = 1800, 20


@dataclass(frozen=True)
class RunView:
    warband: Warband
    edits: list[RosterEdit]
    undo: RosterEdit | None
    steps: list[Step]
    """The mends that its last edit offered."""
    leaderless: bool


class RunCard(Card):
    kind = Kind.EDIT

    def view(self, club: Club, ref: int) -> RunView:
        run = club.books.edits.run(club.books.edits.get(ref).run_id)
        warband, undo = club.warband(run[0].warband_id), undoable(club, run[0].warband_id)
        steps = [] if run[-1].undone else list(run[-1].steps)
        return RunView(
            warband,
            run,
            undo if undo in run else None,
            steps,
            new_captains.wanted_by(club, warband),
        )


@contextmanager
def editing(club: Club, by_hand: bool) -> Iterator[RosterEdit]:
    """The block changes the visitor's warband under the edit's cause, and sets the edit's text."""
    books, warband = club.books, club.mine()
    last, id = books.edits.latest(warband.id), books.edits.next_id()
    goes_on = last and club.now - last.at < _RUN_SECONDS
    if last and goes_on and len(books.edits.run(last.run_id)) < _LONGEST_RUN:
        run_id = last.run_id
    else:
        run_id = id
    edit = books.edits.add(RosterEdit(warband.id, run_id, club.now, by_hand, id=id))
    everyone = books.heroes.with_henchmen(warband.id)
    corrections = {warrior.id: warrior.corrections for warrior in everyone}
    yield edit
    corrected = {w.id: corrections[w.id] for w in everyone if w.corrections != corrections[w.id]}
    edit.before = replace(edit.before, corrections=corrected)
    books.edits.save(edit)
    club.log(edit.text)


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
        was[line.id], line.on_slip = line.on_slip, lines[line.id]
        club.books.changes.save(line)
    return was


def undoable(club: Club, warband_id: int) -> RosterEdit | None:
    """Its last edit that stands, for a day, and until its next battle or import."""
    edit = club.books.edits.latest(warband_id, standing=True)
    if edit is None or club.now - edit.at > DAY:
        return None
    if edit.id < club.books.edits.last_imports.of(warband_id).next_edit:
        return None
    for side in club.books.sides.latest(warband_id, 1):
        if club.books.battles.get(side.battle_id).reported_at > edit.at:
            return None
    return edit


def draw_a_line(club: Club, warband_id: int, drift: dict[int, Delta]) -> None:
    """A file has restated the roster, so no earlier edit can be undone or mended."""
    books = club.books
    if edit := undoable(club, warband_id):
        club.refresh(Kind.EDIT, edit.run_id)
    marks = (rows.next_id() for rows in (books.edits, books.journal, books.battles, books.changes))
    edit_id, entry_id, battle_id, change_id = marks
    books.edits.last_imports.put(
        LastImport(edit_id, entry_id, battle_id, change_id, drift, id=warband_id)
    )
    withdraw_mends(club, warband_id)


def undo(club: Club, edit_id: int) -> Post:
    edit = club.books.edits.get(edit_id)
    if not club.acts_for(edit.warband_id):
        raise Refusal(f"Only the player of {club.warband(edit.warband_id)} can undo that.")
    if edit is not undoable(club, edit.warband_id):
        raise Refusal(
            "Only your last edit can be undone, for a day, and until your next battle or import."
            " /warband show changes the roster."
        )
    if later := reliance.resting_on(club, edit.cause)[1]:
        raise Refusal(f"That cannot be undone, since {', '.join(later)} relied on it.")
    own = club.books.changes.caused_by(edit.cause)
    for hero_id in {change.hero_id for change in own if change.hero_id}:
        availability.need_free(club, club.books.heroes.get(hero_id))
    never_copied = all(change.on_slip for change in own if change.text)
    gold.reverse(club, edit.cause)
    for warrior in changes.undo(club, edit.cause):
        leaders.make_room_for(club, warrior, edit.cause.voided)
    if edit.by_hand or never_copied:
        _leave_no_trace_on_the_slip(club, edit, (change.id for change in own))
    _set_slip(club, edit.before.slip)
    for warrior_id, corrections in edit.before.corrections.items():
        with changes.changing(
            club, warrior := club.books.heroes.get(warrior_id), edit.cause.voided
        ):
            warrior.corrections = corrections
    edit.undone = True
    club.books.edits.save(edit)
    withdraw_mends(club, edit.warband_id, edit.cause)
    club.log(f"{club.mine()} undoes this: {edit.text}")
    return line_of(club, edit)


def _leave_no_trace_on_the_slip(club: Club, edit: RosterEdit, own: Iterable[int]) -> None:
    reversals = (change.id for change in club.books.changes.caused_by(edit.cause.voided))
    _set_slip(club, dict.fromkeys([*own, *reversals], False))
    club.gold_for_slips[edit.warband_id, edit.cause.voided] = 0


def withdraw_mends(club: Club, warband_id: int | None, about: str | None = None) -> None:
    """Those of a warband or about a cause, once what they were worked out from has changed."""
    for mend in club.books.mends.on_offer():
        if warband_id in (None, mend.warband_id) and about in (None, mend.about):
            mend.on_offer = False
            club.books.mends.save(mend)

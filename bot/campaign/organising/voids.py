"""Undoing an event as a whole, by reversing what it did."""

import textwrap

from bot.campaign import changes, gold
from bot.campaign.club import Club, Refusal
from bot.campaign.events import kinds, reliance, requests
from bot.campaign.organising import warrants
from bot.campaign.postbattle import loot
from bot.campaign.roster import edits, leaders
from bot.store.posts import Post
from bot.store.records import Cause, Kind, Step
from bot.telling.watch import STANDING_WORDS


def rehearse(club: Club, kind: Kind, ref: int) -> tuple[str, ...]:
    """What a void changes. As a preview, run it in a transaction that is rolled back."""
    club.need_organiser()
    return _void(club, kind, ref)[0]


def confirm(club: Club, warrant_id: int) -> Post:
    """Void what the preview showed, unless its effects have changed since."""
    warrant = warrants.use_warrant(club, warrant_id)
    effects, parties = _void(club, warrant.kind, warrant.ref)
    if effects != warrant.preview:
        raise Refusal("Things have changed since that preview. Use /organiser void again.")
    # Short enough to leave room for the reason.
    summary = textwrap.shorten(" ".join(effects), 600, placeholder=" …")
    text = f"{warrant.kind.title()} {warrant.ref} is cancelled. {summary}"
    return club.decree(text, warrant.reason, parties)


def _void(club: Club, kind: Kind, ref: int) -> tuple[tuple[str, ...], list[int]]:
    event = kinds.voidable(kind)
    warbands = club.books.warbands.all()
    standings = {warband.id: warband.standing for warband in warbands}
    purses = gold.purses(club.books, standings.keys())
    effects: list[str] = []
    parties = event.parties(club, event.find(club, ref))
    undo(club, Cause.of(kind, ref), effects)
    gold.square(club)
    effects += [
        f"{change.text}."
        for change in club.books.changes.saved.values()
        if change.text and not (change.undone or change.gold)
    ]
    for warband in warbands:
        had = purses[warband.id]
        has = gold.purse(club.books, warband.id)
        if has != had:
            owes = f", and owes {has.owes} gc" if has.owes else ""
            effects.append(f"{warband} goes from {had.gold} to {has.gold} gc{owes}.")
            parties.append(warband.id)
        if warband.standing is not standings[warband.id]:
            effects.append(f"{warband} is {STANDING_WORDS[warband.standing]} again.")
    return tuple(effects) or ("No gold or hero changes.",), list(dict.fromkeys(parties))


def undo(club: Club, cause: Cause, effects: list[str]) -> None:
    """Void an event and its parts. Raises `Refusal` while later events stand on it."""
    assert cause.kind
    event = kinds.voidable(cause.kind)
    if not event.stands(event.find(club, cause.ref)):
        raise Refusal(f"{cause.capitalize()} already does not count, so there is nothing to void.")
    parts, later = reliance.resting_on(club, cause)
    if later:
        first = later[0]
        assert first.kind
        raise Refusal(
            f"Later events depend on {cause}: {', '.join(later)}."
            " Nothing has changed. Void those first, in that order.",
            steps=[Step(f"Start with {first}", "void-first", (first.kind.value, first.ref))],
        )
    for part in parts:
        _reverse(club, part, effects)
        effects.append(f"{part.capitalize()} is cancelled too.")
    _reverse(club, cause, effects)


def _reverse(club: Club, cause: Cause, effects: list[str]) -> None:
    assert cause.kind
    gold.reverse(club, cause)
    own = club.books.changes.caused_by(cause)
    # Only a change of status, name or command can leave two with one name, or nobody leading.
    swapped = {change.hero_id for change in own if change.delta.swaps or change.alters}
    for warrior in changes.undo(club, cause, effects):
        if warrior.id not in swapped:
            continue
        leaders.make_room_for(club, warrior, cause.voided)
        leaders.succeed(club, club.warband(warrior.warband_id), cause.voided)
    effects += loot.after_a_void(club, own, cause.voided)
    edits.withdraw_mends(club, None, cause)
    club.books.clear_deadline(cause.kind, cause.ref)
    requests.overtake(club, cause.kind, cause.ref, "An organiser cancelled it.")
    event = kinds.voidable(cause.kind)
    event.void(club, event.find(club, cause.ref), effects)

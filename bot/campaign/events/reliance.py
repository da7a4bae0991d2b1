"""What an event relied on is noted when it happens, and a void looks that up."""

from collections.abc import Iterable

from bot.campaign.club import Club
from bot.campaign.events import kinds
from bot.store.records import Cause
from rules.watch import Standing


def on(club: Club, event: Cause, earlier: Cause | None) -> None:
    """`earlier` cannot be voided while `event` stands."""
    if earlier and earlier != event:
        club.books.reliances.add(event, earlier, goes_with=False)


def part_of(club: Club, event: Cause, whole: Cause) -> None:
    """Voiding `whole` voids `event` too."""
    club.books.reliances.add(event, whole, goes_with=True)


def on_heroes(club: Club, event: Cause, hero_ids: Iterable[int]) -> None:
    """It took these heroes as they are, so it relies on every event that altered them."""
    altering = (change for id in hero_ids for change in club.books.changes.altering(id))
    for earlier in dict.fromkeys(change.event for change in altering):
        on(club, event, earlier)


def on_standing(club: Club, event: Cause, warband_id: int, standing: Standing) -> None:
    """It relies on the verdict, fine or trial that gave the warband this standing, if any."""
    for change in reversed(club.books.changes.notable(warband_id, None)):
        if not change.undone and change.delta.swaps.get("standing", ("", ""))[1] == standing:
            on(club, event, change.event)
            return


def resting_on(club: Club, event: Cause) -> tuple[list[Cause], list[Cause]]:
    """Its parts, and the later events that must be voided first. Both in the order to void them."""
    is_a_part: dict[Cause, bool] = {}
    seen = {event}

    def walk(cause: Cause, within: bool) -> None:
        """`within` says whether `cause` is the event itself, or one of its parts."""
        parts_first = sorted(club.books.reliances.on(cause), key=lambda pair: not pair[1])
        for later, goes_with in parts_first:
            part = within and goes_with
            if part and later in is_a_part:  # it was first reached by way of another event
                is_a_part[later] = True
            if later not in seen and _stands(club, later):
                seen.add(later)
                walk(later, within=part)
                is_a_part[later] = part

    walk(event, within=True)
    parts = [cause for cause, part in is_a_part.items() if part]
    others = [cause for cause, part in is_a_part.items() if not part]
    return parts, others


def _stands(club: Club, event: Cause) -> bool:
    assert event.kind
    declared = kinds.voidable(event.kind)
    return declared.stands(declared.find(club, event.ref))

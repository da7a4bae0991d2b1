"""What a player has written into his roster himself, by hand or by an import, since some moment.

When an event is about to add gold or experience, this says whether he may have counted it already.
"""

from dataclasses import dataclass

from bot.campaign import gold
from bot.campaign.club import Club
from bot.store.changes import Change
from bot.store.entries import Entry
from bot.store.records import Origin
from rules.hero import STATS

_HIS_OWN_WORD = (Origin.PLAYER, Origin.FILE)


@dataclass(frozen=True)
class Restated:
    """Nothing is here that has been undone."""

    gold: int
    """By how much the totals that he gave moved his gold."""
    totals: list[Entry]
    """The transfers that brought his gold to those totals."""
    mends: list[Entry]
    """The transfers of the mends that he pressed."""
    changes: list[Change]
    """To his warriors: his own, and any that an organiser stated outright."""

    @property
    def raised_experience(self) -> bool:
        """Whether he gave any warrior more experience."""
        own = (change for change in self.changes if change.origin in _HIS_OWN_WORD)
        return any(change.delta.counts.get("xp", 0) > 0 for change in own)

    def rewrote(self, hero_id: int) -> bool:
        """Whether this hero's experience or profile was stated outright."""
        his = (change.delta for change in self.changes if change.hero_id == hero_id)
        return any(delta.stated and delta.counts.keys() & {"xp", *STATS} for delta in his)


def since(
    club: Club, warband_id: int, *, at: float = 0, entry_id: int = 0, change_id: int | None = None
) -> Restated:
    """Gold counts from that time and that entry of the journal, and warriors from that change.

    With no `change_id`, the warriors are not looked at.
    """
    account = gold.treasury(warband_id)
    entries = club.books.journal.of_treasury(account, at=at, first_id=entry_id)
    edits = club.books.edits.by_hand(warband_id, since=entries[0].at) if entries else []
    # Only the bot writes the memos under these causes. Under others, a memo may be typed text.
    his_causes = {gold.THE_ROSTER, *(edit.cause for edit in edits)}
    his = [entry for entry in entries if entry.cause in his_causes]
    totals = [entry for entry in his if entry.memo in (gold.IMPORTED, gold.SET_BY_HAND)]
    changes = [] if change_id is None else _to_warriors(club, warband_id, change_id)
    return Restated(
        gold=gold.net(totals, account),
        totals=totals,
        mends=[entry for entry in his if entry.memo == gold.MENDED],
        changes=changes,
    )


def _to_warriors(club: Club, warband_id: int, first_id: int) -> list[Change]:
    warriors = {warrior.id for warrior in club.books.heroes.with_henchmen(warband_id)}
    return [
        change
        for change in club.books.changes.to_warband_from(warband_id, first_id)
        if change.hero_id in warriors and (change.origin in _HIS_OWN_WORD or change.delta.stated)
    ]

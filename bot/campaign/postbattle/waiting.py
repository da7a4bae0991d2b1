"""Which aftermaths a warband has yet to play."""

from bot.campaign.club import Club
from bot.campaign.postbattle.replay import NOTHING, WRITTEN_IN
from bot.store.aftermaths import Aftermath
from bot.store.records import Stage

_BATTLES_IN_MIND = 3


def is_written_in(row: Aftermath) -> bool:
    """Whether its player closed it by saying that all of it was in his roster already."""
    return row.state is Stage.DROPPED and row.answers.get(WRITTEN_IN) == (NOTHING,)


def is_done(row: Aftermath | None) -> bool:
    """Whether it is finished, or closed as written in."""
    return row is not None and (row.state is Stage.SETTLED or is_written_in(row))


def lately(club: Club, warband_id: int) -> list[int]:
    """The battles to remind its player of: one that he has begun, and his last few.

    He is taken to have skipped those before a battle whose aftermath or Income he has entered.
    """
    begun = (row for row in club.books.aftermaths.open() if row.warband_id == warband_id)
    battle_ids = {row.battle_id for row in begun if row.battle_id}
    for side in club.books.sides.fought_by(warband_id, _BATTLES_IN_MIND):
        if side.earned is not None or is_done(club.books.aftermaths.of(side.battle_id, warband_id)):
            break
        battle_ids.add(side.battle_id)
    return sorted(battle_ids)


def not_begun(club: Club) -> list[tuple[int, int]]:
    """Every warband and battle of the season with no Income, no aftermath and no die thrown."""
    found = []
    for warband_id, battle_id in club.books.aftermaths.unplayed():
        row = club.books.aftermaths.of(battle_id, warband_id)
        under_way = row is not None and row.state is Stage.PENDING and row.throws
        if not (under_way or is_done(row) or club.warband(warband_id).retired):
            found.append((warband_id, battle_id))
    return found

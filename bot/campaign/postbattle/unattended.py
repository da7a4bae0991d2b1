"""What the judge does with an aftermath or a correction that its player has left."""

from bot.campaign.club import Club
from bot.campaign.events import reliance
from bot.campaign.postbattle import finishing, holds
from bot.campaign.postbattle.replay import Replay
from bot.campaign.roster import whole
from bot.store.aftermaths import Aftermath
from bot.store.records import Cause, Kind, Stage


def opened(club: Club, warband_id: int, battle_id: int) -> Aftermath:
    """A warband's aftermath of this battle: a new one, or the one that it has, taken up again."""
    row = club.books.aftermaths.of(battle_id, warband_id)
    if row is None:
        row = club.books.aftermaths.add(Aftermath(warband_id, battle_id, club.new_seed()))
        reliance.part_of(club, row.cause, Cause.of(Kind.BATTLE, battle_id))
    if row.state is Stage.DROPPED:
        row.state = Stage.PENDING
    return row


def close(club: Club, row: Aftermath) -> None:
    """Dice that were thrown count: it is finished with the suggestions. Else it is put aside."""
    if row.correcting and holds.has_new_dice(club, row):
        close_correction(club, row)
    elif row.correcting:
        finishing.cancel_correction(club, row)
    elif row.throws:
        finish_for_him(club, row)
    else:
        finishing.drop(club, row)


def finish_for_him(club: Club, row: Aftermath) -> None:
    """With his answers so far and the suggestions. The judge throws any dice that are missing."""
    remark = "The judge finished it with his suggestions." if row.battle_id else ""
    replay = Replay(club, row, to_the_end=True).run()
    finishing.finish(club, row, replay, remark, strict=False)


def close_correction(club: Club, row: Aftermath) -> None:
    """Finish one that has new dice. If it can no longer be applied, the club is told."""
    replay = Replay(club, row, to_the_end=True).run()
    if why := finishing.obstacle(club, row, replay.report.band):
        finishing.cancel_correction(club, row)
        card = whole.take_stock(club, row)
        text = f"A correction was left unfinished, with dice thrown. {why}"
        club.nudge(card, text, ping=(), organisers=True)
    else:
        finishing.finish(club, row, replay, "The judge finished a correction.", strict=False)

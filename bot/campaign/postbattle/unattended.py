"""What the judge does with an aftermath or a correction that its player has left."""

from bot.campaign.club import Club
from bot.campaign.postbattle import finishing
from bot.campaign.postbattle.replay import Replay
from bot.campaign.roster import whole
from bot.store.aftermaths import Aftermath


def close(club: Club, row: Aftermath) -> None:
    """Dice that were thrown count: it is finished with the suggestions. Else it is put aside."""
    if not row.throws:
        finishing.drop(club, row)
        return
    remark = "The judge finished it with his suggestions." if row.battle_id else ""
    replay = Replay(club, row, to_the_end=True).run()
    finishing.finish(club, row, replay, remark, strict=False)


def close_correction(club: Club, row: Aftermath) -> None:
    """Finish one on which the judge has thrown. If it no longer applies, the club is told."""
    replay = Replay(club, row, to_the_end=True).run()
    if why := finishing.obstacle(club, row, replay.report.band):
        row.correcting = False
        card = whole.take_stock(club, row)
        text = f"A correction was left unfinished, with dice thrown. {why}"
        club.nudge(card, text, ping=(), organisers=True)
    else:
        finishing.finish(club, row, replay, "The judge finished a correction.", strict=False)

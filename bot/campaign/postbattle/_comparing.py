"""How a correction differs from the aftermath as it was finished."""

from dataclasses import replace

from bot.campaign.club import Club
from bot.campaign.postbattle import holds
from bot.campaign.postbattle.replay import Replay, likeness
from bot.store.aftermaths import Aftermath
from rules.postbattle.band import Report


def needless_pages(club: Club, row: Aftermath) -> tuple[str, ...]:
    """A player who has corrected the first page is spared those that ask what they did before."""
    if row.result is None or row.answers == row.result.answers:
        return ()
    as_finished = replace(row, answers=row.result.answers)
    return tuple(map(likeness, Replay(club, as_finished, to_the_end=True).run().pages_turned))


def changes_anything(club: Club, row: Aftermath, corrected: Report) -> bool:
    """An older report may be worded otherwise, so the same answers and dice count as no change."""
    assert row.result
    if row.answers == row.result.answers and not holds.has_new_dice(club, row):
        return False
    return corrected != row.result.report


def remark(old: Report, new: Report) -> str:
    """What the summary says of a correction."""
    gone = [line for line in _lines(old) if line not in _lines(new)]
    if old.income != new.income:
        gone.append(f"income {old.income} gc")
    return f"Corrected. Before, it said: {'; '.join(gone)}." if gone else "Corrected."


def _lines(report: Report) -> list[str]:
    return [*report.fell, *report.deeds, *report.rose, *report.spoils, *report.found]

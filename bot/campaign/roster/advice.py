"""What is worth saying about an edit by hand, with a button for whatever was likely meant."""

from collections import Counter
from collections.abc import Iterator

from bot.campaign.club import Club
from bot.campaign.roster.mends import offer
from bot.store.changes import Delta
from bot.store.edits import Mend
from bot.store.records import Cause, Step
from bot.store.roster import Warrior
from rules.injuries import point_lost
from rules.items import Kind, identify, nearest
from rules.roster.rating import past_maximums


def on_an_edit(
    club: Club, old: Warrior, new: Warrior, cause: Cause, xp_stated: bool
) -> Iterator[tuple[str, list[Step]]]:
    """Each remark on an edit that turned `old` into `new`, with its buttons."""
    if xp_stated:
        yield from _on_uncopied_experience(club, new, cause)
    for text in Counter(new.hero.items) - Counter(old.hero.items):
        yield from _on_a_new_entry(club, text, old=old, new=new, cause=cause)
    kind = club.warband(new.warband_id).type
    if new.hero.profile != old.hero.profile and (
        past := past_maximums(new.hero, kind, club.catalogue)
    ):
        yield f"⚠️ {past}.", []
    if new.misses > old.misses:
        yield (
            "The next battle that you report counts as a missed game. So first report the game"
            " in which the injury happened.",
            [],
        )


def _mend(warrior: Warrior, cause: Cause, result: str, delta: Delta) -> Mend:
    text = f"{warrior}: {result}."
    return Mend(warrior.warband_id, about=cause, text=text, deltas={warrior.id: delta})


def _on_uncopied_experience(
    club: Club, warrior: Warrior, cause: Cause
) -> Iterator[tuple[str, list[Step]]]:
    slip = club.books.changes.slip(warrior.warband_id)
    lines = [line for line in slip if line.hero_id == warrior.id]
    uncopied = sum(line.delta.counts.get("xp", 0) for line in lines)
    if not uncopied:
        return
    xp = warrior.hero.xp
    total = xp + uncopied
    mend = _mend(warrior, cause, f"{total} XP", Delta({"xp": uncopied}))
    mend.slip = {line.id: True for line in lines}
    yield (
        f"Does {xp} XP include the {uncopied:+} XP that is still to copy from /todo?"
        f" If not, it is {total} XP.",
        [offer(club, f"Add it · {total} XP", mend)],
    )


def _on_a_new_entry(
    club: Club, text: str, *, old: Warrior, new: Warrior, cause: Cause
) -> Iterator[tuple[str, list[Step]]]:
    item = identify(text, catalogue=club.catalogue)
    stat = point_lost(item.name)
    if stat and getattr(new.hero.profile, stat) == getattr(old.hero.profile, stat):
        lowered = f"{stat}{max(0, getattr(new.hero.profile, stat) - 1)}"
        mend = _mend(new, cause, lowered, Delta({stat: -1}))
        yield (
            f"{item.name} lowers {stat} by 1. If that is not counted yet, it is {lowered}.",
            [offer(club, f"Make it {lowered}", mend)],
        )
    elif item.kind is Kind.UNKNOWN and (near := nearest(text, club.catalogue)):
        mend = _mend(new, cause, f"{near}, not {text}", Delta(gained=(near,), lost=(text,)))
        yield f"Did you mean {near}?", [offer(club, f"Make it {near}", mend)]

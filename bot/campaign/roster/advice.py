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
    def button(label: str, done: str, delta: Delta, slip: dict[int, bool] | None = None) -> Step:
        mend = Mend(new.warband_id, cause, f"{new}: {done}.", 0, {new.id: delta}, slip or {})
        return offer(club, label, mend)

    lines = [c for c in club.books.changes.slip(new.warband_id) if c.hero_id == new.id]
    if xp_stated and (uncopied := sum(line.delta.counts.get("xp", 0) for line in lines)):
        xp, total = new.hero.xp, new.hero.xp + uncopied
        kept = dict.fromkeys((line.id for line in lines), True)
        yield (
            f"The slip has {uncopied:+} XP not yet copied: if {xp} leaves that out, it is {total}.",
            [button(f"Add it · {total} XP", f"{total} XP", Delta({"xp": uncopied}), kept)],
        )
    for text in Counter(new.hero.items) - Counter(old.hero.items):
        item = identify(text)
        stat = point_lost(item.name)
        if stat and getattr(new.hero.profile, stat) == getattr(old.hero.profile, stat):
            lowered = f"{stat}{max(0, getattr(new.hero.profile, stat) - 1)}"
            yield (
                f"{item.name} takes 1 from {stat}, unless the profile has that already.",
                [button(f"Make it {lowered}", lowered, Delta({stat: -1}))],
            )
        elif item.kind is Kind.UNKNOWN and (near := nearest(text)):
            meant = Delta(gained=(near,), lost=(text,))
            yield f"Did you mean {near}?", [button(f"Make it {near}", f"{near}, not {text}", meant)]
    kind = club.warband(new.warband_id).type
    if new.hero.profile != old.hero.profile and (past := past_maximums(new.hero, kind)):
        yield f"⚠️ {past}.", []
    if new.misses > old.misses:
        yield "The next battle reported serves one, so report the game that caused it first.", []

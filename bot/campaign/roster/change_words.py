"""A recorded change in words, as the slip shows it to a player who keeps his roster in a file."""

from bot.store.changes import Delta
from bot.store.records import Cause, Kind, Origin
from bot.store.roster import Warrior
from bot.telling.duel_words import STATUS_WORDS, differences
from bot.telling.words import counted, plural
from rules.lists import BUNDLED, Catalogue
from rules.roster.classes import counted_as
from rules.roster.experience import advances_earned


def treasure_words(delta: Delta) -> list[str]:
    """What a change did to a warband's wyrdstone and stash."""
    words = []
    if "shards" in delta.counts:
        words.append(f"{delta.counts['shards']:+} wyrdstone")
    if delta.gained:
        words.append(f"the stash gains {', '.join(counted(delta.gained))}")
    if delta.lost:
        words.append(f"the stash loses {', '.join(counted(delta.lost))}")
    return words


def slip_line(
    old: Warrior, new: Warrior, warband_type: str, cause: Cause, catalogue: Catalogue
) -> str:
    """What a change did to a warrior. It is empty if his roster need not be told."""
    if new.enlisted != old.enlisted:
        if not new.enlisted:
            return f"{new} never joined"
        return f"{new} joins: {described(new, warband_type, catalogue)}"
    parts = differences(old.hero, new.hero)
    earned = advances_earned(new.hero, warband_type, old.hero.xp, new.is_group, catalogue)
    if cause.kind is Kind.AFTERMATH:  # it may have been taken on the spot
        earned = new.advances_owed > old.advances_owed
    if earned and not new.status.gone:
        parts.insert(1, "advance due")
    if new.count != old.count:
        parts.insert(0, _change_in_number((new.count or 0) - (old.count or 0)))
    if new.skill_lists != old.skill_lists and new.skill_lists:
        parts.append(f"skill lists now {', '.join(new.skill_lists)}")
    if new.hero.name != old.hero.name:
        parts.append(f"is now called {new}")
    if new.misses > old.misses:
        parts.append(f"misses {plural(new.misses - old.misses, 'game')}")
    # A game that he sat out is left off the slip, since his player knows of it.
    elif new.misses < old.misses and cause.origin is not Origin.EVENT:
        parts.append(f"no longer misses {plural(old.misses - new.misses, 'game')}")
    if new.status is not old.status:
        parts.append("has nobody left" if new.count == 0 else STATUS_WORDS[new.status])
    if new.hero.leader and not old.hero.leader:
        parts.append("now leads")
    elif old.hero.leader and not new.hero.leader and not new.status.gone:
        parts.append("no longer leads")
    return f"{old} {', '.join(parts)}" if parts else ""


def _change_in_number(by: int) -> str:
    return f"{'gains' if by > 0 else 'loses'} {plural(abs(by), 'warrior')}"


def described(warrior: Warrior, warband_type: str = "", catalogue: Catalogue = BUNDLED) -> str:
    """His class, profile, experience, skills and gear, on one line."""
    hero = warrior.hero
    what = hero.unit
    if warrior.count:
        what = counted_as(warrior.count, hero.unit, warband_type, catalogue)
    parts = [what, str(hero.profile), f"{hero.xp} XP", *counted(hero.items)]
    return ", ".join(part for part in parts if part)

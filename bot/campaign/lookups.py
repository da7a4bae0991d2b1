"""Finding heroes and warbands by the names that players type."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from rapidfuzz import fuzz, process

from bot.campaign.club import Club, Refusal
from bot.campaign.roster.leaders import captain
from bot.rosters.cells import tidy
from bot.store.records import Step
from bot.store.roster import Warband, Warrior
from bot.telling.duel_words import STATUS_WORDS
from rules.hero import Hero
from rules.injuries import Status
from rules.names import key

T = TypeVar("T")


def pick(typed: str, named: Iterable[tuple[str, T]], missing: str) -> T:
    """Whatever has this name, the last if several do. Else a refusal that begins with `missing`.

    Discord's autocomplete only suggests, so anything at all may have been typed.
    """
    known = {key(name): (name, thing) for name, thing in named}
    if key(typed) in known:
        _, thing = known[key(typed)]
        return thing
    names = {spelt: name for spelt, (name, _) in known.items()}
    near = process.extractOne(key(typed), list(names), scorer=fuzz.WRatio, score_cutoff=60)
    if near:
        hint = f"Did you mean {names[near[0]]}?"
    elif known:
        hint = f"Choose from: {', '.join(list(names.values())[:8])}."
    else:
        hint = "There are none to choose from."
    raise Refusal(f"{missing} called “{tidy(typed[:100])}”. {hint}")


def find_warband(club: Club, name: str | None) -> Warband:
    """By name, or the visitor's own."""
    if name is None:
        return club.mine()
    return pick(name, warband_names(club), "There is no warband")


def warband_names(club: Club) -> list[tuple[str, Warband]]:
    """Those playing first. A retired one whose name has been taken again is numbered."""
    named: dict[str, tuple[str, Warband]] = {}
    warbands = (warband for warband in club.books.warbands.all() if not warband.onlooker)
    for warband in sorted(warbands, key=lambda warband: warband.retired):
        taken = key(warband.name) in named
        name = f"{warband.name} (retired, no. {warband.id})" if taken else warband.name
        named[key(name)] = name, warband
    return list(named.values())


def find_hero(club: Club, warband: Warband, name: str | None) -> Warrior:
    """By name, or the captain."""
    if name is not None:
        heroes = sorted(club.books.heroes.of(warband.id), key=lambda hero: not hero.status.gone)
        return pick(name, ((str(hero), hero) for hero in heroes), f"{warband} has no hero")
    leader = captain(club, warband)
    if leader is None:
        raise _nobody_to_send(club, warband)
    return leader


def _nobody_to_send(club: Club, warband: Warband) -> Refusal:
    for away in living(club, warband.id):
        if away.hero.leader:
            way = "/captive ransom" if away.status is Status.CAPTIVE else "/warband import"
            return Refusal(
                f"{away}, who leads {warband}, {STATUS_WORDS[away.status]}, and no other hero can"
                f" lead instead. Use {way}, or /hero add."
            )
    hire = []
    if club.acts_for(warband.id):
        hire.append(Step("Hire a new captain", "captain", (warband.id,)))
    return Refusal(f"{warband} has nobody to lead it, and may hire a new captain.", steps=hire)


def living(club: Club, warband_id: int) -> list[Warrior]:
    """Its heroes and hired swords who are not gone for good. Captives and the absent count."""
    return [hero for hero in club.books.heroes.of(warband_id) if not hero.status.gone]


def on_roster(club: Club, warband_id: int) -> list[Hero]:
    """Its living heroes and hired swords, but for those whom its file left out."""
    return [w.hero for w in living(club, warband_id) if w.status is not Status.ABSENT]


def told_apart(club: Club, warriors: list[Warrior]) -> list[tuple[str, Warrior]]:
    """Each hero by his name, with his warband's where another shares it."""
    bearers = Counter(key(str(warrior)) for warrior in warriors)
    named = []
    for warrior in warriors:
        name = str(warrior)
        if bearers[key(name)] > 1:
            name = f"{name} ({club.warband(warrior.warband_id).name})"[:100]
        named.append((name, warrior))
    return named

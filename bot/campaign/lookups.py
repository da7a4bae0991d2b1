"""The muster roll: finding heroes and warbands by name, who leads, and who can duel."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from rapidfuzz import fuzz, process

from bot.campaign.changes import BY_PLAYER, changing
from bot.campaign.club import Club, Refusal
from bot.campaign.importing.corrections import LEADER
from bot.rosters.cells import tidy
from bot.rosters.roster import LONGEST_NAME
from bot.store.duelling import Duel
from bot.store.records import Cause, Step
from bot.store.roster import Warband, Warrior
from bot.telling.duel_words import STATUS_WORDS
from bot.telling.words import plural
from rules.command import heirs, successor
from rules.dice import Cup, stream
from rules.hero import Hero
from rules.injuries import Status
from rules.names import key, unused
from rules.readings import sealed
from rules.terms import Duellist

T = TypeVar("T")


def pick(typed: str, named: Iterable[tuple[str, T]], missing: str) -> T:
    """Whatever has this name, the last if several do. Autocomplete only suggests."""
    known = {key(name): (name, thing) for name, thing in named}
    if key(typed) in known:
        return known[key(typed)][1]
    near = process.extractOne(key(typed), list(known), scorer=fuzz.WRatio, score_cutoff=60)
    if near:
        hint = f"Did you mean {known[near[0]][0]}?"
    elif known:
        hint = f"Choose from: {', '.join(name for name, _ in list(known.values())[:8])}."
    else:
        hint = "There are none to choose from."
    raise Refusal(f"{missing} called “{tidy(typed[:100])}”. {hint}")


def find_warband(club: Club, name: str | None) -> Warband:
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
                f" stand in. {way} can mend that, or /hero add."
            )
    hire = [Step("Hire a new captain", "captain", (warband.id,))] * club.acts_for(warband.id)
    return Refusal(f"{warband} has nobody to lead it, and may hire a new captain.", steps=hire)


def living(club: Club, warband_id: int) -> list[Warrior]:
    return [hero for hero in club.books.heroes.of(warband_id) if not hero.status.gone]


def on_roster(club: Club, warband_id: int) -> list[Hero]:
    return [w.hero for w in living(club, warband_id) if w.status is not Status.ABSENT]


def captain(club: Club, warband: Warband) -> Warrior | None:
    """The leader, or whoever acts for him while he is captive or absent."""
    present = [w for w in living(club, warband.id) if w.status in (Status.ACTIVE, Status.PITS)]
    heroes = [warrior.hero for warrior in present]
    best = [hero for hero in heroes if hero.leader] or heirs(heroes, warband.type)
    return present[heroes.index(best[0])] if best else None


def succeed(club: Club, warband: Warband, cause: str) -> str | None:
    """Replace a leader who is gone for good. Returns the news, if there is any."""
    everyone = club.books.heroes.of(warband.id)
    fallen = [warrior for warrior in everyone if warrior.hero.leader and warrior.status.gone]
    for warrior in fallen:
        with changing(club, warrior, cause):
            warrior.hero = replace(warrior.hero, leader=False)
    left = [warrior for warrior in everyone if not warrior.status.gone]
    if not fallen or any(warrior.hero.leader for warrior in left):
        return None
    left = [warrior for warrior in left if warrior.status is not Status.ABSENT] or left
    heroes = [warrior.hero for warrior in left]
    heir = successor(Cup(stream(club.new_seed())), heroes, warband.type)
    if heir is None:
        club.leaderless = warband.id
        return f"{warband} has nobody left to lead it, and may hire a new captain."
    warrior = left[heroes.index(heir)]
    with changing(club, warrior, cause):
        warrior.hero = replace(heir, leader=True)
    return f"{warrior} now leads {warband}."


def crown(club: Club, leader: Warrior, cause: str = BY_PLAYER) -> None:
    """Make him the one leader of his warband."""
    for warrior in club.books.heroes.of(leader.warband_id):
        if warrior.hero.leader != (warrior is leader):
            with changing(club, warrior, cause):
                warrior.hero = replace(warrior.hero, leader=warrior is leader)
                fields = [name for name in warrior.corrections.fields if name != LEADER]
                if warrior is not leader and not club.warband(leader.warband_id).lives_here:
                    fields.append(LEADER)
                warrior.corrections = replace(warrior.corrections, fields=tuple(fields))


def make_room_for(club: Club, warrior: Warrior, cause: Cause) -> None:
    """One who comes back takes his name and his command back from whoever has joined since."""
    everyone = [w for w in club.books.heroes.with_henchmen(warrior.warband_id) if not w.status.gone]
    for other in [] if warrior.status.gone else everyone:
        if other is warrior:
            continue
        with changing(club, other, cause):
            if key(str(other)) == key(str(warrior)):
                name = unused([str(other)[: LONGEST_NAME - 3]], map(str, everyone))
                other.hero = replace(other.hero, name=name)
            if warrior.hero.leader:
                other.hero = replace(other.hero, leader=False)


def unfit(club: Club, warrior: Warrior, practice: bool = False) -> str | None:
    """Why he cannot duel, if he cannot."""
    if club.warband(warrior.warband_id).retired:
        return f"{club.warband(warrior.warband_id)} has retired"
    if warrior.status is not Status.ACTIVE:
        return f"{warrior} {STATUS_WORDS[warrior.status]}"
    if warrior.hero.hired_sword:
        return f"{warrior} is a hired sword, and only heroes duel"
    if warrior.misses and not practice:
        return f"{warrior} must first miss {plural(warrior.misses, 'game')}"
    if warrior.rest_until > club.now and not practice:
        return f"{warrior} is resting after a duel"
    return None


def engagement(club: Club, hero_id: int) -> Duel | None:
    """The accepted duel that he has yet to fight."""
    return club.books.duels.pledging(hero_id)


def need_free(club: Club, warrior: Warrior) -> None:
    if duel := engagement(club, warrior.id):
        raise Refusal(f"{warrior} is pledged to duel {duel.id}. Try again once it is fought.")


def duellist(club: Club, warrior: Warrior) -> Duellist:
    """A hero as he would come to a duel today, sealed with what the lists say of him."""
    warband = club.warband(warrior.warband_id)
    as_he_stands = Duellist(
        warrior.hero,
        warband=warband.name,
        warband_type=warband.type,
        captain=captain(club, warband) is warrior,
        former_names=warrior.former_names,
        former_warband_names=warband.former_names,
    )
    return sealed(as_he_stands, club.catalogue)


def told_apart(club: Club, warriors: list[Warrior]) -> list[tuple[str, Warrior]]:
    """Each hero by his name, with his warband's where another shares it."""
    names = Counter(key(str(warrior)) for warrior in warriors)
    return [
        (
            str(warrior)
            if names[key(str(warrior))] == 1
            else f"{warrior} ({club.warband(warrior.warband_id).name})"[:100],
            warrior,
        )
        for warrior in warriors
    ]

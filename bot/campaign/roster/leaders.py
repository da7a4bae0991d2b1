"""Who leads a warband, and who takes over when he is gone."""

from dataclasses import replace

from bot.campaign.changes import BY_PLAYER, changing
from bot.campaign.club import Club
from bot.campaign.importing.corrections import LEADER
from bot.rosters.roster import LONGEST_NAME
from bot.store.records import Cause
from bot.store.roster import Warband, Warrior
from rules.command import heirs, successor
from rules.dice import Cup, stream
from rules.injuries import Status
from rules.names import key, unused


def captain(club: Club, warband: Warband) -> Warrior | None:
    """The leader, or whoever acts for him while he is captive or absent."""
    present = [
        w for w in club.books.heroes.of(warband.id) if w.status in (Status.ACTIVE, Status.PITS)
    ]
    heroes = [warrior.hero for warrior in present]
    best = [hero for hero in heroes if hero.leader] or heirs(heroes, warband.type, club.catalogue)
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
    heir = successor(Cup(stream(club.new_seed())), heroes, warband.type, club.catalogue)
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
                    fields.append(LEADER)  # so that a file which still names him does not undo this
                warrior.corrections = replace(warrior.corrections, fields=tuple(fields))


def make_room_for(club: Club, warrior: Warrior, cause: Cause) -> None:
    """One who comes back takes his name and his command back from whoever has joined since."""
    if warrior.status.gone:
        return
    everyone = [w for w in club.books.heroes.with_henchmen(warrior.warband_id) if not w.status.gone]
    his_name = key(str(warrior))
    for other in everyone:
        has_his_name = key(str(other)) == his_name
        if other is warrior or not (has_his_name or other.hero.leader):
            continue
        with changing(club, other, cause):
            if has_his_name:
                name = unused([str(other)[: LONGEST_NAME - 3]], map(str, everyone))
                other.hero = replace(other.hero, name=name)
            if warrior.hero.leader:
                other.hero = replace(other.hero, leader=False)

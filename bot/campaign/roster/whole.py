"""A warband as one roster: heroes, hired swords, henchmen and treasure."""

from collections.abc import Iterable
from dataclasses import replace

from bot.campaign import gold
from bot.campaign.club import Club, Refusal
from bot.rosters.notes import Notes
from bot.rosters.roster import Roster
from bot.store.aftermaths import Aftermath
from bot.store.posts import Post
from bot.store.records import Kind
from bot.store.roster import Warband, Warrior
from rules.hero import Hero
from rules.injuries import Status
from rules.roster.henchmen import Group
from rules.roster.rating import rating


def on_roster(warrior: Warrior) -> bool:
    """Whether he is with the warband. Captives are, and so are those who must miss a game."""
    return not warrior.status.gone and warrior.status is not Status.ABSENT


def warriors(club: Club, warband_id: int) -> list[Warrior]:
    """Everyone on its roster, heroes first."""
    return list(filter(on_roster, club.books.heroes.with_henchmen(warband_id)))


def my_warrior(club: Club, warrior_id: int) -> Warrior:
    """The warrior whom a button or form names, if he is still on the visitor's roster."""
    warrior = club.books.heroes.get(warrior_id)
    if not any(warrior is each for each in warriors(club, club.mine().id)):
        raise Refusal(f"{warrior} is not on your roster now. /warband show has it as it is.")
    return warrior


def as_group(warrior: Warrior) -> Group:
    """A group's row as the rules take it."""
    return Group(warrior.hero, warrior.count or 0, warrior.raised)


def notes_on(warrior: Warrior) -> Notes:
    """What a roster file says of him beyond his hero line."""
    return Notes(
        misses=warrior.misses,
        skill_lists=warrior.skill_lists,
        upkeep=warrior.upkeep,
        advances_owed=max(0, warrior.advances_owed),
    )


def split(everyone: Iterable[Warrior]) -> tuple[tuple[Hero, ...], tuple[Group, ...]]:
    """Their heroes and hired swords, and their groups, as the rules take them."""
    everyone = list(everyone)
    heroes = tuple(warrior.hero for warrior in everyone if not warrior.is_group)
    return heroes, tuple(as_group(warrior) for warrior in everyone if warrior.is_group)


def roster_of(club: Club, warband: Warband) -> Roster:
    """The warband as it would be exported or printed."""
    everyone = warriors(club, warband.id)
    heroes, groups = split(everyone)
    return Roster(
        name=warband.name,
        type=warband.type,
        gold=gold.purse(club.books, warband.id).total,
        heroes=heroes,
        henchmen=groups,
        shards=warband.shards,
        stash=warband.stash,
        notes={str(w): notes_on(w) for w in everyone if notes_on(w) != Notes()},
    )


def rating_of(club: Club, warband: Warband) -> int:
    """Its rating as its roster stands."""
    return rating(*split(warriors(club, warband.id)), warband.type, club.catalogue)


def warriors_in(roster: Roster, warband_id: int = 0) -> list[Warrior]:
    """Its heroes and groups as rows that are not yet stored."""

    def row(hero: Hero, group: Group | None = None) -> Warrior:
        notes = roster.notes.get(hero.name, Notes())
        return Warrior(
            warband_id,
            hero,
            misses=notes.misses,
            count=group.count if group else None,
            raised=group.raised if group else (),
            skill_lists=notes.skill_lists,
            advances_owed=notes.advances_owed,
            upkeep=notes.upkeep,
        )

    return [*map(row, roster.heroes), *(row(group.model, group) for group in roster.henchmen)]


def take_stock(club: Club, row: Aftermath) -> Post:
    """Bring an aftermath's purse and rating up to date, and its summary with them."""
    assert row.result
    gold.square(club)
    purse = gold.purse(club.books, row.warband_id)
    rated = rating_of(club, club.warband(row.warband_id))
    row.result = replace(row.result, purse=purse.total - purse.owes, rating=rated)
    club.books.aftermaths.save(row)
    if row.result.told_in:
        club.refresh(Kind.AFTERMATH, row.id)
        return club.card(Kind.AFTERMATH, row.result.told_in)
    channel = club.books.battles.get(row.battle_id).channel_id if row.battle_id else None
    return club.card(Kind.AFTERMATH, row.id, channel)

"""A warband and its battle, put as the rules of the sequence need them."""

from bot.campaign import gold, lookups
from bot.campaign.club import Club
from bot.campaign.games import battles
from bot.campaign.outlaws import casualties
from bot.campaign.roster import restated, whole
from bot.store.aftermaths import Aftermath
from bot.store.games import Side
from bot.store.roster import Warrior
from bot.telling.given_names import a_name_for
from rules.injuries import Status
from rules.postbattle.band import Band, Foe, Game, Member
from rules.postbattle.experience import underdog_bonus
from rules.roster.classes import race_of


def side_of(club: Club, row: Aftermath) -> Side | None:
    if row.battle_id is None:
        return None
    return battles.side_of(club, club.books.battles.get(row.battle_id), row.warband_id)


def band_of(club: Club, warband_id: int, side: Side | None) -> Band:
    """As it is now, whatever has happened to it since the battle."""
    warband = club.warband(warband_id)
    members = [_member(club, warrior, side) for warrior in whole.warriors(club, warband_id)]
    purse = gold.purse(club.books, warband_id)
    spare = purse.gold - purse.owes - (side.kept if side else 0)
    treasure = warband.shards, warband.stash, warband.lingering
    return Band(warband.name, warband.type, members, spare, *treasure, not warband.lives_here)


def _member(club: Club, warrior: Warrior, side: Side | None) -> Member:
    claimed = casualties.taken_by_bounties(club, side, warrior) if side else ()
    fought = 0 if side is None or warrior.id in side.carried.missing else warrior.count or 1
    if side and side.carried.fielded is not None:
        there = sum(each.count for each in side.carried.fielded if each.id == warrior.id)
        fought = min(fought, there - len(claimed))
    elif warrior.status is not Status.ACTIVE:
        fought = 0
    return Member(
        str(warrior.id),
        warrior.hero,
        warrior.count,
        fought,
        warrior.status,
        warrior.misses,
        warrior.raised,
        warrior.skill_lists,
        warrior.advances_owed,
        warrior.advance_dice,
        warrior.upkeep,
        bounties=claimed,
    )


def as_warrior(member: Member, warband_id: int) -> Warrior:
    return Warrior(
        warband_id,
        member.hero,
        member.status,
        member.misses,
        count=member.count,
        raised=member.raised,
        skill_lists=member.skill_lists,
        advances_owed=member.advances_owed,
        upkeep=member.upkeep,
        advance_dice=member.advance_dice,
    )


def rating_before(club: Club, side: Side) -> int:
    """A battle stored in format 1 has none, and takes today's."""
    if side.carried.rating is None:
        return whole.rating_of(club, club.warband(side.warband_id))
    return side.carried.rating


def game_of(club: Club, band: Band, warband_id: int, side: Side | None) -> Game:
    taken = list(map(str, club.books.heroes.with_henchmen(warband_id)))
    race = next((race_of(m.hero, band.type) for m in band.members if m.count), None) or "human"
    names: list[str] = []
    for _ in range(3):
        names.append(a_name_for(race, band.type, [*taken, *names]))
    if side is None:
        return Game(spare_names=tuple(names))
    others = battles.opponents(club, side)
    return Game(
        tuple(_foe(club, other.warband_id) for other in others),
        club.books.battles.get(side.battle_id).winner_id == warband_id,
        underdog_bonus(rating_before(club, side), [rating_before(club, o) for o in others]),
        side.halved,
        club.books.aftermaths.artefacts_found(),
        tuple(names),
    )


def _foe(club: Club, warband_id: int) -> Foe:
    warband = club.warband(warband_id)
    heroes = sorted(lookups.on_roster(club, warband_id), key=lambda hero: not hero.leader)
    return Foe(warband.id, warband.name, warband.type, tuple(hero.name for hero in heroes))


def written_in(club: Club, side: Side) -> tuple[bool, int]:
    """Whether its player has raised any experience himself since the report, and how much gold."""
    reported_at = club.books.battles.get(side.battle_id).reported_at
    his = restated.since(club, side.warband_id, at=reported_at, change_id=side.carried.mark)
    return his.raised_experience, max(0, his.gold)

"""Who can be claimed for a bounty after a battle, and who has been already."""

from bot.campaign.club import Club
from bot.campaign.outlaws import bounty_prices
from bot.store.outlaws import Bounty
from bot.store.records import Kind
from bot.store.roster import Warrior
from bot.telling.duel_words import STATUS_WORDS
from rules.injuries import Status
from rules.watch import Standing


def victim_name(warrior: Warrior) -> str:
    """What a claim calls him: a hero's name, or "one of" a group."""
    return f"one of {warrior}" if warrior.is_group else str(warrior)


def claims_on(club: Club, warrior: Warrior, battle_id: int) -> list[Bounty]:
    """The open and paid claims on a hero in his whole life, or on a group in this battle."""
    claims = club.books.bounties.on(warrior.warband_id)
    claims = [claim for claim in claims if claim.hero_id == warrior.id]
    if warrior.is_group:
        return [claim for claim in claims if claim.battle_id == battle_id]
    return claims


def why_unclaimable(
    club: Club, warrior: Warrior, battle_id: int, besides: Bounty | None = None
) -> str | None:
    """Why this battle can pay no bounty on him, or no further one. `besides` is not counted."""
    claims = [claim for claim in claims_on(club, warrior, battle_id) if claim is not besides]
    fielded = bounty_prices.in_battle(club, warrior, battle_id)
    models = fielded.count if fielded else 1
    if claims and len(claims) >= models:
        return f"{warrior} has been claimed already, as bounty {claims[-1].id}."
    if fielded is None:
        return f"{warrior} missed battle {battle_id}."
    if not warrior.is_group and _lost_elsewhere(club, warrior, battle_id):
        return f"{warrior} {STATUS_WORDS[warrior.status]}, but not because of battle {battle_id}."
    return None


def _lost_elsewhere(club: Club, hero: Warrior, battle_id: int) -> bool:
    """Whether another fight took him. One whom his own player struck off can still be claimed."""
    if hero.status is Status.CAPTIVE:
        return battle_taken_in(club, hero) != battle_id
    if hero.status is Status.DEAD:
        return _died_elsewhere(club, hero, battle_id)
    return hero.status in (Status.PITS, Status.SOLD, Status.HANDED_IN)


def _died_elsewhere(club: Club, hero: Warrior, battle_id: int) -> bool:
    for change in club.books.changes.to_hero(hero.id):
        swap = change.delta.swaps.get("status")
        if swap is None or swap[1] != Status.DEAD:
            continue
        if change.event_kind is Kind.DUEL:
            return True
        if change.event_kind is Kind.AFTERMATH and _battle_of(club, change.event_id) != battle_id:
            return True
    return False


def battle_taken_in(club: Club, captive: Warrior) -> int | None:
    """The battle whose aftermath made him a captive. None if a duel did."""
    return _battle_of(club, captive.taken_after)


def _battle_of(club: Club, aftermath_id: int | None) -> int | None:
    return club.books.aftermaths.get(aftermath_id).battle_id if aftermath_id else None


def why_moot(club: Club, bounty: Bounty) -> str | None:
    """Why an open claim can no longer be paid, if it cannot."""
    hunter = club.warband(bounty.hunter_id)
    if hunter.standing is Standing.OUTLAW:
        return f"{hunter} has been outlawed, and outlaws collect no bounties."
    if bounty.hero_id is None:
        return None
    warrior = club.books.heroes.get(bounty.hero_id)
    was_held = bounty.captured and (bounty.struck or bounty.battle_id is None)
    if was_held and warrior.captor_id != bounty.hunter_id:
        return f"{warrior} is no longer their captive."
    if bounty.battle_id is None:
        return None
    return why_unclaimable(club, warrior, bounty.battle_id, besides=bounty)

"""Who can be claimed for a bounty, and filing the claim."""

from bot.campaign.club import Club
from bot.campaign.outlaws.bounty_prices import _as_fielded
from bot.store.outlaws import Bounty
from bot.store.records import Kind
from bot.store.roster import Warrior
from bot.telling.duel_words import STATUS_WORDS
from rules.injuries import Status
from rules.watch import Standing


def _why_not(club: Club, warrior: Warrior, battle_id: int, but: int = 0) -> str | None:
    claims = [b for b in claims_on(club, warrior, battle_id) if b.id != but]
    fielded = _as_fielded(club, warrior, battle_id)
    if claims and len(claims) >= (fielded.count if fielded else 1):
        return f"{warrior} has been claimed already, as bounty {claims[-1].id}."
    if fielded is None:
        return f"{warrior} missed battle {battle_id}."
    if warrior.is_group:
        return None
    if warrior.status is Status.CAPTIVE and _battle_of(club, warrior.taken_after) == battle_id:
        return None
    # One whom his owner has struck off can be claimed; one lost in another fight cannot.
    if warrior.status in (Status.CAPTIVE, Status.PITS, Status.SOLD, Status.HANDED_IN) or (
        warrior.status is Status.DEAD and _died_elsewhere(club, warrior, battle_id)
    ):
        return f"{warrior} {STATUS_WORDS[warrior.status]}, but not by battle {battle_id}."
    return None


def claims_on(club: Club, warrior: Warrior, battle_id: int) -> list[Bounty]:
    """A hero pays once in his life, and a group once for each of them in a battle."""
    return [
        bounty
        for bounty in club.books.bounties.on(warrior.warband_id)
        if bounty.hero_id == warrior.id and (not warrior.is_group or bounty.battle_id == battle_id)
    ]


def victim_name(warrior: Warrior) -> str:
    return f"one of {warrior}" if warrior.is_group else str(warrior)


def _battle_of(club: Club, aftermath_id: int | None) -> int | None:
    return club.books.aftermaths.get(aftermath_id).battle_id if aftermath_id else None


def _died_elsewhere(club: Club, warrior: Warrior, battle_id: int) -> bool:
    return any(
        change.event_kind is Kind.DUEL
        or (change.event_kind is Kind.AFTERMATH and _battle_of(club, change.event_id) != battle_id)
        for change in club.books.changes.to_hero(warrior.id)
        if change.delta.swaps.get("status", ("", ""))[1] == "dead"
    )


def why_moot(club: Club, bounty: Bounty) -> str | None:
    """Why an open claim can no longer be paid, if it cannot."""
    if (hunter := club.warband(bounty.hunter_id)).standing is Standing.OUTLAW:
        return f"{hunter} has been outlawed, and outlaws collect no bounties."
    if bounty.hero_id is None:
        return None
    warrior = club.books.heroes.get(bounty.hero_id)
    was_held = bounty.captured and (bounty.struck or not bounty.battle_id)
    if was_held and warrior.captor_id != bounty.hunter_id:
        return f"{warrior} is no longer their captive."
    return _why_not(club, warrior, bounty.battle_id, but=bounty.id) if bounty.battle_id else None

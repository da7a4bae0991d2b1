"""Proving the books from the journal, and writing them out."""

import sqlite3
from collections import Counter
from typing import Any

import msgspec

from bot.campaign import gold
from bot.campaign.events import kinds
from bot.campaign.games import league
from bot.campaign.roster import whole
from bot.rosters.roster import as_json, group_as_json
from bot.store._club_lists import catalogue_of
from bot.store.books import Books
from bot.store.campaigns import all_campaigns
from bot.store.database import damage
from bot.store.journal import seal_of
from bot.store.roster import Warband
from rules.roster.rating import rating


def check(db: sqlite3.Connection) -> list[str]:
    """Everything that is wrong; nothing, if the books are sound."""
    faults = damage(db)
    for campaign in all_campaigns(db):
        try:
            found = _audit(Books(db, campaign))
        except (ValueError, TypeError, msgspec.MsgspecError) as error:
            found = [f"a row cannot be read ({error})"]
        faults += [f"campaign {campaign.id}: {fault}" for fault in found]
    return faults


def _audit(books: Books) -> list[str]:
    summed: Counter[str] = Counter()
    seal = ""
    last = 0
    for entry in books.journal.all():
        name = f"entry {entry.id} ({entry.cause}: {entry.memo}, {entry.amount} gc)"
        if entry.id != last + 1:
            return [f"entry {last + 1} is missing from the journal"]
        if entry.seal != seal_of(entry, seal):
            return [f"{name} has been altered"]
        summed[entry.source] -= entry.amount
        summed[entry.target] += entry.amount
        balances = summed[entry.source], summed[entry.target]
        if (entry.source_balance, entry.target_balance) != balances:
            return [f"{name} shows the wrong running balance"]
        seal = entry.seal
        last = entry.id
    stored = Counter(books.journal.balances())
    faults = [
        f"account {name} holds {stored[name]} gc, but entries 1 to {last} make it {summed[name]}"
        for name in sorted(stored.keys() | summed.keys())
        if stored[name] != summed[name]
    ]
    if stored.total():
        faults.append(f"the accounts sum to {stored.total()} gc, not to zero")
    if summed[gold.POT]:
        faults.append(f"{summed[gold.POT]} gc was left in the pot")
    taken = sum(bet.amount - bet.paid for bet in books.price_bets.all() if bet.paid is not None)
    taken += books.fixtures.won_by_the_judge()
    if summed[gold.BOOK] != taken:
        faults.append(f"the judge's book holds {summed[gold.BOOK]} gc, but its bets make {taken}")
    if not books.sides.are_tallied():
        faults.append("the league table is not what the battles give")
    wagered: Counter[int] = Counter()
    for event in kinds.events():
        wagered.update(event.held(books))
    for warband in books.warbands.all():
        if (held := summed[gold.escrow(warband.id)]) != wagered[warband.id]:
            faults.append(f"{warband.name} has {held} gc held, but {wagered[warband.id]} wagered")
        if summed[gold.treasury(warband.id)] < 0:
            faults.append(f"the treasury of {warband.name} is below zero")
    return faults


def export(db: sqlite3.Connection) -> dict[str, Any]:
    """Every season's warbands, prices and own lists. No seed or Discord user id is in it."""
    return {
        "campaigns": [
            {
                "id": campaign.id,
                "place": str(campaign.place_id),
                "season": campaign.season,
                "ended": campaign.ended_at is not None,
                "warbands": _warbands(Books(db, campaign)),
                **_own_lists(Books(db, campaign)),
            }
            for campaign in all_campaigns(db)
        ]
    }


def _own_lists(books: Books) -> dict[str, Any]:
    catalogue = catalogue_of(books)
    return {
        "prices": dict(catalogue.club.prices),
        "banned": list(catalogue.club.banned),
        "starting_gold": catalogue.club.starting_gold,
        "lists": [{"name": kind.name, "file": kind.source} for kind in catalogue.own_lists],
    }


def _warbands(books: Books) -> list[dict[str, Any]]:
    results = league.results(books)
    return [
        _warband(books, warband) | _in_the_league(results[warband.id])
        for warband in books.warbands.all()
        if not warband.onlooker
    ]


def _in_the_league(results: league.Results) -> dict[str, Any]:
    record = dict(vars(results))
    return {"byes": record.pop("byes"), "league": record}


def _warband(books: Books, warband: Warband) -> dict[str, Any]:
    everyone = books.heroes.with_henchmen(warband.id)
    heroes, groups = whole.split(filter(whole.on_roster, everyone))
    return {
        "name": warband.name,
        "type": warband.type,
        **vars(gold.purse(books, warband.id)),
        "standing": warband.standing.value,
        "retired": warband.retired,
        "scenarios": warband.earlier_scenarios + len(books.sides.fought_by(warband.id)),
        "home": "here" if warband.lives_here else "file",
        "shards": warband.shards,
        "stash": sorted(warband.stash),
        "lingering": sorted(warband.lingering),
        "rating": rating(heroes, groups, warband.type, catalogue_of(books)),
        "heroes": [
            {
                **as_json(warrior.hero),
                "status": warrior.status.value,
                "misses": warrior.misses,
                "skill_lists": list(warrior.skill_lists),
                "upkeep": warrior.upkeep,
                "advances_owed": warrior.advances_owed,
            }
            for warrior in everyone
            if not warrior.is_group
        ],
        "henchmen": list(map(group_as_json, groups)),
    }

"""A warband whose type has no list: what it is told, and how it says which list was meant."""

from dataclasses import replace

from bot.campaign import lookups
from bot.campaign.changes import BY_PLAYER, changing
from bot.campaign.club import Club, Refusal
from bot.campaign.roster import availability, spells
from bot.store.posts import Post
from bot.store.records import Kind, Step
from bot.telling.record import fingerprint
from rules.catalogue import PLAIN_CAPTAIN, leader_of
from rules.lists import WarbandList

_NO_LIST = (
    "It can duel, bet and play a whole campaign, but nothing in its roster is checked, and you type"
    " the profile and price of each recruit. An organiser can add its list with /organiser list."
)


def _key(kind: WarbandList) -> str:
    return fingerprint(kind.name)[:8]


def without_a_list(club: Club) -> tuple[str, list[Step]] | None:
    """What it means if his type has no list, with a button for each that he may have meant."""
    warband = club.books.warbands.owned_by(club.visit.user_id)
    if warband is None or club.catalogue.list_named(warband.type):
        return None
    steps = [
        Step(f"It is {kind.name}", "warband-type", (warband.id, _key(kind)))
        for kind in club.catalogue.match_list(warband.type).candidates
    ]
    return f"There is no list for “{warband.type}”. {_NO_LIST}", steps


def take_list(club: Club, warband_id: int, list_key: str) -> Post:
    """Give a warband that has no list the type of one. An untouched captain takes its profile."""
    warband = club.warband(warband_id)
    if not club.acts_for(warband_id):
        raise Refusal(f"Only the player of {warband} can answer that.")
    kinds = [kind for kind in club.catalogue.lists() if _key(kind) == list_key]
    if not kinds or club.catalogue.list_named(warband.type):
        raise Refusal(f"That is out of date: {warband} is {warband.type}.")
    heroes = lookups.living(club, warband.id)
    for warrior in heroes:
        availability.need_free(club, warrior)
    warband.type = kinds[0].name
    club.books.warbands.save(warband)
    for warrior in heroes:
        if warrior.hero == replace(PLAIN_CAPTAIN.recruit(str(warrior)), leader=True):
            stand_in = warrior.stand_in
            with changing(club, warrior, BY_PLAYER):
                leader = leader_of(warband.type, club.catalogue).recruit(str(warrior))
                warrior.hero = replace(leader, leader=True)
                warrior.hero = spells.rolled_for(club, warrior)
            with changing(club, warrior, BY_PLAYER):
                warrior.stand_in = stand_in
    club.log(f"{warband} is {warband.type}.")
    return club.card(Kind.WARBAND, warband.id)

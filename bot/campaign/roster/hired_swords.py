"""What a hired sword asks, and the question about one whom no list has."""

from collections.abc import Sequence

from bot.campaign import limits
from bot.campaign.changes import changing
from bot.campaign.club import Club, Refusal
from bot.campaign.importing.corrections import corrected
from bot.campaign.roster import availability, edits, whole
from bot.store.edits import RosterEdit
from bot.store.posts import Post
from bot.store.records import Step
from bot.store.roster import Warrior
from rules.hero import Hero
from rules.lists import Catalogue, Hireling, hireling_of
from rules.roster.hired_swords import upkeep_of
from rules.roster.rating import with_stated_rating


def terms(
    hireling: Hireling, comrades: Sequence[Hero], warband_type: str, catalogue: Catalogue
) -> str:
    """His fee and upkeep in words, such as `80 gc, upkeep 30 gc`."""
    fee = f"{catalogue.fee_of(hireling)} gc"
    if catalogue.club_price(hireling.name) is None:
        if hireling.fee_dice:
            fee = f"{hireling.fee}+{hireling.fee_dice} gc"
        elif hireling.fee_shards:
            fee = f"{hireling.fee_shards} wyrdstone"
    if hireling.one_battle:
        return f"{fee}, for one battle"
    if hireling.upkeep_shards:
        return f"{fee}, upkeep {hireling.upkeep_shards} wyrdstone"
    return f"{fee}, upkeep {upkeep_of(hireling, comrades, warband_type, catalogue)} gc"


def question_about(warrior: Warrior) -> Step | None:
    """The button that asks for his upkeep and rating, if nobody knows them."""
    if warrior.hero.hired_sword and warrior.upkeep is None and not hireling_of(warrior.hero):
        return Step(f"Give the upkeep of {warrior}", "figures", (warrior.id,))
    return None


def ask_about(edit: RosterEdit, warrior: Warrior) -> None:
    """Add that question to the edit by which he joins, if it needs asking."""
    if question := question_about(warrior):
        edit.text += f" {warrior} is on no list that I have. What are the upkeep and rating?"
        edit.steps += (question,)


def give_figures(club: Club, warrior_id: int, upkeep: int, rating: int) -> Post:
    """`rating` is what he adds to the warband's, before his experience."""
    warrior = whole.my_warrior(club, warrior_id)
    if not warrior.hero.hired_sword:
        raise Refusal(f"{warrior} is not a hired sword, so he has no upkeep.")
    availability.need_free(club, warrior)
    old = warrior.hero
    with edits.editing(club, by_hand=True, what=f"the upkeep of {warrior}") as edit:
        with changing(club, warrior, edit.cause):
            warrior.upkeep = limits.checked_gold(upkeep, "upkeep")
            warrior.hero = with_stated_rating(old, rating)
            warrior.corrections = corrected(club, warrior, old)
        edit.text = (
            f"{warrior} of {club.mine()} has an upkeep of {upkeep} gc,"
            f" and adds {rating} to the rating."
        )
    return edits.line_of(club, edit)

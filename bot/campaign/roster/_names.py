"""What a player means by a name that nearly matches, and what a recruit is called."""

from collections.abc import Sequence
from typing import TypeVar

from bot.campaign.club import Club, Refusal
from bot.rosters.cells import tidy
from rules.lists import Gear, Hireling, Match, WarbandList, WarriorClass, goods_of
from rules.names import key, unused
from rules.roster.recruits import given_names

_Thing = TypeVar("_Thing", WarbandList, WarriorClass, Hireling, Gear)


def _did_you_mean(match: Match[_Thing]) -> str:
    """A question about its candidates. It is empty if there are none."""
    names = [candidate.name for candidate in match.candidates]
    return f"Did you mean {' or '.join(names)}?" if names else ""


def no_price(club: Club, typed: str, warband_type: str, way_on: str) -> Refusal:
    """For an item that nothing prices. It asks about any that is nearly so called."""
    guess = _did_you_mean(club.catalogue.match_item(typed, warband_type))
    return Refusal(" ".join(filter(None, [f"I have no price for {typed}.", guess, way_on])))


def meant(match: Match[_Thing], typed: str, missing: str, otherwise: str) -> _Thing:
    """What was matched, or a refusal that begins with `missing` and ends with what to do."""
    if match.found:
        return match.found
    raise Refusal(f"{missing} called “{tidy(typed[:100])}”. {_did_you_mean(match) or otherwise}")


def item_meant(club: Club, typed: str, warband_type: str) -> str:
    """The proper name of a misspelt item. Anything else stays as it was typed."""
    catalogue = club.catalogue
    goods = goods_of(typed, warband_type, catalogue)
    if goods and goods.gear.name.casefold() == typed.casefold():
        return goods.gear.name  # with its capitals
    if goods or catalogue.entry(typed, warband_type):
        return typed
    found = catalogue.match_item(typed, warband_type).found
    return found.name if found else typed


def for_a_recruit(club: Club, unit: str, warband_type: str, comrades: Sequence[str]) -> str:
    """One that suits his class, is none of his comrades', and if possible is new to the club."""
    catalogue = club.catalogue
    suitable = list(given_names(unit, warband_type, catalogue))
    his_class = catalogue.class_named(unit, warband_type)
    if his_class and (race := catalogue.race(his_class.race, warband_type)):
        suitable += race.given_names
    in_the_club = set(map(key, club.books.heroes.names()))
    return unused(sorted(suitable, key=lambda name: key(name) in in_the_club), comrades)

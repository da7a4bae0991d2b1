"""A warband list and a club's prices, in words."""

from bot.telling.words import plural
from rules.hero import Malformed
from rules.lists import Catalogue, ClubPrices, WarbandList


def price_lines(club: ClubPrices) -> list[str]:
    """The starting gold, then the bans, then each price."""
    lines = []
    if club.starting_gold is not None:
        lines.append(f"Starting gold: {club.starting_gold} gc")
    lines.extend(f"Banned: {name}" for name in club.banned)
    lines.extend(f"{name}: {price} gc" for name, price in club.prices)
    return lines


def list_summary(kind: WarbandList) -> str:
    """Such as `Undead (6 classes, 3 to 15 warriors)`."""
    classes = plural(len(kind.classes), "class", "classes")
    return f"{kind.name} ({classes}, {kind.min_size} to {kind.max_size} warriors)"


def list_called(typed: str, catalogue: Catalogue) -> WarbandList:
    """The list of this name, or nearly. Otherwise `Malformed`, with any that might be meant."""
    match = catalogue.match_list(typed)
    if match.found:
        return match.found
    cause = f"No one list is called “{typed[:60]}”"
    if match.candidates:
        cause += f". The nearest are {', '.join(each.name for each in match.candidates)}"
    raise Malformed(cause)
